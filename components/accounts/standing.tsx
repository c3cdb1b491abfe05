import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { capitalize } from "@/lib/base/text/phrases";
import { formatLastDay } from "@/lib/base/time/format";
import type { Overview } from "@/lib/domain/entitlements/overview";
import {
  STATE_LABELS,
  schedulePhrase,
  signedPhrase,
  termPhrase,
  type Wording,
} from "@/lib/domain/entitlements/wording";

const STATE_TONES: Record<Overview["state"], Tone> = {
  active: "good",
  trial: "warn",
  courtesy: "warn",
  "on-hold": "bad",
  ended: "bad",
  canceled: "bad",
  none: "neutral",
};

export function StateBadge({ state }: { state: Overview["state"] }): ReactNode {
  return <Badge tone={STATE_TONES[state]}>{STATE_LABELS[state]}</Badge>;
}

/** "Pro trial, ends in 5 days · over the Free plan" */
export function PlanLine({
  overview,
  wording,
}: {
  overview: Pick<Overview, "terms" | "schedule" | "renewal">;
  wording: Wording;
}): ReactNode {
  const {
    terms: [term, beneath],
    schedule,
    renewal,
  } = overview;
  if (!term) return <span className="text-muted">No plan</span>;
  const over = term.endsAt !== null && new Date(term.endsAt) <= wording.now;
  const isOverdue = term.paidUntil !== undefined && new Date(term.paidUntil) <= wording.now;
  const verb =
    isOverdue && !over
      ? "not paid for, and its grace period ends"
      : over
        ? "ended"
        : term.source === "payment" && !term.canceled && !schedule
          ? "renews"
          : "ends";
  return (
    <span>
      <span className="font-medium">{capitalize(signedPhrase(term, wording))}</span>
      <span className="text-muted">
        {term.endsAt && (
          <>
            , {verb} <Time at={isOverdue ? term.endsAt : (term.paidUntil ?? term.endsAt)} wording={wording} />
          </>
        )}
        {renewal && `, if it is renewed after ${formatLastDay(renewal.paidUntil, wording.timeZone)}`}
        {beneath && `, over the ${termPhrase(beneath.plan, beneath.source, wording)}`}
      </span>
      {schedule && (
        <span className="text-warn">
          {" · "}
          {capitalize(schedulePhrase(schedule.plan, wording))} scheduled
        </span>
      )}
    </span>
  );
}
