export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Half-open: the start counts, the end does not. Null is unbounded. */
export interface Span {
  startsAt: Date | null;
  endsAt: Date | null;
}

export interface Bounded {
  startsAt: Date;
  endsAt: Date;
}

export function covers({ startsAt, endsAt }: Span, at: Date): boolean {
  return (startsAt === null || startsAt <= at) && (endsAt === null || at < endsAt);
}

export function hasEnded<T extends Span>(span: T, at: Date): span is T & { endsAt: Date } {
  return span.endsAt !== null && span.endsAt <= at;
}

export function later(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}

export function isEmpty({ startsAt, endsAt }: Span): boolean {
  return startsAt !== null && endsAt !== null && startsAt >= endsAt;
}

export function overlaps(a: Span, b: Span): boolean {
  const startsBeforeEnd = ({ startsAt }: Span, { endsAt }: Span) => !startsAt || !endsAt || startsAt < endsAt;
  return startsBeforeEnd(a, b) && startsBeforeEnd(b, a);
}

export const byStart = (a: Span, b: Span): number =>
  Number(a.startsAt ?? -Infinity) - Number(b.startsAt ?? -Infinity) || 0;

/** The same spans with the chosen ones ended at `at`, if there is one. One that has not begun by then is left out. */
export function endAt<T extends Span>(
  spans: T[],
  at: Date | undefined,
  chosen: (span: T) => boolean = () => true,
): T[] {
  return spans.flatMap((span) => {
    if (!at || hasEnded(span, at) || !chosen(span)) return span;
    return span.startsAt !== null && span.startsAt >= at ? [] : { ...span, endsAt: at };
  });
}

export function isoSpan({ startsAt, endsAt }: Span): { startsAt: string | null; endsAt: string | null } {
  return { startsAt: startsAt?.toISOString() ?? null, endsAt: endsAt?.toISOString() ?? null };
}

/** Rounded up, and never below zero. */
export const daysSince = (start: Date, now: Date): number =>
  Math.max(0, Math.ceil((Number(now) - Number(start)) / DAY));

/** The same rows, with the part of each chosen one that lies in `span` edited, or left out. A row's first piece keeps its id. */
export function editWithin<T extends Span & { id: string }>(
  rows: T[],
  span: Span & { startsAt: Date },
  chosen: (row: T) => boolean,
  edit: (row: T) => T | undefined,
  newId: () => string,
): T[] {
  return rows.flatMap((row) => {
    if (!chosen(row) || !overlaps(row, span)) return row;
    const startsAt = row.startsAt && row.startsAt > span.startsAt ? row.startsAt : span.startsAt;
    const outlasts = span.endsAt && !hasEnded(row, span.endsAt);
    const pieces = [
      { ...row, endsAt: startsAt },
      edit({ ...row, startsAt, endsAt: outlasts ? span.endsAt : row.endsAt }),
      outlasts ? { ...row, startsAt: span.endsAt } : undefined,
    ].filter((piece): piece is T => piece !== undefined && !isEmpty(piece));
    return pieces.map((piece, index) => (index === 0 ? piece : { ...piece, id: newId() }));
  });
}
