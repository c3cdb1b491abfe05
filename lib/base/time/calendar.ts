import { Temporal } from "temporal-polyfill";
import { remembering } from "@/lib/base/remembering";
import { ok, type Result, refuse } from "@/lib/base/result";
import { SECOND } from "./span";

/** A calendar day as `YYYY-MM-DD`. It becomes an instant only in a time zone. */
export type Day = string;

export function readTimeZone(typed: string): Result<string> {
  const name = typed.trim();
  const known = attempt(() => new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone);
  if (!known) return refuse("time-zone.unknown", "Choose a time zone such as Europe/Berlin.");
  // Intl knows some zones by a name that they no longer have, so it only puts the letter case right.
  return ok(known.toLowerCase() === name.toLowerCase() ? known : name);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && attempt(() => Temporal.PlainDate.from(text)) !== undefined;
}

export const dayOf = remembering(
  (instant: Date, timeZone: string): Day =>
    Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone).toPlainDate().toString(),
  (instant, timeZone) => `${Math.floor(instant.getTime() / SECOND)} ${timeZone}`,
);

/** The first instant of the next day, which is where a half-open span through `day` ends. */
export function endOfDay(day: Day, timeZone: string): Date {
  return new Date(Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime(timeZone).epochMilliseconds);
}

export function startOfDay(day: Day, timeZone: string): Date {
  return new Date(Temporal.PlainDate.from(day).toZonedDateTime(timeZone).epochMilliseconds);
}

/** A time such as 07:30 on a day. One that the clocks skip comes as much later as they jump. */
export function timeOn(day: Day, time: string, timeZone: string): Date {
  return new Date(Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds);
}

export const isWeekend = (day: Day): boolean => Temporal.PlainDate.from(day).dayOfWeek > 5;

export function lastMidnight(now: Date, timeZone: string): Date {
  return startOfDay(dayOf(now, timeZone), timeZone);
}

/** So many days that end with today, the earliest first. */
export function lastDays(days: number, now: Date, timeZone: string): Day[] {
  const today = Temporal.PlainDate.from(dayOf(now, timeZone));
  return Array.from({ length: days }, (_, index) => today.subtract({ days: days - 1 - index }).toString());
}

/** Reads an instant with an offset, or a day: today means now, and any other day means its last moment. */
export function readInstant(text: string, now: Date, timeZone: string): Date | undefined {
  if (!isDay(text)) return attempt(() => new Date(Temporal.Instant.from(text).epochMilliseconds));
  return text === dayOf(now, timeZone) ? now : new Date(endOfDay(text, timeZone).getTime() - 1);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
