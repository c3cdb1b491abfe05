import type Stripe from "stripe";
import { BOUNDS } from "@/lib/base/bounds";
import { formatMoney } from "@/lib/base/money/money";
import { fromStripeAmount } from "@/lib/base/money/stripe-amounts";
import type { Result } from "@/lib/base/result";
import { oneLine } from "@/lib/base/text/phrases";
import type { Job } from "@/lib/kernel/jobs/job";
import { defineTask } from "@/lib/kernel/jobs/task";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Settings } from "@/lib/kernel/workspace/settings";
import { readStripe } from "@/lib/records/stripe/client";
import { snapshotOf } from "@/lib/records/stripe/snapshot";
import { dueSync } from "./due-sync";
import { stripeInvoicesTask } from "./fetch-invoices";
import type { Customer } from "./link-customers";
import { beginFetch, type Fetched, queueFetch, storeFetched } from "./store-fetched";

const PAGE = 100;

/** A job is one page of the walk through all subscriptions, and its id is the cursor. The empty one is the first. */
export const stripeSyncTask = defineTask({
  name: "stripe-sync",
  queue: "stripe",
  label: "Compare with Stripe",
  run: (actor, cursor, syncAt) => fetchAndStore(actor, { starting_after: cursor || undefined }, syncAt),
  due: dueSync,
});

export const stripeCustomerTask = defineTask({
  name: "stripe-customer",
  queue: "stripe",
  label: "Fetch a Stripe customer",
  run: refreshCustomer,
});

/** After an event. Whatever it said, the customer's subscriptions are fetched afresh, so its order does not matter. */
async function refreshCustomer(actor: Actor, customerAndEvent: string, at: Date): Promise<Result<unknown>> {
  const [customer = "", event = ""] = customerAndEvent.split(" ");
  const stored = await fetchAndStore(actor, { customer });
  // Its invoices come second, since the subscriptions may be what links it to an account.
  const invoices = String(new URLSearchParams({ customer, event }));
  return stored.ok ? queueFetch(actor, stripeInvoicesTask.job({ id: invoices, at })) : stored;
}

export async function fetchAndStore(
  actor: Actor,
  query: Stripe.SubscriptionListParams,
  syncAt?: Date,
): Promise<Result<unknown>> {
  const begun = await beginFetch(actor);
  if (!begun.ok) return begun;
  const { settings } = actor.workspace;
  const fetched = await readStripe(settings, "customers, subscriptions, products and invoices", (stripe) =>
    fetchPage(stripe, settings, query),
  );
  if (!fetched.ok) return fetched;
  const { next } = fetched.value;
  const nextJob = syncAt && jobAfterPage(next, syncAt);
  const stored = await storeFetched(actor, { ...fetched.value, fetch: begun.value.fetch, syncAt, nextJob });
  return stored.ok && next && !syncAt ? fetchAndStore(actor, { ...query, starting_after: next }) : stored;
}

/** The invoices come last, when every customer is linked. */
function jobAfterPage(cursor: string | undefined, at: Date): Job {
  return (cursor ? stripeSyncTask : stripeInvoicesTask).job({ id: cursor ?? "", at, yields: true });
}

async function fetchPage(stripe: Stripe, settings: Settings, query: Stripe.SubscriptionListParams): Promise<Fetched> {
  const page = await stripe.subscriptions.list({ ...query, status: "all", limit: PAGE, expand: ["data.customer"] });
  const fetched: Fetched = { subscriptions: [], prices: [], next: page.has_more ? page.data.at(-1)?.id : undefined };
  const prices = new Map<string, Stripe.Price>();
  for (const subscription of page.data) {
    const { id, livemode, status } = subscription;
    const items = subscription.items.has_more
      ? await stripe.subscriptionItems.list({ subscription: id, limit: PAGE }).autoPagingToArray({ limit: 1000 })
      : subscription.items.data;
    for (const { price } of items) prices.set(price.id, price);
    const invoices = status === "past_due" ? (await stripe.invoices.list({ subscription: id, limit: PAGE })).data : [];
    const customer = { ...customerOf(subscription.customer, settings.STRIPE_ACCOUNT_KEY), livemode };
    fetched.subscriptions.push({ id, customer, livemode, snapshot: snapshotOf(subscription, items, invoices) });
  }

  // A list expands four levels, and a subscription's products lie five deep.
  const names = new Map<string, string | undefined>();
  for (const price of prices.values()) {
    const productId = typeof price.product === "string" ? price.product : price.product.id;
    if (!names.has(productId)) names.set(productId, await productName(stripe, productId));
    fetched.prices.push({
      id: price.id,
      productId,
      product: names.get(productId),
      detail: detailOf(price),
      metered: price.recurring?.usage_type === "metered",
      livemode: price.livemode,
    });
  }
  return fetched;
}

/** Undefined for a product that was deleted, whose prices live on in their subscriptions. */
async function productName(stripe: Stripe, id: string): Promise<string | undefined> {
  const product = await stripe.products.retrieve(id).catch((error) => {
    if (error.statusCode !== 404) throw error;
  });
  return product?.name ? oneLine(product.name, BOUNDS.nameCharacters) : undefined;
}

function customerOf(customer: Stripe.Subscription["customer"], metadataKey: string): Customer {
  if (typeof customer === "string" || customer.deleted)
    return { id: typeof customer === "string" ? customer : customer.id };
  return {
    id: customer.id,
    name: oneLine(customer.name || customer.description || "", BOUNDS.nameCharacters) || undefined,
    claims: oneLine(customer.metadata[metadataKey] ?? "", BOUNDS.idCharacters).normalize() || null,
  };
}

function detailOf({ nickname, unit_amount: amount, currency, recurring }: Stripe.Price): string {
  const cost = amount === null ? "" : formatMoney(fromStripeAmount(amount, currency));
  const period =
    recurring &&
    (recurring.interval_count === 1
      ? `a ${recurring.interval}`
      : `every ${recurring.interval_count} ${recurring.interval}s`);
  return oneLine(
    [nickname, [cost, period].filter(Boolean).join(" ")].filter(Boolean).join(", "),
    BOUNDS.nameCharacters,
  );
}
