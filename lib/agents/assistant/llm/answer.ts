import { APICallError, RetryError } from "ai";
import { SURE } from "@/lib/agents/built-in/planning/doubt";
import { metered, OverBudget } from "@/lib/agents/spending/metered";
import type { ToolCall, ToolName, ToolOutput } from "@/lib/agents/tools";
import { effectOfTool, INVALID_INPUT } from "@/lib/agents/tools";
import { TOOL_DEFINITIONS } from "@/lib/agents/tools/definitions";
import { fieldAsked, isProblem } from "@/lib/agents/tools/shared/problems";
import { causesOf, logError } from "@/lib/base/process/log";
import { fold } from "@/lib/base/text/fold";
import type { Llm } from "@/lib/kernel/models/llm";
import { INTENTS } from "../../built-in/learning/model";
import type { Message } from "../../built-in/reading/read-message";
import type { LiveTurn } from "../live-turn";
import { type Listener, runToolLoop } from "../tool-loop";
import { addTools, definitionsFor, MORE_TOOLS, moreTools, toolsFor } from "./offered-tools";
import { buildPrompt, resultFor } from "./prompt";

export const TOO_LONG = "has too small a context for this conversation (see MODEL_CONTEXT_TOKENS)";

/** Why the built-in model has to finish the turn, in words that follow the LLM's name. */
export interface TakeOver {
  as: "held-back" | "llm-failed" | "over-budget";
  because: string;
}

/** People read these in summaries and in the audit log, so they are kept only where they are the user's own words. */
const FREE_TEXT = ["reason", "summary", "reference"];

/** The LLM chooses what to look up, and the server states each result. Its own words become the reply's suggestion. */
export async function answerWithLlm(turn: LiveTurn, llm: Llm, message: Message): Promise<TakeOver | undefined> {
  const { limits, history, request, wording } = turn.started;
  const offered = toolsFor(message, turn.started.state);
  const prompt = buildPrompt(turn.started, message, offered, llm.contextTokens);
  if (!prompt) return { as: "llm-failed", because: TOO_LONG };
  turn.answerAs({ model: llm.name });

  const typed = fold(
    [...history.map((one) => one.request), request]
      .map((one) => (one.kind === "text" ? one.text : one.label))
      .join(" "),
  );
  let hasCalled = false;
  const isTyped = (value: unknown) => typed.includes(fold(String(value)));
  async function callTool({
    tool,
    input: given,
  }: {
    tool: ToolName | typeof MORE_TOOLS;
    input: ToolCall["input"];
  }): Promise<unknown> {
    if (tool === MORE_TOOLS) return addTools(offered, given);
    const input = Object.fromEntries(
      Object.entries(given).filter(([name, value]) => !FREE_TEXT.includes(name) || isTyped(value)),
    );
    // A small model leaves out `corrects`, and the rejected card would stay.
    if (message.requests[0]?.guesses[0]?.label === "correction" && effectOfTool(tool) === "prepares")
      input.corrects ??= true;
    // A call that could not be read, or that misnames something, says nothing of the user's question. The built-in
    // model knows the catalog's words better, and a customer who is not found counts only by a name that the user wrote.
    const isBeside = (output: ToolOutput) =>
      isProblem(output) &&
      (output.status === "refused"
        ? [INVALID_INPUT, "plan.unknown", "role.unknown"].includes(output.code)
        : output.status === "feature-unknown" ||
          (output.status.endsWith("not-found") && !isTyped(input[fieldAsked(output) ?? ""] ?? "")));
    const output = await turn.callTool({ tool, input }, isBeside);
    hasCalled = true;
    return resultFor({ tool, input }, output, wording);
  }

  try {
    const model = metered(llm.call.model, turn.budget.meter);
    await runToolLoop(
      { signal: turn.signal, outputTokens: limits.outputTokens, tools: [...TOOL_DEFINITIONS, moreTools([])], callTool },
      { ...llm.call, ...prompt, model, steps: limits.modelCalls, offered: () => definitionsFor(offered) },
      suggesting(turn, llm),
    );
  } catch (error) {
    if (turn.signal.aborted) return undefined;
    turn.suggest({ text: "", model: llm.name });
    return takeOverAfter(error, turn);
  }

  if ((await turn.results()).length > 0 || turn.signal.aborted) return undefined;
  // Its words would be about results that the user is not shown.
  if (hasCalled) turn.suggest({ text: "", model: llm.name });
  // With no result there are no facts yet. Whatever the built-in model can look up or decline, it does.
  const [intent] = message.requests[0]?.guesses ?? [];
  const isSmallTalk =
    INTENTS[intent?.label ?? ""]?.group === "small-talk" || (intent?.probability ?? 0) < SURE.ofAQuestion;
  if (!isSmallTalk || !turn.reply.suggestion) return { as: "held-back", because: "looked nothing up" };
  await turn.say("Nothing was looked up or prepared.");
  return undefined;
}

/** A tool call that a small model has written out as text is no use to a reader. */
const WRITTEN_CALL = /^\s*(```|\[?\s*\{|\w+_\w+\s*[({])|<\||<\/?(tool|function)|\[TOOL_CALLS\]/;

/** Streams the LLM's words, and counts the steps that a limit has cut short or left without tools. */
function suggesting(turn: LiveTurn, { name: model }: Llm): Listener {
  const { passes } = turn.actor.workspace.gates;
  let [words, steps] = ["", 0];
  const shown = () => (WRITTEN_CALL.test(words) ? "" : words.trim());
  return {
    text(delta) {
      words += delta;
      turn.suggest({ text: shown(), model }, { isWhole: false });
    },
    async stepEnded({ calledTools, cutShort }) {
      passes("modelCalls", ++steps < turn.started.limits.modelCalls);
      passes("outputTokens", !cutShort);
      // What a model says along with a call, it says before it knows the result.
      if (calledTools) words = "";
      turn.suggest({ text: shown(), model, cutOff: cutShort || undefined });
    },
  };
}

export function takeOverAfter(error: unknown, { actor: { traceId }, started: { limits } }: LiveTurn): TakeOver {
  if (error instanceof OverBudget)
    return { as: "over-budget", because: limits.llmBudget === 0 ? "is turned off" : "has used up today's budget" };
  logError(error, "The LLM failed", { traceId });
  return { as: "llm-failed", because: `${failureOf(error)} (trace ${traceId})` };
}

export const takeOverNotice = ({ name }: Llm, { because }: TakeOver, isAnswered = false): string =>
  `${name} ${because}, so ${isAnswered ? "it may not have finished" : "the built-in model answered"}.`;

/** Names the cause without repeating the provider's own words, which may hold anything. */
export function failureOf(thrown: unknown): string {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const causes = causesOf(error).join(" ");
  if ((error as Error | undefined)?.name === "TimeoutError") return "took too long";
  if (/context[ _](length|size|window)|too many tokens/i.test(causes)) return TOO_LONG;
  if (!APICallError.isInstance(error) || error.statusCode === 200) return "sent a broken reply";
  const { statusCode } = error;
  if (statusCode === undefined) return "could not be reached";
  if (statusCode === 401 || statusCode === 403) return "did not accept the API key";
  if (statusCode === 404) return "was not found on its server";
  return statusCode === 429 ? "is over its rate limit or quota" : "reported an error";
}
