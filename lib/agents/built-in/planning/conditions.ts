import { fold } from "@/lib/base/text/fold";
import type { Condition, Operator } from "@/lib/domain/queries/query";
import { NEAR_PERCENT } from "@/lib/domain/usage/use";
import { clearlyMeant } from "../reading/link";
import { rulesOut } from "../reading/negation";
import { sentenceWith } from "../reading/values";
import { type Asked, areListed, certain, isWanted, type Marked } from "./marked";
import type { Situation } from "./plan";
import { countsPacks } from "./terms";

// The tests of a filter that no plain argument can hold.

export interface Audience extends Asked {
  tests: Condition[];
}

const PERCENT = /^[\d.]+ ?(%|percent)/i;

/** The words of a comparison, with `#` for its number. Those that lead up to it come first. */
const COMPARISONS: [Operator, RegExp][] = [
  [">=", /\b(at least|minimum of|no (less|fewer) than) #/],
  ["<=", /\b(at most|maximum of|no more than) #/],
  [">", /\b(over|above|beyond|exceed\w*|north of|(more|greater|higher|bigger) than) #/],
  ["<", /\b(under|below|(less|fewer|lower|smaller) than) #/],
  [">=", /# (\w+ ){0,2}(or (more|over|above|higher)\b(?! (than|\d))|and (over|above|up|higher) ($|[,.?]))/],
  ["<=", /# (\w+ ){0,2}(or (less|fewer|under|below|lower)\b(?! (than|\d))|and (under|below|lower) ($|[,.?]))/],
];
const OPPOSITES: Record<Operator, Operator> = { ">=": "<", "<=": ">", ">": "<=", "<": ">=", ":": ":" };

/** Whether these words end by denying what comes next, as "do not have" does. */
export const denies = (words: string): boolean => /\b(not|dont|doesnt|isnt|arent|havent|hasnt)( \w+)? $/.test(words);

export function operatorOf({ text }: Marked, words: string): Operator | undefined {
  const said = ` ${words} `.replaceAll(` ${fold(text)} `, " # ");
  const [operator, pattern] = COMPARISONS.find(([, one]) => one.test(said)) ?? [];
  return operator && pattern && denies(said.slice(0, said.search(pattern))) ? OPPOSITES[operator] : operator;
}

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
  const test = { field: "plan", operator: ":" as const, values };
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
  return at >= 0 && values.length > 0
    ? withTest(audience, { field: "plan", operator: ":", values }, [bound])
    : audience;
}

/** Those who have bought an add-on are fewer than those who have what it gives. */
export function withAddOn(audience: Audience, { message, wording: { catalog } }: Situation): Audience {
  const { choices } = audience;
  const [named] = testedIn(audience);
  const [addOn, feature] = [named?.addOns, named?.matches].map((matches = []) => clearlyMeant(matches));
  const having = choices.having?.label || "has";
  if (!named || !addOn || !/^(has|lacks|(more|less)-than)$/.test(having)) return audience;
  if (!/\badd ?ons?\b/.test(message.words) && !countsPacks(named.text, addOn, feature, catalog)) return audience;
  const test = { field: "add-on", operator: ":" as const, values: [addOn] };
  // No filter counts packs, so the reply names such a number as left out.
  const mentions = audience.mentions.map((one) =>
    one.type === "number" && (one.mark === "than" || !choices.change) ? { ...one, mark: "aside" } : one,
  );
  return withoutHaving(withTest({ ...audience, mentions }, having === "lacks" ? { not: test } : test, [named]));
}

/** A share is always of the allowance. */
export function withShare(audience: Audience, { message: { text: whole } }: Situation): Audience {
  const { mentions, choices } = audience;
  const having = choices.having?.label ?? "";
  const share = mentions.find(
    ({ type, text }) => type === "money" && PERCENT.test(text) && (having || whole.endsWith(sentenceWith(text, whole))),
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
