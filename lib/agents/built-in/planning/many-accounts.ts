import { clearlyMeant } from "@/lib/agents/built-in/reading/link";
import type { Message } from "@/lib/agents/built-in/reading/read-message";
import { WORKING_OUT } from "@/lib/agents/built-in/reading/values";
import { type ToolName, toolOf } from "@/lib/agents/tools";
import { conditionFor, FILTER_ARGUMENTS, type FilterArguments } from "@/lib/agents/tools/shared/filter-arguments";
import { fold, foldedWords } from "@/lib/base/text/fold";
import { findNamed } from "@/lib/domain/catalog/find-named";
import type { Arguments } from "@/lib/domain/input/command";
import { allOfThese, type Condition, EVERYONE } from "@/lib/domain/queries/query";
import { filterText, narrowed, parseFilter } from "@/lib/domain/queries/syntax";
import { NEAR_PERCENT } from "@/lib/domain/usage/use";
import { rulesOut } from "../reading/negation";
import type { Sense } from "../reading/request";
import { isWanted, type Marked } from "./marked";
import type { Situation } from "./plan";
import { comparisonIn, statesIn } from "./stated-outright";

// What only the tools for many accounts take from a message.

const CUSTOMERS = /^(accounts?|customers?|clients?|ones)$/;

/** Tests for the attributes' options that a message names, and for "my accounts", with the words that they rest on. */
function attributesIn({ message: { text }, state, wording: { attributes = [], catalog } }: Situation): {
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
        ? { option, isOut: rulesOut(words.slice(0, at), { narrows: isForMany(state.last?.calls[0]?.tool) }) }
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
function plansListedIn(mentions: Marked[], { message }: Situation): { tests: Condition[]; listed: Marked[] } {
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
  return { tests: [first.mark === "not" || rulesOut(first.before ?? []) ? { not: test } : test], listed };
}

/** The accounts that it rules out, as in "except Hooli and Initech". Where it `narrows`, "drop Hooli" does so too. */
function accountsRuledOut(mentions: Marked[], narrows: boolean): Marked[] {
  const out: Marked[] = [];
  for (const [index, one] of mentions.entries()) {
    const { type, mark, before = [] } = one;
    const comesNext = out.includes(mentions[index - 1] as Marked) && /<account> (and|or|nor)$/.test(before.join(" "));
    if (type === "account" && (mark === "not" || comesNext || rulesOut(before, { narrows }))) out.push(one);
  }
  // "Not Hooli, Initech" puts one in the other's place.
  return mentions.some((one) => one.type === "account" && isWanted(one) && !out.includes(one)) ? [] : out;
}

/** "Those" are the accounts of the last list, or of the last bulk change. */
function lastFilter({ state }: Situation): Arguments | undefined {
  const { tool, input = {} } = state.last?.calls.at(-1) ?? {};
  if (!isForMany(tool)) return undefined;
  const filter = Object.entries(input).filter(
    ([name, value]) => (name in FILTER_ARGUMENTS || name === "accounts") && value != null,
  );
  return Object.fromEntries(filter);
}

export const isForMany = (tool: ToolName | undefined): boolean =>
  tool !== undefined && Object.values(toolOf(tool).slots ?? {}).some((own) => own.includes("filter"));

const FOR_EACH_ACCOUNT =
  /\b(each|per)\b(?=[^.]*[\d$€£]|\s*(?:$|[.,:;!?]|(?:of|one|as|for|because)\b|(?:\w+ ){0,2}(?:account|customer|client|company)\b))/gi;

/** After a list, a message is far likelier to narrow it than its words alone would say. */
const NARROWS = 0.1;
const SURE_OF_A_TEST = 0.8;
export const EVERY = /\b(all|eve?ry\w*|each|whole|entire|any(one|body| \w*(account|customer|client)s?)|others)\b/i;
const POINTS_BACK = /\b(them|the (whole )?lot)\b/;
const PICKS = ["account/", "plan/", "plan/not", "length/ends"];
const NEEDS_A_FEATURE = /^(has|lacks|total|.*-than)$/;

type Asked = Sense & { earlier: Arguments };

/** A change is for all accounts only if it says so. */
export function picksNone({ choices: { having, state, notState }, mentions }: Sense, text: string): boolean {
  const isPicked = mentions.some(({ type, mark }) => PICKS.includes(`${type}/${mark}`));
  return !EVERY.test(text) && !isPicked && ![having, state, notState].some((one) => one?.label);
}

/** Where no list came before, what speaks against a message's being about many accounts. */
export function doubtsOf({ choices, mentions }: Sense, { message }: Situation): number {
  const setsNothing =
    mentions.length === 0 && Object.entries(choices).every(([name, { label }]) => !label || name === "count");
  return [choices.those?.label, setsNothing && message.spelledOut.length > 0].filter(Boolean).length;
}

/** What a message sets in the filter. Narrowing keeps what was asked of a feature, unless it clearly says otherwise. */
function filterChoices(
  { choices: guessed, mentions, earlier }: Asked,
  { text, words }: Message,
  last: Arguments | undefined,
): Sense["choices"] {
  const change = guessed.change ?? { label: String(earlier.change), probability: 1 };
  const choices: Sense["choices"] = {
    ...guessed,
    ...statesIn(text, { ...guessed, change }, { narrows: last !== undefined && !guessed.change?.label }),
    ...comparisonIn(text, guessed),
  };
  const { those, having, state, notState } = choices;
  const namesNone = guessed.change && (picksNone({ choices, mentions }, words) || POINTS_BACK.test(words));
  const narrows = last && those && (those.label || those.probability <= 1 - NARROWS || namesNone);
  const keeps =
    narrows &&
    last.having &&
    having &&
    (having.probability < SURE_OF_A_TEST || (having.label === "has" && !last.ofFeature));
  // An account is in one state, so to rule another out adds nothing.
  const isRuledOut = state && state.label === notState?.label && state.probability < notState.probability;
  const unset = [keeps && "having", state?.label && (isRuledOut ? "state" : "notState")];
  const kept = Object.entries(choices).filter(([argument]) => !unset.includes(argument));
  return { ...Object.fromEntries(kept), ...(narrows ? { those: { ...those, label: "true" } } : {}) };
}

/** A share is always of the allowance, and takes the place of the plain arguments' test. */
const shareTest = ({ text }: Marked, key: string | undefined, having: string): Condition => ({
  field: "used",
  key,
  operator: having.endsWith("less-than") ? "<" : ">=",
  values: [`${Number.parseFloat(text)}%`],
});

/** Works out which accounts are meant, as far as slots and choices do not say it, and puts that among the `earlier` arguments. */
export function withAudience(asked: Asked, situation: Situation): Asked {
  const last = lastFilter(situation);
  const choices = filterChoices(asked, situation.message, last);
  const earlier = { ...(choices.those?.label ? last : {}), ...asked.earlier };
  // Those of a list of everyone are everyone.
  if (last && Object.keys(last).length === 0) delete choices.those;
  const [attributes, plans] = [attributesIn(situation), plansListedIn(asked.mentions, situation)];
  const share = asked.mentions.find(({ type, text }) => type === "money" && /^[\d.]+ ?(%|percent)/i.test(text));
  const tests = [...plans.tests, ...attributes.tests];
  const out = accountsRuledOut(asked.mentions, !choices.change?.label);
  // A sum "for each" is what each account gets, and takes no working out.
  const isPlainSum = !WORKING_OUT.test(situation.message.text.replace(FOR_EACH_ACCOUNT, ""));
  // Without a test, a feature picks no accounts.
  const isInPassing = ({ mark }: Marked) => mark === "having" && !choices.having?.label && !earlier.having && !share;
  const change = choices.change?.label || earlier.change;
  const isOfDays = ({ type, mark }: Marked) => type === "number" && !mark && change === "extend";
  let mentions = asked.mentions
    .filter(
      (one) =>
        one !== share &&
        !out.includes(one) &&
        // An incident's reference is asked for on the change's own page.
        one.type !== "code" &&
        !(one.readings[0] === 0 && choices.having?.label === "used-up") &&
        !plans.listed.includes(one) &&
        !attributes.named.some((option) => ` ${fold(one.text)} `.includes(` ${option} `)),
    )
    .map((one) => (isInPassing(one) ? { ...one, mark: "aside" } : isOfDays(one) ? { ...one, mark: "days" } : one))
    .map((one) =>
      one.type === "money" && isPlainSum && one.readings.length === 0 ? { ...one, readings: [one.text] } : one,
    );

  const features = mentions.filter((one) => one.type === "feature" && isWanted(one));
  const having = choices.having?.label ?? "";
  if (share && !having.endsWith("less-than") && Number.parseFloat(share.text) === NEAR_PERCENT)
    choices.having = { label: "near-limit", probability: 1 };
  else if (share) {
    const key = clearlyMeant(features[0]?.matches ?? []);
    tests.push(shareTest(share, key, having));
    mentions = mentions.filter((one) => !key || one !== features[0]);
    delete choices.having;
  } else if (features.length === 0 && NEEDS_A_FEATURE.test(having))
    earlier.ofFeature ??= last?.ofFeature ?? situation.state.feature;
  if (earlier.state === choices.notState?.label) earlier.state = undefined;
  if (earlier.notState === choices.state?.label) earlier.notState = undefined;
  if (asked.choices.those?.label) {
    // The arguments hold one test of a feature, so the last one moves into `where` to make room.
    const tested = features.find(({ mark }) => mark === "having")?.matches;
    const { ofFeature, having: had, threshold } = earlier as FilterArguments;
    if (having && had && ofFeature && tested && clearlyMeant(tested) !== ofFeature)
      tests.unshift(conditionFor({ ofFeature, having: had, threshold }) ?? EVERYONE);
    const written = parseFilter(String(earlier.where ?? ""));
    if (tests.length > 0 && written.ok) tests.unshift(written.value);
  }
  if (tests.length > 0) earlier.where = filterText(allOfThese(tests));
  if (out.length > 0) earlier.where = without(out, earlier.where, situation);
  return { mentions, choices, earlier };
}

function without(accounts: Marked[], where: unknown, { referenceTo }: Situation): string {
  const values = accounts.map(({ readings }) => referenceTo(readings[0]) ?? String(readings[0]));
  return narrowed(String(where ?? ""), { not: { field: "account", operator: ":", values } });
}
