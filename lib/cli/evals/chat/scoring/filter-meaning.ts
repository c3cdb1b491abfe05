import { conditionFor, FILTER_ARGUMENTS, writtenIn } from "@/lib/agents/tools/shared/filter-arguments";
import { fold } from "@/lib/base/text/fold";
import { ANY, type Condition, isTest, partsOf } from "@/lib/domain/queries/query";
import { filterText } from "@/lib/domain/queries/syntax";

type Input = Record<string, unknown>;

/** The arguments that spell a filter's tests. The past day and `paying` have one spelling only. */
export const SPELLINGS = Object.keys(FILTER_ARGUMENTS).filter((name) => name !== "at" && name !== "paying");

/** Whether two calls put the same tests, though one says "at least 100" and the other "more than 99". */
export function haveSameTests(a: Input, b: Input): boolean {
  const [one, other] = [a, b].map(testsOf);
  return one !== undefined && one === other;
}

function testsOf(input: Input): string | undefined {
  const plain = conditionFor(input);
  if (!plain) return undefined;
  const tests = [plain, writtenIn(input)]
    .flatMap(partsOf)
    .flatMap(apart)
    .filter((one) => !isImplied(one, input));
  const total = input.having === "total" ? [`total of ${input.ofFeature}`] : [];
  return [...new Set(tests.map(spelled)), ...total].sort().join(" and ");
}

/** To rule out several values is to rule out each. */
function apart(condition: Condition): Condition[] {
  const ruledOut = "not" in condition && condition.not;
  if (!ruledOut) return [condition];
  if (isTest(ruledOut)) return ruledOut.values.map((value) => ({ not: { ...ruledOut, values: [value] } }));
  return "any" in ruledOut ? ruledOut.any.flatMap((one) => apart({ not: one })) : [condition];
}

/** Only an account on a trial has a trial to extend, and only one on a plan can move to its current version. */
function isImplied(condition: Condition, { change, target, feature, toCurrent, toPlan }: Input): boolean {
  const own = [
    ...(change === "extend" || change === "revoke" ? [`state:${target}`, `grant:${feature}`] : []),
    ...(toCurrent ? [`plan:${toPlan}`] : []),
  ];
  return own.includes(filterText(condition));
}

function spelled(condition: Condition): string {
  if ("not" in condition) return `not ${spelled(condition.not)}`;
  if (!isTest(condition)) {
    const [link, parts] = "all" in condition ? [" and ", condition.all] : [" or ", condition.any];
    return `(${parts.map(spelled).sort().join(link)})`;
  }
  const { field, key, operator, values } = condition;
  const bound = Number(values[0]);
  if (operator.endsWith("=") && Number.isInteger(bound))
    return `${field} ${key} ${operator[0]} ${bound + (operator === ">=" ? -1 : 1)}`;
  if (field !== "state" && values.join() === "none") return spelled({ not: { ...condition, values: [ANY] } });
  return `${field} ${key} ${operator} ${values.map(valueIn).sort()}`;
}

/** The evaluation's colleagues have their names as their emails. */
const valueIn = (typed: string): string => (typed === "any" ? ANY : typed.replace(/@.*/, "").replace(/[^%*]+/, fold));
