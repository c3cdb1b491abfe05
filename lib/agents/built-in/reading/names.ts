import { isOrdinary, wordSet } from "@/lib/base/text/lexicon";
import { singular } from "@/lib/base/text/phrases";
import { nameInputs } from "../learning/inputs";
import { type Guess, guess, VOCABULARY } from "../learning/model";
import type { Opinion } from "../learning/tuned";
import { type Hint, NAME_TYPES, type NameType } from "./hints";
import { endsClause, endsSentence, type Mention, mentionAt, type Token } from "./tokens";

const NO_NAME = "";
/** Before one of these words, the name of a role or a plan says who is meant. */
const HOLDERS: Partial<Record<NameType, ReadonlySet<string>>> = {
  role: wordSet("person people user member contact"),
  plan: wordSet("account customer client org people user tier"),
};

const REFERENCES: Record<string, NameType | undefined> = { "[acc-": "account", "[per-": "person" };

export interface Name extends Mention {
  /** It is a reference, or matches something that the user may read. */
  known: boolean;
}

/** A name that is missed lets the last account or feature stand in for it, so an odd word is a name from this likelihood. */
const LIKELY_A_NAME = 0.2;
const SURE_OF_A_NAME = 0.8;

/** The accounts, people, features, plans and roles that a message names, whether or not they exist. `taken` are no names. */
export function findNames(
  text: string,
  tokens: Token[],
  hints: Hint[],
  taken: Mention[],
  opinionOf: (at: number) => Opinion,
): Name[] {
  const referred = tokens.map((token) => REFERENCES[token.text.slice(0, 5)]);
  const asAccount: number[] = [];
  const types = nameInputs(tokens, hints, VOCABULARY).map((inputs, index) => {
    const { text: typed = "", word = "" } = tokens[index] ?? {};
    if (!/^[\p{L}\p{N}]/u.test(typed) || taken.some(({ first, last }) => first <= index && index <= last))
      return referred[index] ?? NO_NAME;
    const guesses = guess("name", [NO_NAME, ...NAME_TYPES], inputs, opinionOf(index));
    const [best, second] = guesses as [Guess, Guess];
    asAccount[index] = guesses.find(({ label }) => label === "account")?.probability ?? 0;
    const [isRare, owns] = [!VOCABULARY.has(word) && !/\d/.test(word), tokens[index]?.possessive];
    if (best.label === NO_NAME && isRare && owns) return second.label === "person" ? "person" : "account";
    if (best.label === NO_NAME && isRare && isNamedAlone(index, tokens)) return "account";
    const isOdd = isRare || (index > 0 && typed !== word && owns);
    return best.label === NO_NAME && isOdd && best.probability < 1 - LIKELY_A_NAME ? second.label : best.label;
  });

  // A firm is often called after someone, and an answer about the account says most.
  for (const { type, first, last } of hints)
    if (
      type === "account" &&
      types[first] === "person" &&
      first === last &&
      types[first - 1] !== "person" &&
      types[first + 1] !== "person"
    )
      types[first] = type;
  // A plan or a role that there is not is more likely someone's name, or a word of a feature.
  const isHinted = (index: number, type: string) =>
    hints.some((hint) => hint.type === type && hint.first <= index && index <= hint.last);
  for (const [index, type] of types.entries()) {
    if ((type !== "plan" && type !== "role") || isHinted(index, type)) continue;
    if (/\d/.test(tokens[index]?.word ?? "")) types[index] = NO_NAME;
    else if (tokens[index]?.possessive) types[index] = "account";
    else if (isHinted(index, "feature") || types[index + 1] === "feature") types[index] = "feature";
  }
  // The last account would stand in for one that is missed, so a word that is nothing but an account's name is one.
  if (!types.includes("account"))
    for (const { type, first, last } of hints) {
      const isPlain = tokens.slice(first, last + 1).every(({ word }) => VOCABULARY.has(word) || isOrdinary(word));
      const isShared = hints.some((hint) => hint.type !== type && hint.first <= first && last <= hint.last);
      const isTaken = taken.some((one) => one.first <= last && first <= one.last);
      const opens = first === 0 || endsClause(tokens[first - 1]?.word ?? "");
      if (
        type === "account" &&
        !isShared &&
        !isTaken &&
        (isPlain ? last > first && (opens || types[first]) : opens || last > first)
      )
        types.fill(type, first, last + 1);
    }

  // With no story to belong to, a feature's own name is that feature, as in "only seat grants".
  if (!types.includes("feature") && !tokens.slice(0, -1).some(({ word }) => endsSentence(word)))
    for (const { type, whole, first, last } of hints) {
      const isFree =
        types.slice(first, last + 1).every((one) => !one) &&
        !taken.some((one) => one.first <= last && first <= one.last);
      if (type === "feature" && whole && isFree && !tokens.slice(first, last + 1).every(({ word }) => isOrdinary(word)))
        types.fill(type, first, last + 1);
    }

  // A known name is taken whole if any of it is, the longest last.
  const whole = hints.filter(
    ({ type, first, last }) =>
      last > first &&
      (types.slice(first, last + 1).includes(type) ||
        (type === "feature" &&
          tokens.slice(first, last + 1).every(({ word }, at) => !isOrdinary(word) && !types[first + at]))),
  );
  for (const { type, first, last } of whole) types.fill(type, first, last + 1);

  // To pass over a role or a plan would answer for the whole account, or for the wrong plan.
  for (const { type, first, last } of hints.filter((hint) => hint.whole)) {
    const [before, own, after] = [tokens[first - 1], tokens[first], tokens[last + 1]];
    const isOfSomeone = HOLDERS[type]?.has(singular(after?.word ?? ""));
    const isCapitalised =
      type === "plan" && before && !endsClause(before.word) && /^\p{Lu}\p{Ll}/u.test(own?.text ?? "");
    if (type === "role" && after?.word === "role" && types[first - 1] !== "feature" && types[last + 2] !== "feature")
      types.fill(type, first, last + 1).fill(NO_NAME, last + 1, last + 2);
    else if ((isOfSomeone || isCapitalised) && !types[first]) types.fill(type, first, last + 1);
    // "Their billing users" are people and "free users" accounts, and neither are seats.
    if (
      isOfSomeone &&
      types[first] === type &&
      !hints.some((hint) => hint.whole && hint.type === "feature" && hint.first <= last + 1 && hint.last > last + 1)
    )
      types[last + 1] = NO_NAME;
  }

  return types.flatMap((type, first) => {
    const continues = (index: number) =>
      types[index] === types[index - 1] && !referred[index] && !referred[index - 1] && !tokens[index - 1]?.possessive;
    if (type === NO_NAME || continues(first)) return [];
    let last = first;
    while (continues(last + 1)) last += 1;
    const inside = hints.filter((hint) => hint.type === type && hint.first >= first && hint.last <= last);
    // Common words in lower case beside an account's whole name are no part of it, unless the tagger is sure.
    const name = inside.findLast((hint) => hint.whole && type === "account");
    const isPlain = (index: number) =>
      (name && index >= name.first && index <= name.last) ||
      (VOCABULARY.has(tokens[index]?.text ?? "") &&
        (isOrdinary(tokens[index]?.word ?? "") || (asAccount[index] ?? 0) < SURE_OF_A_NAME));
    const span =
      name && tokens.every((_, index) => index < first || index > last || isPlain(index)) ? name : { first, last };
    const [opening, closing] = [tokens[span.first], tokens[span.last]];
    const known =
      referred[first] !== undefined ||
      inside.some((hint) => hint.first === span.first && (type === "person" || hint.last === span.last));
    const offsets: [number, number] = [opening?.start ?? 0, (closing?.start ?? 0) + (closing?.text.length ?? 0)];
    return mentionAt(text, tokens, offsets, { type: type as NameType }).map((mention) => ({ ...mention, known }));
  });
}

/** In a message of one clause, a rare word that is written as a name has no story to belong to. */
function isNamedAlone(index: number, tokens: Token[]): boolean {
  const isOneClause = !tokens.slice(0, -1).some(({ word }) => endsClause(word));
  const capitalised = tokens.filter(({ text }, at) => at > 0 && /^(\p{Lu}\p{Ll}|\[)/u.test(text));
  return isOneClause && capitalised.length === 1 && capitalised[0] === tokens[index];
}
