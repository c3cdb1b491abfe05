import { expect, test } from "vitest";
import { must } from "@/lib/base/result";
import { DAY, MINUTE } from "@/lib/base/time/span";
import { confirmChange } from "@/lib/desk/changes/confirm-change";
import { day, deliver, worldWithStripe } from "@/lib/testing/billing";
import { faultIn } from "@/lib/testing/chain";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { entitlementsOf } from "@/lib/testing/imports";
import { mapPrice, setStripeWrites } from "./manage";

const seconds = (days) => day(days).getTime() / 1000;

/** Initech has 20 of its 30 days left. */
async function billed(products = { Pro: 1 }, { writes = true, ...more } = {}) {
  const { world, stripe } = await worldWithStripe();
  Object.assign(stripe.prices, { Pro: 12_000, Business: 48_000, "Build pack": 3000 });
  stripe.customer("cus_1", { metadata: { account_id: "initech" } });
  await deliver(world, stripe.subscription("sub_1", { customer: "cus_1", products, ...more }));
  must(await setStripeWrites(world.operator, { on: writes }));
  const [blair, morgan] = [new Desk(world, "blair"), new Desk(world, "morgan")];

  async function quoted(request) {
    const change = await blair.prepare("initech", request);
    await runDueJobs(world);
    return blair.card(change);
  }
  async function allow(card) {
    if ((await blair.confirm(card)) === "awaiting-approval") must(await morgan.approve(card));
  }
  async function make(request) {
    const card = await quoted(request);
    await allow(card);
    await runDueJobs(world);
    return blair.card(card);
  }
  const has = async (at = undefined) => (await entitlementsOf(world, "initech", at)).has;
  return { world, stripe, blair, morgan, quoted, allow, make, has };
}
const UPGRADE = { kind: "plan", plan: "business", coverage: "paid" };

test("nothing is written to Stripe until an admin turns that on", async () => {
  const { blair } = await billed(undefined, { writes: false });
  for (const request of [UPGRADE, { kind: "cancel" }])
    expect(await blair.tryPrepare("initech", request)).toMatchObject({ code: "subscription.billed-elsewhere" });
  expect((await blair.ask("initech", { kind: "resize", quantity: 5 })).unbilledAt).toContain("dashboard.stripe.com");
});

test("an upgrade shows Stripe's preview, waits for it, and is applied only once Stripe has made it", async () => {
  const { world, stripe, blair, allow, has } = await billed();
  const change = await blair.prepare("initech", UPGRADE);
  expect(await confirmChange(blair.actor, { changeId: change.id, reason: "Asked" })).toMatchObject({
    code: "stripe.no-preview",
  });
  await runDueJobs(world);
  expect((await blair.card(change)).quote).toMatchObject({ prorated: { amount: 24_000 }, next: { amount: 72_000 } });

  world.advance(DAY);
  await allow(change);
  expect([(await blair.card(change)).state, (await has()).sso]).toEqual(["paying", false]);
  expect(await blair.tryPrepare("initech", { kind: "cancel" })).toMatchObject({ code: "stripe.change-running" });
  await runDueJobs(world);
  expect([(await blair.card(change)).state, (await has()).sso]).toEqual(["applied", true]);
  expect(stripe.changes).toMatchObject([
    { form: { proration_date: String(seconds(0)), "items[0][price]": "price_Business" } },
  ]);
  expect(await blair.tryPrepare("initech", { kind: "undo" })).toMatchObject({ code: "undo.final" });
  expect(await faultIn(world)).toBeNull();
});

test("seats keep their number through a change of plan, and packs come and go", async () => {
  const { world, make, has } = await billed({ Pro: 40 });
  must(await mapPrice(world.operator, { priceId: "price_Pro", mapping: { plan: "pro", quantityIsSeats: true } }));
  await make({ kind: "resize", quantity: 5 });
  await make({ kind: "resize", addOn: "build-pack", quantity: 2 });
  expect(await has()).toMatchObject({ seats: 45, "build-minutes": 5000 });
  await make({ kind: "resize", addOn: "build-pack", total: 0 });
  expect((await has())["build-minutes"]).toBe(1000);
});

test("a change for which Stripe has no one price cannot be confirmed", async () => {
  const { stripe, blair, quoted } = await billed();
  stripe.prices["Business/other"] = 1;
  const card = await quoted(UPGRADE);
  expect(card.quote.failure).toContain("several active prices for Business");
  expect(await confirmChange(blair.actor, { changeId: card.id, reason: "Asked" })).toMatchObject({
    code: "stripe.no-preview",
  });
  expect((await quoted({ kind: "resize", quantity: 5 })).quote.failure).toContain("no active price for Extra seats");
});

test("a charge that has moved since the card showed it is not sent", async () => {
  const { world, stripe, blair, quoted, allow } = await billed();
  const card = await quoted(UPGRADE);
  stripe.prices.Business = 60_000;
  await allow(card);
  await runDueJobs(world);
  expect([(await blair.card(card)).credit.payment, stripe.changes]).toMatchObject([
    { state: "review", trouble: expect.stringContaining("320.00 USD") },
    [],
  ]);
});

test("an outcome that is not known is looked up, and not repeated", async () => {
  const { world, stripe, blair, make, has } = await billed();
  stripe.fails = (request) => (stripe.changes.length > 0 && request.startsWith("/v1/subscriptions?") ? 500 : undefined);
  const card = await make({ kind: "resize", addOn: "build-pack", quantity: 1 });
  expect(card.credit.payment.state).toBe("uncertain");
  stripe.fails = () => undefined;
  world.advance(MINUTE);
  await runDueJobs(world);
  expect([(await blair.card(card)).state, stripe.changes.length, (await has())["build-minutes"]]).toEqual([
    "applied",
    1,
    3000,
  ]);
});

test("a cancellation waits for the period's end, is withdrawn, or is made at once", async () => {
  const { world, make, has } = await billed();
  expect((await make({ kind: "cancel" })).quote.next).toBeUndefined();
  expect([(await has(day(19))).seats, (await has(day(20))).seats]).toEqual([25, 3]);
  await make({ kind: "withdraw" });
  expect((await has(day(20))).seats).toBe(25);
  world.advance(MINUTE);
  expect((await make({ kind: "cancel", when: "now" })).state).toBe("applied");
  expect((await has()).seats).toBe(3);
});

test("a trial's added days move Stripe's charge, and count towards the limit", async () => {
  const { stripe, blair, make } = await billed(undefined, {
    status: "trialing",
    trial_start: seconds(-10),
    trial_end: seconds(4),
    current_period_end: seconds(4),
  });
  const card = await make({ kind: "extend", days: 10 });
  expect([card.state, card.decidedBy, stripe.changes[0].form.trial_end]).toEqual([
    "applied",
    null,
    String(seconds(14)),
  ]);
  expect((await blair.prepare("initech", { kind: "extend", days: 10 })).decision.outcome).toBe("needs-approval");
});
