import { anchoredMonth, calendarPeriod } from "@/lib/base/time/period";
import type { Bounded, Span } from "@/lib/base/time/span";
import { byStart, covers, later } from "@/lib/base/time/span";
import type { Feature } from "@/lib/domain/catalog/catalog";
import type { AccountFacts, Term } from "@/lib/domain/entitlements/account-facts";
import { isTemporary } from "@/lib/domain/entitlements/account-facts";
import type { Grant } from "../entitlements/account-facts";
/** The period of a meter that holds an instant. One that never resets has no start and no end. */
export function periodAt(account: Pick<AccountFacts, "terms">, { resets }: Feature, at: Date, timeZone: string): Span {
  if (resets === undefined || resets === "never") return { startsAt: null, endsAt: null };
  return resets === "billing-period"
    ? billingPeriod(account.terms, at, timeZone)
    : calendarPeriod(resets, at, timeZone);
}

/** Months from the anchor, or with none the calendar's. It is cut short where another anchor takes over. */
function billingPeriod(terms: Term[], at: Date, timeZone: string): Bounded {
  const anchor = anchorAt(terms, at);
  const month = anchor ? anchoredMonth(anchor, at, timeZone) : calendarPeriod("month", at, timeZone);
  const turns = terms
    .flatMap(({ startsAt, endsAt }) => [startsAt, endsAt])
    .filter((edge): edge is Date => edge !== null && covers(month, edge))
    .filter((edge) => Number(anchorAt(terms, edge) ?? 0) !== Number(anchorAt(terms, later(edge, -1)) ?? 0))
    .sort((a, b) => Number(a) - Number(b));
  return {
    startsAt: turns.findLast((edge) => edge <= at) ?? month.startsAt,
    endsAt: turns.find((edge) => edge > at) ?? month.endsAt,
  };
}

/**
 * The start of the term that the customer pays for, or else of their free term or trial. A change of plan or seats carries
 * on from the term before it, and resets nothing. A term with no start goes by the end of what is paid.
 */
function anchorAt(terms: Term[], at: Date): Date | null {
  const precedence = (term: Term) => (isTemporary(term) ? 2 : term.source === "free" ? 1 : 0);
  const [term] = terms.filter((one) => covers(one, at)).sort((a, b) => precedence(a) - precedence(b) || byStart(a, b));
  if (!term) return null;

  function firstOf(own: Term): Term {
    const { startsAt, source } = own;
    const earlier = terms.find(
      (one) => startsAt && one.source === source && !one.canceled && covers(one, later(startsAt, -1)),
    );
    return earlier ? firstOf(earlier) : own;
  }
  return firstOf(term).startsAt ?? term.paidUntil ?? term.endsAt;
}

/**
 * The start of the tally that use at an instant is added to. A day has one tally, and a further one from each instant in
 * it at which a balance is settled: where a billing period begins, and where a top-up ends.
 */
export function tallyStart(
  account: { terms: Term[]; grants: Pick<Grant, "feature" | "endsAt" | "revokedAt">[] },
  feature: Feature,
  at: Date,
  timeZone: string,
): Date {
  const cuts = [
    periodAt(account, feature, at, timeZone).startsAt,
    ...account.grants
      .filter((grant) => grant.feature === feature.key)
      .flatMap(({ endsAt, revokedAt }) => [endsAt, revokedAt]),
  ];
  return cuts.reduce<Date>(
    (latest, cut) => (cut && cut <= at && cut > latest ? cut : latest),
    calendarPeriod("day", at, timeZone).startsAt,
  );
}
