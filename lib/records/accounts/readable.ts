import { type SQL, sql } from "drizzle-orm";
import { textArray, timestamptz } from "@/db/database";
import type { Op } from "@/lib/kernel/operation/operation";

/**
 * The condition that an account is one the actor may read, so that a query filters before it pages.
 * A worker may be kept to a list of accounts besides.
 */
export async function readable(op: Op, accountId: SQL = sql`"accounts"."id"`): Promise<SQL> {
  const [own, allowed] = [op.principal.accounts, await byRestriction(op, accountId)];
  return own ? sql`(${accountId} = any(${textArray(own)}::uuid[]) and ${allowed})` : allowed;
}

/** Reading depends only on the principal and on `restricted`, so the policy is asked about both values. A key reads all. */
export function mayReadKinds(op: Op): { ordinary: boolean; restricted: boolean } {
  const may = (restricted: boolean) =>
    op.principal.scopes?.includes("entitlements:read") || op.may({ action: "account.read", resource: { restricted } });
  return { ordinary: may(false), restricted: may(true) };
}

/** This is the SQL twin of `Standing.restricted`, and a property test holds the two together. */
async function byRestriction(op: Op, accountId: SQL): Promise<SQL> {
  const { ordinary, restricted } = mayReadKinds(op);
  if (ordinary === restricted) return ordinary ? sql`true` : sql`false`;

  const plans = textArray((await op.catalog()).plans.filter((plan) => plan.restricted).map((plan) => plan.key));
  const now = timestamptz(op.now());
  // Covering terms tie at infinity; with none, the terms that ended last come first.
  const isRestricted = sql`coalesce((
    select t.plan = any(${plans}) from terms t
    where t.account_id = ${accountId} and (t.starts_at is null or t.starts_at <= ${now} or t.ends_at <= ${now})
    order by case when t.ends_at <= ${now} then t.ends_at else 'infinity' end desc, 1 desc
    limit 1), false)`;
  return restricted ? isRestricted : sql`not ${isRestricted}`;
}
