import { covers } from "@/lib/base/time/span";
import type { Proposal, Subject } from "@/lib/domain/changes/kind";
import type { StripeOrder } from "@/lib/domain/changes/stripe-order";
import type { AccountFacts, AddOn, Term } from "@/lib/domain/entitlements/account-facts";

export const isInStripe = ({ stripe }: Subject, { subscription }: Pick<Term, "subscription">): boolean =>
  stripe !== undefined && subscription === stripe;

/** The subscription's term that covers now, as its renewals leave it. */
export const stripeTerm = (subject: Subject): Term | undefined =>
  subject.standing.covering.find((term) => isInStripe(subject, term));

/** What the card shows of a change that Stripe makes, and that therefore is no change of ours to undo. */
export function madeInStripe(order: StripeOrder): NonNullable<Proposal["shows"]> {
  const isLast = "cancel" in order && order.cancel === "now";
  const final = isLast
    ? "Stripe cannot restore a canceled subscription."
    : "It is made in Stripe, where only another change reverses it.";
  return { stripe: order, final };
}

/** The order that gives the subscription what `after` has of it. */
export function contentsIn(after: AccountFacts, subject: Subject): StripeOrder {
  const isHeld = (row: Term | AddOn) => isInStripe(subject, row) && covers(row, subject.now);
  const { plan = "", seats = null } = after.terms.find(isHeld) ?? {};
  const addOns: Record<string, number> = {};
  for (const { addOn, quantity } of after.addOns.filter(isHeld)) addOns[addOn] = (addOns[addOn] ?? 0) + quantity;
  return { subscription: subject.stripe ?? "", contents: { plan, seats, addOns } };
}
