import type Stripe from "stripe";
import { fromStripeAmount, toStripeAmount } from "@/lib/base/money/stripe-amounts";
import { SECOND } from "@/lib/base/time/span";
import { type Entry, type Ledger, LedgerRefusal } from "@/lib/domain/credits/ledger";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Settings } from "@/lib/kernel/workspace/settings";
import { failureOf, stripeClient } from "@/lib/records/stripe/client";
import { livemodeOf } from "@/lib/records/stripe/mode";

/** A conflict is the same key still at work, and a 429 asks for a pause. Any other 4xx is final. */
export function explain(error: { statusCode?: number }, permission = "write customers"): never {
  const { statusCode = 0 } = error;
  if (statusCode < 400 || statusCode >= 500 || [408, 409, 429].includes(statusCode)) throw error;
  throw new LedgerRefusal(failureOf(error, permission));
}

function entryOf({ id, amount, currency, customer, metadata }: Stripe.CustomerBalanceTransaction): Entry {
  return {
    id,
    // On a customer's balance, a credit is negative.
    ...fromStripeAmount(-amount, currency),
    customer: typeof customer === "string" ? customer : customer.id,
    accountId: metadata?.credit_account ?? "",
    claim: metadata?.credit_claim ?? null,
  };
}

export function stripeInMode(settings: Settings, livemode: boolean): Promise<Stripe> {
  if (!settings.STRIPE_API_KEY) throw new LedgerRefusal("STRIPE_API_KEY is no longer set.");
  if (livemodeOf(settings) !== livemode)
    throw new LedgerRefusal(
      `The credit is for Stripe's ${livemode ? "live" : "test"} mode, and STRIPE_API_KEY is not.`,
    );
  return stripeClient(settings);
}

/** Stripe's customer balance. Stripe forgets an idempotency key after a day, so the key is in the metadata too. */
export const stripeLedger = ({ workspace }: Actor, livemode: boolean): Ledger => ({
  async find({ customer, key }) {
    const stripe = await stripeInMode(workspace.settings, livemode);
    const entries: Entry[] = [];
    const signal = AbortSignal.timeout(workspace.settings.STRIPE_TIMEOUT_SECONDS * SECOND);
    await stripe.customers
      .listBalanceTransactions(customer, { limit: 100 })
      .autoPagingEach(async (one) => {
        // All the pages together must end within the attempt's lease.
        signal.throwIfAborted();
        if (one.metadata?.credit_key === key) entries.push(entryOf(one));
      })
      .catch(explain);
    return entries;
  },

  async pay({ key, customer, accountId, claim, ...money }) {
    const stripe = await stripeClient(workspace.settings);
    if (!Number.isInteger(toStripeAmount(money)))
      throw new LedgerRefusal(`Stripe counts ${money.currency} in whole units.`);
    const transaction = {
      amount: -toStripeAmount(money),
      currency: money.currency.toLowerCase(),
      description: claim
        ? `Service credit for claim ${claim}`
        : money.amount < 0
          ? "Reversal of a credit"
          : "Goodwill credit",
      metadata: { credit_key: key, ...(claim && { credit_claim: claim }), credit_account: accountId },
    };
    return entryOf(
      await stripe.customers.createBalanceTransaction(customer, transaction, { idempotencyKey: key }).catch(explain),
    );
  },
});
