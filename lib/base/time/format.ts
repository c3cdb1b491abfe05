import { count } from "@/lib/base/text/phrases";
import { DAY, HOUR, MINUTE, SECOND } from "./span";

type Moment = Date | string;

const formats = new Map<string, Intl.DateTimeFormat>();

/** Building a formatter costs fifty times what using one does. */
function format(moment: Moment, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.DateTimeFormat("en-GB", options);
  formats.set(key, formatter);
  return formatter.format(new Date(moment));
}

/** "4 January 2027" */
export function formatDate(moment: Moment, timeZone: string): string {
  return format(moment, { dateStyle: "long", timeZone });
}

/** The last day that a half-open span touches: an end at midnight belongs to the day before. */
export function formatLastDay(endsAt: Moment, timeZone: string): string {
  return formatDate(new Date(new Date(endsAt).getTime() - 1), timeZone);
}

/** "Monday 4 January 2027", from `2027-01-04`. */
export function formatDay(day: string): string {
  return format(day, { dateStyle: "full", timeZone: "UTC" }).replace(",", "");
}

/** "March 2026" */
export function formatMonth(moment: Moment, timeZone: string): string {
  return format(moment, { month: "long", year: "numeric", timeZone });
}

/** "4 Jan" */
export function formatShortDate(moment: Moment, timeZone: string): string {
  return format(moment, { day: "numeric", month: "short", timeZone });
}

/** In the reader's own zone if they have one, which it names. */
export function formatExact(moment: Moment, zones: { timeZone: string; ownTimeZone?: string }): string {
  return format(moment, {
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
    timeZone: zones.ownTimeZone ?? zones.timeZone,
  });
}

const relative = new Intl.RelativeTimeFormat("en");

/** "in 10 days", "3 hours ago", "just now". */
export function formatRelative(moment: Moment, now: Date): string {
  const distance = new Date(moment).getTime() - now.getTime();
  const size = Math.abs(distance);
  const rounded = (unit: number) => Math.sign(distance) * Math.round(size / unit);
  if (size < MINUTE) return distance > 5000 ? "in under a minute" : "just now";
  if (size < HOUR) return relative.format(rounded(MINUTE), "minute");
  if (size < DAY - HOUR) return relative.format(rounded(HOUR), "hour");
  if (size < 100 * DAY) return relative.format(rounded(DAY), "day");
  if (size < 730 * DAY) return relative.format(rounded(30.44 * DAY), "month");
  return relative.format(rounded(365.25 * DAY), "year");
}

/** "71 hours left", "20 minutes left". It rounds down, so that nobody counts on time that is not there. */
export function formatTimeLeft(deadline: Date, now: Date): string {
  const left = Math.max(0, deadline.getTime() - now.getTime());
  const [unit, name] = left < 2 * HOUR ? [MINUTE, "minute"] : left < 4 * DAY ? [HOUR, "hour"] : [DAY, "day"];
  return `${count(Math.floor(left / unit), name)} left`;
}

/** "40 seconds", "3 hours", "2 days". */
export function formatLength(length: number): string {
  if (length < MINUTE) return count(Math.round(length / SECOND), "second");
  if (length < 2 * HOUR) return count(Math.round(length / MINUTE), "minute");
  return length < 2 * DAY ? count(Math.round(length / HOUR), "hour") : count(Math.round(length / DAY), "day");
}
