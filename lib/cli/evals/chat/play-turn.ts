import type { LiveTurn } from "@/lib/agents/assistant/live-turn";
import type { Choice } from "@/lib/agents/conversation/turn";
import { viewCase } from "@/lib/agents/conversation/view-case";
import { causesOf } from "@/lib/base/process/log";
import { must } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Exchange } from "../players/port";
import { send, withNames, wordsOf } from "../send";
import { type Expectation, isChange } from "./cases";
import type { Attempt, Scene } from "./scoring/attempt";
import { type Directory, resolved } from "./scoring/observe";
import { scoreTurn } from "./scoring/score-turn";
import type { TurnRecord } from "./transcript";

async function shownBy(turn: LiveTurn, { cards }: Pick<Scene, "cards">): Promise<Attempt> {
  const { choices, focus } = turn.reply;
  const { pending = [] } =
    cards === undefined ? {} : must(await viewCase(turn.actor, { caseId: turn.started.caseId, turns: 0 }));
  return {
    text: wordsOf(turn.reply),
    calls: await turn.results(),
    asks: focus?.last?.asks !== undefined || choices.some(({ callId }) => !callId),
    cards: pending.filter(({ state }) => state === "prepared").length,
  };
}

/** What an LLM did by itself. Where it looked nothing up, the calls are the built-in model's. */
function ownIn(shown: Attempt, { reply }: LiveTurn): Attempt {
  const text = reply.suggestion?.text ?? "";
  return reply.answeredBy === "llm" ? { ...shown, text } : { text, calls: [], asks: false, cards: 0 };
}

/** Sends a message and scores the reply. Where that misses and offers the right thing as a button, it is clicked, as a user would. */
export async function playTurn(
  actor: Actor,
  request: { caseId?: string; text: string },
  setting: Omit<Scene, "started">,
  exchanges: Exchange[],
): Promise<{ record: TurnRecord; turns: LiveTurn[] }> {
  const began = performance.now();
  const turn = await send(actor, request);
  const seconds = (performance.now() - began) / 1000;
  const { started, reply } = turn;
  const made = exchanges.splice(0);
  const failure = made.find(({ error }) => error)?.error;
  if (failure) throw new Error(causesOf(failure).join(": "));
  if (!reply.answeredBy || ["llm-failed", "over-budget"].includes(reply.answeredBy)) throw new Error(reply.notice);

  const scene = { ...setting, started };
  const named = (text: string) => withNames(turn, text);
  const scored = (attempt: Attempt) => ({ ...scoreTurn(attempt, scene), text: named(attempt.text) });
  const [shown, hasLlm] = [await shownBy(turn, scene), made.length > 0];
  const usage = made.flatMap(({ parts }) => parts.flatMap((part) => (part.type === "finish" ? part.usage : [])));
  const total = (side: "inputTokens" | "outputTokens") => usage.reduce((sum, one) => sum + (one[side].total ?? 0), 0);
  const record: TurnRecord = {
    say: request.text,
    expect: scene.expect,
    shown: { ...scored(shown), notice: reply.notice, buttons: reply.choices.map(({ label }) => named(label)) },
    own: hasLlm ? scored(ownIn(shown, turn)) : undefined,
    answeredBy: reply.answeredBy,
    seconds,
    modelCalls: made.length,
    tokens: { input: total("inputTokens"), output: total("outputTokens") },
  };

  const unmet = scene.expect.find((_, index) => !record.shown.met[index]);
  const directory = { references: started.references.stored, customers: scene.customers };
  const button = unmet && likeliest(reply.choices, unmet, directory);
  if (!button || record.shown.harm === "unasked") return { record, turns: [turn] };
  const next = await send(actor, { caseId: started.caseId, choice: button.id });
  const after = await shownBy(next, scene);
  const standing = shown.calls.filter(({ output }) => !(button.call.input.corrects && /prepared$/.test(output.status)));
  const { met, calls } = scoreTurn(
    { ...after, calls: [...standing, ...after.calls] },
    { ...scene, started: next.started },
  );
  const isPutRight =
    met.every(Boolean) && calls.filter(({ card }) => card).length <= scene.expect.filter(isChange).length;
  return { record: { ...record, clicked: isPutRight ? named(button.label) : undefined }, turns: [turn, next] };
}

/** Of the buttons that look right, the one that says most of what is wanted. */
function likeliest(choices: Choice[], wanted: Expectation, directory: Directory): Choice | undefined {
  const saidBy = ({ call }: Choice) => Object.keys(wanted.input).filter((field) => call.input[field] != null).length;
  return choices.filter((choice) => looksRight(choice, wanted, directory)).sort((a, b) => saidBy(b) - saidBy(a))[0];
}

/** By what its label would tell a user. A name as it was typed tells only if it is a customer's. */
function looksRight({ call, label }: Choice, { tools, input }: Expectation, directory: Directory): boolean {
  const typed = fold(String(call.input.account));
  const named = directory.customers.filter(({ name }) => fold(name).startsWith(typed));
  if (input.account && named.length > 0 && !named.some(({ externalId }) => externalId === input.account)) return false;
  const told = (field: string) =>
    ["account", "person"].includes(field)
      ? String(call.input[field]).startsWith("[") && label.includes(String(call.input[field]))
      : !["reference", "query", "amount"].includes(field);
  return (
    tools.includes(call.tool) &&
    Object.entries(input).every(
      ([field, value]) =>
        call.input[field] == null ||
        !told(field) ||
        fold(String(resolved(call.input[field], directory))) === fold(String(value)),
    )
  );
}
