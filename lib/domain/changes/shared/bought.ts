import { total } from "@/lib/base/decimal";
import { ok, type Result } from "@/lib/base/result";
import { covers, editWithin, type Span } from "@/lib/base/time/span";
import { EXTRA_SEATS, seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import { allowanceOf } from "@/lib/domain/catalog/allowances";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import type { Subject } from "@/lib/domain/changes/kind";
import {
  type AccountFacts,
  type AddOn,
  isBilled,
  isInherited,
  type Term,
} from "@/lib/domain/entitlements/account-facts";
import { negotiatedIn } from "@/lib/domain/entitlements/entitlements-at";
import { sizeOf } from "@/lib/domain/features/amount";
import { isInStripe } from "./in-stripe";
import { billedElsewhere } from "./subscription";

// The rows that hold what a customer has bought of seats and of add-ons.

export const heldAt = ({ addOns }: AccountFacts, key: string, at: Date): number =>
  total(
    addOns.filter((row) => row.addOn === key && covers(row, at) && !isInherited(row)).map(({ quantity }) => quantity),
  );

/** A term's own seats, or its plan's. */
export function seatsOf(term: Term, { account, catalog, now }: Subject): number {
  const feature = seatsFeatureOf(catalog);
  return sizeOf(
    feature &&
      (negotiatedIn(term, feature) ?? term.seats ?? allowanceOf(planAt(account, catalog, term.plan, now), feature)),
  );
}

interface Resizing {
  key: string;
  by: number;
  span: Span & { startsAt: Date };
  /** The customer's own term, and the seats that it gives. */
  term: Term;
  ofTerm: number;
  inStripe: boolean;
}

/**
 * Seats go on the term, where a later file replaces them and does not add to them. Billing's rows are billing's to
 * restate, so unless Stripe makes the change, what is added goes on a row beside them, and nothing is taken from them.
 */
export function resized({ key, by, span, term, ofTerm, inStripe }: Resizing, subject: Subject): Result<AccountFacts> {
  const { account, now, newId, billingUrl } = subject;
  const isOurs = (row: Term | AddOn) =>
    inStripe ? isInStripe(subject, row) : !isInherited(row) && !isBilled(row.subscription ?? null);
  const isOnTerm = key === EXTRA_SEATS && isOurs(term) && !(inStripe && term.seats === null);
  let [{ addOns, terms }, left] = [account, by];

  for (const row of account.addOns.filter((one) => one.addOn === key && covers(one, now) && isOurs(one))) {
    const quantity = Math.max(0, row.quantity + left);
    if (left < 0)
      addOns = editWithin(
        addOns,
        span,
        (one) => one === row,
        (one) => (quantity > 0 ? { ...one, quantity } : undefined),
        newId,
      );
    left = left < 0 ? left + row.quantity - quantity : left;
  }
  if (left !== 0 && isOnTerm && ofTerm + left > 0) {
    const isOfIt = (one: Term) => one.plan === term.plan && one.source === term.source && isOurs(one);
    terms = editWithin(
      terms,
      span,
      isOfIt,
      (one) => ({ ...one, seats: Math.max(1, (one.seats ?? ofTerm) + left) }),
      newId,
    );
  } else if (left > 0) {
    addOns = [
      ...addOns,
      { id: newId(), addOn: key, quantity: left, subscription: inStripe ? subject.stripe : null, ...span },
    ];
  } else if (left < 0) return billedElsewhere(billingUrl ?? undefined);
  return ok({ ...account, addOns, terms });
}
