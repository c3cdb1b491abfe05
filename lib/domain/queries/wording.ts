import { isId } from "@/lib/base/is-id";
import { allOf, count, formatNumber, inSentence, oneLine, oneOf } from "@/lib/base/text/phrases";
import { formatDay } from "@/lib/base/time/format";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import type { Standing } from "@/lib/domain/entitlements/standing";
import { fieldOf, type Operand, type Vocabulary } from "./fields";
import { ANY, type Condition, isTest, type Operator, type Path, type Test } from "./query";

export const MOST_SPELLED_OUT = 5;

const STATE_PHRASES: Record<Standing["state"], string> = {
  active: "in good standing",
  trial: "on a trial",
  courtesy: "on a courtesy term",
  "on-hold": "on hold",
  ended: "whose term has ended",
  canceled: "with a canceled subscription",
  none: "with no subscription",
};

/** For an amount, a day, and a number of days. */
export const OPERATOR_WORDS: Record<Operator, [amount: string, day: string, days: string]> = {
  ":": ["", "on", "in"],
  "<": ["less than", "before", "in less than"],
  "<=": ["at most", "by", "within"],
  ">": ["more than", "after", "in more than"],
  ">=": ["at least", "on or after", "in at least"],
};

/** As it follows the word "accounts": "on Pro and without Single sign-on". It is empty for all of them. */
export function conditionPhrase(condition: Condition, words: Vocabulary): string {
  if (isTest(condition)) return testPhrase(condition, words);
  const within = (inner: Condition) =>
    isTest(inner) || "not" in inner ? conditionPhrase(inner, words) : `(${conditionPhrase(inner, words)})`;
  if ("all" in condition) return allOf(condition.all.map(within));
  if ("any" in condition) return oneOf(condition.any.map(within));

  const phrase = within(condition.not);
  const { field, values: [value] = [] } = isTest(condition.not) ? condition.not : {};
  if (field === "used" && value === ANY) return phrase.replace(/known$/, "unknown");
  if (field === "attribute" && value === ANY) return phrase.replace(/set$/, "not set");
  if (field === "account") return phrase.replace("among", "other than");
  if (field !== "state" && phrase.startsWith("with ")) return phrase.replace("with", "without");
  return field !== "state" && phrase.startsWith("on ") ? `not ${phrase}` : `other than those ${phrase}`;
}

function testPhrase(test: Test, words: Vocabulary): string {
  const { field, key, operator, values } = test;
  const { phrase, operand } = fieldOf(test);
  if (values.includes(ANY)) return phrase("", inSentence(keyName(test, words)));
  if (field === "state") return oneOf(values.map((state) => STATE_PHRASES[state as Standing["state"]]));
  if (field === "account" && (values.length > MOST_SPELLED_OUT || values.some((id) => isId(id) && !words.named?.[id])))
    return phrase(`the ${formatNumber(values.length)} named`, "");
  const said = values.map((value) => valueWords(value, operator, operand(words, key), words));
  return phrase(oneOf(said), inSentence(keyName(test, words))).replace(/set to (?=less|more|at )/, "of ");
}

function valueWords(value: string, operator: Operator, operand: Operand, { catalog, named }: Vocabulary): string {
  const [amount, day, days] = OPERATOR_WORDS[operator];
  if (operand.type === "choice" && byKey(catalog.features, value) && operand.choices === catalog.features)
    return inSentence(nameOf(operand.choices, value));
  if (operand.type === "choice" && (byKey(operand.choices, value) || !isId(value)))
    return nameOf(operand.choices, value);
  if (isId(value)) return named?.[value] ?? "the one that was named";
  if (operand.type === "text") return `“${oneLine(value, 60)}”`;
  if (operand.type !== "day")
    return `${amount} ${Number.isNaN(Number(value)) ? value : formatNumber(Number(value))}`.trim();
  return value.endsWith("d") ? `${days} ${count(Number.parseInt(value, 10), "day")}` : `${day} ${formatDay(value)}`;
}

const keyName = (path: Path, words: Vocabulary) => nameOf(fieldOf(path).keys?.(words) ?? [], path.key ?? "");

/** A heading: "Plan", "Seats", "Use of seats". */
export function pathLabel(path: Path, words: Vocabulary): string {
  const [{ label }, key] = [fieldOf(path), keyName(path, words)];
  if (path.field === "value" || path.field === "attribute") return key;
  if (key) return `${label} ${inSentence(key)}`;
  return { used: "Highest use", ends: "Next end" }[path.field] ?? label;
}

/** One account's, or one group's, value of a path. */
export function readingLabel(path: Path, value: string | number | null, words: Vocabulary): string {
  const operand = fieldOf(path).operand(words, path.key);
  if (value === null) return path.field === "plan" ? "No plan" : "None";
  if (operand.type === "number") return Number(value) === Infinity ? "Unlimited" : formatNumber(Number(value));
  return operand.type === "choice" ? nameOf(operand.choices, String(value)) : String(value);
}

export interface Total {
  sum: number;
  unlimited: number;
  unknown: number;
}

/** "1,250 in all, besides 2 with no limit and 3 unknown". */
export function totalPhrase({ sum, unlimited, unknown }: Total): string {
  const besides = [
    unlimited > 0 && `${formatNumber(unlimited)} with no limit`,
    unknown > 0 && `${formatNumber(unknown)} unknown`,
  ];
  const others = allOf(besides.flatMap((part) => part || []));
  return `${formatNumber(sum)} in all${others && `, besides ${others}`}`;
}

export const unknownUseSentence = (accounts: number): string =>
  `Use is unknown for ${count(accounts, "other account")}, which ${accounts === 1 ? "is" : "are"} not counted.`;

export const figureText = (figure: string | number = ""): string =>
  typeof figure === "number" ? formatNumber(figure) : oneLine(figure, 50);
