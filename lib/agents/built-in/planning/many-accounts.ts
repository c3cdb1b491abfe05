import { type ToolName, toolOf } from "@/lib/agents/tools";
import { FILTER_ARGUMENTS } from "@/lib/agents/tools/shared/filter-arguments";
import type { Arguments } from "@/lib/domain/input/command";
import type { Message } from "../reading/read-message";
import type { Sense } from "../reading/request";
import { comparisonIn } from "./comparisons";
import { type Asked, certain, lastSentence } from "./marked";
import type { Situation } from "./plan";
import { ADDS, statesIn } from "./stated-outright";

// Whether a message is about many accounts, and whether about those of the last list.

/** "Those" are the accounts of the last list, or of the last bulk change. */
export function lastFilter({ state }: Situation): Arguments | undefined {
  const { tool, input = {} } = state.last?.calls.at(-1) ?? {};
  return isForMany(tool) ? filterIn(input) : undefined;
}

export const filterIn = (input: Arguments): Arguments =>
  Object.fromEntries(
    Object.entries(input).filter(([name, value]) => (name in FILTER_ARGUMENTS || name === "accounts") && value != null),
  );

export const isForMany = (tool: ToolName | undefined): boolean =>
  tool !== undefined && Object.values(toolOf(tool).slots ?? {}).some((own) => own.includes("filter"));

/** After a list, a message is far likelier to narrow it than its words alone would say. */
const NARROWS = 0.3;
const SURE_OF_A_TEST = 0.8;
export const EVERY =
  /\b(all|across the board|eve?ry\w*\b(?! \d)|each|whole|entire|any(one|body| \w*(account|customer|client)s?)|others)\b/i;
export const SEVERAL = /\b(accounts|customers|clients|companies|orgs|tenants|workspaces|ones|bulk)\b/;
/** Such words need a list to be said of. */
export const KEEPS_SOME =
  /^((\w+ ){1,2}, )?only\b|^(\w+ ){1,3}only( \.)?$|^(no|not|without) (\w+ ?){1,3}(, please )?\.?$/;
const POINTS_BACK = /\b(them|the (whole )?lot)\b/;
const PICKS = ["account/", "account/parent", "plan/", "plan/not", "length/ends"];

/** A change is for all accounts only if it says so. */
export function picksNone({ choices: { having, state, notState }, mentions }: Sense, text: string): boolean {
  const isPicked = mentions.some(({ type, mark }) => PICKS.includes(`${type}/${mark}`));
  return !EVERY.test(text) && !isPicked && ![having, state, notState].some((one) => one?.label);
}

/** Where no list came before, what speaks against a message's being about many accounts. */
export function doubtsOf({ choices, mentions }: Sense, { message, state }: Situation): number {
  const setsNothing =
    mentions.length === 0 && Object.entries(choices).every(([name, { label }]) => !label || name === "count");
  const isOfTheOne = setsNothing && state.account && !SEVERAL.test(message.words);
  return [choices.those?.label, setsNothing && message.spelledOut.length > 0, isOfTheOne].filter(Boolean).length;
}

/** What a message sets in the filter. Narrowing keeps what was asked of a feature, unless it clearly says otherwise. */
export function filterChoices(
  { choices: guessed, mentions, earlier }: Asked,
  { text, words }: Message,
  last: Arguments | undefined,
): Sense["choices"] {
  const change = guessed.change ?? certain(String(earlier.change));
  const followsUse = String(last?.having).startsWith("uses-") && !mentions.some(({ type }) => type === "feature");
  const choices: Sense["choices"] = {
    ...guessed,
    ...statesIn(text, { ...guessed, change }, { narrows: last !== undefined && !guessed.change?.label }),
    ...comparisonIn({ mentions, choices: guessed }, words, followsUse),
  };
  const { those, having, state, notState } = choices;
  const namesNone =
    guessed.change && (picksNone({ choices, mentions }, words) || POINTS_BACK.test(lastSentence(words)));
  const isEdited = choices.lifts?.label || choices.flips?.label;
  const isOfThem = namesNone || isEdited || KEEPS_SOME.test(words);
  const narrows = last && those && (those.label || those.probability <= 1 - NARROWS || isOfThem);
  const addsMore =
    mentions.length > 0 ||
    Object.entries(choices).some(
      ([name, { label }]) => label && name !== "those" && name !== "having" && label !== String(last?.[name]),
    );
  const keeps =
    narrows &&
    last.having &&
    having &&
    ((having.probability < SURE_OF_A_TEST && addsMore) || (having.label === "has" && !last.ofFeature));
  // After "leave out Free", "trials too" leaves more out.
  if (narrows && last.notPlan && !last.notState && state?.label && !isEdited && ADDS.test(words))
    return { notState: state, those: { ...those, label: "true" } };
  // An account is in one state, so to rule another out adds nothing.
  const isRuledOut = state && state.label === notState?.label && state.probability < notState.probability;
  const unset = [keeps && "having", state?.label && (isRuledOut ? "state" : "notState")];
  const kept = Object.entries(choices).filter(([argument]) => !unset.includes(argument));
  return { ...Object.fromEntries(kept), ...(narrows ? { those: { ...those, label: "true" } } : {}) };
}
