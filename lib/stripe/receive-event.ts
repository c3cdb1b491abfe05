import type Stripe from "stripe";
import { actorOf } from "@/lib/operation/actor";
import { ok, type Result, refuse } from "@/lib/operation/result";
import type { Workspace } from "@/lib/workspace/workspace";
import { queueFetch } from "./store-fetched";

/**
 * Checks an event's signature and queues a fetch of its customer. Once this has resolved, that job is durable. The
 * same event always makes the same job, and the queue keeps one of each for longer than Stripe repeats itself.
 */
export async function receiveStripeEvent(
  workspace: Workspace,
  body: Buffer,
  signature: string | null,
): Promise<Result<unknown>> {
  const { STRIPE_WEBHOOK_SECRET: secret } = workspace.settings;
  if (!secret) return refuse("sign-in.secret-required", "Set STRIPE_WEBHOOK_SECRET to receive Stripe's events.");
  const { default: Client } = await import("stripe");
  let event: Stripe.Event;
  try {
    event = Client.webhooks.constructEvent(body, signature ?? "", secret);
  } catch {
    return refuse(
      "sign-in.signature-invalid",
      "The signature does not match STRIPE_WEBHOOK_SECRET, or is more than five minutes old.",
    );
  }

  const { object, id, customer } = event.data.object as { object: string; id: string; customer?: string };
  const customerId =
    object === "customer" ? id : ["subscription", "invoice", "credit_note"].includes(object) ? customer : undefined;
  if (!customerId) return ok({ received: true });
  const job = { task: "stripe-customer" as const, id: `${customerId} ${event.id}`, at: new Date(event.created * 1000) };
  const queued = await queueFetch(actorOf(workspace, { kind: "system" }, "system"), job);
  return queued.ok ? ok({ received: true }) : queued;
}
