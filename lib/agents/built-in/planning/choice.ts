import { foldedWords } from "@/lib/base/text/fold";
import { FUNCTION_WORDS } from "@/lib/base/text/lexicon";
import { replaceReferences } from "@/lib/domain/references";
import type { ToolCall } from "../../tools";
import { rulesOut } from "../reading/negation";
import type { Situation, TurnPlan } from "./plan";

const ORDINALS = ["first 1st top former", "second 2nd latter", "third 3rd", "fourth 4th", "fifth 5th"].map((words) =>
  words.split(" "),
);

/** "The second one", or words that pick out one button's label, or rule out all but one. */
export function planChoice({ message, choices, names, state }: Situation): TurnPlan | undefined {
  const words = foldedWords(message.text).filter(
    (word) => !FUNCTION_WORDS.has(word) && !/^(option|meant?|lot|guys|folks)$/.test(word),
  );
  const isAsked = state.last?.asks !== undefined || choices.some(({ slot }) => slot?.startsWith("["));
  if (!isAsked || words.length === 0) return undefined;
  const named = choices.filter(({ label }) => {
    const own = foldedWords(replaceReferences(label, (name) => names[name]?.label ?? ""));
    return words.every((word) => own.includes(word));
  });
  const said = foldedWords(message.text);
  const isRuledOut = said.includes("not") && rulesOut(said.slice(0, said.indexOf(words[0] ?? "")));
  if (isRuledOut && (named.length === 0 || !state.last?.asks)) return undefined;
  const labelled = isRuledOut ? choices.filter((one) => !named.includes(one)) : named;
  const byPlace =
    words.join() === "last" ? choices.at(-1) : choices[ORDINALS.findIndex((forms) => forms.includes(words.join()))];
  const chosen = byPlace ?? (labelled.length === 1 && !/^\d+$/.test(words.join()) ? labelled[0] : undefined);
  return chosen && { calls: [chosen.call, ...othersWith(chosen.call, state.last)] };
}

/** The other calls that waited for the same answer. */
function othersWith(
  { input }: ToolCall,
  { calls = [], asks = "" }: Partial<NonNullable<Situation["state"]["last"]>> = {},
): ToolCall[] {
  return calls.slice(1).map((call) => ({ ...call, input: { ...call.input, [asks]: input[asks] } }));
}
