import { CloudEvent, HTTP } from "cloudevents";
import { describe, expect, onTestFinished, test } from "vitest";
import { usageEvents } from "@/db/schema";
import { startReceiver } from "@/e2e/servers/receiver";
import { BOUNDS } from "@/lib/base/bounds";
import { DAY, HOUR, later, MINUTE, SECOND } from "@/lib/base/time/span";
import { viewHistory } from "@/lib/desk/history/read-history";
import { happeningClause } from "@/lib/desk/history/wording";
import { repair } from "@/lib/host/jobs/run-jobs";
import { addEndpoint } from "@/lib/records/webhooks/endpoints";
import { apiClient, newKey } from "@/lib/testing/api";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { importFile } from "@/lib/testing/imports";
import { editCatalog, reporterFor, usageEvent } from "@/lib/testing/usage";
import { demoWorld, must, START } from "@/lib/testing/world";
import { correctUse } from "./correct-use";

async function metering(env) {
  const world = await demoWorld(env);
  return { world, ...(await reporterFor(world)) };
}
const ago = (length) => later(START, -length).toISOString();
const withStorage = (world) =>
  editCatalog(world, ({ features, plans }) => {
    features.push({ key: "storage", name: "Storage", kind: "quantity", unit: "GB" });
    plans[0].features.storage = 0.5;
  });

