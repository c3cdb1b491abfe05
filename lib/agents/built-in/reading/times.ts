import { en, type ParsedComponents } from "chrono-node";
import { Temporal } from "temporal-polyfill";
import { type Day, isDay } from "@/lib/base/time/calendar";
import type { Finder, Found } from "./finder";
import { NUMERAL, readNumeral } from "./numbers";

type PlainDate = Temporal.PlainDate;

const DAYS_IN = Object.entries({
  minute: 1 / 1440,
  hour: 1 / 24,
  hr: 1 / 24,
  day: 1,
  week: 7,
  wk: 7,
  fortnight: 14,
  month: 30,
  mo: 30,
  mth: 30,
  quarter: 90,
  year: 365,
  yr: 365,
});
const UNIT = `(?:(?:${DAYS_IN.map(([unit]) => unit).join("|")})s?|(?<=\\d)[dwh])\\b`;
const VAGUE = "few|several|some|business|working";
const AMOUNT = `(?:${NUMERAL}(?: and a half)?|\\bhalf an?|\\ban(?:other)?\\b(?! ${NUMERAL})|\\ba\\b|(?<=^|\\b(?:for|over|in|within) )the (?:coming|next)|\\b(?:${VAGUE}))`;
const PART = `(${AMOUNT})[- ]?((?:(?:more|extra|additional|further|full|whole|single|free|courtesy|grace|trial|${VAGUE}) )*)(${UNIT})( and a half)?`;
const LENGTH = new RegExp(
  `(?<lead>(?<!\\b(?:it|them|to|should|must|will|would|and|that|which) )\\b(?:the )?(?:last|past) |\\bin |${NUMERAL} ?(?:or|to|(?<=\\d ?)-) ?)?(?<parts>${PART}(?: and ${PART})?)(?<ago> ago| back\\b)?`,
  "gi",
);

function daysIn(parts: string): number {
  return [...parts.toLowerCase().matchAll(new RegExp(PART, "g"))].reduce(
    (sum, [, amount = "", between, unit = "", half]) => {
      if (new RegExp(VAGUE).test(amount + between)) return Number.NaN;
      const whole = amount.startsWith("half")
        ? 0
        : ["a", "an", "another", "the coming", "the next"].includes(amount)
          ? 1
          : (readNumeral(amount.replace(" and a half", ""))[0] ?? Number.NaN);
      const [, days = 0] = DAYS_IN.find(([name]) => name.startsWith(unit.replace(/s$/, ""))) ?? [];
      const units = whole + (half || amount.includes("half") ? 0.5 : 0);
      return sum + (days === 30 && units % 12 === 0 ? (units / 12) * 365 : units * days);
    },
    0,
  );
}

/** Lengths in whole days, and the days that they place, as in "3 weeks ago". A length between two whole days has both. */
export const findLengths: Finder = (text, today) =>
  [...text.matchAll(LENGTH)].map(({ 0: typed, index: start, groups: { lead = "", parts = "", ago } = {} }) => {
    const at = { start, end: start + typed.length };
    const days = Math.round(daysIn(parts) * 1000) / 1000;
    const shifted = (by: number) =>
      Number.isInteger(days) && Math.abs(days) < 36_500 ? [today.add({ days: by * days }).toString()] : [];
    if (ago || /last|past/i.test(lead)) return { ...at, type: "day", readings: shifted(-1) };
    if (/^in /i.test(lead)) return { ...at, type: "day", readings: shifted(1), earlier: shifted(-1), daysAway: days };
    const other = lead ? daysIn(parts.replace(new RegExp(AMOUNT, "i"), lead.replace(/ ?(or|to|-) ?$/i, ""))) : days;
    const whole = [other, days].flatMap((one) =>
      Number.isInteger(one) ? one : [Math.floor(one), Math.ceil(one)].filter((near) => near > 0),
    );
    return { ...at, type: "length", readings: [...new Set(whole)] };
  });

/** The nearest of the dates `step` apart that lies on the right side of today. */
function nearest(date: PlainDate, today: PlainDate, step: Temporal.DurationLike, past: boolean): PlainDate {
  const options = [date.subtract(step), date, date.add(step)];
  const order = (option: PlainDate) => Temporal.PlainDate.compare(option, today);
  return (
    (past ? options.findLast((option) => order(option) <= 0) : options.find((option) => order(option) >= 0)) ?? date
  );
}

/** The same day of the same month. A 29 February that is over a year off gives none, and never the day before it. */
function nearestInYear(date: PlainDate, today: PlainDate, past: boolean): PlainDate[] {
  return [nearest(date, today, { years: 1 }, past)].filter(({ day }) => day === date.day);
}

function dayAt(start: number, typed: string, read: (past: boolean, atEnd?: boolean) => (PlainDate | Day)[]): Found {
  const [readings, earlier, through] = [read(false), read(true), read(true, true)].map((days) =>
    [...new Set(days.map(String))].filter(isDay),
  );
  return { start, end: start + typed.replace(/\W+$/, "").length, type: "day", readings, earlier, through };
}

/** What chrono does not read: a period of the calendar, a bare day of the month, and digits with no settled order. */
const OWN_FORMS =
  /\b(?:(?<end>(?:the )?(?:end|rest) of (?:the )?)?(?:(?<which>this|next|last) |(?<=of (?:the )?))(?<period>week(?:end)?|month|quarter|year)|the (?<ordinal>\d\d?)(?:st|nd|rd|th)(?! (?:of|one|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))|(?<![\d./-])(?<a>\d\d?)(?:[/.](?=\d\d?[/.]\d)|\/)(?<b>\d\d?)(?:[/.](?<year>\d{4}|\d\d))?)\b/gi;

