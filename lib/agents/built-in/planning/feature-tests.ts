import { conditionFor, type FilterArguments } from "@/lib/agents/tools/shared/filter-arguments";
import { fold } from "@/lib/base/text/fold";
import { ANY, allOfThese, type Condition, EVERYONE, is, negated } from "@/lib/domain/queries/query";
import { clearlyMeant } from "../reading/link";
import { rulesOut } from "../reading/negation";
import { type Audience, featuresIn, testedIn, withoutHaving, withTest } from "./conditions";
import { KEEPS_SOME, lastFilter } from "./many-accounts";
import { type Asked, areListed, certain, lastSentence, type Marked } from "./marked";
import type { Situation } from "./plan";
import { countsPacks } from "./terms";

// What a filter asks of features, beyond the one test that its plain arguments hold.

const NEEDS_A_FEATURE = /^(has|lacks|total|.*-than)$/;
const ADD_ON = /\b(add|bolt) ?ons?\b/;
/** With these words, the same question about another feature is a new one, and narrows nothing. */
const IN_ITS_PLACE = /\b(what about|how about|instead)\b|^(?!.*\b(only|just|with|also|too|those|them)\b)(\S+ ){0,4}\?$/;
const UNKNOWN_USE =
  /\bno (\w+ ){0,3}usage (data|figures?)\b|\bunknown (\w+ ){0,2}us(ag)?e\b|\bus(ag)?e (\w+ ){0,3}is (unknown|not known)\b/;
const NOT_FROM = /\bnot (from|through|via|by|under|as)\b/;

const keyOf = (feature: Marked | undefined) => clearlyMeant(feature?.matches ?? []);

/** "SSO but not the API", "neither of the two", and "out of seats or builds". */
export function withFeaturesListed(audience: Audience, { message }: Situation): Audience {
  const { mentions, choices, earlier } = audience;
  const having = choices.having?.label as FilterArguments["having"];
  // In "not SSO, I meant the API", the first is what was asked before.
  const isCorrected = (one: Marked) => one.mark === "not" && keyOf(one) === earlier.ofFeature;
  const named = mentions.filter(
    (one) =>
      keyOf(one) &&
      !isCorrected(one) &&
      (testedIn(audience).includes(one) || (one.type === "feature" && one.mark === "not")),
  );
  if (!having || /^total$|-than$/.test(having) || new Set(named.map(keyOf)).size < 2) return audience;

  const lacked: Marked[] = [];
  for (const [index, one] of named.entries())
    if (
      one.mark === "not" ||
      rulesOut(one.before ?? []) ||
      areListed(
        lacked.find((other) => other === named[index - 1]),
        one,
        message,
      )
    )
      lacked.push(one);
  // Where only some are ruled out, the negation is of those alone.
  const ofTheRest = having === "lacks" && lacked.length > 0 ? "has" : having;
  const tests = named.map((one) => {
    const test = conditionFor({ ofFeature: keyOf(one), having: ofTheRest }) ?? EVERYONE;
    return lacked.includes(one) ? negated(test) : test;
  });
  const isOneOf =
    lacked.length === 0 && having !== "lacks" && message.words.includes(` or ${fold(named.at(-1)?.text ?? "")}`);
  return withoutHaving(withTest(audience, isOneOf ? { any: tests } : allOfThese(tests), named));
}

/** To miss the negation of a lone feature would give the opposite list. */
export function withFeatureLacked(audience: Audience): Audience {
  const { mentions, choices } = audience;
  const [only, another] = mentions.filter(({ type, mark }) => type === "feature" && ["having", "not"].includes(mark));
  if (!only || another || choices.having?.label !== "has" || !rulesOut(only.before ?? [])) return audience;
  return {
    ...audience,
    mentions: mentions.with(mentions.indexOf(only), { ...only, mark: "having" }),
    choices: { ...choices, having: certain("lacks") },
  };
}

