import { kindPreparedBy, type ToolCall, toolOf } from "@/lib/agents/tools";
import { total } from "@/lib/base/decimal";
import { fold } from "@/lib/base/text/fold";
import { giftOf } from "@/lib/domain/changes/request";
import { isToolName, type ToolName } from "../../tools";
import { type Guess, INTENTS } from "../learning/model";
import type { Request, Sense } from "../reading/read-message";
import { assign, isWanted, toldApart } from "./fill-slots";
import { isOfAmounts, otherPlaces, planAgain, planChoice, planLookUp } from "./follow-up";
import { doubtsOf, isForMany } from "./many-accounts";
import { joined, offerOf, type Situation, shown, type TurnPlan } from "./plan";
import { planCall } from "./plan-call";
import { isForSeveral, planWidened, toolForOne } from "./widen";

/** A wrong look-up costs a glance and a wrong card costs trust, so a change needs more certainty than a question. */
export const SURE = { ofAReply: 0.3, ofAQuestion: 0.45, ofAChange: 0.6, ofAnOrder: 0.6 };
/** Another reading that is this likely is offered as a button. */
const WORTH_OFFERING = 0.08;
/** What is left of an intent's likelihood for each mention that it has no use for, and for an account too many or too few. */
const UNUSED = 0.25;

/** How much likelier a correction is where there is something to correct. */
const AFTER_A_CALL = 3;
const MOST_OTHERS = 3;

