import { fold, foldedWords } from "@/lib/base/text/fold";
import type { Attribute } from "@/lib/domain/attributes";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { ANY, type Test } from "@/lib/domain/queries/query";
import { rulesOut } from "../reading/negation";
import { NUMERAL, readNumeral } from "../reading/numbers";
import { type Audience, denies, operatorOf, testedIn, withoutHaving, withTest } from "./conditions";
import { lastFilter } from "./many-accounts";
import { certain, type Marked } from "./marked";
import type { Situation } from "./plan";

// The tagger knows nothing of a workspace's own attributes, so they are found by their names and their options.

const CUSTOMERS = /^(accounts?|customers?|clients?|ones)$/;
/** Words that begin with so many of the same letters are alike, as "manages" and "manager" are. */
const STEM = 5;

type Step = (audience: Audience, attribute: Attribute, situation: Situation) => Audience;

export function withAttributes(audience: Audience, situation: Situation): Audience {
  const steps = [withOptions, withAmount, withHolder, withNone, withGroup];
  const found = (situation.wording.attributes ?? []).reduce(
    (sofar, attribute) => steps.reduce((one, step) => step(one, attribute, situation), sofar),
    audience,
  );
  return withMine(found, situation);
}

const is = (key: string, values: string[]): Test => ({ field: "attribute", key, operator: ":", values });

/** Where a text has a telling word of the attribute's name, or -1. */
function placeIn(text: string, { name }: Attribute): number {
  const telling = foldedWords(name).filter((word) => word.length > 3 && !CUSTOMERS.test(word));
  return Math.max(-1, ...telling.map((word) => ` ${fold(text)}`.indexOf(` ${word.slice(0, STEM)}`)));
}

const speaksOf = (text: string, attribute: Attribute): boolean => placeIn(text, attribute) >= 0;

const within = ({ mentions }: Audience, phrases: string[]): Marked[] =>
  mentions.filter(({ text }) => phrases.some((phrase) => ` ${fold(text)} `.includes(` ${fold(phrase)} `)));

const withOptions: Step = (audience, attribute, situation) => {
  const { message, wording } = situation;
  const words = foldedWords(message.text);
  const found = attribute.options.flatMap((option) => {
    const own = foldedWords(option);
    const at = words.findIndex((_, start) => own.every((word, index) => words[start + index] === word));
    const isAsWritten = message.text.includes(option, 1) || CUSTOMERS.test(words[at + own.length] ?? "");
    const isMeant = findNamed(wording.catalog.plans, option)
      ? words.includes(fold(attribute.name))
      : speaksOf(message.text, attribute) || isAsWritten;
    const isOut = rulesOut(words.slice(0, at), { narrows: lastFilter(situation) !== undefined });
    return at >= 0 && isMeant ? { option, isOut } : [];
  });
  return [false, true].reduce((sofar, isOut) => {
    const values = found.flatMap((one) => (one.isOut === isOut ? one.option : []));
    const test = is(attribute.key, values);
    return values.length > 0 ? withTest(sofar, isOut ? { not: test } : test, within(sofar, values)) : sofar;
  }, audience);
};

/** "With a yearly revenue over 5,000", or its total. */
const withAmount: Step = (audience, attribute, { message }) => {
  if (attribute.type !== "number" || !speaksOf(message.text, attribute)) return audience;
  const { mentions, choices } = audience;
  const own = mentions.filter(({ type, text }) => type === "feature" && speaksOf(text, attribute));
  const others = mentions.filter((one) => !own.includes(one));
  if (testedIn({ ...audience, mentions: others }).length > 0) return audience;
  if (choices.having?.label === "total") {
    const totalOf = certain(`attribute.${attribute.key}`);
    return withoutHaving({ ...audience, mentions: others, choices: { ...choices, totalOf } });
  }
  return others.reduce((sofar, bound) => {
    const operator = ["number", "money"].includes(bound.type) && operatorOf(bound, message.words);
    const values = readNumeral(bound.text.match(new RegExp(NUMERAL, "i"))?.[0] ?? "").map(String);
    if (!operator || values.length === 0) return sofar;
    return withoutHaving(withTest(sofar, { ...is(attribute.key, values), operator }, [bound, ...own]));
  }, audience);
};

/** In "the accounts that Sam manages", the name is a colleague's. */
const withHolder: Step = (audience, attribute, { message }) => {
  if (attribute.type !== "user" || !speaksOf(message.text, attribute)) return audience;
  const holder = audience.mentions.find(
    ({ type, known, mark }) => (type === "person" || (type === "account" && !known)) && mark !== "aside",
  );
  if (!holder) return audience;
  const test = is(attribute.key, [holder.text]);
  const isDenied = denies(fold(message.text).slice(0, placeIn(message.text, attribute)));
  const isOut = isDenied || holder.mark === "not" || rulesOut(holder.before ?? []);
  return withTest(audience, isOut ? { not: test } : test, [holder]);
};

/** "With no account manager". */
const withNone: Step = (audience, attribute, { message }) => {
  const isLacked = new RegExp(`\\b(no|without( an?)?|(not|dont) have an?) ${fold(attribute.name)}\\b`).test(
    fold(message.text),
  );
  if (!isLacked) return audience;
  return withoutHaving(
    withTest(audience, { not: is(attribute.key, [ANY]) }, within(audience, foldedWords(attribute.name))),
  );
};

const withGroup: Step = (audience, { key, name }, { message }) => {
  const isGrouped = new RegExp(` (by|per|each|every|across) (\\w+ )?${fold(name)}s? `).test(` ${fold(message.text)} `);
  if (!isGrouped || audience.choices.change) return audience;
  const own = within(audience, [name]);
  return {
    ...audience,
    mentions: audience.mentions.filter((one) => !own.includes(one)),
    choices: { ...audience.choices, groupBy: certain(`attribute.${key}`) },
  };
};

/** "My accounts" are those that any attribute gives to the user. */
function withMine(audience: Audience, { message, wording: { attributes = [] } }: Situation): Audience {
  const words = foldedWords(message.text);
  const any = attributes.flatMap(({ type, key }) => (type === "user" ? is(key, ["me"]) : []));
  const isMine = words.some(
    (word, index) => word === "my" && words.slice(index + 1, index + 3).some((next) => CUSTOMERS.test(next)),
  );
  return isMine && any.length > 0 ? withTest(audience, { any }, []) : audience;
}
