import type { z } from "zod";
import { BOUNDS } from "@/lib/base/bounds";
import { isId } from "@/lib/base/is-id";
import { refuse } from "@/lib/base/result";
import { formatDay } from "@/lib/base/time/format";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { STATES } from "@/lib/domain/entitlements/standing";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { choice, flag, number, text } from "@/lib/domain/input/arguments";
import type { Vocabulary } from "@/lib/domain/queries/fields";
import { ANY, allOfThese, type Condition, EVERYONE, is, type Test, testsIn } from "@/lib/domain/queries/query";
import { filterText, parseFilter } from "@/lib/domain/queries/syntax";
import { conditionPhrase, MOST_SPELLED_OUT } from "@/lib/domain/queries/wording";
import { type Reference, replaceReferences } from "@/lib/domain/references";
import { NEAR_PERCENT } from "@/lib/domain/usage/use";
import type { ToolContext } from "../tool";
import { notInCatalog, type Problem, refused, unknownFeature } from "./problems";

// How a tool is told which accounts are meant: by a filter, or by plain arguments for the commonest questions.

export const SOON_DAYS = 14;

const HAVING = [
  "has",
  "lacks",
  "gifted",
  "granted",
  "blocked",
  "near-limit",
  "used-up",
  "more-than",
  "less-than",
  "uses-more-than",
  "uses-less-than",
  "total",
  "earlier-version",
] as const;

export const FILTER_ARGUMENTS = {
  plan: text("On this plan.").optional(),
  state: choice(STATES, "In this state.").optional(),
  notPlan: text("Not on this plan.").optional(),
  notState: choice(STATES, "Not in this state.").optional(),
  endsWithinDays: number(`Something ends within so many days. Soon is ${SOON_DAYS}.`).optional(),
  ending: choice(["paid", "contract", "grant", "add-on"], "What ends.").optional(),
  paying: flag("True to leave out free plans and trials.").optional(),
  ofFeature: text("The feature that having is about.").optional(),
  having: choice(HAVING, "How they stand with it. Gifted is having it without paying.").optional(),
  threshold: number("The number for more-than and less-than.").optional(),
  where: text(
    "For anything else, such as: source.sso:trial or (add-on:x and not attribute.tier:Gold and ends.trial<=30d)",
    BOUNDS.noteCharacters,
  ).optional(),
  at: text("A past day as YYYY-MM-DD.").optional(),
};

export type FilterArguments = z.infer<z.ZodObject<typeof FILTER_ARGUMENTS>>;

function havingTest({ having = "has", threshold }: FilterArguments, key: string | undefined): Condition | undefined {
  const use = (percent: number): Test => ({ field: "used", key, operator: ">=", values: [`${percent}%`] });
  const amount = (operator: "<" | ">", field = "value") =>
    key && threshold !== undefined ? { field, key, operator, values: [String(threshold)] } : undefined;
  return {
    has: key ? is("has", key) : undefined,
    lacks: key ? { not: is("has", key) } : undefined,
    gifted: is("gifted", key ?? ANY),
    granted: is("grant", key ?? ANY),
    blocked: is("block", key ?? ANY),
    "near-limit": use(NEAR_PERCENT),
    "used-up": use(100),
    "more-than": amount(">"),
    "less-than": amount("<"),
    "uses-more-than": amount(">", "used"),
    "uses-less-than": amount("<", "used"),
    total: key ? EVERYONE : undefined,
    "earlier-version": allOfThese([is("version", "earlier"), ...(key ? [is("has", key)] : [])]),
  }[having];
}

