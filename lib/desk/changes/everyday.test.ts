import { describe, expect, test } from "vitest";
import { must } from "@/lib/base/result";
import { DAY, HOUR } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { decideChange } from "@/lib/desk/approvals/decide-change";
import { viewInbox, viewRequest } from "@/lib/desk/approvals/view-inbox";
import { closeCase } from "@/lib/desk/cases/close-case";
import { SEATS_COUNT_NOTHING } from "@/lib/domain/catalog/add-ons";
import { placeHold } from "@/lib/records/accounts/holds";
import { faultIn } from "@/lib/testing/chain";
import { Chat } from "@/lib/testing/chat";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { entitlementsOf, importFile } from "@/lib/testing/imports";
import { editCatalog, reporterFor } from "@/lib/testing/usage";
import { demoWorld } from "@/lib/testing/world";
import { confirmChange } from "./confirm-change";
import { callOff } from "./upcoming";

async function desks() {
  const world = await demoWorld();
  const [alex, blair, morgan] = ["alex", "blair", "morgan"].map((name) => new Desk(world, name));
  const has = async (id, at = undefined) => (await entitlementsOf(world, id, at)).has;
  const wait = async (length) => {
    world.advance(length);
    await runDueJobs(world);
  };
  return { world, alex, blair, morgan, has, wait };
}
const unmet = ({ decision }) => decision.unmet.map(({ code }) => code.replace("policy.", ""));

describe("seats and packs", () => {
  test("are added for good or until a day, changed and taken off, with an approver", async () => {
    const { world, blair, has } = await desks();
    expect(unmet(await blair.apply("hooli", { kind: "resize", quantity: 5 }))).toEqual(["contract-needs-approval"]);
    await blair.apply("hooli", { kind: "resize", quantity: 20, until: "2031-06-30" });
    await blair.apply("hooli", { kind: "resize", addOn: "build-pack", quantity: 3 });
    world.advance(HOUR);
    await blair.apply("hooli", { kind: "resize", addOn: "build-pack", less: 1 });
    expect([await has("hooli"), await has("hooli", "2031-07-01")]).toMatchObject([
      { seats: 60, "build-minutes": 5000 },
      { seats: 30 },
    ]);
    await blair.apply("mueller", { kind: "resize", total: 12 });
    expect((await has("mueller")).seats).toBe(12);
    expect(await blair.tryPrepare("mueller", { kind: "resize", less: 12 })).toMatchObject({ code: "resize.invalid" });
    expect(unmet(await blair.prepare("acme", { kind: "resize", total: 2 }))).toContain("downgrade-fits-seats");
    expect(await faultIn(world)).toBeNull();
  });

  test("are refused where no feature counts seats, and an add-on that is no pack is had once", async () => {
    const { world, blair } = await desks();
    expect((await blair.tryPrepare("hooli", { kind: "resize", addOn: "analytics", quantity: 2 })).message).toContain(
      "only once",
    );
    must(await editCatalog(world, ({ features }) => Object.assign(features[0], { countsSeats: false })));
    expect(await blair.tryPrepare("hooli", { kind: "resize", quantity: 5 })).toMatchObject({ code: "resize.no-seats" });
    const deal = await blair.prepare("initech", {
      kind: "contract",
      reference: "C-1",
      plan: "business",
      seats: 40,
      days: 365,
    });
    expect(deal.effect.warnings).toContain(SEATS_COUNT_NOTHING);
  });

  test("on a billed account say that billing will not follow, and take nothing of billing's", async () => {
    const { world, blair, has } = await desks();
    const { api } = await reporterFor(world);
    const state = () => api("/accounts/initech/subscriptions/s", { plan: "pro", status: "active", seats: 30 });
    await api("/accounts/initech", { name: "Initech", billingUrl: "https://billing.example/1" });
    await state();
    expect((await blair.apply("initech", { kind: "resize", quantity: 5 })).unbilledAt).toBe(
      "https://billing.example/1",
    );
    await state();
    expect((await has("initech")).seats).toBe(35);
    expect(await blair.tryPrepare("initech", { kind: "resize", less: 6 })).toMatchObject({
      code: "subscription.billed-elsewhere",
    });
  });
});

