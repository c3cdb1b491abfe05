import { isToolName, type ToolCall } from "@/lib/agents/tools";
import { referenceName } from "@/lib/domain/references";
import type { LiveTurn } from "../assistant/live-turn";
import type { CaseState } from "../conversation/case-state";
import { type Focus, focusOnAccount } from "../conversation/focus";
import { type Turn, toolPartsOf } from "../conversation/turn";
import { fieldAsked, isProblem } from "../tools/shared/problems";
import type { TurnPlan } from "./planning/plan";
import { planTurn } from "./planning/plan-turn";
import { clearlyMeant } from "./reading/link";
import type { Context } from "./reading/mentions";
import { type Message, readMessage } from "./reading/read-message";

export const BUILT_IN_MODEL = "Built-in model";

const PLAIN_FROM = 0.9;

export function readTurn(
  { actor, started: { request, references, wording, state, names, history } }: LiveTurn,
  encoder: Context["encoder"] = actor.workspace.models.encoder,
): Promise<Message> {
  return readMessage(request.kind === "text" ? request.text : request.label, {
    actor,
    wording,
    references,
    encoder,
    account: state.account,
    feature: state.feature,
    last: state.last?.calls[0],
    shownPlan: planShownIn(history),
    accountName: names[referenceName(state.account ?? "") ?? ""]?.label,
  });
}

function planShownIn(history: Turn[]): string | undefined {
  const output = toolPartsOf(history.at(-1)?.reply ?? null).at(-1)?.output;
  return (output?.status === "account" && output.plan) || undefined;
}

function stateAtTheCard(state: CaseState, history: Turn[]): CaseState | undefined {
  const [card] = state.changes;
  if (state.card || card?.state !== "prepared") return undefined;
  const { last } = history.findLast(({ reply }) => reply?.focus?.change === card.change)?.reply?.focus ?? {};
  return last && { ...state, account: card.account, last, card };
}

/** Enough of a reading to brief an LLM. The encoder takes longer than the rest of a turn, so a plain message goes without. */
export async function skimTurn(turn: LiveTurn): Promise<Message> {
  const byWords = await readTurn(turn, { embed: async () => undefined, classify: async () => undefined });
  const isPlain =
    byWords.requests.every(({ guesses: [best] }) => best && isToolName(best.label) && best.probability >= PLAIN_FROM) &&
    byWords.mentions.every(({ matches }) => !matches || clearlyMeant(matches));
  return isPlain ? byWords : readTurn(turn);
}

type Plan = TurnPlan & { movesTo?: Pick<Focus, "account" | "person"> };

export function planOf({ started: { state, history, names, wording, references } }: LiveTurn, message: Message): Plan {
  const referenceTo = (typed: unknown) => {
    const [id, another] = new Set(message.mentions.find(({ readings }) => readings[0] === typed)?.ids);
    return id && !another ? references.to("acc", id) : undefined;
  };
  const plan = planTurn({
    message,
    state,
    names,
    wording,
    referenceTo,
    choices: history.at(-1)?.reply?.choices ?? [],
    shownPlan: planShownIn(history),
    atTheCard: stateAtTheCard(state, history),
  });
  // A call that waits for an answer has not looked its account up, which takes the focus all the same if it is plain.
  const found = ({ tool, input }: ToolCall): ToolCall => ({
    tool,
    input: { ...input, account: referenceTo(input.account) ?? input.account },
  });
  // After a request that was declined, "they" are whom it named, and not the account before.
  const named = message.mentions.filter(
    ({ type, known, isMember }) => known && (type === "account" || isMember === false),
  );
  const moves = plan.declines && !plan.calls?.length && named.length > 0;
  const [account, another] = new Set(moves ? named.flatMap(({ readings }) => referenceTo(readings[0]) ?? []) : []);
  const person = named.map(({ readings }) => String(readings[0])).find((one) => referenceName(one)?.startsWith("per-"));
  return {
    ...plan,
    open: plan.open && { ...plan.open, calls: plan.open.calls.map(found) },
    movesTo: moves ? { account: (another ? undefined : account) ?? state.subject ?? undefined, person } : undefined,
  };
}

/** Makes the plan's calls until one asks a question, which the rest then wait for. */
export async function carryOut(
  turn: LiveTurn,
  { calls = [], sentences = [], offers = [], open, withdraws, returnsTo, movesTo }: Plan,
): Promise<void> {
  turn.open = open;
  if (returnsTo) turn.focus = { ...turn.focus, change: returnsTo };
  if (movesTo && movesTo.account !== turn.focus.account)
    turn.focus = { ...focusOnAccount(turn.focus, movesTo.account), last: undefined };
  if (movesTo?.person) turn.focus = { ...turn.focus, person: movesTo.person };
  for (const [index, call] of calls.entries()) {
    const output = await turn.callTool(call);
    const asks = isProblem(output) ? fieldAsked(output) : undefined;
    if (!asks) continue;
    turn.open = { calls: calls.slice(index), asks };
    break;
  }
  const isMoot = withdraws && !(await turn.withdrawCard()) && calls.length + sentences.length === 0;
  await turn.say(
    isMoot ? "Nothing waits for Confirm. A bulk change is stopped or undone on its own page." : sentences.join(" "),
  );
  const labels = turn.reply.choices.map(({ label }) => label);
  turn.offer(
    offers
      .filter(({ label }) => !labels.includes(label) && labels.push(label))
      .map(({ label, call, phrase }) => ({ label, call, phrase })),
  );
}