/** The arguments as one filter, and again with keys in place of the names that were typed. */
export function filterFrom(
  input: FilterArguments,
  { wording, references }: ToolContext,
): { where: string; asked: FilterArguments } | Problem {
  const { catalog } = wording;
  const { state, notState, endsWithinDays, ending, paying, having, threshold, at } = input;
  const [plan, notPlan] = [input.plan, input.notPlan].map((typed) => typed && findNamed(catalog.plans, typed)?.key);
  if ((input.plan && !plan) || (input.notPlan && !notPlan)) return notInCatalog("plan", catalog.plans);
  const ofFeature = input.ofFeature && findFeature(catalog, input.ofFeature)?.key;
  if (input.ofFeature && !ofFeature) return unknownFeature(input.ofFeature, wording);
  const asked = { plan, notPlan, state, notState, endsWithinDays, ending, paying, ofFeature, having, threshold, at };
  const plain = conditionFor(asked);
  if (!plain)
    return refused(
      refuse("query.invalid", "Say which feature, and for a comparison whether more or less than what number."),
    );
  const idOf = (name: string, typed: string) =>
    references.stored[name]?.kind === "acc" ? references.stored[name].target : typed;
  const written = parseFilter(replaceReferences(input.where ?? "", idOf));
  const paid = payingTests(asked, catalog);
  return written.ok ? { where: filterText(allOfThese([plain, ...paid, written.value])), asked } : refused(written);
}

/** One who is on hold or has canceled may be on a paid plan still, and one on a trial is not. */
export function payingTests({ paying, state }: FilterArguments, { plans }: Catalog): Condition[] {
  if (!paying) return [];
  const free = plans.flatMap(({ key, free }) => (free ? { not: is("plan", key) } : []));
  return !state || state === "trial" ? [is("state", "active"), ...free] : free;
}

/** Of the plain arguments. Undefined where they do not make a whole test. */
export function conditionFor(asked: FilterArguments): Condition | undefined {
  const { plan, notPlan, state, notState, endsWithinDays, ending, ofFeature, having, threshold } = asked;
  const had = having || ofFeature ? havingTest(asked, ofFeature) : EVERYONE;
  if (!had || (threshold !== undefined && !having?.endsWith("-than"))) return undefined;
  const ends = (key?: string): Test => ({ field: "ends", key, operator: "<=", values: [`${endsWithinDays}d`] });
  const parts: (Condition | undefined | "")[] = [
    plan && is("plan", plan),
    notPlan && { not: is("plan", notPlan) },
    state && is("state", state),
    notState && { not: is("state", notState) },
    had,
    endsWithinDays === undefined
      ? undefined
      : ending === "paid"
        ? { any: [ends("subscription"), ends("contract")] }
        : ends(ending),
  ];
  return allOfThese(parts.flatMap((part) => part || []));
}

/** The tests in `where`, if it can be read. */
export function writtenIn({ where }: { where?: unknown }): Condition {
  const written = parseFilter(String(where ?? ""));
  return written.ok ? written.value : EVERYONE;
}

/** By the id of each account or colleague that a filter names, the reference that a reply says for it. */
export function namedIn(where: string, { references }: ToolContext): Record<string, string> | undefined {
  const kinds: Record<string, Reference["kind"]> = { account: "acc", parent: "acc", attribute: "usr" };
  const named = testsIn(writtenIn({ where })).flatMap(({ field, values }) => {
    const kind = kinds[field];
    return kind && values.length <= MOST_SPELLED_OUT
      ? values.filter(isId).map((id) => [id, references.to(kind, id)])
      : [];
  });
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

export const vocabularyOf = (wording: Wording, named?: Record<string, string>): Vocabulary => ({
  attributes: [],
  ...wording,
  staff: [],
  me: "",
  named,
});

/** Arguments whose names are keys, in the words that follow "accounts". */
export function filterPhrase(asked: FilterArguments, wording: Wording, named?: Record<string, string>): string {
  const where = allOfThese([conditionFor(asked) ?? EVERYONE, writtenIn(asked)]);
  const words = conditionPhrase(where, vocabularyOf(wording, named));
  return [asked.paying && "that pay", words, asked.at && `as of ${formatDay(asked.at)}`].filter(Boolean).join(", ");
}
