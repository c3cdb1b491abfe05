import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { productPath } from "@/lib/base/process/product-path";
import { foldedWords } from "@/lib/base/text/fold";
import { singular } from "@/lib/base/text/phrases";
import type { Embed } from "@/lib/kernel/models/encoder/encoder";
import { ENCODER_REVISION } from "@/lib/kernel/models/encoder/files";
import { isName, NAME_TYPES } from "../reading/hints";
import { mask } from "../reading/tokens";
import { composed } from "./compose";
import { type Example, fill, type Language, type Marked } from "./examples";
import { choiceInputs, markInputs, messageInputs, nameInputs, sentenceOf } from "./inputs";
import { COMMON_MARKS, type Intent, marksFor } from "./intent";
import type { Fitted } from "./model";
import { random } from "./random";
import { type Inputs, type Lesson, learn, offsetsOf } from "./softmax";
import { variantsIn } from "./variants";

const inEngine = (...path: string[]) => productPath("lib", "agents", "built-in", ...path);
export const FITTED_FILE = inEngine("learning", "fitted.json");

/** Covers all that the weights depend on, so that a test can tell when they are stale. */
export function fingerprint(language: Language): string {
  const code = [
    "learning/compose",
    "learning/fit",
    "learning/inputs",
    "learning/softmax",
    "learning/variants",
    "reading/tokens",
    "reading/hints",
  ].map((file) => readFileSync(inEngine(`${file}.ts`), "utf8").replace(/\s/g, ""));
  return hash("sha256", JSON.stringify([language, code, ENCODER_REVISION]));
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];
/** What the examples teach, and what they say outright. */
async function lessonsIn(language: Language, embed: Embed) {
  const { examples, fillers } = language;
  const plain = examples.map(({ template }) => fill(template, (type) => fillers[type]?.[0] ?? ""));
  const vectors: Float32Array[] = [];
  for (const { tokens, mentions } of plain) {
    const vector = await embed(sentenceOf(mask(tokens, mentions)));
    if (!vector) throw new Error("Fitting needs the encoder");
    vectors.push(vector);
  }

  // A word that one example alone has is learned as an unknown one, of which real messages have many.
  const words = plain
    .flatMap(({ tokens, mentions }) =>
      mask(
        tokens,
        mentions.filter(({ isOwn }) => !isOwn),
      ).map(({ word }) => word),
    )
    .sort();
  const vocabulary = new Set(words.filter((word, index) => word === words[index + 1] && /^[a-z]+$/.test(word)));
  const variants = examples.map(variantsIn(language));
  const intents = Object.fromEntries(
    Object.entries(language.intents).map(([name, intent]) => {
      const mentions = variants.flatMap((own, at) =>
        examples[at]?.intent === name ? own.flatMap((one) => one.mentions) : [],
      );
      return [name, { ...intent, choices: choicesIn(examples, name), marks: marksIn(mentions) }];
    }),
  );

  const lessons: Lesson[] = [];
  const offsets = new Map<string, number[]>();
  for (const [source, example] of examples.entries()) {
    const { intent } = example;
    function teach(head: string, labels: readonly string[], right: string, inputs: Inputs): void {
      const key = `${head} ${labels}`;
      if (!offsets.has(key)) offsets.set(key, offsetsOf(head, labels));
      lessons.push({ offsets: offsets.get(key) ?? [], right: labels.indexOf(right), inputs });
    }

    for (const [variant, { tokens, mentions, hints, choices, story }] of variants[source]?.entries() ?? []) {
      for (const [at, inputs] of variant < 3 ? nameInputs(tokens, hints, vocabulary).entries() : []) {
        const type = mentions.find(({ first, last }) => first <= at && at <= last)?.type ?? "";
        teach("name", ["", ...NAME_TYPES], isName(type) ? type : "", inputs);
      }
      // One variant has a mention that the tagger missed. One has no vector, so that the weights serve while the encoder is missing.
      const masked = mask(tokens, variant === 2 ? mentions.filter(({ isOwn }) => !isOwn || random() < 0.5) : mentions);
      const ofStory = story && vectors[examples.indexOf(story)];
      const vector =
        variant === 3
          ? undefined
          : vectors[source]?.map((value, at) => (ofStory ? 0.7 * value + 0.5 * (ofStory[at] ?? 0) : value));
      teach("intent", Object.keys(intents), intent, messageInputs(masked, vector));
      const forChoices = choiceInputs(masked, vector, intent);
      for (const [argument, values] of Object.entries(intents[intent]?.choices ?? {}))
        teach(argument, values, choices[argument] ?? "", forChoices);
      for (const [at, { mention }] of masked.entries())
        if (mention)
          teach("mark", marksFor(intents[intent], mention.type), mention.mark, markInputs(masked, at, intent));
    }
  }
  return { lessons, intents, vocabulary };
}

export async function fitModel(language: Language, embed: Embed): Promise<Fitted> {
  const { lessons, intents, vocabulary } = await lessonsIn({ ...language, examples: composed(language) }, embed);
  const weights = learn(lessons);
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const synonyms = language.synonyms.flatMap((line) => {
    const phrases = line.map((phrase) => foldedWords(phrase).map(singular).join(" "));
    return phrases.map((phrase): [string, string] => [phrase, phrases[0]?.replaceAll(" ", "") ?? ""]);
  });
  return {
    fingerprint: fingerprint(language),
    intents,
    synonyms: synonyms.sort(([a], [b]) => b.length - a.length),
    vocabulary: [...vocabulary].join(" "),
    scale,
    weights: deflateSync(Int8Array.from(weights, (weight) => Math.round(weight / scale))).toString("base64"),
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
