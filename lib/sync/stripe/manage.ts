import { and, arrayOverlaps, asc, desc, eq, gt, isNotNull, type SQL, sql } from "drizzle-orm";
import { accounts, stripeCustomers, stripePrices, stripeSubscriptions, stripeSyncs, workspace } from "@/db/schema";
import { ok, refuse } from "@/lib/base/result";
import { oneLine } from "@/lib/base/text/phrases";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { publicUrl } from "@/lib/kernel/workspace/settings";
import { takeTurn } from "@/lib/records/customers/locks";
import { accountsByExternalId } from "@/lib/records/customers/upsert-accounts";
import { dashboardUrl } from "@/lib/records/stripe/dashboard";
import { livemodeOf } from "@/lib/records/stripe/mode";
import { isOfThisMode } from "@/lib/records/stripe/of-this-mode";
import { applyStored } from "./apply-stored";
import { stripeSyncTask } from "./fetch-subscriptions";
import { lastFailure } from "./last-failure";
import { linkCustomers } from "./link-customers";
import { isInCatalog, type Mapping, mappingOf } from "./prices";
import { linkedCustomers } from "./unlink-customer";

const MOST_LISTED = 50;
const BATCH = 500;

const spec = (name: string) => ({ name: `stripe.${name}`, needs: "workspace.manage", kind: "write" }) as const;

/** Where a customer waits for an admin. */
export const isDoubtful = (op: Op): SQL | undefined =>
  and(isNotNull(stripeCustomers.doubt), isOfThisMode(stripeCustomers.livemode, op));

export async function listPrices(op: Op) {
  const catalog = await op.catalog();
  const subscriptions = sql<number>`(select count(*)::int from stripe_subscriptions s where s.prices @> array["stripe_prices"."id"])`;
  const rows = await op.db
    .select({ price: stripePrices, subscriptions })
    .from(stripePrices)
    .where(isOfThisMode(stripePrices.livemode, op))
    .orderBy(stripePrices.product, stripePrices.id);
  return rows.map(({ price, ...rest }) => ({
    ...price,
    ...rest,
    chosen: price.mapping !== null,
    mapping: mappingOf(
      price,
      catalog,
      rows.map((row) => row.price),
    ),
  }));
}

export const viewStripe = operation(
  { ...spec("view"), kind: "read", audit: "optional" },
  async (op, { search }: { search?: string } = {}) => {
    const { settings } = op.actor.workspace;
    const doubtful = await op.db
      .select({ customer: stripeCustomers, account: accounts.externalId })
      .from(stripeCustomers)
      .leftJoin(accounts, eq(accounts.id, stripeCustomers.accountId))
      .where(isDoubtful(op))
      .orderBy(desc(stripeCustomers.doubt), stripeCustomers.id)
      .limit(MOST_LISTED);
    return ok({
      connected: settings.STRIPE_API_KEY !== undefined,
      livemode: livemodeOf(settings),
      events: { address: `${publicUrl(settings)}/api/stripe`, on: settings.STRIPE_WEBHOOK_SECRET !== undefined },
      writes: op.rules.stripeWrites,
      metadataKey: settings.STRIPE_ACCOUNT_KEY,
      sync: await op.db.query.stripeSyncs.findFirst({ orderBy: desc(stripeSyncs.at) }),
      failure: await lastFailure(op),
      linked: await linkedCustomers(op, search ?? ""),
      prices: await listPrices(op),
      customers: doubtful.map(({ customer: { id, name, claims, doubt, livemode, pinned }, account }) => ({
        id,
        name: op.keys.decrypt(name),
        claims,
        doubt,
        pinned,
        account,
        url: dashboardUrl(id, livemode),
      })),
      unmatched: await op.db.$count(stripeCustomers, and(isDoubtful(op), eq(stripeCustomers.doubt, "no-match"))),
      wording: await op.wording(),
    });
  },
);

