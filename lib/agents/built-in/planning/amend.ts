import type { ToolCall } from "../../tools";
import type { Sense } from "../reading/read-message";
import { currencyIn } from "../reading/values";
import { isWanted } from "./marked";
import { offerOf, type Situation, type TurnPlan } from "./plan";

const AMOUNT_OF_A_TERM = /(?<== )[\d.]+/;

/** A correction of a part of one value: a sum's currency, or a number among a contract's terms. */
export function planAmended({ mentions }: Sense, { message, state, wording }: Situation): TurnPlan | undefined {
  const [{ tool, input } = { tool: undefined, input: {} }] = state.last?.calls ?? [];
  const [only, another] = mentions.filter(isWanted);
  if (!tool || another) return undefined;
  const amended = (part: ToolCall["input"]): ToolCall => ({ tool, input: { ...input, ...part, corrects: true } });

  const [figure, currency] = [String(input.amount).match(/\d[\d.,]*/), currencyIn(message.text)];
  if (!only && figure && currency) return { calls: [amended({ amount: `${figure} ${currency}` })] };

  if (only?.type !== "number" || only.mark === "days" || state.last?.asks) return undefined;
  const terms = String(input.terms).split("; ");
  const calls = terms.flatMap((term, index) =>
    AMOUNT_OF_A_TERM.test(term)
      ? amended({ terms: terms.with(index, term.replace(AMOUNT_OF_A_TERM, String(only.readings[0]))).join("; ") })
      : [],
  );
  if (calls.length < 2) return calls[0] && { calls };
  return {
    sentences: ["Which amount is that?"],
    offers: calls.map((call) => offerOf(call, wording)),
    open: state.last,
  };
}
