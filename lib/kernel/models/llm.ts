import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModelV4, SharedV4ProviderOptions } from "@ai-sdk/provider";
import { extractReasoningMiddleware, wrapLanguageModel } from "ai";
import { hideInCauses } from "@/lib/base/process/log";
import { streamOf } from "@/lib/base/streams";
import { isOpenAi, type Settings } from "@/lib/kernel/workspace/settings";

/** The middle of OpenAI's range. It calls tools with reasoning off, so a reply's tokens all go to the answer. */
export const DEFAULT_OPENAI_MODEL = "gpt-5.6-terra";

/** The port: any AI SDK language model, and how to call it. */
export interface ModelSetup {
  model: LanguageModelV4;
  /** The longest silence from the model. */
  timeoutMs?: number;
  providerOptions?: SharedV4ProviderOptions;
  reasoning?: "none";
  /** Room beyond the limit on an answer, for a model whose thinking cannot be turned off and counts as output. */
  thinkingTokens?: number;
}

export interface Llm {
  name: string;
  contextTokens: number;
  call: ModelSetup;
}

type LlmSettings = Pick<
  Settings,
  "OPENAI_API_KEY" | "OPENAI_BASE_URL" | "MODEL" | "MODEL_CONTEXT_TOKENS" | "MODEL_TIMEOUT_SECONDS"
>;

const REASONS = /(^|\/)(o\d|gpt-[5-9])/;
const MUST_THINK = /(^|\/)(o\d|gpt-5(?!\.))|-(pro|codex|r1|thinking)\b|gpt-oss/;
const THINKING_TOKENS = 8192;

const isAzure = (baseUrl: string) => /\.azure\.com$/.test(new URL(baseUrl).hostname);

/** OpenAI's models through the Responses API, at OpenAI and on Azure, any other through Chat Completions, or none. */
export async function llmFor(
  settings: LlmSettings,
  fetch: typeof globalThis.fetch = globalThis.fetch,
): Promise<Llm | undefined> {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL, MODEL: name = DEFAULT_OPENAI_MODEL } = settings;
  hideInCauses(apiKey);
  const shared = { name, contextTokens: settings.MODEL_CONTEXT_TOKENS };
  const timing = {
    timeoutMs: settings.MODEL_TIMEOUT_SECONDS * 1000,
    thinkingTokens: MUST_THINK.test(name) ? THINKING_TOKENS : 0,
  };

  if (baseURL && !isOpenAi(baseURL) && !(isAzure(baseURL) && REASONS.test(name))) {
    // Reasoning models refuse max_tokens, and on Azure a deployment's name need not say that it is one.
    const renames = isAzure(baseURL) || REASONS.test(name);
    const provider = createOpenAICompatible({
      name: "compatible",
      baseURL,
      apiKey,
      fetch: withIdsAsText(fetch),
      includeUsage: true,
      transformRequestBody: ({ max_tokens, ...body }) => ({
        ...body,
        [renames ? "max_completion_tokens" : "max_tokens"]: max_tokens,
      }),
    });
    const model = wrapLanguageModel({
      model: provider.chatModel(name),
      middleware: extractReasoningMiddleware({ tagName: "think" }),
    });
    return { ...shared, call: { model, ...timing } };
  }
  if (!apiKey) return undefined;
  // The package reads this variable as it loads, and throws if it is blank, as a Compose file often leaves it.
  if (!process.env.OPENAI_BASE_URL?.trim()) delete process.env.OPENAI_BASE_URL;
  const { createOpenAI } = await import("@ai-sdk/openai");
  const model = createOpenAI({ apiKey, baseURL: baseURL ?? "https://api.openai.com/v1", fetch }).responses(name);
  // OpenAI refuses a summary of the reasoning to an organisation that it has not verified.
  const providerOptions = { openai: { store: false, reasoningSummary: null } };
  return { ...shared, call: { model, ...timing, reasoning: "none", providerOptions } };
}

/** Some servers number their chunks and tool calls, where the API has text. Inside a string, a quote is escaped and so not matched. */
function withIdsAsText(fetch: typeof globalThis.fetch): typeof globalThis.fetch {
  async function* mended(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const decoder = new TextDecoder();
    let rest = "";
    for await (const chunk of body) {
      const text = rest + decoder.decode(chunk, { stream: true });
      const end = text.lastIndexOf("\n") + 1;
      rest = text.slice(end);
      yield Buffer.from(text.slice(0, end).replace(/(?<!\\)"id":\s*(\d+)/g, '"id":"$1"'));
    }
    if (rest) yield Buffer.from(rest);
  }
  return async (url, init) => {
    const response = await fetch(url, init);
    return response.ok && response.body ? new Response(streamOf(mended(response.body)), response) : response;
  };
}
