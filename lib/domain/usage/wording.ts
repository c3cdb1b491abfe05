import { formatNumber } from "@/lib/base/text/phrases";
import { lastMidnight } from "@/lib/base/time/calendar";
import { formatDate, formatExact } from "@/lib/base/time/format";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { valuePhrase } from "@/lib/domain/entitlements/wording";
import { isMetered } from "@/lib/domain/features";
import type { Use } from "./use";

type Known = Pick<Use, "limit" | "shared"> & { used: number };

/** "1,000 of 1,000 build minutes", or with no limit "340 build minutes". */
export function usedPhrase(feature: string, { used, limit }: Known, wording: Wording): string {
  if (limit === "unlimited" || limit === 0) return valuePhrase(feature, used, wording);
  return `${formatNumber(used)} of ${valuePhrase(feature, limit, wording)}`;
}

/** "1,000 of 1,000 build minutes are used", "3 of 3 seats were in use". */
export function usedClause(feature: string, use: Known, wording: Wording, isPast = false): string {
  const verb = use.used === 1 ? (isPast ? "was" : "is") : isPast ? "were" : "are";
  const state = isMetered(byKey(wording.catalog.features, feature)) ? "used" : "in use";
  return `${usedPhrase(feature, use, wording)} ${verb} ${state}${use.shared ? " by the accounts that share them" : ""}`;
}

/** "1 January 2027", with the time of day unless that is midnight. */
function resetPhrase(resetsAt: string, wording: Wording): string {
  const at = new Date(resetsAt);
  const isMidnight = Number(lastMidnight(at, wording.timeZone)) === Number(at);
  return isMidnight ? formatDate(at, wording.timeZone) : formatExact(at, wording);
}

export function resetSentence({ resetsAt }: Pick<Use, "resetsAt">, wording: Wording): string | undefined {
  if (resetsAt === undefined) return undefined;
  return resetsAt === null ? "They never reset." : `They reset on ${resetPhrase(resetsAt, wording)}.`;
}
