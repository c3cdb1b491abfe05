import { and, eq } from "drizzle-orm";
import { insertMany } from "@/db/bulk";
import { bulkRows } from "@/db/schema";
import { ok, refuse } from "@/lib/base/result";
import { assess } from "@/lib/desk/changes/assess";
import { givenBy } from "@/lib/desk/reports/giving";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import type { Gap, Proposed } from "@/lib/domain/input/gap";
import { denialOf } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import { type Account, loadUnchecked, mayReadAccount, NO_SUCH_ACCOUNT } from "@/lib/records/accounts/load-account";
import type { Bulk, RowState } from "./bulk";

export type BulkRow = typeof bulkRows.$inferSelect;

const SLICE = 200;

export const NO_CONTACT = { contactId: null, contactVerified: false };

export function nextRows(op: Op, { id }: Bulk, state: RowState, limit: number): Promise<BulkRow[]> {
  return op.db
    .select()
    .from(bulkRows)
    .where(and(eq(bulkRows.bulkId, id), eq(bulkRows.state, state)))
    .orderBy(bulkRows.accountId)
    .limit(limit);
}

export async function saveRowsOfBulk(op: Op, rows: BulkRow[]): Promise<void> {
  await insertMany(op.db, bulkRows, rows, { replacing: ["bulkId", "accountId"] });
}

/**
 * Works out the next rows that wait, each as a change of its own would be. `author` has the author's rights. It says
 * whether there may be more, and what the request lacked for each row that is left out for that.
 */
export async function assessRows(author: Op, bulk: Bulk): Promise<{ more: boolean; gaps: Gap[] }> {
  const waiting = await nextRows(author, bulk, "waiting", SLICE);
  const accounts = await loadUnchecked(
    author,
    waiting.map(({ accountId }) => accountId),
  );
  const [rows, gaps]: [BulkRow[], Gap[]] = [[], []];
  for (const [index, row] of waiting.entries()) {
    const assessed = await assessRow(author, bulk, row, accounts[index] as Account);
    if ("lacks" in assessed) gaps.push(assessed);
    const outcome = assessed.ok ? assessed.value : ({ state: "left-out", why: assessed.message } as const);
    rows.push({ ...row, ...outcome, assessedAt: author.now() });
  }
  await saveRowsOfBulk(author, rows);
  return { more: waiting.length === SLICE, gaps };
}

async function assessRow(
  op: Op,
  bulk: Bulk,
  { undoes }: BulkRow,
  account: Account,
): Promise<Proposed<Partial<BulkRow>>> {
  if (!mayReadAccount(op, account)) return NO_SUCH_ACCOUNT;
  const asked: ChangeRequest = undoes ? { kind: "undo", changeId: undoes } : bulk.request;
  const assessed = await assess(op, asked, account, { ...NO_CONTACT, rightsOf: op.principal });
  if (!assessed.ok) return assessed;
  const { request, effect, decision, pays } = assessed.value;
  if (effect.stripe)
    return refuse("bulk.in-stripe", "It would be made in Stripe, whose charge has to be seen for each account.");
  const denial = denialOf(decision);
  if (denial) return denial;
  const given = givenBy({ request, effect, appliedAt: op.now() }, await op.wording());
  return ok({
    state: "included",
    request,
    effect,
    unmet: decision.unmet.map(({ code }) => code),
    why: null,
    days: given?.days ?? null,
    quantity: given?.units ?? null,
    amount: pays?.amount ?? null,
    currency: pays?.currency ?? null,
  });
}