test("a block beats every source until its day, is named in the answer, and stays out of a draft", async () => {
  const { world, alex, has, wait } = await desks();
  await alex.apply("hooli", { kind: "block", feature: "seats", days: 3 });
  expect((await has("hooli")).seats).toBe(0);
  expect(unmet(await alex.apply("hooli", { kind: "block", feature: "api-access" }))).toEqual([
    "block-needs-owner-or-approval",
  ]);
  expect(await alex.tryPrepare("hooli", { kind: "grant", feature: "api-access", days: 1 })).toMatchObject({
    code: "feature.blocked",
  });
  const chat = new Chat(world);
  expect((await chat.say("/check Hooli api access")).text).toContain(
    "because it was blocked on 11 June 2031, until it is lifted",
  );
  const draft = (await chat.say("Draft a reply", "reply")).text;
  expect(draft).toContain("cannot use API access at present");
  expect(draft).not.toMatch(/block|Evaluation/i);
  expect(must(await viewAccount(alex.actor, { accountId: world.accountId("hooli") })).blocks).toMatchObject([
    { reason: "Evaluation" },
    { reason: "Evaluation" },
  ]);
  await wait(4 * DAY);
  expect(unmet(await alex.apply("hooli", { kind: "unblock" }))).toEqual(["unblock-needs-approval"]);
  expect(await has("hooli")).toMatchObject({ seats: 35, "api-access": true });
  expect(await faultIn(world)).toBeNull();
});

test("a trial of a restricted plan is offered only to those who may give it", async () => {
  const world = await demoWorld();
  const buttonsFor = async (user) =>
    (await new Chat(world, user).say("/check initech advanced analytics")).buttons.map(({ label }) => label);
  expect([await buttonsFor("alex"), await buttonsFor("blair")]).toEqual([
    ["Grant for 7 days"],
    ["Grant for 7 days", "Trial for 7 days"],
  ]);
});

test("a hold can end by itself", async () => {
  const { world, morgan, has } = await desks();
  must(await placeHold(morgan.actor, { accountId: world.accountId("hooli"), reason: "Unpaid", until: "2031-06-12" }));
  expect([(await has("hooli", "2031-06-12")).seats, (await has("hooli", "2031-06-13")).seats]).toEqual([0, 35]);
});

describe("a change that starts later", () => {
  const SSO = { kind: "grant", feature: "sso", days: 10, from: "2031-06-20" };

  test("is upcoming until its day, outlives its case, and then runs for its length", async () => {
    const { world, alex, has, wait } = await desks();
    const card = await alex.ask("initech", SSO);
    must(await closeCase(alex.actor, { caseId: card.caseId, outcome: "resolved", summary: "Set up", cancels: [] }));
    expect(must(await viewAccount(alex.actor, { accountId: card.accountId })).pending).toMatchObject([
      { state: "upcoming" },
    ]);
    await wait(8 * DAY);
    expect((await has("initech")).sso).toBe(false);
    await wait(Date.parse("2031-06-20") - world.workspace.clock());
    expect([
      (await alex.card(card)).state,
      (await has("initech", "2031-06-29")).sso,
      (await has("initech", "2031-06-30")).sso,
    ]).toEqual(["applied", true, false]);
  });

  test("counts those before it, so a chain of them gets round no limit", async () => {
    const { alex } = await desks();
    await alex.ask("initech", SSO);
    expect(unmet(await alex.prepare("initech", { ...SSO, from: "2031-07-05" }))).toEqual(["long-grant-needs-approval"]);
  });

  test("is approved now, and lies beyond the paid term if that is renewed", async () => {
    const { world, blair, morgan, has, wait } = await desks();
    const card = await blair.ask("AC-682", { kind: "plan", plan: "pro", from: "2031-07-15" });
    expect(must(await morgan.approve(card)).state).toBe("upcoming");
    await importFile(world, "Account ID,Plan,Paid Until\nAC-682,Business,2031-07-29");
    await wait(35 * DAY);
    expect((await has("AC-682")).sso).toBe(false);
  });

  test("does nothing if it no longer holds on its day, and says so", async () => {
    const { world, alex, morgan, wait } = await desks();
    const card = await alex.ask("initech", SSO);
    must(await placeHold(morgan.actor, { accountId: world.accountId("initech"), reason: "Fraud" }));
    await wait(10 * DAY);
    expect([(await alex.card(card)).state, await alex.notices()]).toEqual(["stale", ["Not started: Initech"]]);
  });

  test("is called off by its confirmer and by no colleague, and cannot be dated back", async () => {
    const { alex, blair, has, wait } = await desks();
    const { id: changeId } = await alex.ask("initech", SSO);
    expect(await callOff(blair.actor, { changeId })).toMatchObject({ code: "change.not-yours" });
    must(await callOff(alex.actor, { changeId }));
    await wait(10 * DAY);
    expect((await has("initech")).sso).toBe(false);
    expect(await alex.tryPrepare("initech", SSO)).toMatchObject({ code: "change.from-passed" });
  });
});

