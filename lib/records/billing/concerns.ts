import { type SQL, sql } from "drizzle-orm";
import { insertMany, isAnyOf } from "@/db/bulk";
import { queryRows, textArray, timestamptz } from "@/db/database";
import { billingConcerns } from "@/db/schema";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Concern, Statement } from "./statement";

/** What looks wrong in an account's billing. An add-on's subject is its key. */
export interface AccountConcern {
  accountId: string;
  kind: Concern["kind"] | "add-on-not-allowed" | "add-on-excluded";
  subject: string;
}

/**
 * What sources have reported, and the add-ons that no plan of their account allows or that exclude another. Those are worked out at each
 * reading, since the catalog and the clock move them too.
 */
export async function concernsQuery(op: Op, accountIds?: string[]): Promise<SQL> {
  const { addOns, fallbackPlan = "" } = await op.catalog();
  const allowed = textArray(addOns.flatMap(({ key, plans }) => plans.map((plan) => `${key} ${plan}`)));
  const rivals = textArray(addOns.flatMap(({ key, excludes }) => excludes.map((other) => `${key} ${other}`)));
  const now = timestamptz(op.now());
  const runs = sql`(starts_at is null or starts_at <= ${now}) and (ends_at is null or ends_at > ${now})`;
  const among = accountIds ? sql`account_id = any(${textArray(accountIds)}::uuid[])` : sql`true`;
  return sql`
    select account_id as "accountId", kind, subject from billing_concerns where ${among}
    union select account_id, 'add-on-excluded', add_on from add_ons held where ${among} and ${runs} and exists (
      select from add_ons where account_id = held.account_id and ${runs} and held.add_on || ' ' || add_on = any(${rivals}))
    union select account_id, 'add-on-not-allowed', add_on from add_ons held
    where ${among} and ${runs} and add_on = any(${textArray(addOns.map(({ key }) => key))}) and not coalesce(
      (select bool_or(add_on || ' ' || plan = any(${allowed})) from terms where account_id = held.account_id and ${runs}),
      add_on || ' ' || ${fallbackPlan}::text = any(${allowed}))`;
}

export async function concernsOf(op: Op, accountIds: string[]): Promise<AccountConcern[]> {
  if (accountIds.length === 0) return [];
  return queryRows(op.db, sql`${await concernsQuery(op, accountIds)} order by kind, subject`);
}

/** Each statement's concerns replace those of its subscription. */
export async function storeConcerns(op: Op, statements: Statement[], fresh: ReadonlySet<string>): Promise<void> {
  const known = statements.filter(({ accountId }) => !fresh.has(accountId));
  const { accountId, subscription } = billingConcerns;
  if (known.length > 0)
    await op.db.delete(billingConcerns).where(
      sql`${isAnyOf(
        accountId,
        known.map((one) => one.accountId),
      )} and ${accountId} || ' ' || ${subscription} = any(${textArray(known.map((one) => `${one.accountId} ${one.subscription}`))})`,
    );
  await insertMany(
    op.db,
    billingConcerns,
    statements.flatMap(({ accountId, subscription, concerns = [] }) =>
      concerns.map(({ kind, subject }) => ({ accountId, subscription, kind, subject })),
    ),
  );
}
