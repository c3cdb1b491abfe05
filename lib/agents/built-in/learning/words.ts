import type { MentionType } from "@/lib/domain/input/slot";
import { type Hint, NAME_TYPES } from "../reading/hints";
import type { Masked, Token } from "../reading/tokens";

// What the tuned encoder sees. Tuning and reading both come through here.

/** The encoder was trained on sentences, so it gets a bland word for each mention. */
const STAND_INS: Record<MentionType, string> = {
  account: "company",
  person: "john",
  feature: "feature",
  plan: "premium",
  role: "admin",
  length: "week",
  day: "friday",
  number: "10",
  money: "dollars",
  claim: "claim",
  code: "code",
};

const FLAGS = [
  ...Object.keys(STAND_INS),
  ...NAME_TYPES.flatMap((type) => [`whole ${type}`, `part of ${type}`]),
  "as typed",
  "capital",
  "last tool",
];

/** `flags` has a 1 or a 0 for each thing that can be known of a word besides its letters. */
export interface Word {
  text: string;
  flags: number[];
}

const wordOf = (text: string, flags: unknown[]): Word => ({
  text,
  flags: FLAGS.map((flag) => Number(flags.includes(flag))),
});

/** For the intent, the choices and the marks. The name of the last reply's tool follows the message. */
export const maskedWords = (masked: Masked[], after?: string): Word[] => [
  ...masked.map(({ word, mention }) => wordOf(mention ? STAND_INS[mention.type] : word, [mention?.type])),
  ...(after?.split("_") ?? []).map((word) => wordOf(word, ["last tool"])),
];

/** For the tagger. */
export const typedWords = (tokens: Token[], hints: Hint[]): Word[] =>
  tokens.map(({ text, word, possessive }, index) => {
    const referred = text.startsWith("[") && (text.startsWith("[acc") ? "account" : "person");
    const known = hints
      .filter(({ first, last }) => first <= index && index <= last)
      .map(({ type, whole }) => `${whole ? "whole" : "part of"} ${type}`);
    return wordOf(`${referred ? STAND_INS[referred] : word}${possessive ? "'s" : ""}`, [
      "as typed",
      referred ? `whole ${referred}` : /^\p{Lu}/u.test(text) && "capital",
      ...known,
    ]);
  });
