import { times } from "@/lib/base/decimal";
import type { Amount } from "@/lib/domain/features/amount";
import { sizeOf } from "@/lib/domain/features/amount";
/** A meter's running total from `startsAt` to its next tally, or a quantity's last level on the day that starts there. */
export interface UseTally {
  startsAt: Date;
  /** Null where seats went back to being counted by their members. */
  used: number | null;
  reportedAt: Date;
  /** It came as a total, and was not counted from events. */
  isTotal: boolean;
}

/** How an account's use of an amount stands at an instant. Null is unknown. */
export interface Use {
  used: number | null;
  /** What may be used in all. A meter's leaves out what its top-ups gave in earlier periods. */
  limit: Amount;
  remaining: Amount | null;
  /** Set if the plan lets it go beyond the limit. */
  overage?: true;
  /** Set if the figures are those of a parent and its children together. */
  shared?: true;
  /** It is also null for seats that are counted by their members. */
  reportedAt: string | null;
  /** For a meter. It is null for one that never resets. */
  resetsAt?: string | null;
}

/** The share of a limit from which use counts as near it. */
export const NEAR_PERCENT = 80;

/** There is no room for more. */
export const isUsedUp = ({ remaining, overage }: Use): boolean => remaining === 0 && !overage;

export function hasReached(percent: number, { used, limit }: Use): boolean {
  return used !== null && used > 0 && limit !== 0 && times(used, 100) >= times(sizeOf(limit), percent);
}

/** By the keys of the features. */
export type Uses = ReadonlyMap<string, Use>;

export const withUse = <T extends { feature: string }>(entitlement: T, uses: Uses): T & { use?: Use } => {
  const use = uses.get(entitlement.feature);
  return use ? { ...entitlement, use } : entitlement;
};
