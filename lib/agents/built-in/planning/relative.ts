import { type ToolCall, toolOf } from "@/lib/agents/tools";
import { fold } from "@/lib/base/text/fold";
import type { Arguments } from "@/lib/domain/input/command";
import { DIGITS, readNumeral } from "../reading/numbers";
import type { Message } from "../reading/read-message";
import { VALUES } from "./marked";
import type { Situation, TurnPlan } from "./plan";
import { planRedrafted } from "./redraft";

// A correction that gives no new value, and says how it differs from the last one.

const FACTORS: Record<string, number> = { double: 2, twice: 2, triple: 3, half: 0.5, halve: 0.5 };
const FACTOR = `(?<factor>${Object.keys(FACTORS).join("|")})`;
const SCALES = [
  new RegExp(`\\b${FACTOR} ((of )?(it|that)|as (long|much|many)|the (amount|length|time|days|credit))\\b`),
  new RegExp(`\\b(make|cut) (it|that) (in )?${FACTOR}\\b`),
];
const OF_THE_LENGTH = /\b(long|length|time|days)\b/;
/** With `#` for the difference. */
const LESS = /# (\w+ )?(shorter|fewer|less)\b(?! than (?!that))|\b(shorter|less) by #/;
const MORE = /# (\w+ )?(longer\b(?! than (?!that))|more than that)|\blonger by #/;
const DENIED = /\b(dont|never|not|no (longer|shorter|less|fewer|more))\b/;
const TURNS_ROUND = /\b(other|wrong) way (a?round|about)\b|\b(swap|flip) (them|those|it|that)\b/;

export function planRelative({ message, state }: Situation): TurnPlan | undefined {
  const [last, another] = state.last?.calls ?? [];
  if (!last || another || message.requests.some(({ isQuoted }) => isQuoted)) return undefined;
  if (last.tool === "draft_note") return planRedrafted(last, message);
  if (last.tool === "list_people") return planOtherPeople(last, message);
  // Once a change is confirmed, "a week longer" asks for another one.
  if (state.last?.asks || !(state.card || last.tool === "prepare_bulk")) return undefined;
  const isPlain = !message.text.includes("?") && !DENIED.test(message.words);
  const namesMore = message.mentions.some(
    ({ type, matches }) => !VALUES.includes(type) && (type !== "feature" || matches?.[0]?.key !== last.input.feature),
  );
  const part = isPlain && !namesMore && (scaled(last, message) ?? shifted(last, message) ?? turnedRound(last, message));
  return part ? { calls: [{ ...last, input: { ...last.input, ...part, corrects: true } }] } : undefined;
}

const figuresIn = (text: string) => readNumeral(text.match(DIGITS)?.[0] ?? "");

/** Undefined where the call has no such figure, or the new one would not be a whole one, or whole cents. */
function altered(input: Arguments, argument: string, alter: (old: number) => number): Arguments | undefined {
  const [old] = figuresIn(String(input[argument]));
  const figure = old ? alter(old) : 0;
  if (figure <= 0) return undefined;
  if (argument !== "amount") return Number.isInteger(figure) ? { [argument]: figure } : undefined;
  return Number.isInteger(figure * 100) ? { amount: String(input.amount).replace(DIGITS, String(figure)) } : undefined;
}

const amountIn = (input: Arguments) => ["quantity", "amount"].find((argument) => input[argument] != null) ?? "days";

function scaled({ input }: ToolCall, { words, mentions }: Message): Arguments | undefined {
  const factor = FACTORS[SCALES.map((pattern) => words.match(pattern)?.groups?.factor).find(Boolean) ?? ""];
  if (!factor || mentions.some(({ type }) => VALUES.includes(type))) return undefined;
  return altered(input, OF_THE_LENGTH.test(words) ? "days" : amountIn(input), (old) => old * factor);
}

function shifted({ input }: ToolCall, { words, mentions }: Message): Arguments | undefined {
  const [step, another] = mentions.filter(({ type }) => VALUES.includes(type));
  const said = step ? words.replace(fold(step.text), "#") : "";
  const sign = Number(MORE.test(said)) - Number(LESS.test(said));
  const [by] = step?.type === "money" ? figuresIn(step.text) : (step?.readings ?? []);
  if (!sign || another || typeof by !== "number") return undefined;
  return altered(input, step?.type === "length" ? "days" : amountIn(input), (old) => old + sign * by);
}

function turnedRound({ tool, input }: ToolCall, { words }: Message): Arguments | undefined {
  const [other] = Object.entries(toolOf(tool).slots ?? {}).find(([, own]) => own.includes("account/other")) ?? [];
  return other && input[other] && TURNS_ROUND.test(words)
    ? { account: input[other], [other]: input.account }
    : undefined;
}

/** "And who is not?" turns a list of people round in the words that do so for one of accounts. */
function planOtherPeople({ tool, input }: ToolCall, { mentions, requests: [request] }: Message): TurnPlan | undefined {
  const { account, role, notRole } = input;
  const flips = mentions.length === 0 && (role ?? notRole) && request?.as("list_accounts").choices.flips?.label;
  return flips ? { calls: [{ tool, input: { account, role: notRole, notRole: role } }] } : undefined;
}
