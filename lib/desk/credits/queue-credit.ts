import { credits } from "@/db/schema";
import type { Change } from "@/lib/desk/changes/change";
import type { StripeUpdate } from "@/lib/domain/changes/stripe-order";
import type { Payment } from "@/lib/domain/credits/claim-facts";
import { claimNumber } from "@/lib/domain/credits/claim-id";
import type { Op } from "@/lib/kernel/operation/operation";
import { livemodeOf } from "@/lib/records/stripe/mode";
import { jobFor, putOnRecord } from "./credit";

/** Writes the checkpoint and its job in the transaction that allowed the change. The caller holds the account's lock. */
export async function queueCredit(op: Op, change: Change, pays: Payment | undefined): Promise<void> {
  const { id, accountId, request, effectKey: key } = change;
  if (!key) throw new Error("The change was not given its key at confirmation");
  const dueAt = op.now();
  const claim = claimNumber(request.claim ?? "");
  const [credit] = await op.db
    .insert(credits)
    .values({ id, accountId, claim, key, ...(pays ?? toStripe(op, change)), state: "queued", dueAt })
    .returning();
  if (!credit) throw new Error("The new credit was not returned");
  putOnRecord(op, credit);
  await op.enqueue(jobFor(credit, dueAt));
}

function toStripe(op: Op, { effect: { stripe: order }, quote }: Change): Payment & { update: StripeUpdate } {
  if (!order) throw new Error("The change has nothing for billing");
  const quoted = quote && "at" in quote ? quote : undefined;
  return {
    ...(quoted?.prorated ?? { amount: 0, currency: "USD" }),
    ledger: livemodeOf(op.actor.workspace.settings) ? "stripe" : "stripe-test",
    customer: order.subscription.split(":")[1] ?? "",
    update: { order, at: quoted?.at },
  };
}
