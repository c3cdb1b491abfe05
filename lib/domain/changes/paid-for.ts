import { isDeepStrictEqual } from "node:util";
import { covers } from "@/lib/base/time/span";
import { compareValues } from "@/lib/domain/catalog/allowances";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { type AccountFacts, grantSpan, isTemporary } from "@/lib/domain/entitlements/account-facts";
import { projected } from "@/lib/domain/entitlements/end-subscription";
import { boundariesAfter, valuesAt } from "@/lib/domain/entitlements/entitlements-at";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { featurePhrase } from "@/lib/domain/entitlements/wording";
import type { Subject } from "./kind";

/** In words, the plan or the features that `after` leaves the customer less of, at any time that they have paid for. */
export function forfeitedIn(after: AccountFacts, subject: Subject): string[] {
  const { account, catalog, now } = subject;
  // A schedule that was there already is no doing of this change.
  const [had, left] = [
    ownRows(account),
    ownRows(after.schedule === account.schedule ? after : projected(after, catalog)),
  ];
  const bought = ({ terms, addOns, grants, keptPlans }: AccountFacts) => [terms, addOns, grants, keptPlans];
  if (isDeepStrictEqual(bought(had), bought(left))) return [];
  const paid = [...had.terms.filter(({ source }) => source !== "free"), ...had.addOns, ...had.grants.map(grantSpan)];
  const rankAt = (rows: AccountFacts, at: Date) =>
    byKey(catalog.plans, standingAt(rows, catalog, at).plan)?.rank ?? -Infinity;
  const lost = [now, ...boundariesAfter(had, now), ...boundariesAfter(left, now)]
    .filter((at) => paid.some((span) => covers(span, at)) && standingAt(had, catalog, at).covering.length > 0)
    .flatMap((at) => {
      const [was, is] = [valuesAt(had, catalog, at), valuesAt(left, catalog, at)];
      const isLess = (feature: Feature, index: number) => compareValues(catalog, feature, is[index], was[index]) < 0;
      return rankAt(left, at) < rankAt(had, at)
        ? `the ${nameOf(catalog.plans, standingAt(had, catalog, at).plan ?? "")} plan`
        : catalog.features.filter(isLess).map(({ key }) => featurePhrase(key, subject));
    });
  return [...new Set(lost)];
}

/** What was given for nothing makes up for no loss, and a hold or a block hides none. */
function ownRows(account: AccountFacts): AccountFacts {
  return {
    ...account,
    terms: account.terms.filter((term) => !isTemporary(term)),
    grants: account.grants.filter(({ paid }) => paid),
    holds: [],
    blocks: [],
  };
}
