import { fold, foldedWords } from "@/lib/base/text/fold";
import type { Attribute } from "@/lib/domain/attributes";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { ANY, is, type Test } from "@/lib/domain/queries/query";
import { denies, rulesOut } from "../reading/negation";
import { NUMERAL, readNumeral } from "../reading/numbers";
import { operatorOf } from "./comparisons";
import { type Audience, testedIn, withoutHaving, withTest } from "./conditions";
import { lastFilter } from "./many-accounts";
import { certain, lastSentence, type Marked } from "./marked";
import type { Situation } from "./plan";

// The tagger knows nothing of a workspace's own attributes, so they are found by their names and their options.

const CUSTOMERS = /^(accounts?|customers?|clients?|ones)$/;
/** Words that begin with so many of the same letters are alike, as "manages" and "manager" are. */
const STEM = 5;
const MINE = /\b(i (manage|look after|own)|am i the|(assigned|belongs?) to me|(are|of) mine|in my (book|portfolio))\b/;

type Step = (audience: Audience, attribute: Attribute, situation: Situation) => Audience;

export function withAttributes(audience: Audience, situation: Situation): Audience {
  const steps = [withOptions, withAmount, withHolder, withNone, withGroup];
  const found = (situation.wording.attributes ?? []).reduce(
    (sofar, attribute) => steps.reduce((one, step) => step(one, attribute, situation), sofar),
    audience,
  );
  return withMine(found, situation);
}

const holds = (key: string, values: string[]): Test => ({ ...is("attribute", ...values), key });

/** Where a text has a telling word of the attribute's name, or -1. */
function placeIn(text: string, { name }: Attribute): number {
  const telling = foldedWords(name).filter((word) => word.length > 3 && !CUSTOMERS.test(word));
  return Math.max(-1, ...telling.map((word) => ` ${fold(text)}`.indexOf(` ${word.slice(0, STEM)}`)));
}

const speaksOf = (text: string, attribute: Attribute): boolean => placeIn(text, attribute) >= 0;

export const amountSpokenOf = ({ message, wording }: Situation): Attribute | undefined =>
  wording.attributes?.find((one) => one.type === "number" && speaksOf(message.text, one));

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
    const test = holds(attribute.key, values);
    return values.length > 0 ? withTest(sofar, isOut ? { not: test } : test, within(sofar, values)) : sofar;
  }, audience);
};

/** "With a yearly revenue over 5,000", or its total. */
const withAmount: Step = (audience, attribute, { message }) => {
  if (attribute.type !== "number" || !speaksOf(message.text, attribute)) return audience;
  const { mentions, choices } = audience;
  const own = mentions.filter(({ type, text }) => type === "feature" && speaksOf(text, attribute));
  const others = mentions.filter((one) => !own.includes(one));
  if (choices.having?.label === "total") {
    const totalOf = certain(`attribute.${attribute.key}`);
    return withoutHaving({ ...audience, mentions: others, choices: { ...choices, totalOf } });
  }
  if (testedIn({ ...audience, mentions: others }).length > 0) return { ...audience, mentions: others };
  return others.reduce(
    (sofar, bound) => {
      const operator = ["number", "money"].includes(bound.type) && operatorOf(bound, message.words);
      const values = readNumeral(bound.text.match(new RegExp(NUMERAL, "i"))?.[0] ?? "").map(String);
      if (!operator || values.length === 0) return sofar;
      return withoutHaving(withTest(sofar, { ...holds(attribute.key, values), operator }, [bound]));
    },
    { ...audience, mentions: others },
  );
};

/** In "the accounts that Sam manages", the name is a colleague's. So is that of a person whom no customer has. */
const withHolder: Step = (audience, attribute, { message, wording: { attributes = [] } }) => {
  if (attribute.type !== "user") return audience;
  const isNamed = speaksOf(message.text, attribute);
  const isTheOnly = attributes.every((one) => one === attribute || one.type !== "user");
  const holder = audience.mentions.find(
    ({ type, known, mark }) =>
      mark !== "aside" &&
      (isNamed ? type === "person" || (type === "account" && !known) : isTheOnly && type === "person" && !known),
  );
  if (!holder) return audience;
  const test = holds(attribute.key, [holder.text]);
  const isDenied = isNamed && denies(fold(message.text).slice(0, placeIn(message.text, attribute)));
  const isOut = isDenied || holder.mark === "not" || rulesOut(holder.before ?? []);
  return withTest(audience, isOut ? { not: test } : test, [holder]);
};

/** "With no account manager". */
const withNone: Step = (audience, attribute, { message }) => {
  const isLacked = new RegExp(
    `\\b(no|without( an?)?|(not|dont) have an?|(nobody|no one)( \\w+){1,3}) ${fold(attribute.name)}\\b`,
  ).test(fold(message.text));
  if (!isLacked) return audience;
  return withoutHaving(
    withTest(audience, { not: holds(attribute.key, [ANY]) }, within(audience, foldedWords(attribute.name))),
  );
};

const withGroup: Step = (audience, { key, name }, { message }) => {
  const isGrouped = new RegExp(` (by|per|each|every|across|under) (\\w+ )?${fold(name)}s? `).test(
    ` ${fold(message.text)} `,
  );
  if (!isGrouped || audience.choices.change || audience.choices.order?.label) return audience;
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
  const any = attributes.flatMap(({ type, key }) => (type === "user" ? holds(key, ["me"]) : []));
  const request = lastSentence(message.words);
  const isMine =
    MINE.test(request) ||
    words.some(
      (word, index) => word === "my" && words.slice(index + 1, index + 3).some((next) => CUSTOMERS.test(next)),
    );
  const isDenied = MINE.test(request) && denies(request.slice(0, request.search(MINE)));
  return isMine && any.length > 0 ? withTest(audience, isDenied ? { not: { any } } : { any }, []) : audience;
}
