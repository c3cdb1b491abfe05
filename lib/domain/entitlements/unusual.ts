import { BOUNDS } from "@/lib/base/bounds";
import { later } from "@/lib/base/time/span";
import { sizeOf } from "@/lib/domain/features/amount";
import { hasReached, NEAR_PERCENT } from "@/lib/domain/usage/use";
import type { Entitlement, Source } from "./entitlements-at";
/** Why an entitlement stands out, the most pressing first. */
export const STANDOUTS = ["blocked", "over", "used-up", "near", "ending", "given", "negotiated"] as const;
export type Standout = (typeof STANDOUTS)[number];

/** What a plan gives is left out of "ending", since the plan's own line says when that is. */
export function standoutOf({ use, sources, blocked }: Entitlement, at: Date): Standout | undefined {
  if (blocked) return "blocked";
  if (use && use.used !== null && sources.length > 0) {
    if (use.used > sizeOf(use.limit)) return "over";
    if (hasReached(100, use)) return "used-up";
    if (hasReached(NEAR_PERCENT, use)) return "near";
  }
  const planEnds = sources.flatMap(({ kind, endsAt }) => (kind === "plan" && endsAt) || []);
  const endsSoon = ({ kind, endsAt }: Source) =>
    kind !== "plan" && endsAt && !planEnds.includes(endsAt) && new Date(endsAt) <= later(at, BOUNDS.endingSoon);
  if (sources.some(endsSoon)) return "ending";
  if (sources.some(({ kind }) => kind === "grant")) return "given";
  return sources.some((source) => source.kind === "plan" && source.negotiated) ? "negotiated" : undefined;
}

/** Those that stand out, in the order of `STANDOUTS`. */
export function standingOut(entitlements: Entitlement[], at: Date): Entitlement[] {
  return STANDOUTS.flatMap((standout) => entitlements.filter((one) => standoutOf(one, at) === standout));
}
