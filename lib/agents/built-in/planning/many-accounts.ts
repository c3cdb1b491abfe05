import { clearlyMeant } from "@/lib/agents/built-in/reading/link";
import { WORKING_OUT } from "@/lib/agents/built-in/reading/values";
import { FILTER_ARGUMENTS } from "@/lib/agents/tools/shared/filter-arguments";
import { fold, foldedWords } from "@/lib/base/text/fold";
import { findNamed } from "@/lib/domain/catalog/find-named";
import type { Arguments } from "@/lib/domain/input/command";
import { ANY, type Condition } from "@/lib/domain/queries/query";
import type { Sense } from "../reading/read-message";
import type { Marked } from "./fill-slots";
import type { Situation } from "./plan";

// What only the tools for many accounts take from a message.

const NEGATIONS = ["not", "non", "except", "excluding", "outside", "but", "without", "aren", "isn"];
const CUSTOMERS = /^(accounts?|customers?|clients?|ones)$/;

/** Tests for the attributes' options that a message names, and for "my accounts", with the words that they rest on. */
export function attributesIn({ message: { text }, wording: { attributes = [], catalog } }: Situation): {
  tests: Condition[];
  named: string[];
} {
  const words = foldedWords(text);
  const [tests, named]: [Condition[], string[]] = [[], []];
  for (const { key, name, options } of attributes) {
    const isAttributeNamed = foldedWords(name).some((word) => word.length > 3 && words.includes(word));
    const found = options.flatMap((option) => {
      const own = foldedWords(option);
      const at = words.findIndex((_, start) => own.every((word, index) => words[start + index] === word));
      const isAsWritten = text.includes(option, 1) || CUSTOMERS.test(words[at + own.length] ?? "");
      const isMeant = findNamed(catalog.plans, option) ? words.includes(fold(name)) : isAttributeNamed || isAsWritten;
      return at >= 0 && isMeant
        ? { option, isOut: words.slice(Math.max(0, at - 3), at).some((word) => NEGATIONS.includes(word)) }
        : [];
    });
    for (const isOut of [false, true]) {
      const values = found.filter((one) => one.isOut === isOut).map(({ option }) => option);
      const test = { field: "attribute", key, operator: ":" as const, values };
      if (values.length > 0) tests.push(isOut ? { not: test } : test);
      named.push(...values.map(fold));
    }
  }
  const owners = attributes.filter(({ type }) => type === "user");
  if (
    owners.length > 0 &&
    words.some((word, index) => word === "my" && words.slice(index + 1, index + 3).some((next) => CUSTOMERS.test(next)))
  )
    tests.push({ any: owners.map(({ key }) => ({ field: "attribute", key, operator: ":", values: ["me"] })) });
  return { tests, named };
}

/** Plans that are listed together, as in "Pro or Business", are one test. A plan by itself has an argument. */
export function plansListedIn(mentions: Marked[], { message }: Situation): { tests: Condition[]; listed: Marked[] } {
  const plans = mentions.filter(({ type, matches = [] }) => type === "plan" && clearlyMeant(matches));
  const isPair = (a?: Marked, b?: Marked) =>
    a &&
    b &&
    ["", "or ", "and ", "nor "].some((link) => fold(message.text).includes(`${fold(a.text)} ${link}${fold(b.text)}`));
  const listed = plans.filter((one, index) => isPair(plans[index - 1], one) || isPair(one, plans[index + 1]));
  const [first] = listed;
  if (!first) return { tests: [], listed };
  const values = listed.flatMap(({ matches = [] }) => clearlyMeant(matches) ?? []);
  const test = { field: "plan", operator: ":" as const, values };
  return { tests: [first.mark === "not" || first.isNegated ? { not: test } : test], listed };
}

/** A comparison is of the allowance, unless the message speaks of use. */
export function comparisonIn({ message }: Situation, { having }: Arguments): Arguments {
  const isOfUse = /^(more|less)-than$/.test(String(having)) && /\bus(ing|ed|es|age)\b/i.test(message.text);
  return isOfUse ? { having: `uses-${having}` } : {};
}

