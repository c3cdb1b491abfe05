import { writtenIn } from "@/lib/agents/tools/shared/filter-arguments";
import { type Condition, is, isTest, partsOf } from "@/lib/domain/queries/query";
import { NEAR_PERCENT } from "@/lib/domain/usage/use";
import { clearlyMeant } from "../reading/link";
import { mayRuleOut, rulesOut } from "../reading/negation";
import { operatorOf } from "./comparisons";
import { withWritten } from "./lift";
import { type Asked, areListed, certain, isInLastSentence, isWanted, type Marked } from "./marked";
import type { Situation } from "./plan";

// The tests of a filter that no plain argument can hold.

export interface Audience extends Asked {
  tests: Condition[];
}

/** As many words as "except the subsidiaries of" has. */
const LEADS_TO_A_PARENT = 4;
const PERCENT = /^[\d.]+ ?(%|percent)/i;

export const featuresIn = ({ mentions }: Asked): Marked[] =>
  mentions.filter((one) => one.type === "feature" && isWanted(one));

/** A bulk change also names what it gives. */
export const testedIn = (asked: Asked): Marked[] =>
  featuresIn(asked).filter(({ mark }) => mark === "having" || !asked.choices.change);

/** With one more test, which takes the mentions that it has `used`. */
export const withTest = (audience: Audience, test: Condition, used: unknown[]): Audience => ({
  ...audience,
  tests: [...audience.tests, test],
  mentions: audience.mentions.filter((one) => !used.includes(one)),
});

/** For a test that stands in the place of the plain arguments' one. A feature that is left is one that they have. */
export function withoutHaving(audience: Audience): Audience {
  const { having, ...choices } = audience.choices;
  return { ...audience, choices: testedIn(audience).length > 0 ? { ...choices, having: certain("has") } : choices };
}

/** A number is of the feature that follows it, or else of the one before. */
const nearest = (features: Marked[], { last }: Marked) => features.find(({ first }) => first > last) ?? features.at(-1);

/** Plans that are listed together, as in "Pro or Business", are one test. A plan by itself has an argument. */
export function withPlansListed(audience: Audience, { message }: Situation): Audience {
  const plans = audience.mentions.filter(({ type, matches = [] }) => type === "plan" && clearlyMeant(matches));
  const listed = plans.filter(
    (one, index) => areListed(plans[index - 1], one, message) || areListed(one, plans[index + 1], message),
  );
  const [first] = listed;
  if (!first) return audience;
  const values = listed.flatMap(({ matches = [] }) => clearlyMeant(matches) ?? []);
  const test = is("plan", ...values);
  return withTest(audience, first.mark === "not" || rulesOut(first.before ?? []) ? { not: test } : test, listed);
}

/** "At least Pro" and "Pro or lower" go by the plans' ranks. */
export function withPlanBound(audience: Audience, { message, wording: { catalog } }: Situation): Audience {
  const bound = audience.mentions.find(
    (one) =>
      one.type === "plan" &&
      one.mark !== "to" &&
      operatorOf(one, message.words) &&
      !/^(over|under)$/.test(one.before?.at(-1) ?? ""),
  );
  const keys = catalog.plans.toSorted((a, b) => a.rank - b.rank).map(({ key }) => key);
  const [at, operator = ":"] = [
    keys.indexOf(clearlyMeant(bound?.matches ?? []) ?? ""),
    bound && operatorOf(bound, message.words),
  ];
  const values = keys.filter((_, index) => operator.includes(index === at ? "=" : index > at ? ">" : "<"));
  return at >= 0 && values.length > 0 ? withTest(audience, is("plan", ...values), [bound]) : audience;
}

/** "Lapsed or canceled". */
export function withStatesListed(audience: Audience): Audience {
  const { state, notState, orState, ...choices } = audience.choices;
  const first = state?.label || notState?.label;
  if (!first || !orState?.label || first === orState.label) return audience;
  const test = is("state", first, orState.label);
  const earlier = { ...audience.earlier, state: undefined };
  return withTest({ ...audience, choices, earlier }, state?.label ? test : { not: test }, []);
}

