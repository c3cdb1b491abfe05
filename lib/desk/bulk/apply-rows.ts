import { newId } from "@/db/ids";
import { changes } from "@/db/schema";
import { ok, type Result, refuse } from "@/lib/base/result";
import { decisionQuestion } from "@/lib/desk/approvals/approvers";
import { lockCase } from "@/lib/desk/cases/case";
import { moveChange, toChange } from "@/lib/desk/changes/change";
import { keyFor } from "@/lib/desk/changes/confirm-change";
import { reassess } from "@/lib/desk/changes/reassess";
import { carryOut } from "@/lib/desk/changes/settle";
import type { Effect } from "@/lib/domain/changes/effect";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import { type Principal, refusalOf } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import { mayReadAccount } from "@/lib/records/accounts/load-account";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import { lockAccounts } from "@/lib/records/customers/locks";
import { type BulkRow, NO_CONTACT, nextRows, saveRowsOfBulk } from "./assess-rows";
import type { Bulk } from "./bulk";

/** Their locks, or the whole embedded database, are held until all of them commit. */
const SLICE = { rows: 20, milliseconds: 300 };

/**
 * Applies the next rows that are included, and says whether there were any. A row's state commits with its change, so
 * each account is acted on once however often this is killed or repeated. `author` has the author's rights.
 */
export async function applySome(author: Op, bulk: Bulk, approver: Principal): Promise<boolean> {
  const rows = await nextRows(author, bulk, "included", SLICE.rows);
  if (rows.length === 0) return false;
  await lockCase(author, bulk.id);
  await lockAccounts(
    author,
    rows.map(({ accountId }) => accountId),
  );
  const done: BulkRow[] = [];
  const deadline = performance.now() + SLICE.milliseconds;
  for (const row of rows) {
    if (done.length > 0 && performance.now() > deadline) break;
    const applied = await applyRow(author, bulk, row, approver);
    done.push(
      applied.ok
        ? { ...row, state: "applied", changeId: applied.value }
        : { ...row, state: "skipped", why: applied.message },
    );
  }
  await saveRowsOfBulk(author, done);
  return true;
}

/** The account gets a change of its own, which is settled as any other is. */
async function applyRow(op: Op, bulk: Bulk, row: BulkRow, approver: Principal): Promise<Result<string>> {
  const { id: bulkId, authorId } = bulk;
  const account = await lockAccount(op, row.accountId);
  if (!account || !mayReadAccount(op, account))
    return refuse("bulk.unreadable", "Its author may no longer read the account.");
  if (!op.may(decisionQuestion({ preparedBy: authorId, confirmedBy: authorId }, account), approver))
    return refuse("bulk.not-approved", "The policy does not let its approver decide for this account.");

  const shown = { request: row.request as ChangeRequest, effect: row.effect as Effect, contactId: null };
  const authority = { ...NO_CONTACT, approved: true, rightsOf: op.principal };
  const fresh = await reassess(op, shown, account, authority);
  op.passes("as-shown", !("moved" in fresh));
  if ("moved" in fresh) return refuse("bulk.stale", `It has changed since. ${fresh.moved.join(" ")}`);
  const refusal = refusalOf(fresh.decision);
  if (refusal) return refusal;

  const id = newId();
  op.record({
    type: "change.from-bulk",
    changeId: id,
    accountId: account.id,
    bulkId,
    authorId,
    approverId: approver.id,
  });
  const [stored] = await op.db
    .insert(changes)
    .values({
      id,
      bulkId,
      caseId: bulkId,
      accountId: account.id,
      state: "prepared",
      request: op.keys.encrypt(shown.request),
      effect: shown.effect,
      decision: fresh.decision,
      reason: op.keys.encrypt(`${bulk.reference}: ${bulk.reason}`),
      effectKey: keyFor({ id, ...shown }),
      preparedBy: authorId,
      preparedAt: bulk.preparedAt,
      confirmedBy: authorId,
      confirmedAt: op.now(),
      decidedBy: approver.id,
      decidedAt: op.now(),
    })
    .returning();
  if (!stored) throw new Error("The new change was not returned");
  const change = toChange(op, stored);
  const state = await carryOut(op, change, account, fresh);
  await moveChange(op, change, state, { appliedAt: state === "applied" ? op.now() : null });
  return ok(id);
}
