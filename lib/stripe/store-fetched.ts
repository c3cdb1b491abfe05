import { sql } from "drizzle-orm";
import { insertMany, isAnyOf } from "@/db/bulk";
import { queryRows } from "@/db/database";
import { stripePrices, stripeSubscriptions, stripeSyncs } from "@/db/schema";
import { takeTurn } from "@/lib/customers/locks";
import type { Job } from "@/lib/jobs/job";
import { operation } from "@/lib/operation/operation";
import { ok } from "@/lib/operation/result";
import { applyStored } from "./apply-stored";
import { type Customer, linkCustomers } from "./link-customers";
import { following, type Snapshot } from "./snapshot";

export interface Fetched {
  subscriptions: { id: string; customer: Customer; snapshot: Snapshot }[];
  /** Those that were not known. */
  prices: { id: string; product: string; detail: string }[];
  /** Where the next page starts. */
  next?: string;
}

/** A number that orders this fetch among all others, on any instance, and the prices that need no looking up. */
export const beginFetch = operation(
  { name: "stripe.begin-fetch", needs: "system", kind: "read", audit: "optional" },
  async (op) => {
    const [drawn] = await queryRows<{ fetch: string }>(op.db, sql`select nextval('stripe_fetches')::text as "fetch"`);
    const prices = await op.db.select({ id: stripePrices.id }).from(stripePrices);
    return ok({ fetch: Number(drawn?.fetch), knownPrices: new Set(prices.map(({ id }) => id)) });
  },
);

/** What a later fetch has stored is left as it is. A page of a sync commits together with the job for the next. */
export const storeFetched = operation(
  { name: "stripe.store", needs: "system", kind: "write", audit: "optional" },
  async (op, { subscriptions, prices, next, fetch, syncAt }: Fetched & { fetch: number; syncAt?: Date }) => {
    const busy = await takeTurn(op);
    if (busy) return busy;
    if (prices.length > 0) await op.db.insert(stripePrices).values(prices).onConflictDoNothing();

    const rows = await op.db
      .select()
      .from(stripeSubscriptions)
      .where(
        isAnyOf(
          stripeSubscriptions.id,
          subscriptions.map(({ id }) => id),
        ),
      );
    const stored = new Map(rows.map((row) => [row.id, row]));
    const newer = subscriptions.filter(({ id }) => (stored.get(id)?.fetch ?? 0) < fetch);
    const updated = newer.map(({ id, customer, snapshot }) => ({
      id,
      customerId: customer.id,
      snapshot: following(stored.get(id)?.snapshot as Snapshot | undefined, snapshot, op.now()),
      prices: snapshot.items.map(({ price }) => price),
      fetch,
    }));
    await insertMany(op.db, stripeSubscriptions, updated, { replacing: "id" });

    const customers = new Map(newer.map(({ customer }) => [customer.id, customer]));
    await linkCustomers(op, [...customers.values()]);
    const corrected = await applyStored(op, [...customers.keys()]);
    op.pulse("admin");
    if (!syncAt) return ok(null);

    const progress = { subscriptions: subscriptions.length, corrected, finishedAt: next ? null : op.now() };
    await op.db
      .insert(stripeSyncs)
      .values({ at: syncAt, ...progress })
      .onConflictDoUpdate({
        target: stripeSyncs.at,
        set: {
          ...progress,
          subscriptions: sql`${stripeSyncs.subscriptions} + ${progress.subscriptions}`,
          corrected: sql`${stripeSyncs.corrected} + ${corrected}`,
        },
      });
    // The invoices come last, when every customer is linked.
    await op.enqueue({ task: next ? "stripe-sync" : "stripe-invoices", id: next ?? "", at: syncAt, yields: true });
    return ok(null);
  },
);

export const queueFetch = operation(
  { name: "stripe.queue-fetch", needs: "system", kind: "write", audit: "optional" },
  async (op, job: Job) => {
    await op.enqueue(job);
    return ok(null);
  },
);
