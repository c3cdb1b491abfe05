import { total } from "@/lib/base/decimal";
import { fold } from "@/lib/base/text/fold";
import { isToolName, toolOf } from "../../tools";
import { type Guess, INTENTS } from "../learning/model";
import type { Request, Sense } from "../reading/read-message";
import { asOffers, offered, SURE, WORTH_OFFERING, withOthers } from "./doubt";
import { isOfAmounts, otherPlaces, planAgain, planLookUp } from "./follow-up";
import { joined, type Situation, type TurnPlan } from "./plan";

// Whether a message stands by itself, or carries on from the last reply.

/** What the last reply asks, when it could not tell which kind of change was ordered. */
export const WHICH_CHANGE = "tool";
const LEANING = ["follow-up", "correction"];
/** All that stands beside the one mention in "Hooli?" or "did they on 25 May?", which ask the last question again. */
const ELLIPSIS = /^( +(and|did|do|will|they|on|for|at|[,.?]))* *$/;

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
    Boolean(sense.choices.those?.label) &&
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

  const corrects = narrows || belief("correction") > belief("follow-up");
  const leaning =
    intent === last?.tool || narrows
      ? sense
      : request.as(last?.tool === "list_accounts" ? last.tool : corrects ? "correction" : "follow-up");
  const again = (reading: Sense) => planAgain(reading, situation, corrects || isOfAmounts(reading));
  const plan =
    planStillUnclear(leaning, situation) ??
    again(leaning) ??
    planLookUp(leaning, situation, { feature: last?.input.feature !== undefined });
  const { label: rival = "" } =
    guesses.find((one) => isToolName(one.label) && one.label !== last?.tool && one.probability >= WORTH_OFFERING * 2) ??
    {};
  return (
    plan &&
    withOthers(plan, situation, [
      isToolName(rival) ? asOffers(rival, request.as(rival), situation) : {},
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
    : INTENTS[guesses[0]?.label ?? ""]?.group !== "small-talk";
  return mayCorrect ? offered(planAgain(request.as("correction"), situation, true), situation, 0) : {};
}

/** What is added to an order that could be one of several changes goes on the button of each, and settles nothing. */
function planStillUnclear(sense: Sense, situation: Situation): TurnPlan | undefined {
  const { state, choices } = situation;
  const rivals = choices.filter(({ call }) => toolOf(call.tool).effect === "prepares");
  if (state.last?.asks !== WHICH_CHANGE || new Set(rivals.map(({ call }) => call.tool)).size < 2) return undefined;
  const { offers = [] } = joined(
    ...rivals.map(({ call }) =>
      offered(planAgain(sense, { ...situation, state: { ...state, last: { calls: [call] } } }, false), situation),
    ),
  );
  return (
    offers[0] && { sentences: ["Which of these is it?"], offers, open: { calls: [offers[0].call], asks: WHICH_CHANGE } }
  );
}
