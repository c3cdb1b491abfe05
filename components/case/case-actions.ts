import type { AddNote } from "@/components/accounts/note-form";
import type { Action } from "@/components/ui/use-action";
import type { Outcome, VerificationMethod } from "@/lib/desk/cases/labels";
import type { Adjustment } from "@/lib/domain/changes/request";

export interface CaseActions {
  confirm: Action<{ changeId: string; reason: string; answer?: string }>;
  undo: Action<{ changeId: string }>;
  addNote: AddNote;
  cancel: Action<{ changeId: string }>;
  prepareAgain: Action<{ changeId: string; reason?: string; adjust?: Adjustment }>;
  setSubject: Action<{ caseId: string; accountId: string }>;
  acceptProposal: Action<{ caseId: string; accountId: string; withContact: boolean }>;
  proposeAlias: Action<{ caseId: string; turnId: string }>;
  reportUnanswered: Action<{ caseId: string; turnId: string }>;
  setContact: Action<{ caseId: string; person: string }>;
  verifyContact: Action<{ caseId: string; personId: string; method: VerificationMethod; passed: boolean }>;
  reassign: Action<{ caseId: string; assigneeId: string; note?: string }>;
  close: Action<{ caseId: string; outcome: Outcome; summary: string; cancels: string[] }>;
}