test("a grant is shortened or reduced, and its new end is recorded", async () => {
  const { world, alex, has, wait } = await desks();
  await alex.apply("hooli", { kind: "shorten", total: 4 });
  await alex.apply("hooli", { kind: "shorten", until: "2031-06-14" });
  expect([(await has("hooli")).seats, (await has("hooli", "2031-06-15")).seats]).toEqual([29, 25]);
  expect(await alex.tryPrepare("hooli", { kind: "shorten", total: 9 })).toMatchObject({
    code: "shorten.quantity-invalid",
  });
  expect(await alex.tryPrepare("hooli", { kind: "shorten", days: 30 })).toMatchObject({ code: "shorten.too-much" });
  await wait(5 * DAY);
  expect((await world.records()).filter(({ event }) => event.type === "grant.expired")).toHaveLength(1);
});

describe("goodwill", () => {
  test("needs no receipt, and adds up for an account over currencies", async () => {
    const { world, alex, wait } = await desks();
    const give = (amount) => alex.ask("initech", { kind: "goodwill", amount });
    const first = await give("$60");
    await wait(0);
    expect(await alex.card(first)).toMatchObject({ state: "applied", request: { amount: "60.00 USD" } });
    expect((await (await reporterFor(world)).api("/ledger")).body.entries).toMatchObject([
      { amount: 6000, claim: null },
    ]);
    expect([unmet(await give("50 USD")), unmet(await give("50 EUR"))]).toEqual([
      ["large-credit-needs-approval"],
      ["large-credit-needs-approval"],
    ]);
    expect((await alex.ask("initech")).recentGoodwill).toMatchObject([{ amount: 6000, currency: "USD" }]);
    expect((await new Chat(world).say("/receipts Initech")).text).toMatch(/^Initech got 60.00 USD in goodwill/);
    expect([(await give("950 USD")).state, (await give("5 CHF")).state]).toEqual(["refused", "refused"]);
    expect(await alex.tryPrepare("initech", { kind: "goodwill", amount: "5" })).toMatchObject({
      code: "goodwill.currency-missing",
    });
    await wait(91 * DAY);
    expect((await give("100 USD")).state).toBe("paying");
  });
});

