import { wordSet } from "@/lib/base/text/lexicon";

const NEGATIONS = wordSet(
  "not non no nobody none arent isnt dont doesnt except excluding exclude without outside minus unless ignoring leaving apart exception excepting barring aside",
);
/** These leave accounts out of a list that is in view. Elsewhere they can be the change itself, as in "drop them to Free". */
const DROPS = wordSet("skip drop hide ignore leave remove forget");
const LINKS = wordSet(
  "on in of a an the our for from out any anyone ones those that who which are is have has currently yet still already accounts customers care about need want",
);

/** Whether these words, which stand before something, rule it out, as "except the ones on" does. */
export function rulesOut(before: string[], { narrows = false } = {}): boolean {
  const at = before.findLastIndex((word) => !LINKS.has(word));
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
