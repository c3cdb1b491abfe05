import { minus } from "@/lib/base/decimal";
import type { UseTally } from "./use";

/**
 * The tallies of a period, brought to a total by the one that starts at `startsAt`. More goes into that one. Less is taken
 * from the latest backwards, so that no day has used less than nothing.
 */
export function restated(tallies: UseTally[], { used, ...latest }: UseTally & { used: number }): UseTally[] {
  const earlier = tallies.filter(({ startsAt }) => startsAt < latest.startsAt);
  let left = used;
  const kept = earlier.map((tally) => {
    const part = Math.min(left, tally.used ?? 0);
    left = minus(left, part);
    return { ...tally, used: part };
  });
  return [...kept, { ...latest, used: left }];
}
