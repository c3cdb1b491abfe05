import { and, eq, inArray } from "drizzle-orm";
import { changes } from "@/db/schema";
import { isId } from "@/lib/base/is-id";
import { ok, type Result, refuse } from "@/lib/base/result";
import { addToTimeline, type Case, lockOwnCase, NO_SUCH_CASE } from "@/lib/desk/cases/case";
import type { Effect } from "@/lib/domain/changes/effect";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import type { Quote } from "@/lib/domain/changes/stripe-order";
import type { Decision, Principal } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import { loadCaller } from "@/lib/kernel/operation/principal";
import { type Account, ifReadable } from "@/lib/records/accounts/load-account";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import type { Authority } from "./authority";

type ChangeRow = typeof changes.$inferSelect;
export type ChangeState = ChangeRow["state"];

export interface Change
  extends Omit<ChangeRow, "request" | "effect" | "decision" | "reason" | "denial" | "questions" | "quote"> {
  request: ChangeRequest;
  effect: Effect;
  decision: Decision;
  reason: string;
  /** Why an approver said no. */
  denial: string | null;
  /** What approvers asked when they sent it back. The last one can be waiting for its answer. */
  questions: { by: string; question: string; answer?: string }[];
  quote: Quote | null;
}

/** The one answer for a change that does not exist, is in a colleague's case, or is on an unreadable account. */
export const NO_SUCH_CHANGE = refuse("change.not-found", "There is no such change.");

export const OTHER_SUBJECT = refuse(
  "case.other-subject",
  "This case is about another account, and changes are made for its subject alone. Start a new conversation for this one.",
);

export const PENDING = ["prepared", "awaiting-approval"] as const;

/** A request is expired from its deadline on, whether or not the timer has written that down yet. */
export function toChange(op: Op, row: ChangeRow): Change {
  const overdue =
    row.state === "awaiting-approval" && row.approvalDeadline !== null && row.approvalDeadline <= op.now();
  const request = op.keys.decrypt(row.request) as ChangeRequest;
  const effect = row.effect as Effect;
  return {
    ...row,
    state: overdue ? "expired" : row.state,
    request,
    // Release 0.1.0 also stored, among what a withdrawal ends, the term that the schedule would have begun.
    effect:
      request.kind === "withdraw"
        ? { ...effect, ends: effect.ends?.filter(({ kind }) => kind === "schedule") }
        : effect,
    decision: row.decision as Decision,
    reason: op.keys.decrypt(row.reason),
    denial: row.denial && op.keys.decrypt(row.denial),
    questions: row.questions ? (op.keys.decrypt(row.questions) as Change["questions"]) : [],
    quote: row.quote as Quote | null,
  };
}

export function isPending({ state }: Pick<Change, "state">): boolean {
  return PENDING.some((pending) => pending === state);
}

export async function pendingIn(op: Op, caseId: string): Promise<Change[]> {
  const rows = await op.db
    .select()
    .from(changes)
    .where(and(eq(changes.caseId, caseId), inArray(changes.state, PENDING)))
    .orderBy(changes.position);
  return rows.map((row) => toChange(op, row)).filter(isPending);
}

/** In the order in which they start. */
export async function upcomingOf(op: Op, accountId: string): Promise<Change[]> {
  const rows = await op.db
    .select()
    .from(changes)
    .where(and(eq(changes.accountId, accountId), eq(changes.state, "upcoming")))
    .orderBy(changes.startsAt, changes.position);
  return rows.map((row) => toChange(op, row));
}

/** Whatever follows a confirmation goes by the rights that its confirmer has at that time. */
export async function confirmerOf(op: Op, { confirmedBy }: Pick<Change, "confirmedBy">): Promise<Principal> {
  const id = confirmedBy ?? "";
  return (await loadCaller(op.db, { kind: "user", id }, op.now())).principal ?? { id, roles: [], level: 0 };
}

export function authorityIn({ contactId, verifiedUntil }: Case, now: Date): Authority {
  return { contactId, contactVerified: verifiedUntil !== null && now < verifiedUntil };
}

export function proposerOf({ workerId, placeInRun }: Partial<Change>): Authority["proposer"] {
  return workerId && placeInRun ? { workerId, placeInRun } : undefined;
}

export async function readChange(op: Op, changeId: string): Promise<ChangeRow | undefined> {
  return isId(changeId) ? op.db.query.changes.findFirst({ where: eq(changes.id, changeId) }) : undefined;
}

/** Locks the change's case and then its account, and reads the change once both are held. */
export async function lockOwnChange(
  op: Op,
  changeId: string,
): Promise<Result<{ change: Change; inCase: Case; account: Account }>> {
  const unlocked = await readChange(op, changeId);
  if (!unlocked) return NO_SUCH_CHANGE;
  const own = await lockOwnCase(op, unlocked.caseId);
  if (!own.ok) return own === NO_SUCH_CASE ? NO_SUCH_CHANGE : own;
  const account = ifReadable(op, await lockAccount(op, unlocked.accountId));
  const row = await readChange(op, changeId);
  return account && row ? ok({ change: toChange(op, row), inCase: own.value, account }) : NO_SUCH_CHANGE;
}

/** Moves a change to a new state, with its audit record and its line in the case's timeline. The case is locked. */
export async function moveChange(
  op: Op,
  { id, caseId, accountId, request, approvalDeadline, bulkId, state: was }: Change,
  state: Exclude<ChangeState, "prepared">,
  values: Partial<ChangeRow> & { decision?: Decision } = {},
): Promise<void> {
  const unmet = values.decision?.unmet.map(({ code }) => code);
  const recordId = op.record({ type: `change.${state}`, changeId: id, caseId, accountId, kind: request.kind, unmet });
  await op.db
    .update(changes)
    .set({ ...values, state, recordId })
    .where(eq(changes.id, id));
  const verdict = values.decidedBy ? (values.denial ? "denied" : "approved") : undefined;
  if (state !== "replaced" && !bulkId)
    await addToTimeline(op, caseId, {
      type: "change-settled",
      changeId: id,
      state,
      verdict,
      ...(was === "upcoming" && { wasUpcoming: true }),
    });
  if (state === "applied" && request.changeId) {
    await op.db.update(changes).set({ undoneBy: id }).where(eq(changes.id, request.changeId));
    op.record({ type: "change.undone", changeId: request.changeId, accountId, undoId: id });
  }
  op.refreshPages(`account:${accountId}`);
  if (approvalDeadline || values.approvalDeadline) op.refreshPages("inbox");
}

/** Whether an undo is worth offering. What has happened since can still be in its way. */
export const isUndoable = ({
  state,
  effect,
  undoneBy,
  edits,
}: Pick<Change, "state" | "effect" | "undoneBy" | "edits">): boolean =>
  state === "applied" && !undoneBy && !effect.final && Boolean(edits ?? effect.credit);
