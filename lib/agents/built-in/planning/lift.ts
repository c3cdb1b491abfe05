import { conditionFor, FILTER_ARGUMENTS, type FilterArguments } from "@/lib/agents/tools/shared/filter-arguments";
import type { Arguments } from "@/lib/domain/input/command";
import { allOfThese, type Condition, EVERYONE, negated, partsOf, testsIn } from "@/lib/domain/queries/query";
import { filterText, parseFilter } from "@/lib/domain/queries/syntax";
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

const without = <T>(values: Record<string, T>, names: string[]): Record<string, T> =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

function writtenIn({ where }: Arguments): Condition[] {
  const written = parseFilter(String(where ?? ""));
  return written.ok ? partsOf(written.value) : [];
}

const withWritten = (earlier: Arguments, parts: Condition[]): Arguments => ({
  ...earlier,
  where: filterText(allOfThese(parts)) || undefined,
});

export function lifted(asked: Asked): Asked {
  const { mentions, choices, earlier } = asked;
  const lifts = choices.lifts?.label ?? "";
  const part = PARTS[lifts];
  if (!part) return choices.flips?.label ? flipped(asked) : asked;
  // A total stays what it is of, whoever it is for.
  const gone =
    earlier.having === "total" && lifts === "all" ? part.of.filter((one) => !PARTS.having?.of.includes(one)) : part.of;
  const kept = writtenIn(without(earlier, gone)).filter((one) => !testsIn(one).some(({ field }) => field === lifts));
  // "Include Free too" adds a plan to the one that was asked for.
  const others = mentions.flatMap(({ type, matches = [] }) => (type === "plan" && clearlyMeant(matches)) || []);
  const plans = lifts === "plan" && earlier.plan && !others.includes(String(earlier.plan)) ? others : [];
  if (plans.length > 0) kept.push({ field: "plan", operator: ":", values: [String(earlier.plan), ...plans] });
  return {
    mentions: mentions.filter(({ type, mark }) => !part.named.includes(type) || mark === "to"),
    choices: without(choices, [...part.of, ...(choices.groupBy?.label === lifts ? ["groupBy"] : [])]),
    earlier: withWritten(without(earlier, gone), kept),
  };
}

/** Of a filter's tests, the opposite is of the most particular one. */
function flipped({ mentions, choices, earlier }: Asked): Asked {
  const { having, plan, notPlan, state, notState } = earlier;
  const part = ["having", "ends", "state", "plan"]
    .map((name) => PARTS[name]?.of ?? [])
    .find((names) => names.some((name) => earlier[name] != null));
  const own = Object.fromEntries((part ?? []).map((name) => [name, earlier[name] ?? undefined])) as FilterArguments;
  const opposite =
    having === "has" || having === "lacks"
      ? { having: having === "has" ? "lacks" : "has" }
      : part?.includes("state")
        ? { state: notState, notState: state }
        : part?.includes("plan") && { plan: notPlan, notPlan: plan };
  const written = writtenIn(earlier);
  const [turned, rest] = part ? [conditionFor(own) ?? EVERYONE, written] : [allOfThese(written), []];
  return {
    mentions,
    choices: without(choices, part ?? []),
    earlier: opposite
      ? { ...earlier, ...opposite }
      : withWritten(without(earlier, part ?? []), [...rest, negated(turned)]),
  };
}
