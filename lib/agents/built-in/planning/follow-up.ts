import { fold, foldedWords } from "@/lib/base/text/fold";
import { PERSON_PRONOUNS } from "@/lib/base/text/lexicon";
import { type ToolCall, type ToolName, toolOf } from "../../tools";
import { INTENTS } from "../learning/model";
import { SCORE } from "../reading/link";
import { rulesOut } from "../reading/negation";
import type { Message } from "../reading/read-message";
import type { Sense } from "../reading/request";
import { planAmended } from "./amend";
import { ask, assign } from "./fill-slots";
import { isForMany } from "./many-accounts";
import { isWanted, type Marked } from "./marked";
import { asAnswer, replacing } from "./new-value";
import { joined, type Situation, type TurnPlan } from "./plan";
import { planCall } from "./plan-call";
import { ADDS, statesIn } from "./stated-outright";
import { planResized } from "./widen";

// Messages that make sense only after the last reply.

/** What tells most of a bare mention: the first of these that takes all that is mentioned. */
const LOOK_UPS: ToolName[] = ["check_access", "get_account", "list_people", "list_receipts", "get_plans"];
const ONLY_ASKS = /^\W*(and )?(what about|how about|why|how come)\b/i;

const COMPARES = /\b(than|over|under|above|below)\b/i;

export const isOfAmounts = ({ mentions }: Sense): boolean =>
  mentions.length > 0 && mentions.every(({ type }) => ["length", "day", "number"].includes(type));

/** Whether it has nothing that the last call could be made again with, and does not ask for that as it is. */
export const addsNothing = ({ mentions, choices }: Sense, { text }: Message): boolean =>
  mentions.length === 0 && !Object.values(choices).some(({ label }) => label) && !ONLY_ASKS.test(text);

const takesAll = (tool: ToolName, mentions: Marked[]) =>
  !assign(tool, mentions).left.some((one) => isWanted(one) && one.type !== "person");

