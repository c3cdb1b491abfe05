import { total } from "@/lib/base/decimal";
import { fold } from "@/lib/base/text/fold";
import { isToolName, toolOf } from "../../tools";
import { LEANING } from "../learning/intent";
import { type Guess, INTENTS } from "../learning/model";
import { mayRuleOut, rulesOut, withholds } from "../reading/negation";
import type { Request, Sense } from "../reading/request";
import { asOffers, offered, prepares, SURE, WORTH_OFFERING, withOthers } from "./doubt";
import { assign } from "./fill-slots";
import { isOfAmounts, planAgain, planLookUp } from "./follow-up";
import { isForMany, KEEPS_SOME } from "./many-accounts";
import { VALUES } from "./marked";
import { otherPlaces } from "./new-value";
import { joined, type Situation, shown, type TurnPlan, WHICH_READING } from "./plan";
import { ADDS } from "./stated-outright";

// Whether a message stands by itself, or carries on from the last reply.

/** What the last reply asks, when it could not tell which kind of change was ordered. */
export const WHICH_CHANGE = "tool";
/** All that stands beside the one mention in "Hooli?" or "did they on 25 May?", which ask the last question again. */
const ELLIPSIS = /^( +(and|did|do|does|will|they|on|for|at|[,.?]))* *$/;

const OF_THE_CARD = /\b(grant|card|prepare|give)\b/;

const beliefIn = (guesses: Guess[], ...labels: (string | undefined)[]) =>
  total(guesses.flatMap(({ label, probability }) => (labels.includes(label) ? probability : [])));

/** Undefined for a message that stands by itself. */
export function planCarriedOn(request: Request, guesses: Guess[], situation: Situation): TurnPlan | undefined {
  const { calls: [last] = [], asks } = situation.state.last ?? {};
  const [{ label: intent, probability }] = guesses as [Guess];
  const belief = (...labels: (string | undefined)[]) => beliefIn(guesses, ...labels);
  const sense = request.as(intent);

  // A message that names the last tool again may still only answer its question, or correct it.
  const isAnswer =
    asks !== undefined &&
    (intent === last?.tool || probability < SURE.ofAChange || (sense.mentions.length === 0 && intent === "other"));
  // What narrows a list is worded as a list's own filters are, and so is what narrows a bulk change.
  const narrows =
    last?.tool === "prepare_bulk" &&
    intent === "list_accounts" &&
    (Boolean(sense.choices.those?.label) || KEEPS_SOME.test(situation.message.words)) &&
    !sense.choices.count?.label &&
    !request.isQuestion;
  const [only, another] = situation.message.mentions;
  const rest = ` ${situation.message.words} `.replace(` ${fold(only?.text ?? "")} `, " ");
  const isElliptic = last && toolOf(last.tool).effect === "reads" && only && !another && ELLIPSIS.test(rest);
  const leans =
    isElliptic ||
    belief(...LEANING) >= probability ||
    isAnswer ||
    narrows ||
    (belief(last?.tool, "correction") >= probability && belief("correction") >= WORTH_OFFERING);
  if (!leans || request.isQuoted || sense.choices.stance?.label) return undefined;

  const adds =
    ADDS.test(situation.message.words) &&
    !isForMany(last?.tool) &&
    sense.mentions.some(({ type }) => type === "feature") &&
    (last?.input.feature || (last && toolOf(last.tool).slots?.addOn));
  const corrects = narrows || (belief("correction") > belief("follow-up") && !adds);
  const leaning =
    intent === last?.tool || narrows
      ? sense
      : request.as(last?.tool === "list_accounts" ? last.tool : corrects ? "correction" : "follow-up");
  const again = (reading: Sense) => planAgain(reading, situation, corrects || isOfAmounts(reading));
  const plan =
    (corrects ? planAtTheCard(leaning, situation) : undefined) ??
    planStillUnclear(leaning, situation) ??
    planInOrOut(leaning, situation) ??
    planWithheld(leaning, situation) ??
    again(leaning) ??
    planLookUp(leaning, situation, { feature: last?.input.feature !== undefined }) ??
    planOnButtons(leaning, situation);
  const least = plan?.calls?.length ? WORTH_OFFERING : WORTH_OFFERING / 8;
  const rivals = guesses.flatMap(({ label, probability }) =>
    isToolName(label) && label !== last?.tool && probability >= least ? label : [],
  );
  return (
    plan &&
    withOthers(plan, situation, [
      ...rivals.slice(0, 2).map((rival) => asOffers(rival, request.as(rival), situation)),
      ...[...(last ? otherPlaces(leaning, last) : []), ...leaning.others].map((one) =>
        offered(again(one), situation, 0),
      ),
    ])
  );
}

