import { expect, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { DAY } from "@/lib/base/time/span";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { withSeatPack } from "@/lib/testing/billing";
import { Desk } from "@/lib/testing/desk";
import { entitlementsOf, importFile } from "@/lib/testing/imports";
import { demoWorld } from "@/lib/testing/world";
import { movesOf } from "./effect-wording";

const TO_PRO = { kind: "plan", plan: "pro", when: "term-end" };

/** Initech has subscribed to Business for three years. */
async function subscribed({ price, status = "active", end = "2034-06-30" }) {
  const plans = demoCatalog.plans.map((plan) => (plan.free ? plan : { ...plan, price }));
  const world = await withSeatPack(await demoWorld(), { plans });
  const file = `id,name,plan,status,seats,add-ons,end\ninitech,Initech,Business,${status},40,Seat pack,${end}`;
  expect((await importFile(world, file)).faults).toEqual([]);
  if (status === "active") world.advance(3 * 365 * DAY);
  const on = async (day) => {
    const { plan, has } = await entitlementsOf(world, "initech", day);
    return plan && `${plan} ${has.seats}`;
  };
  return { world, on, blair: new Desk(world, "blair") };
}

test.each([
  ["month", "2034-07-30", "2034-08-20"],
  [undefined, "2035-06-29", "2035-07-20"],
])(
  "after years of renewals, with a price by the %s, the lower plan runs for one period, with its packs",
  async (every, last, over) => {
    const { on, blair } = await subscribed({ price: every && { amount: 9, currency: "USD", every } });
    const { effect } = await blair.apply("initech", TO_PRO);
    expect(effect.ends).toBeUndefined();
    expect([await on(last), await on(over)]).toEqual(["pro 35", null]);
  },
);

test("a plan that is priced by the seat keeps the seats that were bought", async () => {
  const { on, blair } = await subscribed({ price: { amount: 9, currency: "USD", every: "month", perSeat: true } });
  await blair.apply("initech", TO_PRO);
  expect(await on("2034-07-20")).toBe("pro 50");
});

test("no paid plan follows a term that is not paid for", async () => {
  const { blair } = await subscribed({ price: undefined, status: "past_due", end: "2031-06-09" });
  expect(await blair.tryPrepare("initech", TO_PRO)).toMatchObject({ code: "plan.overdue" });
});

test("a card lists seats first, and then losses before gains", () => {
  const entitlements = [
    { feature: "sso", before: false, after: true },
    { feature: "api-access", before: true, after: false },
    { feature: "seats", before: 5, after: 20 },
  ];
  const moves = movesOf({ entitlements }, { catalog: catalogSchema.parse(demoCatalog), timeZone: "UTC" });
  expect(moves.map(({ name }) => name)).toEqual(["Seats", "API access", "Single sign-on"]);
});
