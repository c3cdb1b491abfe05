import type Stripe from "stripe";
import { BOUNDS } from "@/lib/limits/bounds";
import type { Actor } from "@/lib/operation/actor";
import { ok, type Result, refuse } from "@/lib/operation/result";
import { oneLine } from "@/lib/text/phrases";
import { logError } from "@/lib/workspace/log";
import type { Settings } from "@/lib/workspace/settings";
import type { Customer } from "./link-customers";
import { snapshotOf } from "./snapshot";
import { beginFetch, type Fetched, storeFetched } from "./store-fetched";

const PAGE = 100;

/** One page of the walk through all subscriptions. The empty cursor is the first. */
export function syncPage(actor: Actor, cursor: string, syncAt: Date): Promise<Result<unknown>> {
  return fetchAndStore(actor, { starting_after: cursor || undefined }, syncAt);
}

/** After an event. Whatever it said, the customer's subscriptions are fetched afresh, so its order does not matter. */
export function refreshCustomer(actor: Actor, customerAndEvent: string): Promise<Result<unknown>> {
  return fetchAndStore(actor, { customer: customerAndEvent.split(" ")[0] });
}

/** A refusal has the queue try again later, with growing pauses, which is also the answer to a 429. */
async function fetchAndStore(
  actor: Actor,
  query: Stripe.SubscriptionListParams,
  syncAt?: Date,
): Promise<Result<unknown>> {
  const begun = await beginFetch(actor);
  if (!begun.ok) return begun;
  const fetched = await fetchPage(actor.workspace.settings, query, begun.value.knownPrices).then(ok, (error) => {
    logError(error, "Stripe could not be read");
    return refuse("stripe.failed", failureOf(error));
  });
  if (!fetched.ok) return fetched;
  const stored = await storeFetched(actor, { ...fetched.value, fetch: begun.value.fetch, syncAt });
  const { next } = fetched.value;
  return stored.ok && next && !syncAt ? fetchAndStore(actor, { ...query, starting_after: next }) : stored;
}

async function fetchPage(
  settings: Settings,
  query: Stripe.SubscriptionListParams,
  knownPrices: Set<string>,
): Promise<Fetched> {
  const { hostname, port, protocol } = new URL(settings.STRIPE_API_URL);
  const { default: Client } = await import("stripe");
  const stripe = new Client(settings.STRIPE_API_KEY ?? "", {
    host: hostname,
    port: port || (protocol === "https:" ? 443 : 80),
    protocol: protocol === "https:" ? "https" : "http",
    timeout: 20_000,
    maxNetworkRetries: 0,
    telemetry: false,
  });

  const page = await stripe.subscriptions.list({ ...query, status: "all", limit: PAGE, expand: ["data.customer"] });
  const fetched: Fetched = { subscriptions: [], prices: [], next: page.has_more ? page.data.at(-1)?.id : undefined };
  for (const subscription of page.data) {
    const items = subscription.items.has_more
      ? await stripe.subscriptionItems
          .list({ subscription: subscription.id, limit: PAGE })
          .autoPagingToArray({ limit: 1000 })
      : subscription.items.data;
    // A list expands four levels, and a subscription's products lie five deep.
    for (const { price } of items.filter((item) => !knownPrices.has(item.price.id))) {
      knownPrices.add(price.id);
      const product = await stripe.products.retrieve(
        typeof price.product === "string" ? price.product : price.product.id,
      );
      fetched.prices.push({
        id: price.id,
        product: oneLine(product.name ?? product.id, BOUNDS.nameCharacters),
        detail: detailOf(price),
      });
    }
    const customer = customerOf(subscription.customer, settings.STRIPE_ACCOUNT_KEY);
    fetched.subscriptions.push({ id: subscription.id, customer, snapshot: snapshotOf(subscription, items) });
  }
  return fetched;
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
  const money = new Intl.NumberFormat("en", { style: "currency", currency });
  const cost = amount === null ? "" : money.format(amount / 10 ** (money.resolvedOptions().maximumFractionDigits ?? 2));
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

/** Stripe's own messages can hold a part of the key. */
function failureOf({ statusCode }: { statusCode?: number }): string {
  if (statusCode === 401) return "Stripe did not accept STRIPE_API_KEY.";
  if (statusCode === 403) return "STRIPE_API_KEY needs to read customers, subscriptions and products.";
  if (statusCode === 429) return "Stripe asked for fewer requests.";
  return statusCode ? `Stripe answered ${statusCode}.` : "Stripe could not be reached.";
}
