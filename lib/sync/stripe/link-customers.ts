import { or, sql } from "drizzle-orm";
import { insertMany, isAnyOf } from "@/db/bulk";
import { queryRows, textArray } from "@/db/database";
import { accounts, stripeCustomers } from "@/db/schema";
import { fold } from "@/lib/base/text/fold";
import type { Op } from "@/lib/kernel/operation/operation";
import { applyStatements } from "@/lib/records/billing/apply-statements";
import { wasErasedFrom } from "@/lib/records/customers/stand-in";
import { accountsByExternalId, nameStandIns, upsertAccounts } from "@/lib/records/customers/upsert-accounts";
import { dashboardUrl } from "@/lib/records/stripe/dashboard";

export interface Customer {
  id: string;
  /** Left out, this and `claims` stay as they were last seen. */
  name?: string;
  /** The account's external id, as the customer's metadata gives it. It has nothing to do with a credit's claim. */
  claims?: string | null;
  livemode?: boolean;
  /** An admin's choice of account. */
  pinTo?: string;
}

export interface Link {
  accountId: string | null;
  outcome: "created" | "updated" | "unchanged";
}

/**
 * Finds each customer's account: by the external id in its metadata, and by an account's billing id or an earlier
 * link. Where those disagree, the earlier link stands until an admin decides. With `create`, one that matches
 * nothing gets an account. The caller has its turn.
 */
export async function linkCustomers(op: Op, given: Customer[], { create = false } = {}): Promise<Map<string, Link>> {
  const ids = given.map(({ id }) => id);
  const stored = new Map(
    (await op.db.select().from(stripeCustomers).where(isAnyOf(stripeCustomers.id, ids))).map((row) => [row.id, row]),
  );
  const customers = given.map(({ id, name, claims, livemode, pinTo }) => {
    const was = stored.get(id);
    const wasName = was && op.keys.decrypt(was.name);
    return {
      id,
      was,
      wasName,
      name: (wasErasedFrom(wasName) ? wasName : name) ?? wasName ?? id,
      claims: claims === undefined ? (was?.claims ?? null) : claims,
      livemode: livemode ?? was?.livemode ?? null,
      pinTo,
    };
  });
  const found = await op.db
    .select()
    .from(accounts)
    .where(
      or(
        isAnyOf(
          accounts.foldedExternalId,
          customers.flatMap(({ id, claims }) => [fold(id), fold(claims ?? id)]),
        ),
        isAnyOf(accounts.billingId, ids),
        isAnyOf(
          accounts.id,
          customers.flatMap(({ was, pinTo }) => [was?.accountId ?? [], pinTo ?? []].flat()),
        ),
      ),
    );
  const staying = await accountsByExternalId(
    op,
    found.flatMap(({ externalId, mergedInto }) => (mergedInto ? externalId : [])),
  );
  const near = [...new Map([...staying.values(), ...found].map((account) => [account.id, account])).values()];
  const byId = new Map(near.map((account) => [account.id, account]));

  const choices = [];
  for (const customer of customers) {
    const { id, was, claims, pinTo } = customer;
    const pinned = pinTo !== undefined || (was?.pinned ?? false);
    const linked = byId.get(pinTo ?? was?.accountId ?? "");
    const claimed = claims ? withExternalId(near, claims) : [];
    const billed = near.filter(({ billingId, externalId }) => billingId === id || externalId === id);
    const matches = [
      ...new Set(
        pinned ? [linked] : [linked, ...claimed, ...billed].map((one) => byId.get(one?.mergedInto ?? "") ?? one),
      ),
    ].flatMap((match) => match ?? []);
    const account = matches.length === 1 ? matches[0] : linked;

    if (account?.externalId === id && claims && claimed.length === 0) {
      const [renamed] = await nameStandIns(op, [{ externalId: claims, billingId: id }]);
      if (renamed) account.externalId = claims;
    }
    const externalId = account?.externalId ?? (create && matches.length === 0 ? (!pinned && claims) || id : undefined);
    const doubt = matches.length > 1 ? ("two-matches" as const) : externalId ? null : ("no-match" as const);
    choices.push({ ...customer, pinned, externalId, doubt, account });
  }

  // The first of an account's customers gives its billing id, and its name if it has none but an id.
  const fields = choices.toReversed().flatMap(({ id, name, livemode, externalId, account }) => {
    const isNamed = account && account.name !== id && account.name !== account.externalId;
    const billing = {
      billingId: account?.billingId ?? id,
      billingUrl: account?.billingUrl ?? dashboardUrl(id, livemode),
    };
    return externalId ? [[externalId, { externalId, name: isNamed ? undefined : name, ...billing }] as const] : [];
  });
  const upserted = new Map(
    (await upsertAccounts(op, [...new Map(fields).values()])).map((one) => [one.account.externalId, one]),
  );

  const links = new Map<string, Link>();
  const rows = [];
  for (const { id, was, wasName, name, claims, livemode, pinned, externalId, doubt } of choices) {
    const written = upserted.get(externalId ?? "");
    const accountId = written?.account.id ?? null;
    const rowChanged =
      !was ||
      was.accountId !== accountId ||
      was.doubt !== doubt ||
      was.claims !== claims ||
      was.pinned !== pinned ||
      was.livemode !== livemode ||
      wasName !== name;
    if (rowChanged) rows.push({ id, name: op.keys.encrypt(name), claims, accountId, doubt, pinned, livemode });
    if (was?.accountId && was.accountId !== accountId) await release(op, [{ id, accountId: was.accountId }]);
    links.set(id, {
      accountId,
      outcome: written && !written.was ? "created" : rowChanged || written?.changed ? "updated" : "unchanged",
    });
  }
  await insertMany(op.db, stripeCustomers, rows, { replacing: "id" });
  if (rows.length > 0) op.refreshPages("admin");
  return links;
}

/** Letter case is ignored only when no account has the id as it is written. */
function withExternalId<Account extends { externalId: string }>(all: Account[], id: string): Account[] {
  const exact = all.filter(({ externalId }) => externalId === id);
  return exact.length > 0 ? exact : all.filter(({ externalId }) => externalId.toLowerCase() === id.toLowerCase());
}

/** Customers leave their accounts, and take their subscriptions along. */
export async function release(op: Op, links: { id: string; accountId: string }[]): Promise<void> {
  const pairs = sql`unnest(${textArray(links.map(({ id }) => id))}, ${textArray(links.map(({ accountId }) => accountId))}::uuid[])
    as link (customer, account_id)`;
  const held = await queryRows<{ accountId: string; subscription: string }>(
    op.db,
    sql`select distinct account_id as "accountId", subscription from ${pairs} join (
        select account_id, subscription from terms union all select account_id, subscription from add_ons
        union all select account_id, subscription from billing_concerns) held using (account_id)
      where starts_with(subscription, 'stripe:' || customer || ':')`,
  );
  await applyStatements(
    op,
    held.map((subscription) => ({ ...subscription, periods: [] })),
  );
  await op.db.execute(sql`
    update accounts set billing_id = null, billing_url = null from ${pairs} where id = account_id and billing_id = customer`);
}

/** The same from a file and from Stripe itself, so that one subscription is one. */
export const subscriptionKey = (customerId: string, id: string): string => `stripe:${customerId}:${id}`;
