import type { ReactNode } from "react";
import { AccountLink } from "@/components/accounts/account-link";
import { ClaimBadge } from "@/components/credits/claim-badge";
import { Badge, type Tone } from "@/components/ui/badge";
import { oneLine } from "@/lib/base/text/phrases";
import type { Card } from "@/lib/desk/changes/cards";
import type { ChangeState } from "@/lib/desk/changes/change";
import { requestTitle } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Decision } from "@/lib/domain/policy";

type Verdict = ChangeState | Decision["outcome"] | "denied-by-approver" | "undone";

const VERDICTS: Record<Verdict, [string, Tone]> = {
  prepared: ["Not confirmed", "neutral"],
  allowed: ["Allowed", "good"],
  "needs-approval": ["Needs approval", "warn"],
  denied: ["Refused", "bad"],
  "awaiting-approval": ["Awaiting approval", "warn"],
  upcoming: ["Upcoming", "good"],
  paying: ["With billing", "warn"],
  applied: ["Applied", "good"],
  unpaid: ["Not made", "bad"],
  refused: ["Refused", "bad"],
  "denied-by-approver": ["Denied", "bad"],
  undone: ["Undone", "neutral"],
  canceled: ["Canceled", "neutral"],
  replaced: ["Replaced", "neutral"],
  stale: ["Out of date", "warn"],
  expired: ["Expired", "neutral"],
};

export function VerdictBadge({ verdict, large }: { verdict: Verdict; large?: boolean }): ReactNode {
  const [label, tone] = VERDICTS[verdict];
  return (
    <Badge large={large} tone={tone}>
      {label}
    </Badge>
  );
}

export function CardVerdict({
  card: { state, decision, denial, credit, moved, effect, undoneBy, request },
}: {
  card: Card;
}): ReactNode {
  if (undoneBy) return <VerdictBadge large verdict="undone" />;
  const payment = credit?.payment?.state;
  // What is no credit is simply applied, or not, once billing has answered.
  if (payment && (state === "paying" || !(effect.stripe || request.changeId)))
    return <ClaimBadge large state={payment} />;
  if (moved.length > 0) return <VerdictBadge large verdict="stale" />;
  return (
    <VerdictBadge large verdict={state === "prepared" ? decision.outcome : denial ? "denied-by-approver" : state} />
  );
}

export function CardTitle({ card, wording }: { card: Card; wording: Wording }): ReactNode {
  return (
    <p className="min-w-0 flex-1 basis-48">
      <span className="font-medium">{requestTitle(card.request, wording)}</span>
      <span className="text-muted"> · </span>
      {card.personName && (
        <>
          <bdi className="font-medium">{oneLine(card.personName, 60)}</bdi>
          <span className="text-muted"> at </span>
        </>
      )}
      {card.other && (
        <>
          <AccountLink {...card.other} />
          <span className="text-muted">{card.request.kind === "merge" ? " into " : " over "}</span>
        </>
      )}
      <AccountLink id={card.accountId} name={card.accountName} />
    </p>
  );
}
