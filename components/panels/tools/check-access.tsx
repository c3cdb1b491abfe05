import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { Reference } from "@/components/chat/reference";
import type { PanelProps } from "@/components/panels/panel";
import { Panel, PanelRow } from "@/components/panels/panel";
import { ReasonRows } from "@/components/panels/reasons";
import { SubjectButton } from "@/components/panels/subject-button";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { DailyChart } from "@/components/usage/daily-chart";
import { UseMeter } from "@/components/usage/use-meter";
import { isOnlyUsedUp, verdictOf } from "@/lib/agents/tools/shared/access-answer";
import { capitalize, formatNumber } from "@/lib/base/text/phrases";
import { formatDate, formatExact } from "@/lib/base/time/format";
import { byKey } from "@/lib/domain/catalog/catalog";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import {
  featurePhrase,
  renewalSentence,
  roleNames,
  sourceLabel,
  valueLabel,
  valuePhrase,
} from "@/lib/domain/entitlements/wording";
import { sizeOf } from "@/lib/domain/features/amount";

export default function AccessPanel({ answer, choices, context }: PanelProps<"check_access">): ReactNode {
  const { names, wording } = context;
  const { allowed, account, person, feature, value, sources, next, use, inUse, daily, roles, asOf, until, renewal } =
    answer;
  const [verdict, role] = [verdictOf(answer), answer.asked?.role];
  const hasIt = allowed || isOnlyUsedUp(answer);
  const Icon = verdict ? Check : X;
  const header = (
    <>
      {verdict !== undefined && (
        <Badge large tone={!verdict ? "bad" : until || renewal ? "warn" : "good"}>
          <Icon size={14} aria-hidden />
          {!verdict ? "No" : renewal ? "If renewed" : until ? "Part of the day" : "Yes"}
        </Badge>
      )}
      <p className="min-w-0">
        <span className="font-medium">
          {capitalize(isEntitled(answer) ? valuePhrase(feature, value, wording) : featurePhrase(feature, wording))}
        </span>
        <span className="text-muted"> for </span>
        {person && <Reference to={person} names={names} />}
        {role && <span>the {roleNames([role], wording)} role</span>}
        {answer.members && <span>everyone</span>}
        {(person || role || answer.members) && <span className="text-muted"> at </span>}
        <Reference to={account} names={names} />
        {asOf && <span className="text-muted"> on {formatDate(asOf, wording.timeZone)}</span>}
      </p>
      <SubjectButton account={account} context={context} />
    </>
  );

  return (
    <Panel label="Access" header={header}>
      {use && (use.used !== null || use.resetsAt !== undefined) && (
        <PanelRow term="Use">
          <UseMeter feature={feature} use={use} wording={wording} />
        </PanelRow>
      )}
      {daily && (
        <PanelRow term="By day">
          <DailyChart feature={feature} daily={daily} wording={wording} />
        </PanelRow>
      )}
      {sources.length > 0 && (
        <PanelRow term={hasIt ? "From" : "Account"}>
          <ul className="grid gap-1">
            {sources.map((source) => (
              <li key={JSON.stringify(source)} className="flex gap-3">
                <span className="flex-1">
                  {hasIt
                    ? sourceLabel(source, wording)
                    : `Has it from the ${sourceLabel(source, wording).replace("Grant", "grant")}`}
                  {source.value !== true && (
                    <span className="text-muted">
                      {" "}
                      · {source.kind === "plan" || sources.length === 1 ? "" : "+"}
                      {valueLabel(source.value, byKey(wording.catalog.features, feature))}
                    </span>
                  )}
                </span>
                {source.endsAt && (
                  <span className="text-muted">
                    {source.kind === "plan" && source.term === "payment" ? "paid term" : ""}{" "}
                    {new Date(source.endsAt) > wording.now ? "ends" : "ended"}{" "}
                    <Time at={source.endsAt} wording={wording} />
                  </span>
                )}
              </li>
            ))}
          </ul>
        </PanelRow>
      )}
      {until && <PanelRow term="Until">{formatExact(until, wording)}</PanelRow>}
      {renewal && <PanelRow term="Renewal">{renewalSentence(renewal, wording)}</PanelRow>}
      {allowed && roles && <PanelRow term="Role">{roleNames(roles, wording).join(", ") || "None"}</PanelRow>}
      {answer.members && (
        <PanelRow term="Members">
          {formatNumber(answer.members.able)} of {formatNumber(answer.members.inAll)} have a role that allows it
        </PanelRow>
      )}
      {!use && inUse !== null && !asOf && <PanelRow term="In use">{formatNumber(inUse)}</PanelRow>}
      {next && !asOf && sizeOf(next.value) > 0 && (
        <PanelRow term="Next">
          {capitalize(valuePhrase(feature, next.value, wording))} <Time at={next.at} wording={wording} />
        </PanelRow>
      )}
      <ReasonRows
        reasons={isOnlyUsedUp(answer) ? [] : answer.reasons}
        remedies={asOf ? [] : answer.remedies}
        feature={feature}
        choices={choices}
        wording={wording}
      />
    </Panel>
  );
}
