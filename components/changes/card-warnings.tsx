import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { FailedVerifications } from "@/components/accounts/failed-verifications";
import { NoteList } from "@/components/accounts/note-list";
import { PanelRow } from "@/components/panels/panel";
import { OutsideLink } from "@/components/ui/outside-link";
import type { Card } from "@/lib/desk/changes/cards";
import type { Wording } from "@/lib/domain/entitlements/wording";
/** What to know before saying yes, the account's pinned notes among it. */
export function CardWarnings({ card, wording }: { card: Card; wording: Wording }): ReactNode {
  const { state, effect, failedVerifications, nobodyCanApprove, accountIsOnHold, unbilledAt, pinnedNotes, moved } =
    card;
  if (moved.length > 0) return null;
  const isOpen = state === "prepared" || state === "awaiting-approval";
  const failures = isOpen ? failedVerifications : [];
  const sentences = [
    ...(isOpen ? (effect.warnings ?? []) : []),
    isOpen && effect.final && `This cannot be undone. ${effect.final}`,
    isOpen && accountIsOnHold && "The account is on hold, and is entitled to nothing until that is released.",
    nobodyCanApprove &&
      `Nobody could ${state === "paying" ? "settle" : "approve"} this at present: it takes an active approver who neither prepared nor confirmed it.`,
  ].flatMap((sentence) => sentence || []);
  return (
    <>
      {pinnedNotes.length > 0 && (
        <PanelRow term="Pinned">
          <NoteList notes={pinnedNotes} wording={wording} />
        </PanelRow>
      )}
      {(sentences.length > 0 || failures.length > 0 || unbilledAt) && (
        <div className="flex gap-2 bg-warn-soft px-3.5 py-2 text-warn">
          <TriangleAlert size={14} className="mt-[3px]" role="img" aria-label="Warning" />
          <div className="grid gap-1">
            {sentences.map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
            {unbilledAt && (
              <p>
                Billing will not follow this. <OutsideLink to={unbilledAt}>Change it there too</OutsideLink>
              </p>
            )}
            <FailedVerifications failures={failures} wording={wording} />
          </div>
        </div>
      )}
    </>
  );
}

/** What approvers asked when they sent it back, and what they were told. */
export function QuestionRows({ card: { questions, askers } }: { card: Card }): ReactNode {
  return questions.map(({ by, question, answer }) => (
    <PanelRow key={question + answer} term="Question">
      <bdi className="font-medium">{askers[by]}</bdi>: {question}
      {answer && <span className="block text-muted">Answer: {answer}</span>}
    </PanelRow>
  ));
}
