import { and, eq, ne } from "drizzle-orm";
import { bulkRows } from "@/db/schema";
import { ok, type Result, refuse } from "@/lib/base/result";
import { oneLine } from "@/lib/base/text/phrases";
import { HOUR, later } from "@/lib/base/time/span";
import { approversOf, decisionQuestion } from "@/lib/desk/approvals/approvers";
import { openCase } from "@/lib/desk/cases/case";
import { NEEDS_PERSON } from "@/lib/desk/changes/settle";
import { readReason } from "@/lib/domain/changes/reason";
import { requestTitle } from "@/lib/domain/changes/wording";
import { refusalOf } from "@/lib/domain/policy";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import type { Colleague } from "@/lib/staff/users/colleagues";
import {
  type Bulk,
  type BulkState,
  bulkTotals,
  decideWhole,
  NO_SUCH_BULK,
  ownBulk,
  recordBulk,
  saveBulk,
} from "./bulk";
import { notifyOfBulk } from "./notices";

// What people do with a bulk change. Each says the same when it is repeated.

const LONGEST_REFERENCE = 60;

const MOVED_ON = refuse("bulk.settled", "This bulk change has moved on. Reload the page to see how it stands.");

const spec = (name: string) =>
  ({ name: `bulk.${name}`, needs: "case.work", kind: "write", audit: "optional" }) as const;

/** Work by a person in the app, on a bulk change that they may see, under its lock. */
function onBulk<Input>(work: (op: Op, bulk: Bulk, input: Input) => Promise<Result<unknown>>) {
  return async (op: Op, input: Input & { bulkId: string }) => {
    if (!op.passes("person-confirms", op.actor.channel === "browser")) return NEEDS_PERSON;
    const bulk = await ownBulk(op, input.bulkId, { lock: true });
    return bulk ? work(op, bulk, input) : NO_SUCH_BULK;
  };
}

/** Fixes the set of accounts, and sends it to the approvers. `version` is the one that was shown. */
export const confirmBulk = operation(
  spec("confirm"),
  onBulk(async (op, bulk, input: { version: number; reference: string; reason: string }) => {
    if (bulk.confirmedAt) return ok(null);
    if (bulk.state !== "prepared") return MOVED_ON;
    if (!op.passes("as-shown", input.version === bulk.version))
      return refuse("bulk.moved", "Its accounts have changed since this page was shown. Look at them again.");
    const reference = oneLine(input.reference, Infinity);
    if (!reference || reference.length > LONGEST_REFERENCE)
      return refuse(
        "bulk.reference-invalid",
        `Give a reference of up to ${LONGEST_REFERENCE} characters, such as an incident's.`,
      );
    const reason = readReason(input.reason, "Give a reason before you confirm.");
    if (!reason.ok) return reason;
    const totals = await bulkTotals(op, bulk);
    if (totals.accounts === 0 && !bulk.endsAt) return refuse("change.no-effect", "It would change no account.");
    const refusal = refusalOf(decideWhole(op, totals, op.principal));
    if (refusal) return refusal;

    const approvalDeadline = later(op.now(), op.limits.approvalHours * HOUR);
    await saveBulk(op, bulk, {
      state: "awaiting-approval",
      reference: op.keys.encrypt(reference),
      reason: op.keys.encrypt(reason.value),
      confirmedAt: op.now(),
      approvalDeadline,
      dueAt: approvalDeadline,
    });
    await recordBulk(op, "bulk.confirmed", bulk);
    await notifyOfBulk(op, "bulk-waiting", { ...bulk, state: "awaiting-approval" }, await approversOfBulk(op, bulk));
    return ok(null);
  }),
);

/** The whole is of no one account. Each row's is asked about when it is applied. */
const ANY_ACCOUNT = { resource: { restricted: false } };

/** Whatever the policies say, its author is never among them. */
export async function approversOfBulk(op: Op, { authorId }: Pick<Bulk, "authorId">): Promise<Colleague[]> {
  const asking = { preparedBy: authorId, confirmedBy: authorId };
  return (await approversOf(op, asking, ANY_ACCOUNT)).filter(({ id }) => id !== authorId);
}

/** With a `denial`, it is a no. */
export const decideBulk = operation(
  spec("decide"),
  onBulk(async (op, bulk, { denial }: { denial?: string }) => {
    const asking = { preparedBy: bulk.authorId, confirmedBy: bulk.authorId };
    const forbidden = refusalOf(op.decide(decisionQuestion(asking, ANY_ACCOUNT)));
    if (forbidden) return forbidden;
    if (bulk.authorId === op.principal.id)
      return refuse("policy.no-self-approval", "A bulk change takes a second person.");
    if (bulk.decidedBy && (bulk.state === "denied") === (denial !== undefined)) return ok(null);
    if (bulk.state !== "awaiting-approval") return MOVED_ON;

    const decided = { decidedBy: op.principal.id, decidedAt: op.now() };
    const reason = denial === undefined ? undefined : readReason(denial, "Give a reason for denying it.");
    if (reason && !reason.ok) return reason;
    const state: BulkState = reason ? "denied" : "running";
    await recordBulk(op, reason ? "bulk.denied" : "bulk.approved", bulk);
    if (reason) await saveBulk(op, bulk, { ...decided, state, remark: op.keys.encrypt(reason.value), dueAt: null });
    else {
      const title = `${bulk.reference}: ${requestTitle(bulk.request, await op.wording())}`;
      await openCase(op, title, { id: bulk.id, assigneeId: bulk.authorId, closedAt: op.now(), outcome: "resolved" });
      // A promotion is for whoever matches when it runs, and its rows so far were only a preview.
      if (bulk.endsAt)
        await op.db.delete(bulkRows).where(and(eq(bulkRows.bulkId, bulk.id), ne(bulkRows.state, "taken-out")));
      await saveBulk(op, bulk, { ...decided, state, dueAt: nextStart(op, bulk) });
    }
    await notifyOfBulk(op, "bulk-decided", { ...bulk, state });
    return ok(null);
  }),
);

const nextStart = (op: Op, { startsAt }: Bulk) => (startsAt && startsAt > op.now() ? startsAt : op.now());

const MOVES = {
  cancel: { from: ["preparing", "prepared", "awaiting-approval"], to: "canceled", event: "bulk.canceled" },
  stop: { from: ["running"], to: "stopped", event: "bulk.stopped" },
  resume: { from: ["stopped"], to: "running", event: "bulk.resumed" },
} as const;

/** A stop waits for the accounts in hand, and no other is changed after it. */
export const moveBulk = operation(
  spec("move"),
  onBulk(async (op, bulk, { move }: { move: keyof typeof MOVES }) => {
    const { from, to: state, event } = MOVES[move];
    if (bulk.state === state) return ok(null);
    if (!from.some((one) => one === bulk.state)) return MOVED_ON;
    if (move === "cancel" && bulk.authorId !== op.principal.id)
      return refuse("bulk.not-yours", "Only its author cancels it. An approver can deny it.");
    await saveBulk(op, bulk, { state, remark: null, dueAt: state === "running" ? nextStart(op, bulk) : null });
    await recordBulk(op, event, bulk);
    return ok(null);
  }),
);
