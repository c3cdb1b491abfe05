import { eq, sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { grants, ledgerEntries } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { DAY, HOUR, MINUTE } from "@/lib/base/time/span";
import { viewInbox } from "@/lib/desk/approvals/view-inbox";
import { listEntries } from "@/lib/desk/audit/list-entries";
import { faultIn } from "@/lib/testing/chain";
import { Chat } from "@/lib/testing/chat";
import { addAccount } from "@/lib/testing/customers";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { BulkDesk, namesOf, textOf } from "@/lib/testing/many-accounts";
import { limitTo } from "@/lib/testing/signing-in";
import { demoWorld, must, updateUser } from "@/lib/testing/world";
import { jobIdOf } from "./bulk";
import { confirmBulk, decideBulk, moveBulk } from "./decide-bulk";
import { prepareBulk, prepareBulkUndo, takeOut } from "./prepare-bulk";
import { bulkTask } from "./run-bulk";
import { bulkAsCsv, listBulks, viewBulk } from "./view-bulk";

const SSO = { kind: "grant", feature: "sso", days: 7 };

async function addMany(world, count) {
  await world.db.execute(sql`
    with added as (insert into accounts (external_id, name, folded_name, folded_external_id)
      select 'many' || n, 'Many ' || n, 'many ' || n, 'many' || n from generate_series(1, ${count}::int) n returning id)
    insert into terms (account_id, plan, source) select id, 'pro', 'payment' from added`);
}

test("the card shows who is changed and who is left out, and exactly that is applied under one approval", async () => {
  const world = await demoWorld();
  const bulk = new BulkDesk(world);
  const {
    totals,
    causes,
    rows,
    bulk: prepared,
  } = await bulk.prepare("account:hooli,initech,acme,globex,wayne,cyberdyne,nobody", SSO);
  expect(totals).toMatchObject({ accounts: 3, days: 21, rows: { included: 3, "left-out": 2 } });
  expect(prepared.target.misses.map(({ entry }) => entry)).toEqual(["cyberdyne", "nobody"]);
  expect(causes.out.map(({ cause }) => cause.slice(0, 24))).toEqual([
    "A grant would do nothing",
    "The account already has ",
  ]);
  expect(rows.find(({ name }) => name === "Hooli").moves).toEqual([
    { name: "Single sign-on", before: "Not included", after: "Included" },
  ]);

  const { bulkId } = bulk;
  const wayne = { bulkId, accountIds: [world.accountId("wayne")], out: true };
  must(await takeOut(world.as("alex"), wayne));
  expect(
    await confirmBulk(world.as("alex"), { bulkId, version: prepared.version, reference: "INC-7", reason: "Outage" }),
  ).toMatchObject({ code: "bulk.moved" });
  must(await bulk.confirm());
  expect(await takeOut(world.as("alex"), { ...wayne, out: false })).toMatchObject({ code: "bulk.fixed" });
  await bulk.run();
  expect(await namesOf(world, "grant:sso")).toEqual([]);
  expect(must(await viewInbox(world.as("sam"), { past: false, page: 1 })).bulks).toMatchObject([
    { id: bulkId, accounts: 2 },
  ]);
  expect(await new Desk(world, "sam").notices()).toEqual(["Approval needed: a bulk change"]);

  must(await decideBulk(world.as("sam"), { bulkId }));
  expect((await bulk.run()).bulk.state).toBe("done");
  expect(await namesOf(world, "grant:sso")).toEqual(["Hooli", "Initech"]);
  await world.records();
  const { entries } = must(await listEntries(world.as("drew"), { q: "hooli", what: "change.applied" }));
  expect(entries[0].change).toMatchObject({ askedBy: "Alex", confirmedBy: "Alex", approvedBy: "Sam" });
  expect(await textOf(must(await bulkAsCsv(world.as("alex"), bulkId)))).toContain('"nobody","","Matches nothing"');

  world.advance(6.5 * DAY);
  await runDueJobs(world);
  expect((await new Desk(world).notices()).sort()).toEqual([
    "Your bulk change is done",
    "Your bulk change was approved",
  ]);
  expect(await faultIn(world)).toBeNull();
});

test("it takes a reference, a person, and an approver who is not its author", async () => {
  const world = await demoWorld();
  const bulk = new BulkDesk(world, "sam");
  const { version } = (await bulk.prepare("plan:free", SSO)).bulk;
  const { bulkId } = bulk;
  const confirm = (actor, more) =>
    confirmBulk(actor, { bulkId, version, reference: "INC-7", reason: "Outage", ...more });
  expect(await confirm(world.as("sam"), { reference: " " })).toMatchObject({ code: "bulk.reference-invalid" });
  expect(await confirm(world.as("sam", "assistant"))).toMatchObject({ code: "change.needs-person" });
  expect(await confirm(world.as("morgan"))).toMatchObject({ code: "bulk.not-found" });
  must(await confirm(world.as("sam")));
  expect(await decideBulk(world.as("sam"), { bulkId })).toMatchObject({ code: "policy.no-self-approval" });
  expect(await decideBulk(world.as("blair"), { bulkId })).toMatchObject({ code: "bulk.not-found" });
  expect(must(await listBulks(world.as("blair"), { page: 1 })).bulks).toEqual([]);
  must(await decideBulk(world.as("morgan"), { bulkId, denial: "Too wide" }));
  expect(await decideBulk(world.as("morgan"), { bulkId })).toMatchObject({ code: "bulk.settled" });
  expect((await bulk.run()).bulk).toMatchObject({ state: "denied", remark: "Too wide" });

  await bulk.prepare("plan:free", SSO);
  must(await bulk.confirm());
  world.advance(72 * HOUR);
  expect(await decideBulk(world.as("morgan"), { bulkId: bulk.bulkId })).toMatchObject({ code: "bulk.settled" });
  await bulk.run();
  expect(await new Desk(world, "sam").notices()).toContain("Your bulk change expired");
  expect(await namesOf(world, "grant:sso")).toEqual([]);
});

test("of more than a page that wait, the inbox has the oldest", async () => {
  const world = await demoWorld();
  const ids = [];
  for (let count = 0; count <= BOUNDS.inboxPage; count++) {
    const bulk = new BulkDesk(world);
    ids.push(must(await prepareBulk(world.as("alex"), { where: "account:hooli", request: SSO })).id);
    bulk.bulkId = ids.at(-1);
    must(await bulk.confirm());
    world.advance(1000);
  }
  const { bulks } = must(await viewInbox(world.as("sam"), { past: false, page: 1 }));
  expect(bulks.map(({ id }) => id)).toEqual(ids.slice(0, -1));
});

test("it gets round no limit on an account, and what is lacking is asked for", async () => {
  const world = await demoWorld();
  await new Desk(world).apply("hooli", { kind: "grant", feature: "seats", quantity: 88, days: 60 });
  const bulk = new BulkDesk(world);
  const { causes } = await bulk.prepare("account:hooli,initech", {
    kind: "grant",
    feature: "seats",
    quantity: 5,
    days: 40,
  });
  expect(await bulk.rows()).toEqual({ Hooli: "left-out", Initech: "included" });
  expect(causes).toMatchObject({
    out: [{ cause: expect.stringContaining("100") }],
    unmet: [{ cause: "Long grant needs approval", accounts: 1 }],
  });
  const asking = (request) => prepareBulk(world.as("alex"), { where: "plan:free", request });
  expect(await asking({ kind: "grant", feature: "sso" })).toMatchObject({ code: "change.length-missing" });
  expect(await asking({ kind: "cancel" })).toMatchObject({ code: "bulk.kind" });
  expect(await asking({ ...SSO, from: "2031-07-01" })).toMatchObject({ code: "bulk.kind" });
});

test("the set is fixed at Confirm, and an account that has changed since is skipped and listed", async () => {
  const world = await demoWorld();
  const bulk = new BulkDesk(world);
  await bulk.prepare("plan:free", SSO);
  await bulk.approve();
  await addAccount(world, "Latecomer");
  await new Desk(world, "blair").apply("initech", { ...SSO, days: 1 });
  const { rows } = await bulk.run();
  expect(rows.map(({ name, state, remarks }) => [name, state, remarks[0]?.slice(0, 45)])).toEqual([
    ["Acme Labs", "applied", undefined],
    ["Initech", "skipped", "It has changed since. The account already has"],
  ]);
});

test("a step that has had its time ends after one account", async () => {
  const world = await demoWorld();
  await addMany(world, 3);
  const bulk = new BulkDesk(world);
  await bulk.prepare("name:many", SSO);
  await bulk.approve();
  const jobId = jobIdOf((await bulk.view()).bulk);

  const start = performance.now();
  const stopwatch = vi.spyOn(performance, "now").mockImplementation(() => start + 301 * stopwatch.mock.calls.length);
  await bulkTask.run(world.system, jobId).finally(() => stopwatch.mockRestore());
  expect((await bulk.view()).totals.rows).toMatchObject({ applied: 1, included: 2 });
});

test("a long one is worked out and run by jobs, stops and resumes, and a repeated job does nothing", async () => {
  const world = await demoWorld();
  await addMany(world, 230);
  const bulk = new BulkDesk(world);
  const first = must(await prepareBulk(world.as("alex"), { where: "name:many", request: SSO }));
  expect(first.state).toBe("preparing");
  bulk.bulkId = first.id;
  const { bulkId } = bulk;
  expect((await bulk.run()).totals.accounts).toBe(230);
  await bulk.approve();

  const jobId = jobIdOf((await bulk.view()).bulk);
  // A step ends after 20 rows, however quick the machine.
  const stopwatch = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => stopwatch.mockRestore());
  for (const _ of [1, 2]) must(await bulkTask.run(world.system, jobId));
  stopwatch.mockRestore();
  must(await moveBulk(world.as("sam"), { bulkId, move: "stop" }));
  expect((await bulk.run()).totals.rows).toMatchObject({ applied: 20, included: 210 });

  must(await moveBulk(world.as("alex"), { bulkId, move: "resume" }));
  await updateUser(world, "morgan", { deactivatedAt: world.workspace.clock() });
  expect((await bulk.run()).bulk).toMatchObject({
    state: "stopped",
    remark: expect.stringContaining("approver no longer"),
  });
  await updateUser(world, "morgan", { deactivatedAt: null });
  must(await moveBulk(world.as("alex"), { bulkId, move: "resume" }));
  expect((await bulk.run()).totals.rows.applied).toBe(230);
  expect(await world.db.$count(grants, eq(grants.feature, "sso"))).toBe(230);
}, 60_000);

