import { closest, distance } from "fastest-levenshtein";
import { CALENDAR_WORDS } from "@/lib/base/text/lexicon";
import { VOCABULARY } from "../learning/model";

const KNOWN = [...VOCABULARY];
const letters = (word: string) => [...word].sort().join();

/** For a word that no example has, the one among `words` that is a slip of the fingers away. Otherwise the word itself. */
export function respelled(word: string, words: string[] = KNOWN): string {
  if (word.length < 4 || VOCABULARY.has(word)) return word;
  const swapped = words.find(
    (one) => one.length === word.length && distance(one, word) === 2 && letters(one) === letters(word),
  );
  const near = swapped ?? closest(word, words);
  return swapped || (word.length > 4 && distance(word, near ?? "") === 1) ? near : word;
}

const DAYS = [...CALENDAR_WORDS, "tomorrow", "yesterday", "fortnight"].filter((word) => word.length >= 6);

/** Times are found in the text itself, where a slip would drop one unseen. Capitals and the words of `names` are left alone. */
export function withDaysMended(text: string, names: string[]): string {
  const towards = (words: string[]) => (word: string) => (names.includes(word) ? word : respelled(word, words));
  return text
    .replace(/(?<![\w@.-])[a-z]{6,}(?![\w@-]|\.\w)/g, towards(DAYS))
    .replace(/(?<=\d )[a-z]{4,}\b/g, towards(["days", "weeks", "months"]));
}
