import { eq } from "drizzle-orm";
import { changes } from "@/db/schema";
import { ok, type Result, refuse } from "@/lib/base/result";
import { addToTimeline } from "@/lib/desk/cases/case";
import { assess } from "@/lib/desk/changes/assess";
import type { Authority } from "@/lib/desk/changes/authority";
import { lowerableIn } from "@/lib/desk/changes/card-state";
import type { Change, ChangeState } from "@/lib/desk/changes/change";
import { reassess } from "@/lib/desk/changes/reassess";
import { notifyRequester } from "@/lib/desk/notices/notify";
import { readReason } from "@/lib/domain/changes/reason";
import { type Adjustment, withFields } from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import { canonical } from "@/lib/kernel/audit/record";
import type { Op } from "@/lib/kernel/operation/op";
import type { Account } from "@/lib/records/accounts/load-account";

// What an approver can answer besides yes and no. The caller holds the case's and the account's lock.

const NOT_LESS = refuse("approval.not-less", "An approver can lower what was asked for, and never raise it.");

/** The change with lower numbers in place of its own. One that is out of date is left for `settle` to find so. */
export async function lessen(
  op: Op,
  change: Change,
  account: Account,
  authority: Authority,
  less: Adjustment,
): Promise<Result<Change>> {
  const asked = await reassess(op, change, account, authority);
  if ("moved" in asked) return ok(change);
  const own = lowerableIn(change);
  const given = Object.entries(less).filter(([, value]) => value !== undefined) as [
    keyof Adjustment,
    string | number,
  ][];
  if (given.some(([name, value]) => !(name in own) || (name !== "amount" && value > (own[name] ?? 0)))) return NOT_LESS;

  const fresh = await assess(op, withFields(change.request, Object.fromEntries(given)), account, {
    ...authority,
    position: change.position,
  });
  if (!fresh.ok) return fresh;
  const { request, effect, pays } = fresh.value;
  if (pays?.currency !== asked.pays?.currency || (pays?.amount ?? 0) > (asked.pays?.amount ?? 0)) return NOT_LESS;
  if (canonical(request) === canonical(change.request)) return ok(change);
  const askedFor = requestPhrase(change.request, await op.wording());
  await op.db
    .update(changes)
    .set({ request: op.keys.encrypt(request), effect, askedFor })
    .where(eq(changes.id, change.id));
  return ok({ ...change, request, effect, askedFor });
}

/** The card waits in its case again, with the question, for an answer and another Confirm. */
export async function sendBack(
  op: Op,
  change: Change,
  account: Account,
  typed: string,
): Promise<Result<{ state: ChangeState }>> {
  const question = readReason(typed, "Write your question.");
  if (!question.ok) return question;
  const { id: changeId, caseId } = change;
  await notifyRequester(op, "returned", change, account);
  const recordId = op.record({ type: "approval.sent-back", changeId, caseId, accountId: account.id });
  const questions = op.keys.encrypt([...change.questions, { by: op.principal.id, question: question.value }]);
  const unconfirmed = { confirmedBy: null, confirmedAt: null, approvalDeadline: null, reminded: false };
  await op.db
    .update(changes)
    .set({ state: "prepared", ...unconfirmed, questions, recordId })
    .where(eq(changes.id, changeId));
  await addToTimeline(op, caseId, { type: "change-prepared", changeId });
  op.refreshPages(`account:${account.id}`, "inbox");
  return ok({ state: "prepared" });
}
