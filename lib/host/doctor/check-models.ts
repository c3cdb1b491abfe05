import { streamText } from "ai";
import { failureOf, TOO_LONG } from "@/lib/agents/assistant/llm/answer";
import { runToolLoop } from "@/lib/agents/assistant/tool-loop";
import { opinionsOn } from "@/lib/agents/built-in/learning/tuned";
import { typedWords } from "@/lib/agents/built-in/learning/words";
import { tokenize } from "@/lib/agents/built-in/reading/tokens";
import { definitionsOf } from "@/lib/agents/tools/definitions";
import { causesOf } from "@/lib/base/process/log";
import { formatNumber } from "@/lib/base/text/phrases";
import { dot, openEncoder } from "@/lib/kernel/models/encoder/encoder";
import { checkEncoderFiles, hasEncoderFiles } from "@/lib/kernel/models/encoder/files";
import type { Llm } from "@/lib/kernel/models/llm";
import { llmFor } from "@/lib/kernel/models/llm";
import { listPricesOf } from "@/lib/kernel/models/prices";
import type { Settings } from "@/lib/kernel/workspace/settings";
import { type Finding, failed, fine, warning } from "./check";

export async function checkEncoder(settings: Settings): Promise<Finding[]> {
  const { MODEL_DIR } = settings;
  if (!hasEncoderFiles(MODEL_DIR))
    return [
      warning(
        `It is not in ${MODEL_DIR}. The next start downloads it, and until then the built-in model understands less.`,
      ),
    ];
  await checkEncoderFiles(MODEL_DIR);
  const encoder = openEncoder(settings);
  try {
    const [one, alike, other] = await Promise.all(["log in", "sign in", "invoice"].map(encoder.embed));
    const tuned = await opinionsOn(typedWords(tokenize("hello"), []), encoder);
    const works = one && alike && other && dot(one, alike) > dot(one, other) && tuned(0)("name", "") !== undefined;
    return [works ? fine(`It runs, from ${MODEL_DIR}.`) : failed("It does not run. The cause is above.")];
  } finally {
    await encoder.close();
  }
}

/** One turn as the chat has them, with two of the chat's tools and a question about nobody: a call, its result, and an answer. */
export async function checkLlm(settings: Settings): Promise<Finding[]> {
  const llm = await llmFor(settings);
  if (!llm) return [fine("None is set, so the built-in model answers.")];
  const called: string[] = [];
  const started = performance.now();
  try {
    await runToolLoop(
      {
        signal: new AbortController().signal,
        outputTokens: 256,
        tools: definitionsOf(["check_access", "get_account"]),
        async callTool({ tool }) {
          called.push(tool);
          return { status: "account-not-found", candidates: [], more: false };
        },
      },
      {
        ...llm.call,
        instructions: "You answer questions about customers. Always look the answer up with a tool first.",
        messages: [{ role: "user", content: "Does Example Ltd have single sign-on?" }],
        steps: 2,
      },
      { text() {} },
    );
  } catch (error) {
    return [failed(`${llm.name} ${failureOf(error)}: ${causesOf(error).at(-1)}`)];
  }
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  if (called.length === 0)
    return [
      failed(
        `${llm.name} answered without calling a tool, so the built-in model would answer in its place. Choose a model that calls tools.`,
      ),
    ];
  const unpriced = warning(
    `The price of ${llm.name} is not known, so the budget goes by inputPrice and outputPrice in the limits. Check them.`,
  );
  return [
    fine(`${llm.name} called ${called[0]} and took its result, in ${seconds} s.`),
    ...(await checkContext(llm)),
    ...(listPricesOf(llm.name) ? [] : [unpriced]),
  ];
}

/** Above the 4,096 tokens at which Ollama cuts a prompt by default, and says nothing. */
const PROBE_WORDS = 5000;

/** Each word is at least one token, so a server that reports fewer has dropped some. */
async function checkContext({ name, contextTokens, call }: Llm): Promise<Finding[]> {
  const words = Math.min(PROBE_WORDS, Math.floor(contextTokens * 0.8));
  const { model, timeoutMs = 0, providerOptions, reasoning } = call;
  const fault = (what: string) =>
    failed(
      `${name} ${what}. Raise the server's context size (OLLAMA_CONTEXT_LENGTH in Ollama), or lower MODEL_CONTEXT_TOKENS from ${formatNumber(contextTokens)}.`,
    );
  const errors: unknown[] = [];
  const { usage } = streamText({
    model,
    providerOptions,
    reasoning,
    prompt: `${"the ".repeat(words)}\nSay OK.`,
    maxOutputTokens: 16,
    maxRetries: 0,
    timeout: 6 * timeoutMs,
    onError: ({ error }) => void errors.push(error),
  });
  const { inputTokens } = await usage.then(undefined, () => ({ inputTokens: undefined }));
  const [error] = errors;
  if (error)
    return [
      failureOf(error) === TOO_LONG
        ? fault(`refused a prompt of ${formatNumber(words)} words`)
        : failed(`${name} ${failureOf(error)} on a long prompt.`),
    ];
  if (!inputTokens) return [warning(`${name} reports no tokens, so it is not known whether it cuts long prompts.`)];
  return inputTokens < words
    ? [fault(`read only ${formatNumber(inputTokens)} tokens of a prompt of ${formatNumber(words)} words`)]
    : [];
}
