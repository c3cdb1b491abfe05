import { isEmpty, type Span } from "@/lib/base/time/span";
import { type AccountFacts, grantSpan, statedEnd, withRenewals } from "@/lib/domain/entitlements/account-facts";
import { boundariesAfter } from "@/lib/domain/entitlements/entitlements-at";
import { type Shape, shapeAt } from "./shape";

/** What can end, as it is named after `ends.` and in a sentence. */
export const ENDINGS = {
  subscription: "a subscription",
  contract: "a contract",
  trial: "a trial",
  courtesy: "a courtesy term",
  grant: "a grant",
  "add-on": "an add-on",
  block: "a block",
  hold: "a hold",
};

type Ending = keyof typeof ENDINGS;

/** A time in which nothing about an account changes. */
export interface Stretch extends Span {
  shape: Shape;
  /** The next end of each kind, in milliseconds. */
  ends: Partial<Record<Ending, number>>;
  /** Of a term or a grant. */
  nextEnd: Date | null;
}

const DAWN = new Date("0001-01-01T00:00:00Z");

/** An account's whole past and future, in order and with no gap, up to `until`. */
export function stretchesOf(account: AccountFacts, until: Date | null): Stretch[] {
  const endings = endingsOf(account);
  const starts = [null, ...boundariesAfter(account, DAWN).filter((start) => !until || start < until)];
  const stretches: Stretch[] = [];
  let before: string | undefined;
  for (const startsAt of starts) {
    const at = startsAt ?? DAWN;
    const ends: Stretch["ends"] = {};
    for (const { what, endsAt, stated } of endings)
      if (endsAt && endsAt > at) ends[what] = Math.min(ends[what] ?? Infinity, Number(stated ?? endsAt));
    const shape = shapeAt(account, at);
    const state = JSON.stringify([shape, ends]);
    if (state === before) continue;
    before = state;

    const previous = stretches.at(-1);
    if (previous) previous.endsAt = startsAt;
    const { block, hold, "add-on": addOn, ...ofCover } = ends;
    const next = Math.min(...Object.values(ofCover));
    stretches.push({ startsAt, endsAt: until, shape, ends, nextEnd: next < Infinity ? new Date(next) : null });
  }
  return stretches;
}

/** A term that is carried on ends where its last renewal does. */
function endingsOf(account: AccountFacts): { what: Ending; endsAt: Date | null; stated?: Date | null }[] {
  const of = (what: Ending, spans: Span[]) => spans.map(({ endsAt }) => ({ what, endsAt }));
  return [
    ...account.terms
      .map((term) => withRenewals(term, account))
      .filter((term) => !isEmpty(term))
      .map((term) => ({
        what: term.source === "payment" || term.source === "free" ? ("subscription" as const) : term.source,
        endsAt: term.endsAt,
        stated: statedEnd(term),
      })),
    ...of("grant", account.grants.map(grantSpan)),
    ...of("add-on", account.addOns),
    ...of("block", account.blocks),
    ...of("hold", account.holds),
  ];
}
