import { decimalsOf, type Money } from "@/lib/base/money/money";
import { isCounted, isMetered } from "@/lib/domain/features";
import { allowanceOf } from "./allowances";
import { byKey, type Catalog, type Price } from "./catalog";

// What something that was given away would have cost at the catalog's list prices.

const DAYS_IN: Record<Exclude<Price["every"], "once">, number> = { day: 1, week: 7, month: 30, quarter: 91, year: 365 };

function costOf({ amount, currency, every, perSeat }: Price, seats: number, days?: number): Money {
  const share = every === "once" || days === undefined ? 1 : days / DAYS_IN[every];
  return { amount: amount * 10 ** decimalsOf(currency) * share * (perSeat ? seats : 1), currency };
}

const rounded = ({ amount, currency }: Money): Money => ({ amount: Math.round(Math.max(0, amount)), currency });

/** Days of a plan, less those of the plan that the account paid for meanwhile. */
export function worthOfTerm(
  catalog: Catalog,
  plan: string,
  paidPlan: string | undefined,
  seats: number,
  days: number,
): Money | undefined {
  const [given, paid] = [plan, paidPlan].map((key) => byKey(catalog.plans, key)?.price);
  if (!given) return undefined;
  const less = paid?.currency === given.currency ? costOf(paid, seats, days).amount : 0;
  const cost = costOf(given, seats, days);
  return rounded({ ...cost, amount: cost.amount - less });
}

/** By the cheapest add-on that gives the feature and nothing else. A top-up is used once, so its days do not count. */
export function worthOfGrant(
  catalog: Catalog,
  key: string,
  quantity: number,
  seats: number,
  days: number,
): Money | undefined {
  const feature = byKey(catalog.features, key);
  const costs = catalog.addOns.flatMap((addOn) => {
    const each = feature && allowanceOf(addOn, feature);
    if (!addOn.price || !each || Object.keys(addOn.features).length > 1) return [];
    if (isCounted(feature) && typeof each !== "number") return [];
    const cost = costOf(addOn.price, seats, isMetered(feature) ? undefined : days);
    return rounded({ ...cost, amount: isCounted(feature) ? (cost.amount * quantity) / Number(each) : cost.amount });
  });
  return costs.sort((a, b) => a.amount - b.amount)[0];
}
