import type { LanguageModelV4, LanguageModelV4StreamPart } from "@ai-sdk/provider";
import { APICallError, wrapLanguageModel } from "ai";
import type { Tokens } from "@/lib/base/money/micros";
import { streamOf } from "@/lib/base/streams";

/** For what a server's chat template adds to the prompt. */
const TEMPLATE_TOKENS = 500;

export class OverBudget extends Error {}

/** Sets a call's worst case aside, or throws `OverBudget`. What it returns is told the real use. */
export type Meter = (worstCase: Tokens) => Promise<(used: Tokens) => unknown>;

/**
 * The same model, with each call reserved before it leaves, and its use reported when it has ended. A call that is cut off,
 * or reports no tokens, costs what was reserved. One that the server turned away costs nothing.
 */
export function metered(model: LanguageModelV4, reserve: Meter): LanguageModelV4 {
  return wrapLanguageModel({
    model,
    middleware: {
      async wrapStream({ doStream, params: { prompt, tools, maxOutputTokens = 0 } }) {
        // No tokenizer makes more than one token of a byte.
        const input = Buffer.byteLength(JSON.stringify([prompt, tools])) + TEMPLATE_TOKENS;
        const settle = await reserve({ input, output: maxOutputTokens });

        async function* settling(parts: AsyncIterable<LanguageModelV4StreamPart>): typeof parts {
          for await (const part of parts) {
            const { inputTokens, outputTokens } = part.type === "finish" ? part.usage : {};
            // A prompt is never empty, so a count of 0 is no report either.
            if (inputTokens?.total && outputTokens?.total !== undefined)
              await settle({ input: inputTokens.total, output: outputTokens.total });
            yield part;
          }
        }
        try {
          const { stream, ...rest } = await doStream();
          return { ...rest, stream: streamOf(settling(stream)) };
        } catch (error) {
          if (wasTurnedAway(error)) await settle({ input: 0, output: 0 });
          throw error;
        }
      },
    },
  });
}

function wasTurnedAway(error: unknown): boolean {
  if (!APICallError.isInstance(error)) return false;
  const { code = "" } = (error.cause ?? {}) as { code?: string };
  const { statusCode: status = 0 } = error;
  // A timeout or a gateway's error can come after the model has run.
  const refused = status === 503 || (status >= 400 && status < 500 && status !== 408);
  return refused || /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/.test(code);
}
