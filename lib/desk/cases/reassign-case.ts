import { notes } from "@/db/schema";
import { ok, refuse } from "@/lib/base/result";
import { refreshPreviews } from "@/lib/desk/changes/refresh-previews";
import { notifyOfCase } from "@/lib/desk/notices/notify";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { readNote } from "@/lib/records/accounts/notes";
import { type Colleague, loadColleagues } from "@/lib/staff/users/colleagues";
import {
  accountsSpokenOf,
  addToTimeline,
  type Case,
  CLOSED,
  listTopicOf,
  lockCase,
  mayRead,
  NO_SUCH_CASE,
} from "./case";

/** The active users who work cases and may read every account that this one has spoken of. */
export async function possibleAssignees(op: Op, inCase: Case): Promise<Colleague[]> {
  const spokenOf = await loadUnchecked(op, accountsSpokenOf(op, inCase));
  return (await loadColleagues(op)).filter(
    (user) =>
      op.may({ action: "case.work" }, user) &&
      spokenOf.every(({ resource }) => op.may({ action: "account.read", resource }, user)),
  );
}

/** By the assignee, or by someone who oversees cases. What is pending goes along, and so can a note. */
export const reassignCase = operation(
  { name: "case.reassign", needs: "case.work", kind: "write", audit: "optional" },
  async (op, { caseId, assigneeId, note }: { caseId: string; assigneeId: string; note?: string }) => {
    const found = await lockCase(op, caseId);
    if (!found || !mayRead(op, found)) return NO_SUCH_CASE;
    if (found.closedAt) return CLOSED;
    if (found.offer === "waiting")
      return refuse("case.offered", "This case waits in the inbox of the users whom its worker is placed with.");

    const assignee = (await possibleAssignees(op, found)).find(({ id }) => id === assigneeId);
    if (!assignee)
      return refuse("case.assignee-unfit", "Choose an active colleague who may work on every account in this case.");
    const text = note?.trim() ? readNote(note) : undefined;
    if (text && !text.ok) return text;
    if (assigneeId !== found.assigneeId) {
      if (text)
        await op.db
          .insert(notes)
          .values({ caseId, text: op.keys.encrypt(text.value), userId: op.principal.id, at: op.now() });
      await addToTimeline(op, caseId, { type: "reassigned", assigneeId }, { assigneeId });
      op.record({ type: "case.reassigned", caseId, assigneeId });
      op.refreshPages(listTopicOf(found.assigneeId));
      await refreshPreviews(op, found, assignee);
      if (assigneeId !== op.principal.id) await notifyOfCase(op, assignee, found);
    }
    return ok({ stillReadable: mayRead(op, { assigneeId }) });
  },
);
