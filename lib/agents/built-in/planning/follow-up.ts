import { fold, foldedWords } from "@/lib/base/text/fold";
import { PERSON_PRONOUNS } from "@/lib/base/text/lexicon";
import { type ToolCall, type ToolName, toolOf } from "../../tools";
import { INTENTS } from "../learning/model";
import { SCORE } from "../reading/link";
import type { Message } from "../reading/read-message";
import type { Sense } from "../reading/request";
import { planAmended } from "./amend";
import { operatorOf } from "./comparisons";
import { ask, assign, takesAll } from "./fill-slots";
import { isForMany } from "./many-accounts";
import { certain, isWanted, type Marked } from "./marked";
import { newValuesIn } from "./new-value";
import { joined, type Situation, type TurnPlan } from "./plan";
import { planCall } from "./plan-call";
import { ADDS, statesIn } from "./stated-outright";
import { planResized } from "./widen";

// Messages that make sense only after the last reply.

/** What tells most of a bare mention: the first of these that takes all that is mentioned. */
const LOOK_UPS: ToolName[] = ["check_access", "get_account", "list_people", "list_receipts", "get_plans"];
const ONLY_ASKS = /^\W*(and )?(what about|how about|why|how come)\b/i;

export const isOfAmounts = ({ mentions }: Sense): boolean =>
  mentions.length > 0 && mentions.every(({ type }) => ["length", "day", "number"].includes(type));

/** Whether it has nothing that the last call could be made again with, and does not ask for that as it is. */
export const addsNothing = ({ mentions, choices }: Sense, { text }: Message): boolean =>
  mentions.length === 0 && !Object.values(choices).some(({ label }) => label) && !ONLY_ASKS.test(text);

const names = (mentions: Marked[], type: string) => mentions.some((one) => one.type === type && isWanted(one));

/** Says how things stand with whatever is mentioned. */
export function planLookUp(sense: Sense, situation: Situation, { feature = false } = {}): TurnPlan | undefined {
  const has = (type: string) => names(sense.mentions, type);
  const isAboutSomeone = situation.state.account ?? (has("account") || has("person"));
  const fits: Record<string, unknown> = {
    check_access: (feature || has("feature")) && (isAboutSomeone || !has("plan")),
    get_account: (has("account") || feature || sense.mentions.length === 0) && !has("person") && isAboutSomeone,
    list_people: has("person") || has("role"),
    list_receipts: has("claim"),
    get_plans: has("plan"),
  };
  const tool = LOOK_UPS.find((one) => fits[one] && takesAll(one, sense.mentions));
  return tool && planCall(tool, { mentions: sense.mentions, choices: {} }, situation);
}

/** Makes the last calls again with what is new in the message. A correction also withdraws their card. */
export function planAgain(read: Sense, situation: Situation, corrects: boolean): TurnPlan | undefined {
  const { state, message } = situation;
  const { calls = [], asks } = state.last ?? {};
  const [first] = calls;
  if (!first) return undefined;
  const [isChange, onlyAsks] = [toolOf(first.tool).effect !== "reads", ONLY_ASKS.test(message.text)];
  if (isChange && !corrects && !asks && onlyAsks) return undefined;

  const sense = withoutStrangers(read, first);
  const mentions = newValuesIn(sense, first, situation);
  const reshaped =
    planAmended(sense, first, situation) ??
    (corrects && !ADDS.test(message.words) ? planResized({ ...sense, mentions }, first, situation) : undefined);
  if (reshaped) return reshaped;

  const choices = newChoicesIn(sense, first, message);
  if (mentions.length + Object.keys(choices).length === 0) {
    // What was asked for in words, such as a contract's reference, can be any words.
    const answer = foldedWords(message.text).length <= 3 && message.text.replace(/[.!]$/, "");
    if (asks && answer && toolOf(first.tool).slots?.[asks])
      return { calls: calls.map((call) => ({ ...call, input: { ...call.input, [asks]: answer } })) };
    if (!onlyAsks) return askWhatElse(first, situation, corrects);
    if (isChange) return undefined;
  }
  // A change that is corrected says what it has no use for. Any other message may be a new question.
  const fits =
    takesAll(first.tool, mentions) || (isChange && corrects && assign(first.tool, mentions).taken.length > 0);
  const isNarrower = (names(mentions, "feature") && !first.input.feature && !asks) || names(mentions, "person");
  if (!fits || (first.tool === "get_account" && isNarrower)) return undefined;

  const fresh = { mentions, choices: isForMany(first.tool) ? ofAFilter(choices, sense, message) : choices };
  const plan = joined(...callsMeant(calls, mentions).map((call) => planOnce(call, fresh, situation)));
  const marked = (call: ToolCall) =>
    corrects && isChange && calls.length === 1 ? { ...call, input: { ...call.input, corrects } } : call;
  const distinct = [...new Map(plan.calls?.map((call) => [JSON.stringify(call), marked(call)])).values()];
  const isUnchanged = distinct.length === calls.length && calls.every((call, at) => isSameCall(distinct[at], call));
  if (isUnchanged && !asks && (isChange ? state.card : corrects && !isForMany(first.tool)))
    return askWhatElse(first, situation, true);
  return { ...plan, calls: distinct, withdraws: corrects && isChange && distinct.length === 0 };
}

