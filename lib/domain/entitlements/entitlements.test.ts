import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { DAY, HOUR } from "@/lib/base/time/span";
import { byKey } from "@/lib/domain/catalog/catalog";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { runsOf } from "@/lib/testing/full";
import { seatsInUse } from "./account-facts";
import { cumulativeDays, peakQuantity } from "./cumulative";
import { entitlementAt, entitlementsAt } from "./entitlements-at";
import { explainAccess } from "./explain-access";
import { standingAt } from "./standing";

const catalog = catalogSchema.parse(demoCatalog);
const day = (offset) => (offset === null ? null : new Date(Date.UTC(2031, 0, 1) + offset * DAY));
const span = (from, to) => ({ startsAt: day(from), endsAt: day(to) });
const term = (plan, from = null, to = null, more = {}) => ({
  plan,
  source: "payment",
  seats: null,
  canceled: false,
  ...span(from, to),
  ...more,
});
const grant = (feature, quantity, from, to, revokedAt = null) => ({
  id: `g${from}`,
  feature,
  quantity,
  ...span(from, to),
  revokedAt: day(revokedAt),
});
const member = (personId, roles, from = null, to = null) => ({ personId, roles, ...span(from, to) });
const account = (rows) => ({
  terms: [],
  addOns: [],
  grants: [],
  keptPlans: [],
  holds: [],
  blocks: [],
  memberships: [],
  reportedSeats: null,
  ...rows,
});
const entitlement = (rows, feature, at = 0, from = catalog) =>
  entitlementAt(account(rows), from, byKey(from.features, feature), day(at));
const explain = (rows, feature, personId) =>
  explainAccess(account(rows), catalog, {
    feature: byKey(catalog.features, feature),
    at: day(0),
    person: personId === undefined ? undefined : { id: personId },
  });

describe("values", () => {
  test("the best plan, plus add-ons, plus grants, with every source and the next change", () => {
    const rows = {
      terms: [term("free"), term("pro", -5, 5, { source: "trial" })],
      grants: [grant("seats", 10, -1, 2), grant("seats", 1, -1, 9)],
    };
    const seats = entitlement(rows, "seats");
    expect(seats).toMatchObject({ value: 36, next: { at: day(2).toISOString(), value: 26 } });
    expect(seats.sources.map(({ kind, value }) => [kind, value])).toEqual([
      ["plan", 25],
      ["plan", 3],
      ["grant", 10],
      ["grant", 1],
    ]);
    expect(entitlement(rows, "seats", 5).value).toBe(4);
    expect(
      entitlement({ terms: [term("pro")], addOns: [{ addOn: "analytics", ...span(null, null) }] }, "advanced-analytics")
        .sources,
    ).toMatchObject([{ kind: "add-on" }]);
  });

  test("spans are half-open, so back-to-back grants neither overlap nor leave a gap", () => {
    const rows = { terms: [term("free")], grants: [grant("seats", 10, -3, 0), grant("seats", 10, 0, 3)] };
    expect(entitlement(rows, "seats", 0).value).toBe(13);
    expect(entitlement(rows, "seats", -1).next).toEqual({ at: day(3).toISOString(), value: 3 });
  });

  test("unlimited wins, and a missing number is never unlimited", () => {
    expect(entitlement({ terms: [term("enterprise")], grants: [grant("seats", 10, -1, 1)] }, "seats").value).toBe(
      "unlimited",
    );
    expect(entitlement({ terms: [term("free")], grants: [grant("seats", null, -1, 1)] }, "seats").value).toBe(3);
    expect(entitlement({ terms: [term("gone")] }, "seats").value).toBe(0);
    expect(
      catalogSchema.safeParse({
        ...demoCatalog,
        plans: [{ ...demoCatalog.plans[0], features: { seats: true } }],
        addOns: [],
      }).success,
    ).toBe(false);
  });

  test("seats bought replace the plan's number, and a revoked grant ends at its revocation", () => {
    expect(entitlement({ terms: [term("business", null, null, { seats: 40 })] }, "seats").value).toBe(40);
    const rows = { terms: [term("free")], grants: [grant("sso", null, -5, 5, -1)] };
    expect([-2, -1].map((at) => entitlement(rows, "sso", at).value)).toEqual([true, false]);
  });

  test("a hold, or no term, leaves nothing, grants included", () => {
    const grants = [grant("sso", null, -1, 9)];
    for (const rows of [
      { terms: [term("enterprise")], holds: [span(-1, null)], grants },
      { terms: [term("pro", -9, -1)], grants },
    ]) {
      expect(entitlementsAt(account(rows), catalog, day(0)).map(({ value }) => value)).toEqual([
        0,
        ...[false, false, false, false],
        ...[0, 0, false],
      ]);
    }
  });

  test("a fallback plan covers an account with no term, but not one on hold", () => {
    const withFallback = { ...catalog, fallbackPlan: "free" };
    expect(entitlement({}, "seats", 0, withFallback).sources).toMatchObject([{ term: "fallback", value: 3 }]);
    expect(entitlement({ holds: [span(null, null)] }, "seats", 0, withFallback).value).toBe(0);
  });

  test("a courtesy term covers a canceled account, which is back where it was afterwards", () => {
    const rows = account({
      terms: [term("business", -90, -9, { canceled: true }), term("business", -1, 1, { source: "courtesy" })],
    });
    expect([-2, 0, 1].map((at) => standingAt(rows, catalog, day(at)).state)).toEqual([
      "canceled",
      "courtesy",
      "canceled",
    ]);
  });

  test("seats in use are reported, else counted, else unknown", () => {
    const memberships = [member("a", []), member("b", [], null, -1)];
    expect(
      [{ memberships, reportedSeats: 0 }, { memberships }, {}].map((rows) => seatsInUse(account(rows), day(0))),
    ).toEqual([0, 1, null]);
  });
});

