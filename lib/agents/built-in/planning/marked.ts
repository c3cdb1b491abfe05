import { fold } from "@/lib/base/text/fold";
import type { Arguments } from "@/lib/domain/input/command";
import type { Slot } from "@/lib/domain/input/slot";
import type { Guess } from "../learning/model";
import { rulesOut } from "../reading/negation";
import type { Sense } from "../reading/request";
import { endsSentence } from "../reading/tokens";

export type Marked = Sense["mentions"][number];

/** Mentions, each with the argument that takes it. */
export type Taken = [argument: string, Marked][];

/** The mentions that are no names. */
export const VALUES = ["length", "day", "number", "money"];

export const slotOf = ({ type, mark }: Marked): string => (mark ? `${type}/${mark}` : type);

/** A mention that is said in passing, or ruled out, needs no argument to take it. */
export const isWanted = ({ mark }: Marked): boolean => mark !== "aside" && mark !== "not";

/** The mark that a mention needs to fit one of these slots. Undefined if none is of its type. */
export function markIn(slots: Slot[] | undefined, { type }: Marked): string | undefined {
  const slot = slots?.find((one) => one.startsWith(type));
  return slot && (slot.split("/")[1] ?? "");
}

/** A request, with the arguments of the call that it carries on or corrects. */
export type Asked = Sense & { earlier: Arguments };

/** The sentence of its request that it stands in, from 0. */
export const sentenceOf = ({ before = [] }: Marked): number => before.filter(endsSentence).length;

const sentencesIn = (words: string) => words.split(/ [.?] /);

/** Of a message's folded words. A story comes first, and the request after it. */
export const lastSentence = (words: string): string => sentencesIn(words).at(-1) ?? "";

export const isInLastSentence = (mention: Marked, { words }: { words: string }): boolean =>
  sentenceOf(mention) >= sentencesIn(words).length - 1;

/** What the examples say of a message besides its tool's arguments. */
export const MOVES = ["stance", "instead", "lifts", "flips", "either", "orState", "order", "source"];

export const certain = (label: string): Guess => ({ label, probability: 1 });

/** Whether one comes straight after the other, as in "Pro or Business". */
export const areListed = (a: Marked | undefined, b: Marked | undefined, { text }: { text: string }): boolean =>
  a !== undefined &&
  b !== undefined &&
  sentenceOf(a) === sentenceOf(b) &&
  ["", "or ", "and ", "nor "].some((link) => fold(text).includes(`${fold(a.text)} ${link}${fold(b.text)}`));

/** Both accounts of "except Hooli and Initech" are. */
export function isRuledOutAccount({ type, before = [] }: Marked, how?: { narrows: boolean }): boolean {
  const lead = before.join(" ").replace(/( <account> (and|or|nor))+$|(?<=except|excluding)( <account> (,|and))+$/, "");
  return type === "account" && rulesOut(lead.split(" "), how);
}