/** Beside a new value, a word that names nobody is no new customer. */
function withoutStrangers(sense: Sense, { tool }: ToolCall): Sense {
  const isStranger = ({ type, known, text }: Marked) =>
    type === "person" && !known && !toolOf(tool).slots?.person && text === fold(text);
  const values = { ...sense, mentions: sense.mentions.filter((one) => !isStranger(one)) };
  return isOfAmounts(values) ? values : sense;
}

/** What its wording sets that the last call has a use for. */
function newChoicesIn(sense: Sense, { tool, input }: ToolCall, { text }: Message): Sense["choices"] {
  const change = certain(String(input.change));
  const states = isForMany(tool) ? statesIn(text, { ...sense.choices, change }, { narrows: true }) : {};
  // A new length or amount leaves the kind of change as it was, though it is worded like an extension.
  const kept = isOfAmounts(sense) && input.change !== "revoke" ? ["those", "change"] : ["those"];
  const own = Object.entries({ ...sense.choices, ...states }).filter(
    ([argument, { label }]) =>
      label &&
      !kept.includes(argument) &&
      (["lifts", "orState"].includes(argument) || argument in (INTENTS[tool]?.choices ?? {})),
  );
  return Object.fromEntries(own);
}

/** A bare number alters nothing else of a filter. */
function ofAFilter(
  own: Sense["choices"],
  { mentions, choices: { those } }: Sense,
  { words }: Message,
): Sense["choices"] {
  const [only, another] = mentions;
  const isBareNumber = only?.type === "number" && !another && !operatorOf(only, words);
  return isBareNumber ? {} : { ...own, ...(those && { those }) };
}

/** Of several calls, a correction that rules a value out is of the one that has it. */
function callsMeant(calls: ToolCall[], mentions: Marked[]): ToolCall[] {
  const ruledOut = mentions.find(({ mark }) => mark === "not")?.matches?.[0]?.key;
  const meant = calls.filter(({ input }) => Object.values(input).includes(ruledOut ?? ""));
  return meant.length > 0 ? meant : names(mentions, "feature") ? calls.slice(0, 1) : calls;
}

function planOnce({ tool, input }: ToolCall, { mentions, choices }: Sense, situation: Situation): TurnPlan {
  const { message, state } = situation;
  const isPointedAt =
    foldedWords(message.text).some((word) => PERSON_PRONOUNS.has(word)) ||
    mentions.some(({ type, before }) => type === "account" && /^(on|in)$/.test(before?.at(-1) ?? ""));
  const leavesPerson =
    names(mentions, "account") && toolOf(tool).effect === "reads" && !state.last?.asks && !isPointedAt;
  const earlier = { ...input, ...(leavesPerson && { person: undefined }), corrects: undefined };
  // "Admin, not owner" replaces a role, and takes none away. A contract lists what it leaves out too.
  const isTerm = (type: string) => type === "feature" && toolOf(tool).slots?.terms;
  const wanted = mentions.filter(({ mark, type }) => mark !== "not" || isTerm(type) || !names(mentions, type));
  return planCall(tool, { mentions: wanted, choices }, situation, earlier);
}

export const isSameCall = (a: ToolCall | undefined, b: ToolCall): boolean =>
  a?.tool === b.tool &&
  Object.keys({ ...a.input, ...b.input }).every(
    (argument) => ["corrects", "reason", "those"].includes(argument) || a.input[argument] === b.input[argument],
  );

/** For a message that leans on the last call and has nothing new for it. */
function askWhatElse({ tool, input }: ToolCall, situation: Situation, corrects: boolean): TurnPlan {
  const near = situation.message.looseFeatures.filter(({ key, score }) => key !== input.feature && score >= SCORE.near);
  const call = { tool, input: { ...input, corrects: toolOf(tool).effect !== "reads" || undefined } };
  const question = corrects ? "What should it be instead?" : "I am not sure what you mean.";
  const options = input.feature ? near.slice(0, 3).map(({ key }) => key) : [];
  return { ...ask(question, call, "feature", options, situation), open: situation.state.last };
}
