import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { accounts, cases, schedules, terms } from "@/db/schema";
import { DAY, later } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { checkAccess } from "@/lib/records/accounts/check-access";
import { placeHold, releaseHold } from "@/lib/records/accounts/holds";
import { Chat } from "@/lib/testing/chat";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { demoWorld, must, START } from "@/lib/testing/world";

const day = (offset) => later(START, offset * DAY);
const codes = ({ decision }) => decision.unmet.map(({ code }) => code);
const CONTRACT = { reference: "PO-1", until: "2032-06-10" };

async function atWork(user = "blair") {
  const world = await demoWorld();
  return { world, desk: new Desk(world, user) };
}

test("a grant is given of what a trial lends for only part of its time", async () => {
  const { desk } = await atWork();
  await desk.apply("initech", { kind: "plan", plan: "business", coverage: "trial", days: 3 });
  const sso = { kind: "grant", feature: "audit-log-export" };
  await expect(desk.prepare("initech", { ...sso, days: 2 })).rejects.toThrow(/already has/);
  const { effect } = await desk.apply("initech", { ...sso, days: 10 });
  expect(effect.entitlements).toEqual([{ feature: sso.feature, before: false, after: true }]);
  expect(effect.warnings).toEqual([expect.stringMatching(/until 14 June 2031, so the grant matters from then/)]);
});

test.each([
  ["initech", { kind: "plan", plan: "free" }, "change.no-effect", /already on the Free plan\. Name another/],
  ["initech", { kind: "plan", plan: "platinum" }, "plan.unknown", /Pro, Business or Enterprise/],
  ["initech", { kind: "plan", plan: "pro", days: 0 }, "change.days-invalid", /whole number from 1/],
  ["initech", { kind: "plan", plan: "pro", days: 7, when: "term-end" }, "plan.starts-later", /its first day/],
  [
    "initech",
    { kind: "plan", plan: "pro", coverage: "contract", until: "2032-01-01" },
    "contract.reference-missing",
    /reference/,
  ],
  [
    "initech",
    { kind: "plan", plan: "pro", ...CONTRACT, reference: "x".repeat(101) },
    "contract.reference-too-long",
    /100/,
  ],
  ["initech", { kind: "plan", plan: "pro", reference: "PO-1" }, "contract.end-missing", /last day/],
  ["acme", { kind: "plan", plan: "pro", days: 7 }, "plan.not-higher", /say now or at the end/],
  ["wayne", { kind: "plan", plan: "pro", days: 7 }, "change.no-effect", /Extend it/],
  ["hooli", { kind: "extend", days: -3 }, "change.days-invalid", /whole number/],
  ["hooli", { kind: "extend", days: 2.5 }, "change.days-invalid", /whole number/],
  ["hooli", { kind: "extend", until: "2031-06-12" }, "change.no-effect", /last day after 23 June 2031/],
  ["hooli", { kind: "extend", feature: "sso", days: 3 }, "target.none", /What it has is the grant of 10 more seats/],
  ["initech", { kind: "extend", days: 3 }, "target.none", /give a new one/],
  ["initech", { kind: "revoke" }, "target.none", /no grant, trial or courtesy term/],
  ["initech", { kind: "add-on", addOn: "analytics", ...CONTRACT }, "add-on.not-allowed", /goes with Pro or Business/],
  ["hooli", { kind: "add-on", addOn: "nope", ...CONTRACT }, "add-on.unknown", /Analytics/],
  ["acme", { kind: "add-on", addOn: "analytics", ...CONTRACT }, "change.no-effect", /already has/],
  ["globex", { kind: "cancel" }, "change.no-effect", /nothing to cancel/],
  ["initech", { kind: "cancel", when: "term-end" }, "subscription.no-term-end", /now instead/],
  ["acme", { kind: "withdraw" }, "change.no-effect", /no downgrade or cancellation scheduled/],
  ["hooli", { kind: "courtesy", days: 5 }, "courtesy.not-needed", /ends within 14 days/],
  ["wayne", { kind: "courtesy", days: 5 }, "courtesy.not-needed", /Extend that instead/],
  ["umbrella", { kind: "courtesy", days: 5 }, "account.suspended", /release the hold/],
])("for %s, %j is refused with what would work", async (account, request, code, hint) => {
  const { world, desk } = await atWork();
  expect(await desk.tryPrepare(account, request)).toMatchObject({ code, message: expect.stringMatching(hint) });
  expect(await world.db.$count(cases)).toBe(0);
});

