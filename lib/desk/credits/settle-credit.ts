import { ok, refuse } from "@/lib/base/result";
import { decisionQuestion } from "@/lib/desk/approvals/approvers";
import { touchCase } from "@/lib/desk/cases/case";
import { NO_SUCH_CHANGE } from "@/lib/desk/changes/change";
import { NEEDS_PERSON } from "@/lib/desk/changes/settle";
import { readReason } from "@/lib/domain/changes/reason";
import { refusalOf } from "@/lib/domain/policy";
import { operation } from "@/lib/kernel/operation/operation";
import { ifReadable } from "@/lib/records/accounts/load-account";
import { jobFor, moveCredit } from "./credit";
import { endCredit, lockCredit } from "./lock-credit";

export interface Settlement {
  changeId: string;
  /** What the approver found in the ledger or, with `retry`, that it should be asked again. */
  as: "paid" | "unpaid" | "retry";
  note: string;
}

/** An approver's word on a credit in review. Only `unpaid` frees its claim and its share of the receipt. */
export const settleCredit = operation(
  { name: "credit.settle", needs: "case.oversee", kind: "write", audit: "optional" },
  async (op, { changeId, as, note: typed }: Settlement) => {
    if (!op.passes("person-confirms", op.actor.channel === "browser")) return NEEDS_PERSON;
    const locked = await lockCredit(op, changeId);
    if (!locked || !ifReadable(op, locked.account)) return NO_SUCH_CHANGE;
    const { credit, change, account } = locked;
    // Asking again decides nothing, so an approver may do that for a credit of their own.
    const question = decisionQuestion(change, account, "credit.settle");
    const forbidden = refusalOf(op.decide(as === "retry" ? { ...question, context: {} } : question));
    if (forbidden) return forbidden;
    if (credit.state === as) return ok(null);
    if (credit.state !== "review") return refuse("credit.not-in-review", "This credit no longer waits to be settled.");

    if (as === "retry") {
      const dueAt = op.now();
      await moveCredit(op, credit, { state: "uncertain", failures: 0, dueAt });
      await touchCase(op, change.caseId);
      await op.enqueue(jobFor(credit, dueAt));
      return ok(null);
    }
    const note = readReason(typed, "Say what you found in the ledger.");
    if (!note.ok) return note;
    await endCredit(op, locked, { state: as, settledBy: op.principal.id, note: op.keys.encrypt(note.value) });
    return ok(null);
  },
);
