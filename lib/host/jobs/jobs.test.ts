import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { queryRows } from "@/db/database";
import { idFrom } from "@/db/ids";
import { changes, notices, outbox, schedules } from "@/db/schema";
import { startReceiver } from "@/e2e/servers/receiver";
import { DAY } from "@/lib/base/time/span";
import { expireRequest, expireTask } from "@/lib/desk/approvals/deadlines";
import { confirmChange } from "@/lib/desk/changes/confirm-change";
import { placeHold } from "@/lib/records/accounts/holds";
import { Desk, LONG_GRANT, runDueJobs } from "@/lib/testing/desk";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { demoWorld, must } from "@/lib/testing/world";
import { runFromCron } from "./cron";
import { repair } from "./run-jobs";
import { TASKS } from "./tasks";
import { listTroubledJobs, retryJob } from "./troubled-jobs";

const jobs = ({ db }) => queryRows(db, sql`select data->>'task' as task from pgboss.job order by 1`);
const storedStates = async ({ db }) =>
  (await db.select().from(changes).orderBy(changes.state)).map(({ state }) => state);

async function withSlack(env = {}) {
  const slack = await startReceiver();
  onTestFinished(slack.close);
  const world = await demoWorld({ SLACK_WEBHOOK_URL: slack.url, ...env });
  return { world, slack, blair: new Desk(world, "blair") };
}

test("timers and messages commit with their change, or not at all", async () => {
  const { world, blair } = await withSlack();
  const change = await blair.prepare("initech", LONG_GRANT);
  await world.db.execute(sql`alter table audit_pending add constraint broken check (false) not valid`);
  expect(await confirmChange(blair.actor, { changeId: change.id, reason: "x" })).toMatchObject({
    code: "internal.error",
  });
  expect([await jobs(world), await world.db.$count(outbox), await world.db.$count(notices)]).toEqual([[], 0, 0]);

  await world.db.execute(sql`alter table audit_pending drop constraint broken`);
  await blair.confirm(change);
  expect(await jobs(world)).toEqual([{ task: "expire" }, { task: "remind" }, { task: "slack" }]);
});

test("the sweep repairs every kind of job that was lost, and repeats none", async () => {
  const { world, slack, blair } = await withSlack();
  await blair.ask("initech");
  await blair.apply("wayne", { kind: "grant", feature: "sso", days: 2 });
  await blair.apply("acme", { kind: "plan", plan: "pro" });
  await world.db.execute(sql`delete from pgboss.job`);

  world.advance(10 * DAY);
  for (let round = 0; round < 2; round++) {
    await repair(world.workspace);
    await runDueJobs(world);
  }
  expect([await storedStates(world), await world.db.$count(schedules)]).toEqual([["applied", "applied", "expired"], 0]);
  expect((await world.records()).filter(({ event }) => event.type === "grant.expired")).toHaveLength(1);
  expect(slack.received.map(({ body }) => JSON.parse(body).text.split(":")[0]).sort()).toEqual([
    "Approval needed",
    "Expired",
  ]);
});

test("one job that fails stops no other, is given up after its tries, and an admin can retry it", async () => {
  const world = await demoWorld();
  const [poisoned] = [await new Desk(world).ask("initech"), await new Desk(world).ask("wayne")];
  await world.db.execute(
    sql.raw(`alter table changes add constraint broken check (id <> '${poisoned.id}' or state <> 'expired')`),
  );
  const troubled = async () => must(await listTroubledJobs(world.as("robin"))).jobs;

  world.advance(3 * DAY);
  await runDueJobs(world);
  expect(await storedStates(world)).toEqual(["awaiting-approval", "expired"]);
  for (let round = 0; round < 12; round++) {
    await repair(world.workspace);
    await runDueJobs(world);
  }
  const [job, ...others] = await troubled();
  expect([job, others]).toMatchObject([{ task: "expire", label: "Expire a request", tries: 11, givenUp: true }, []]);

  await world.db.execute(sql`alter table changes drop constraint broken`);
  expect(await retryJob(world.as("sam"), { jobId: job.id })).toMatchObject({ code: "policy.roles" });
  must(await retryJob(world.as("robin"), { jobId: job.id }));
  await runDueJobs(world);
  expect([await storedStates(world), await troubled()]).toEqual([["expired", "expired"], []]);
});

test("a job that is due by the database's clock waits for this instance's", async () => {
  const world = await demoWorld();
  await new Desk(world).ask("initech");
  await world.db.execute(sql`update pgboss.job set start_after = now() - interval '1 second'`);
  await runDueJobs(world);
  world.advance(3 * DAY);
  await runDueJobs(world);
  expect(await storedStates(world)).toEqual(["expired"]);
});

test("no user runs a timer's work", async () => {
  const world = await demoWorld();
  expect(await expireRequest(world.as("sam"), crypto.randomUUID())).toMatchObject({ code: "policy.roles" });
});

