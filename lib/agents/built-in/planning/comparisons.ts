import { fold } from "@/lib/base/text/fold";
import type { Operator } from "@/lib/domain/queries/query";
import { denies } from "../reading/negation";
import type { Sense } from "../reading/request";
import { certain, type Marked } from "./marked";

/** The words of a comparison, with `#` for its number. Those that lead up to it come first. */
const COMPARISONS: [Operator, RegExp][] = [
  [">=", /\b(at least|minimum of|no (less|fewer) than) #/],
  ["<=", /\b(at most|maximum of|no more than) #/],
  [">", /\b(over|above|beyond|exceed\w*|north of|(more|greater|higher|bigger) (\w+ )?than) #/],
  ["<", /\b(under|below|(less|fewer|lower|smaller) (\w+ )?than) #/],
  [">=", /# (\w+ ){0,2}(or (more|over|above|higher)\b(?! (than|\d))|and (over|above|up|higher) ($|[,.?]))/],
  ["<=", /# (\w+ ){0,2}(or (less|fewer|under|below|lower)\b(?! (than|\d))|and (under|below|lower) ($|[,.?]))/],
];
const OPPOSITES: Record<Operator, Operator> = { ">=": "<", "<=": ">", ">": "<=", "<": ">=", ":": ":" };

export function operatorOf({ text }: Marked, words: string): Operator | undefined {
  const said = ` ${words} `.replaceAll(` ${fold(text)} `, " # ");
  const [operator, pattern] = COMPARISONS.find(([, one]) => one.test(said)) ?? [];
  return operator && pattern && denies(said.slice(0, said.search(pattern))) ? OPPOSITES[operator] : operator;
}

/** Which way a comparison goes, and whether it is of use or of the allowance. A miss of either would turn the list. */
export function comparisonIn(
  { mentions, choices: { having } }: Sense,
  words: string,
  followsUse: boolean,
): Sense["choices"] {
  if (!having?.label.endsWith("-than")) return {};
  const operator = mentions.map((one) => one.type === "number" && operatorOf(one, words)).find(Boolean);
  const way = operator ? (operator.startsWith(">") ? "more-than" : "less-than") : having.label.replace("uses-", "");
  const wasOfUse = followsUse && !/\b(allow\w+|limit|entitle\w+|ha(s|ve))\b/.test(words);
  const isOfUse =
    wasOfUse || having.label.startsWith("uses-") || /\b(us(ing|ed|es|age)|in use|consum\w+)\b/.test(words);
  return { having: certain(isOfUse ? `uses-${way}` : way) };
}
