import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import type { BulkStanding, BulkState } from "@/lib/desk/bulk/bulk";

const STATES: Record<BulkState, [string, Tone]> = {
  preparing: ["Working it out", "neutral"],
  prepared: ["Not confirmed", "neutral"],
  "awaiting-approval": ["Awaiting approval", "warn"],
  running: ["Running", "good"],
  stopped: ["Stopped", "warn"],
  done: ["Done", "good"],
  denied: ["Denied", "bad"],
  canceled: ["Canceled", "neutral"],
  expired: ["Expired", "neutral"],
};

export const awaitsConfirm = (bulk?: BulkStanding): boolean =>
  bulk?.state === "preparing" || bulk?.state === "prepared";

export function BulkBadge({
  bulk: { state, startsAt },
  now,
  large,
}: {
  bulk: BulkStanding;
  now: Date;
  large?: boolean;
}): ReactNode {
  const [label, tone] = STATES[state];
  return (
    <Badge large={large} tone={tone}>
      {state === "running" && startsAt && startsAt > now ? "Upcoming" : label}
    </Badge>
  );
}
