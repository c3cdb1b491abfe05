import type { Sense } from "@/lib/agents/built-in/reading/request";
import { kindPreparedBy, type ToolCall, type ToolName, toolOf } from "@/lib/agents/tools";
import { fold } from "@/lib/base/text/fold";
import { KINDS } from "@/lib/domain/changes/kinds";
import { BULK_KINDS } from "@/lib/domain/changes/request";
import type { Arguments } from "@/lib/domain/input/command";
import type { Request } from "../reading/request";
import { isSame } from "./fill-slots";
import { EVERY, filterIn, isForMany, picksNone, SEVERAL } from "./many-accounts";
import { isRuledOutAccount, isWanted, type Marked } from "./marked";
import type { Situation, TurnPlan } from "./plan";
import { planCall } from "./plan-call";

// Between a change for one account and the same change for many.

const THE_SAME = /\b(same|likewise|ditto|(do|get|roll|apply|open|give|extend|offer) (it|that|this))\b/;
const AS_WELL = /^((now|and|also|then|ok|please|,) )*(do )?(the )?same (\w+ )?for\b(?!.*\binstead)/;

/** The kind of change that a call prepares, for one account or for many. */
export const kindOf = (call?: ToolCall): Arguments[string] => call?.input.change ?? kindPreparedBy(call?.tool);

const bulkKindOf = (call: ToolCall) => BULK_KINDS.find((one) => one === kindOf(call));

const accountsIn = ({ mentions }: Sense): number =>
  new Set(
    mentions.flatMap((one) =>
      one.type === "account" && isWanted(one) && one.mark !== "parent" && !isRuledOutAccount(one) ? fold(one.text) : [],
    ),
  ).size;

/** The tool for one account, where nothing in what was read as a bulk change speaks of several. */
export function toolForOne(sense: Sense, { message, state }: Situation): ToolName | undefined {
  const kind = BULK_KINDS.find((one) => one === sense.choices.change?.label);
  const [named, isAfterMany] = [accountsIn(sense), isForMany(state.last?.calls[0]?.tool)];
  const namesAKind = SEVERAL.test(message.words) || (named === 0 && /\bwho\w*\b/.test(message.words));
  const speaksOfSeveral =
    named === 0 ? isAfterMany || namesAKind || (!state.account && /\b(those|these)\b/.test(message.words)) : named > 1;
  // Of one account, "the whole of it" and "all of them" are its people.
  const isOfTheOne = !namesAKind && (named === 1 || (state.account && sense.choices.those?.label));
  const others = { ...sense, mentions: sense.mentions.filter(({ type }) => type !== "account") };
  const isForOne = !speaksOfSeveral && (isOfTheOne ? picksNone(others, "") : picksNone(sense, message.words));
  return kind && isForOne ? KINDS[kind].tool.name : undefined;
}

/** Whether a change that names no account is for many: for those of the last list, or for all that it speaks of. */
export function isForSeveral(tool: ToolName, { message, state }: Situation): boolean {
  const hasBulkForm = BULK_KINDS.some((kind) => kind === kindPreparedBy(tool));
  return hasBulkForm && (isForMany(state.last?.calls[0]?.tool) || EVERY.test(message.words));
}

const termsOf = ({ input: { feature, quantity, days, until, amount, target } }: ToolCall): Arguments => ({
  feature,
  quantity,
  days,
  until,
  amount,
  target,
});

/** What a change was of, and for a bulk change whom it was for, as far as another tool takes that. */
export function objectOf({ tool: last, input }: ToolCall, tool: ToolName): Arguments {
  const { slots = {} } = toolOf(tool);
  const { feature, addOn, quantity, amount, terms, target } = input;
  const what = { feature: feature ?? addOn, addOn: addOn ?? feature, quantity, amount, terms };
  const audience = isForMany(last) && isForMany(tool) ? filterIn(input) : {};
  const taken = Object.entries(what).filter(([argument, value]) => argument in slots && value != null);
  return { ...Object.fromEntries(taken), ...audience, ...(target ? { target } : {}) };
}

/** A correction that leaves a bulk change one account, or gives a change several. */
export function planResized(sense: Sense, last: ToolCall, situation: Situation): TurnPlan | undefined {
  const named = sense.mentions.filter((one) => one.type === "account" && isWanted(one));
  const kind = bulkKindOf(last);
  // A bulk change cannot start later.
  if (!kind || last.input.from) return undefined;
  const earlier = { ...termsOf(last), corrects: true };
  const alone = {
    mentions: sense.mentions.filter((one) => one.type !== "account" || named.includes(one)),
    choices: {},
  };
  if (isForMany(last.tool))
    return named.length > 0 && named.every((one) => isSame(one, named[0] as Marked))
      ? planCall(KINDS[kind].tool.name, alone, situation, { ...earlier, plan: last.input.toPlan })
      : undefined;
  const areSeveral = named.some(({ before = [] }) => before.join(" ").endsWith("<account> and"));
  return areSeveral
    ? planCall("prepare_bulk", alone, situation, { ...earlier, change: kind, toPlan: last.input.plan })
    : undefined;
}

/** "The same for every Pro account": the last change as it was, with the message as its audience. */
export function planWidened(request: Request, situation: Situation): TurnPlan | undefined {
  const { message, state } = situation;
  const [last] = state.last?.calls ?? [];
  const change = last && bulkKindOf(last);
  // After a bulk change, "give it to all Pro accounts" may as well correct it.
  const repeats = isForMany(last?.tool) ? AS_WELL : THE_SAME;
  if (!last || !change || request.isQuestion || request.isQuoted || !repeats.test(message.words)) return undefined;
  const sense = request.as("prepare_bulk");
  const { stance, change: _, target, those, ...choices } = sense.choices;
  const isForOthers =
    accountsIn(sense) === 0 ? EVERY.test(message.words) || SEVERAL.test(message.words) : accountsIn(sense) > 1;
  if (!isForOthers || stance?.label || message.text.endsWith("?")) return undefined;

  const earlier: Arguments = { change, ...termsOf(last), toPlan: last.input[isForMany(last.tool) ? "toPlan" : "plan"] };
  // For those on a courtesy term, the same as for trials is of that term.
  if (earlier.target && earlier.target !== "grant" && choices.state?.label) earlier.target = undefined;
  const mentions = sense.mentions.map((one) => (one.mark === "to" ? { ...one, mark: "" } : one));
  return planCall("prepare_bulk", { mentions, choices }, situation, earlier);
}
