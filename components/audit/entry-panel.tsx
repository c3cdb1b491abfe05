import { Download, X } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { VerdictBadge } from "@/components/changes/card-header";
import { ButtonLink, buttonClass } from "@/components/ui/button";
import { Fact, Facts, Section } from "@/components/ui/section";
import { WorkerName } from "@/components/workers/worker-badge";
import { capitalize, oneLine } from "@/lib/base/text/phrases";
import { formatExact } from "@/lib/base/time/format";
import { rowsPhrase } from "@/lib/desk/audit/detail";
import { UNKNOWN_ACTOR } from "@/lib/desk/audit/filter";
import type { NamedEntry } from "@/lib/desk/audit/find-entries";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { policyLabel, shortVersion } from "@/lib/domain/policy";
import { CHANNELS, type RecordedDecision } from "@/lib/kernel/audit/record";
import { roleLabel } from "@/lib/staff/users/role-label";
import { badged } from "@/lib/staff/workers/names";
import { ChangeSection } from "./change-section";

const linkClass = "text-accent-ink underline underline-offset-2";

export function EntrySentence({ entry: { by, phrase, record, detail } }: { entry: NamedEntry }): ReactNode {
  return (
    <>
      {record.actor.kind === "worker" ? (
        <WorkerName name={by.replace(badged(""), "")} />
      ) : (
        <bdi className="font-medium">{oneLine(by, 60)}</bdi>
      )}{" "}
      {phrase}
      {detail && (
        <bdi className={record.event.type === "refused" ? "text-bad" : "text-muted"}> · {oneLine(detail, 160)}</bdi>
      )}
    </>
  );
}

interface Props {
  entry: NamedEntry & { hash: string };
  actors: Map<string, string>;
  wording: Wording;
  closeHref: string;
}

export function EntryPanel({ entry, actors, wording, closeHref }: Props): ReactNode {
  const { seq, record, account } = entry;
  return (
    <aside
      aria-label={`Entry ${seq}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
      tabIndex={0}
      className="relative grid grid-cols-1 content-start gap-5 overflow-y-auto p-5 pt-3 -outline-offset-2 max-lg:flex-1 lg:w-100 lg:shrink-0 lg:border-l"
    >
      <div>
        <div className="flex items-center justify-between">
          <h2 className="font-semibold text-base">Entry {seq}</h2>
          <ButtonLink href={closeHref} scroll={false} variant="quiet" small aria-label="Close the entry">
            <X size={16} aria-hidden />
          </ButtonLink>
        </div>
        <p className="wrap-anywhere">
          <EntrySentence entry={entry} />
        </p>
      </div>
      <Facts>
        <Fact term="When">{formatExact(record.at, wording)}</Fact>
        <Fact term="Through">{CHANNELS[record.channel]}</Fact>
        {entry.client && (
          <Fact term="Client">
            <bdi>{entry.client}</bdi>
          </Fact>
        )}
        {account && "accountId" in record.event && (
          <Fact term="Account">
            <Link
              href={`/audit?q=${record.event.accountId}`}
              prefetch={false}
              className={linkClass}
              title="All entries about this account"
            >
              <bdi>{oneLine(account.name, 80)}</bdi>
            </Link>{" "}
            <bdi className="text-muted">{account.externalId}</bdi>
          </Fact>
        )}
        {record.rows && <Fact term="Wrote">{rowsPhrase(record)}</Fact>}
        <Fact term="Policies">
          <Link href={`/policies?version=${shortVersion(record.policyVersion)}`} prefetch={false} className={linkClass}>
            Version {shortVersion(record.policyVersion)}
          </Link>
        </Fact>
        <Fact term="Trace id">
          <code className="text-xs">{record.traceId}</code>
        </Fact>
      </Facts>
      {entry.change && <ChangeSection change={entry.change} open={seq} />}
      {record.decision && <Decision decision={record.decision} actors={actors} />}
      <Section title="Proof">
        <Facts>
          <Fact term="Hash">
            <code className="text-xs">{entry.hash}</code>
          </Fact>
          <Fact term="Follows">
            {entry.prev ? <code className="text-xs">{entry.prev}</code> : "Nothing. It is the first."}
          </Fact>
        </Facts>
        <a href={`/api/audit/proof?entry=${seq}`} download className={buttonClass({ className: "w-fit" })}>
          <Download size={14} aria-hidden />
          Download the proof
        </a>
        <details>
          <summary className="text-muted">The entry's exact bytes</summary>
          <pre className="mt-2 whitespace-pre-wrap break-all rounded-md bg-sunken p-2.5 text-xs">{entry.text}</pre>
        </details>
      </Section>
    </aside>
  );
}

function Decision({
  decision: { action, outcome, unmet, principal, roles, level, resource, context },
  actors,
}: {
  actors: Map<string, string>;
  decision: RecordedDecision;
}): ReactNode {
  const inWords = (name: string) => capitalize(name.replace(/[A-Z]/g, " $&").replace(/[.-]/g, " ").toLowerCase());
  const { attributes, ...facts } = resource ?? {};
  return (
    <Section title="Decision">
      <Facts>
        <Fact term="Asked">{inWords(action)}</Fact>
        <Fact term="Rights of">
          {actors.has(principal) && (
            <>
              <bdi>{actors.get(principal)}</bdi> ·{" "}
            </>
          )}
          {roleLabel(roles, level)}
        </Fact>
        <Fact term="Answer">
          <VerdictBadge verdict={outcome} />
        </Fact>
        {unmet.length > 0 && <Fact term="Unmet">{unmet.map(policyLabel).join(", ")}</Fact>}
        {Object.entries({ ...attributes, ...facts, ...context }).map(([name, value]) => (
          <Fact key={name} term={inWords(name)}>
            {name === "requester" || name === "confirmer" ? (
              <bdi>{actors.get(String(value)) ?? UNKNOWN_ACTOR}</bdi>
            ) : typeof value === "boolean" ? (
              value ? (
                "Yes"
              ) : (
                "No"
              )
            ) : (
              value
            )}
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}