describe("events", () => {
  test("use is unknown until it is reported, and a meter that is used up is not entitled", async () => {
    const { send, read } = await metering();
    expect(await read("initech")).toMatchObject({
      entitled: true,
      value: 100,
      used: null,
      remaining: null,
      reportedAt: null,
    });
    expect(await send(usageEvent("initech"))).toMatchObject({ status: 200, body: { accepted: 1, duplicates: 0 } });
    await send([usageEvent("initech", 0.1), usageEvent("initech", 0.2)]);
    expect(await read("initech")).toMatchObject({
      entitled: true,
      used: 1.3,
      remaining: 98.7,
      reportedAt: START.toISOString(),
    });
    await send(usageEvent("initech", 98.7));
    expect(await read("initech")).toMatchObject({
      entitled: false,
      value: 100,
      remaining: 0,
      reason: "usage.limit-reached",
    });
    expect(await read("acme", "test-runs")).toMatchObject({ entitled: true, value: 4000, used: 4350, overage: true });
  });

  test("each counts once, however batches repeat and race", async () => {
    const { send, read } = await metering();
    const events = Array.from({ length: 60 }, (_, index) => usageEvent(index % 2 ? "initech" : "wayne", 1));
    const batches = Array.from({ length: 12 }, (_, index) => {
      const some = [...events.slice(index * 3), events.at(-1), ...events.slice(0, 5)];
      return index % 2 ? some.reverse() : some;
    });
    const answers = await Promise.all(batches.map(send));
    expect(answers.map(({ status }) => status)).toEqual(batches.map(() => 200));
    expect(answers.reduce((sum, { body }) => sum + body.accepted, 0)).toBe(60);
    expect([(await read("initech")).used, (await read("wayne")).used]).toEqual([30, 30]);
    expect((await send({ ...events[1], source: "another" })).body).toEqual({ accepted: 1, duplicates: 0 });
  });

  test("a late one counts in the period of its own time, and the next period starts from 0", async () => {
    const { world, send, read } = await metering();
    await send([usageEvent("initech", 40, { time: ago(32 * DAY) }), usageEvent("initech", 7)]);
    expect((await read("initech", undefined, ago(32 * DAY))).used).toBe(40);
    const { used, resetsAt } = await read("initech");
    expect(used).toBe(7);
    world.advance(Date.parse(resetsAt) - START);
    expect(await read("initech")).toMatchObject({ used: 0, remaining: 100 });
  });

  test("those that came before billing said that a period had begun count in it", async () => {
    const { world, api, send, read } = await metering();
    const runs = (value, length) => usageEvent("initech", value, { type: "test-runs", time: ago(length) });
    await send([runs(5, 3 * MINUTE), runs(7, MINUTE)]);
    const subscription = { plan: "pro", status: "active", periodEnd: ago(-30 * DAY) };
    const subscribe = (more) => api("/accounts/initech/subscriptions/s-1", { ...subscription, ...more });
    await send(runs(4, -MINUTE));
    expect((await subscribe()).status).toBeLessThan(300);
    world.advance(2 * MINUTE);
    expect((await read("initech", "test-runs")).used).toBe(4);
    expect((await read("initech", "test-runs", ago(SECOND))).used).toBe(12);
    await subscribe({ seats: 9 });
    expect((await read("initech", "test-runs")).used).toBe(4);
  });

  test("a bad one is refused with its index and cause, and the others are stored", async () => {
    const { send, read } = await metering();
    const bad = [
      [usageEvent("nobody", 1), "subject", "account.not-found"],
      [usageEvent("initech", 1, { type: "nothing" }), "type", "feature.unknown"],
      [usageEvent("initech", 1, { type: "seats" }), "type", "feature.not-metered"],
      [usageEvent("initech", -1), "data/value", "event.invalid"],
      [usageEvent("initech", "5"), "data/value", "event.invalid"],
      [usageEvent("initech", BOUNDS.mostAmount * 2), "data/value", "event.invalid"],
      [usageEvent("initech", 1, { id: undefined }), "id", "event.invalid"],
      [usageEvent("initech", undefined, { data_base64: "NQ==" }), "data_base64", "event.invalid"],
      [usageEvent("initech", 1, { time: ago(BOUNDS.eventLateness + SECOND) }), "time", "event.too-late"],
      [usageEvent("initech", 1, { time: ago(-BOUNDS.eventEarliness - SECOND) }), "time", "event.in-future"],
    ];
    const { status, body } = await send([usageEvent("initech", 3), ...bad.map(([event]) => event)]);
    expect(status).toBe(422);
    expect(body).toMatchObject({
      accepted: 1,
      detail: expect.stringContaining("10 events of 11 were refused. The others are stored."),
      errors: bad.map(([, field, code], place) => ({ index: place + 1, pointer: `#/${place + 1}/${field}`, code })),
    });
    expect((await read("initech")).used).toBe(3);
  });

  test("a batch that is too large, and a key without the scope, store nothing", async () => {
    const { world, send, read } = await metering();
    const many = Array.from({ length: BOUNDS.eventsInBatch + 1 }, () => usageEvent("initech"));
    expect((await send(many)).status).toBe(413);
    const other = apiClient(world, await newKey(world, ["customers:write", "entitlements:read"]));
    expect((await other("/events", many[0], { method: "POST" })).status).toBe(403);
    expect((await other("/accounts/initech/usage/build-minutes", { used: 1 })).status).toBe(403);
    expect((await read("initech")).used).toBeNull();
    expect((await send(many.slice(1))).body.accepted).toBe(BOUNDS.eventsInBatch);
  });

  test.each(["binary", "structured"])("the CloudEvents SDK is a client in %s mode", async (mode) => {
    const { api, read } = await metering();
    const { headers, body } = HTTP[mode](new CloudEvent(usageEvent("initech", 12.5, { time: START.toISOString() })));
    expect((await api("/events", body, { method: "POST", headers })).status).toBe(200);
    expect((await read("initech")).used).toBe(12.5);
  });

  test("they expire, their totals stay, and a repeat of one that has expired is refused", async () => {
    const { world, send, read } = await metering();
    const event = usageEvent("initech", 9, { time: START.toISOString() });
    await send(event);
    world.advance(BOUNDS.eventsKept - 1);
    await repair(world.workspace);
    expect(await world.db.$count(usageEvents)).toBe(1);
    world.advance(1);
    await repair(world.workspace);
    expect(await world.db.$count(usageEvents)).toBe(0);
    expect((await read("initech", undefined, START.toISOString())).used).toBe(9);
    expect((await send(event)).body.errors).toMatchObject([{ code: "event.too-late" }]);
  });

  test("a threshold is sent once in a period, and use sends nothing else", async () => {
    const [{ world, send, read }, receiver] = [
      await metering({ WEBHOOK_ALLOW_PRIVATE: "true" }),
      await startReceiver(),
    ];
    onTestFinished(receiver.close);
    async function sentFor(value) {
      await send(usageEvent("initech", value));
      world.advance(MINUTE);
      await runDueJobs(world);
      const sent = receiver.received.splice(0).map(({ body }) => JSON.parse(body));
      return sent
        .filter(({ data }) => data.account === "initech")
        .map(({ type, data }) => `${type} ${data.threshold} ${data.used}`)
        .sort();
    }
    must(await addEndpoint(world.operator, { url: receiver.url }));
    expect(await sentFor(79)).toEqual([]);
    expect(await sentFor(1)).toEqual(["usage.threshold 80 80"]);
    expect(await sentFor(1)).toEqual([]);
    expect(await sentFor(19)).toEqual(["usage.threshold 100 100"]);
    expect(await sentFor(50)).toEqual([]);
    world.advance(Date.parse((await read("initech")).resetsAt) - world.workspace.clock());
    expect(await sentFor(100)).toEqual(["usage.threshold 100 100", "usage.threshold 80 100"]);
  });
});

