import { random } from "./random";

// The word model: softmax regression over hashed inputs. All its heads keep their weights in one table.

const TABLE_SIZE = 2 ** 22;
const LAST_PLACE = TABLE_SIZE - 1;

/** Where each input lies in the table. */
export type Inputs = Int32Array;

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 10;
}

export const inputsOf = (names: string[]): Inputs => new Int32Array(new Set(names.map(hash)));

/** Each of many inputs has less say. */
export const valueIn = (inputs: Inputs): number => 2 / inputs.length ** 0.35;

/** A label's weights lie this far from its inputs' places. Those of the many intents lie side by side, which is quicker to read. */
export const offsetsOf = (head: string, labels: readonly string[]): number[] =>
  labels.map((label, index) => (head === "intent" ? index : hash(`${head} ${label}`)));

export function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  const exponentials = scores.map((score) => Math.exp(score - highest));
  const total = exponentials.reduce((a, b) => a + b, 0);
  return exponentials.map((value) => value / total);
}

export function probabilities(
  weights: Float32Array | Int8Array,
  offsets: number[],
  inputs: Inputs,
  scale: number,
): number[] {
  return softmax(
    offsets.map((offset) => {
      let score = 0;
      for (const place of inputs) score += weights[(place + offset) & LAST_PLACE] ?? 0;
      return score * scale;
    }),
  );
}

export interface Lesson {
  offsets: number[];
  right: number;
  inputs: Inputs;
}

const TRAINING = { epochs: 8, averaged: 5, rate: 0.2, dropped: 0.25, start: 1 };

/** By AdaGrad. Some inputs are dropped at each step, so that no answer hangs on one of them, and the later epochs are averaged. */
export function learn(lessons: Lesson[]): Float32Array {
  const { epochs, averaged, rate, dropped, start } = TRAINING;
  const [weights, squares] = [new Float32Array(TABLE_SIZE), new Float32Array(TABLE_SIZE).fill(start)];
  let mean = new Float32Array(TABLE_SIZE);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const shuffled = lessons.map((lesson) => ({ lesson, place: random() })).sort((a, b) => a.place - b.place);
    for (const { offsets, right, inputs } of shuffled.map(({ lesson }) => lesson)) {
      const kept = inputs.filter(() => random() >= dropped);
      const value = valueIn(inputs) / (1 - dropped);
      for (const [label, probability] of probabilities(weights, offsets, kept, value).entries()) {
        const error = Number(label === right) - probability;
        if (Math.abs(error) < 0.005) continue;
        const step = error * value;
        for (const input of kept) {
          const place = (input + (offsets[label] ?? 0)) & LAST_PLACE;
          squares[place] = (squares[place] ?? 0) + step * step;
          weights[place] = (weights[place] ?? 0) + (rate * step) / Math.sqrt(squares[place]);
        }
      }
    }
    if (epoch >= epochs - averaged) mean = mean.map((sum, place) => sum + (weights[place] ?? 0) / averaged);
  }
  return mean;
}
