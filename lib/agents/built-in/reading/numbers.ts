import { readNumber } from "@/lib/base/text/numbers";

const SMALL =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ADDENDS = new Map([
  ...SMALL.map((word, index) => [word, index + 1] as const),
  ...TENS.map((word, index) => [word, index * 10 + 20] as const),
  ["couple", 2],
  ["zero", 0],
]);
const FACTORS = new Map(Object.entries({ dozen: 12, hundred: 100, k: 1000, thousand: 1000, million: 1e6 }));

const FACTOR = "dozen|hundred|thousand|million";
const WORD = `(?:${[...ADDENDS.keys()].join("|")}|${FACTOR})\\b`;

/** The source of a pattern for a whole numeral: "1,000", "5k", "two hundred and fifty", "a couple of". */
export const NUMERAL = String.raw`(?:(?<![\w.,-])[-−]?\d+(?:[.,]\d+| \d{3}\b)*(?:k\b| (?:${FACTOR})\b)?|\b(?:a (?=couple|${FACTOR}))?${WORD}(?:(?:[- ]|(?<=${FACTOR}) and )${WORD})*(?:(?<=couple) of)?)`;

/** None for "1.000" or "1,5", which depend on where the writer is from. */
export function readNumeral(typed: string): number[] {
  const [, figure, words = ""] = typed.toLowerCase().match(/^([-−]?[\d., ]*\d)?(.*)/) ?? [];
  let [total, group] = [0, figure ? (readNumber(figure.replace("−", "-"), { decimals: 2 }) ?? Number.NaN) : undefined];
  for (const word of words.split(/[- ]/)) {
    const [addend, factor] = [ADDENDS.get(word), FACTORS.get(word)];
    if (addend !== undefined) group = (group ?? 0) + addend;
    else if (factor && factor >= 1000) [total, group] = [total + (group ?? 1) * factor, undefined];
    else if (factor) group = (group ?? 1) * factor;
  }
  return [total + (group ?? 0)].filter(Number.isFinite);
}

/** The digits inside a sum or a length, which a correction can replace by themselves. */
export const DIGITS = /\d[\d.,]*/;
