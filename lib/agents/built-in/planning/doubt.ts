import { inSentence } from "@/lib/base/text/phrases";
import { type NextStep, type ToolCall, type ToolName, toolOf } from "../../tools";
import { rulesOut } from "../reading/negation";
import type { Sense } from "../reading/request";
import { offerOf } from "./offers";
import { joined, type Situation, type TurnPlan, WHICH_READING } from "./plan";
import { planCall } from "./plan-call";
import { statesIn } from "./stated-outright";

// How sure the model has to be, and the buttons for the readings that it did not take.

/** A wrong look-up costs a glance and a wrong card costs trust, so a change needs more certainty than a question. */
export const SURE = { ofAReply: 0.3, ofAQuestion: 0.45, ofAChange: 0.6, ofAnOrder: 0.6, ofAFilter: 0.6 };
/** Another reading that is this likely is offered as a button. */
export const WORTH_OFFERING = 0.08;
const MOST_OTHERS = 3;
/** These say how a list is shown, and not who is in it. */
const HARMLESS = ["count", "groupBy"];

export function withOthers(plan: TurnPlan, { wording }: Situation, others: TurnPlan[]): TurnPlan {
  const seen = [...(plan.calls ?? []).map((call) => offerOf(call, wording)), ...(plan.offers ?? [])].map(
    ({ label }) => label,
  );
  const fresh = joined(...others).offers?.filter(({ label }) => !seen.includes(label) && seen.push(label));
  const shown = fresh?.slice(0, MOST_OTHERS).map((offer) => (plan.calls?.length ? besideAnAnswer(offer) : offer));
  const { offers, ...rest } = joined(plan, { offers: shown });
  return { ...rest, offers: plan.calls?.filter(prepares).length === 1 ? offers?.map(inPlaceOfTheCard) : offers };
}

export const prepares = ({ tool }: ToolCall): boolean => toolOf(tool).effect === "prepares";

/** Under an answer, it would otherwise look like a next step. */
const besideAnAnswer = (offer: NextStep): NextStep => ({
  ...offer,
  label: `Or ${offer.label.replace(/^./, inSentence)}`,
});

const inPlaceOfTheCard = ({ call, ...offer }: NextStep): NextStep => ({
  ...offer,
  call: prepares(call) ? { ...call, input: { ...call.input, corrects: true } } : call,
});

/** A plan as buttons: its calls, or the first answers to its question. */
export function offered({ calls = [], offers = [] }: TurnPlan = {}, { wording }: Situation, answers = 2): TurnPlan {
  return {
    offers: [...calls, ...offers.slice(0, answers).map(({ call }) => call)].map((call) => offerOf(call, wording)),
  };
}

export function asOffers(tool: ToolName, sense: Sense, situation: Situation): TurnPlan {
  return sense.choices.stance?.label === "no" ? {} : offered(planCall(tool, sense, situation), situation);
}

/** A wrong filter gives a list that looks right, so where one of its tests is in doubt, the user picks the reading. */
export function askIfTorn(plan: TurnPlan, { mentions, choices }: Sense, situation: Situation): TurnPlan {
  const { calls: [call, another] = [], offers = [] } = plan;
  const isStated = Object.keys(statesIn(situation.message.text, choices)).length > 0;
  const isLacked = mentions.some(({ type, before = [] }) => type === "feature" && rulesOut(before));
  const settled = [
    ...HARMLESS,
    ...(isStated ? ["state", "notState", "orState"] : []),
    ...(choices.flips?.label || (isLacked && /^(has|lacks)$/.test(choices.having?.label ?? "")) ? ["having"] : []),
  ];
  const isTorn = Object.entries(choices).some(
    ([argument, { probability }]) => probability < SURE.ofAFilter && !settled.includes(argument),
  );
  if (!call || another || !isTorn || !offers.some((offer) => offer.call.tool === call.tool)) return plan;
  const readings = [call, ...offers.map((offer) => offer.call)].map((one) => offerOf(one, situation.wording));
  return { sentences: [WHICH_READING], offers: readings, open: { calls: [call] } };
}
