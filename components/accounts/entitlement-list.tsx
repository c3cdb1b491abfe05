import clsx from "clsx";
import { Check, Minus } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { toneOfUse, UseMeter } from "@/components/usage/use-meter";
import { capitalize, count } from "@/lib/base/text/phrases";
import { formatShortDate } from "@/lib/base/time/format";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { Entitlement, Source } from "@/lib/domain/entitlements/entitlements-at";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import type { Standout } from "@/lib/domain/entitlements/unusual";
import { standingOut, standoutOf } from "@/lib/domain/entitlements/unusual";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { sourceLabel, valueLabel, valuePhrase } from "@/lib/domain/entitlements/wording";

interface Props {
  entitlements: Entitlement[];
  /** The instant that they are of. */
  at: string;
  wording: Wording;
  /** For a narrow column: the sources go under each line, and only where they are more than the plan. */
  narrow?: boolean;
}

const STANDOUT_LABELS: Record<Standout, string> = {
  blocked: "Blocked",
  negotiated: "Negotiated",
  over: "Over",
  "used-up": "Used up",
  near: "Near the limit",
  ending: "Ends soon",
  given: "Given",
};

export function EntitlementList({ entitlements, ...rest }: Props): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-1.5">
      {entitlements.map((entitlement) => (
        <EntitlementRow key={entitlement.feature} entitlement={entitlement} {...rest} />
      ))}
    </ul>
  );
}

function EntitlementRow({
  entitlement,
  at,
  wording,
  narrow,
}: Omit<Props, "entitlements"> & { entitlement: Entitlement }): ReactNode {
  const { feature, value, sources, use } = entitlement;
  const [has, standout] = [isEntitled(entitlement), standoutOf(entitlement, new Date(at))];
  const declared = byKey(wording.catalog.features, feature);
  const Icon = has ? Check : Minus;
  const isOfUse = use && standout && ["over", "used-up", "near"].includes(standout);
  const showsUse = use && (use.used !== null ? has || use.used > 0 : has && use.resetsAt !== undefined && !narrow);

  function sourceText(source: Source): string {
    const hasEnd = source.kind === "grant" || (source.kind === "add-on" && standout === "ending");
    const until = hasEnd && source.endsAt ? ` until ${formatShortDate(source.endsAt, wording.timeZone)}` : "";
    const isItemised = sources.length > 1 && source.value !== true;
    const amount = isItemised ? ` (${source.kind === "plan" ? "" : "+"}${valueLabel(source.value)})` : "";
    return sourceLabel(source, wording) + until + amount;
  }

  return (
    <li className={clsx("grid grid-cols-[0.875rem_minmax(0,1fr)] gap-x-2", !has && "text-muted")}>
      <Icon
        size={14}
        className={clsx("mt-0.75", has && "text-good")}
        role="img"
        aria-label={has ? "Included" : "Not included"}
      />
      <div className="flex flex-wrap items-center gap-x-2">
        <span title={declared?.description}>
          {has ? capitalize(valuePhrase(feature, value, wording)) : (declared?.name ?? feature)}
        </span>
        {standout && (
          <Badge
            tone={
              isOfUse ? toneOfUse(use) : standout === "blocked" ? "bad" : standout === "ending" ? "warn" : "neutral"
            }
          >
            {standout === "used-up" && use?.resetsAt === undefined ? "Full" : STANDOUT_LABELS[standout]}
          </Badge>
        )}
        {has && !(narrow && sources.every(({ kind }) => kind === "plan")) && (
          <span className={clsx("text-muted", narrow ? "basis-full text-xs" : "ml-auto")}>
            {sources.map(sourceText).join(", ")}
          </span>
        )}
      </div>
      {showsUse && (
        <div className="col-start-2 max-w-md pt-1 pb-1.5">
          <UseMeter feature={feature} use={use} wording={wording} />
        </div>
      )}
    </li>
  );
}

const MOST_IN_BRIEF = 8;

/** For a panel or a side column: what stands out, and then what the account has, with the rest a click away. */
export function EntitlementsInBrief({ entitlements, ...rest }: Props): ReactNode {
  const isAmount = (one: Entitlement) => isEntitled(one) && one.value !== true;
  const leading = [
    ...standingOut(entitlements, new Date(rest.at)),
    ...entitlements.filter(isAmount),
    ...entitlements.filter(isEntitled),
  ];
  const ordered = [...new Set([...leading, ...entitlements])];
  if (ordered.length <= MOST_IN_BRIEF + 2) return <EntitlementList entitlements={ordered} {...rest} />;
  return (
    <>
      <EntitlementList entitlements={ordered.slice(0, MOST_IN_BRIEF)} {...rest} />
      <details className="mt-1.5">
        <summary className="mb-1.5 w-fit text-muted hover:text-ink">
          {count(ordered.length - MOST_IN_BRIEF, "more feature")}
        </summary>
        <EntitlementList entitlements={ordered.slice(MOST_IN_BRIEF)} {...rest} />
      </details>
    </>
  );
}
