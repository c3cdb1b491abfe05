import type { ReactNode } from "react";
import { awaitsConfirm } from "@/components/bulk/bulk-badge";
import { ChangeCard } from "@/components/changes/change-card";
import { composerSetup } from "@/components/chat/composer-setup";
import { Conversation } from "@/components/chat/conversation";
import type { ShownFocus } from "@/components/chat/focus-bar";
import type { ShownItem, ShownPart, ShownTurn } from "@/components/chat/shown-turn";
import { BackingPanel } from "@/components/panels/backing-panel";
import type { PanelContext } from "@/components/panels/panel";
import { ToolPanel } from "@/components/panels/tool-panel";
import { PageHeader } from "@/components/shell/page-header";
import { Button, ButtonLink } from "@/components/ui/button";
import { OutsideLink } from "@/components/ui/outside-link";
import { pickIn } from "@/lib/agents/aliases/pick";
import type { TimelineItem } from "@/lib/agents/conversation/timeline";
import { bulkIdOf, laneOf, type Turn, toolPartsOf } from "@/lib/agents/conversation/turn";
import type { CaseView } from "@/lib/agents/conversation/view-case";
import { CHAT_TOOLS, toolOf } from "@/lib/agents/tools";
import { ticketLabel } from "@/lib/desk/cases/ticket";
import { standsAsSaid } from "@/lib/desk/changes/card-state";
import type { Card } from "@/lib/desk/changes/cards";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { requestTitle } from "@/lib/domain/changes/wording";
import { referenceName } from "@/lib/domain/references";
import type { Watch } from "@/lib/http/live/page-version";
import type { ModelStatus } from "@/lib/kernel/models/models";
import { AliasOffer } from "./alias-offer";
import type { CaseActions } from "./case-actions";
import { CaseDetails } from "./case-details";
import { CaseFooter } from "./case-footer";
import { CaseFrame, DETAILS_ID } from "./case-frame";
import { CloseDialog } from "./close-dialog";
import { Proposal } from "./proposal";
import { TimelineLine } from "./timeline-line";
import { UnansweredButton } from "./unanswered-button";

interface Props {
  view: CaseView;
  watch: Watch;
  earlierHref: string;
  models: ModelStatus;
  actions: CaseActions;
}

const RUNNING_LINES = Object.fromEntries(CHAT_TOOLS.map((name) => [name, toolOf(name).audiences.chat]));

export function CaseScreen({ view, watch, earlierHref, models, actions }: Props): ReactNode {
  const { id: caseId, names, wording, subject, subjectIsFixed, mayAct, summary, ticket, proposal } = view;
  const changed = view.timeline.some((item) => item.kind === "line" && item.card?.state === "applied");
  const closeButton = mayAct && (
    <CloseDialog
      caseId={caseId}
      draft={{ outcome: changed ? "resolved" : "answered", summary }}
      pending={view.pending.map(({ id, request }) => ({ id, title: requestTitle(request, wording) }))}
      close={actions.close}
    />
  );
  const context: PanelContext = {
    caseId,
    names,
    wording,
    subjectId: subject?.id,
    subjectIsFixed,
    bulks: view.bulks,
    actions: mayAct ? actions : undefined,
    closing: { summary, button: closeButton },
  };
  const items = view.timeline.flatMap((item) => [shown(item, context), ...aliasOffer(item, context)]);
  if (proposal && mayAct)
    items.unshift({
      kind: "node",
      id: "proposal",
      node: <Proposal caseId={caseId} proposal={proposal} accept={actions.acceptProposal} />,
    });
  if (view.hasEarlier) {
    const node = (
      <ButtonLink href={earlierHref} scroll={false} replace small className="mx-auto">
        Show earlier messages
      </ButtonLink>
    );
    items.unshift({ kind: "node", id: "earlier", node });
  }

  return (
    <CaseFrame details={<CaseDetails view={view} actions={actions} />}>
      <PageHeader title={view.title} beside={<span className="text-muted">Case {view.number}</span>}>
        {ticket && <OutsideLink to={ticket}>{ticketLabel(ticket)}</OutsideLink>}
        <Button small popoverTarget={DETAILS_ID} className="xl:hidden">
          Details
        </Button>
        {closeButton}
      </PageHeader>
      <Conversation
        key={caseId}
        caseId={caseId}
        watch={watch}
        items={items}
        names={names}
        runningLines={RUNNING_LINES}
        composer={mayAct ? { ...composerSetup(wording.catalog, models), focus: shownFocus(view) } : undefined}
      />
      {!mayAct && <CaseFooter view={view} />}
    </CaseFrame>
  );
}

