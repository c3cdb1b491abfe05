import fc from "fast-check";
import { expect, test } from "vitest";
import { isDay } from "@/lib/base/time/calendar";
import { DAY } from "@/lib/base/time/span";
import { runsOf } from "@/lib/testing/full";
import { tokenize } from "./tokens";
import { findValues } from "./values";

const RUNS = { seed: 1, numRuns: runsOf(500) };
const shifted = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
const day = fc.nat(3000).map((days) => shifted("2028-01-01", days));
const spelled = (day, options, locale = "en-US") =>
  new Date(day).toLocaleDateString(locale, { ...options, timeZone: "UTC" });

const findsIn = (text, today) => findValues(text, tokenize(text), [], today);

/** The naive twin: walk from today, a day at a time, until one fits. */
function walk(today, step, fits) {
  let day = today;
  while (!fits(day)) day = shifted(day, step);
  return day;
}

test("a day with its year reads back in any spelling, whatever today is", () => {
  const full = { day: "numeric", month: "long", year: "numeric" };
  fc.assert(
    fc.property(day, day, (meant, today) => {
      for (const text of [
        meant,
        spelled(meant, full),
        spelled(meant, full, "en-GB"),
        spelled(meant, { ...full, month: "short" }),
      ])
        expect(findsIn(`grant it until ${text}`, today), text).toMatchObject([{ readings: [meant] }]);
    }),
    RUNS,
  );
});

test("digits with no settled order give each day that they can mean", () => {
  fc.assert(
    fc.property(day, day, (meant, today) => {
      const [y, m, d] = meant.split("-");
      const days = [...new Set([meant, `${y}-${d}-${m}`])].filter(isDay);
      expect(findsIn(`until ${Number(d)}/${Number(m)}/${y}`, today)).toMatchObject([{ readings: days }]);
    }),
    RUNS,
  );
});

test("a day with no year is the nearest such day, ahead for an end and behind for a history", () => {
  const direction = fc.constantFrom(["until", 1], ["since", -1]);
  fc.assert(
    fc.property(day, day, direction, (meant, today, [word, step]) => {
      const read = (text) =>
        findsIn(`${word} ${text}`, today).flatMap(({ readings, earlier }) => (step > 0 ? readings : earlier));
      const inYear = walk(today, step, (one) => one.slice(5) === meant.slice(5));
      const named = read(spelled(meant, { month: "long", day: "numeric" }));
      // A leap day may be years off, and then it is no answer. It is never the day beside it.
      if (meant.endsWith("02-29")) expect([[], [inYear]]).toContainEqual(named);
      else expect(named).toEqual([inYear]);

      const weekday = (one) => spelled(one, { weekday: "long" });
      expect(read(weekday(meant))).toEqual([
        walk(shifted(today, step), step, (one) => weekday(one) === weekday(meant)),
      ]);
      expect(read(`the ${Number(meant.slice(8))}th`)).toEqual([
        walk(today, step, (one) => one.slice(8) === meant.slice(8)),
      ]);
    }),
    {
      ...RUNS,
      numRuns: runsOf(300),
      examples: [
        ["2032-02-29", "2032-03-10", ["until", 1]],
        ["2032-02-29", "2032-02-10", ["since", -1]],
      ],
    },
  );
});

test("a length is its number times its unit, and places a day when it is ago or ahead", () => {
  const unit = fc.constantFrom(["days", 1], ["weeks", 7], ["fortnights", 14], ["months", 30]);
  const ones = ["", ..."one two three four five six seven eight nine".split(" ")];
  const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 99 }), fc.boolean(), unit, day, (amount, inWords, [name, days], today) => {
      const number = inWords ? `${tens[Math.floor(amount / 10) - 2]} ${ones[amount % 10]}`.trim() : amount;
      const read = (text) => findsIn(text, today).flatMap((find) => find.readings);
      const inAll = days === 30 && amount % 12 === 0 ? (amount / 12) * 365 : amount * days;
      expect(read(`for ${number} ${name}`)).toEqual([inAll]);
      expect(read(`for ${number} ${name} and 3 days`)).toEqual([inAll + 3]);
      expect(read(`${number} ${name} ago`)).toEqual([shifted(today, -inAll)]);
      expect(read(`in ${number} ${name}`)).toEqual([shifted(today, inAll)]);
    }),
    RUNS,
  );
});

test("no run of words throws, or gives a day that is none or a length that is no number", () => {
  const word = fc.constantFrom(
    ..."until since from to in ago next last the of end a half and - + few after before now today tomorrow".split(" "),
    ..."day days weeks month years y d hours monday feb may 29th 31st 0th weekend million BC AD".split(" "),
    ..."0 1 29 31 99 2031 9999 99999 999999999999 1.5 1,5 29/2 31/31 0/0/00 0000-00-00 9999-12-31 2031-02-30".split(
      " ",
    ),
    `${"9".repeat(400)}d`,
    "9".repeat(400),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 7 }), day, (words, today) => {
      for (const { type, readings, earlier = [] } of findsIn(words.join(" "), today))
        expect(
          type === "day"
            ? [...readings, ...earlier].every(isDay)
            : type !== "length" || readings.every(Number.isFinite),
        ).toBe(true);
    }),
    {
      ...RUNS,
      numRuns: runsOf(5000),
      examples: [
        [[`${"9".repeat(400)}d`], "2031-06-11"],
        [["may", "29", "BC"], "2031-06-11"],
      ],
    },
  );
});

test.each([
  ["until the end of 2033", ["2033-12-31"]],
  ["through 2033", ["2033-12-31"]],
  ["until 2033", ["2032-12-31", "2033-12-31"]],
  ["until 2033-02-01", ["2033-02-01"]],
  ["until the end of March 2033", ["2033-03-31"]],
])("%s is a day, and no number", (text, readings) => {
  expect(findsIn(text, "2031-06-11")).toMatchObject([{ type: "day", readings }]);
});
