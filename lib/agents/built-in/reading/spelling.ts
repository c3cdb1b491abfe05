import { closest, distance } from "fastest-levenshtein";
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
