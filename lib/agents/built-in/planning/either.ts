import {
  conditionFor,
  FILTER_ARGUMENTS,
  type FilterArguments,
  payingTests,
  writtenIn,
} from "@/lib/agents/tools/shared/filter-arguments";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Arguments } from "@/lib/domain/input/command";
import { allOfThese, type Condition, isTest, negated, partsOf } from "@/lib/domain/queries/query";
import { filterText } from "@/lib/domain/queries/syntax";
import type { ToolCall } from "../../tools";
import { without, withWritten } from "./lift";
import type { Situation } from "./plan";

// A filter's arguments must all hold. Where one of them is enough, they are written out in `where`.

const WIDENS = /\b(add|include|plus|also|too|as well)\b/;
const REQUIRES = /\b(must|ha(s|ve) to|needs? to|should)\b/;

/** The same call for the accounts that meet one of its new tests, or else for those and the ones on the `last` list. */
export function united(call: ToolCall, last: Arguments | undefined, { message, wording }: Situation): ToolCall {
  const { input } = call;
  const [own, old = []] = [input, last ?? {}].map((one) => testsOf(one, wording.catalog));
  const fresh = own?.filter((one) => !old.some((other) => isSame(one, other))) ?? [];
  if (!own || fresh.length === 0) return call;
  const widens = old.length > 0 && (WIDENS.test(message.words) || (fresh.length === 1 && !fresh.some(isEither)));
  if (widens && REQUIRES.test(message.words)) return call;
  const parts = widens ? added(allOfThese(fresh), old) : eitherOf(fresh, own);
  if (!parts) return call;
  const kept = input.having === "total" ? ["at", "having", "ofFeature"] : ["at"];
  const others = without(
    input,
    Object.keys(FILTER_ARGUMENTS).filter((name) => !kept.includes(name)),
  );
  // A bulk change may name its feature only in its filter.
  const feature = input.change ? { feature: input.feature ?? input.ofFeature } : {};
  return { ...call, input: withWritten({ ...others, ...feature }, parts) };
}

function testsOf(input: Arguments, catalog: Catalog): Condition[] | undefined {
  const asked = input as FilterArguments;
  const plain = conditionFor(asked);
  const paying = asked.paying ? [allOfThese(payingTests(asked, catalog))] : [];
  return plain && [...paying, ...partsOf(plain), ...partsOf(writtenIn(asked))];
}

const isSame = (a: Condition, b: Condition) => filterText(a) === filterText(b);

const isEither = (condition: Condition) => "any" in condition;

/** Of more than two tests, these hold for both alternatives, as the plan does in "Pro accounts on hold or with a block". */
const COMMON = [/^not (account|plan|state):/, /^plan:/, /^attribute\./];

function eitherOf(fresh: Condition[], all: Condition[]): Condition[] | undefined {
  if (fresh.some(isEither)) return undefined;
  const any = COMMON.reduce(
    (rest, common) => {
      const others = rest.filter((one) => !common.test(filterText(one)));
      return others.length > 1 ? others : rest;
    },
    fresh.filter((one) => !filterText(one).startsWith("not account:")),
  );
  return any.length > 1 ? [...all.filter((one) => !any.includes(one)), { any }] : undefined;
}

/** Another plan or state joins the list's own, and one that was ruled out comes back in. */
function added(fresh: Condition, old: Condition[]): Condition[] {
  const rest = old.filter((one) => !isSame(one, negated(fresh)));
  if (rest.length < old.length) return rest;
  const withFresh = (one: Condition) =>
    isTest(one) && isTest(fresh) && one.field === fresh.field && ["plan", "state"].includes(one.field)
      ? { ...one, values: [...new Set([...one.values, ...fresh.values])] }
      : one;
  return old.some((one) => withFresh(one) !== one) ? old.map(withFresh) : [{ any: [allOfThese(old), fresh] }];
}