const LEANING = ["follow-up", "correction"];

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
function weighed({ guesses, as }: Request, situation: Situation): Guess[] {
  const {
    state: { last, account },
    message,
  } = situation;
  const isAfterMany = isForMany(last?.calls[0]?.tool);
  function weigh(label: string): [meant: string, weight: number] {
    if (label === "correction") return [label, last ? AFTER_A_CALL : 1 / AFTER_A_CALL];
    if (!isToolName(label)) return [label, 1];
    const fitOf = (tool: ToolName) => UNUSED ** misfitsOf(tool, as(tool), message.text);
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

function misfitsOf(tool: ToolName, { mentions }: Sense, text: string): number {
  const { taken, left } = assign(tool, toldApart(tool, mentions, text));
  const named = new Set(taken.flatMap(([argument, { text }]) => (argument === "account" ? fold(text) : [])));
  const isForTwo = toolOf(tool).effect === "prepares" && named.size > 1;
  return left.filter((one) => isWanted(one) && one.type !== "person").length + Number(isForTwo);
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
  const belief = (...labels: (string | undefined)[]) =>
    guesses.reduce((sum, one) => sum + (labels.includes(one.label) ? one.probability : 0), 0);
  const lastTool = state.last?.calls[0]?.tool;
  const sense = request.as(intent);

  // A message that names the last tool again may still only answer its question, or correct it.
  const isAnswer =
    state.last?.asks !== undefined &&
    (intent === lastTool || probability < SURE.ofAChange || (sense.mentions.length === 0 && intent === "other"));
  // What narrows a list is worded as a list's own filters are, and so is what narrows a bulk change.
  const narrows =
    lastTool === "prepare_bulk" &&
    intent === "list_accounts" &&
    sense.choices.those?.label &&
    !sense.choices.count?.label &&
    !request.isQuestion;
  const leans =
    belief(...LEANING) >= probability ||
    isAnswer ||
    narrows ||
    (belief(lastTool, "correction") >= probability && belief("correction") >= WORTH_OFFERING);
  if (leans && !request.isQuoted && !sense.choices.stance?.label) {
    const corrects = Boolean(narrows) || belief("correction") > belief("follow-up");
    const leaning =
      intent === lastTool || narrows
        ? sense
        : request.as(lastTool === "list_accounts" ? lastTool : corrects ? "correction" : "follow-up");
    const plan =
      planAgain(leaning, situation, corrects || isOfAmounts(leaning)) ??
      planLookUp(leaning, situation, { feature: state.last?.calls[0]?.input.feature !== undefined });
    const [rival] = guesses.filter(
      (one) => isToolName(one.label) && one.label !== lastTool && one.probability >= WORTH_OFFERING * 2,
    );
    const rereadings = [...(state.last?.calls[0] ? otherPlaces(leaning, state.last.calls[0]) : []), ...leaning.others];
    if (plan)
      return withOthers(plan, situation, [
        rival && isToolName(rival.label) ? asOffers(rival.label, request.as(rival.label), situation) : {},
        ...rereadings.map((one) => offered(planAgain(one, situation, corrects || isOfAmounts(one)), situation, 0)),
      ]);
  }

  const [only, another] = choices;
  if (intent === "yes" && only && !another) return { calls: [only.call] };
  if (intent === "yes" && state.last?.asks)
    return { sentences: ["I still need the answer to my question above."], offers: choices, open: state.last };
  if (intent === "yes" && state.card) return { sentences: [INTENTS.decide?.reply ?? ""] };
  // With a card in view, "undo that" is about the card, unless an account is named.
  const isAboutCard = intent === "prepare_undo" && state.card && sense.mentions.length === 0;
  if (intent === "undo" || isAboutCard || (intent === "no" && state.card && !state.last?.asks))
    return planUndo(situation);

  const plan: TurnPlan = isToolName(intent)
    ? planTool(intent, probability, request, situation)
    : { sentences: [(probability >= SURE.ofAReply && INTENTS[intent]?.reply) || "I am not sure what you mean."] };
  // A second reading is a click away.
  const others = guesses
    .slice(1)
    .filter((one) => one.probability >= (plan.calls?.length ? WORTH_OFFERING : WORTH_OFFERING / 4));
  const mayCarryOn = plan.calls?.length
    ? belief(...LEANING) >= WORTH_OFFERING / 2
    : INTENTS[intent]?.group !== "small-talk";
  return withOthers(plan, situation, [
    mayCarryOn ? offered(planAgain(request.as("correction"), situation, true), situation, 0) : {},
    ...(isToolName(intent) && !(plan.open?.asks && plan.offers?.length)
      ? sense.others.map((other) => asOffers(intent, other, situation))
      : []),
    ...others.map(({ label }) => (isToolName(label) ? asOffers(label, request.as(label), situation) : {})),
  ]);
}

function withOthers(plan: TurnPlan, { wording }: Situation, others: TurnPlan[]): TurnPlan {
  const seen = [...(plan.calls ?? []).map((call) => offerOf(call, wording)), ...(plan.offers ?? [])].map(
    ({ label }) => label,
  );
  const fresh = joined(...others).offers?.filter(({ label }) => !seen.includes(label) && seen.push(label));
  return joined(plan, { offers: fresh?.slice(0, MOST_OTHERS) });
}

/** A plan as buttons: its calls, or the first answers to its question. */
function offered({ calls = [], offers = [] }: TurnPlan = {}, { wording }: Situation, answers = 2): TurnPlan {
  return {
    offers: [...calls, ...offers.slice(0, answers).map(({ call }) => call)].map((call) => offerOf(call, wording)),
  };
}

function asOffers(tool: ToolName, sense: Sense, situation: Situation): TurnPlan {
  return sense.choices.stance?.label === "no" ? {} : offered(planCall(tool, sense, situation), situation);
}

/** Only the user's own plain order writes or prepares anything. Otherwise it says how things stand, and offers the change. */
function planTool(tool: ToolName, certainty: number, request: Request, situation: Situation): TurnPlan {
  const sense = request.as(tool);
  const { stance } = sense.choices;
  if (!stance && certainty >= SURE.ofAQuestion) return planCall(tool, sense, situation);
  if (!stance) return joined({ sentences: ["I am not sure what you mean."] }, asOffers(tool, sense, situation));
  if (stance.label === "no") return { sentences: ["Understood. I prepared nothing."] };
  const isOrder = !stance.label && stance.probability >= SURE.ofAnOrder && !request.isQuoted && !request.isQuestion;
  if (isOrder && certainty >= SURE.ofAChange) return planCall(tool, sense, situation);

  const named = sense.mentions.filter(
    ({ type, mark }) => ["account", "person", "feature", "claim"].includes(type) && !mark,
  );
  const standing = isOrder ? undefined : planLookUp({ mentions: named, choices: {} }, situation);
  const why = request.isQuoted
    ? "That request is in someone else's words, so I prepared nothing."
    : isOrder
      ? "I am not sure which change you want, so I prepared nothing."
      : "I prepared nothing, since you did not ask me to.";
  const { offers = [] } = asOffers(tool, sense, situation);
  // What the user adds to an unclear order can settle it.
  const open = isOrder && offers[0] ? { calls: [offers[0].call] } : undefined;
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
