import { expect, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { DAY, HOUR } from "@/lib/base/time/span";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { day } from "@/lib/testing/billing";
import { reconcile } from "./reconcile";
import { FILE, NO_DATES } from "./statement";

const catalog = catalogSchema.parse(demoCatalog);
const iso = (days) => day(days).toISOString();
function stated(rows, { subscription = "api:1", ...period }, today = 0) {
  const periods = [{ ...NO_DATES, status: "active", plan: "business", seats: null, addOns: {}, ...period }];
  const grace = { pastDue: 7 * DAY, lateRenewal: subscription === FILE ? 0 : 48 * HOUR };
  return reconcile(rows, { accountId: "a", subscription, periods }, { catalog, grace, now: day(today) });
}
const NONE = { terms: [], addOns: [] };

test("billing takes over a file's term and add-ons when it starts, and no sooner", () => {
  const { terms, addOns } = stated(stated(NONE, { subscription: FILE, addOns: { analytics: 1 } }), {
    startedAt: iso(20),
  });
  expect(terms).toMatchObject([{ subscription: FILE, endsAt: day(20) }, { startsAt: day(20) }]);
  expect(addOns).toMatchObject([{ endsAt: day(20) }]);
});

test("add-ons that a file gave are not counted again in the past of the subscription that takes over", () => {
  const byFile = stated(NONE, { subscription: FILE, addOns: { analytics: 3 } });
  expect(stated(byFile, { startedAt: iso(-50), addOns: { analytics: 3 } }).addOns).toMatchObject([
    { subscription: FILE, quantity: 3, endsAt: day(0) },
    { subscription: "api:1", quantity: 3, startsAt: day(0) },
  ]);
});

test("billing's trial leaves a file's paid term alone, and a file holds until billing starts", () => {
  const byFile = stated(NONE, { subscription: FILE, plan: "pro", periodEnd: iso(100) });
  expect(stated(byFile, { status: "trialing", periodEnd: iso(14) }).terms[0]).toEqual(byFile.terms[0]);
  const ahead = stated(NONE, { startedAt: iso(20) });
  expect(stated(ahead, { subscription: FILE }).terms.at(-1)).toMatchObject({ subscription: FILE, endsAt: day(20) });
});

test("a trial whose conversion is told within its grace ends at its own end", () => {
  const trial = stated(NONE, { status: "trialing", startedAt: iso(-4), periodEnd: iso(10) });
  const paid = { startedAt: iso(-4), periodStart: iso(10), periodEnd: iso(40) };
  expect(stated(trial, paid, 11).terms).toMatchObject([
    { source: "trial", endsAt: day(10), paidUntil: null },
    { source: "payment", startsAt: day(10), paidUntil: day(40) },
  ]);
});

test("a start that is put off takes the earlier one back", () => {
  const planned = stated(NONE, { startedAt: iso(10) });
  expect(stated(planned, { startedAt: iso(30) }, 1).terms).toMatchObject([{ startsAt: day(30) }]);
});

test("with no due date, the grace counts from when it was first seen overdue, and stays there", () => {
  const overdue = { status: "past_due", periodStart: iso(-31), periodEnd: iso(334) };
  const seen = stated(NONE, overdue);
  expect(seen.terms).toMatchObject([{ endsAt: day(7) }]);
  expect([stated(seen, overdue, 5), stated(seen, overdue, 9)]).toEqual([seen, seen]);
});

test("a price that cannot be read takes no bought seats away, and caps no other plan", () => {
  const bought = stated(NONE, { seats: 140 });
  const seatsAfter = (period) => stated(bought, period, 1).terms.at(-1).seats;
  expect(seatsAfter({ incomplete: true })).toBe(140);
  expect(seatsAfter({ incomplete: true, plan: "enterprise" })).toBe(null);
  expect(seatsAfter({})).toBe(null);
});
