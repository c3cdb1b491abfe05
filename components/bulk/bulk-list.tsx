import { Layers } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { cardClass, cardHeaderClass } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Pager } from "@/components/ui/pager";
import { rowLinkClass, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ValueOf } from "@/lib/base/result";
import { count, formatNumber } from "@/lib/base/text/phrases";
import { formatTimeLeft } from "@/lib/base/time/format";
import type { ListedBulk, listBulks } from "@/lib/desk/bulk/view-bulk";
import { requestTitle } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { BulkBadge } from "./bulk-badge";

const titleOf = (bulk: ListedBulk, wording: Wording) =>
  `${bulk.endsAt ? "Promotion: " : ""}${requestTitle(bulk.request, wording)}`;

export function BulkList({ bulks, more, page, wording }: ValueOf<typeof listBulks> & { page: number }): ReactNode {
  const toAccounts = <ButtonLink href="/accounts">Choose accounts</ButtonLink>;
  return (
    <>
      <PageHeader title="Bulk changes">{bulks.length > 0 && toAccounts}</PageHeader>
      <PageBody label="Bulk changes">
        {bulks.length === 0 ? (
          <EmptyState icon={Layers} title="No bulk changes yet" action={toAccounts}>
            Filter the accounts or paste a list, and press “Change these”.
          </EmptyState>
        ) : (
          <Table
            rows={bulks}
            keyOf={({ id }) => id}
            columns={[
              {
                heading: "Change",
                cell: (bulk) => (
                  <Link href={`/bulk/${bulk.id}`} prefetch={false} className={rowLinkClass}>
                    {titleOf(bulk, wording)}
                  </Link>
                ),
              },
              {
                heading: "Reference",
                minor: true,
                className: "text-muted",
                cell: ({ reference }) => <bdi>{reference}</bdi>,
              },
              { heading: "Accounts", className: "tabular-nums", cell: ({ accounts }) => formatNumber(accounts) },
              {
                heading: "State",
                cell: (bulk) => (bulk.isUndone ? <Badge>Undone</Badge> : <BulkBadge bulk={bulk} now={wording.now} />),
              },
              { heading: "By", minor: true, cell: ({ author }) => <bdi>{author}</bdi> },
              {
                heading: "Prepared",
                minor: true,
                className: "text-muted",
                cell: ({ preparedAt }) => <Time at={preparedAt} wording={wording} />,
              },
            ]}
          />
        )}
        <Pager previous={page > 1 && `/bulk?page=${page - 1}`} next={more && `/bulk?page=${page + 1}`} />
      </PageBody>
    </>
  );
}

/** In the inbox. Each is decided on its own page, where its rows are. */
export function WaitingBulks({ bulks, wording }: { bulks: ListedBulk[]; wording: Wording }): ReactNode {
  return bulks.map((bulk) => (
    <section key={bulk.id} aria-label="Bulk change" className={cardClass}>
      <div className={cardHeaderClass}>
        <div className="wrap-anywhere min-w-0 flex-1 basis-56">
          <p className="font-medium">
            {titleOf(bulk, wording)} · {count(bulk.accounts, "account")}
          </p>
          <p className="text-muted">
            <bdi>{bulk.author}</bdi> asks, for <bdi>{bulk.reference}</bdi>: <bdi>{bulk.reason}</bdi>
          </p>
        </div>
        {bulk.approvalDeadline && (
          <span className="whitespace-nowrap text-muted">{formatTimeLeft(bulk.approvalDeadline, wording.now)}</span>
        )}
        <ButtonLink href={`/bulk/${bulk.id}`} variant="primary">
          Review
        </ButtonLink>
      </div>
    </section>
  ));
}