/** A message that was taken to stand by itself, as a button that corrects the last calls with it. */
export function asCorrection(request: Request, guesses: Guess[], taken: TurnPlan, situation: Situation): TurnPlan {
  const mayCorrect = taken.calls?.length
    ? beliefIn(guesses, ...LEANING) >= WORTH_OFFERING / 2
    : !["small-talk", "declined"].includes(INTENTS[guesses[0]?.label ?? ""]?.group ?? "");
  return mayCorrect ? offered(planAgain(request.as("correction"), situation, true), situation, 0) : {};
}

/** After a question on the side, a new amount that corrects nothing in this question is of the card. */
function planAtTheCard(sense: Sense, situation: Situation): TurnPlan | undefined {
  const { state, atTheCard } = situation;
  const [last] = state.last?.calls ?? [];
  if (!atTheCard || !last || prepares(last)) return undefined;
  const { text, words } = situation.message;
  const isOfTheQuestion = assign(last.tool, sense.mentions).taken.some(
    ([argument, { type }]) =>
      text.includes("?") || isForMany(last.tool) || (VALUES.includes(type) && last.input[argument] != null),
  );
  if (isOfTheQuestion && !OF_THE_CARD.test(words)) return undefined;
  if (!sense.mentions.some(({ type }) => VALUES.includes(type))) return undefined;
  const plan = planAgain(sense, { ...situation, state: atTheCard }, true);
  return plan?.calls?.length ? { ...plan, returnsTo: atTheCard.card?.change } : undefined;
}

/** "Free should not get it" may be taken to name whom a change is for, which would be the opposite. */
function planInOrOut(sense: Sense, situation: Situation): TurnPlan | undefined {
  const [only, another] = sense.mentions;
  const isOfAPlan = only?.type === "plan" && !only.mark && !another && !rulesOut(only.before ?? []);
  const { message, state } = situation;
  if (!isOfAPlan || state.last?.calls[0]?.tool !== "prepare_bulk" || !mayRuleOut(message.words)) return undefined;
  const { offers } = joined(
    ...["not", ""].map((mark) =>
      offered(planAgain({ ...sense, mentions: [{ ...only, mark }] }, situation, true), situation),
    ),
  );
  return { sentences: [WHICH_READING], offers, open: state.last };
}

/** In "Hooli asked too, but should not get it", the new name is the last that the card should be for. */
function planWithheld({ mentions }: Sense, { message, state, referenceTo }: Situation): TurnPlan | undefined {
  const [only, another] = mentions;
  const [last] = state.last?.calls ?? [];
  const isWithheld = only?.type === "account" && !another && withholds(message.words.split(fold(only.text))[1] ?? "");
  if (!isWithheld || !state.card || !last || referenceTo(only.readings[0]) === last.input.account) return undefined;
  return { sentences: [`I prepared nothing for ${shown(only.text)}, and the card stands as it is.`] };
}

/** What is added to an order that could be one of several changes settles nothing. */
function planStillUnclear(sense: Sense, situation: Situation): TurnPlan | undefined {
  const tools = new Set(changesOffered(situation).map(({ call }) => call.tool));
  return situation.state.last?.asks === WHICH_CHANGE && tools.size > 1 ? planOnButtons(sense, situation) : undefined;
}

const changesOffered = ({ choices }: Situation) => choices.filter(({ call }) => prepares(call));

/** The changes that the last reply offered, each again as a button with what the message adds. */
function planOnButtons(sense: Sense, situation: Situation): TurnPlan | undefined {
  const { state } = situation;
  const { offers = [] } = joined(
    ...changesOffered(situation).map(({ call }) =>
      offered(planAgain(sense, { ...situation, state: { ...state, last: { calls: [call] } } }, false), situation),
    ),
  );
  const question = offers.length > 1 ? WHICH_READING : "Shall I prepare this?";
  return offers[0] && { sentences: [question], offers, open: { calls: [offers[0].call], asks: WHICH_CHANGE } };
}
