import Link from "next/link";
import type { ReactNode } from "react";
import { VerdictBadge } from "@/components/changes/card-header";
import { ActionButton } from "@/components/ui/action-button";
import { Row, Rows } from "@/components/ui/block";
import { Notice } from "@/components/ui/notice";
import { Fact, Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import type { Action } from "@/components/ui/use-action";
import { WorkerName } from "@/components/workers/worker-badge";
import { capitalize, oneLine } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay } from "@/lib/base/time/format";
import type { AccountView } from "@/lib/desk/accounts/view-account";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { requestTitle } from "@/lib/domain/changes/wording";
import { blockEndPhrase, type Wording } from "@/lib/domain/entitlements/wording";
import { AccountLink } from "./account-link";

// The parts of an account's page that show only when there is something to say.

type View = AccountView;

export function BlockNotice({ blocks, wording }: Pick<View, "blocks" | "wording">): ReactNode {
  return blocks.map((block) => (
    <Notice key={block.feature} tone="warn">
      {nameOf(wording.catalog.features, block.feature)} is blocked {blockEndPhrase(block, wording)}.{" "}
      {block.reason && (
        <q>
          <bdi>{block.reason}</bdi>
        </q>
      )}
    </Notice>
  ));
}

export function Contracts({ contracts, wording }: View): ReactNode {
  const { timeZone } = wording;
  return (
    contracts.length > 0 && (
      <Section title="Contract">
        <Rows>
          {contracts.map(({ name, startsAt, endsAt, terms }) => (
            <Row
              key={name + startsAt}
              title={capitalize(name)}
              about={terms.map(capitalize).join(" · ") || "The plan's own terms"}
            >
              {startsAt && new Date(startsAt) > wording.now && <VerdictBadge verdict="upcoming" />}
              <span className="text-muted">
                {startsAt && `${formatDate(startsAt, timeZone)} `}
                {endsAt ? `to ${formatLastDay(endsAt, timeZone)}` : "with no end"}
              </span>
            </Row>
          ))}
        </Rows>
      </Section>
    )
  );
}

export function Relatives({ parent, childAccounts, duplicates }: View): ReactNode {
  const groups = [
    ["Parent", parent ? [parent] : []],
    ["Children", childAccounts],
    ["Merged in", duplicates],
  ] as const;
  return groups.map(
    ([term, accounts]) =>
      accounts.length > 0 && (
        <Fact key={term} term={term}>
          <ul>
            {accounts.map((account) => (
              <li key={account.id}>
                <AccountLink {...account} />
              </li>
            ))}
          </ul>
        </Fact>
      ),
  );
}

export function Changes({
  title,
  changes,
  wording,
  callOff,
}: {
  title: string;
  changes: View["pending"];
  wording: Wording;
  callOff: Action<{ changeId: string }>;
}): ReactNode {
  return (
    changes.length > 0 && (
      <Section title={title}>
        <ul className="grid gap-2">
          {changes.map(
            ({ id, request, state, by, byWorker, personName, preparedAt, caseId, mayCallOff, isInDoubt }) => (
              <li key={id} className="flex flex-wrap items-center gap-x-2.5">
                <VerdictBadge verdict={state === "upcoming" && isInDoubt ? "stale" : state} />
                <span className="flex-1 basis-48">
                  {requestTitle(request, wording)}
                  {personName && (
                    <>
                      {" "}
                      for <bdi>{oneLine(personName, 60)}</bdi>
                    </>
                  )}
                </span>
                <span className="text-muted">
                  {byWorker ? <WorkerName name={by} /> : `${by},`} <Time at={preparedAt} wording={wording} />
                </span>
                {caseId && (
                  <Link href={`/cases/${caseId}`} prefetch={false} className="text-accent-ink underline">
                    Open case
                  </Link>
                )}
                {mayCallOff && (
                  <ActionButton action={callOff} input={{ changeId: id }} small>
                    Call off
                  </ActionButton>
                )}
              </li>
            ),
          )}
        </ul>
      </Section>
    )
  );
}
