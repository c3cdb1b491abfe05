import { byStart, covers, endAt, hasEnded } from "@/lib/base/time/span";
import { isBilled } from "@/lib/domain/entitlements/account-facts";
import { PLAIN_END } from "./cover";
import { type AddOnRow, FILE, type Period, type Rows, type TermRow } from "./statement";
import type { Stretch } from "./stretches";

// Which source holds where a billing system and a file both speak of an account.

/** Billing has the last word on what is paid for. A contract is agreed apart from it. */
export function untilBilled(stretches: Stretch[], others: TermRow[], now: Date): Stretch[] {
  const [billed] = others.filter((term) => isBilled(term.subscription) && !hasEnded(term, now)).sort(byStart);
  if (!billed) return stretches;
  const yields = ({ source }: Stretch) => source !== "contract";
  return covers(billed, now)
    ? stretches.filter((stretch) => !yields(stretch))
    : endAt(stretches, billed.startsAt ?? now, yields);
}

/**
 * From its start, a subscription to a plan takes over from what a file gave or was set here: a billing system's from
 * all of that, and a file's from what names no subscription. A trial takes over from trials alone.
 */
export function takeOver(
  others: Rows,
  subscription: string,
  placed: Stretch[],
  from: Date,
  periods: Period[],
): { remaining: Rows; superseded: AddOnRow[] } {
  const running = placed.filter((stretch) => stretch.plan && !hasEnded(stretch, from));
  const isPaid = running.some(({ source }) => source !== "trial");
  const ranksBelow = (other: string | null) => (isBilled(subscription) ? !isBilled(other) : (other ?? FILE) === FILE);
  const yielding = others.terms.filter(
    (term) =>
      running.length > 0 &&
      ranksBelow(term.subscription) &&
      (term.source === "trial" || (term.source === "payment" && isPaid)) &&
      !hasEnded(term, from),
  );
  const isRead = !periods.some(({ incomplete }) => incomplete);
  const goesAlong = ({ subscription }: AddOnRow) =>
    isRead && subscription !== null && yielding.some((term) => (term.subscription ?? FILE) === subscription);
  const addOns = endAt(others.addOns, from, goesAlong);
  const terms = others.terms.flatMap((term) =>
    yielding.includes(term) ? endAt([{ ...term, ...PLAIN_END }], from) : term,
  );
  return { remaining: { terms, addOns }, superseded: addOns.filter(goesAlong) };
}
