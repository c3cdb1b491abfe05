import { Building2, SearchX } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Arrangement } from "@/components/queries/arrangement";
import { Counted } from "@/components/queries/counted";
import { FilterBar } from "@/components/queries/filter-bar";
import { Misses } from "@/components/queries/misses";
import { type ViewActions, Views } from "@/components/queries/views";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { ButtonLink, buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Pager } from "@/components/ui/pager";
import { SearchBox } from "@/components/ui/search-box";
import { rowLinkClass, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Result, ValueOf } from "@/lib/base/result";
import { pathWith } from "@/lib/base/text/local-path";
import { formatNumber } from "@/lib/base/text/phrases";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { versionPhrase } from "@/lib/domain/entitlements/wording";
import type { QueryText } from "@/lib/domain/queries/query";
import { withSearch } from "@/lib/domain/queries/syntax";
import { figureText } from "@/lib/domain/queries/wording";
import type { searchAccounts } from "@/lib/records/accounts/search-accounts";
import type { viewQueryOptions } from "@/lib/records/queries/saved-views";
import { AccountLink } from "./account-link";
import { StateBadge } from "./standing";
import { spanLabel } from "./timeline";

type Found = ValueOf<typeof searchAccounts>;

export function AccountList({
  query,
  search,
  page,
  found,
  views,
  words,
  editing,
  may,
  actions,
}: ValueOf<typeof viewQueryOptions> & {
  query: QueryText;
  search: string;
  page: number;
  found: Result<Found>;
  editing?: number;
  may: { manageWorkspace: boolean; workCases: boolean };
  actions: ViewActions & Pick<ComponentProps<typeof FilterBar>, "saveList">;
}): ReactNode {
  const pageHref = (number: number) => pathWith("/accounts", { ...query, q: search, page: number });
  const whole = withSearch(query, search);
  return (
    <>
      <PageHeader title="Accounts" beside={<Views views={views} query={whole} actions={actions} />}>
        <SearchBox label="Search accounts" placeholder="Name, id or a member's email" />
        <a href={pathWith("/api/accounts/csv", { ...whole })} download className={buttonClass({})}>
          Export CSV
        </a>
        {may.workCases && (
          <ButtonLink href={pathWith("/bulk/new", { where: whole.where, at: whole.at })}>Change these…</ButtonLink>
        )}
      </PageHeader>
      <PageBody label="Account list">
        <FilterBar key={query.where} {...{ query, search, words, editing }} saveList={actions.saveList} />
        {found.ok ? (
          <Counted query={whole}>
            <Arrangement words={words} />
          </Counted>
        ) : (
          <div className="flex flex-wrap justify-end gap-2 border-b px-5 py-2">
            <Arrangement words={words} />
          </div>
        )}
        {found.ok && <Misses misses={found.value.misses} className="mx-5 my-2" />}
        {!found.ok ? (
          <p role="status" className="px-5 py-4 text-muted">
            {found.message}
          </p>
        ) : found.value.accounts.length > 0 ? (
          <>
            {found.value.near && (
              <p className="border-b px-5 py-2.5 text-muted">Nothing matches exactly, but these come close.</p>
            )}
            <Rows {...found.value} />
            <Pager previous={page > 1 && pageHref(page - 1)} next={found.value.more && pageHref(page + 1)} />
          </>
        ) : whole.where || page > 1 ? (
          <EmptyState
            icon={SearchX}
            title="No account matches"
            action={<ButtonLink href="/accounts">Show all accounts</ButtonLink>}
          >
            {query.where ? "Remove a filter, or make one wider." : "Try part of its name, its id or a member's email."}
          </EmptyState>
        ) : (
          <EmptyState
            icon={Building2}
            title="No accounts yet"
            action={may.manageWorkspace && <ButtonLink href="/admin/import">Import a file</ButtonLink>}
          >
            This workspace has no customers in it. An admin loads them.
          </EmptyState>
        )}
      </PageBody>
    </>
  );
}

function Rows({ accounts, headings, wording }: Found): ReactNode {
  return (
    <Table
      rows={accounts}
      keyOf={({ id }) => id}
      columns={[
        { heading: "Name", cell: ({ id, name }) => <AccountLink id={id} name={name} className={rowLinkClass} /> },
        { heading: "Id", minor: true, className: "text-muted", cell: ({ externalId }) => externalId },
        {
          heading: "Plan",
          cell({ plan, hasPlan, asOf }) {
            const name = plan && (asOf ? versionPhrase(plan, asOf, wording) : nameOf(wording.catalog.plans, plan));
            return hasPlan ? name : <>None{name && <span className="text-muted"> (was {name})</span>}</>;
          },
        },
        { heading: "State", cell: ({ state }) => <StateBadge state={state} /> },
        ...headings.map((heading, index) => ({
          heading,
          minor: index > 0,
          className: "tabular-nums",
          cell: ({ figures }: Found["accounts"][number]) => figureText(figures[index]),
        })),
        {
          heading: "Seats in use",
          minor: true,
          className: "tabular-nums",
          cell: ({ seatsInUse }) =>
            typeof seatsInUse !== "number" ? <span className="text-muted">Unknown</span> : formatNumber(seatsInUse),
        },
        {
          heading: "Ends next",
          minor: true,
          className: "text-muted",
          cell: ({ nextEnd }) =>
            nextEnd?.endsAt ? (
              <>
                {spanLabel(nextEnd, wording)}, <Time at={nextEnd.endsAt} wording={wording} />
              </>
            ) : (
              "Nothing"
            ),
        },
      ]}
    />
  );
}
