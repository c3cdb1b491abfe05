import { Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { paymentSentence } from "@/components/credits/credit-rows";
import { Time } from "@/components/ui/time";
import { obstaclesOf } from "@/lib/desk/changes/card-state";
import type { Card } from "@/lib/desk/changes/cards";
import type { ChangeState } from "@/lib/desk/changes/change";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { DeliveryBadge } from "./delivery-badge";

/** Where a change stands, in a sentence. */
export function CardOutcome({ card, wording }: { card: Card; wording: Wording }): ReactNode {
  const { state, confirmedAt, decidedAt, approvalDeadline, auditSeq, denial, by } = card;
  const time = (at: Date | null) => at && <Time at={at} wording={wording} />;
  const decided = decidedAt && (
    <>
      {denial ? "Denied" : "Approved"} by <bdi>{by.decider}</bdi> {time(decidedAt)}.{" "}
    </>
  );
  const payment = paymentSentence(card);
  const isBlocked = obstaclesOf(card).length > 0;
  const sentences: Record<ChangeState, ReactNode> = {
    prepared: isBlocked
      ? "It cannot be confirmed as it stands."
      : card.workerId
        ? "Waiting to be confirmed."
        : "Waiting for the assignee.",
    upcoming: isBlocked ? "As things stand, it will not start." : "Nothing changes until its first day.",
    paying: payment,
    unpaid: payment,
    applied: (
      <>
        {!decided && <>Confirmed {time(confirmedAt)}. </>}
        {payment}
        {card.undoneBy && " It was undone later."}
      </>
    ),
    "awaiting-approval": (
      <>
        {isBlocked ? "It cannot be approved as it stands." : "Nothing has changed yet."} The request lapses{" "}
        {time(approvalDeadline)}.
      </>
    ),
    refused: denial ? "Nothing changed." : "The policy refused it, and nothing changed.",
    stale: "Things have moved since this was prepared, so nothing was done.",
    expired: "No approver decided in time, and nothing changed.",
    canceled: "It was withdrawn, and nothing changed.",
    replaced: "It was prepared again.",
  };
  return (
    <>
      <span className="flex-1 basis-48">
        {decided}
        {sentences[state]}
      </span>
      {card.delivery && (
        <span title="To your product, by webhook">
          <DeliveryBadge state={card.delivery} />
        </span>
      )}
      {confirmedAt && (
        <span className="flex items-center gap-1 text-xs">
          <Link2 size={12} aria-hidden />
          {auditSeq === null ? "Recorded in the audit log" : `Audit entry ${auditSeq}`}
        </span>
      )}
    </>
  );
}
