import { ok, type Result, refuse } from "@/lib/base/result";
import { HOUR, later } from "@/lib/base/time/span";
import { approvalTimers } from "@/lib/desk/approvals/deadlines";
import { assignSubject } from "@/lib/desk/cases/set-subject";
import { notifyApprovers } from "@/lib/desk/notices/notify";
import { readReason } from "@/lib/domain/changes/reason";
import { quoteSentences } from "@/lib/domain/changes/stripe-order";
import { effectKeyOf } from "@/lib/domain/credits/claim-id";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { lacksQuote } from "./card-state";
import { authorityIn, type Change, type ChangeState, lockOwnChange, moveChange } from "./change";
import { NEEDS_PERSON, settle } from "./settle";

/**
 * A person's yes. Under the account's lock it decides again with fresh facts and applies exactly what the
 * card showed, or nothing. Confirming again, from any tab or instance, returns the same state and does nothing.
 */
export async function confirm(
  op: Op,
  input: { changeId: string; reason: string; answer?: string },
): Promise<Result<{ state: ChangeState }>> {
  if (!op.passes("person-confirms", op.actor.channel === "browser")) return NEEDS_PERSON;
  const locked = await lockOwnChange(op, input.changeId);
  if (!locked.ok) return locked;
  const { change, inCase, account } = locked.value;
  if (change.state !== "prepared") return ok({ state: change.state });

  const given = readReason(input.reason, "Give a reason before you confirm.");
  if (!given.ok) return given;
  const reason = op.keys.encrypt(given.value);

  const asked = change.questions.at(-1);
  const answer =
    asked && !asked.answer ? readReason(input.answer ?? "", "Answer the approver's question first.") : undefined;
  if (answer && !answer.ok) return answer;
  if (lacksQuote(change))
    return refuse("stripe.no-preview", quoteSentences(change.quote, await op.wording()).join(" "));

  const now = op.now();
  const authority = authorityIn(inCase, now);
  const effectKey = keyFor(change);
  const { state, decision, startsAt } = await settle(op, { ...change, effectKey }, account, authority);
  if (state === "stale") {
    await moveChange(op, change, state, { reason });
    return ok({ state });
  }

  if (!inCase.subjectId) await assignSubject(op, inCase.id, account.id);
  const confirmed = {
    confirmedBy: op.principal.id,
    confirmedAt: now,
    effectKey,
    startsAt,
    ...(answer && {
      questions: op.keys.encrypt([...change.questions.slice(0, -1), { ...asked, answer: answer.value }]),
    }),
    contactVerified: authority.contactVerified,
    appliedAt: state === "applied" ? now : null,
    approvalDeadline: state === "awaiting-approval" ? later(now, op.limits.approvalHours * HOUR) : null,
  };
  await moveChange(op, change, state, { reason, decision, ...confirmed });
  if (confirmed.approvalDeadline) {
    await op.enqueue(
      ...approvalTimers({ id: change.id, confirmedAt: now, approvalDeadline: confirmed.approvalDeadline }),
    );
    await notifyApprovers(
      op,
      "waiting",
      { ...change, confirmedBy: op.principal.id, approvalDeadline: confirmed.approvalDeadline },
      account,
    );
  }
  return ok({ state });
}

/** The one key under which billing is ever told of it. A claim is paid, and a credit reversed, under one key for good. */
export function keyFor({ id, request, effect }: Pick<Change, "id" | "request" | "effect">): string | null {
  if (request.claim) return effectKeyOf(request.claim);
  if (effect.stripe) return `CHANGE-${id}`;
  if (!effect.credit) return null;
  return request.changeId ? `REVERSAL-${request.changeId}` : `GOODWILL-${id}`;
}

export const confirmChange = operation(
  { name: "change.confirm", needs: "case.work", kind: "write", audit: "optional" },
  confirm,
);
