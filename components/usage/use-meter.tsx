import clsx from "clsx";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { formatNumber } from "@/lib/base/text/phrases";
import { formatShortDate } from "@/lib/base/time/format";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { valueLabel } from "@/lib/domain/entitlements/wording";
import type { Use } from "@/lib/domain/usage/use";
import { hasReached, isUsedUp, NEAR_PERCENT } from "@/lib/domain/usage/use";

const FILLS = { bad: "bg-bad", warn: "bg-warn", neutral: "bg-accent" };

/** Going beyond a limit is no trouble where the plan allows it. */
export const toneOfUse = (use: Use): keyof typeof FILLS =>
  isUsedUp(use) ? "bad" : hasReached(NEAR_PERCENT, use) ? "warn" : "neutral";

/** How much of an amount is used, when it resets, and when that was reported. */
export function UseMeter({ feature, use, wording }: { feature: string; use: Use; wording: Wording }): ReactNode {
  const { used, limit, overage, resetsAt, reportedAt } = use;
  const declared = byKey(wording.catalog.features, feature);
  const isLimited = used !== null && typeof limit === "number" && limit > 0;
  const figures =
    used === null
      ? "Use unknown"
      : `${isLimited ? `${formatNumber(used)} of ${valueLabel(limit, declared)}` : valueLabel(used, declared)} ${resetsAt === undefined ? "in use" : "used"}`;
  const notes = [
    overage && "overage allowed",
    resetsAt &&
      `${new Date(resetsAt) > wording.now ? "resets" : "reset"} ${formatShortDate(resetsAt, wording.timeZone)}`,
  ].filter(Boolean);

  return (
    <div className="grid gap-1 text-xs">
      {isLimited && (
        // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be styled alike in every browser
        <div
          role="meter"
          aria-label={declared?.name ?? feature}
          aria-valuenow={Math.min(used, limit)}
          aria-valuemin={0}
          aria-valuemax={limit}
          aria-valuetext={figures}
          className="h-1.5 overflow-hidden rounded-full bg-hover"
        >
          <div
            className={clsx("h-full rounded-full", FILLS[toneOfUse(use)])}
            style={{ width: `${Math.min(100, (100 * used) / limit)}%` }}
          />
        </div>
      )}
      <p className="text-muted tabular-nums">
        <span className={clsx(used !== null && "text-ink")}>{figures}</span>
        {notes.map((note) => ` · ${note}`)}
        {reportedAt && (
          <>
            {" · reported "}
            <Time at={reportedAt} wording={wording} />
          </>
        )}
      </p>
    </div>
  );
}