/** "Those" are the accounts of the last list, or of the last bulk change. */
export function lastFilter({ state }: Situation): Arguments {
  const { tool, input = {} } = state.last?.calls.at(-1) ?? {};
  if (!isForMany(tool)) return {};
  const filter = Object.entries(input).filter(
    ([name, value]) => (name in FILTER_ARGUMENTS || name === "accounts") && value != null,
  );
  return filter.length > 0 ? Object.fromEntries(filter) : { where: `account:${ANY}` };
}

export const isForMany = (tool: string | undefined): boolean => tool === "list_accounts" || tool === "prepare_bulk";

const STATE_WORDS: Record<string, RegExp> = {
  active: /^active$/,
  trial: /^trial(s|ing|ling)?$/,
  "on-hold": /^(suspended|hold)$/,
  canceled: /^(cancell?ed|churned)$/,
  courtesy: /^courtesy$/,
};
const LEAVES_OUT = [...NEGATIONS, "exclude", "minus", "skip", "drop", "ignore", "ignoring", "leave", "unless"];

/**
 * To miss a state would widen the list without a word, so one that is named outright is not left to the classifier. A trial
 * or a courtesy term may instead be what a change gives, extends or ends.
 */
export function stateIn({ message }: Situation, { state, notState, change, having }: Arguments): Arguments {
  const isOfTerms = ["extend", "revoke", "plan"].includes(String(change)) || having === "gifted";
  const found: Arguments = {};
  for (const clause of message.text.split(/[.,;!?]/)) {
    const words = foldedWords(clause);
    for (const [name, pattern] of Object.entries(STATE_WORDS)) {
      const at = words.findIndex((word) => pattern.test(word));
      const isOut = words.slice(Math.max(0, at - 4), at).some((word) => LEAVES_OUT.includes(word));
      const isOfAnother =
        name === "on-hold"
          ? words[at] === "hold" && words[at - 1] !== "on"
          : name === "active" && /^grant/.test(words[at + 1] ?? words[at + 2] ?? "");
      if (at < 0 || isOfAnother || name === notState || (isOfTerms && !isOut && /trial|courtesy/.test(name))) continue;
      if (isOut && name === state) found.state = undefined;
      if (!(isOut ? notState : state)) found[isOut ? "notState" : "state"] = name;
    }
  }
  return found;
}

const FOR_EACH_ACCOUNT =
  /\b(each|per)\b(?=\s*(?:$|[.,;!?]|(?:of|one|as|for|because)\b|(?:\w+ ){0,2}(?:account|customer|client|company)\b))/gi;

/**
 * A sum "for each" of many accounts is what each gets, and takes no working out. The plan that accounts are "on" picks
 * them, and another beside it is where they go.
 */
export function amongMany(mention: Marked, all: Marked[], { message }: Situation): Marked {
  const isOnIt = ({ type, text }: Marked) =>
    type === "plan" && ` ${fold(message.text)} `.includes(` on ${fold(text)} `);
  if (
    mention.type === "plan" &&
    (mention.mark === "" || mention.mark === "to") &&
    all.some(isOnIt) &&
    all.filter(({ type }) => type === "plan").length <= 2
  )
    return { ...mention, mark: isOnIt(mention) ? "" : "to" };
  const isPlain = mention.type === "money" && !WORKING_OUT.test(message.text.replace(FOR_EACH_ACCOUNT, ""));
  return isPlain ? { ...mention, readings: [mention.text] } : mention;
}

/** After a list, a message is far likelier to narrow it than its words alone would say. */
const NARROWS = 0.1;
const SURE_OF_A_TEST = 0.8;

/** What a message sets in the filter of the last list or bulk change. It keeps what is asked of a feature, unless it clearly says otherwise. */
export function narrowing(choices: Sense["choices"], { state }: Situation): Sense["choices"] {
  const last = state.last?.calls.at(-1);
  const { those, having } = choices;
  if (!isForMany(last?.tool) || !those || (!those.label && those.probability > 1 - NARROWS)) return choices;
  const keeps =
    last?.input.having &&
    having &&
    (having.probability < SURE_OF_A_TEST || (having.label === "has" && !last.input.ofFeature));
  return { ...choices, those: { ...those, label: "true" }, ...(keeps ? { having: { ...having, label: "" } } : {}) };
}
