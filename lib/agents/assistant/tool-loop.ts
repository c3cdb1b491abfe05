import type { LanguageModelV4StreamPart } from "@ai-sdk/provider";
import {
  isStepCount,
  jsonSchema,
  type LanguageModelMiddleware,
  type ModelMessage,
  streamText,
  type ToolSet,
  tool,
  wrapLanguageModel,
} from "ai";
import type { ToolCall } from "@/lib/agents/tools";
import type { ToolDefinition } from "@/lib/agents/tools/definitions";
import { startSpan } from "@/lib/base/process/trace";
import { streamOf } from "@/lib/base/streams";
import type { ModelSetup } from "@/lib/kernel/models/llm";
import { hasKeyTwice, repairJson } from "./repair-json";

/** Whom the loop works for: a turn of the chat, or a worker's run. */
export interface LoopHost<Name extends string> {
  readonly signal: AbortSignal;
  readonly outputTokens: number;
  readonly tools: ToolDefinition<Name>[];
  callTool(call: { tool: Name; input: ToolCall["input"] }): Promise<unknown>;
  /** Told of a call to a tool that the model was not given. */
  onUnknownTool?(name: string): Promise<unknown>;
}

type ModelCall = ModelSetup & {
  instructions?: string;
  messages: ModelMessage[];
  /** The most calls, of which the last has no tools. */
  steps: number;
  shrink?(messages: ModelMessage[]): ModelMessage[];
  /** The tools that it is told of at each step, where those are not all. It may still call the others. */
  offered?(): ToolDefinition<string>[];
  /** How often a call is tried again after a 429 or a server's error, as long after as the server asks. */
  maxRetries?: number;
};

/** Where a model's words go. Throwing from either ends the loop. */
export interface Listener {
  text(delta: string): Promise<void> | void;
  stepEnded?(step: { calledTools: boolean; cutShort: boolean }): Promise<void>;
}

/** The one loop that every LLM runs in. It rejects when the model fails, and resolves when it is done or stopped. */
export async function runToolLoop<Name extends string>(
  host: LoopHost<Name>,
  { timeoutMs, shrink, steps, offered, maxRetries = 0, thinkingTokens = 0, ...call }: ModelCall,
  listener: Listener,
): Promise<void> {
  const leaving = new AbortController();
  const span = startSpan("model");
  let [calls, failed] = [0, true];
  const { stream } = streamText({
    ...call,
    model: wrapLanguageModel({ model: call.model, middleware: [refusingKeysTwice, offering(offered)] }),
    tools: steps > 1 ? toolsOf(host) : undefined,
    stopWhen: isStepCount(steps),
    prepareStep: ({ stepNumber, messages }) => ({
      messages: shrink?.(messages),
      activeTools: stepNumber === steps - 1 ? [] : undefined,
    }),
    maxOutputTokens: host.outputTokens + thinkingTokens,
    maxRetries,
    telemetry: { isEnabled: false },
    timeout: timeoutMs ? { firstChunkMs: timeoutMs, chunkMs: timeoutMs, stepMs: 6 * timeoutMs } : undefined,
    abortSignal: AbortSignal.any([host.signal, leaving.signal]),
    repairToolCall: async ({ toolCall }) => {
      const toolName = withoutTemplateTokens(toolCall.toolName);
      if (host.tools.some(({ name }) => name === toolName))
        return { ...toolCall, toolName, input: repairJson(toolCall.input) ?? toolCall.input };
      await host.onUnknownTool?.(toolName);
      return null;
    },
    // Errors arrive in the stream. The default would also print them, request body and all.
    onError: () => {},
  });

  try {
    let calledTools = false;
    for await (const part of stream) {
      if (part.type === "error") throw part.error;
      if (part.type === "abort" && !host.signal.aborted)
        throw new DOMException("The model fell silent", "TimeoutError");
      if (part.type === "text-delta") await listener.text(part.text);
      if (part.type === "tool-call") calledTools = true;
      if (part.type === "finish-step") {
        if (["error", "interrupted", "content-filter"].includes(part.finishReason))
          throw new Error(`The reply ended with "${part.finishReason}"`);
        await listener.stepEnded?.({ calledTools, cutShort: part.finishReason === "length" });
        calledTools = false;
        calls += 1;
      }
    }
    failed = false;
  } finally {
    if (failed) leaving.abort();
    span?.end({ attributes: { "gen_ai.request.model": call.model.modelId, calls }, failed });
  }
}

const offering = (offered: ModelCall["offered"]): LanguageModelMiddleware => ({
  transformParams: async ({ params }) =>
    offered && params.tools?.length
      ? {
          ...params,
          tools: offered().map(({ parameters, ...named }) => ({ type: "function", ...named, inputSchema: parameters })),
        }
      : params,
});

/** Makes such arguments unreadable, so that the model is told and no tool runs. */
const refusingKeysTwice: LanguageModelMiddleware = {
  async wrapStream({ doStream }) {
    const { stream, ...rest } = await doStream();
    async function* checked(): AsyncGenerator<LanguageModelV4StreamPart> {
      for await (const part of stream)
        yield part.type === "tool-call" && hasKeyTwice(part.input)
          ? { ...part, input: `A key comes twice in ${part.input}` }
          : part;
    }
    return { ...rest, stream: streamOf(checked()) };
  },
};

/** The schemas only describe. Each tool parses its own input, so that a mistake comes back as a plain sentence. */
function toolsOf<Name extends string>(host: LoopHost<Name>): ToolSet {
  return Object.fromEntries(
    host.tools.map(({ name, description, parameters }) => [
      name,
      tool({
        description,
        inputSchema: jsonSchema<ToolCall["input"]>(parameters),
        execute: (input) => host.callTool({ tool: name, input: input ?? {} }),
      }),
    ]),
  );
}

/** Some servers leak their chat template into the name, as in `functions.check_access<|channel|>commentary`. */
function withoutTemplateTokens(name: string): string {
  return name
    .trim()
    .replace(/^(<\|[^|]*\|>)+/, "")
    .replace(/<\|.*$/s, "")
    .replace(/^functions[./]/, "")
    .trim();
}
