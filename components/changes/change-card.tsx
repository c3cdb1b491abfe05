import type { ReactNode } from "react";
import { Panel, type PanelContext, PanelRow } from "@/components/panels/panel";
import { ActionButton } from "@/components/ui/action-button";
import { cardFooterClass } from "@/components/ui/card";
import { WorkerName } from "@/components/workers/worker-badge";
import { oneLine } from "@/lib/base/text/phrases";
import { lacksQuote } from "@/lib/desk/changes/card-state";
import type { Card } from "@/lib/desk/changes/cards";
import { adjustableIn } from "@/lib/domain/changes/request";
import { changePhrase, kindLabel } from "@/lib/domain/changes/wording";
import { CardTitle, CardVerdict } from "./card-header";
import { CardOutcome } from "./card-outcome";
import { CardWarnings, QuestionRows } from "./card-warnings";
import { ConfirmForm } from "./confirm-form";
import { EffectRows } from "./effect-rows";

/** Shows what is stored about a change, never a model's words. */
export function ChangeCard({ card, context: { wording, actions } }: { card: Card; context: PanelContext }): ReactNode {
  const { id: changeId, state, request, decision, reason, denial, contactName } = card;
  const label = kindLabel(request.kind);
  const header = (
    <>
      <CardVerdict card={card} />
      <CardTitle card={card} wording={wording} />
    </>
  );
  if (state === "replaced" || state === "canceled") return <Panel label={label} header={header} />;

  return (
    <Panel label={label} header={header}>
      <EffectRows card={card} wording={wording} />
      {card.workerId && (
        <PanelRow term="Proposed by">
          <WorkerName name={card.by.preparer} />
        </PanelRow>
      )}
      {contactName && (
        <PanelRow term="Asked by">
          <bdi>{oneLine(contactName, 80)}</bdi>
        </PanelRow>
      )}
      {reason && (state !== "prepared" || !actions) && <PanelRow term="Reason">{reason}</PanelRow>}
      {denial && <PanelRow term="Denied for">{denial}</PanelRow>}
      <QuestionRows card={card} />
      <CardWarnings card={card} wording={wording} />
      {state === "prepared" && actions ? (
        <ConfirmForm
          key={reason}
          changeId={changeId}
          what={changePhrase(card, wording)}
          shown={adjustableIn(request)}
          reason={reason}
          confirmable={decision.outcome !== "denied"}
          outOfDate={card.moved.length > 0 || Boolean(card.quote && "failure" in card.quote)}
          waits={lacksQuote(card)}
          isAsked={card.questions.some(({ answer }) => !answer)}
          actions={actions}
        />
      ) : (
        <div className={cardFooterClass}>
          <CardOutcome card={card} wording={wording} />
          {actions && (state === "awaiting-approval" || state === "upcoming") && (
            <ActionButton action={actions.cancel} input={{ changeId }} small>
              Cancel
            </ActionButton>
          )}
          {actions && state !== "upcoming" && (state === "stale" || state === "expired" || card.moved.length > 0) && (
            <ActionButton action={actions.prepareAgain} input={{ changeId }} small>
              Prepare again
            </ActionButton>
          )}
          {actions && card.isUndoable && (
            <ActionButton action={actions.undo} input={{ changeId }} small>
              Undo
            </ActionButton>
          )}
        </div>
      )}
    </Panel>
  );
}
