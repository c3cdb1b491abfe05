import Link from "next/link";
import type { ReactNode } from "react";
import { Panel, PanelRow } from "@/components/panels/panel";
import { Misses } from "@/components/queries/misses";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { Badge } from "@/components/ui/badge";
import { ButtonLink, buttonClass } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { pathWith } from "@/lib/base/text/local-path";
import { count, formatNumber } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay } from "@/lib/base/time/format";
import type { BulkView } from "@/lib/desk/bulk/view-bulk";
import { totalsPhrase } from "@/lib/desk/bulk/wording";
import { requestTitle } from "@/lib/domain/changes/wording";
import { unknownUseSentence } from "@/lib/domain/queries/wording";
import { BulkBadge } from "./bulk-badge";
import { type BulkActions, BulkControls } from "./bulk-controls";
import { BulkRows, type Shown } from "./bulk-rows";

export function BulkScreen({
  view,
  shown,
  actions,
}: {
  view: BulkView;
  shown: Shown;
  actions: BulkActions;
}): ReactNode {
  const { bulk, totals, causes, author, decider, refusal, wording } = view;
  const { target, startsAt, endsAt, state, decidedAt, confirmedAt } = bulk;
  const whom = target.words ? `Accounts ${target.words}` : "All accounts";
  const href = bulk.undoes ? `/bulk/${bulk.undoes}` : pathWith("/accounts", { where: target.where, at: target.at });
  const header = (
    <>
      <BulkBadge large bulk={bulk} now={wording.now} />
      {view.undoId && <Badge large>Has an undo</Badge>}
      <span className="min-w-0 flex-1 basis-48 font-medium">{requestTitle(bulk.request, wording)}</span>
    </>
  );
  return (
    <>
      <PageHeader
        title={endsAt ? "Promotion" : "Bulk change"}
        beside={<bdi className="text-muted">{bulk.reference}</bdi>}
      >
        {view.origin && <ButtonLink href={`/cases/${view.origin.id}`}>Case {view.origin.number}</ButtonLink>}
        <a href={`/api/bulk/csv?id=${bulk.id}`} download className={buttonClass({})}>
          Export CSV
        </a>
      </PageHeader>
      <PageBody label="Bulk change">
        <div className="mx-auto grid w-full max-w-5xl grid-cols-1 gap-4 p-3 sm:p-5">
          <Panel label="Summary" header={header}>
            <PanelRow term="For">
              <Link href={href} prefetch={false} className="text-accent-ink underline">
                {whom}
              </Link>
              {target.unknown > 0 && <p className="text-muted">{unknownUseSentence(target.unknown)}</p>}
            </PanelRow>
            {startsAt && endsAt && (
              <PanelRow term="When">
                From {formatDate(startsAt, wording.timeZone)} through {formatLastDay(endsAt, wording.timeZone)}, once
                for each account
                <p className="text-muted">
                  {!decidedAt && "Those who match later get it too. The figures are for those who match now."}
                  {state === "running" && "It looks for newcomers every five minutes."}
                </p>
              </PanelRow>
            )}
            <PanelRow term="Changes">
              <span className="font-medium">{totalsPhrase(totals, bulk.request, wording)}</span>
              <Progress {...view} />
            </PanelRow>
            <Causes term="Left out" causes={causes.out} />
            <Causes term="Policies" causes={causes.unmet} />
            {confirmedAt && (
              <PanelRow term="Asked by">
                <bdi>{author}</bdi>, <Time at={confirmedAt} wording={wording} />: <bdi>{bulk.reason}</bdi>
              </PanelRow>
            )}
            {decidedAt && (
              <PanelRow term={state === "denied" ? "Denied by" : "Approved by"}>
                <bdi>{decider}</bdi>, <Time at={decidedAt} wording={wording} />
              </PanelRow>
            )}
            {bulk.remark && <PanelRow term="Why">{bulk.remark}</PanelRow>}
            <BulkControls view={view} actions={actions} />
          </Panel>
          {refusal && <Notice tone="bad">{refusal} Narrow the filter.</Notice>}
          {view.nobodyCanApprove && ["prepared", "awaiting-approval"].includes(state) && (
            <Notice tone="warn">
              Nobody else can approve this. An admin can give a colleague the approver's role.
            </Notice>
          )}
          <Misses misses={target.misses} />
          <BulkRows view={view} shown={shown} takeOut={actions.takeOut} />
        </div>
      </PageBody>
    </>
  );
}

function Progress({ bulk: { state, endsAt }, totals: { rows } }: BulkView): ReactNode {
  const assessed = rows.included + rows["left-out"];
  const [done, left, verb] =
    state === "preparing"
      ? [assessed, rows.waiting, "worked out"]
      : [rows.applied + rows.skipped, rows.included, "done"];
  if (!["preparing", "running", "stopped"].includes(state) || (endsAt && left === 0)) return null;
  return (
    <p className="flex items-center gap-3 text-muted tabular-nums">
      <progress aria-label="Progress" value={done} max={done + left} className="h-1.5 w-48 accent-accent" />
      {formatNumber(done)} of {formatNumber(done + left)} {verb}
    </p>
  );
}

function Causes({ term, causes }: { term: string; causes: BulkView["causes"]["out"] }): ReactNode {
  return (
    causes.length > 0 && (
      <PanelRow term={term}>
        <ul className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1">
          {causes.map(({ cause, accounts }) => (
            <li key={cause} className="contents">
              <span className="whitespace-nowrap font-medium tabular-nums">{count(accounts, "account")}</span>
              <span>{cause}</span>
            </li>
          ))}
        </ul>
      </PanelRow>
    )
  );
}
