import { type ToolCall, toolOf } from "@/lib/agents/tools";
import { giftOf } from "@/lib/domain/changes/request";
import type { Arguments } from "@/lib/domain/input/command";
import { isToolName, type ToolName } from "../../tools";
import { type Guess, INTENTS } from "../learning/model";
import type { Request, Sense } from "../reading/request";
import { unlessAmiss } from "./amiss";
import { asCorrection, planCarriedOn, WHICH_CHANGE } from "./carry-on";
import { planChoice } from "./choice";
import { askIfTorn, asOffers, offered, SURE, WORTH_OFFERING, withOthers } from "./doubt";
import { isOfAmounts, planLookUp } from "./follow-up";
import { isForMany } from "./many-accounts";
import { joined, type Situation, shown, type TurnPlan } from "./plan";
import { planCall } from "./plan-call";
import { planRelative } from "./relative";
import { weighed } from "./weigh";
import { kindOf, objectOf, planWidened } from "./widen";

/** From this likelihood, another kind of change may be what a correction asks for. */
const MAY_BE_ANOTHER = 0.03;

/** Decides what to do with a message that has been read. It touches no database. */
export function planTurn(situation: Situation): TurnPlan {
  const chosen = planChoice(situation) ?? planRelative(situation);
  if (chosen) return chosen;
  const plans: TurnPlan[] = [];
  let { state } = situation;
  for (const request of situation.message.requests) {
    const now = { ...situation, state };
    const guesses = weighed(request, now);
    const read =
      planWidened(request, now) ?? planOtherKind(request, guesses, now) ?? planRequest(request, guesses, now);
    const plan = unlessAmiss(read, now);
    const [changed, other] = [plans.flatMap(({ calls = [] }) => calls), plan.calls ?? []].map(
      (calls) => calls.find(({ tool }) => toolOf(tool).effect === "prepares")?.input.account,
    );
    if (changed && other && changed !== other) {
      plans.push({
        sentences: [`I left out the change for ${shown(String(other))}, since a case changes one account.`],
      });
      continue;
    }
    // The message's next request takes from this one what it does not name.
    const {
      account = state.account,
      person = state.person,
      feature = state.feature,
    } = (plan.calls?.at(-1)?.input ?? {}) as Partial<typeof state>;
    state = { ...state, account, person, feature };
    plans.push(plan);
  }
  return joined(...plans);
}

/** In "no, block it instead", another kind of change takes the last card's place. It keeps what was to be changed, and not for how long. */
function planOtherKind(request: Request, guesses: Guess[], situation: Situation): TurnPlan | undefined {
  const [last] = situation.state.last?.calls ?? [];
  if (!last || !kindOf(last)) return undefined;
  // That it is a correction speaks for another kind as much as for the same one.
  const corrects = guesses.find(({ label }) => label === "correction")?.probability ?? 0;
  const stated = guesses.flatMap(({ label, probability }) => {
    const { label: isInstead, probability: surety = 0 } =
      (probability >= MAY_BE_ANOTHER && request.as(label).choices.instead) || {};
    return isInstead && surety >= SURE.ofAChange && !isNewLength(label, request, last)
      ? { label, probability: probability + corrects, reading: request }
      : [];
  });
  const { instead: bare } = request;
  const implied = bare
    ? weighed(bare, situation)
        .slice(0, 1)
        .filter(({ label }) => !isOfAmounts(bare.as(label)))
        .map((guess) => ({ ...guess, reading: bare }))
    : [];
  for (const { label, probability, reading } of [...stated, ...implied]) {
    const plan = isToolName(label) ? planTool(label, probability, reading, situation, objectOf(last, label)) : {};
    const [call, ...others] = plan.calls ?? [];
    if (call && ![undefined, kindOf(last)].includes(kindOf(call)))
      return { ...plan, calls: [{ ...call, input: { ...call.input, corrects: true } }, ...others] };
  }
  return undefined;
}

/** "Let it run until July instead" is worded as an extension or a shortening is, and is of the length that was prepared. */
function isNewLength(label: string, { as }: Request, { tool, input }: ToolCall): boolean {
  const { change, target } = as(label).choices;
  const movesAnEnd =
    label === "prepare_extension" ||
    change?.label === "extend" ||
    (label === "prepare_shortening" &&
      tool === "prepare_extension" &&
      as(label).mentions.some(({ type }) => type === "day"));
  const isOfATerm = ["trial", "courtesy"].includes(target?.label ?? "");
  return movesAnEnd && input.change !== "revoke" && isOfAmounts(as(label)) && !isOfATerm;
}

