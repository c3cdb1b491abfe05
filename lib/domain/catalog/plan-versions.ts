import { covers, hasEnded } from "@/lib/base/time/span";
import type { AccountFacts, KeptPlan, Term } from "@/lib/domain/entitlements/account-facts";
import { isTemporary } from "@/lib/domain/entitlements/account-facts";
import { isCounted, kindOf } from "@/lib/domain/features";
import { byKey, type Catalog, type CatalogFile, fileOf, type Plan } from "./catalog";

// A change to a plan can leave its present customers with what they have. The catalog then keeps the earlier version.

/** With `asOf`, it is an earlier version. Its name and rank are always the present ones. */
export type HeldPlan = Plan & { asOf?: string };

/** A plan as the account has it at an instant. */
export function planAt(account: AccountFacts, catalog: Catalog, key: string, at: Date): HeldPlan | undefined {
  const plan = byKey(catalog.plans, key);
  const kept = keptAt(account, key, at);
  const earlier = kept && catalog.planVersions?.find((one) => one.plan === key && one.version === kept.version);
  if (!plan || !earlier) return plan;
  return { ...plan, features: earlier.features, overage: earlier.overage, price: earlier.price, asOf: earlier.asOf };
}

/** A customer who cancels, moves to another plan or lets a trial run out comes back to the present version. A late renewal loses nothing. */
export function keptAt({ keptPlans, terms }: AccountFacts, plan: string, at: Date): KeptPlan | undefined {
  const isOnIt = (instant: Date) => terms.some((term) => term.plan === plan && covers(term, instant));
  const exitOf = (term: Term) =>
    term.plan === plan
      ? (term.canceled || term.source === "trial") && term.endsAt
      : !isTemporary(term) && term.startsAt;
  const hasLeftSince = (since: Date) =>
    terms.map(exitOf).some((exit) => exit && since < exit && exit <= at && !isOnIt(exit));
  return keptPlans.find((row) => row.plan === plan && covers(row, at) && !hasLeftSince(row.startsAt));
}

/** The plans that would give their customers something else. */
export function changedPlans(before: Catalog, after: CatalogFile): Plan[] {
  const terms = ({ features, overage }: Plan) =>
    JSON.stringify(after.features.map(({ key }) => [features[key], overage.includes(key)]));
  return before.plans.filter((plan) => terms(byKey(after.plans, plan.key) ?? plan) !== terms(plan));
}

/**
 * The catalog that follows version `version`, with what the plans in `keep` were until then. An earlier version takes the
 * plan's present value of a feature whose kind has changed, since its own no longer fits.
 */
export function nextCatalog(before: Catalog, file: CatalogFile, keep: string[], version: number, now: Date): Catalog {
  const kept = before.plans
    .filter(({ key }) => keep.includes(key))
    .map(({ key, features, overage, price }) => ({
      plan: key,
      version,
      asOf: now.toISOString(),
      features,
      overage,
      price,
    }));
  const planVersions = [...(before.planVersions ?? []), ...kept].flatMap((earlier) => {
    const plan = byKey(file.plans, earlier.plan);
    if (!plan) return [];
    const features = file.features.flatMap((feature) => {
      const own = earlier.features[feature.key];
      const value = own === undefined || kindOf(feature).isAllowance(own) ? own : plan.features[feature.key];
      return value === undefined ? [] : [[feature.key, value]];
    });
    const overage = earlier.overage.filter((key) => isCounted(byKey(file.features, key)));
    return { ...earlier, features: Object.fromEntries(features), overage };
  });
  return planVersions.length > 0 ? { ...fileOf(file), planVersions } : fileOf(file);
}

/** An account's rows as they would be if it kept version `version` of those among the plans that it has. */
export function withKept<Facts extends AccountFacts>(
  account: Facts,
  plans: string[],
  version: number,
  now: Date,
): Facts {
  const rows = plans
    .filter((plan) => isOnPresentVersion(account, plan, now))
    .map((plan) => ({ id: "", plan, version, startsAt: now, endsAt: null }));
  return { ...account, keptPlans: [...account.keptPlans, ...rows] };
}

/** It has the plan now, or a term of it that is still to begin, and no earlier version. */
export const isOnPresentVersion = (account: AccountFacts, plan: string, now: Date): boolean =>
  account.terms.some((term) => term.plan === plan && !hasEnded(term, now)) && !keptAt(account, plan, now);