describe("extending and revoking", () => {
  test("days count with the feature's other grants, and are added to the present end", async () => {
    const { desk } = await atWork("alex");
    const card = await desk.apply("hooli", { kind: "extend", feature: "seats", days: 3 });
    expect(card.decision.unmet).toMatchObject([{ sentence: expect.stringContaining("This makes 20.") }]);
    expect(card.effect.end).toEqual({ before: day(12).toISOString(), after: day(15).toISOString() });
    expect([
      (await desk.account("hooli", day(14))).has.seats,
      (await desk.account("hooli", day(15))).has.seats,
    ]).toEqual([35, 25]);
  });

  test("a revocation that names the grant from before its extension ends all of it, and keeps its past", async () => {
    const { world, desk } = await atWork("alex");
    const { request } = await desk.apply("hooli", { kind: "extend", days: 3 });
    world.advance(DAY);
    expect((await desk.ask("hooli", { kind: "revoke", grantId: request.grantId })).state).toBe("applied");
    const seats = async (offset) => (await desk.account("hooli", day(offset))).has.seats;
    expect([await seats(0), await seats(1), await seats(14)]).toEqual([35, 25, 25]);
    expect(await desk.tryPrepare("hooli", { kind: "extend", grantId: request.grantId, days: 1 })).toMatchObject({
      code: "target.none",
    });
  });

  test("a revoked grant counts only for the days that it ran", async () => {
    const { world, desk } = await atWork("alex");
    await desk.apply("initech", { kind: "grant", feature: "sso", days: 14 });
    world.advance(DAY);
    await desk.apply("initech", { kind: "revoke" });
    const outcome = async (days) =>
      (await desk.prepare("initech", { kind: "grant", feature: "sso", days })).decision.outcome;
    expect([await outcome(13), await outcome(14)]).toEqual(["allowed", "needs-approval"]);
  });

  test("billing's trial is extended without its own days in the count, and the card gives the charge date", async () => {
    const { desk } = await atWork("alex");
    const card = await desk.ask("wayne", { kind: "extend", days: 7 });
    expect(card).toMatchObject({ state: "applied", effect: { chargeDate: day(5).toISOString() } });
    expect([(await desk.account("wayne", day(11))).plan, (await desk.account("wayne", day(12))).plan]).toEqual([
      "pro",
      "free",
    ]);
    expect(codes(await desk.prepare("wayne", { kind: "extend", days: 8 }))).toEqual([
      "policy.long-trial-needs-approval",
    ]);

    await desk.apply("wayne", { kind: "revoke" });
    expect([(await desk.account("wayne", day(4))).plan, (await desk.account("wayne", day(5))).plan]).toEqual([
      "pro",
      "free",
    ]);
  });

  test("between two things that are running, it asks", async () => {
    const { world, desk } = await atWork("alex");
    await desk.apply("hooli", { kind: "grant", feature: "sso", days: 2 });
    const chat = new Chat(world);
    const { buttons, cards } = await chat.say("/revoke hooli");
    expect([cards.length, buttons.length]).toEqual([0, 2]);
    expect((await chat.click(buttons[0].label)).cards[0].request).toMatchObject({ kind: "revoke", feature: "sso" });
  });
});