export const syncNow = operation(spec("sync-now"), async (op) => {
  if (!op.actor.workspace.settings.STRIPE_API_KEY) return refuse("stripe.not-connected", "Set STRIPE_API_KEY first.");
  await op.enqueue(stripeSyncTask.job({ id: "", at: op.now(), yields: true }));
  op.record({ type: "stripe.sync-requested" });
  return ok(null);
});

export const setStripeWrites = operation(spec("set-writes"), async (op, { on }: { on: boolean }) => {
  if (on && !op.actor.workspace.settings.STRIPE_API_KEY)
    return refuse("stripe.not-connected", "Set STRIPE_API_KEY first.");
  await op.db.update(workspace).set({ stripeWrites: on });
  op.record({ type: "stripe.writes-set", on });
  op.refreshPages("admin");
  return ok(null);
});

/** It holds at once for every subscription that has the price. */
export const mapPrice = operation(
  spec("map-price"),
  async (op, { priceId, mapping }: { priceId: string; mapping: Mapping }) => {
    const busy = await takeTurn(op);
    if (busy) return busy;
    if (!isInCatalog(mapping, await op.catalog()))
      return refuse("plan.unknown", "The catalog no longer has that. Reload the page.");
    const [price] = await op.db.update(stripePrices).set({ mapping }).where(eq(stripePrices.id, priceId)).returning();
    if (!price) return refuse("price.not-found", "There is no such price.");
    op.record({ type: "stripe.price-mapped", priceId, ...mapping });

    // The product's other prices may follow this one.
    const { id, product } = stripePrices;
    const siblings = await op.db.select({ id }).from(stripePrices).where(eq(product, price.product));
    const holders = await op.db
      .selectDistinct({ id: stripeSubscriptions.customerId })
      .from(stripeSubscriptions)
      .where(
        arrayOverlaps(
          stripeSubscriptions.prices,
          siblings.map((sibling) => sibling.id),
        ),
      );
    for (let start = 0; start < holders.length; start += BATCH)
      await applyStored(
        op,
        holders.slice(start, start + BATCH).map(({ id }) => id),
      );
    return ok(null);
  },
);

export const linkCustomer = operation(
  spec("link-customer"),
  async (op, input: { customerId: string; externalId: string }) => {
    const busy = await takeTurn(op);
    if (busy) return busy;
    const { customerId: id } = input;
    const externalId = oneLine(input.externalId, 1000);
    const account = (await accountsByExternalId(op, [externalId])).get(externalId);
    if (!account) return refuse("account.not-found", `No account has the id “${oneLine(externalId, 60)}”.`);
    if (!(await op.db.$count(stripeCustomers, eq(stripeCustomers.id, id))))
      return refuse("customer.not-found", "There is no such customer.");

    await linkCustomers(op, [{ id, pinTo: account.id }]);
    op.record({ type: "stripe.customer-linked", customerId: id, accountId: account.id });
    await applyStored(op, [id]);
    return ok(null);
  },
);

/** For one customer that matches nothing, or for all of them. */
export const createAccountsFor = operation(
  spec("create-accounts"),
  async (op, { customerId }: { customerId?: string }) => {
    const busy = await takeTurn(op);
    if (busy) return busy;
    const chosen = and(
      isDoubtful(op),
      eq(stripeCustomers.doubt, "no-match"),
      customerId ? eq(stripeCustomers.id, customerId) : undefined,
    );
    let created = 0;
    for (let after = ""; ; ) {
      const batch = await op.db
        .select({ id: stripeCustomers.id })
        .from(stripeCustomers)
        .where(and(chosen, gt(stripeCustomers.id, after)))
        .orderBy(asc(stripeCustomers.id))
        .limit(BATCH);
      if (batch.length === 0) break;
      const links = await linkCustomers(op, batch, { create: true });
      await applyStored(op, [...links.keys()]);
      created += batch.length;
      after = batch.at(-1)?.id ?? "";
    }
    op.record({ type: "stripe.accounts-created", customers: created });
    return ok(null);
  },
);
