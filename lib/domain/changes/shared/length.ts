import { ok, type Result, refuse } from "@/lib/base/result";
import { count } from "@/lib/base/text/phrases";
import { endOfDay, isDay, startOfDay } from "@/lib/base/time/calendar";
import { formatDay, formatLastDay } from "@/lib/base/time/format";
import type { Bounded } from "@/lib/base/time/span";
import { DAY, later, type Span } from "@/lib/base/time/span";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Arguments, Word } from "@/lib/domain/input/command";
import { join, reasonIn } from "@/lib/domain/input/command";
import type { Input } from "@/lib/domain/input/form-input";
import type { Proposed } from "@/lib/domain/input/gap";
import { gap } from "@/lib/domain/input/gap";
import type { ValuesOf } from "../field";
import { dayField, numberField } from "../field";

/** A bound that keeps the arithmetic sound. The policy's own limit is far lower. */
const MOST_DAYS = 36_500;

const USUAL_LENGTHS = [3, 7, 14].map((days) => ({ label: `${days} days`, answer: { days } }));

/** Days of 24 hours, or `until`: the last day, in the workspace's time zone. */
export const LENGTH_FIELDS = {
  days: numberField("How many whole days. Give this or until. If the user said neither, leave both out.", [
    "length",
    "number/days",
  ]),
  until: dayField("The last day, as YYYY-MM-DD."),
};

export type Length = ValuesOf<typeof LENGTH_FIELDS>;

export const LENGTH_INPUTS: Input[] = [
  { field: "days", label: "Days", type: "number", initial: 7, unless: "until" },
  { field: "until", label: "Or last day", type: "date" },
];

/** It follows a question for a length. */
export const HOW_LONG = "Give a number of days or a last day.";

/** The span that a length makes from `startsAt`. */
export function spanFrom(startsAt: Date, { days, until }: Length, { now, timeZone }: Wording): Proposed<Bounded> {
  if (days !== undefined && until !== undefined)
    return refuse("change.length-twice", "Give a number of days or a last day, not both.");
  if (days !== undefined) {
    return Number.isInteger(days) && days >= 1 && days <= MOST_DAYS
      ? ok({ startsAt, endsAt: later(startsAt, days * DAY) })
      : refuse("change.days-invalid", "Days must be a whole number from 1 to 36,500.");
  }
  if (until === undefined)
    return gap("length", "change.length-missing", "Say for how many days, or give a last day.", USUAL_LENGTHS);
  if (!isDay(until) || until > "2999")
    return refuse("date.invalid", "The last day is not a date. Write it as YYYY-MM-DD.");

  const endsAt = endOfDay(until, timeZone);
  if (endsAt <= now)
    return refuse("change.until-passed", `${formatDay(until)} has passed. Choose today or a later day.`);
  if (endsAt > startsAt) return ok({ startsAt, endsAt });
  return refuse("change.no-effect", `That adds no day. Choose a last day after ${formatLastDay(startsAt, timeZone)}.`);
}

/** The same for what can be open-ended. */
export function openSpanFrom(startsAt: Date, length: Length, wording: Wording): Proposed<Span & { startsAt: Date }> {
  return hasLength(length) ? spanFrom(startsAt, length, wording) : ok({ startsAt, endsAt: null });
}

export const hasLength = ({ days, until }: Length): boolean => days !== undefined || until !== undefined;

/** When a change with this first day starts. A day that has come is now. */
export function startOf(from: string | undefined, { now, timeZone }: Wording): Result<Date> {
  if (from === undefined) return ok(now);
  if (!isDay(from) || from > "2999")
    return refuse("date.invalid", "The first day is not a date. Write it as YYYY-MM-DD.");
  const start = startOfDay(from, timeZone);
  return ok(start > now ? start : now);
}

/** "for 7 days", "through Monday 4 January 2027". */
export function lengthPhrase({ days, until }: Length, preposition = "for"): string {
  return until ? `through ${formatDay(until)}` : `${preposition} ${count(days ?? 0, "day")}`;
}

const LENGTH =
  /^(?:(?:for|by) )?(?:(?:until )?(\d{4}-\d{2}-\d{2})|(-?\d+(?:\.\d+)?) ?(d|days?|w|weeks?)?)(?: |$)(.*)$/is;

export const beginsLength = ({ text }: Word): boolean => /^(for|by|until|-?\d.*)$/i.test(text);

/** `[days] [reason]`. With no words at all, the tool asks for the length. */
export function lengthThenReason(words: Word[]): Arguments | undefined {
  const [, until, amount, unit, reason] = join(words).match(LENGTH) ?? [];
  // In "seats 10 7d" the 10 is no length, and nothing says that it is the quantity.
  if ((words.length > 0 && !until && !amount) || (!unit && /^\d/.test(reason ?? ""))) return undefined;
  const days = amount === undefined ? undefined : Number(amount) * (/^w/i.test(unit ?? "") ? 7 : 1);
  return { days, until, reason: reason || undefined };
}

/** `[days] [reason]`, for what can be open-ended. */
export const anyLengthThenReason = (words: Word[]): Arguments | undefined =>
  words[0] && beginsLength(words[0]) && /\d/.test(join(words.slice(0, 2))) ? lengthThenReason(words) : reasonIn(words);

export const OPEN_LENGTH_INPUTS: Input[] = [{ field: "until", label: "Last day, if any", type: "date" }];