function shownFocus({ focus: { account, person, feature, card }, names, subject, wording }: CaseView): ShownFocus {
  const named = (reference = "") => names[referenceName(reference) ?? ""];
  const members = subject && subject.id === named(account)?.accountId ? subject.members : [];
  return {
    account: named(account)?.label,
    person: named(person)?.label,
    feature: feature && nameOf(wording.catalog.features, feature),
    card: card && requestTitle(card, wording),
    people: members.map(({ name, email }) => ({ label: name, detail: email, text: email })),
    features: wording.catalog.features.map(({ key, name, aliases }) => ({
      label: name,
      detail: aliases.join(", "),
      text: key,
    })),
  };
}

function shown(item: TimelineItem, context: PanelContext): ShownItem {
  if (item.kind === "turn") return shownTurn(item.turn, item.cards, context);
  const node =
    item.kind === "card" ? (
      <ChangeCard card={item.card} context={context} />
    ) : (
      <TimelineLine item={item} wording={context.wording} />
    );
  return { kind: "node", id: item.id, node };
}

function aliasOffer(item: TimelineItem, { caseId, wording, actions }: PanelContext): ShownItem[] {
  if (item.kind !== "turn" || !actions) return [];
  const { id: turnId, request, status } = item.turn;
  const pick = status === "done" && !request.retry && pickIn(request, wording.catalog);
  if (!pick) return [];
  const node = (
    <AliasOffer
      pick={pick}
      proposed={request.proposed === true}
      input={{ caseId, turnId }}
      propose={actions.proposeAlias}
    />
  );
  return [{ kind: "node", id: `alias-${turnId}`, node }];
}

function shownTurn(
  { id, status, request, reply }: Turn,
  cards: Record<string, Card>,
  context: PanelContext,
): ShownTurn {
  const choices = reply?.choices ?? [];
  const panels = toolPartsOf(reply).flatMap(({ id: callId, tool, output }) =>
    output
      ? [
          [
            callId,
            <ToolPanel
              key={callId}
              tool={tool}
              output={output}
              card={cards[callId]}
              choices={choices.filter((choice) => choice.callId === callId && choice.slot)}
              context={context}
            />,
          ],
        ]
      : [],
  );
  let outdated = false;
  const parts = reply?.parts.map((part): ShownPart => {
    if (part.type === "text") return { ...part, outdated };
    outdated ||= part.output?.status === "prepared" && !standsAsSaid(cards[part.id], part.output.ifConfirmed);
    outdated ||= part.output?.status === "bulk-prepared" && !awaitsConfirm(context.bulks[bulkIdOf(part.output)]);
    return { type: "tool", id: part.id, tool: part.tool };
  });
  const unanswered = context.actions && laneOf(request) === "handbook" && (
    <UnansweredButton input={{ caseId: context.caseId, turnId: id }} report={context.actions.reportUnanswered} />
  );
  const [first] = parts ?? [];
  const draft = reply?.backing?.draftFor !== undefined && first?.type === "text" ? first.text : undefined;
  return {
    kind: "turn",
    id,
    status,
    said: request.retry
      ? null
      : request.kind === "text"
        ? { text: request.text, typed: true, lane: request.lane }
        : { text: request.label, typed: false },
    parts: draft ? [] : (parts ?? null),
    backing: reply?.backing && (
      <BackingPanel backing={reply.backing} draft={draft} names={context.names} unanswered={unanswered} />
    ),
    suggestion: reply?.suggestion,
    isDraft: laneOf(request) === "reply",
    panels: Object.fromEntries(panels),
    choices: choices.filter(({ slot }) => !slot).map(({ id, label }) => ({ id, label })),
    model: reply?.model,
    notice: reply?.notice,
  };
}
