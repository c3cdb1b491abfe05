import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import type { ClaimState, CreditState } from "@/lib/domain/credits/state";

const LOOKS: Record<ClaimState | CreditState, [string, Tone]> = {
  open: ["Open", "neutral"],
  withdrawn: ["Withdrawn", "neutral"],
  reversed: ["Reversed", "neutral"],
  queued: ["Sending", "warn"],
  sending: ["Sending", "warn"],
  uncertain: ["Uncertain", "warn"],
  review: ["Needs settling", "warn"],
  paid: ["Credited", "good"],
  owed: ["Recorded as owed", "good"],
  tested: ["Test credit", "neutral"],
  unpaid: ["Not paid", "bad"],
};

export function ClaimBadge({ state, large }: { state: keyof typeof LOOKS; large?: boolean }): ReactNode {
  const [label, tone] = LOOKS[state];
  return (
    <Badge large={large} tone={tone}>
      {label}
    </Badge>
  );
}
