import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { count, formatNumber } from "@/lib/base/text/phrases";
import type { Miss } from "@/lib/records/queries/match-list";

const MOST_SHOWN = 200;

/** The entries of a list that stand for no single account. */
export function Misses({ misses, className }: { misses: Miss[]; className?: string }): ReactNode {
  if (misses.length === 0) return null;
  return (
    <Notice tone="warn" className={className}>
      {(["nothing", "several"] as const).map((matches) => {
        const entries = misses.filter((miss) => miss.matches === matches).map(({ entry }) => entry);
        const rest = entries.length > MOST_SHOWN ? `, and ${formatNumber(entries.length - MOST_SHOWN)} more` : "";
        return (
          entries.length > 0 && (
            <p key={matches}>
              <span className="font-medium">
                {count(entries.length, "entry matches", "entries match")}{" "}
                {matches === "nothing" ? "no account" : "several accounts"}:
              </span>{" "}
              <bdi>{entries.slice(0, MOST_SHOWN).join(" · ")}</bdi>
              {rest}
            </p>
          )
        );
      })}
    </Notice>
  );
}