describe("a no", () => {
  test("has every reason, not the first", () => {
    const rows = { terms: [term("pro", -90, -9)], holds: [span(-1, null)], memberships: [member("p", ["viewer"])] };
    expect(explain(rows, "sso", "p").reasons.map(({ code }) => code)).toEqual([
      "account.suspended",
      "entitlement.term-ended",
      "entitlement.not-included",
      "member.role-lacks-operation",
    ]);
  });

  test.each([
    [{}, undefined, "entitlement.no-subscription"],
    [{ terms: [term("business", -9, -1, { canceled: true })] }, undefined, "entitlement.canceled"],
    [{ terms: [term("business")] }, null, "member.none"],
    [{ terms: [term("business")], memberships: [member("p", ["owner"], -9, 0)] }, "p", "member.inactive"],
  ])("%# has the one reason that applies", (rows, person, code) => {
    expect(explain(rows, "sso", person)).toMatchObject({ allowed: false, reasons: [{ code }] });
  });

  test.each([
    [
      { terms: [term("pro")] },
      "advanced-analytics",
      [{ kind: "grant" }, { kind: "add-on", addOn: "analytics" }, { kind: "plan", plan: "enterprise" }],
    ],
    [{ terms: [term("free")] }, "advanced-analytics", [{ kind: "grant" }, { kind: "plan", plan: "enterprise" }]],
    [{ terms: [term("free")] }, "api-access", [{ kind: "grant" }, { kind: "plan", plan: "pro" }]],
    [{ terms: [term("pro", -9, -1)] }, "api-access", [{ kind: "courtesy", plan: "pro" }]],
    [{ terms: [term("pro")], holds: [span(-1, null)] }, "api-access", [{ kind: "release-hold" }]],
  ])("%# has remedies that would work", (rows, feature, remedies) => {
    expect(explain(rows, feature).remedies).toEqual(remedies);
  });

  test("names the roles that allow the operation", () => {
    const rows = { terms: [term("business")], memberships: [member("p", ["viewer"])] };
    expect(explain(rows, "audit-log-export", "p").remedies).toEqual([
      { kind: "role", roles: ["owner", "admin", "billing"] },
    ]);
  });
});

describe("cumulative figures agree with counting hour by hour", () => {
  const hour = (offset) => new Date(day(0).getTime() + offset * HOUR);
  const spans = fc.array(
    fc.record({
      from: fc.integer({ min: -3000, max: 300 }),
      length: fc.integer({ min: 0, max: 600 }),
      quantity: fc.integer({ min: 1, max: 50 }),
    }),
    { maxLength: 6 },
  );
  const toSpan = ({ from, length, quantity }) => ({ startsAt: hour(from), endsAt: hour(from + length), quantity });
  const sumAt = (all, at) =>
    all.reduce((sum, { from, length, quantity }) => sum + (from <= at && at < from + length ? quantity : 0), 0);

  test("days and quantity", () => {
    fc.assert(
      fc.property(spans, fc.integer({ min: 1, max: 500 }), (earlier, length) => {
        const requested = { from: 0, length, quantity: 7 };
        const hours = Array.from({ length: 90 * 24 + 1000 }, (_, index) => index - 90 * 24);
        const all = [requested, ...earlier];
        expect(cumulativeDays(toSpan(requested), earlier.map(toSpan), day(-90))).toBe(
          Math.ceil(hours.filter((at) => sumAt(all, at) > 0).length / 24),
        );
        expect(peakQuantity(toSpan(requested), earlier.map(toSpan))).toBe(
          Math.max(...hours.filter((at) => at >= 0 && at < length).map((at) => sumAt(all, at))),
        );
      }),
      { seed: 1, numRuns: runsOf(300) },
    );
  });
});
