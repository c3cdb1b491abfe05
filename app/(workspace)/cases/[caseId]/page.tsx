import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CaseScreen } from "@/components/case/case-screen";
import { RefusalPage } from "@/components/shell/refusal-page";
import { viewCase } from "@/lib/agents/conversation/view-case";
import { isBulkCase } from "@/lib/desk/bulk/view-bulk";
import { or404, pageActor, watching } from "@/lib/http/web/current-actor";
import { countParam } from "@/lib/http/web/search-params";
import { addNoteAction } from "../../accounts/actions";
import {
  acceptProposalAction,
  cancelAction,
  closeAction,
  confirmAction,
  prepareAgainAction,
  proposeAliasAction,
  reassignAction,
  reportUnansweredAction,
  setContactAction,
  setSubjectAction,
  undoAction,
  verifyContactAction,
} from "../actions";

export const metadata: Metadata = { title: "Case" };

const TURNS_SHOWN = 25;

const actions = {
  confirm: confirmAction,
  cancel: cancelAction,
  undo: undoAction,
  addNote: addNoteAction,
  prepareAgain: prepareAgainAction,
  setSubject: setSubjectAction,
  acceptProposal: acceptProposalAction,
  proposeAlias: proposeAliasAction,
  reportUnanswered: reportUnansweredAction,
  setContact: setContactAction,
  verifyContact: verifyContactAction,
  reassign: reassignAction,
  close: closeAction,
};

export default async function CasePage({ params, searchParams }: PageProps<"/cases/[caseId]">): Promise<ReactNode> {
  const { caseId } = await params;
  const { actor } = await pageActor(`/cases/${caseId}`);
  const ofBulk = await isBulkCase(actor, caseId);
  if (ofBulk.ok && ofBulk.value) redirect(`/bulk/${caseId}`);
  const turns = countParam((await searchParams).turns, 10_000) ?? TURNS_SHOWN;
  const watch = await watching(actor, `case:${caseId}`);
  const view = or404(await viewCase(actor, { caseId, turns }));
  if (!view.ok) return <RefusalPage refusal={view} />;
  return (
    <CaseScreen
      view={view.value}
      watch={watch}
      earlierHref={`/cases/${caseId}?turns=${turns + 2 * TURNS_SHOWN}`}
      models={actor.workspace.models.status()}
      actions={actions}
    />
  );
}
