import { newId } from "@/db/ids";
import { changes } from "@/db/schema";
import type { Case } from "@/lib/desk/cases/case";
import type { Proposer } from "@/lib/desk/workers/scope";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { type Change, toChange } from "./change";

/** The job that asks Stripe what a change will cost. */
export const QUOTE_JOB = { task: "stripe-quote", queue: "credits" } as const;

/** Stores a change as prepared by its worker, or else by the actor, with its audit record. */
export async function insertChange(
  op: Op,
  inCase: Case,
  account: Account,
  {
    request,
    reason,
    questions = [],
    ...rest
  }: Pick<Change, "request" | "effect" | "decision" | "reason"> & Partial<Proposer & Pick<Change, "questions">>,
): Promise<Change> {
  const ids = { caseId: inCase.id, accountId: account.id, contactId: inCase.contactId };
  const id = newId();
  const recordId = op.record({ type: "change.prepared", changeId: id, ...ids, kind: request.kind });
  const [row] = await op.db
    .insert(changes)
    .values({
      id,
      ...ids,
      ...rest,
      state: "prepared",
      request: op.keys.encrypt(request),
      reason: op.keys.encrypt(reason),
      questions: questions.length > 0 ? op.keys.encrypt(questions) : null,
      preparedBy: rest.workerId ?? op.principal.id,
      preparedAt: op.now(),
      recordId,
    })
    .returning();
  if (!row) throw new Error("The new change was not returned");
  if (rest.effect.stripe && !request.from) await op.enqueue({ ...QUOTE_JOB, id, at: row.preparedAt });
  op.refreshPages(`account:${account.id}`);
  return toChange(op, row);
}