describe("undo", () => {
  const undoing = ({ id }) => ({ kind: "undo", changeId: id });

  test("takes a gift back with no approver, once, and links the two", async () => {
    const { world, alex, has } = await desks();
    const grant = await alex.apply("initech", { kind: "grant", feature: "sso", days: 7 });
    world.advance(HOUR);
    expect(grant.isUndoable).toBe(true);
    const undo = await alex.apply("initech", undoing(grant));
    expect([undo.decidedBy, (await alex.card(grant)).undoneBy, (await has("initech")).sso]).toEqual([
      null,
      undo.id,
      false,
    ]);
    expect((await world.records()).map(({ event }) => event)).toContainEqual(
      expect.objectContaining({ type: "change.undone", changeId: grant.id, undoId: undo.id }),
    );
    expect(await alex.tryPrepare("initech", undoing(grant))).toMatchObject({ code: "undo.none" });
  });

  test("goes back to a plan that is retired, in the version that was kept", async () => {
    const { world, blair, has } = await desks();
    const before = [await has("mueller"), await has("mueller", "2031-12-01")];
    const downgrade = await blair.apply("mueller", { kind: "plan", plan: "free", when: "now" });
    must(await editCatalog(world, ({ plans }) => Object.assign(plans[1], { retired: true })));
    world.advance(DAY);
    expect(unmet(await blair.apply("mueller", undoing(downgrade)))).toEqual(["undo-needs-approval"]);
    expect([await has("mueller"), await has("mueller", "2031-12-01")]).toEqual(before);
    expect(await faultIn(world)).toBeNull();
  });

  test("stops where a later change is in the way, until that is undone", async () => {
    const { world, alex } = await desks();
    const grant = await alex.apply("initech", { kind: "grant", feature: "sso", days: 3 });
    world.advance(HOUR);
    const extension = await alex.apply("initech", { kind: "extend", days: 2 });
    expect((await alex.tryPrepare("initech", undoing(grant))).message).toContain(
      "A later change is in the way: an extension",
    );
    await alex.apply("initech", undoing(extension));
    await alex.apply("initech", undoing(grant));
  });

  test("holds a gift that comes back to the limits on gifts", async () => {
    const { world, alex } = await desks();
    const seats = { kind: "grant", feature: "seats", quantity: 100, days: 5 };
    await alex.apply("initech", seats);
    world.advance(HOUR);
    const revocation = await alex.apply("initech", { kind: "revoke" });
    await alex.apply("initech", seats);
    expect(unmet(await alex.prepare("initech", undoing(revocation)))).toEqual(["quantity-within-maximum"]);
  });

  test("gives a credit a reversing entry, which frees its receipt and stands", async () => {
    const { world, alex, morgan, wait } = await desks();
    const credit = await alex.ask("AC-682", { kind: "credit", claim: "CL-509" });
    await wait(0);
    const reversal = await alex.ask("AC-682", undoing(credit));
    expect(reversal.effect.final).toBeDefined();
    must(await morgan.approve(reversal));
    await wait(0);
    const { api } = await reporterFor(world);
    expect((await api("/ledger")).body.entries.map(({ amount }) => amount)).toEqual([4900, -4900]);
    expect(must(await viewAccount(alex.actor, { accountId: credit.accountId })).receipts).toMatchObject({
      receipts: [{ left: "490.00 USD", claims: [{ state: "reversed" }] }],
    });
    expect(await alex.tryPrepare("AC-682", undoing(reversal))).toMatchObject({ code: "undo.final" });
    expect(await faultIn(world)).toBeNull();
  });
});

describe("an approver", () => {
  test("approves less than was asked, and never more", async () => {
    const { alex, morgan, has } = await desks();
    const { id: changeId } = await alex.ask("initech", { kind: "grant", feature: "seats", quantity: 20, days: 30 });
    const approve = (less) => decideChange(morgan.actor, { changeId, approve: true, less });
    for (const more of [{ days: 31 }, { quantity: 21 }, { until: "2031-06-12" }])
      expect(await approve(more)).toMatchObject({ code: "approval.not-less" });
    must(await approve({ days: 20, quantity: 5 }));
    expect([(await has("initech", "2031-06-30")).seats, (await has("initech", "2031-07-02")).seats]).toEqual([8, 3]);
    expect([(await alex.card({ id: changeId })).askedFor, await alex.notices()]).toEqual([
      "20 more seats for 30 days",
      ["Approved in part: Initech"],
    ]);

    const { decided } = must(await viewInbox(morgan.actor, { past: false, page: 1 }));
    expect(decided).toMatchObject([{ part: "5 more seats for 20 days" }]);

    const goodwill = await alex.ask("initech", { kind: "goodwill", amount: "300 USD" });
    for (const amount of ["301 USD", "200 GBP"])
      expect(
        await decideChange(morgan.actor, { changeId: goodwill.id, approve: true, less: { amount } }),
      ).toMatchObject({ code: "approval.not-less" });
  });

  test("sends a request back, and it returns with the answer", async () => {
    const { alex, morgan } = await desks();
    const card = await alex.ask("initech");
    must(
      await decideChange(morgan.actor, { changeId: card.id, approve: false, sendBack: true, reason: "Why a month?" }),
    );
    expect([(await alex.card(card)).state, await alex.notices()]).toEqual(["prepared", ["Sent back: Initech"]]);
    expect((await morgan.approve(card)).ok).toBe(false);
    expect(must(await viewRequest(morgan.actor, { changeId: card.id })).cards).toMatchObject([{ state: "prepared" }]);
    const again = { changeId: card.id, reason: "Evaluation" };
    expect((await confirmChange(alex.actor, again)).message).toContain("Answer the approver's question");
    must(await confirmChange(alex.actor, { ...again, answer: "Their audit" }));
    expect((await morgan.card(card)).questions).toMatchObject([{ question: "Why a month?", answer: "Their audit" }]);
    expect(must(await morgan.approve(card)).state).toBe("applied");
  });
});
