import clsx from "clsx";
import type { ReactNode } from "react";
import { capitalize } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import { formatDate, formatLastDay, formatShortDate } from "@/lib/base/time/format";
import { DAY } from "@/lib/base/time/span";
import { nameOf } from "@/lib/domain/catalog/catalog";
import type { Overview, TimelineSpan } from "@/lib/domain/entitlements/overview";
import { addOnPhrase, grantPhrase, signedPhrase, type Wording } from "@/lib/domain/entitlements/wording";

/** How far the drawing reaches to each side of its instant. */
const REACH = { least: 14 * DAY, most: 100 * DAY };
/** In percent: nearer to an edge than this, the instant's label would run into the edge's. */
const LABEL_ROOM = 40;

function around(edges: number[], instant: number): [number, number] {
  const distances = edges.map((edge) => Math.abs(edge - instant)).filter((distance) => distance <= REACH.most);
  const reach = 1.2 * Math.max(REACH.least, ...distances);
  return [instant - reach, instant + reach];
}

function wholeOf(edges: number[], instant: number): [number, number] {
  const [first, last] = [Math.min(instant - REACH.least, ...edges), Math.max(instant + REACH.least, ...edges)];
  return [first - (last - first) / 20, last + (last - first) / 20];
}

export function spanLabel(span: TimelineSpan, wording: Wording): string {
  if (span.kind === "term") return capitalize(signedPhrase(span, wording));
  if (span.kind === "block") return `${nameOf(wording.catalog.features, span.feature)} blocked`;
  if (span.kind === "add-on") return addOnPhrase(span, wording);
  return span.kind === "hold" ? "On hold" : capitalize(grantPhrase(span, wording));
}

function endPhrase(span: TimelineSpan, timeZone: string): string {
  if (span.kind === "term" && span.undated) return "to a day that nobody gave";
  return span.endsAt ? `to ${formatLastDay(span.endsAt, timeZone)}` : "with no end";
}

/** Terms, add-ons, grants and holds as bars, with the overview's instant in the middle or, with `whole`, from the first to the last. */
export function Timeline({
  overview,
  wording,
  whole,
}: {
  overview: Pick<Overview, "at" | "timeline">;
  wording: Wording;
  whole?: boolean;
}): ReactNode {
  const { timeZone, now } = wording;
  const instant = Date.parse(overview.at);
  const edges = overview.timeline
    .flatMap(({ startsAt, endsAt }) => [startsAt, endsAt])
    .flatMap((edge) => (edge ? Date.parse(edge) : []));
  const [first, last] = whole ? wholeOf(edges, instant) : around(edges, instant);
  const percent = (edge: string | null, unbounded: number) =>
    edge ? Math.min(100, Math.max(0, (100 * (Date.parse(edge) - first)) / (last - first))) : unbounded;
  const mark = percent(overview.at, 0);
  const short = (time: number) => formatShortDate(new Date(time), timeZone);
  const atEdge = (time: number) =>
    whole ? `${short(time)} ${dayOf(new Date(time), timeZone).slice(0, 4)}` : short(time);

  return (
    <div className="grid grid-cols-[minmax(0,auto)_minmax(7rem,1fr)] gap-x-4 text-xs">
      {overview.timeline.map((span, index) => {
        const [left, right] = [percent(span.startsAt, 0), percent(span.endsAt, 100)];
        const dates = `${span.startsAt ? `From ${formatDate(span.startsAt, timeZone)}` : "Always"}, ${endPhrase(span, timeZone)}`;
        const isOver = right <= mark;
        const colour = isOver
          ? "bg-line-strong"
          : span.kind === "hold" || span.kind === "block"
            ? "bg-bad"
            : span.kind === "grant"
              ? "bg-accent/55"
              : "bg-accent";
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: spans have no ids, and the list never reorders
          <div key={index} className="contents">
            <span className={clsx("truncate leading-5", isOver && "text-muted")}>{spanLabel(span, wording)}</span>
            <div role="img" aria-label={dates} title={dates} className="relative h-5">
              <div className="absolute inset-x-0 top-1.5 h-2 rounded-full bg-hover" />
              <div
                className={clsx(
                  "absolute top-1.5 h-2 min-w-1",
                  colour,
                  left > 0 && "rounded-l-full",
                  right < 100 && "rounded-r-full",
                )}
                style={{ left: `min(${left}%, 100% - 0.25rem)`, right: `${100 - right}%` }}
              />
              <div className="absolute inset-y-0 w-px bg-ink/60" style={{ left: `${mark}%` }} />
            </div>
          </div>
        );
      })}
      <div aria-hidden className="relative col-start-2 flex h-5 justify-between whitespace-nowrap pt-0.5 text-muted">
        <span className="max-sm:invisible">{mark > LABEL_ROOM && atEdge(first)}</span>
        <span className="absolute -translate-x-1/2" style={{ left: `${mark}%` }}>
          {short(instant) === short(now.getTime()) && Math.abs(now.getTime() - instant) < DAY
            ? "Today"
            : short(instant)}
        </span>
        <span className="max-sm:invisible">{mark < 100 - LABEL_ROOM && atEdge(last)}</span>
      </div>
    </div>
  );
}
