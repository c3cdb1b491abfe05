import type { ToolCall } from "../../tools";
import { DIGITS } from "../reading/numbers";
import type { Sense } from "../reading/request";
import { currencyIn } from "../reading/values";
import { isWanted } from "./marked";
import { offerOf } from "./offers";
import type { Situation, TurnPlan } from "./plan";

const AMOUNT_OF_A_TERM = /(?<== )[\d.]+/;

/** A correction of a part of one value: a sum's currency, or a number among a contract's terms. */
export function planAmended(
  { mentions }: Sense,
  { tool, input }: ToolCall,
  { message, state, wording }: Situation,
): TurnPlan | undefined {
  const [only, another] = mentions.filter(isWanted);
  if (another) return undefined;
  const amended = (part: ToolCall["input"]): ToolCall => ({ tool, input: { ...input, ...part, corrects: true } });

  const figure = String(input.amount).match(DIGITS);
  const currency = !only && figure && currencyIn(message.text);
  if (currency) return { calls: [amended({ amount: `${figure} ${currency}` })] };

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
