import pluralize from "pluralize";
import { foldedWords } from "@/lib/base/text/fold";
import { readNumber } from "@/lib/base/text/numbers";
import { formatNumber, singular } from "@/lib/base/text/phrases";
import type { Noun } from "./feature-kind";

// How the kinds of feature write and read a number with its unit.

export type Amount = number | "unlimited";

/** An amount as a number. Whatever is no amount counts as 1, or as 0 if it is lacking. */
export function sizeOf(value: unknown): number {
  return value === "unlimited" ? Infinity : typeof value === "number" ? value : Number(Boolean(value));
}

export const amountOf = (size: number): Amount => (size === Infinity ? "unlimited" : size);

/** "days", "calls per minute". A symbol such as "GB" stays as it is. */
function unitFor(amount: Amount, unit: string): string {
  const [head = "", ...per] = unit.split(" per ");
  const isWord = /\p{Ll}{3}$/u.test(head) && head !== "min";
  return [isWord ? pluralize(head, amount === 1 ? 1 : 2) : head, ...per].join(" per ");
}

/** "30 days", "Unlimited". */
export function amountLabel(amount: Amount, unit?: string): string {
  if (amount === "unlimited") return "Unlimited";
  return unit ? `${formatNumber(amount)} ${unitFor(amount, unit)}` : formatNumber(amount);
}

/** What follows the number: "seats", "API calls", "GB of storage". The "limit" in "Storage limit" is not what is counted. */
export function countedNoun(amount: Amount, { name, unit }: Noun): string {
  const thing = unit ? name.replace(/ (limit|quota|cap)$/i, "").replace(/^(max|number of) /i, "") : name;
  const words = foldedWords(thing).map(singular);
  if (!unit || foldedWords(unit).every((word) => words.includes(singular(word))))
    return amount === 1 ? singular(thing) : thing;
  return amount === "unlimited" ? thing : `${unitFor(amount, unit)} of ${thing}`;
}

export const amountPhrase = (amount: Amount, noun: Noun): string =>
  `${amount === "unlimited" ? amount : formatNumber(amount)} ${countedNoun(amount, noun)}`;

/** How a table of plans says that something is not included. */
export const isBlank = (cell: string): boolean => /^([-–—]*|no|n|false|off|0|n\/a|not included|[✗✘✕×❌])$/iu.test(cell);

/** "1,000", "0.5" or "Unlimited". Undefined for anything else, and for "1.500", which much of the world means as 1,500. */
export const readAmountCell = (cell: string): Amount | undefined =>
  /^(unlimited|∞)$/i.test(cell) ? "unlimited" : /^[1-9]\d{0,2}\.\d\d0$/.test(cell) ? undefined : readNumber(cell);
