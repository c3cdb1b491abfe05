import type Stripe from "stripe";

// The fields that the product reads, with the library's own types.

export type Customer = Pick<Stripe.Customer, "id" | "object" | "name" | "description" | "metadata">;
export type Product = Pick<Stripe.Product, "id" | "object" | "name">;
export type Price = Pick<Stripe.Price, "id" | "object" | "nickname" | "currency" | "unit_amount" | "product"> & {
  recurring: Pick<Stripe.Price.Recurring, "interval" | "interval_count">;
};
type Period = Pick<Stripe.SubscriptionItem, "current_period_start" | "current_period_end">;
export type Item = Pick<Stripe.SubscriptionItem, "id" | "object" | "quantity"> & Partial<Period> & { price: Price };
export type Lifecycle = Period &
  Pick<Stripe.Subscription, "status" | "start_date" | "trial_end" | "cancel_at" | "cancel_at_period_end" | "ended_at">;
export type Subscription = Pick<Stripe.Subscription, "id" | "object"> &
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
  | "post_payment_credit_notes_amount"
> & { customer: string; status_transitions: Pick<Stripe.Invoice.StatusTransitions, "paid_at"> };
export type BalanceTransaction = Pick<
  Stripe.CustomerBalanceTransaction,
  "id" | "object" | "customer" | "amount" | "currency" | "description" | "metadata"
>;
export type Event = Pick<Stripe.Event, "id" | "object" | "type" | "created"> & {
  data: { object: Subscription | Customer | Invoice };
};

/** A subscription as a test describes it. Each product has one price. */
export interface Sold extends Lifecycle {
  customer: string;
  /** The quantity of each, by its name. */
  products: Record<string, number>;
}

export function productOf(name: string): Product {
  return { id: `prod_${name}`, object: "product", name };
}

export function itemsOf({ products, current_period_start, current_period_end }: Sold, periodOnItems: boolean): Item[] {
  return Object.entries(products).map(([name, quantity]) => ({
    id: `si_${name}`,
    object: "subscription_item",
    quantity,
    ...(periodOnItems && { current_period_start, current_period_end }),
    price: {
      id: `price_${name}`,
      object: "price",
      nickname: null,
      currency: "usd",
      unit_amount: 4900,
      product: productOf(name).id,
      recurring: { interval: "month", interval_count: 1 },
    },
  }));
}

export function subscriptionOf(id: string, sold: Sold, periodOnItems: boolean, pageSize: number): Subscription {
  const { products, current_period_start, current_period_end, ...rest } = sold;
  return {
    id,
    object: "subscription",
    ...rest,
    ...(!periodOnItems && { current_period_start, current_period_end }),
    items: pageOf(itemsOf(sold, periodOnItems), pageSize),
  };
}

export function pageOf<T extends { id: string }>(all: T[], size: number, after?: string | null): Stripe.ApiList<T> {
  const start = all.findIndex(({ id }) => id === after) + 1;
  return { object: "list", url: "", data: all.slice(start, start + size), has_more: start + size < all.length };
}
