import { isName, NAME_TYPES } from "../reading/hints";
import { mask } from "../reading/tokens";
import { composed } from "./compose";
import { type Example, fill, type Language, type Marked } from "./examples";
import { choiceInputs, markInputs, messageInputs, nameInputs } from "./inputs";
import { COMMON_MARKS, type Intent, marksFor } from "./intent";
import { random } from "./random";
import type { Inputs } from "./softmax";
import { type Variant, variantsIn } from "./variants";
import { maskedWords, typedWords, type Word } from "./words";

// What the examples teach. The word model and the tuned encoder learn the same lessons.

/** A message, and the right answer to each question about it, or about its word `at`. */
export interface Sample {
  words(): Word[];
  lessons: { head: string; labels: readonly string[]; right: string; at?: number; inputs: Inputs }[];
}

export interface Course {
  intents: Record<string, Intent>;
  vocabulary: Set<string>;
  samples: Sample[];
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

export function courseOf(written: Language): Course {
  const language = { ...written, examples: composed(written) };
  const { examples } = language;
  const vocabulary = vocabularyOf(language);
  const variants = examples.map(variantsIn(language));
  const intents = Object.fromEntries(
    Object.entries(language.intents).map(([name, intent]) => {
      const mentions = variants.flatMap((own, at) =>
        examples[at]?.intent === name ? own.flatMap((one) => one.mentions) : [],
      );
      return [name, { ...intent, choices: choicesIn(examples, name), marks: marksIn(mentions) }];
    }),
  );
  const samples = examples.flatMap(({ intent }, source) =>
    (variants[source] ?? []).flatMap((variant, index) => {
      // One variant has a mention that the tagger missed.
      const mentions = variant.mentions.filter(({ isOwn }) => index !== 2 || !isOwn || random() < 0.5);
      const request = ofRequest({ ...variant, mentions }, intent, intents);
      return index < 3 ? [ofNames(variant, vocabulary), request] : [request];
    }),
  );
  return { intents, vocabulary, samples };
}

/** A word that one example alone has is learned as an unknown one, of which real messages have many. */
function vocabularyOf({ examples, fillers }: Language): Set<string> {
  const words = examples
    .map(({ template }) => fill(template, (type) => fillers[type]?.[0] ?? ""))
    .flatMap(({ tokens, mentions }) =>
      mask(
        tokens,
        mentions.filter(({ isOwn }) => !isOwn),
      ).map(({ word }) => word),
    )
    .sort();
  return new Set(words.filter((word, index) => word === words[index + 1] && /^[a-z]+$/.test(word)));
}

function ofNames({ tokens, mentions, hints }: Variant, vocabulary: Set<string>): Sample {
  const labels = ["", ...NAME_TYPES];
  return {
    words: () => typedWords(tokens, hints),
    lessons: nameInputs(tokens, hints, vocabulary).map((inputs, at) => {
      const type = mentions.find(({ first, last }) => first <= at && at <= last)?.type ?? "";
      return { head: "name", labels, right: isName(type) ? type : "", at, inputs };
    }),
  };
}

function ofRequest({ tokens, mentions, choices, after }: Variant, intent: string, intents: Course["intents"]): Sample {
  const masked = mask(tokens, mentions);
  const inputs = choiceInputs(masked, intent);
  return {
    words: () => maskedWords(masked, after),
    lessons: [
      { head: "intent", labels: Object.keys(intents), right: intent, inputs: messageInputs(masked, after) },
      ...Object.entries(intents[intent]?.choices ?? {}).map(([head, labels]) => ({
        head,
        labels,
        right: choices[head] ?? "",
        inputs,
      })),
      ...masked.flatMap(({ mention }, at) => {
        if (!mention) return [];
        const labels = marksFor(intents[intent], mention.type);
        return { head: "mark", labels, right: mention.mark, at, inputs: markInputs(masked, at, intent) };
      }),
    ],
  };
}

function choicesIn(examples: Example[], intent: string): Record<string, string[]> {
  const set = examples.flatMap((example) => (example.intent === intent ? Object.entries(example.choices) : []));
  return Object.fromEntries(
    set.map(([argument]) => [
      argument,
      distinct(["", ...set.flatMap(([name, value]) => (name === argument ? value : []))]),
    ]),
  );
}

function marksIn(mentions: Marked[]): Intent["marks"] {
  const own = mentions.filter(({ mark }) => !COMMON_MARKS.includes(mark));
  return distinct(own.map(({ type, mark }) => `${type}/${mark}`)).sort();
}