describe("upgrades and courtesy terms", () => {
  test("a trial lies on top of the plan, and shares its count of days with courtesy terms", async () => {
    const { world, desk } = await atWork("alex");
    const card = await desk.ask("globex", { kind: "courtesy", days: 10 });
    expect(card).toMatchObject({
      state: "applied",
      effect: { plan: { before: null, after: { plan: "pro", source: "courtesy" } } },
    });
    world.advance(10 * DAY);
    expect((await desk.account("globex")).state).toBe("ended");
    expect(codes(await desk.prepare("globex", { kind: "plan", plan: "pro", days: 5 }))).toEqual([
      "policy.long-trial-needs-approval",
    ]);
  });

  test("a canceled account is covered, and then canceled again", async () => {
    const { desk } = await atWork("alex");
    await desk.apply("stark", { kind: "courtesy", days: 5 });
    expect([(await desk.account("stark")).has.sso, (await desk.account("stark", day(5))).state]).toEqual([
      true,
      "canceled",
    ]);
  });

  test("cover for a term that is about to end starts at that end", async () => {
    const { world, desk } = await atWork("alex");
    expect((await desk.apply("acme", { kind: "courtesy", days: 5 })).effect.startsAt).toBe(day(10).toISOString());
    // Ahead of time, the answer is that of a renewal.
    world.advance(14 * DAY);
    expect([(await desk.account("acme")).state, (await desk.account("acme", day(15))).state]).toEqual([
      "courtesy",
      "ended",
    ]);
  });

  test("a high plan needs a contact or an approver, a restricted one level 2, and a contract an approver", async () => {
    const { world, desk } = await atWork("alex");
    const trial = (plan) => ({ kind: "plan", plan, days: 7 });
    expect(codes(await desk.prepare("initech", trial("pro")))).toEqual([]);
    expect(codes(await desk.prepare("initech", trial("business")))).toEqual([
      "policy.high-upgrade-needs-contact-or-approval",
    ]);
    expect(codes(await desk.prepareIn(await desk.open("initech", "bob@initech.example"), trial("business")))).toEqual(
      [],
    );
    expect(codes(await desk.prepare("initech", trial("enterprise")))).toContain("policy.roles");
    expect(codes(await new Desk(world, "blair").prepare("initech", trial("enterprise")))).not.toContain("policy.roles");

    const addOn = await desk.apply("hooli", { kind: "add-on", addOn: "analytics", ...CONTRACT });
    expect([codes(addOn), addOn.request.reference]).toEqual([["policy.contract-needs-approval"], "PO-1"]);
    expect((await desk.account("hooli")).has["advanced-analytics"]).toBe(true);
  });

  test("an add-on that the new plan includes ends with the move, and the card says so", async () => {
    const { desk } = await atWork();
    const { effect } = await desk.apply("acme", { kind: "plan", plan: "enterprise", ...CONTRACT });
    expect(effect.ends).toEqual([{ kind: "add-on", addOn: "analytics" }]);
    expect((await desk.account("acme")).entitlements.at(-1).sources).toMatchObject([{ kind: "plan" }]);
  });
});

