import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";

const REPOSITORY = "Xenova/all-MiniLM-L6-v2";
const ENCODER_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";

const FILES = [
  {
    source: "tokenizer_config.json",
    bytes: 366,
    sha256: "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
  },
  {
    source: "tokenizer.json",
    bytes: 711_661,
    sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  },
  {
    source: "onnx/model_quantized.onnx",
    bytes: 22_972_370,
    sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
];

const STALL_MS = 30_000;

export type Progress = (received: number, total: number) => void;

type EncoderFile = (typeof FILES)[number];

const pathOf = (folder: string, file: EncoderFile) => path.join(folder, path.basename(file.source));
const isGenuine = (file: EncoderFile, content: Buffer) =>
  createHash("sha256").update(content).digest("hex") === file.sha256;

export function hasEncoderFiles(folder: string): boolean {
  return FILES.every((file) => existsSync(pathOf(folder, file)));
}

async function faultyFiles(folder: string): Promise<EncoderFile[]> {
  const contents = await Promise.all(FILES.map((file) => readFile(pathOf(folder, file)).catch(() => Buffer.of())));
  return FILES.filter((file, index) => !isGenuine(file, contents[index] ?? Buffer.of()));
}

export async function checkEncoderFiles(folder: string): Promise<void> {
  const [faulty] = await faultyFiles(folder);
  if (faulty) throw new Error(`${pathOf(folder, faulty)} is missing or does not have the expected SHA-256`);
}

/** Fetches what is missing or damaged. A file gets its name only once its hash is right. */
export async function downloadEncoderFiles(
  folder: string,
  endpoint: string,
  onProgress: Progress = () => {},
): Promise<void> {
  const wanted = await faultyFiles(folder);
  const total = wanted.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  for (const file of wanted) {
    await mkdir(folder, { recursive: true });
    const content = await download(
      `${endpoint}/${REPOSITORY}/resolve/${ENCODER_REVISION}/${file.source}`,
      file.bytes,
      (bytes) => {
        received += bytes;
        onProgress(Math.min(received, total), total);
      },
    );
    if (!isGenuine(file, content))
      throw new Error(`${file.source} from ${endpoint} does not have the expected SHA-256`);
    const partial = `${pathOf(folder, file)}.${process.pid}.partial`;
    await writeFile(partial, content);
    await rename(partial, pathOf(folder, file));
  }
}

async function download(url: string, expectedBytes: number, onBytes: (bytes: number) => void): Promise<Buffer> {
  const abort = new AbortController();
  const stall = setTimeout(() => abort.abort(new Error("the download stalled")), STALL_MS).unref();
  try {
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`${new URL(url).host} answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    const reader = response.body.getReader();
    for (let size = 0; size <= expectedBytes; ) {
      const { done, value } = await reader.read();
      if (done) break;
      stall.refresh();
      chunks.push(value);
      size += value.length;
      onBytes(value.length);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(stall);
    abort.abort();
  }
}
