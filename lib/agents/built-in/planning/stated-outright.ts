import type { Sense } from "@/lib/agents/built-in/reading/request";
import { fold, foldedWords } from "@/lib/base/text/fold";
import { PERSON_PRONOUNS } from "@/lib/base/text/lexicon";
import { rulesOut } from "../reading/negation";
import { certain, type Marked } from "./marked";

// To miss one of these words would widen or turn a filter with no sign of it, so they are not left to the classifier.

type Choices = Sense["choices"];

const STATE_WORDS: Record<string, RegExp> = {
  active: /\bactive\b(?!( \w+)? (grant|block))/,
  trial: /\btrial(s|l?ing)?\b/,
  "on-hold": /\b(suspended|on hold)\b/,
  canceled: /\b(cancell?ed|churned)\b/,
  courtesy: /\bcourtesy\b/,
};
/** Beside a change of terms, only these forms say whom it is for, and not what it gives, extends or ends. */
const OF_ACCOUNTS = /\b(on|in) (trial|courtesy)\b|\btriall?ing\b|\b(trial|courtesy) (account|customer|client)/;

/** With one of these, a message adds to the last one, and corrects nothing. */
export const ADDS = /\b(also|too(?! \w)|as well|in addition)\b/;
const SURE_OF_A_STATE = 0.9;

const IS_LEFT_OUT = /^\w+( \w+)? ((should|must)( not|nt) (get|receive|be in)|(i|we) (dont|do not) (need|want))/;

export function statesIn(
  text: string,
  { state, notState, change, having, target }: Choices,
  how?: { narrows: boolean },
): Choices {
  const isOfTerms = /^(extend|revoke|plan)$/.test(change?.label ?? "") || having?.label === "gifted";
  const found: Choices = {};
  // A story that leads up to the request has its own uses for these words.
  const isSure = [state, notState].every((guess) => !guess || guess.probability >= SURE_OF_A_STATE);
  const told = isSure ? text.replace(/^[^.!?]+[.!?] (?=\S+ \S+ \S)/, "") : text;
  for (const clause of told.split(/[.,;!?]/).map(fold)) {
    const wanted: string[] = [];
    for (const [name, pattern] of Object.entries(STATE_WORDS)) {
      const at = clause.search(pattern);
      const isOut =
        rulesOut(foldedWords(clause.slice(0, at)), how) ||
        IS_LEFT_OUT.test(clause.slice(at)) ||
        (notState?.label === name && state?.label !== name);
      if (at < 0 || (isOfTerms && !isOut && /trial|courtesy/.test(name) && !OF_ACCOUNTS.test(clause))) continue;
      // Nobody extends or ends a trial for those who are on none.
      if (isOut && target?.label !== name) found.notState = certain(name);
      else wanted.push(name);
    }
    const first = wanted.findLast((name) => name === state?.label || !state?.label);
    const second = /\b(or|and)\b/.test(clause) && wanted.find((name) => name !== first);
    if (first) Object.assign(found, { state: certain(first) }, second && { orState: certain(second) });
  }
  return found;
}

const OF_THE_ACCOUNT =
  /\b((the|their) (account|company|firm)|(do|did) they( \w+)? have|have they( \w+)? got|are they entitled)\b/;

/** In "Bob is locked out. Does the account have it?", a No for Bob would be false of what was asked. */
export function withBystanders(mentions: Marked[], words: string): Marked[] {
  const question = words.split(/ [.,?] /).at(-1) ?? "";
  const isOfTheAccount =
    OF_THE_ACCOUNT.test(question) && !question.split(" ").some((word) => PERSON_PRONOUNS.has(word));
  // Someone of another account is all that says which account is meant.
  const isBystander = ({ type, mark, text, isMember }: Marked) =>
    type === "person" && !mark && isMember !== false && !question.includes(fold(text));
  return mentions.map((one) => (isOfTheAccount && isBystander(one) ? { ...one, mark: "aside" } : one));
}
