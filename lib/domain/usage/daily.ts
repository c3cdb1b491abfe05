import { total } from "@/lib/base/decimal";
import type { Day } from "@/lib/base/time/calendar";
import { dayOf } from "@/lib/base/time/calendar";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { isMetered } from "@/lib/domain/features";
import type { UseTally } from "./use";

export const DAYS_SHOWN = 30;

/** What a meter used on each day from `from`, or a quantity's level at its end. Null is before anything was reported. */
export interface DailyUse {
  from: Day;
  used: (number | null)[];
}

export function dailyUse(feature: Feature, tallies: UseTally[], days: Day[], timeZone: string): DailyUse {
  const dated = tallies.map(({ startsAt, used }) => ({ day: dayOf(startsAt, timeZone), used }));
  const used = days.map((day) => {
    const last = dated.findLast((tally) => tally.day <= day);
    if (!last || !isMetered(feature)) return last?.used ?? null;
    // A day on which the count was lowered can add up to less than nothing.
    return Math.max(0, total(dated.filter((tally) => tally.day === day).map((tally) => tally.used ?? 0)));
  });
  return { from: days[0] ?? "", used };
}