test.each([
  [
    "plan:pro",
    { kind: "grant", feature: "build-minutes", quantity: 100, days: 5 },
    "grant:build-minutes",
    ["Hooli", "Müller & Söhne GmbH", "Wayne Enterprises"],
  ],
  ["", { kind: "extend", target: "trial", days: 7 }, "ends.trial>10d", ["Wayne Enterprises"]],
  ["", { kind: "revoke", target: "grant", feature: "seats" }, "account:hooli not grant:*", ["Hooli"]],
  ["plan:business", { kind: "block", feature: "sso" }, "block:sso", ["Acme Corp", "Soylent"]],
  [
    "plan:free",
    { kind: "plan", plan: "pro", coverage: "trial", days: 7 },
    "state:trial not name:wayne",
    ["Acme Labs", "Initech"],
  ],
  [
    "version:earlier",
    { kind: "plan", plan: "pro", toCurrent: true },
    "name:müller version:current",
    ["Müller & Söhne GmbH"],
  ],
])("for “%s”, %j is applied, and one Undo reverses it all", async (where, request, after, names) => {
  const world = await demoWorld();
  const bulk = new BulkDesk(world, "blair");
  await bulk.prepare(where, request);
  await bulk.approve();
  await bulk.run();
  expect(await namesOf(world, after)).toEqual(names);

  world.advance(MINUTE);
  const done = bulk.bulkId;
  bulk.bulkId = must(await prepareBulkUndo(world.as("blair"), { bulkId: done })).id;
  expect((await bulk.view()).causes.out).toEqual([]);
  await bulk.approve();
  expect((await bulk.run()).totals.rows.applied).toBe(names.length);
  expect(await namesOf(world, after)).toEqual([]);
  expect(must(await viewBulk(world.as("blair"), { bulkId: done })).undoId).toBe(bulk.bulkId);
  expect(await faultIn(world)).toBeNull();
});

