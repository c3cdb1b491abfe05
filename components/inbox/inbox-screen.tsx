import clsx from "clsx";
import { History, Inbox as InboxIcon } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { AccountLink } from "@/components/accounts/account-link";
import { WaitingBulks } from "@/components/bulk/bulk-list";
import { CardTitle, CardVerdict, VerdictBadge } from "@/components/changes/card-header";
import { CardOutcome } from "@/components/changes/card-outcome";
import { Panel } from "@/components/panels/panel";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { ButtonLink } from "@/components/ui/button";
import { cardFooterClass } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Pager } from "@/components/ui/pager";
import { rowLinkClass, Table } from "@/components/ui/table";
import { Tabs } from "@/components/ui/tabs";
import { Time } from "@/components/ui/time";
import { pathWith } from "@/lib/base/text/local-path";
import { oneLine } from "@/lib/base/text/phrases";
import { formatExact, formatTimeLeft } from "@/lib/base/time/format";
import { DAY } from "@/lib/base/time/span";
import type { Inbox } from "@/lib/desk/approvals/view-inbox";
import { lowerableIn, obstaclesOf } from "@/lib/desk/changes/card-state";
import type { Card } from "@/lib/desk/changes/cards";
import { changePhrase, requestTitle } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Ending } from "./card-ending";
import { type InboxActions, Queue } from "./queue";
import type { QueuedRequest } from "./request-card";
import { RequestDetails } from "./request-details";
import { ReviewCard } from "./review-card";
import { UnassignedCases } from "./unassigned-cases";

const column = "mx-auto flex w-full max-w-3xl flex-1 flex-col gap-3 p-3 sm:p-5";

/** What AI workers have left. */
interface Offers {
  count: number;
  cards: ReactNode;
}

/** The inbox of a user who decides no requests. */
export function OffersScreen({ count, cards }: Offers): ReactNode {
  return (
    <>
      <PageHeader title="Inbox" />
      <PageBody label="Proposals and tickets">
        <div className={column}>
          {cards}
          {count === 0 && (
            <div className="contents [section~&]:hidden">
              <EmptyState icon={InboxIcon} title="Nothing is waiting">
                The proposals and tickets of the AI workers that are placed with you show here.
              </EmptyState>
            </div>
          )}
        </div>
      </PageBody>
    </>
  );
}

export function InboxScreen({
  inbox,
  offers,
  past,
  page,
  actions,
}: {
  inbox: Inbox;
  offers?: Offers;
  past: boolean;
  page: number;
  actions: InboxActions;
}): ReactNode {
  const { cards, more, wording } = inbox;
  const count = inbox.count + inbox.bulks.length + (offers?.count ?? 0);
  const href = (number: number) => pathWith("/inbox", { show: past ? "past" : undefined, page: number });
  const tabs = [
    { label: count > 0 ? `Waiting (${count})` : "Waiting", href: "/inbox", current: !past },
    { label: "Past", href: "/inbox?show=past", current: past },
    { label: "Bulk changes", href: "/bulk", current: false },
  ];
  return (
    <>
      <PageHeader title="Inbox" beside={<Tabs label="Inbox" tabs={tabs} />} />
      <PageBody label="Requests">
        {past ? (
          <PastDecisions cards={cards} wording={wording} />
        ) : (
          <div className={column}>
            <UnassignedCases {...inbox} />
            <WaitingBulks {...inbox} />
            {inbox.reviews.map((card) => (
              <ReviewCard key={card.id} card={card} wording={wording} settle={actions.settle} />
            ))}
            <Queue
              key={page}
              endings={Object.fromEntries(inbox.decided.map((decided) => [decided.id, endingOf(decided)]))}
              requests={cards.map((card) => queued(card, wording))}
              actions={actions}
              alone={inbox.reviews.length + inbox.bulks.length === 0 && !offers?.count}
            />
            {offers?.cards}
          </div>
        )}
        <Pager previous={page > 1 && href(page - 1)} next={more && href(page + 1)} />
      </PageBody>
    </>
  );
}

