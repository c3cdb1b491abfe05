import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { productPath } from "@/lib/base/process/product-path";
import { foldedWords } from "@/lib/base/text/fold";
import { singular } from "@/lib/base/text/phrases";
import type { Language } from "./examples";
import { courseOf } from "./lessons";
import type { Fitted } from "./model";
import { learn, offsetsOf } from "./softmax";

const inEngine = (...path: string[]) => productPath("lib", "agents", "built-in", ...path);
export const FITTED_FILE = inEngine("learning", "fitted.json");

/** Covers all that the weights depend on, so that a test can tell when they are stale. */
export function fingerprint(language: Language): string {
  const code = [
    "learning/compose",
    "learning/contexts",
    "learning/fit",
    "learning/inputs",
    "learning/lessons",
    "learning/softmax",
    "learning/variants",
    "reading/tokens",
    "reading/hints",
  ].map((file) => readFileSync(inEngine(`${file}.ts`), "utf8").replace(/\s/g, ""));
  return hash("sha256", JSON.stringify([language, code]));
}

export function fitModel(language: Language): Fitted {
  const { samples, intents, vocabulary } = courseOf(language);
  const known = new Map<string, number[]>();
  const weights = learn(
    samples
      .flatMap(({ lessons }) => lessons)
      .map(({ head, labels, right, inputs }) => {
        const key = `${head} ${labels}`;
        const offsets = known.get(key) ?? offsetsOf(head, labels);
        known.set(key, offsets);
        return { offsets, right: labels.indexOf(right), inputs };
      }),
  );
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
