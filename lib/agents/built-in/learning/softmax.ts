import { random } from "./random";

// The one learner: softmax regression over hashed inputs. All its heads keep their weights in one table.

const TABLE_SIZE = 2 ** 22;
const LAST_PLACE = TABLE_SIZE - 1;

/** Where each input that is not zero lies in the table, and its value. */
export interface Inputs {
  places: Int32Array;
  values: Float32Array;
}

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 10;
}

/** `vector` takes the first places, and each name the place of its hash. */
export function inputsOf(names: string[], vector: Float32Array = new Float32Array()): Inputs {
  const hashes = new Set(names.map(hash));
  const values = new Float32Array(vector.length + hashes.size).fill(2 / hashes.size ** 0.35);
  values.set(vector);
  return { places: new Int32Array([...vector.keys(), ...hashes]), values };
}

/** A label's weights lie this far from its inputs' places. */
export const offsetsOf = (head: string, labels: readonly string[]): number[] =>
  labels.map((label) => hash(`${head} ${label}`));

export function probabilities(
  weights: Float32Array | Int8Array,
  offsets: number[],
  { places, values }: Inputs,
  scale = 1,
): number[] {
  const scores = offsets.map((offset) => {
    let score = 0;
    for (let index = 0; index < places.length; index++)
      score += (values[index] ?? 0) * (weights[((places[index] ?? 0) + offset) & LAST_PLACE] ?? 0);
    return score * scale;
  });
  const highest = Math.max(...scores);
  const exponentials = scores.map((score) => Math.exp(score - highest));
  const total = exponentials.reduce((a, b) => a + b);
  return exponentials.map((value) => value / total);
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
  const values = new Float32Array(2 ** 16);
  let mean = new Float32Array(TABLE_SIZE);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const shuffled = lessons.map((lesson) => ({ lesson, place: random() })).sort((a, b) => a.place - b.place);
    for (const { offsets, right, inputs } of shuffled.map(({ lesson }) => lesson)) {
      const { places } = inputs;
      for (let index = 0; index < places.length; index++)
        values[index] = random() < dropped ? 0 : (inputs.values[index] ?? 0) / (1 - dropped);
      for (const [label, probability] of probabilities(weights, offsets, { places, values }).entries()) {
        const error = Number(label === right) - probability;
        if (Math.abs(error) < 0.005) continue;
        for (let index = 0; index < places.length; index++) {
          const [place, step] = [
            ((places[index] ?? 0) + (offsets[label] ?? 0)) & LAST_PLACE,
            error * (values[index] ?? 0),
          ];
          squares[place] = (squares[place] ?? 0) + step * step;
          weights[place] = (weights[place] ?? 0) + (rate * step) / Math.sqrt(squares[place]);
        }
      }
    }
    if (epoch >= epochs - averaged) mean = mean.map((sum, place) => sum + (weights[place] ?? 0) / averaged);
  }
  return mean;
}
