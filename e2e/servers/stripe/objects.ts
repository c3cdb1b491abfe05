import type Stripe from "stripe";

// The fields that the product reads, with the library's own types.

export type Customer = Pick<Stripe.Customer, "id" | "object" | "name" | "description" | "metadata">;
export type Product = Pick<Stripe.Product, "id" | "object" | "name">;
export type Price = Pick<
  Stripe.Price,
  "id" | "object" | "livemode" | "nickname" | "currency" | "unit_amount" | "product"
> & {
  recurring: Pick<Stripe.Price.Recurring, "interval" | "interval_count" | "usage_type">;
};
type Period = Pick<Stripe.SubscriptionItem, "current_period_start" | "current_period_end">;
export type Item = Pick<Stripe.SubscriptionItem, "id" | "object" | "quantity"> & Partial<Period> & { price: Price };
export type Lifecycle = Period &
  Pick<
    Stripe.Subscription,
    | "status"
    | "start_date"
    | "trial_start"
    | "trial_end"
    | "cancel_at"
    | "cancel_at_period_end"
    | "ended_at"
    | "pause_collection"
    | "currency"
  >;
export type Subscription = Pick<Stripe.Subscription, "id" | "object" | "livemode"> &
  Omit<Lifecycle, keyof Period> &
  Partial<Period> & { customer: string | Customer; items: Stripe.ApiList<Item> };
export type Invoice = Pick<
  Stripe.Invoice,
  | "id"
  | "object"
  | "number"
  | "status"
  | "created"
  | "currency"
  | "description"
  | "amount_paid"
  | "amount_overpaid"
  | "total"
  | "due_date"
  | "livemode"
  | "pre_payment_credit_notes_amount"
  | "post_payment_credit_notes_amount"
> & {
  customer: string;
  subscription: string | null;
  status_transitions: Pick<Stripe.Invoice.StatusTransitions, "paid_at" | "finalized_at">;
};
export type InvoicePayment = Pick<Stripe.InvoicePayment, "id" | "object" | "status" | "amount_paid" | "payment">;
export type Refund = Pick<Stripe.Refund, "id" | "object" | "amount" | "created" | "status" | "payment_intent">;
export type Dispute = Pick<Stripe.Dispute, "id" | "object" | "amount" | "created" | "status" | "payment_intent">;
export type CreditNote = Pick<Stripe.CreditNote, "id" | "object" | "invoice" | "status"> & {
  refunds: Pick<Stripe.CreditNote.Refund, "amount_refunded" | "refund">[];
};
export type BalanceTransaction = Pick<
  Stripe.CustomerBalanceTransaction,
  "id" | "object" | "customer" | "amount" | "currency" | "description" | "metadata"
>;
export type Event = Pick<Stripe.Event, "id" | "object" | "type" | "created" | "livemode"> & {
  data: { object: { id: string; object: string; customer?: unknown } };
};

/** A subscription as a test describes it. */
export interface Sold extends Lifecycle {
  metadata?: Record<string, string>;
  cancellation_details?: { comment: string | null };
  customer: string;
  /**
   * The quantity of each price, by its product's first name. "Pro/yearly" is another price of Pro. A metered price has
   * no quantity, and an item can have a period of its own.
   */
  products: Record<string, number | "metered" | ({ quantity: number } & Partial<Period>)>;
}

export interface Manner {
  /** As API versions since 2025-03-31 have it. */
  periodOnItems: boolean;
  livemode: boolean;
}

export function itemsOf(sold: Sold, { periodOnItems, livemode }: Manner): Item[] {
  const { products, current_period_start, current_period_end, currency } = sold;
  return Object.entries(products).map(([name, bought]) => ({
    id: `si_${name}`,
    object: "subscription_item",
    ...(periodOnItems && { current_period_start, current_period_end }),
    ...(bought === "metered" ? {} : typeof bought === "number" ? { quantity: bought } : bought),
    price: {
      id: `price_${livemode ? "" : "test_"}${name}`,
      object: "price",
      livemode,
      nickname: null,
      currency,
      unit_amount: 4900,
      product: `prod_${name.split("/")[0]}`,
      recurring: { interval: "month", interval_count: 1, usage_type: bought === "metered" ? "metered" : "licensed" },
    },
  }));
}

export function subscriptionOf(id: string, sold: Sold, manner: Manner, pageSize: number): Subscription {
  const { products, current_period_start, current_period_end, ...rest } = sold;
  return {
    id,
    object: "subscription",
    livemode: manner.livemode,
    ...{ metadata: {} },
    ...rest,
    ...(!manner.periodOnItems && { current_period_start, current_period_end }),
    items: pageOf(itemsOf(sold, manner), pageSize),
  };
}

export function pageOf<T extends { id: string }>(all: T[], size: number, after?: string | null): Stripe.ApiList<T> {
  const start = all.findIndex(({ id }) => id === after) + 1;
  return { object: "list", url: "", data: all.slice(start, start + size), has_more: start + size < all.length };
}