/** "Until 2027" may or may not take that year in. */
export const findYears: Finder = (text) =>
  [
    ...text.matchAll(
      /\b(?:(?:the )?end of |(?<=\bthrough )|(?<=\b(?<open>until|till) ))(?<year>20\d\d)\b(?![-/.,]\d| [a-z]{3,}s\b)/gi,
    ),
  ].map(({ 0: typed, index, groups: { open, year } = {} }) =>
    dayAt(index, typed, () => [...(open ? [`${Number(year) - 1}-12-31`] : []), `${year}-12-31`]),
  );

export const findPeriods: Finder = (text, today) =>
  [...text.matchAll(OWN_FORMS)].map(({ 0: typed, index, groups = {} }) => ({
    ...(groups.which?.toLowerCase() === "next" &&
      !groups.end && { starts: [periodOf(today, groups.period?.toLowerCase() ?? "", 1)[0].toString()] }),
    ...dayAt(index, typed, (past, atEnd) => {
      const { end, which = "", period, ordinal, a = "", b = "", year } = groups;
      if (period) {
        const [first, last] = periodOf(today, period.toLowerCase(), { next: 1, last: -1 }[which.toLowerCase()] ?? 0);
        return [past && !end && !atEnd ? first : last];
      }
      const around = Array.from({ length: 62 }, (_, offset) => today.add({ days: past ? -offset : offset }));
      if (ordinal) return around.filter(({ day }) => day === Number(ordinal)).slice(0, 1);
      const [one, other] = [a, b].map((part) => part.padStart(2, "0"));
      return [`${other}-${one}`, `${one}-${other}`]
        .map((monthAndDay) => `${year?.padStart(4, "20") ?? today.year}-${monthAndDay}`)
        .filter(isDay)
        .flatMap((day): (PlainDate | Day)[] =>
          year ? [day] : nearestInYear(Temporal.PlainDate.from(day), today, past),
        );
    }),
  }));

function periodOf(today: PlainDate, period: string, offset: number): [first: PlainDate, last: PlainDate] {
  const months = { month: 1, quarter: 3, year: 12 }[period];
  const first = months
    ? today.with({ day: 1 }).add({ months: offset * months - ((today.month - 1) % months) })
    : today.add({ days: offset * 7 + 1 - today.dayOfWeek });
  return [first, first.add(months ? { months } : { days: 7 }).subtract({ days: 1 })];
}

/** Words that chrono takes for days, and that a request mostly uses otherwise. */
const NO_DAYS = /^(now|right now|sun|sat|may|second|(the )?last day|today|tonight|this (morning|afternoon|evening))$/i;

export const findDates: Finder = (text, today) =>
  // Chrono reads in this process's zone. It is given the workspace's day at noon, and only days are taken from it.
  // It would take the number in "from 16 June" for an hour.
  en.casual
    .parse(text.replace(/\bfrom(?= \d)/gi, "    "), new Date(today.year, today.month - 1, today.day, 12))
    .flatMap(({ index, text: typed, start, end }) => {
      const lead =
        text.slice(0, index).match(/(?:(?:the )?end of |for |until |till |through |in |since )?$/i)?.[0] ?? "";
      if (
        !["day", "weekday", "month"].some((part) => start.isCertain(part as "day")) ||
        (!lead && NO_DAYS.test(typed.trim()))
      )
        return [];
      // What leads into the date, such as "on", stays a word.
      const [, on = "", from = "", to = "", rest = ""] =
        typed.match(end ? /^(on |)(.*?)( (?:to|until|till|through) | ?[-–] ?)(.*)/is : /^(on |)(.*)/is) ?? [];
      const atEnd = /end of/i.test(lead);
      // A range's last day comes after its first.
      const [first = today] = daysOf(start, typed, today, false, false);
      return [
        dayAt(index + on.length - (atEnd ? lead.length : 0), (atEnd ? lead : "") + from, (past, toEnd = false) =>
          daysOf(start, typed, today, past, atEnd || toEnd),
        ),
        ...(end && rest
          ? [
              dayAt(index + (on + from + to).length, rest, (past) =>
                daysOf(end, rest, past ? today : first, past, false),
              ),
            ]
          : []),
      ];
    });

function daysOf(parsed: ParsedComponents, typed: string, today: PlainDate, past: boolean, atEnd: boolean): PlainDate[] {
  const date = Temporal.PlainDate.from({
    year: parsed.get("year") ?? today.year,
    month: parsed.get("month") ?? 1,
    day: parsed.get("day") ?? 1,
  });
  // Said on a Monday, "until Monday" and "on Monday" mean another one.
  if (parsed.isCertain("weekday") && !parsed.isCertain("day"))
    return [/next|last/i.test(typed) ? date : nearest(date, today.add({ days: past ? -1 : 1 }), { days: 7 }, past)];
  const [first, last] = periodOf(date, "month", 0);
  const meant = parsed.isCertain("day") ? [date] : atEnd ? [last] : past ? [first] : [first, last];
  return parsed.isCertain("year") ? meant : meant.flatMap((day) => nearestInYear(day, today, past));
}
