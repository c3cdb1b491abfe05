import { z } from "zod";
import { percentOf, total } from "@/lib/base/decimal";
import type { Bounded } from "@/lib/base/time/span";
import { DAY, later, overlaps } from "@/lib/base/time/span";
import { valuesOnOffer } from "@/lib/domain/catalog/allowances";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { AccountFacts, Grant, Term } from "@/lib/domain/entitlements/account-facts";
import { grantSpan, isTemporary } from "@/lib/domain/entitlements/account-facts";
import { cumulativeDays, peakQuantity } from "@/lib/domain/entitlements/cumulative";
import { isMetered } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import { allowanceAt } from "@/lib/domain/usage/balance";
import { periodAt } from "@/lib/domain/usage/period";
import type { ContextOf, Subject } from "../kind";
// What the kinds that give days share: the totals that the policies limit, and a term that was given here.

export const GRANT_ATTRIBUTES = {
  feature: z.string(),
  days: z.int(),
  quantity: z.int(),
  allowance: z.int(),
  share: z.int(),
};
export const TERM_ATTRIBUTES = { coverage: z.string(), days: z.int() };

const countedFrom = ({ now, lookBackDays }: Subject) => later(now, -lookBackDays * DAY);

/** What the policy is told of a span of a grant: its days and quantity together with the feature's other gifts. */
export function grantTotals(grant: Grant, subject: Subject): ContextOf<typeof GRANT_ATTRIBUTES> {
  const gifts = subject.account.grants
    .filter(({ feature, paid }) => feature === grant.feature && !paid)
    .map((other) => ({ id: other.id, quantity: other.quantity ?? 0, ...grantSpan(other) }));
  const totals = { feature: grant.feature, days: cumulativeDays(grant, gifts, countedFrom(subject)) };
  const feature = byKey(subject.catalog.features, grant.feature);
  if (grant.quantity === null || grant.paid) return totals;
  if (!feature || !isMetered(feature))
    return { ...totals, quantity: Math.ceil(peakQuantity({ ...grant, quantity: grant.quantity }, gifts)) };

  // A top-up is used once, so all those of the period count, whether or not they run together.
  const period = periodAt(subject.account, feature, subject.now, subject.timeZone);
  const others = gifts.filter((other) => other.id !== grant.id && overlaps(other, period));
  const given = total([grant.quantity, ...others.map(({ quantity }) => quantity)]);
  // An account with no allowance is measured by the smallest that the catalog offers.
  const offered = valuesOnOffer(subject.catalog, feature).map(sizeOf).filter(Boolean);
  const allowance = allowanceAt(subject, feature, subject.now) || Math.min(...offered);
  const size = Number.isFinite(allowance) && { allowance: Math.ceil(allowance), share: percentOf(given, allowance) };
  return { ...totals, quantity: Math.ceil(given), ...size };
}

/** Trial and courtesy terms that were given here share one count of days. Those from billing are not in it. */
export function termDays(span: Bounded, subject: Subject): number {
  const given = subject.account.terms
    .filter((term) => term.givenHere && isTemporary(term))
    .flatMap(({ startsAt, endsAt }) => (startsAt && endsAt ? { startsAt, endsAt } : []));
  return cumulativeDays(span, given, countedFrom(subject));
}

export function withTerm(
  { account, newId }: Pick<Subject, "account" | "newId">,
  term: Bounded & Pick<Term, "plan" | "source" | "contract">,
): AccountFacts {
  const given = { ...term, id: newId(), seats: null, canceled: false, givenHere: true };
  return { ...account, terms: [...account.terms, given] };
}