describe("downgrades and cancellations", () => {
  test("a plan with too few seats is refused", async () => {
    const { desk } = await atWork("alex");
    expect(await desk.ask("acme", { kind: "plan", plan: "free" })).toMatchObject({
      state: "refused",
      decision: { unmet: [{ sentence: "The account has 4 seats in use, and that plan has 3." }] },
    });
  });

  test("an add-on that the new plan does not allow is previewed and ended, and a grant outlives the move", async () => {
    const { desk } = await atWork();
    await desk.apply("hooli", { kind: "add-on", addOn: "analytics", ...CONTRACT });
    const { effect } = await desk.apply("hooli", { kind: "plan", plan: "free", when: "now" });
    expect(effect.ends).toEqual([{ kind: "add-on", addOn: "analytics" }]);
    expect((await desk.account("hooli")).has).toMatchObject({
      seats: 13,
      "api-access": false,
      "advanced-analytics": false,
    });
  });

  test("a move at the term's end makes no new term on the plan that is paid for, and no new contract without an approver", async () => {
    const { desk } = await atWork();
    await desk.apply("hooli", { kind: "plan", plan: "business", days: 1 });
    expect(await desk.tryPrepare("hooli", { kind: "plan", plan: "pro", when: "term-end" })).toMatchObject({
      code: "change.no-effect",
    });
    await desk.apply("initech", { kind: "plan", plan: "business", ...CONTRACT });
    expect(codes(await desk.prepare("initech", { kind: "plan", plan: "pro" }))).toEqual([
      "policy.contract-needs-approval",
    ]);
  });

  test("paid time under a shorter contract is waited for, or named as ending", async () => {
    const { desk } = await atWork();
    await desk.apply("mueller", { kind: "plan", plan: "business", reference: "PO-1", days: 30 });
    expect((await desk.prepare("mueller", { kind: "cancel" })).effect.startsAt).toBe(day(205).toISOString());
    expect((await desk.prepare("mueller", { kind: "cancel", when: "now" })).effect.ends).toEqual([
      { kind: "term", plan: "pro", source: "payment" },
    ]);
  });

  test("taking away what was paid for needs what a cancellation does, and waiting for the term's end does not", async () => {
    const { world, desk } = await atWork();
    const alex = new Desk(world);
    const now = { kind: "plan", plan: "free", when: "now" };
    const refused = await alex.ask("mueller", now);
    expect([refused.state, codes(refused)]).toEqual([
      "refused",
      ["policy.roles", "policy.cancel-needs-contact-or-approval"],
    ]);
    expect(refused.decision.unmet[0].sentence).toContain("(the Pro plan), so it counts as a cancellation");
    expect((await world.records()).at(-1).decision).toMatchObject({ action: "subscription.cancel", outcome: "denied" });
    expect(codes(await alex.prepare("AC-682", { ...now, plan: "pro" }))).toContain("policy.roles");
    expect(codes(await desk.prepare("mueller", now))).toEqual(["policy.cancel-needs-contact-or-approval"]);
    expect(
      codes(await desk.prepareIn(await desk.open("acme", "olivia@acme.example"), { ...now, plan: "pro" })),
    ).toEqual([]);
    expect(codes(await alex.prepare("mueller", { ...now, when: "term-end" }))).toEqual([]);

    // Going back from a trial takes nothing that was paid for.
    await alex.apply("hooli", { kind: "plan", plan: "business", days: 2 });
    expect(codes(await alex.prepare("hooli", { ...now, plan: "pro" }))).toEqual([]);
  });

  test("a cancellation takes level 2, and ends the grants too", async () => {
    const { world, desk } = await atWork();
    expect(codes(await new Desk(world).prepare("hooli", { kind: "cancel" }))).toContain("policy.roles");
    const { effect } = await desk.apply("hooli", { kind: "cancel", when: "now" });
    expect(effect.ends).toEqual([{ kind: "grant", feature: "seats", quantity: 10 }]);
    await desk.apply("hooli", { kind: "courtesy", days: 2 });
    expect((await desk.account("hooli")).has.seats).toBe(25);
  });

  test("a scheduled move holds from its very instant, before and after the timer has written it", async () => {
    const { world, desk } = await atWork();
    await desk.apply("acme", { kind: "plan", plan: "pro" });
    expect(await desk.account("acme")).toMatchObject({
      plan: "business",
      schedule: { plan: "pro", at: day(10).toISOString() },
    });
    expect(await desk.tryPrepare("acme", { kind: "cancel" })).toMatchObject({ code: "subscription.already-scheduled" });

    world.advance(10 * DAY);
    const unwritten = await desk.account("acme");
    expect([unwritten.plan, await world.db.$count(schedules)]).toEqual(["pro", 1]);
    await runDueJobs(world);
    expect([await desk.account("acme"), await world.db.$count(schedules)]).toEqual([unwritten, 0]);
  });

  test("a scheduled cancellation can be withdrawn, and its timer then does nothing", async () => {
    const { world, desk } = await atWork();
    await desk.apply("acme", { kind: "cancel", when: "term-end" });
    expect((await desk.account("acme", day(10))).state).toBe("canceled");
    await desk.apply("acme", { kind: "withdraw" });
    world.advance(10 * DAY);
    await runDueJobs(world);
    expect((await desk.account("acme")).state).toBe("ended");
  });

  test("a late timer does not end what was given after its time", async () => {
    const { world, desk } = await atWork();
    await desk.apply("acme", { kind: "cancel", when: "term-end" });
    world.advance(11 * DAY);
    await desk.apply("acme", { kind: "courtesy", days: 5 });
    await runDueJobs(world);
    expect((await desk.account("acme")).state).toBe("courtesy");
  });

  test("where a billing system owns the subscription, they are refused with a link to it", async () => {
    const { world, desk } = await atWork();
    const link = "https://billing.example/customers/1";
    await world.db.update(accounts).set({ billingUrl: link });
    for (const [account, request] of [
      ["hooli", { kind: "cancel" }],
      ["hooli", { kind: "plan", plan: "free" }],
      ["wayne", { kind: "revoke" }],
    ])
      expect(await desk.tryPrepare(account, request)).toMatchObject({ code: "subscription.billed-elsewhere", link });
  });

  test("a renewal makes a change for the term's end stale, since it moves what the card showed", async () => {
    const { world, desk } = await atWork();
    const change = await desk.prepare("acme", { kind: "plan", plan: "pro" });
    await world.db
      .update(terms)
      .set({ endsAt: day(375) })
      .where(eq(terms.accountId, change.accountId));
    expect(await desk.confirm(change)).toBe("stale");
  });
});