test("a bulk credit pays each account once, and its undo reverses each", async () => {
  const world = await demoWorld();
  const bulk = new BulkDesk(world);
  const { totals } = await bulk.prepare("plan:business", { kind: "goodwill", amount: "12.50 USD" });
  expect(totals.money).toEqual([{ amount: 2500, currency: "USD" }]);
  const amounts = async () => {
    await bulk.approve();
    await bulk.run();
    await runDueJobs(world);
    return (await world.db.select().from(ledgerEntries)).map(({ amount }) => amount).sort();
  };
  expect(await amounts()).toEqual([1250, 1250]);
  bulk.bulkId = must(await prepareBulkUndo(world.as("alex"), { bulkId: bulk.bulkId })).id;
  expect(await amounts()).toEqual([-1250, -1250, 1250, 1250]);
});

test("a promotion gives it once to whoever matches between its days, up to what the policy allows in all", async () => {
  const world = await demoWorld();
  const bulk = new BulkDesk(world);
  await bulk.prepare("plan:free", { ...SSO, days: 1 }, { firstDay: "2031-06-12", lastDay: "2031-06-20" });
  must(await takeOut(world.as("alex"), { bulkId: bulk.bulkId, accountIds: [world.accountId("initech")], out: true }));
  await bulk.approve();
  const after = async (time) => {
    world.advance(time);
    await bulk.run();
    return bulk.rows();
  };
  expect(await after(HOUR)).toEqual({ Initech: "taken-out" });
  expect(await after(DAY)).toEqual({ "Acme Labs": "applied", Initech: "taken-out" });
  await addAccount(world, "Latecomer");
  expect(await after(3 * DAY)).toMatchObject({ Latecomer: "applied" });
  expect(await world.db.$count(grants, eq(grants.feature, "sso"))).toBe(2);

  await limitTo(world, { bulkAccounts: 2 });
  await addAccount(world, "One too many");
  expect(await after(DAY)).toMatchObject({ "One too many": "waiting" });
  expect((await bulk.view()).bulk).toMatchObject({
    state: "stopped",
    remark: "One bulk change can reach at most 2 accounts.",
  });

  await limitTo(world, { bulkAccounts: 10 });
  must(await moveBulk(world.as("alex"), { bulkId: bulk.bulkId, move: "resume" }));
  expect(await after(10 * DAY)).toMatchObject({ "One too many": "waiting" });
  expect((await bulk.view()).bulk.state).toBe("done");
});

test("in the chat, “them” is the last list, and a correction replaces the bulk change", async () => {
  const world = await demoWorld();
  const chat = new Chat(world);
  await chat.say("/list plan:pro and not state:trial");
  expect((await chat.say("give all of them SSO for a week")).text).toContain(
    "I prepared single sign-on for 7 days for the 2 accounts on Pro and other than those on a trial.",
  );
  expect((await chat.say("make it 10 days")).text).toContain("for 10 days for the 2 accounts");
  expect(must(await listBulks(world.as("alex"), { page: 1 })).bulks).toMatchObject([
    { state: "prepared", request: { days: 10 } },
  ]);
  expect((await new Chat(world).say("give all of those accounts SSO for a week")).text).toBe(
    "Say which accounts, or list them first.",
  );
});
