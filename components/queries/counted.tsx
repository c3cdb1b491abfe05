"use client";

import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { ShareBar } from "@/components/ui/bars";
import { rowLinkClass, Table } from "@/components/ui/table";
import { UNREACHABLE } from "@/components/ui/use-action";
import { pathWith } from "@/lib/base/text/local-path";
import { capitalize, count, formatNumber } from "@/lib/base/text/phrases";
import type { QueryText } from "@/lib/domain/queries/query";
import { totalPhrase } from "@/lib/domain/queries/wording";
import type { Sum, Totals } from "@/lib/records/queries/totals";

/** The exact count with its groups, which is fetched after the rows. It is fetched again whenever the page is drawn again. */
export function Counted({ query, children }: { query: QueryText; children: ReactNode }): ReactNode {
  const [answer, setAnswer] = useState<Totals | { message: string }>();
  useEffect(() => {
    const leaving = new AbortController();
    fetch(pathWith("/api/accounts/count", { ...query }), { signal: leaving.signal })
      .then((response) => response.json())
      .then(setAnswer, () => leaving.signal.aborted || setAnswer({ message: UNREACHABLE }));
    return () => leaving.abort();
  }, [query]);
  const totals = answer && "accounts" in answer ? answer : undefined;

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 border-b px-5 py-2">
        <p role="status" className="min-w-0 flex-1 basis-40 text-muted">
          {!answer ? "Counting…" : "message" in answer ? answer.message : <Figures {...answer} />}
        </p>
        {children}
      </div>
      {totals?.groups && totals.groups.length > 0 && <Groups query={query} {...totals} groups={totals.groups} />}
    </>
  );
}

function Figures({ accounts, total, totalOf, unknown }: Totals): ReactNode {
  return (
    <>
      <span className="font-semibold text-ink tabular-nums">{count(accounts, "account")}</span>
      {total && ` · ${totalOf}: ${totalPhrase(total)}`}
      {unknown > 0 && ` · ${formatNumber(unknown)} more with unknown use`}
    </>
  );
}

function Groups({
  query,
  groups,
  groupedBy = "",
  totalOf,
}: Totals & Required<Pick<Totals, "groups">> & { query: QueryText }): ReactNode {
  const hrefOf = (where: string) =>
    pathWith("/accounts", { ...query, group: undefined, where: query.where ? `(${query.where}) and ${where}` : where });
  return (
    <section aria-label="Groups" className="bg-sunken">
      <Table<(typeof groups)[number]>
        rows={groups}
        keyOf={({ where }) => where}
        columns={[
          {
            heading: groupedBy,
            className: "sm:w-72",
            cell: ({ label, where }) => (
              <Link href={hrefOf(where)} prefetch={false} className={rowLinkClass}>
                {capitalize(label)}
              </Link>
            ),
          },
          {
            heading: "Share of the most",
            unlabelled: true,
            minor: true,
            cell: ({ accounts }) => <ShareBar value={accounts} of={groups[0]?.accounts ?? 0} />,
          },
          { heading: "Accounts", className: "w-24 tabular-nums", cell: ({ accounts }) => formatNumber(accounts) },
          ...(totalOf
            ? [
                {
                  heading: totalOf,
                  className: "tabular-nums sm:w-72",
                  cell: ({ total }: Sum) => total && totalPhrase(total).replace(" in all", ""),
                },
              ]
            : []),
        ]}
      />
    </section>
  );
}