/** To have no figure for a feature's use is not to lack it. */
export function withUnknownUse(audience: Audience, { message }: Situation): Audience {
  const [named] = testedIn(audience);
  if (!keyOf(named) || !UNKNOWN_USE.test(lastSentence(message.words))) return audience;
  return withoutHaving(withTest(audience, { not: { ...is("used", ANY), key: keyOf(named) } }, [named]));
}

/** Those who have bought an add-on are fewer than those who have what it gives. */
export function withAddOn(audience: Audience, { message, wording: { catalog } }: Situation): Audience {
  const { choices } = audience;
  const [named] = testedIn(audience);
  const having = choices.having?.label || "has";
  const isSpokenOf = choices.source?.label === "add-on" || ADD_ON.test(lastSentence(message.words));
  const isOfAny = isSpokenOf && !named && choices.having?.label && !choices.ofFeature?.label && !choices.ending?.label;
  const addOn = isOfAny ? ANY : clearlyMeant(named?.addOns ?? []);
  if (!addOn || !/^(has|lacks|(more|less)-than)$/.test(having)) return audience;
  if (!isSpokenOf && !countsPacks(named?.text ?? "", addOn, keyOf(named), catalog)) return audience;
  const test = is("add-on", addOn);
  // No filter counts packs, so the reply names such a number as left out.
  const mentions = audience.mentions.map((one) =>
    one.type === "number" && (one.mark === "than" || !choices.change) ? { ...one, mark: "aside" } : one,
  );
  return withoutHaving(withTest({ ...audience, mentions }, having === "lacks" ? { not: test } : test, [named]));
}

/** "Whose SSO comes from a contract". */
export function withSource(audience: Audience, { message }: Situation): Audience {
  const { choices, earlier } = audience;
  const [named] = testedIn(audience);
  const key = named ? keyOf(named) : (earlier.ofFeature as string | undefined);
  if (!key || !choices.source?.label) return audience;
  const source = { ...is("source", choices.source.label), key };
  const isDenied = NOT_FROM.test(message.words);
  if (!isDenied && choices.having?.label === "lacks") return audience;
  return withoutHaving(withTest(audience, isDenied ? allOfThese([is("has", key), { not: source }]) : source, [named]));
}

/** A test that names no feature is of the one that the message spoke of before, or else of the last one. */
export function withTestedFeature(audience: Audience, situation: Situation): Audience {
  const { mentions, choices, earlier } = audience;
  const having = choices.having?.label ?? "";
  const { words, looseFeatures } = situation.message;
  const kept =
    mentions.length === 0 &&
    earlier.having &&
    !earlier.ofFeature &&
    KEEPS_SOME.test(words) &&
    clearlyMeant(looseFeatures);
  if (kept) return { ...audience, earlier: { ...earlier, ofFeature: kept } };
  const isPointedAt = /^(near-limit|used-up)$/.test(having) && /\bout of (it|them)\b/.test(words);
  if (featuresIn(audience).length > 0 || !(NEEDS_A_FEATURE.test(having) || isPointedAt)) return audience;
  const [told, another] = mentions.filter((one) => one.type === "feature" && one.mark === "aside" && keyOf(one));
  if (told && !another && !earlier.ofFeature)
    return { ...audience, mentions: mentions.with(mentions.indexOf(told), { ...told, mark: "having" }) };
  const ofFeature = earlier.ofFeature ?? lastFilter(situation)?.ofFeature ?? situation.state.feature;
  return { ...audience, earlier: { ...earlier, ofFeature } };
}

/** The arguments hold one test of a feature, so the last one moves into `where` to make room. */
export function displacedIn(asked: Asked, { message }: Situation): Condition[] {
  const tested = featuresIn(asked).find(({ mark }) => mark === "having");
  const { ofFeature, having, threshold } = asked.earlier as FilterArguments;
  const fresh = asked.choices.having?.label;
  const isDisplaced = fresh && having && ofFeature && tested && keyOf(tested) !== ofFeature;
  return isDisplaced && (fresh !== having || !IN_ITS_PLACE.test(message.words))
    ? [conditionFor({ ofFeature, having, threshold }) ?? EVERYONE]
    : [];
}
