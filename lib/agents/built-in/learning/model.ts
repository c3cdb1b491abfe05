import { inflateSync } from "node:zlib";
import stored from "./fitted.json" with { type: "json" };
import type { Intent } from "./intent";
import { type Inputs, offsetsOf, probabilities, softmax, valueIn } from "./softmax";
import type { Opinion } from "./tuned";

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

/** The two go wrong in different places, so together they are right more often, and less sure where they are not. */
const SAY = { words: 0.5, encoder: 0.6 };

/** Every label, the likeliest first. The labels that the encoder has an opinion on share anew what the words gave them. */
export function guess(head: string, labels: readonly string[], inputs: Inputs, opinion: Opinion): Guess[] {
  const guesses = probabilities(weights, offsetsOf(head, labels), inputs, fitted.scale * valueIn(inputs)).map(
    (probability, index) => ({ label: labels[index] ?? "", probability }),
  );
  const judged = guesses.filter(({ label }) => opinion(head, label) !== undefined);
  const share = judged.reduce((sum, { probability }) => sum + probability, 0);
  const scores = judged.map(
    ({ label, probability }) => SAY.words * Math.log(probability) + SAY.encoder * (opinion(head, label) ?? 0),
  );
  for (const [index, part] of softmax(scores).entries())
    Object.assign(judged[index] ?? {}, { probability: share * part });
  return guesses.sort((a, b) => b.probability - a.probability);
}
