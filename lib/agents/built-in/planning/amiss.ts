import type { ToolCall } from "../../tools";
import { conditionFor } from "../../tools/shared/filter-arguments";
import { clearlyMeant } from "../reading/link";
import { mayRuleOut } from "../reading/negation";
import { prepares } from "./doubt";
import { isSameCall } from "./follow-up";
import { EVERY, filterIn, isForMany, lastFilter } from "./many-accounts";
import { lastSentence } from "./marked";
import { offerOf } from "./offers";
import { type Situation, type TurnPlan, WHICH_READING } from "./plan";

// A filter that was misread gives a list that looks right. Some show it all the same, since nobody would ask for them.

const PICKS_SOME = /\b(whose|(that|who|which( \w+)?) (are|have|has|were)(?! (we|there|our|all|the)\b)|with(out)?)\b/;
const POINTS_BACK = /\b(them|those)\b/;
const ALL_OF_THEM = /\b(them all|(all|each) of (them|those))\b/g;
const NOT_SURE =
  "I could not tell which accounts you mean. Say it another way, or set the filters on the accounts page.";

/** Where a call for many accounts cannot be what was meant, the next reading is taken, or the user is asked. */
export function unlessAmiss(plan: TurnPlan, situation: Situation): TurnPlan {
  const { calls: [call, another] = [], offers = [] } = plan;
  if (!call || another || !isForMany(call.tool) || !isAmiss(call, situation)) return plan;
  const others = offers.map((offer) => offer.call).filter((one) => one.tool === call.tool && !isAmiss(one, situation));
  if (others.length === 1 && !prepares(call)) return { calls: others };
  const readings = [...others, ...(conditionFor(call.input) ? [call] : [])];
  return {
    sentences: [others.length > 0 ? WHICH_READING : NOT_SURE],
    offers: readings.map((one) => offerOf(one, situation.wording)),
    open: situation.state.last,
  };
}

function isAmiss(call: ToolCall, situation: Situation): boolean {
  const { words, mentions, spelledOut } = situation.message;
  const { calls = [], asks } = situation.state.last ?? {};
  const { input } = call;
  if (!prepares(call) && !conditionFor(input)) return true;
  // "Which are they?" asks for the same list again, and says nothing that could alter it.
  const mayAlter =
    mentions.length + spelledOut.length > 0 || mayRuleOut(words) || /\b(else|forget|drop|remove)\b/.test(words);
  if (isSameCall(calls.at(-1), call)) return Boolean(input.those ?? input.corrects) && !asks && mayAlter;
  if (Object.keys(filterIn(input)).length > 0 || (lastFilter(situation) && (input.those || prepares(call))))
    return false;
  // With no list, "them" are those whom the message spoke of, unless it is their trials or grants that change.
  if (prepares(call))
    return !input.target && !input.those && POINTS_BACK.test(words) && !EVERY.test(words.replace(ALL_OF_THEM, ""));
  const isShaped = input.groupBy ?? input.sort ?? input.totalOf;
  const request = lastSentence(words);
  const pointsAtAName = mentions.some(({ matches = [] }) => clearlyMeant(matches)) && /\bthat\b/.test(request);
  return Boolean(input.those) || (!isShaped && (pointsAtAName || PICKS_SOME.test(request)) && !EVERY.test(words));
}