describe("member roles", () => {
  const api = { key: "api-access" };

  test("change at an owner's request, and the past keeps its answer", async () => {
    const { world, desk } = await atWork("alex");
    const change = await desk.prepareIn(
      await desk.open("acme", "olivia@acme.example"),
      { kind: "role", give: "admin", only: true },
      "carol",
    );
    expect(change.effect.roles).toEqual({ before: ["viewer"], after: ["admin"] });
    expect(await desk.confirm(change)).toBe("applied");
    const allowed = async (at) =>
      must(await checkAccess(desk.actor, { feature: api, person: "carol@acme.example", at })).access.allowed;
    world.advance(1);
    expect([await allowed("2031-06-10"), await allowed(undefined)]).toEqual([false, true]);
  });

  test("otherwise need an approver, and never leave an account without an owner", async () => {
    const { world } = await atWork();
    const chat = new Chat(world);
    expect(codes((await chat.say("/role carol@acme.example +billing")).cards[0])).toEqual([
      "policy.member-role-needs-owner-or-approval",
    ]);
    for (const [command, code] of [
      ["/role olivia@acme.example admin", "member.last-owner"],
      ["/role olivia@acme.example -owner", "member.last-owner"],
      ["/role carol@acme.example viewer", "change.no-effect"],
      ["/role carol@acme.example wizard", "role.unknown"],
      ["/role dan@acme.example admin", "member.inactive"],
    ])
      expect((await chat.say(command)).calls[0].output).toMatchObject({ code });
  });

  test("two owners who are demoted at once leave one", async () => {
    const { world, desk } = await atWork();
    const sam = new Desk(world, "sam");
    const ask = async (request, person) => {
      const change = await desk.prepareIn(await desk.open("acme"), { kind: "role", ...request }, person);
      await desk.confirm(change);
      return change;
    };
    must(await sam.approve(await ask({ give: "owner" }, "ben")));
    const both = [await ask({ take: "owner" }, "ben"), await ask({ take: "owner" }, "olivia")];
    const states = await Promise.all(both.map(async (change) => must(await sam.approve(change)).state));
    expect(states.sort()).toEqual(["applied", "stale"]);
  });
});

test("only an approver places or releases a hold, with a reason, and it takes everything meanwhile", async () => {
  const { world, desk } = await atWork();
  const hold = { accountId: world.accountId("hooli"), reason: "Chargeback" };
  expect(await placeHold(desk.actor, hold)).toMatchObject({ code: "policy.roles" });
  expect(await placeHold(world.as("sam"), { ...hold, reason: " " })).toMatchObject({ code: "change.reason-missing" });
  must(await placeHold(world.as("sam"), hold));
  expect(must(await viewAccount(desk.actor, hold))).toMatchObject({ holdReason: "Chargeback", mayHold: false });
  expect(await releaseHold(desk.actor, hold)).toMatchObject({ code: "policy.roles" });

  world.advance(DAY);
  must(await releaseHold(world.as("sam"), hold));
  expect([(await desk.account("hooli", day(0.5))).has.seats, (await desk.account("hooli")).has.seats]).toEqual([0, 35]);
});
