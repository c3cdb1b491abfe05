import { later } from "@/lib/base/time/span";
import { compareValues } from "@/lib/domain/catalog/allowances";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Value } from "@/lib/domain/features";
import type { AccountFacts } from "./account-facts";
import { boundariesAfter } from "./entitlements-at";
import { type Access, explainAccess, type Question } from "./explain-access";
import { ifRenewed, type Renewal } from "./renewal";

export interface AccessThen extends Access {
  /** Set when the answer holds only if this is renewed. */
  renewal?: Renewal;
  /** Set when the answer holds for a part of the day that was asked about, until this instant. */
  until?: string;
}

/**
 * The answer about another time. What ends in the course of a day was there on that day, so with `dayStart` the answer
 * is about the last moment before such a loss. What lies beyond a paid term is answered as if that were renewed.
 */
export function accessThen(
  facts: AccountFacts,
  catalog: Catalog,
  question: Question,
  { now, dayStart }: { now: Date; dayStart?: Date },
): AccessThen {
  const { account, renewal } = ifRenewed(facts, now, question.at);
  const { feature, use, ...rest } = question;
  // What the account had is compared, whatever it had used.
  const hadAt = (rows: AccountFacts, at: Date) => {
    const { allowed, value } = explainAccess(rows, catalog, { ...rest, feature, at });
    return allowed ? value : undefined;
  };
  const againstTheEnd = (value?: Value) => compareValues(catalog, feature, value, hadAt(account, question.at));
  const earlier = (dayStart ? boundariesAfter(account, dayStart) : [])
    .filter((boundary) => boundary <= question.at)
    .map((until) => ({ until, at: later(until, -1) }))
    .findLast(({ at }) => againstTheEnd(hadAt(account, at)) > 0);

  // The use is that of the day's end, so it is not held against an allowance from earlier in the day.
  const access = explainAccess(account, catalog, earlier ? { ...rest, feature, at: earlier.at } : question);
  const dependsOnIt = renewal && againstTheEnd(hadAt(facts, question.at)) !== 0;
  return { ...access, ...(dependsOnIt && { renewal }), ...(earlier && { until: earlier.until.toISOString() }) };
}
