import type { ReactNode } from "react";
import { AuditTabs } from "@/components/audit/audit-tabs";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { ShareBar } from "@/components/ui/bars";
import { Block, Boxed } from "@/components/ui/block";
import { buttonClass } from "@/components/ui/button";
import { FilterSelect } from "@/components/ui/filter-select";
import { Table } from "@/components/ui/table";
import { pathWith } from "@/lib/base/text/local-path";
import { formatNumber } from "@/lib/base/text/phrases";
import { formatLength, formatMonth } from "@/lib/base/time/format";
import type { Report } from "@/lib/desk/reports/report";
import { Figures } from "./figures";
import { GivenAway } from "./given-away";
import { Outcomes } from "./outcomes";

const MONTHS_OFFERED = 12;

export function ReportScreen({
  report,
  period,
  isAuditor,
}: {
  report: Report;
  period: string;
  isAuditor: boolean;
}): ReactNode {
  const { from, to, today, given, credits, conversions, stops, approvals, policies } = report;
  const wait = (length?: number) => (length === undefined ? "None yet" : formatLength(length));
  const entries = (filter: object) => pathWith("/audit", { what: "changes", from, to, ...filter });
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back): [string, string] => {
    const middle = new Date(Date.UTC(Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1 - back, 15));
    return [middle.toISOString().slice(0, 7), formatMonth(middle, "UTC")];
  });

  return (
    <>
      <PageHeader title={isAuditor ? "Audit log" : "Reports"} beside={isAuditor && <AuditTabs page="Report" />}>
        <FilterSelect
          label="Period"
          name="days"
          options={[
            ["7", "Last 7 days"],
            ["", "Last 30 days"],
            ["90", "Last 90 days"],
            ["365", "Last year"],
            ...months,
          ]}
        />
        <a href={pathWith("/api/audit/report", { days: period })} download className={buttonClass({})}>
          Figures as CSV
        </a>
        <a href={pathWith("/api/audit/report", { days: period, gifts: 1 })} download className={buttonClass({})}>
          Each gift as CSV
        </a>
      </PageHeader>
      <PageBody label="Report">
        <div className="grid w-full max-w-6xl grid-cols-1 gap-8 p-5">
          <GivenAway given={given} entries={isAuditor ? entries : undefined} />
          <Outcomes conversions={conversions} stops={stops} />
          {credits.length > 0 && (
            <Block title="Credits" about="Those that a ledger has taken, by who confirmed them.">
              <Boxed>
                <Table<Report["credits"][number]>
                  rows={credits}
                  keyOf={({ key }) => key}
                  columns={[
                    { heading: "By whom", cell: ({ by }) => <bdi>{by}</bdi> },
                    { heading: "Credits", className: "w-24 tabular-nums", cell: (row) => formatNumber(row.credits) },
                    { heading: "In all", className: "w-48 tabular-nums", cell: (row) => row.total },
                  ]}
                />
              </Boxed>
            </Block>
          )}
          <Block
            title="Approval times"
            about={`From Confirm to an approver's decision. ${formatNumber(approvals.waiting)} still waiting, and ${formatNumber(approvals.undecided)} expired or withdrawn.`}
          >
            <div className="rounded-lg border">
              <Figures
                figures={{
                  Approved: formatNumber(approvals.approved),
                  Denied: formatNumber(approvals.denied),
                  Median: wait(approvals.median),
                  "9 in 10": wait(approvals.ninthDecile),
                }}
              />
              <div className="[&_tbody_tr:last-child]:border-b-0">
                <Table
                  rows={approvals.waits}
                  keyOf={({ label }) => label}
                  columns={[
                    { heading: "Waited", className: "w-48", cell: ({ label }) => label },
                    {
                      heading: "Share of the most",
                      unlabelled: true,
                      cell: ({ value }) => (
                        <ShareBar value={value} of={Math.max(...approvals.waits.map((one) => one.value))} />
                      ),
                    },
                    { heading: "Requests", className: "w-24 tabular-nums", cell: ({ value }) => formatNumber(value) },
                  ]}
                />
              </div>
            </div>
          </Block>
          <Block
            title="Refusals by policy"
            about="A change counts once for each policy that refused it, or that sent it to an approver. Bulk changes are left out."
          >
            <Refusals policies={policies} />
          </Block>
        </div>
      </PageBody>
    </>
  );
}

function Refusals({ policies }: Pick<Report, "policies">): ReactNode {
  if (policies.length === 0)
    return <p className="rounded-lg border px-4 py-3 text-muted">No policy stood in anyone's way in this time.</p>;
  const most = Math.max(...policies.map(({ refused, sent }) => refused + sent));
  return (
    <Boxed>
      <Table
        rows={policies}
        keyOf={({ code }) => code}
        columns={[
          { heading: "Policy", className: "sm:w-80", cell: ({ label }) => label },
          {
            heading: "Share of the most",
            unlabelled: true,
            minor: true,
            cell: ({ refused, sent }) => <ShareBar value={refused + sent} of={most} />,
          },
          { heading: "Refused", className: "tabular-nums sm:w-24", cell: ({ refused }) => formatNumber(refused) },
          { heading: "Sent to an approver", className: "tabular-nums sm:w-40", cell: ({ sent }) => formatNumber(sent) },
        ]}
      />
    </Boxed>
  );
}