function planRequest(request: Request, guesses: Guess[], situation: Situation): TurnPlan {
  const { state, choices } = situation;
  const [{ label: intent, probability }] = guesses as [Guess];
  const carriedOn = planCarriedOn(request, guesses, situation);
  if (carriedOn) return carriedOn;

  const [only, another] = choices;
  // Beside a card, a lone button is another reading of the order, and not what the yes is for.
  if (intent === "yes" && only && !another && !state.card) return { calls: [only.call] };
  if (intent === "yes" && state.last?.asks)
    return { sentences: ["I still need the answer to my question above."], offers: choices, open: state.last };
  if (intent === "yes" && state.card) return { sentences: [INTENTS.decide?.reply ?? ""] };
  // With a card in view, "undo that" is about the card, unless an account is named.
  const isAboutCard = intent === "prepare_undo" && state.card && request.as(intent).mentions.length === 0;
  if (intent === "undo" || isAboutCard || (intent === "no" && state.card && !state.last?.asks))
    return planUndo(situation);

  const plan: TurnPlan = isToolName(intent)
    ? planTool(intent, probability, request, situation)
    : {
        sentences: [(probability >= SURE.ofAReply && INTENTS[intent]?.reply) || "I am not sure what you mean."],
        declines: probability >= SURE.ofAReply && (INTENTS[intent]?.group === "declined" || intent === "other"),
      };
  // A second reading is a click away, and one that has to be declined is named.
  const others = guesses
    .slice(1)
    .filter((one) => one.probability >= (plan.calls?.length ? WORTH_OFFERING : WORTH_OFFERING / 4));
  const declined = others.find(
    (one) => INTENTS[one.label]?.group === "declined" && one.probability >= SURE.ofAReply / 2,
  );
  const reply = plan.open?.asks === WHICH_CHANGE && INTENTS[declined?.label ?? ""]?.reply;
  const offering = withOthers(joined(plan, { sentences: reply ? [reply] : [] }), situation, [
    asCorrection(request, guesses, plan, situation),
    // What the catalog says of a plan is the nearest thing to a quote.
    intent === "pricing" ? offered(planLookUp(onlyOf(request.as(intent), ["plan"]), situation), situation) : {},
    ...(isToolName(intent) && !(plan.open?.asks && plan.offers?.length)
      ? request.as(intent).others.map((other) => asOffers(intent, other, situation))
      : []),
    ...others.map(({ label }) => (isToolName(label) ? asOffers(label, request.as(label), situation) : {})),
  ]);
  return isToolName(intent) && isForMany(intent) ? askIfTorn(offering, request.as(intent), situation) : offering;
}

const onlyOf = ({ mentions }: Sense, types: string[]): Sense => ({
  mentions: mentions.filter(({ type, mark }) => types.includes(type) && !mark),
  choices: {},
});

/** Only the user's own plain order writes or prepares anything. Otherwise it says how things stand, and offers the change. */
function planTool(
  tool: ToolName,
  certainty: number,
  request: Request,
  situation: Situation,
  earlier?: Arguments,
): TurnPlan {
  const sense = request.as(tool);
  const { stance } = sense.choices;
  if (!stance && certainty >= SURE.ofAQuestion) return planCall(tool, sense, situation);
  if (!stance) return joined({ sentences: ["I am not sure what you mean."] }, asOffers(tool, sense, situation));
  if (stance.label === "no") return { sentences: ["Understood. I prepared nothing."], declines: true };
  const isOrder = !stance.label && stance.probability >= SURE.ofAnOrder && !request.isQuoted && !request.isQuestion;
  if (isOrder && certainty >= SURE.ofAChange) return planCall(tool, sense, situation, earlier);

  const standing = isOrder ? undefined : planStanding(sense, request, situation);
  const why = request.isQuoted
    ? "That request is in someone else's words, so I prepared nothing."
    : isOrder
      ? "I am not sure which change you want, so I prepared nothing."
      : "I prepared nothing, since you did not ask me to.";
  const { offers = [] } = asOffers(tool, sense, situation);
  // What the user adds to an unclear order can settle it.
  const open = isOrder && offers[0] ? { calls: [offers[0].call], asks: WHICH_CHANGE } : undefined;
  return { calls: standing?.calls, sentences: [why], offers, open };
}

/** A message that only speaks of a change may well ask a question beside it. */
function planStanding(sense: Sense, { guesses, as }: Request, situation: Situation): TurnPlan | undefined {
  const [asked] = guesses.flatMap(({ label, probability }) =>
    isToolName(label) && toolOf(label).effect === "reads" && probability >= WORTH_OFFERING ? label : [],
  );
  const plan = asked && planCall(asked, as(asked), situation);
  return plan?.calls?.length ? plan : planLookUp(onlyOf(sense, ["account", "person", "feature", "claim"]), situation);
}

/** "Scrap that" is never the subscription. It is the waiting card, or else what was last applied. */
function planUndo({ state }: Situation): TurnPlan {
  const [latest] = state.changes;
  if (state.card || state.last?.calls[0]?.tool === "prepare_bulk") return { withdraws: true };
  if (latest?.state === "awaiting-approval" || latest?.state === "prepared" || latest?.state === "upcoming")
    return { sentences: ["Press **Cancel** on its card, and nothing will change."] };
  // After an account's history, it is the last change that was shown.
  if (!latest && state.last?.calls[0]?.tool === "get_history" && state.account)
    return { calls: [{ tool: "prepare_undo", input: { account: state.account } }] };
  if (latest?.state !== "applied") return { sentences: [INTENTS.undo?.reply ?? ""] };
  const { account, grant, request } = latest;
  if (request.when === "term-end") return { calls: [{ tool: "prepare_withdrawal", input: { account } }] };
  const gift = giftOf(request);
  if (gift && request.kind !== "extend")
    return {
      calls: [{ tool: "prepare_revocation", input: { account, grant, feature: request.feature, target: gift } }],
    };
  return { calls: [{ tool: "prepare_undo", input: { account } }] };
}
