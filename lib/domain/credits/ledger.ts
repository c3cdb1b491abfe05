import type { Money } from "@/lib/base/money/money";
import type { StripeUpdate } from "@/lib/domain/changes/stripe-order";

/** What a ledger is told. Every attempt at one credit tells it exactly the same. */
export interface Order extends Money {
  key: string;
  /** The ledger's own id for the account. */
  customer: string;
  accountId: string;
  /** A goodwill credit and a reversal have none. */
  claim: string | null;
  /** Set for a change of a subscription, whose amount is what it charges. */
  update?: StripeUpdate;
}

/** A ledger's receipt. It has no place for words, so none of a ledger's can get further than its adapter. */
export interface Entry extends Omit<Order, "key" | "update"> {
  id: string;
}

/** The ledger has answered that it will not, and trying again would change nothing. The message is the product's own. */
export class LedgerRefusal extends Error {}

/** Anything else that either call throws means that there was no answer. Neither is ever called inside a transaction. */
export interface Ledger {
  /** Every entry that was ever made under the order's key. */
  find(order: Order): Promise<Entry[]>;
  /** The same key must make no second entry, at least while an earlier request with it can still be on its way. */
  pay(order: Order): Promise<Entry>;
}

/** Of an entry in the built-in ledger. */
export const entryId = (number: number): string => `LE-${number}`;
