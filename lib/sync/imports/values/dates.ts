import { Temporal } from "temporal-polyfill";
import { remembering } from "@/lib/base/remembering";
import { MONTHS } from "@/lib/base/time/months";
import { DAY, HOUR, later } from "@/lib/base/time/span";
import { Unreadable } from "../fault";
import type { ImportOptions } from "../options";
import { shown } from "./cells";

type Order = NonNullable<ImportOptions["dateOrder"]>;

const TIME =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(z|[a-z]{3,4})?(?:([+-]\d\d):?(\d\d)?)?$/;
/** Hours from UTC. Recurly writes its dates so. Names that stand for several zones, such as IST, are left out. */
const ZONES = new Map(
  Object.entries({
    z: 0,
    utc: 0,
    gmt: 0,
    bst: 1,
    cet: 1,
    cest: 2,
    eet: 2,
    eest: 3,
    jst: 9,
    aest: 10,
    aedt: 11,
    nzst: 12,
    nzdt: 13,
  }).concat(Object.entries({ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 })),
);
const EITHER_WAY = /^(\d\d?)([/-])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;
/** A spreadsheet counts days from here. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const LONGEST_DATE = 100;

/** Which way round a date such as 31/03/2031 shows its file to be. */
export function orderShownBy(text: string): Order | undefined {
  const [, first, , second] = text.normalize("NFKC").match(EITHER_WAY) ?? [];
  return Number(first) > 12 ? "dmy" : Number(second) > 12 ? "mdy" : undefined;
}

/** Its order is open, and something has to settle it. */
export class AmbiguousDate extends Unreadable {}

/**
 * Reads cells as instants. A time with no offset is in `timeZone`. A day alone is covered whole: as a start it is
 * the day's first moment, and as an end the next day's.
 */
export function dateReader(
  order: Order | undefined,
): (text: string, edge: "start" | "end", timeZone: string) => string {
  return remembering((text, edge, timeZone) => instantOf(text, edge, timeZone, order).toISOString());
}

function instantOf(typed: string, edge: "start" | "end", timeZone: string, order: Order | undefined): Date {
  const text = typed.normalize("NFKC").toLowerCase();
  const invalid = () => new Unreadable(`${shown(typed)} is not a date. Write it as YYYY-MM-DD.`);
  if (text.length > LONGEST_DATE) throw invalid();
  if (/^\d{10}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, "0")));
  if (/^[2-9]\d{4}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round(Number(text.replace(",", ".")) * 86_400);
    const wall = new Date(SERIAL_ZERO + seconds * 1000);
    return inZone(seconds % 86_400 === 0 && edge === "end" ? later(wall, DAY) : wall, timeZone);
  }

  const [clock, hours, minutes, seconds = "0", half, zone, offsetHours, offsetMinutes = "0"] = text.match(TIME) ?? [];
  const [year = 0, month = 0, day = 0] = partsOf(text.slice(0, text.length - (clock?.length ?? 0)), typed, order) ?? [];
  const midnight = new Date(Date.UTC(year < 100 ? year + 2000 : year, month - 1, day));
  if (midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day) throw invalid();
  if (midnight.getUTCFullYear() < 1970 || midnight.getUTCFullYear() > 9999) throw invalid();
  // The last day of 9999 is how databases write "never", and the day after it has no ISO form.
  if (year === 9999) return new Date("9999-01-01");
  if (!clock) return inZone(edge === "end" ? later(midnight, DAY) : midnight, timeZone);

  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const lastHour = half === "a" ? 12 : half || Number(minutes) + Number(seconds) > 0 ? 23 : 24;
  if (Number(hours) > lastHour || Number(minutes) > 59 || Number(seconds) > 60) throw invalid();
  if (Math.abs(Number(offsetHours)) > 23 || Number(offsetMinutes) > 59) throw invalid();
  const wall = later(midnight, ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000);
  const ahead = ZONES.get(zone ?? "utc");
  if (ahead === undefined)
    throw new Unreadable(`${shown(typed)} names a time zone that is not known. Export the dates in UTC.`);
  if (!offsetHours) return zone ? later(wall, -ahead * HOUR) : inZone(wall, timeZone);
  return later(wall, -(Number(offsetHours) * 60 + Number(`${offsetHours[0]}${offsetMinutes}`)) * 60_000);
}

/** Year, month and day. */
function partsOf(text: string, typed: string, order: Order | undefined): number[] | undefined {
  const yearFirst =
    text.match(/^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?$/) ?? text.match(/^(\d{4})(\d\d)(\d\d)$/);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const dotted = text.match(/^(\d\d?)\. ?(\d\d?)\. ?(\d{4}|\d\d)$/);
  if (dotted) return dotted.slice(1).reverse().map(Number);

  const [whole, first, , second, year] = text.match(EITHER_WAY) ?? [];
  if (whole === text) {
    const settled = order ?? orderShownBy(text) ?? (Number(first) === Number(second) ? "dmy" : undefined);
    if (!settled)
      throw new AmbiguousDate(`“${typed}” can be read day first or month first, and nothing in the file settles it.`, {
        option: "--date-order dmy or mdy",
      });
    return (settled === "dmy" ? [year, second, first] : [year, first, second]).map(Number);
  }

  const words =
    text
      .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/, "")
      .replace(/(?<=\d)(st|nd|rd|th)\b/, "")
      .match(/[a-z]+|\d+/g) ?? [];
  const month = MONTHS.findIndex(([name]) => words.some((word) => word.length >= 3 && name.startsWith(word))) + 1;
  const [a = 0, b = 0] = words.filter((word) => /\d/.test(word)).map(Number);
  return words.length === 3 && month > 0 ? (a > 31 ? [a, month, b] : [b, month, a]) : undefined;
}

/** `wall` holds the clock's reading as if it were UTC. */
function inZone(wall: Date, timeZone: string): Date {
  return timeZone === "UTC"
    ? wall
    : new Date(
        Temporal.PlainDateTime.from(wall.toISOString().slice(0, -1)).toZonedDateTime(timeZone).epochMilliseconds,
      );
}
