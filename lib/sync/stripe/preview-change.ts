import { and, eq, isNull } from "drizzle-orm";
import type Stripe from "stripe";
import { changes, stripePrices } from "@/db/schema";
import { fromStripeAmount } from "@/lib/base/money/stripe-amounts";
import { must, ok, type Result } from "@/lib/base/result";
import { SECOND } from "@/lib/base/time/span";
import { lockCase, touchCase } from "@/lib/desk/cases/case";
import { readChange, toChange } from "@/lib/desk/changes/change";
import { QUOTE_JOB } from "@/lib/desk/changes/insert-change";
import type { Quote, StripeOrder } from "@/lib/domain/changes/stripe-order";
import { defineTask } from "@/lib/kernel/jobs/task";
import type { Actor } from "@/lib/kernel/operation/actor";
import { operation } from "@/lib/kernel/operation/operation";
import { readStripe } from "@/lib/records/stripe/client";
import { type Priced, planItems } from "./plan-items";
import { mappingOf } from "./prices";

const PAGE = 100;

export const subscriptionIdIn = ({ subscription }: StripeOrder): string => subscription.split(":")[2] ?? "";

const readMappings = operation(
  { name: "stripe.read-mappings", needs: "system", kind: "read", audit: "optional" },
  async (op) => ok({ catalog: await op.catalog(), stored: await op.db.select().from(stripePrices) }),
);

type Params = Pick<
  Stripe.SubscriptionUpdateParams,
  "items" | "trial_end" | "cancel_at" | "cancel_at_period_end" | "proration_behavior" | "proration_date"
>;

/** What Stripe is to be told, going by the subscription as it is now. The same goes to its preview. */
export async function paramsFor(
  system: Actor,
  stripe: Stripe,
  order: StripeOrder,
  at: number,
): Promise<Result<Params>> {
  if ("trialEnd" in order)
    return ok({ trial_end: Math.ceil(Date.parse(order.trialEnd) / SECOND), proration_behavior: "none" });
  const subscription = await stripe.subscriptions.retrieve(subscriptionIdIn(order));
  if ("cancel" in order) {
    const isDated = order.cancel === "no-longer" && !subscription.cancel_at_period_end;
    return ok({
      proration_behavior: "none",
      ...(order.cancel !== "now" &&
        (isDated ? { cancel_at: "" } : { cancel_at_period_end: order.cancel === "term-end" })),
    });
  }

  const { catalog, stored } = must(await readMappings(system));
  const items = await stripe.subscriptionItems
    .list({ subscription: subscription.id, limit: PAGE })
    .autoPagingToArray({ limit: 1000 });
  const active = await stripe.prices
    .list({ active: true, type: "recurring", currency: subscription.currency, limit: PAGE, expand: ["data.product"] })
    .autoPagingToArray({ limit: 10_000 });
  function priced({ id, product, recurring }: Stripe.Price): Priced {
    const metered = recurring?.usage_type === "metered";
    const known = stored.find((price) => price.id === id) ?? {
      product: (product as Stripe.Product).name ?? "",
      mapping: null,
      metered,
    };
    return { price: id, metered, mapping: mappingOf(known, catalog, stored) };
  }
  // Another interval would move the billing date, and charge at once.
  const intervalOf = ({ recurring }: Stripe.Price) => `${recurring?.interval_count} ${recurring?.interval}`;
  const offered = active.filter((price) => items[0] && intervalOf(price) === intervalOf(items[0].price)).map(priced);
  const held = items.map(({ id, price, quantity }) => ({ id, quantity, ...priced(price) }));
  const edits = planItems(held, offered, order.contents, catalog);
  return edits.ok ? ok({ items: edits.value, proration_behavior: "create_prorations", proration_date: at }) : edits;
}

export async function previewOf(
  stripe: Stripe,
  order: StripeOrder,
  params: Params,
  at: number,
): Promise<Exclude<Quote, { failure: string }>> {
  const details = { ...params, ...("cancel" in order && order.cancel === "now" && { cancel_now: true }) };
  const invoice = await stripe.invoices
    .createPreview({
      subscription: subscriptionIdIn(order),
      subscription_details: details as Stripe.InvoiceCreatePreviewParams.SubscriptionDetails,
    })
    .catch((error) => {
      if (error.code !== "invoice_upcoming_none") throw error;
    });
  if (!invoice) return { at, prorated: { amount: 0, currency: "USD" } };

  const lines = invoice.lines.has_more
    ? await stripe.invoices.listLineItems(invoice.id, { limit: PAGE }).autoPagingToArray({ limit: 10_000 })
    : invoice.lines.data;
  // Those of earlier changes wait on the same invoice, and start at other instants.
  const own = lines.filter(({ parent, period }) => parent?.subscription_item_details?.proration && period.start === at);
  const due = new Date((invoice.next_payment_attempt ?? invoice.created) * SECOND).toISOString();
  return {
    at,
    prorated: fromStripeAmount(
      own.reduce((sum, { amount }) => sum + amount, 0),
      invoice.currency,
    ),
    next: { ...fromStripeAmount(invoice.total, invoice.currency), at: due },
  };
}

const spec = (name: string) => ({ name: `stripe.${name}`, needs: "system", audit: "optional" }) as const;

const readOrder = operation({ ...spec("read-order"), kind: "read" }, async (op, changeId: string) => {
  const row = await readChange(op, changeId);
  return ok(row?.state === "prepared" && !row.quote ? toChange(op, row).effect.stripe : undefined);
});

const storeQuote = operation(
  { ...spec("store-quote"), kind: "write" },
  async (op, { changeId, quote }: { changeId: string; quote: Quote }) => {
    const row = await readChange(op, changeId);
    if (!row || !(await lockCase(op, row.caseId))) return ok(null);
    await op.db
      .update(changes)
      .set({ quote })
      .where(and(eq(changes.id, changeId), isNull(changes.quote)));
    await touchCase(op, row.caseId);
    return ok(null);
  },
);

/** A card is waiting for it, so a failure is shown there and not tried again. */
export const stripeQuoteTask = defineTask({
  name: QUOTE_JOB.task,
  queue: QUOTE_JOB.queue,
  label: "Ask Stripe what a change costs",
  async run(system, changeId) {
    const order = await readOrder(system, changeId);
    if (!order.ok || !order.value) return order;
    const [asked, { settings, clock }] = [order.value, system.workspace];
    const at = Math.floor(Number(clock()) / SECOND);
    const read = await readStripe(settings, "subscriptions, prices and invoices", async (stripe) => {
      const params = await paramsFor(system, stripe, asked, at);
      return params.ok ? previewOf(stripe, asked, params.value, at) : { failure: params.message };
    });
    return storeQuote(system, {
      changeId,
      quote: read.ok ? read.value : { failure: `${read.message} Prepare it again to ask once more.` },
    });
  },
});
