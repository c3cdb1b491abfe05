import { Temporal } from "temporal-polyfill";
import { isCurrency } from "@/lib/base/money/money";
import type { Day } from "@/lib/base/time/calendar";
import type { Finder, Found } from "./finder";
import { NUMERAL, readNumeral } from "./numbers";
import { findDates, findLengths, findPeriods, findYears } from "./times";
import { type Mention, mentionAt, type Token } from "./tokens";

/** These currencies' codes are words too, and count only in capitals. */
const isCode = (code: string) =>
  isCurrency(/^(all|try|top|cup|mad|pen|bob|sos|gel|mop)$/.test(code) ? code : code.toUpperCase());

const FIGURE = String.raw`[-−]?[.,]?\d(?:[\d.,'’]*\d)?(?: \d{3}\b(?:[.,]\d+)?)*k?`;
const CURRENCY = String.raw`\p{Sc}|(?:dollars?|bucks|euros?|pounds|quid|yen|rupees|francs|pesos|cents?|pence|percent)\b|%`;
const MONEY = new RegExp(
  String.raw`[-−]?(?:\b[a-z]{1,2}\$|\p{Sc}) ?${FIGURE}(?: (?:${Intl.supportedValuesOf("currency")
    .filter((code) => isCode(code.toLowerCase()))
    .join("|")})\b)?|(?:(?<![\w.,-])${FIGURE}|${NUMERAL}) ?(?:${CURRENCY})`,
  "giu",
);
const IN_WORDS = new RegExp(`^(?=[a-z]+[- ])${NUMERAL}`, "i");
const BESIDE_A_CODE = [
  String.raw`(?<![\w.,-])${FIGURE} ?(?<code>[a-z]{3})\b`,
  String.raw`\b(?<code>[a-z]{3}) ?${FIGURE}`,
];

/** The last currency that is named, as "euros" is in "not dollars, euros". One that is ruled out does not count. */
export const currencyIn = (text: string): string | undefined =>
  text
    .match(new RegExp(String.raw`(?<!\b(?:not|of|than) (?:in )?)(?:(?<!\w)(?:${CURRENCY})|\b[a-z]{3}\b)`, "giu"))
    ?.findLast((word) => !/^[a-z]{3}$/i.test(word) || word === "yen" || isCode(word));

function matching(
  pattern: RegExp,
  read: (typed: string, groups: Record<string, string>) => Omit<Found, "start" | "end"> | false,
): Finder {
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 0: typed, index: start, groups = {} }) => {
      const meaning = read(typed, groups);
      return meaning ? { ...meaning, start, end: start + typed.length } : [];
    });
}

export const WORKING_OUT =
  /\b(half|third|quarter|(?:twice|double)(?= (?:the|that|their|it|what|as|\W?\d))|(?<=\d \w*? ?)twice|each|per(?!-)|plus|minus|times|\d* ?x)\b/i;

export const sentenceWith = (typed: string, text: string): string =>
  text.split(/(?<=[.!?])\s+(?=\p{L})/u).find((sentence) => sentence.includes(typed)) ?? text;

const PLURAL = "(?=(?<plural> (?!thanks)[a-z]{3,}s\\b)|)";

/** In this order, since the digits of an id are no amount, and those of a date no number. */
const FINDERS: Finder[] = [
  matching(/\bcl[\p{Pd}_ ]?\d+\b/giu, () => ({ type: "claim" })),
  ...BESIDE_A_CODE.map((source) =>
    matching(new RegExp(source, "gi"), (_, { code = "" }) => isCode(code) && { type: "money" }),
  ),
  matching(MONEY, (typed) => ({
    type: "money",
    readings: [typed.replace(IN_WORDS, (words) => readNumeral(words).join())],
  })),
  matching(
    /\[receipt-\d+\]|(?<![\w[])[a-z]{1,8}(?:[-_/][a-z]{1,8})*[-_/]?\d[\w/-]*|(?<=#|\b(?:po|ref|reference) )\d+\b/gi,
    () => ({ type: "code" }),
  ),
  findLengths,
  findYears,
  findPeriods,
  findDates,
  // "One" is a pronoun unless it counts something.
  matching(
    new RegExp(
      `(?!one\\b(?! (?:more|extra|additional|hundred|thousand|§)))(?<!\\d:)${NUMERAL}(?:(?<=\\d)x)?(?![a-z\\d]|:\\d)${PLURAL}`,
      "gi",
    ),
    (typed, { plural }) => ({ type: "number", readings: readNumeral(typed), countsThings: Boolean(plural) }),
  ),
];

/** The ids, sums, times and numbers among the tokens that no other mention has. */
export function findValues(text: string, tokens: Token[], taken: Mention[], today: Day): Mention[] {
  const found: Mention[] = [];
  const date = Temporal.PlainDate.from(today);
  for (const finder of FINDERS) {
    const free = [...taken, ...found].reduce((rest, { first, last }) => {
      const [start, end] = [tokens[first]?.start ?? 0, tokens[last]?.end ?? 0];
      return rest.slice(0, start) + "§".repeat(end - start) + rest.slice(end);
    }, text);
    for (const { start, end, ...meaning } of finder(free, date))
      if (!free.slice(start, end).includes("§")) found.push(...mentionAt(text, tokens, [start, end], meaning));
  }
  // A share of a sum, or a sum for each, takes working out, which is left to the user. Half a day is no share of it.
  const rest = found.reduce(
    (left, { type, text: typed }) => (type === "length" ? left.replace(typed, "") : left),
    text,
  );
  const takesWork = ({ text: typed }: Mention) =>
    WORKING_OUT.test(sentenceWith(typed, rest)) || /%|percent/i.test(typed);
  return found.map((one) => (one.type === "money" && takesWork(one) ? { ...one, readings: [] } : one));
}