describe("totals and levels", () => {
  test("a total replaces the period's, events count on top, and a new period is unknown until one comes", async () => {
    const { world, send, report, read } = await metering();
    await send(usageEvent("initech", 30, { time: ago(DAY) }));
    expect((await report("initech", 12.5)).body).toMatchObject({ used: 12.5, remaining: 87.5 });
    expect((await read("initech", undefined, ago(DAY))).used).toBe(30);
    await send(usageEvent("initech", 1));
    expect((await read("initech")).used).toBe(13.5);
    await report("initech", 60);
    world.advance(31 * DAY);
    expect(await read("initech")).toMatchObject({ used: null, reportedAt: START.toISOString() });
  });

  test("a level holds until the next, and a past day has its own", async () => {
    const { world, api, report, read } = await metering();
    must(await withStorage(world));
    await report("initech", 0.3, "storage");
    await report("initech", 2, "seats");
    world.advance(2 * DAY);
    await report("initech", 0.5, "storage");
    await api("/accounts/initech/seats", { inUse: 3 });
    expect(await read("initech", "storage")).toMatchObject({ entitled: true, used: 0.5, remaining: 0 });
    expect(await read("initech", "storage", ago(-HOUR))).toMatchObject({ used: 0.3, remaining: 0.2 });
    expect(await read("initech", "seats")).toMatchObject({ used: 3, reportedAt: ago(-2 * DAY) });
    expect((await read("initech", "seats", ago(-HOUR))).used).toBe(2);
    await api("/accounts/initech/seats", { inUse: null });
    expect(await read("initech", "seats")).toMatchObject({ used: 1, reportedAt: null });
  });

  test("a figure that makes no sense is refused", async () => {
    const { report } = await metering();
    const refused = [
      report("initech", -1),
      report("initech", 1, "sso"),
      report("initech", 1.5, "seats"),
      report("initech", 1, "nothing"),
    ];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([422, 422, 422, 422]);
    expect((await report("nobody", 1)).status).toBe(404);
  });

  test("a file gives levels and totals, each as of its own day, and an older one undoes nothing", async () => {
    const { world, read } = await metering();
    must(await withStorage(world));
    const [earlier, lastMonth] = [ago(2 * DAY).slice(0, 10), ago(32 * DAY).slice(0, 10)];
    const file = (...rows) => importFile(world, ["Account,Feature,Used,As of", ...rows].join("\n"));
    const rows = [
      "initech,Storage,2.500E-01,",
      'wayne,builds,"1,200.5",',
      `initech,build-minutes,90,${lastMonth}`,
      "initech,build-minutes,15,",
    ];
    expect(await file(...rows)).toMatchObject({ status: "imported", kind: "usage" });
    expect((await file(`wayne,builds,7,${earlier}`)).notes.join()).toContain("older than one that is stored");
    const figures = [read("initech", "storage"), read("wayne"), read("initech"), read("initech", undefined, lastMonth)];
    expect((await Promise.all(figures)).map(({ used }) => used)).toEqual([0.25, 1200.5, 15, 90]);

    for (const [bad, cause] of [
      [['initech,storage,"1,200",'], "can be 1200 or 1.2"],
      [["initech,sso,1,"], "no quantity or meter"],
      [["nobody,storage,1,"], "No account has the id"],
      [["initech,storage,1,2099-01-01"], "has not come yet"],
      [["initech,storage,1,", "initech,storage,2,"], "another figure"],
    ])
      expect((await file(...bad)).faults).toMatchObject([{ message: expect.stringContaining(cause) }]);
    expect((await read("initech", "storage")).used).toBe(0.25);
  });

  test("an approver corrects a count with a reason, and the history says so", async () => {
    const { world, read } = await metering();
    const input = {
      accountId: world.accountId("hooli"),
      feature: "build-minutes",
      used: "640",
      reason: "A runner looped",
    };
    expect(await correctUse(world.as("alex"), input)).toMatchObject({ code: "policy.roles" });
    expect(await correctUse(world.as("morgan"), { ...input, reason: " " })).toMatchObject({ ok: false });
    expect(await correctUse(world.as("morgan"), { ...input, used: "-1" })).toMatchObject({ code: "usage.invalid" });
    world.advance(MINUTE);
    await runDueJobs(world);
    world.advance(MINUTE);
    must(await correctUse(world.as("morgan"), input));
    expect(await read("hooli")).toMatchObject({ entitled: true, used: 640 });

    const { happenings, wording } = must(
      await viewHistory(world.as("alex"), { accountId: input.accountId, feature: input.feature, page: 1 }),
    );
    expect(happenings.slice(0, 2).map((one) => happeningClause(one, wording))).toEqual([
      "[usr-1] corrected the use from 1,000 to 640 build minutes",
      "use reached 1,000 of 1,000 build minutes",
    ]);
    expect(happenings[0].reason).toBe("A runner looped");
  });
});

