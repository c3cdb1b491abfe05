import { must } from "@/lib/base/result";
import { foldedWords } from "@/lib/base/text/fold";
import { FUNCTION_WORDS, wordSet } from "@/lib/base/text/lexicon";
import type { Actor } from "@/lib/kernel/operation/actor";
import { lookUpWords, type WordMatch } from "@/lib/records/accounts/look-up-words";
import { phrasesOf } from "./hints";
import type { Token } from "./tokens";

const ONE_OF_A_FAMILY = wordSet("one account entity branch lot");

/** The customers whom a message's phrases may name, as far as the user may read them. `meant` is the form that matched. */
export async function lookUp(
  actor: Actor,
  tokens: Token[],
  accountName = "",
): Promise<(WordMatch & { meant: string })[]> {
  const families = [...foldedWords(accountName).slice(0, 1), ...tokens.map(({ word }) => word)];
  const formsOf = (word: string, next = "") => [
    // With Acme Corp under discussion or ruled out, "the Labs one" is Acme Labs.
    ...(ONE_OF_A_FAMILY.has(next) && !FUNCTION_WORDS.has(word) ? families.map((family) => `${family} ${word}`) : []),
    word,
    // A possessive with no apostrophe, and an umlaut that is spelled out.
    word.replace(/s$/, ""),
    word.replace(/([aou])e/g, "$1"),
  ];
  const forms = new Map(
    phrasesOf(tokens).map(({ words, last }) => {
      const phrase = words.join(" ");
      return [phrase, words.length === 1 ? formsOf(phrase, tokens[last + 1]?.word) : [phrase]];
    }),
  );
  // The look-up is bounded, so what was typed comes first.
  const phrases = [...new Set([...forms.keys(), ...[...forms.values()].flat()])];
  const found = must(await lookUpWords(actor, { phrases }));
  return [...forms].flatMap(([phrase, own]) => {
    const meant = own.find((form) => found.some((one) => one.phrase === form));
    return found.flatMap((one) => (one.phrase === meant ? { ...one, phrase, meant } : []));
  });
}
