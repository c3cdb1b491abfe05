// Runs the encoder, which blocks its thread. Plain JavaScript, because a worker starts without a compiler.
import { readFileSync } from "node:fs";
import path from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";

/** The model throws on long input, and time grows with the square of the length. */
const MOST_TOKENS = 128;

/** @param {string} name */
const read = (name) => readFileSync(path.join(workerData.folder, name));

env.wasm.numThreads = 1;
const tokenizer = new Tokenizer(
  JSON.parse(read("tokenizer.json").toString()),
  JSON.parse(read("tokenizer_config.json").toString()),
);
const WEIGHTS = "model_quantized.onnx";
const session = await InferenceSession.create(read(WEIGHTS));

/** @type {Record<string, InferenceSession>} */
const classifiers = {};

/** @param {number[]} values */
const tensor = (values) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

/**
 * The mean of the token vectors, normalised.
 * @param {string} text
 * @returns {Promise<Float32Array>}
 */
async function embed(text) {
  /** @type {number[]} */
  const ids = tokenizer.encode(text).ids;
  ids.splice(MOST_TOKENS - 1, Math.max(0, ids.length - MOST_TOKENS));
  const { last_hidden_state: states } = await session.run({
    input_ids: tensor(ids),
    attention_mask: tensor(ids.map(() => 1)),
    token_type_ids: tensor(ids.map(() => 0)),
  });
  const values = /** @type {Float32Array} */ (states?.data);
  const sum = new Float32Array(values.length / ids.length);
  for (const [index, value] of values.entries()) sum[index % sum.length] = (sum[index % sum.length] ?? 0) + value;
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

/**
 * @param {{ graph: string, words: { text: string, flags: number[] }[] }} question
 * @returns {Promise<Float32Array | undefined>}
 */
async function classify({ graph, words }) {
  const blank = words[0]?.flags.map(() => 0);
  if (!blank) return undefined;
  const [opening = 0, closing = 0] = tokenizer.encode("").ids;
  // Every word gets at least one piece.
  const pieces = words.flatMap(({ text, flags }, word) =>
    tokenizer
      .encode(text || ",")
      .ids.slice(1, -1)
      .map((/** @type {number} */ id) => ({ id, flags, word })),
  );
  if (pieces.length > MOST_TOKENS) return undefined;
  classifiers[graph] ??= await InferenceSession.create(readFileSync(graph), {
    externalData: [{ path: WEIGHTS, data: read(WEIGHTS) }],
  });
  const flags = Float32Array.from([blank, ...pieces.map((piece) => piece.flags), blank].flat());
  const { scores } = await classifiers[graph].run({
    ids: tensor([opening, ...pieces.map(({ id }) => id), closing]),
    flags: new Tensor(flags, [1, pieces.length + 2, blank.length]),
    starts: tensor(words.map((_, word) => 1 + pieces.findIndex((piece) => piece.word === word))),
  });
  return /** @type {Float32Array} */ (scores?.data);
}

let queue = Promise.resolve();
parentPort?.on("message", ({ id, text, ...question }) => {
  queue = queue.then(async () =>
    parentPort?.postMessage({ id, vector: await (text === undefined ? classify(question) : embed(text)) }),
  );
});
