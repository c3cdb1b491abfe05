import clsx from "clsx";
import type { ReactNode } from "react";

export interface Bar {
  label: string;
  /** Null is unknown. */
  value: number | null;
}

/** Columns over time. Pointing at one shows its figure, and a screen reader gets them all as a list. */
export function ColumnChart({
  title,
  bars,
  format,
  low,
}: {
  title: string;
  bars: Bar[];
  format(value: number): string;
  low?: boolean;
}): ReactNode {
  const top = Math.max(...bars.map(({ value }) => value ?? 0));
  return (
    <figure className="grid gap-1 text-muted text-xs">
      <p className="border-b border-dashed pb-0.5 tabular-nums" aria-hidden>
        {top > 0 ? format(top) : "Nothing in this time"}
      </p>
      <ol aria-label={title} className={clsx("relative flex border-line-strong border-b", low ? "h-14" : "h-36")}>
        {bars.map(({ label, value }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a year has two columns of one name, and they never reorder
          <li key={index} className="group relative flex min-w-0 flex-1 items-end justify-center hover:bg-sunken">
            <span
              className={clsx("w-3/4 max-w-12 rounded-t-xs bg-accent", value && "min-h-0.5")}
              style={{ height: `${top > 0 ? (100 * (value ?? 0)) / top : 0}%` }}
            />
            <span
              className={clsx(
                "pointer-events-none absolute top-1 z-10 whitespace-nowrap rounded border bg-raised px-1.5 py-0.5 text-ink opacity-0 shadow-xs group-hover:opacity-100",
                index < bars.length / 2 ? "left-full" : "right-full",
              )}
            >
              {label}: {value === null ? "Unknown" : format(value)}
            </span>
          </li>
        ))}
      </ol>
      <p className="flex justify-between" aria-hidden>
        <span>{bars[0]?.label}</span>
        <span>{bars.at(-1)?.label}</span>
      </p>
    </figure>
  );
}

/** A share of the largest in a table's column. The figure stands in a cell beside it. */
export function ShareBar({ value, of }: { value: number; of: number }): ReactNode {
  return (
    <span className="block h-1.5 rounded-full bg-accent" style={{ width: `${of > 0 ? (100 * value) / of : 0}%` }} />
  );
}
