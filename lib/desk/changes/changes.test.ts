import { eq, isNotNull, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { cases, changes, grants, holds, terms, userRoles, workspace } from "@/db/schema";
import { startTurn } from "@/lib/agents/assistant/start-turn";
import { DAY, HOUR, later } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { setSubject } from "@/lib/desk/cases/set-subject";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { demoWorld, must, START, updateUser, type World } from "@/lib/testing/world";
import { cancelChange } from "./cancel-change";
import { confirmChange } from "./confirm-change";
import { prepareAgain, prepareInNewCase } from "./prepare-change";

const SSO = { feature: "sso", days: 7 };

const tryPrepare = (world: World, request, account = "initech", user = "alex") =>
  prepareInNewCase(world.as(user), {
    accountId: world.accountId(account),
    request: { kind: "grant", ...request },
    reason: "",
  });
const prepare = async (...input: Parameters<typeof tryPrepare>) => must(await tryPrepare(...input));
const confirm = (world: World, { id }, user = "alex") =>
  confirmChange(world.as(user), { changeId: id, reason: "Evaluation" });
const given = (world: World) => world.db.select().from(grants).where(isNotNull(grants.changeId));

test("nothing changes until Confirm; then the grant runs from that moment, and the chain says so", async () => {
  const world = await demoWorld();
  const change = await prepare(world, SSO);
  expect(change).toMatchObject({
    state: "prepared",
    decision: { outcome: "allowed" },
    effect: { entitlements: [{ feature: "sso", before: false, after: true }] },
  });
  expect(await given(world)).toEqual([]);

  world.advance(HOUR / 2);
  expect(must(await confirm(world, change))).toEqual({ state: "applied" });
  const [grant] = await given(world);
  expect(grant).toMatchObject({
    feature: "sso",
    startsAt: later(START, HOUR / 2),
    endsAt: later(START, HOUR / 2 + 7 * DAY),
  });
  expect((await world.records()).find(({ event }) => event.type === "grant.created")).toMatchObject({
    actor: world.as("alex").who,
    channel: "browser",
    policyVersion: world.workspace.policy.version,
    decision: { action: "grant.create", context: { days: 7 }, outcome: "allowed" },
    event: { grantId: grant.id, changeId: change.id, accountId: world.accountId("initech") },
  });
  expect(await new Desk(world).card(change)).toMatchObject({ reason: "Evaluation", auditSeq: expect.any(Number) });
});

test.each([
  [{ feature: "seats", days: 7 }, "initech", "grant.quantity-missing"],
  [{ ...SSO, quantity: 2 }, "initech", "grant.quantity-unexpected"],
  [{ feature: "seats", days: 7, quantity: -5 }, "initech", "grant.quantity-invalid"],
  [{ feature: "sso" }, "initech", "change.length-missing"],
  [{ ...SSO, until: "2031-07-01" }, "initech", "change.length-twice"],
  [{ ...SSO, days: 0 }, "initech", "change.days-invalid"],
  [{ ...SSO, days: 1.5 }, "initech", "change.days-invalid"],
  [{ ...SSO, days: 1e20 }, "initech", "change.days-invalid"],
  [{ feature: "sso", until: "2031-02-30" }, "initech", "date.invalid"],
  [{ feature: "sso", until: "2031-06-10" }, "initech", "change.until-passed"],
  [{ feature: "teleport", days: 7 }, "initech", "feature.unknown"],
  [SSO, "acme", "change.no-effect"],
  [{ feature: "seats", days: 7, quantity: 1 }, "cyberdyne", "change.no-effect"],
  [SSO, "globex", "grant.needs-term"],
  [SSO, "umbrella", "account.suspended"],
])("%j for %s is refused with %s, and opens no case", async (request, account, code) => {
  const world = await demoWorld();
  expect(await tryPrepare(world, request, account, "blair")).toMatchObject({ ok: false, code });
  expect(await world.db.$count(cases)).toBe(0);
});

test("“until” ends with that day in the workspace's zone, across a change of the clocks", async () => {
  const world = await demoWorld();
  await world.db.update(workspace).set({ timeZone: "Europe/Berlin" });
  world.advance(131 * DAY);
  must(await confirm(world, await prepare(world, { feature: "sso", until: "2031-10-30" })));
  expect((await given(world))[0].endsAt).toEqual(new Date("2031-10-30T23:00:00Z"));
});

describe("the policy decides at confirmation", () => {
  test("30 days wait for an approver, show on the account, and lapse after 72 hours", async () => {
    const world = await demoWorld();
    const change = await prepare(world, { ...SSO, days: 30 });
    expect(must(await confirm(world, change))).toEqual({ state: "awaiting-approval" });
    expect(await given(world)).toEqual([]);
    expect(must(await viewAccount(world.as("blair"), { accountId: change.accountId })).pending).toMatchObject([
      { by: "Alex", caseId: null },
    ]);
    world.advance(72 * HOUR);
    expect((await new Desk(world).card(change)).state).toBe("expired");
  });

  test("a card that says refused cannot be forced through", async () => {
    const world = await demoWorld();
    expect(must(await confirm(world, await prepare(world, { ...SSO, days: 120 })))).toEqual({ state: "refused" });
    expect(await given(world)).toEqual([]);
  });

  test("two grants of 14 days, or of 100, get round no limit", async () => {
    const world = await demoWorld();
    must(await confirm(world, await prepare(world, { ...SSO, days: 14 })));
    must(await confirm(world, await prepare(world, { feature: "seats", quantity: 100, days: 1 })));
    expect((await prepare(world, { feature: "seats", quantity: 1, days: 1 })).decision.outcome).toBe("denied");
    world.advance(20 * DAY);
    expect((await prepare(world, { ...SSO, days: 1 })).decision.outcome).toBe("needs-approval");
    world.advance(84 * DAY);
    expect((await prepare(world, { ...SSO, days: 14 })).decision.outcome).toBe("allowed");
  });

  test.each([
    ["is deactivated", (world) => updateUser(world, "alex", { deactivatedAt: START }), "sign-in.required"],
    ["had the role until now", (world) => world.db.update(userRoles).set({ endsAt: START }), "policy.roles"],
    [
      "may no longer read the account",
      (world) => world.db.update(terms).set({ plan: "enterprise" }),
      "change.not-found",
    ],
  ])("with the present rights of a user who %s", async (_, revoke, code) => {
    const world = await demoWorld();
    const change = await prepare(world, SSO);
    await revoke(world);
    expect(await confirm(world, change)).toMatchObject({ code });
    expect(await given(world)).toEqual([]);
  });
});

describe("confirming", () => {
  test("takes a reason, the assignee and a browser", async () => {
    const world = await demoWorld();
    const { id: changeId } = await prepare(world, SSO);
    expect(await confirmChange(world.as("alex"), { changeId, reason: " " })).toMatchObject({
      code: "change.reason-missing",
    });
    expect(await confirmChange(world.as("alex"), { changeId, reason: "x".repeat(501) })).toMatchObject({
      code: "change.reason-too-long",
    });
    expect(await confirmChange(world.as("alex", "assistant"), { changeId, reason: "x" })).toMatchObject({
      code: "change.needs-person",
    });
    expect(await confirm(world, { id: changeId }, "sam")).toMatchObject({ code: "case.not-assignee" });
    for (const id of [crypto.randomUUID(), "nonsense"])
      expect(await confirm(world, { id: changeId }, "blair")).toEqual(await confirm(world, { id }, "blair"));
    expect(await given(world)).toEqual([]);
  });

  test(`50 times at once makes one grant and gives one answer (${TEST_DATABASE_URL ? "racing on Postgres" : "in turn, on the embedded database"})`, async () => {
    const world = await demoWorld();
    const change = await prepare(world, { feature: "seats", quantity: 5, days: 7 });
    const answers = await Promise.all(Array.from({ length: 50 }, () => confirm(world, change)));
    expect(answers).toEqual(Array(50).fill({ ok: true, value: { state: "applied" } }));
    expect(await given(world)).toHaveLength(1);
    expect((await world.records()).filter(({ event }) => event.type === "change.applied")).toHaveLength(1);
  });

  test("ten cards for one account at once applies one and finds the rest stale", async () => {
    const world = await demoWorld();
    const cards = [];
    for (let count = 0; count < 10; count++)
      cards.push(await prepare(world, { feature: "seats", quantity: 100, days: 7 }));
    const states = (await Promise.all(cards.map((card) => confirm(world, card)))).map((answer) => must(answer).state);
    expect(states.sort()).toEqual(["applied", ...Array(9).fill("stale")]);
  });

  test("with no audit record there is no grant", async () => {
    const world = await demoWorld();
    const change = await prepare(world, SSO);
    await world.db.execute(sql`alter table audit_pending add constraint broken check (false) not valid`);
    expect(await confirm(world, change)).toMatchObject({
      code: "internal.error",
      message: expect.not.stringContaining("constraint"),
    });
    expect(await given(world)).toEqual([]);
    await world.db.execute(sql`alter table audit_pending drop constraint broken`);
    expect(must(await confirm(world, change)).state).toBe("applied");
  });

  test("after Cancel does nothing, and Cancel after Confirm is refused", async () => {
    const world = await demoWorld();
    const [canceled, applied] = [await prepare(world, SSO), await prepare(world, SSO)];
    must(await cancelChange(world.as("alex"), { changeId: canceled.id }));
    expect(must(await confirm(world, canceled)).state).toBe("canceled");
    must(await confirm(world, applied));
    expect(await cancelChange(world.as("alex"), { changeId: applied.id })).toMatchObject({ code: "change.applied" });
  });
});

describe("a change goes stale", () => {
  test.each([
    [
      "the plan changed",
      { feature: "seats", quantity: 5, days: 7 },
      (world) => world.db.update(terms).set({ plan: "pro" }),
    ],
    ["a hold was placed", SSO, (world) => world.db.insert(holds).values({ accountId: world.accountId("initech") })],
    ["its last day passed", { feature: "sso", until: "2031-06-11" }, (world) => world.advance(DAY)],
  ])("when %s", async (_, request, move) => {
    const world = await demoWorld();
    const change = await prepare(world, request);
    await move(world);
    expect(must(await confirm(world, change)).state).toBe("stale");
    expect(await given(world)).toEqual([]);
  });

  test("and one click prepares it again, with its reason", async () => {
    const world = await demoWorld();
    const change = await prepare(world, { feature: "seats", quantity: 5, days: 7 });
    await world.db.update(terms).set({ plan: "pro" });
    must(await confirm(world, change));
    expect(must(await prepareAgain(world.as("alex"), { changeId: change.id }))).toMatchObject({
      reason: "Evaluation",
      effect: { entitlements: [{ before: 25, after: 30 }, { feature: "test-runs" }] },
    });
  });

  test("but not from a renewal, another feature's grant or the passing of time", async () => {
    const world = await demoWorld();
    const change = await prepare(world, SSO, "hooli");
    await world.db
      .update(terms)
      .set({ endsAt: later(START, 400 * DAY) })
      .where(eq(terms.accountId, change.accountId));
    must(await confirm(world, await prepare(world, { feature: "audit-log-export", days: 3 }, "hooli")));
    world.advance(DAY);
    expect(must(await confirm(world, change)).state).toBe("applied");
  });
});

test("adjusting a card prepares another in its place, and the old one is dead", async () => {
  const world = await demoWorld();
  const change = await prepare(world, SSO);
  const adjusted = must(await prepareAgain(world.as("alex"), { changeId: change.id, adjust: { days: 20 } }));
  expect(adjusted).toMatchObject({ request: { days: 20 }, decision: { outcome: "needs-approval" } });
  expect(must(await confirm(world, change)).state).toBe("replaced");
  expect(await world.db.$count(changes, eq(changes.state, "prepared"))).toBe(1);
});

test("a waiting request can be prepared again only once it is out of date", async () => {
  const desk = new Desk(await demoWorld());
  const waiting = await desk.ask("initech", { kind: "plan", plan: "business", days: 7 });
  const again = () => prepareAgain(desk.actor, { changeId: waiting.id });
  expect((await again()).code).toBe("change.settled");

  await desk.apply("initech", { kind: "grant", ...SSO });
  expect(must(await again())).toMatchObject({ state: "prepared", reason: "Evaluation", request: waiting.request });
  expect((await desk.card(waiting)).state).toBe("canceled");
});

test("confirming sets the subject; from then on it is fixed, and changes are for it alone", async () => {
  const world = await demoWorld();
  const chat = new Chat(world);
  const [[forHooli], [forInitech]] = [
    (await chat.say("/grant hooli sso 7")).cards,
    (await chat.say("/grant initech sso 7")).cards,
  ];
  must(await confirm(world, forInitech));
  expect(must(await confirm(world, forHooli)).state).toBe("canceled");
  expect((await chat.say("/grant wayne sso 7")).calls[0].output).toMatchObject({ code: "case.other-subject" });
  expect(await setSubject(world.as("alex"), { caseId: chat.caseId, accountId: forHooli.accountId })).toMatchObject({
    code: "case.subject-fixed",
  });
  expect((await chat.say("/account hooli")).calls[0].output.status).toBe("account");
});

test("changes keep the order in which they were prepared, when their times tie or a clock is behind", async () => {
  const world = await demoWorld();
  const alex = new Desk(world);
  const caseId = await alex.open("initech");
  const first = await alex.prepareIn(caseId, { kind: "grant", ...SSO });
  await alex.prepareIn(caseId, { kind: "grant", feature: "seats", quantity: 5, days: 7 });
  world.advance(-1000);
  await alex.prepareIn(caseId, { kind: "grant", feature: "audit-log-export", days: 7 });
  const latestFirst = ["audit-log-export", "seats", "sso"];
  const featuresOf = (some) => some.map(({ request }) => request.feature);

  expect(featuresOf(must(await viewAccount(alex.actor, { accountId: first.accountId })).pending)).toEqual(latestFirst);
  await alex.confirm(first);
  expect(featuresOf(must(await startTurn(alex.actor, { caseId, text: "And now?" })).state.changes)).toEqual(
    latestFirst,
  );
});
