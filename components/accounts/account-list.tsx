import { Building2, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { FilterSelect } from "@/components/ui/filter-select";
import { Pager } from "@/components/ui/pager";
import { SearchBox } from "@/components/ui/search-box";
import { rowLinkClass, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Result, ValueOf } from "@/lib/base/result";
import { pathWith } from "@/lib/base/text/local-path";
import { count, formatNumber } from "@/lib/base/text/phrases";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { STATE_LABELS, versionPhrase } from "@/lib/domain/entitlements/wording";
import type { AccountFilter } from "@/lib/records/accounts/filter-accounts";
import type { searchAccounts } from "@/lib/records/accounts/search-accounts";
import { AccountLink } from "./account-link";
import { StateBadge } from "./standing";
import { spanLabel } from "./timeline";

type Found = ValueOf<typeof searchAccounts>;

export function AccountList({
  query,
  filter,
  page,
  found,
  mayImport,
}: {
  query: string;
  filter: AccountFilter;
  page: number;
  found: Result<Found>;
  mayImport: boolean;
}): ReactNode {
  const { plan, state, endsWithinDays: ends } = filter;
  const pageHref = (number: number) => pathWith("/accounts", { q: query, plan, state, ends, page: number });
  const plans = found.ok ? found.value.wording.catalog.plans : [];
  const spans = [...new Set([7, 14, 30, ends ?? 7])].sort((a, b) => a - b);
  return (
    <>
      <PageHeader title="Accounts">
        <FilterSelect
          label="Plan"
          name="plan"
          options={[["", "Any plan"], ...plans.map(({ key, name }): [string, string] => [key, name])]}
        />
        <FilterSelect label="State" name="state" options={[["", "Any state"], ...Object.entries(STATE_LABELS)]} />
        <FilterSelect
          label="Ending"
          name="ends"
          options={[
            ["", "Any end"],
            ...spans.map((days): [string, string] => [String(days), `Ends within ${count(days, "day")}`]),
          ]}
        />
        <SearchBox label="Search accounts" placeholder="Name, id or a member's email" />
      </PageHeader>
      <PageBody label="Account list">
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
        ) : query || plan || state || ends || page > 1 ? (
          <EmptyState
            icon={SearchX}
            title="No account matches"
            action={<ButtonLink href="/accounts">Show all accounts</ButtonLink>}
          >
            Try part of its name, its id or a member's email.
          </EmptyState>
        ) : (
          <EmptyState
            icon={Building2}
            title="No accounts yet"
            action={mayImport && <ButtonLink href="/admin/import">Import a file</ButtonLink>}
          >
            This workspace has no customers in it. An admin loads them.
          </EmptyState>
        )}
      </PageBody>
    </>
  );
}

function Rows({ accounts, wording }: Found): ReactNode {
  return (
    <Table
      rows={accounts}
      keyOf={({ id }) => id}
      columns={[
        { heading: "Name", cell: ({ id, name }) => <AccountLink id={id} name={name} className={rowLinkClass} /> },
        { heading: "Id", minor: true, className: "text-muted", cell: ({ externalId }) => externalId },
        {
          heading: "Plan",
          cell: ({ plan, asOf }) =>
            !plan ? "None" : asOf ? versionPhrase(plan, asOf, wording) : nameOf(wording.catalog.plans, plan),
        },
        { heading: "State", cell: ({ state }) => <StateBadge state={state} /> },
        {
          heading: "Seats in use",
          minor: true,
          className: "tabular-nums",
          cell: ({ seatsInUse }) =>
            seatsInUse === null ? <span className="text-muted">Unknown</span> : formatNumber(seatsInUse),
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
