import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import type { AccountFacts, Grant } from "@/lib/domain/entitlements/account-facts";
import { boundariesAfter, entitlementAt } from "@/lib/domain/entitlements/entitlements-at";
import { isSameValue } from "@/lib/domain/features";

/**
 * The plan that has made a grant redundant: it gives the feature now, and taking the grant away would change nothing at
 * any instant that it has left. So a trial that ends first makes none redundant, and nor does a larger number of seats.
 */
export function redundantBy(account: AccountFacts, grant: Grant, catalog: Catalog, now: Date): string | undefined {
  const feature = byKey(catalog.features, grant.feature);
  if (!feature || grant.paid) return undefined;
  const without = { ...account, grants: account.grants.filter(({ id }) => id !== grant.id) };
  const of = (facts: AccountFacts, at: Date) => entitlementAt(facts, catalog, feature, at);
  const left = [now, ...boundariesAfter(account, now).filter((at) => at < grant.endsAt)];
  if (left.some((at) => !isSameValue(of(account, at).value, of(without, at).value))) return undefined;
  return of(without, now).sources.find((source) => source.kind === "plan")?.plan;
}
