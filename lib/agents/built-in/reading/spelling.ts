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

/** Times are found in the text itself, where a slip would drop one unseen. A capital may begin a name, and is left alone. */
export const withDaysMended = (text: string): string =>
  text
    .replace(/(?<![\w@.-])[a-z]{6,}(?![\w@-]|\.\w)/g, (word) => respelled(word, DAYS))
    .replace(/(?<=\d )[a-z]{4,}\b/g, (word) => respelled(word, ["days", "weeks", "months"]));
