import { inflateSync } from "node:zlib";
import stored from "./fitted.json" with { type: "json" };
import type { Intent } from "./intent";
import { type Inputs, offsetsOf, probabilities } from "./softmax";

/** All that `npm run fit` learns, so that no example is read while the product runs. */
export interface Fitted {
  fingerprint: string;
  intents: Record<string, Intent>;
  synonyms: [phrase: string, meant: string][];
  vocabulary: string;
  scale: number;
  weights: string;
}

const fitted = stored as unknown as Fitted;
const weights = new Int8Array(inflateSync(Buffer.from(fitted.weights, "base64")));

export const { intents: INTENTS, synonyms: SYNONYMS } = fitted;

/** The examples' ordinary words: what a message can be expected to hold besides names. */
export const VOCABULARY: ReadonlySet<string> = new Set(fitted.vocabulary.split(" "));

export interface Guess {
  label: string;
  probability: number;
}

/** Every label, the likeliest first. */
export function guess(head: string, labels: readonly string[], inputs: Inputs): Guess[] {
  return probabilities(weights, offsetsOf(head, labels), inputs, fitted.scale)
    .map((probability, index) => ({ label: labels[index] ?? "", probability }))
    .sort((a, b) => b.probability - a.probability);
}
