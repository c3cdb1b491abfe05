import { BOUNDS } from "@/lib/base/bounds";
import { ok } from "@/lib/base/result";
import { oneLine } from "@/lib/base/text/phrases";
import { later, MINUTE, SECOND } from "@/lib/base/time/span";
import { touchCase } from "@/lib/desk/cases/case";
import { notifyOfReview } from "@/lib/desk/notices/notify";
import type { StripeUpdate } from "@/lib/domain/changes/stripe-order";
import { claimId } from "@/lib/domain/credits/claim-id";
import type { Entry, Order } from "@/lib/domain/credits/ledger";
import type { Credit } from "@/lib/domain/credits/state";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { findClaim } from "./claims";
import { jobFor, moveCredit } from "./credit";
import { endCredit, type LockedCredit, lockCredit } from "./lock-credit";
import { mismatchOf } from "./mismatch";

// The three commits of an attempt. The ledger is called between them, and never inside one.

/** Longer than a call to a ledger may take. */
const LEASE = MINUTE;
/** After each attempt that got no answer. When they are used up, about half an hour on, an approver takes over. */
const PAUSES = [5 * SECOND, 20 * SECOND, MINUTE, 5 * MINUTE, 20 * MINUTE];

const NO_ANSWER = "The ledger did not answer.";

/** With neither entries nor a refusal, there was no answer. */
export type Answer = { entries: Entry[] } | { refusal?: string };

const spec = (name: string) => ({ name: `credit.${name}`, needs: "system", kind: "write", audit: "optional" }) as const;

function orderOf({ key, customer, accountId, claim, amount, currency, update }: Credit): Order {
  return {
    key,
    customer,
    accountId,
    claim: claim === null ? null : claimId(claim),
    amount,
    currency,
    ...(update ? { update: update as StripeUpdate } : {}),
  };
}

/** Takes the lease, if an attempt is due. One that finds the credit still being sent follows a process that died. */
export const beginAttempt = operation(spec("begin"), async (op, id: string) => {
  const locked = await lockCredit(op, id);
  if (!locked?.credit.dueAt || locked.credit.dueAt > op.now()) return ok(null);
  const { attempt, ledger } = await move(op, locked, {
    attempt: locked.credit.attempt + 1,
    dueAt: later(op.now(), LEASE),
    ...(locked.credit.state === "sending" && { state: "uncertain", trouble: "Sending it was interrupted." }),
  });
  return ok({ attempt, ledger, order: orderOf(locked.credit) });
});

/** The checkpoint. It answers whether this attempt may tell the ledger to pay: it has its turn, and the receipt still covers it. */
export const markSending = operation(spec("send"), async (op, { id, attempt }: { id: string; attempt: number }) => {
  const locked = await lockCredit(op, id);
  if (locked?.credit.attempt !== attempt || !locked.credit.dueAt) return ok(false);
  const { receipt } = (await findClaim(op, orderOf(locked.credit).claim ?? "")) ?? {};
  if (receipt && receipt.counted > receipt.amount) {
    await stopForReview(op, locked, {
      trouble: "The ledger has nothing under its key, and the receipt has since fallen below its credits.",
    });
    return ok(false);
  }
  await move(op, locked, { state: "sending", dueAt: later(op.now(), LEASE) });
  return ok(true);
});

/** A matching receipt completes the credit whichever attempt brings it. Anything else counts only from the latest. */
export const endAttempt = operation(
  spec("end"),
  async (op, { id, attempt, answer }: { id: string; attempt: number; answer: Answer }) => {
    const locked = await lockCredit(op, id);
    if (!locked || locked.credit.state === "paid" || locked.credit.state === "unpaid") return ok(null);
    const { credit } = locked;

    const isAnswered = "entries" in answer;
    const objection = isAnswered ? mismatchOf(orderOf(credit), answer.entries) : answer.refusal;
    const entry = isAnswered ? oneLine(answer.entries[0]?.id ?? "", BOUNDS.idCharacters) : credit.entry;
    if (isAnswered && op.passes("ledger-matches", !objection)) {
      await endCredit(op, locked, { state: "paid", entry, trouble: null });
      return ok(null);
    }
    if (credit.attempt !== attempt || !credit.dueAt) return ok(null);

    const pause = objection ? undefined : PAUSES[credit.failures];
    if (pause === undefined) {
      const trouble = objection ?? `The ledger did not answer in ${PAUSES.length + 1} attempts.`;
      await stopForReview(op, locked, { trouble, entry });
      return ok(null);
    }
    const dueAt = later(op.now(), pause);
    // One that has never been sent is certainly not paid, and stays in the queue.
    const state = credit.state === "queued" ? "queued" : "uncertain";
    await move(op, locked, { state, dueAt, failures: credit.failures + 1, trouble: NO_ANSWER });
    await op.enqueue(jobFor(credit, dueAt));
    return ok(null);
  },
);

async function stopForReview(op: Op, locked: LockedCredit, why: Partial<Credit>): Promise<void> {
  await move(op, locked, { ...why, state: "review", dueAt: null });
  await notifyOfReview(op, locked.change, locked.account);
}

/** The open case shows the new state too. */
async function move(op: Op, { credit, change }: LockedCredit, values: Partial<Credit>): Promise<Credit> {
  if (values.state) await touchCase(op, change.caseId);
  return moveCredit(op, credit, values);
}