test("the cron runs the same work, but only with CRON_SECRET", async () => {
  const secret = "a secret for the cron";
  const { world, slack, blair } = await withSlack({ CRON_SECRET: secret });
  await blair.ask("initech");
  await world.db.execute(sql`update pgboss.job set start_after = now() - interval '1 second' where name = 'slack'`);
  for (const header of [null, secret, "Bearer wrong"])
    expect(await runFromCron(world.workspace, header)).toMatchObject({ ok: false });
  const unset = { ...world.workspace, settings: { ...world.workspace.settings, CRON_SECRET: undefined } };
  expect([await runFromCron(unset, "Bearer undefined"), slack.received]).toMatchObject([{ ok: false }, []]);

  expect(must(await runFromCron(world.workspace, `Bearer ${secret}`))).toEqual({ done: 1, failed: 0 });
  expect(slack.received).toHaveLength(1);
});

test("every task that is declared is in the registry, under a name of its own", async () => {
  const files = readdirSync("lib", { recursive: true, encoding: "utf8" }).filter(
    (file) => /(?<!\.test)\.ts$/.test(file) && /\bdefineTask\(\{/.test(readFileSync(`lib/${file}`, "utf8")),
  );
  const exported = await Promise.all(files.map(async (file) => Object.values(await import(path.resolve("lib", file)))));
  const declared = exported.flat().filter((value) => value instanceof Object && "job" in value);
  expect(new Set(declared)).toEqual(new Set(TASKS));
  expect(new Set(TASKS.map(({ name }) => name)).size).toBe(TASKS.length);
});

test("the jobs that release 0.1.0 stored keep their names, queues, ids and payloads", async () => {
  const released = {
    timers: ["remind", "expire", "carry-out", "warn-of-end", "record-end", "close-idle", "lapse-offer", "start-shift"],
    credits: ["pay-credit"],
    stripe: ["stripe-sync", "stripe-invoices", "stripe-customer"],
    workers: ["run-worker"],
    email: ["email"],
    slack: ["slack"],
    webhooks: ["webhook"],
  };
  for (const [queue, names] of Object.entries(released))
    expect(TASKS.filter((task) => task.queue === queue).map(({ name }) => name)).toEqual(expect.arrayContaining(names));

  const { db, workspace } = await demoWorld();
  await workspace.queue.add(db, [expireTask.job({ id: "a", at: new Date(1000), yields: true })]);
  expect(await queryRows(db, sql`select id, name, data, priority from pgboss.job`)).toEqual([
    {
      id: idFrom("expire a 1000"),
      name: "timers",
      data: { task: "expire", id: "a", at: "1970-01-01T00:00:01.000Z" },
      priority: -1,
    },
  ]);
});

test("a job that only a later release knows fails alone, and is shown by its name", async () => {
  const world = await demoWorld();
  await new Desk(world).ask("initech");
  await world.workspace.queue.add(world.db, [{ task: "unknown", queue: "timers", id: "", at: new Date(0) }]);
  world.advance(3 * DAY);
  await runDueJobs(world);
  expect(await storedStates(world)).toEqual(["expired"]);
  expect(must(await listTroubledJobs(world.as("robin"))).jobs).toMatchObject([{ label: "unknown", givenUp: false }]);
});

test("a job keeps its lease while it runs, and one that has lost it cannot settle the next attempt", async () => {
  const { db, workspace } = await demoWorld();
  const { queue } = workspace;
  const job = async () =>
    (
      await queryRows(
        db,
        sql`select state, retry_count as tries, heartbeat_on > now() - interval '1 minute' as renewed from pgboss.job where name = 'slack'`,
      )
    )[0];
  const neglect = () =>
    db.execute(
      sql`update pgboss.job set heartbeat_on = now() - interval '1 hour', started_on = now() - interval '1 hour'`,
    );
  const ends = [];
  const work = () =>
    queue.work(
      "slack",
      () => new Promise((end) => ends.push(end)),
      () => true,
    );
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());

  await queue.add(db, [{ task: "long", queue: "slack", id: "1", at: new Date(0) }]);
  const first = work();
  await expect.poll(() => ends.length).toBe(1);
  await neglect();
  vi.advanceTimersByTime(10_000);
  await expect.poll(job).toEqual({ state: "active", tries: 0, renewed: true });

  vi.useRealTimers();
  await neglect();
  await db.execute(sql`update pgboss.queue set monitor_on = null`);
  await queue.maintain();
  await db.execute(sql`update pgboss.job set start_after = now() - interval '1 second'`);
  const second = work();
  await expect.poll(() => ends.length).toBe(2);
  ends[0](undefined);
  await first;
  expect(await job()).toMatchObject({ state: "active", tries: 1 });
  ends[1](undefined);
  await second;
  expect(await job()).toMatchObject({ state: "completed" });
});

test.runIf(TEST_DATABASE_URL)(
  "a write that waits ten seconds for a lock is refused, and can be tried again",
  async () => {
    const world = await demoWorld();
    const hold = () => placeHold(world.as("sam"), { accountId: world.accountId("hooli"), reason: "Unpaid" });
    await world.db.transaction(async (tx) => {
      await tx.execute(sql`select from accounts for update`);
      expect(await hold()).toMatchObject({ code: "database.busy", retryAfterSeconds: 10 });
    });
    expect(await hold()).toMatchObject({ ok: true });
  },
  30_000,
);
