import { ChevronRight, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { StateBadge } from "@/components/accounts/standing";
import { spanLabel } from "@/components/accounts/timeline";
import { ChoiceButton } from "@/components/chat/choice-button";
import { labelOf } from "@/components/chat/reference";
import { Time } from "@/components/ui/time";
import type { Choice } from "@/lib/agents/conversation/turn";
import type { ListedAccount } from "@/lib/agents/tools/shared/problems";
import { nameOf } from "@/lib/domain/catalog/catalog";
import type { TimelineSpan } from "@/lib/domain/entitlements/overview";
import { figureText } from "@/lib/domain/queries/wording";
import { referenceName } from "@/lib/domain/references";
import { Line, Panel, type PanelContext } from "./panel";

interface Props {
  title: ReactNode;
  /** One for each candidate, whose slot is its reference. */
  choices: Choice[];
  accounts?: (ListedAccount & { nextEnd?: TimelineSpan; figures?: (string | number)[] })[];
  /** Said under the list when it is cut. */
  more?: ReactNode;
  label?: string;
  context: PanelContext;
}

export function CandidatesPanel({
  title,
  choices,
  accounts = [],
  more,
  label = "Candidates",
  context: { names, wording },
}: Props): ReactNode {
  if (choices.length === 0 && !more) return <Line icon={SearchX}>No account found</Line>;
  return (
    <Panel label={label} header={<span className="font-medium">{title}</span>}>
      {choices.map(({ id, label, slot = "" }) => {
        const listed = accounts.find(({ account }) => account === slot);
        return (
          <ChoiceButton
            key={id}
            choice={{ id, label }}
            className="flex min-h-10 w-full items-center gap-3 px-3.5 text-left -outline-offset-2 enabled:hover:bg-sunken"
          >
            <bdi className="truncate font-medium">{labelOf(slot, names)}</bdi>
            <span className="flex-1 truncate text-muted">
              {listed?.nextEnd?.endsAt ? (
                <>
                  {spanLabel(listed.nextEnd, wording)}, ending <Time at={listed.nextEnd.endsAt} wording={wording} />
                </>
              ) : (
                listed?.figures?.map(figureText).join(" · ") || names[referenceName(slot) ?? ""]?.detail
              )}
            </span>
            {listed?.plan && <span>{nameOf(wording.catalog.plans, listed.plan)}</span>}
            {listed && <StateBadge state={listed.state} />}
            <ChevronRight size={14} className="text-muted" aria-hidden />
          </ChoiceButton>
        );
      })}
      {more && (
        <p className="px-3.5 py-2.5 text-muted">
          {more === true ? "There are more. Type more of the name to narrow them down." : more}
        </p>
      )}
    </Panel>
  );
}
