import type { ReactNode } from "react";
import { EntitlementsInBrief } from "@/components/accounts/entitlement-list";
import { PlanLine, StateBadge } from "@/components/accounts/standing";
import { Timeline } from "@/components/accounts/timeline";
import { Reference } from "@/components/chat/reference";
import type { PanelProps } from "@/components/panels/panel";
import { Panel, PanelRow } from "@/components/panels/panel";
import { ReasonRows } from "@/components/panels/reasons";
import { SubjectButton } from "@/components/panels/subject-button";
import { Badge } from "@/components/ui/badge";
import { formatNumber } from "@/lib/base/text/phrases";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import { dayPhrase, roleNames } from "@/lib/domain/entitlements/wording";

export default function AccountPanel({ answer, choices, context }: PanelProps<"get_account">): ReactNode {
  const { names, wording } = context;
  const { account, people, peopleInAll, asOf } = answer;
  const entitlements = answer.entitlements.filter(isEntitled);
  const header = (
    <>
      <span className="text-base">
        <Reference to={account} names={names} />
      </span>
      <StateBadge state={answer.state} />
      {asOf && <Badge>{dayPhrase(asOf, answer, wording)}</Badge>}
      <SubjectButton account={account} context={context} />
    </>
  );

  return (
    <Panel label="Account" header={header}>
      {answer.terms.length > 0 && (
        <PanelRow term="Plan">
          <PlanLine overview={answer} wording={wording} />
        </PanelRow>
      )}
      <PanelRow term="Entitled to">
        {entitlements.length > 0 ? (
          <EntitlementsInBrief entitlements={entitlements} at={answer.at} wording={wording} />
        ) : (
          "Nothing"
        )}
      </PanelRow>
      <ReasonRows
        reasons={answer.reasons}
        remedies={asOf ? [] : answer.remedies}
        feature={null}
        choices={choices}
        wording={wording}
      />
      {answer.timeline.some(({ endsAt }) => endsAt) && (
        <PanelRow term="Timeline">
          <Timeline overview={answer} wording={wording} />
        </PanelRow>
      )}
      {people.length > 0 && (
        <PanelRow term="People">
          <ul className="flex flex-wrap gap-x-4 gap-y-1">
            {people.map(({ person, roles, active }) => (
              <li key={person}>
                <Reference to={person} names={names} />{" "}
                <span className="text-muted">{active ? roleNames(roles, wording).join(", ") : "Left"}</span>
              </li>
            ))}
            {peopleInAll > people.length && (
              <li className="text-muted">and {formatNumber(peopleInAll - people.length)} more</li>
            )}
          </ul>
        </PanelRow>
      )}
    </Panel>
  );
}
