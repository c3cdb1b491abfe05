import { kindPreparedBy, type ToolCall, toolOf } from "@/lib/agents/tools";
import { total } from "@/lib/base/decimal";
import { fold } from "@/lib/base/text/fold";
import { giftOf } from "@/lib/domain/changes/request";
import { isToolName, type ToolName } from "../../tools";
import { type Guess, INTENTS } from "../learning/model";
import type { Request, Sense } from "../reading/request";
import { asCorrection, planCarriedOn, WHICH_CHANGE } from "./carry-on";
import { planChoice } from "./choice";
import { askIfTorn, asOffers, offered, SURE, WORTH_OFFERING, withOthers } from "./doubt";
import { assign, toldApart } from "./fill-slots";
import { addsNothing, isOfAmounts, planLookUp } from "./follow-up";
import { doubtsOf, isForMany } from "./many-accounts";
import { isWanted } from "./marked";
import { joined, type Situation, shown, type TurnPlan } from "./plan";
import { planCall } from "./plan-call";
import { isInPacks } from "./terms";
import { isForSeveral, planWidened, toolForOne } from "./widen";

/** What is left of an intent's likelihood for each mention that it has no use for, and for an account too many or too few. */
const UNUSED = 0.25;

/** How much likelier a correction is where there is something to correct. */
const AFTER_A_CALL = 3;

/** Decides what to do with a message that has been read. It touches no database. */
export function planTurn(situation: Situation): TurnPlan {
  const chosen = planChoice(situation);
  if (chosen) return chosen;
  const plans: TurnPlan[] = [];
  let { state } = situation;
  for (const request of situation.message.requests) {
    const now = { ...situation, state };
    const plan = planWidened(request, now) ?? planOtherKind(request, now) ?? planRequest(request, now);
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

/** The classifier's guesses, held against what each tool can take and what there is to follow up. */
function weighed({ guesses, as, isQuoted }: Request, situation: Situation): Guess[] {
  const {
    state: { last, account },
    message,
  } = situation;
  const isAfterMany = isForMany(last?.calls[0]?.tool);
  function weigh(label: string): [meant: string, weight: number] {
    if (label === "correction") return [label, last ? AFTER_A_CALL : 1 / AFTER_A_CALL];
    if (label === "follow-up") return [label, last && addsNothing(as(label), message) ? UNUSED ** 2 : 1];
    if (!isToolName(label)) return [label, 1];
    // In someone else's words, "I" is not the user.
    if (label === "get_my_rights" && isQuoted) return [label, UNUSED ** 4];
    const fitOf = (tool: ToolName) => UNUSED ** misfitsOf(tool, as(tool), situation);
    const forOne = label === "prepare_bulk" && toolForOne(as(label), situation);
    if (forOne) return [forOne, fitOf(forOne)];
    if (isForMany(label))
      return [label, fitOf(label) * (isAfterMany ? AFTER_A_CALL : UNUSED ** doubtsOf(as(label), situation))];
    const isAboutNobody = toolOf(label).slots?.account && (isAfterMany || !account) && namesNobody(as(label));
    if (isAboutNobody && isForSeveral(label, situation)) return ["prepare_bulk", fitOf("prepare_bulk")];
    return [label, fitOf(label) * (isAboutNobody ? UNUSED : 1)];
  }

  const likely = new Map<string, number>();
  for (const { label, probability } of guesses.slice(0, 5)) {
    const [meant, weight] = weigh(label);
    likely.set(meant, (likely.get(meant) ?? 0) + probability * weight);
  }
  const sum = total([...likely.values(), ...guesses.slice(5).map(({ probability }) => probability)]);
  return [...likely]
    .map(([label, probability]) => ({ label, probability: probability / sum }))
    .sort((a, b) => b.probability - a.probability);
}

const namesNobody = ({ mentions }: Sense) =>
  !mentions.some(({ type }) => ["account", "person", "claim"].includes(type));

function misfitsOf(tool: ToolName, { mentions }: Sense, { message: { text }, wording }: Situation): number {
  const { taken, left } = assign(tool, toldApart(tool, mentions, text));
  const named = new Set(taken.flatMap(([argument, { text }]) => (argument === "account" ? fold(text) : [])));
  const isForTwo = toolOf(tool).effect === "prepares" && named.size > 1;
  const unused = left.filter((one) => isWanted(one) && one.type !== "person");
  return unused.length + Number(isForTwo) + Number(isInPacks(tool, taken, wording.catalog));
}

/** In "no, block it instead", another kind of change takes the last card's place, and keeps nothing of it but whom it is for. */
function planOtherKind({ instead }: Request, situation: Situation): TurnPlan | undefined {
  const kindOf = (call?: ToolCall) => call?.input.change ?? kindPreparedBy(call?.tool);
  const last = kindOf(situation.state.last?.calls[0]);
  if (!instead || !last) return undefined;
  const [{ label, probability }] = weighed(instead, situation) as [Guess];
  if (!isToolName(label) || isOfAmounts(instead.as(label))) return undefined;
  const plan = planTool(label, probability, instead, situation);
  const [call, ...others] = plan.calls ?? [];
  if (!call || [undefined, last].includes(kindOf(call) as string)) return undefined;
  return { ...plan, calls: [{ ...call, input: { ...call.input, corrects: true } }, ...others] };
}

function planRequest(request: Request, situation: Situation): TurnPlan {
  const { state, choices } = situation;
  const guesses = weighed(request, situation);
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
function planTool(tool: ToolName, certainty: number, request: Request, situation: Situation): TurnPlan {
  const sense = request.as(tool);
  const { stance } = sense.choices;
  if (!stance && certainty >= SURE.ofAQuestion) return planCall(tool, sense, situation);
  if (!stance) return joined({ sentences: ["I am not sure what you mean."] }, asOffers(tool, sense, situation));
  if (stance.label === "no") return { sentences: ["Understood. I prepared nothing."] };
  const isOrder = !stance.label && stance.probability >= SURE.ofAnOrder && !request.isQuoted && !request.isQuestion;
  if (isOrder && certainty >= SURE.ofAChange) return planCall(tool, sense, situation);

  const standing = isOrder
    ? undefined
    : planLookUp(onlyOf(sense, ["account", "person", "feature", "claim"]), situation);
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

/** "Scrap that" is never the subscription. It is the waiting card, or else what was last applied. */
function planUndo({ state }: Situation): TurnPlan {
  const [latest] = state.changes;
  if (state.last?.calls[0]?.tool === "prepare_bulk")
    return { sentences: ["A bulk change is canceled, stopped or undone on its own page."] };
  if (state.card) return { withdraws: true };
  if (latest?.state === "awaiting-approval" || latest?.state === "prepared" || latest?.state === "upcoming")
    return { sentences: ["Press **Cancel** on its card, and nothing will change."] };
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
