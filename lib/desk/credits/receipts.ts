import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { receipts } from "@/db/schema";
import { fold } from "@/lib/base/text/fold";
import type { Op } from "@/lib/kernel/operation/operation";
import { readable } from "@/lib/records/accounts/readable";

export type Receipt = typeof receipts.$inferSelect & {
  /** All its credits together, with those whose outcome is not known, and without those that were reversed. */
  counted: number;
  hasClaims: boolean;
};

const ITS_CLAIMS = sql`claims own where own.receipt_id = "receipts"."id"`;

export const receiptColumns = {
  ...getTableColumns(receipts),
  counted: sql`(select coalesce(sum(given.amount), 0) from credits given
    where given.state <> 'unpaid' and given.claim in (select own.number from ${ITS_CLAIMS})
      and not exists (select from credits back where back.reverses = given.id and back.state = 'paid'))`.mapWith(
    Number,
  ),
  hasClaims: sql<boolean>`exists (select from ${ITS_CLAIMS})`,
};

/** The latest first. */
export function loadReceipts(op: Op, where: SQL | undefined, limit: number): Promise<Receipt[]> {
  return op.db
    .select(receiptColumns)
    .from(receipts)
    .where(where)
    .orderBy(desc(receipts.paidAt), desc(receipts.externalId))
    .limit(limit);
}

export type ReceiptSelector = { id: string } | { typed: string };

/** By its id as it is, or else by the one id that differs only in letter case and punctuation. */
export async function findReceipt(op: Op, accountId: string, wanted: ReceiptSelector): Promise<Receipt | undefined> {
  const own = eq(receipts.accountId, accountId);
  const all = await op.db.select({ id: receipts.id, externalId: receipts.externalId }).from(receipts).where(own);
  const exact = all.find(({ id, externalId }) => ("id" in wanted ? id === wanted.id : externalId === wanted.typed));
  const alike = "typed" in wanted ? all.filter(({ externalId }) => fold(externalId) === fold(wanted.typed)) : [];
  const found = exact ?? (alike.length === 1 ? alike[0] : undefined);
  return found && (await loadReceipts(op, and(own, eq(receipts.id, found.id)), 1))[0];
}

/** The one readable account that has a receipt of this id, in any letter case. */
export async function soleHolderOf(op: Op, typed: string): Promise<string | undefined> {
  const [only, another] = await op.db
    .selectDistinct({ accountId: receipts.accountId })
    .from(receipts)
    .where(and(sql`lower(${receipts.externalId}) = lower(${typed})`, await readable(op, sql`${receipts.accountId}`)))
    .limit(2);
  return another ? undefined : only?.accountId;
}