describe("top-ups", () => {
  const topUp = (quantity, more) => ({ kind: "grant", feature: "build-minutes", quantity, days: 7, ...more });
  const unmet = ({ decision }) => [decision.outcome, ...decision.unmet.map(({ code }) => code)];

  test("a quarter of the allowance needs no approver, all of it is the most, and they add up over the period", async () => {
    const { world, send, read } = await metering();
    const alex = new Desk(world);
    expect(unmet(await alex.prepare("hooli", topUp(251)))).toEqual([
      "needs-approval",
      "policy.large-top-up-needs-approval",
    ]);
    expect(unmet(await alex.prepare("hooli", topUp(1001)))).toContain("policy.quantity-within-maximum");
    const card = await alex.prepare("hooli", topUp(250));
    await send(usageEvent("hooli", 10));
    expect(await alex.confirm(card)).toBe("applied");
    expect(await read("hooli")).toMatchObject({ entitled: true, value: 1250, used: 1010, remaining: 240 });

    await alex.apply("hooli", { kind: "revoke", feature: "build-minutes" });
    expect(unmet(await alex.prepare("hooli", topUp(1)))[0]).toBe("needs-approval");
    expect(unmet(await alex.prepare("hooli", topUp(751)))[0]).toBe("denied");
  });

  test("one that was paid for needs an approver, is no gift, and is not taken back lightly", async () => {
    const { world, read } = await metering();
    const alex = new Desk(world);
    const paid = topUp(5000, { days: 365, reference: "PO-7" });
    expect(unmet(await alex.prepare("hooli", paid))).toEqual(["needs-approval", "policy.contract-needs-approval"]);
    await alex.apply("hooli", paid);
    expect((await read("hooli")).remaining).toBe(5000);
    expect(unmet(await alex.prepare("hooli", topUp(250)))).toEqual(["allowed"]);
    expect(unmet(await alex.prepare("hooli", { kind: "revoke", feature: "build-minutes" }))[0]).toBe("denied");
    expect(await alex.tryPrepare("hooli", { ...paid, feature: "seats" })).toMatchObject({
      code: "grant.reference-unexpected",
    });
  });

  test("what one gave in a period is gone in the next", async () => {
    const { world, send, read } = await metering();
    await new Desk(world).apply("hooli", topUp(500, { days: 60 }));
    await send(usageEvent("hooli", 200));
    world.advance(Date.parse((await read("hooli")).resetsAt) - START);
    expect(await read("hooli")).toMatchObject({ value: 1500, used: 0, remaining: 1300 });
  });
});
