import type { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { logError } from "@/lib/base/process/log";
import { productPath } from "@/lib/base/process/product-path";
import type { Settings } from "@/lib/kernel/workspace/settings";
import { checkEncoderFiles, downloadEncoderFiles, hasEncoderFiles, type Progress } from "./files";

const CACHED_BYTES = 16_000_000;
const MOST_CHARACTERS = 1000;

export type Embed = (text: string) => Promise<Float32Array | undefined>;

export interface Encoder {
  state(): "ready" | "downloading" | "missing" | "failed";
  download(onProgress?: Progress): Promise<void>;
  /** A unit vector, or undefined while there is no encoder. It never rejects. */
  embed: Embed;
  /**
   * Runs a classifier that is built on the encoder's weights. It gives a row of scores for the whole text, then one
   * for each word, and nothing for a very long text.
   */
  classify(graph: string, words: { text: string; flags: number[] }[]): Promise<Float32Array | undefined>;
  close(): Promise<void>;
}

/** The encoder takes about 500 MB, so its thread starts on first need. */
export function openEncoder({
  MODEL_DIR: folder,
  HF_ENDPOINT: endpoint,
}: Pick<Settings, "MODEL_DIR" | "HF_ENDPOINT">): Encoder {
  const waiting = new Map<number, (vector?: Float32Array) => void>();
  const cache = new LRUCache<string, Float32Array>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (vector, key) => vector.byteLength + key.length,
  });
  let thread: Promise<Worker | undefined> | undefined;
  let trouble: "downloading" | "failed" | undefined;
  let nextId = 0;

  function fail(error: unknown): undefined {
    logError(error, "The encoder failed, so the built-in model goes on with words alone");
    trouble = "failed";
    for (const resolve of waiting.values()) resolve();
    waiting.clear();
  }

  async function start(): Promise<Worker> {
    await checkEncoderFiles(folder);
    // Reached this way so that Next's bundler leaves the worker's file alone.
    const threads = process.getBuiltinModule("node:worker_threads");
    const worker = new threads.Worker(productPath("lib", "kernel", "models", "encoder", "worker.js"), {
      workerData: { folder },
      execArgv: [],
    });
    return worker.on("error", fail).on("message", ({ id, vector }: { id: number; vector: Float32Array }) => {
      waiting.get(id)?.(vector);
      waiting.delete(id);
      if (waiting.size === 0) worker.unref();
    });
  }

  const state = () => trouble ?? (thread || hasEncoderFiles(folder) ? "ready" : "missing");

  async function ask(question: object): Promise<Float32Array | undefined> {
    const key = JSON.stringify(question);
    if (state() !== "ready") return undefined;
    if (cache.has(key)) return cache.get(key);
    thread ??= start().catch(fail);
    const worker = await thread;
    if (!worker || trouble) return undefined;

    const vector = await new Promise<Float32Array | undefined>((resolve) => {
      waiting.set(++nextId, resolve);
      worker.ref();
      worker.postMessage({ id: nextId, ...question });
    });
    if (vector) cache.set(key, vector);
    return vector;
  }

  return {
    state,
    async download(onProgress) {
      if (!hasEncoderFiles(folder)) trouble = "downloading";
      try {
        await downloadEncoderFiles(folder, endpoint, onProgress);
      } finally {
        if (trouble === "downloading") trouble = undefined;
      }
    },
    embed: (text) => ask({ text: text.slice(0, MOST_CHARACTERS) }),
    classify: (graph, words) => ask({ graph, words }),
    async close() {
      await (await thread)?.terminate();
    },
  };
}

export function dot(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}
