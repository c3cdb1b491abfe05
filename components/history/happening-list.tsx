import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { VerdictBadge } from "@/components/changes/card-header";
import { WithReferences } from "@/components/chat/reference";
import { capitalize } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import { formatDate, formatExact } from "@/lib/base/time/format";
import type { Names } from "@/lib/desk/cases/names";
import type { ChangeHappening, Happening } from "@/lib/desk/history/happenings";
import { askingSentence, happeningClause, outcomeSentence } from "@/lib/desk/history/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { referenceName } from "@/lib/domain/references";

interface Props {
  happenings: Happening[];
  names: Names;
  wording: Wording;
  /** The page that shows the account on a day. */
  linkTo(day: string): string;
  /** The button that prepares the reverse of a change. */
  undoing?(changeId: string): ReactNode;
}

const linkClass = "underline decoration-line-strong underline-offset-2 hover:decoration-accent-ink";

export function HappeningList({ happenings, names, wording, linkTo, undoing }: Props): ReactNode {
  const days = happenings.map(({ at }) => dayOf(new Date(at), wording.timeZone));
  return (
    <ol className="@container">
      {happenings.map((happening, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: happenings have no ids, and the list never reorders
        <li key={index} className="group flex @max-md:flex-col gap-x-4">
          <span
            className={clsx(
              "w-31 shrink-0 text-muted @md:text-right",
              days[index] === days[index - 1] ? "@max-md:hidden" : "@max-md:pb-1.5",
            )}
          >
            {days[index] !== days[index - 1] && (
              <Link
                href={linkTo(days[index] ?? "")}
                prefetch={false}
                className="hover:text-ink hover:underline"
                title="Show the account on that day"
              >
                {formatDate(happening.at, wording.timeZone)}
              </Link>
            )}
          </span>
          <div className="wrap-anywhere relative @max-md:ml-1 grid min-w-0 flex-1 content-start gap-0.5 border-l pb-3.5 pl-4 group-last:border-transparent group-last:pb-0">
            <span
              className={clsx(
                "absolute top-1.5 -left-[4.5px] size-2 rounded-full",
                happening.kind === "change" && happening.state === "applied" ? "bg-accent" : "bg-line-strong",
              )}
            />
            <p title={formatExact(happening.at, wording)}>
              <WithReferences text={`${capitalize(happeningClause(happening, wording))}.`} names={names} />{" "}
              {happening.kind === "change" && happening.state !== "applied" && (
                <VerdictBadge verdict={happening.deniedBy ? "denied-by-approver" : happening.state} />
              )}
            </p>
            {happening.kind === "change" && <ChangeDetails change={happening} names={names} wording={wording} />}
            {happening.kind === "change" && happening.toUndo && (
              <div className="pt-0.5">{undoing?.(happening.toUndo)}</div>
            )}
            {happening.kind === "corrected" && <Quoted label="Reason" text={happening.reason} />}
          </div>
        </li>
      ))}
    </ol>
  );
}

function ChangeDetails({
  change,
  names,
  wording,
}: { change: ChangeHappening } & Pick<Props, "names" | "wording">): ReactNode {
  const { reason, denial } = names[referenceName(change.change) ?? ""] ?? {};
  const origin = change.case.isBulk ? "Part of a bulk change" : `Case ${change.case.number}`;
  return (
    <>
      <p className="text-muted">
        <WithReferences text={`${askingSentence(change)} ${outcomeSentence(change, wording)}`} names={names} />
      </p>
      <Quoted label="Reason" text={reason} />
      <Quoted label="Why it was denied" text={denial} />
      <p className="text-muted text-xs">
        {change.case.id ? (
          <Link href={`/cases/${change.case.id}`} prefetch={false} className={linkClass}>
            {origin}
          </Link>
        ) : (
          origin
        )}
        {" · "}
        <Link href={`/policies?version=${change.policyVersion}`} prefetch={false} className={linkClass}>
          Policies at the time
        </Link>
        {change.auditEntry !== null && ` · Audit entry ${change.auditEntry}`}
      </p>
    </>
  );
}

function Quoted({ label, text }: { label: string; text?: string | null }): ReactNode {
  if (!text) return null;
  return (
    <p className="text-muted">
      {label}:{" "}
      <q className="text-ink">
        <bdi>{text}</bdi>
      </q>
    </p>
  );
}
