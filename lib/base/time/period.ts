import { Temporal } from "temporal-polyfill";
import { remembering } from "@/lib/base/remembering";
import type { Bounded } from "./span";
import { MINUTE } from "./span";

export type CalendarUnit = "day" | "week" | "month" | "year";

/** Every zone's midnight falls on a quarter of an hour, so all of one quarter lies in the same period. */
const QUARTER_HOUR = 15 * MINUTE;

const zoned = (instant: Date, timeZone: string) =>
  Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone);
const dateOf = ({ epochMilliseconds }: Temporal.ZonedDateTime) => new Date(epochMilliseconds);

/** The day, week, month or year that holds an instant. A week begins on Monday. */
export const calendarPeriod = remembering(
  (unit: CalendarUnit, at: Date, timeZone: string): Bounded => {
    const day = zoned(at, timeZone).toPlainDate();
    const place = { day: 1, week: day.dayOfWeek, month: day.day, year: day.dayOfYear }[unit];
    const first = day.subtract({ days: place - 1 });
    const next = first.add({ [`${unit}s`]: 1 });
    return { startsAt: dateOf(first.toZonedDateTime(timeZone)), endsAt: dateOf(next.toZonedDateTime(timeZone)) };
  },
  (unit, at, timeZone) => `${unit} ${timeZone} ${Math.floor(at.getTime() / QUARTER_HOUR)}`,
);

/** The month that holds an instant, counted from an anchor. One on 31 January gives 28 February, and then 31 March. */
export function anchoredMonth(anchor: Date, at: Date, timeZone: string): Bounded {
  const [from, then] = [zoned(anchor, timeZone), zoned(at, timeZone)];
  const after = (months: number) => dateOf(from.add({ months }));
  const months = (then.year - from.year) * 12 + then.month - from.month;
  const inThatMonth = after(months);
  return inThatMonth <= at
    ? { startsAt: inThatMonth, endsAt: after(months + 1) }
    : { startsAt: after(months - 1), endsAt: inThatMonth };
}
