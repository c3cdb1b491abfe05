import {
  conditionFor,
  FILTER_ARGUMENTS,
  type FilterArguments,
  payingTests,
  writtenIn,
} from "@/lib/agents/tools/shared/filter-arguments";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Arguments } from "@/lib/domain/input/command";
import { allOfThese, type Condition, EVERYONE, is, negated, partsOf, testsIn } from "@/lib/domain/queries/query";
import { filterText } from "@/lib/domain/queries/syntax";
import { clearlyMeant } from "../reading/link";
import type { Asked } from "./marked";

// A message that takes something off the last call, or turns it round, and gives no value in its place.

/** By what the examples say is lifted: its arguments, and the types of the mentions that only name it. */
const PARTS: Record<string, { of: string[]; named: string[] }> = {
  plan: { of: ["plan", "notPlan", "paying"], named: ["plan"] },
  state: { of: ["state", "notState", "paying"], named: [] },
  having: { of: ["ofFeature", "having", "threshold"], named: ["feature"] },
  ends: { of: ["endsWithinDays", "ending"], named: [] },
  at: { of: ["at"], named: ["day"] },
  all: { of: [...Object.keys(FILTER_ARGUMENTS), "accounts"], named: ["plan"] },
  from: { of: ["from"], named: ["day"] },
  until: { of: ["days", "until"], named: ["day", "length"] },
};

export const without = <T>(values: Record<string, T>, names: string[]): Record<string, T> =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

export const withWritten = (earlier: Arguments, parts: Condition[]): Arguments => ({
  ...earlier,
  where: filterText(allOfThese(parts)) || undefined,
});

export function lifted(asked: Asked, catalog: Catalog): Asked {
  const { mentions, choices, earlier } = asked;
  const lifts = choices.lifts?.label ?? "";
  const part = PARTS[lifts];
  if (!part) return choices.flips?.label ? flipped(asked, catalog) : asked;
  // A total stays what it is of, whoever it is for.
  const stays = earlier.having === "total" && lifts === "all" ? PARTS.having?.of : [];
  // "Paying" speaks of the plan and the state, and goes only where nothing else does.
  const isSpelledOut = lifts !== "all" && part.of.some((name) => name !== "paying" && earlier[name] != null);
  const gone = part.of.filter((name) => !stays?.includes(name) && !(name === "paying" && isSpelledOut));
  const kept = partsOf(writtenIn(without(earlier, gone))).filter(
    (one) => !testsIn(one).some(({ field }) => field === lifts),
  );
  // "Include Free too" adds a plan to the one that was asked for.
  const others = mentions.flatMap(({ type, matches = [] }) => (type === "plan" && clearlyMeant(matches)) || []);
  const plans = lifts === "plan" && earlier.plan && !others.includes(String(earlier.plan)) ? others : [];
  if (plans.length > 0) kept.push(is("plan", String(earlier.plan), ...plans));
  return {
    mentions: mentions.filter(({ type, mark }) => !part.named.includes(type) || mark === "to"),
    choices: without(choices, [...part.of, ...(choices.groupBy?.label === lifts ? ["groupBy"] : [])]),
    earlier: withWritten(without(earlier, gone), kept),
  };
}

/** Of a filter's tests, the opposite is of the most particular one. */
function flipped({ mentions, choices, earlier }: Asked, catalog: Catalog): Asked {
  const written = writtenIn(earlier);
  const isOfAFeature = testsIn(written).some(({ field }) => ["value", "used", "add-on"].includes(field));
  const part = ["having", "ends", ...(isOfAFeature ? [] : ["state", "plan"])]
    .map((name) => PARTS[name]?.of ?? [])
    .find((names) => names.some((name) => earlier[name] != null));
  if (!part) return { mentions, choices, earlier: withWritten(earlier, earlier.where ? [negated(written)] : []) };

  const own = Object.fromEntries(part.flatMap((name) => (earlier[name] == null ? [] : [[name, earlier[name]]])));
  const plain = plainOpposite(own);
  const tests = allOfThese([conditionFor(own) ?? EVERYONE, ...payingTests(own, catalog)]);
  return {
    mentions,
    choices: without(choices, part),
    earlier: plain ? { ...earlier, ...plain } : withWritten(without(earlier, part), [written, negated(tests)]),
  };
}

/** Where plain arguments can say it, the next message can alter it. */
function plainOpposite({ having, plan, notPlan, state, notState, paying }: FilterArguments): Arguments | undefined {
  if (having === "has" || having === "lacks") return { having: having === "has" ? "lacks" : "has" };
  if (paying || (state && notState) || (plan && notPlan)) return undefined;
  if (state ?? notState) return { state: notState, notState: state };
  return (plan ?? notPlan) ? { plan: notPlan, notPlan: plan } : undefined;
}
