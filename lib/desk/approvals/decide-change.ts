import { ok, type Result, refuse } from "@/lib/base/result";
import { lockCase } from "@/lib/desk/cases/case";
import {
  type ChangeState,
  confirmerOf,
  moveChange,
  NO_SUCH_CHANGE,
  readChange,
  toChange,
} from "@/lib/desk/changes/change";
import { NEEDS_PERSON, settle } from "@/lib/desk/changes/settle";
import { notifyRequester } from "@/lib/desk/notices/notify";
import { readReason } from "@/lib/domain/changes/reason";
import type { Adjustment } from "@/lib/domain/changes/request";
import { refusalOf } from "@/lib/domain/policy";
import { operation } from "@/lib/kernel/operation/operation";
import { ifReadable, loadUnchecked } from "@/lib/records/accounts/load-account";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import { decisionQuestion } from "./approvers";
import { lessen, sendBack } from "./counter";

export type Verdict = { changeId: string } & (
  | { approve: true; less?: Adjustment }
  /** With `sendBack`, the reason is a question, and the request can be confirmed again. */
  | { approve: false; reason: string; sendBack?: boolean }
);

const TOO_LATE = refuse("approval.expired", "The deadline has passed. The requester can prepare it again.");

/**
 * An approver's yes or no. A yes settles the change in the same transaction, with the confirmer's present rights,
 * so nothing is ever approved and left waiting, unless it starts later. Deciding again returns the same state and does nothing.
 */
export const decideChange = operation(
  { name: "approval.decide", needs: "case.oversee", kind: "write", audit: "optional" },
  async (op, verdict: Verdict): Promise<Result<{ state: ChangeState }>> => {
    if (!op.passes("person-confirms", op.actor.channel === "browser")) return NEEDS_PERSON;
    const unlocked = await readChange(op, verdict.changeId);
    const inCase = unlocked && (await lockCase(op, unlocked.caseId));
    const account = unlocked && ifReadable(op, await lockAccount(op, unlocked.accountId));
    const row = await readChange(op, verdict.changeId);
    if (!inCase || !account || !row?.approvalDeadline || !row.confirmedBy) return NO_SUCH_CHANGE;

    const change = toChange(op, row);
    const forbidden = refusalOf(op.decide(decisionQuestion(change, account)));
    if (forbidden) return forbidden;

    if (row.decidedBy) {
      if (verdict.approve === (row.denial === null)) return ok({ state: row.state });
      return refuse("approval.decided", `This request was already ${row.denial ? "denied" : "approved"}.`);
    }
    // What counts is when the decision arrived, so the timer cannot take one that was waiting for a lock.
    const lapsed = row.state === "expired";
    if (op.arrivedAt >= row.approvalDeadline && (lapsed || row.state === "awaiting-approval")) return TOO_LATE;
    if ((row.state !== "awaiting-approval" && !lapsed) || inCase.closedAt)
      return refuse(
        "approval.withdrawn",
        "This request no longer waits for a decision. It was withdrawn or went out of date.",
      );

    op.passes("approvalHours", true);
    const decided = { decidedBy: op.principal.id, decidedAt: op.now() };
    const ids = { changeId: change.id, caseId: change.caseId, accountId: account.id };
    if (!verdict.approve && verdict.sendBack) return sendBack(op, change, account, verdict.reason);
    if (!verdict.approve) {
      const reason = readReason(verdict.reason, "Give a reason for denying it.");
      if (!reason.ok) return reason;
      op.record({ type: "approval.denied", ...ids });
      await moveChange(op, change, "refused", { ...decided, denial: op.keys.encrypt(reason.value) });
      await notifyRequester(op, "denied", change, account);
      return ok({ state: "refused" });
    }

    const rightsOf = await confirmerOf(op, change);
    const authority = { contactId: inCase.contactId, contactVerified: row.contactVerified, approved: true, rightsOf };
    const approved = verdict.less ? await lessen(op, change, account, authority, verdict.less) : ok(change);
    if (!approved.ok) return approved;
    op.record({ type: approved.value.askedFor ? "approval.approved-less" : "approval.approved", ...ids });
    const settled = await settle(op, approved.value, account, authority);
    // A policy that an approval does not satisfy has nobody left to wait for.
    const state = settled.state === "awaiting-approval" ? "refused" : settled.state;
    // A change that goes ahead keeps the decision that sent it to the inbox.
    const decision = ["applied", "paying", "upcoming"].includes(state) ? undefined : settled.decision;
    const appliedAt = state === "applied" ? decided.decidedAt : undefined;
    await moveChange(op, change, state, { ...decided, decision, appliedAt, startsAt: settled.startsAt });
    // The change may have made the account a restricted one.
    const [changed = account] = await loadUnchecked(op, [account.id]);
    await notifyRequester(op, state, approved.value, changed);
    return ok({ state });
  },
);