/** Says how things stand with whatever is mentioned. */
export function planLookUp(sense: Sense, situation: Situation, { feature = false } = {}): TurnPlan | undefined {
  const names = (type: string) => sense.mentions.some((one) => one.type === type && isWanted(one));
  const isAboutSomeone = situation.state.account ?? (names("account") || names("person"));
  const fits: Record<string, unknown> = {
    check_access: (feature || names("feature")) && (isAboutSomeone || !names("plan")),
    get_account: (names("account") || feature || sense.mentions.length === 0) && !names("person") && isAboutSomeone,
    list_people: names("person") || names("role"),
    list_receipts: names("claim"),
    get_plans: names("plan"),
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
  const isChange = toolOf(first.tool).effect !== "reads";
  if (isChange && !corrects && !asks && ONLY_ASKS.test(message.text)) return undefined;

  // Beside a new value, a word that names nobody is no new customer.
  const isStranger = ({ type, known }: Marked) => type === "person" && !known && !toolOf(first.tool).slots?.person;
  const values = read.mentions.filter((one) => !isStranger(one) || one.text !== fold(one.text));
  const sense = isOfAmounts({ ...read, mentions: values }) ? { ...read, mentions: values } : read;
  const amended = planAmended(sense, first, situation);
  if (amended) return amended;

  // A lone mention is the new value, unless it rules out the old one.
  const isOld = ({ matches }: Marked) =>
    Object.values(first.input).some((value) => fold(String(value)) === fold(matches?.[0]?.key ?? "-"));
  const mayBeRuledOut = ({ type }: Marked) =>
    type === "role" || (["plan", "account"].includes(type) && isForMany(first.tool));
  const isLone = (one: Marked) =>
    sense.mentions.length === 1 &&
    !(one.type === "account" && rulesOut(one.before ?? [])) &&
    !sense.choices.lifts?.label &&
    (one.mark === "not" ? !mayBeRuledOut(one) && !isOld(one) : one.mark === "aside" || !takesAll(first.tool, [one]));
  const isLeftOut = ({ type, before = [] }: Marked) =>
    (type === "account" || (type === "plan" && sense.mentions.length === 1)) &&
    isForMany(first.tool) &&
    rulesOut(before, { narrows: true });
  const mentions = (replacing(sense.mentions, first, message) ?? sense.mentions).map((mention) =>
    asAnswer(
      isLeftOut(mention) ? { ...mention, mark: "not" } : isLone(mention) ? { ...mention, mark: "" } : mention,
      first,
      situation,
    ),
  );
  const resized = corrects && !ADDS.test(message.words) && planResized({ ...sense, mentions }, first, situation);
  if (resized) return resized;
  const change = { label: String(first.input.change), probability: 1 };
  const states = isForMany(first.tool) ? statesIn(message.text, { ...sense.choices, change }, { narrows: true }) : {};
  // A new length or amount leaves the kind of change as it was, though it is worded like an extension.
  const kept = isOfAmounts(sense) && first.input.change !== "revoke" ? ["those", "change"] : ["those"];
  const own = Object.entries({ ...sense.choices, ...states }).filter(
    ([argument, { label }]) =>
      label && !kept.includes(argument) && (argument === "lifts" || argument in (INTENTS[first.tool]?.choices ?? {})),
  );
  // What was asked for in words, such as a contract's reference, can be any words.
  if (
    asks &&
    mentions.length + own.length === 0 &&
    toolOf(first.tool).slots?.[asks] &&
    foldedWords(message.text).length <= 3
  )
    return {
      calls: calls.map((call) => ({ ...call, input: { ...call.input, [asks]: message.text.replace(/[.!]$/, "") } })),
    };
  if (mentions.length + own.length === 0 && !ONLY_ASKS.test(message.text))
    return askWhatElse(first, situation, corrects);
  // A change that is corrected says what it has no use for. Any other message may be a new question.
  const fits =
    takesAll(first.tool, mentions) || (isChange && corrects && assign(first.tool, mentions).taken.length > 0);
  if (!fits || (isChange && mentions.length + own.length === 0)) return undefined;
  const isNew = (type: string) => mentions.some((one) => one.type === type && isWanted(one));
  const isOfAFeature = isNew("feature") && !first.input.feature && !asks && first.tool === "get_account";
  if (isOfAFeature || (isNew("person") && !isChange && first.tool === "get_account")) return undefined;

  // Of several calls, a correction that rules a value out is of the one that has it.
  const ruledOut = mentions.find(({ mark }) => mark === "not")?.matches?.[0]?.key;
  const meant = calls.filter(({ input }) => Object.values(input).includes(ruledOut ?? ""));
  const isBareValue =
    isForMany(first.tool) && sense.mentions.map(({ type }) => type).join() === "number" && !COMPARES.test(message.text);
  const plans = (meant.length > 0 ? meant : isNew("feature") ? [first] : calls).map(({ tool, input }) => {
    const isPointedAt =
      foldedWords(message.text).some((word) => PERSON_PRONOUNS.has(word)) ||
      mentions.some(({ type, before }) => type === "account" && /^(on|in)$/.test(before?.at(-1) ?? ""));
    const leavesPerson = isNew("account") && !isChange && !asks && !isPointedAt;
    const earlier = { ...input, ...(leavesPerson && { person: undefined }), corrects: undefined };
    // "Admin, not owner" replaces a role, and takes none away.
    const wanted = mentions.filter(({ mark, type }) => mark !== "not" || !isNew(type));
    const { those } = sense.choices;
    const choices = isBareValue ? {} : { ...Object.fromEntries(own), ...(those && isForMany(tool) && { those }) };
    return planCall(tool, { mentions: wanted, choices }, situation, earlier);
  });
  const plan = joined(...plans);
  const marked = (call: ToolCall) =>
    corrects && isChange && calls.length === 1 ? { ...call, input: { ...call.input, corrects } } : call;
  const distinct = [...new Map(plan.calls?.map((call) => [JSON.stringify(call), marked(call)])).values()];
  if (isChange && state.card && !asks && distinct.length === 1 && isSameCall(distinct[0], first))
    return askWhatElse(first, situation, true);
  return { ...plan, calls: distinct, withdraws: corrects && isChange && distinct.length === 0 };
}

const isSameCall = (a: ToolCall | undefined, b: ToolCall) =>
  Object.keys({ ...a?.input, ...b.input }).every(
    (argument) => ["corrects", "reason"].includes(argument) || a?.input[argument] === b.input[argument],
  );

/** For a message that leans on the last call and has nothing new for it. */
function askWhatElse({ tool, input }: ToolCall, situation: Situation, corrects: boolean): TurnPlan {
  const near = situation.message.looseFeatures.filter(({ key, score }) => key !== input.feature && score >= SCORE.near);
  const call = { tool, input: { ...input, corrects: toolOf(tool).effect !== "reads" || undefined } };
  const question = corrects ? "What should it be instead?" : "I am not sure what you mean.";
  const options = input.feature ? near.slice(0, 3).map(({ key }) => key) : [];
  return { ...ask(question, call, "feature", options, situation), open: situation.state.last };
}
