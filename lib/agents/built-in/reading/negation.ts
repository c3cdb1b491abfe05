import { wordSet } from "@/lib/base/text/lexicon";

const NEGATIONS = wordSet(
  "not non no neither nor nobody none arent isnt dont doesnt except excluding exclude without outside minus unless ignoring leaving apart exception excepting barring aside",
);
/** These leave accounts out of a list that is in view. Elsewhere they can be the change itself, as in "drop them to Free". */
const DROPS = wordSet("skip drop hide ignore leave remove forget");
const LINKS = wordSet(
  "on in of a an the our for from out any anyone ones those that who which are is have has currently yet still already accounts customers care about need want counting including whos whoever",
);

/** Whether these words, which stand before something, rule it out, as "except the ones on" does. */
export function rulesOut(before: string[], { narrows = false } = {}): boolean {
  // "Not those who are only trialing" rules out, and "not only trials" does not.
  const isLink = (word: string, index: number) =>
    LINKS.has(word) || (/^(only|just)$/.test(word) && LINKS.has(before[index - 1] ?? ""));
  const at = before.findLastIndex((word, index) => !isLink(word, index));
  const [earlier = "", word = ""] = [before[at - 1], before[at]];
  if (word === "than") return earlier === "other";
  if (word === "but" && /^(all|every|any)/.test(earlier)) return true;
  if (word === "save") return before[at + 1] === "for";
  return NEGATIONS.has(word) || (narrows && DROPS.has(word));
}

/** Whether folded words have a negation besides an opening "no", and no "only" that says what stays. */
export const mayRuleOut = (words: string): boolean =>
  !/\b(only|just)\b/.test(words) &&
  words.split(" ").some((word) => (NEGATIONS.has(word) && word !== "no") || /^(should|must|wo|ca)nt$/.test(word));

/** Whether these words end by denying what comes next, as "do not have" does. */
export const denies = (words: string): boolean => /\b(not|dont|doesnt|isnt|arent|havent|hasnt)( \w+)? $/.test(words);

/** Whether these words, which follow a name, say that it is to go without, as "should not get it" does. */
export const withholds = (words: string): boolean =>
  /\b(not|never|(do|does|is|are|should|must|wo)nt) (be |to |going to )?(get(ting)?|receiv\w+|given)\b/.test(words);