export function withParent(audience: Audience, { referenceTo }: Situation): Audience {
  const parents = audience.mentions.filter(({ mark }) => mark === "parent");
  const named = parents.map(({ readings: [typed] }) => referenceTo(typed) ?? String(typed));
  if (named.length === 0) return audience;
  const isOut = mayRuleOut(parents[0]?.before?.slice(-LEADS_TO_A_PARENT).join(" ") ?? "");
  return withTest(audience, isOut ? { not: is("parent", ...named) } : is("parent", ...named), parents);
}

/** A share is always of the allowance. */
export function withShare(audience: Audience, { message }: Situation): Audience {
  const { mentions, choices } = audience;
  const having = choices.having?.label ?? "";
  const share = mentions.find(
    (one) => one.type === "money" && PERCENT.test(one.text) && (having || isInLastSentence(one, message)),
  );
  if (!share) return audience;
  const [percent, isLess] = [Number.parseFloat(share.text), having.endsWith("less-than")];
  if (!isLess && percent === NEAR_PERCENT)
    return {
      ...audience,
      mentions: mentions.filter((one) => one !== share),
      choices: { ...choices, having: certain("near-limit") },
    };
  const feature = nearest(featuresIn(audience), share);
  const key = clearlyMeant(feature?.matches ?? []);
  const test: Condition = { field: "used", key, operator: isLess ? "<" : ">=", values: [`${percent}%`] };
  return withoutHaving(withTest(audience, test, [share, key && feature]));
}

/** "At least 20" takes in 20, which `threshold` does not. */
export function withBound(audience: Audience, { message }: Situation): Audience {
  const { mentions, choices, earlier } = audience;
  const having = choices.having?.label ?? "";
  const bound = mentions.find((one) => one.type === "number" && operatorOf(one, message.words)?.endsWith("="));
  const feature = bound && nearest(testedIn(audience), bound);
  const key = feature ? clearlyMeant(feature.matches ?? []) : (earlier.ofFeature as string | undefined);
  const operator = bound && operatorOf(bound, message.words);
  if (!operator || !key || !having.endsWith("-than") || bound.readings.length !== 1) return audience;
  const test = { field: having.startsWith("uses-") ? "used" : "value", key, operator, values: [`${bound.readings}`] };
  const replaced = earlier.ofFeature === key && { ofFeature: undefined, having: undefined, threshold: undefined };
  return withoutHaving(withTest({ ...audience, earlier: { ...earlier, ...replaced } }, test, [bound, feature]));
}

/** "Lower it to 5,000" is of the one bound that the last filter has in `where`. */
export function withNewBound(audience: Audience, { message }: Situation): Audience {
  const { mentions, choices, earlier } = audience;
  const parts = partsOf(writtenIn(earlier));
  const [old, rival] = parts.filter(isTest).filter(({ field, operator }) => operator !== ":" && field !== "ends");
  const [figure, another] = mentions;
  const isShare = Boolean(old?.values[0]?.endsWith("%"));
  const fits =
    (figure?.type === "number" && isWanted(figure) && figure.before?.at(-1) !== "top") ||
    (isShare && PERCENT.test(figure?.text ?? ""));
  if (!old || rival || !figure || another || !fits || earlier.threshold || choices.change?.label) return audience;
  const value = `${figure.readings[0] ?? Number.parseFloat(figure.text)}${isShare ? "%" : ""}`;
  const fresh = { ...old, operator: operatorOf(figure, message.words) ?? old.operator, values: [value] };
  const closesARange = fresh.operator[0] !== old.operator[0] && message.words.startsWith("and ");
  const bounds = closesARange ? [...parts, fresh] : parts.with(parts.indexOf(old), fresh);
  return withoutHaving({ ...audience, mentions: [], earlier: withWritten(earlier, bounds) });
}
