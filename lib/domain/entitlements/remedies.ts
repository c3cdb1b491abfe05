import { minus, times, total } from "@/lib/base/decimal";
import { whyNotAdded } from "@/lib/domain/catalog/add-ons";
import type { Holder } from "@/lib/domain/catalog/allowances";
import { allowanceOf } from "@/lib/domain/catalog/allowances";
import type { Catalog, Feature } from "@/lib/domain/catalog/catalog";
import { byKey, byRank, offeredPlans } from "@/lib/domain/catalog/catalog";
import type { HeldPlan } from "@/lib/domain/catalog/plan-versions";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import { isMetered } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import { allowanceAt } from "@/lib/domain/usage/balance";
import type { Use } from "@/lib/domain/usage/use";
import { isUsedUp } from "@/lib/domain/usage/use";
import type { AccountFacts } from "./account-facts";
import { addOnsAt } from "./account-facts";
import { combine, forSeats, seatsAt, sourcesAt } from "./entitlements-at";
import type { Findings, Remedy } from "./reasons";
import { standingAt } from "./standing";

/** The share of an allowance that a suggested top-up leaves to use. */
const TOP_UP_SHARE = 0.25;

/** What the catalog offers an account on `plan` that would be enough: add-ons, the plan's present version, or the lowest plan. */
export function waysToHave(
  account: AccountFacts,
  catalog: Catalog,
  feature: Feature,
  at: Date,
  plan: HeldPlan | undefined,
  isEnough: (holder: Holder) => boolean,
): Remedy[] {
  if (feature.retired) return [];
  const held = addOnsAt(account, at);
  const addOns = catalog.addOns
    .filter((addOn) => plan && addOn.plans.includes(plan.key) && isEnough(addOn) && !whyNotAdded(addOn, held, catalog))
    .map(({ key }): Remedy => ({ kind: "add-on", addOn: key }));

  const present = plan?.asOf ? byKey(catalog.plans, plan.key) : undefined;
  if (present && isEnough(present)) return [...addOns, { kind: "current-version", plan: present.key }];
  const enough = offeredPlans(catalog).sort(byRank).filter(isEnough);
  const lowest = enough.find(({ rank }) => !plan || rank > plan.rank) ?? enough[0];
  return lowest ? [...addOns, { kind: "plan", plan: lowest.key }] : addOns;
}

/** For an amount that the account has. Each remedy leaves room beyond what is used. */
export function whyUsedUp(
  account: AccountFacts,
  catalog: Catalog,
  feature: Feature,
  at: Date,
  use: Use,
): Findings | undefined {
  const { used, limit } = use;
  if (!isUsedUp(use) || used === null || limit === "unlimited") return undefined;
  const standing = standingAt(account, catalog, at);
  const ofPlans = sourcesAt(account, catalog, feature, at, standing).filter(({ kind }) => kind === "plan");
  const [over, fromPlan] = [minus(used, limit), sizeOf(combine(feature, ofPlans))];
  const seats = feature.perSeat ? seatsAt(account, catalog, at, standing) : 1;

  function isEnough(holder: Holder): boolean {
    const amount = allowanceOf(holder, feature) ?? 0;
    if (!holder.overage) return sizeOf(amount) > over;
    return holder.overage.includes(feature.key) || minus(sizeOf(forSeats(amount, seats)), fromPlan) > over;
  }
  const plan = planAt(account, catalog, standing.plan ?? "", at);
  const grants = standing.covering.length > 0 && !feature.retired ? grantsFor(account, catalog, feature, at, over) : [];
  // No other plan changes a value that was negotiated.
  const isNegotiated = ofPlans.some((source) => source.kind === "plan" && source.negotiated);
  const ways = waysToHave(account, catalog, feature, at, plan, isEnough);
  return {
    reasons: [{ code: "usage.limit-reached", feature: feature.key, used, limit }],
    remedies: [...grants, ...ways.filter(({ kind }) => !isNegotiated || kind === "add-on")],
  };
}

/** No top-up is suggested that is larger than the allowance itself. */
function grantsFor(account: AccountFacts, catalog: Catalog, feature: Feature, at: Date, over: number): Remedy[] {
  if (!isMetered(feature)) return [{ kind: "grant" }];
  const allowance = allowanceAt({ account, catalog }, feature, at);
  const exact = times(allowance, TOP_UP_SHARE);
  const share = Number.isInteger(allowance) ? Math.max(1, Math.floor(exact)) : exact;
  const quantity = share > over ? share : total([over, share]);
  return quantity <= allowance ? [{ kind: "top-up", feature: feature.key, quantity }] : [];
}
