import { isNotNull } from "drizzle-orm";
import { credits } from "@/db/schema";
import { formatMoney } from "@/lib/base/money/money";
import { must } from "@/lib/base/result";
import { SECOND } from "@/lib/base/time/span";
import { explain, stripeInMode } from "@/lib/desk/credits/ledgers/stripe";
import { attemptWith, dueAttempts } from "@/lib/desk/credits/pay-credit";
import type { StripeUpdate } from "@/lib/domain/changes/stripe-order";
import type { Entry } from "@/lib/domain/credits/ledger";
import { type Ledger, LedgerRefusal, type Order } from "@/lib/domain/credits/ledger";
import { defineTask } from "@/lib/kernel/jobs/task";
import type { Actor } from "@/lib/kernel/operation/actor";
import { fetchAndStore } from "./fetch-subscriptions";
import { paramsFor, previewOf, subscriptionIdIn } from "./preview-change";

const KEY = "entitlement_assistant_change";

/**
 * A subscription as a ledger. A change leaves its key on it, in the metadata or with its cancellation, since Stripe forgets
 * an idempotency key after a day. Either call has stored what Stripe now has before it answers with an entry.
 */
function subscriptionLedger(system: Actor, livemode: boolean): Ledger {
  const connect = () => stripeInMode(system.workspace.settings, livemode);
  const refused = (error: { statusCode?: number }) => explain(error, "write subscriptions");

  async function entryOf({ key, update, ...order }: Order, id: string): Promise<Entry> {
    must(await fetchAndStore(system, { customer: order.customer }));
    return { ...order, id };
  }

  return {
    async find(order) {
      const { id, metadata, cancellation_details } = await (await connect()).subscriptions
        .retrieve(subscriptionIdIn(updateIn(order).order))
        .catch(refused);
      return [metadata[KEY], cancellation_details?.comment].includes(order.key) ? [await entryOf(order, id)] : [];
    },

    async pay(order) {
      const [stripe, { order: asked, at: shownAt }] = [await connect(), updateIn(order)];
      const [id, options] = [subscriptionIdIn(asked), { idempotencyKey: order.key }];
      const at = shownAt ?? Math.floor(Number(system.workspace.clock()) / SECOND);
      const params = await paramsFor(system, stripe, asked, at).catch(refused);
      if (!params.ok) throw new LedgerRefusal(params.message);
      if (shownAt !== undefined && params.value.items) {
        const { prorated } = await previewOf(stripe, asked, params.value, at).catch(refused);
        if (prorated.amount !== order.amount)
          throw new LedgerRefusal(
            `Stripe would now prorate ${formatMoney(prorated)}, and not what the card showed. Nothing was sent.`,
          );
      }

      const sent =
        "cancel" in asked && asked.cancel === "now"
          ? stripe.subscriptions.cancel(
              id,
              { invoice_now: true, prorate: false, cancellation_details: { comment: order.key } },
              options,
            )
          : stripe.subscriptions.update(
              id,
              { ...params.value, payment_behavior: "error_if_incomplete", metadata: { [KEY]: order.key } },
              options,
            );
      await sent.catch(refused);
      return entryOf(order, id);
    },
  };
}

function updateIn({ update }: Order): StripeUpdate {
  if (!update) throw new Error("The order is for no subscription");
  return update;
}

export const stripeChangeTask = defineTask({
  name: "stripe-change",
  queue: "credits",
  label: "Make a change in Stripe",
  run: (system, id) => attemptWith(system, id, (ledger) => subscriptionLedger(system, ledger === "stripe")),
  due: (op) => dueAttempts(op, isNotNull(credits.update)),
});
