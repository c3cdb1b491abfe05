import type Stripe from "stripe";
import { BOUNDS } from "@/lib/limits/bounds";
import type { Actor } from "@/lib/operation/actor";
import type { Result } from "@/lib/operation/result";
import { oneLine } from "@/lib/text/phrases";
import { fromStripeAmount } from "./amounts";
import { readStripe } from "./client";
import { beginFetch } from "./store-fetched";
import { type Invoice, invoicesSince, storeInvoices } from "./store-invoices";

/** One page of paid invoices: the recent ones of all customers, or all of one's. The job's id is the query. */
export async function fetchInvoices(actor: Actor, query: string, at: Date): Promise<Result<unknown>> {
  const asked = new URLSearchParams(query);
  const since = await invoicesSince(actor);
  if (!since.ok) return since;
  const begun = await beginFetch(actor);
  if (!begun.ok) return begun;
  const customer = asked.get("customer") ?? undefined;
  const page = await readStripe(actor.workspace.settings, "invoices", (stripe) =>
    stripe.invoices.list({
      status: "paid",
      limit: 100,
      created: customer ? undefined : { gte: Math.floor(since.value.getTime() / 1000) },
      customer,
      starting_after: asked.get("after") ?? undefined,
    }),
  );
  if (!page.ok) return page;
  const { data, has_more: more } = page.value;
  asked.set("after", data.at(-1)?.id ?? "");
  const next = more ? { task: "stripe-invoices" as const, id: String(asked), at, yields: true } : undefined;
  return storeInvoices(actor, { invoices: data.flatMap((invoice) => invoiceOf(invoice, begun.value.fetch)), next });
}

/** What credit notes have given back since is no longer there to credit. */
function invoiceOf(invoice: Stripe.Invoice, fetch: number): Invoice[] {
  const { id, customer, amount_paid: paid, post_payment_credit_notes_amount: givenBack } = invoice;
  if (typeof customer !== "string" || paid <= 0) return [];
  const { amount, currency } = fromStripeAmount(Math.max(0, paid - givenBack), invoice.currency);
  return [
    {
      externalId: oneLine(invoice.number ?? id, BOUNDS.idCharacters),
      amount: Math.floor(amount),
      currency,
      paidAt: new Date((invoice.status_transitions.paid_at ?? invoice.created) * 1000),
      description: oneLine(invoice.description ?? "", BOUNDS.reasonCharacters) || undefined,
      stripe: { invoice: id, customer, fetch },
    },
  ];
}
