import {
  Archive,
  ArrowRightLeft,
  Bot,
  Check,
  CircleSlash,
  Clock,
  Eraser,
  type LucideIcon,
  Pin,
  RefreshCw,
  ShieldAlert,
  ShieldCheck,
  UserRound,
  X,
} from "lucide-react";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { WorkerName } from "@/components/workers/worker-badge";
import type { TimelineItem } from "@/lib/agents/conversation/timeline";
import { capitalize, oneLine } from "@/lib/base/text/phrases";
import { OUTCOMES, VERIFICATION_METHODS } from "@/lib/desk/cases/labels";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";

type Line = Extract<TimelineItem, { kind: "line" }>;

/** Names are set apart from the server's own words and kept short, so that none can pass for an event. */
function Name({ children = "" }: { children?: string }): ReactNode {
  return <bdi className="font-medium text-ink">{oneLine(children, 40)}</bdi>;
}

export function TimelineLine({ item, wording }: { item: Line; wording: Wording }): ReactNode {
  const [Icon, words] = describe(item, wording);
  return (
    <p className="flex gap-2 text-muted text-xs">
      <Icon size={13} className="mt-px" aria-hidden />
      <span>
        {words} · <Time at={item.at} wording={wording} />
      </span>
    </p>
  );
}

function describe({ event, by, name, card }: Line, wording: Wording): [LucideIcon, ReactNode] {
  const [who, whom] = [<Name key="who">{by}</Name>, <Name key="whom">{name}</Name>];
  switch (event.type) {
    case "subject-set":
      return [Pin, [who, " made ", whom, " the subject"]];
    case "contact-set":
      return [UserRound, [who, " made ", whom, " the contact"]];
    case "verification": {
      const method = ` by ${VERIFICATION_METHODS[event.method].toLowerCase()}`;
      return event.passed
        ? [ShieldCheck, [who, " verified ", whom, method]]
        : [ShieldAlert, [who, " could not verify ", whom, method]];
    }
    case "reassigned":
      return [ArrowRightLeft, [who, " handed the case to ", whom]];
    case "released":
      return [ArrowRightLeft, ["The case went to the approvers, since ", whom, " no longer works cases"]];
    case "offered":
      return [Bot, [<WorkerName key="worker" name={name} />, " opened the case"]];
    case "taken":
      return [ArrowRightLeft, [who, " took the case from ", <WorkerName key="worker" name={name} />]];
    case "cleared":
      return [
        Eraser,
        `The conversation was deleted ${event.why === "erasure" ? "when its contact was erased" : "at the end of the retention period"}`,
      ];
    case "closed":
      return [
        Archive,
        by
          ? [who, ` closed the case: ${OUTCOMES[event.outcome].toLowerCase()}`]
          : "The case closed by itself after a quiet spell",
      ];
    case "change-settled": {
      const what = card ? requestPhrase(card.request, wording) : "a change";
      const verb = event.verdict ?? "confirmed";
      if (event.wasUpcoming && event.state !== "canceled")
        return event.state === "applied" || event.state === "paying"
          ? [Check, `On its day, ${what} started`]
          : [X, `On its day, ${what} no longer held, and did not start`];
      const ledger = card?.effect.stripe ? "Stripe" : "the ledger";
      const lines: Record<typeof event.state, [LucideIcon, ReactNode]> = {
        upcoming: [Clock, [who, ` ${verb} ${what}`]],
        paying: [Clock, [who, ` ${verb} ${what}, and it was queued for ${ledger}`]],
        applied: [
          Check,
          card?.credit
            ? by
              ? [who, ` found that ${what} was paid`]
              : `${capitalize(ledger)} confirmed ${what}`
            : [who, ` ${verb} ${what}, and it was applied`],
        ],
        unpaid: [X, [who, ` found that ${what} was not paid`]],
        "awaiting-approval": [Clock, [who, ` asked an approver for ${card?.askedFor ?? what}`]],
        refused: [X, [who, ` ${verb} ${what}${verb === "denied" ? "" : ", and the policy refused it"}`]],
        canceled: [CircleSlash, by ? [who, ` canceled the request for ${what}`] : `The request for ${what} lapsed`],
        stale: [
          RefreshCw,
          event.verdict ? [who, ` approved ${what}, but it was out of date`] : `The card for ${what} went out of date`,
        ],
        expired: [Clock, `The request for ${what} expired with no decision`],
      };
      return lines[event.state];
    }
  }
}