/** One request by its link. */
export function RequestScreen({
  cards: [card],
  wording,
  actions,
}: {
  cards: Card[];
  wording: Wording;
  actions: InboxActions;
}): ReactNode {
  if (!card) return null;
  return (
    <>
      <PageHeader title="Request">
        <ButtonLink href="/inbox" small>
          Go to the inbox
        </ButtonLink>
      </PageHeader>
      <PageBody label="Request details">
        <div className={column}>
          {card.state === "awaiting-approval" ? (
            <Queue requests={[queued(card, wording)]} actions={actions} />
          ) : card.credit?.payment?.state === "review" ? (
            <ReviewCard card={card} wording={wording} settle={actions.settle} />
          ) : (
            <Panel
              label="Request"
              header={
                <>
                  <CardVerdict card={card} />
                  <CardTitle card={card} wording={wording} />
                </>
              }
            >
              <RequestDetails card={card} wording={wording} />
              <div className={cardFooterClass}>
                <CardOutcome card={card} wording={wording} />
              </div>
            </Panel>
          )}
        </div>
      </PageBody>
    </>
  );
}

function queued(card: Card, wording: Wording): QueuedRequest {
  const deadline = card.approvalDeadline ?? wording.now;
  const isUrgent = deadline.getTime() - wording.now.getTime() < DAY;
  const obstacle = obstaclesOf(card).join(" ");
  return {
    id: card.id,
    what: changePhrase(card, wording),
    obstacle,
    lowerable: lowerableIn(card),
    header: (
      <>
        {obstacle && <VerdictBadge large verdict={card.moved.length > 0 ? "stale" : "denied"} />}
        <CardTitle card={card} wording={wording} />
      </>
    ),
    timeLeft: (
      <Link
        href={`/inbox/${card.id}`}
        prefetch={false}
        title={`Lapses on ${formatExact(deadline, wording)}`}
        className={clsx("whitespace-nowrap hover:underline", isUrgent ? "font-medium text-warn" : "text-muted")}
      >
        {formatTimeLeft(deadline, wording.now)}
      </Link>
    ),
    details: <RequestDetails card={card} wording={wording} />,
  };
}

function endingOf({ state, denied, part, by }: Inbox["decided"][number]): Ending {
  const name = oneLine(by, 40);
  if (denied) return { text: `Denied by ${name}.`, tone: "neutral" };
  if (state !== "stale" && state !== "refused")
    return { text: part ? `Approved in part by ${name}: ${part}.` : `Approved by ${name}.`, tone: "good" };
  const why = state === "stale" ? "it was out of date" : "the policy refused it";
  return { text: `${name} approved it, but ${why}.`, tone: "warn" };
}

function PastDecisions({ cards, wording }: { cards: Card[]; wording: Wording }): ReactNode {
  if (cards.length === 0)
    return (
      <EmptyState icon={History} title="No past requests">
        Requests that were approved, denied, withdrawn or left to expire show here.
      </EmptyState>
    );
  return (
    <Table
      rows={cards}
      keyOf={({ id }) => id}
      columns={[
        {
          heading: "Request",
          cell: ({ id, request, personName }) => (
            <Link href={`/inbox/${id}`} prefetch={false} className={rowLinkClass}>
              {requestTitle(request, wording)}
              {personName && (
                <>
                  {" "}
                  for <bdi>{oneLine(personName, 60)}</bdi>
                </>
              )}
            </Link>
          ),
        },
        {
          heading: "Account",
          cell: ({ accountId, accountName }) => (
            <AccountLink id={accountId} name={accountName} className="relative hover:underline" />
          ),
        },
        {
          heading: "Outcome",
          cell: ({ state, denial }) => <VerdictBadge verdict={denial ? "denied-by-approver" : state} />,
        },
        { heading: "Asked by", minor: true, cell: ({ by }) => by.confirmer },
        {
          heading: "Decided by",
          minor: true,
          cell: ({ by }) => by.decider ?? <span className="text-muted">Nobody</span>,
        },
        {
          heading: "When",
          minor: true,
          className: "text-muted",
          cell: ({ decidedAt, confirmedAt, preparedAt }) => (
            <Time at={decidedAt ?? confirmedAt ?? preparedAt} wording={wording} />
          ),
        },
      ]}
    />
  );
}
