// Hands the examples' lessons to tune.py, which knows nothing of what they mean.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { readLanguage } from "@/lib/agents/built-in/learning/examples";
import { courseOf } from "@/lib/agents/built-in/learning/lessons";
import { TUNED_FILE } from "@/lib/agents/built-in/learning/tuned";
import { downloadEncoderFiles } from "@/lib/kernel/models/encoder/files";
import { readSettings } from "@/lib/kernel/workspace/settings";

const { MODEL_DIR, HF_ENDPOINT } = readSettings(process.env);
await downloadEncoderFiles(MODEL_DIR, HF_ENDPOINT);

const places = new Map<string, number>();
function placeOf(head: string, label: string): number {
  const key = `${head} ${label}`;
  if (!places.has(key)) places.set(key, places.size);
  return places.get(key) ?? 0;
}

const samples = courseOf(readLanguage()).samples.map(({ words, lessons }) => ({
  words,
  lessons: lessons.map(({ head, labels, right, at = null }) => ({
    at,
    among: labels.map((label) => placeOf(head, label)),
    right: placeOf(head, right),
  })),
}));
/** Together they are longer than a string can be. */
function* lines(): Generator<string> {
  for (const { words, lessons } of samples) {
    const sample = { words: words(), lessons };
    if (sample.words.length > 0) yield `${JSON.stringify(sample)}\n`;
  }
}
const python = spawn("python3", ["scripts/tune.py", MODEL_DIR, TUNED_FILE, String(places.size)], {
  stdio: ["pipe", "inherit", "inherit"],
});
const [[status]] = await Promise.all([once(python, "exit"), pipeline(lines, python.stdin)]);
if (status !== 0) throw new Error("tune.py failed, as it says above.");
writeFileSync(TUNED_FILE.replace(/onnx$/, "json"), `${JSON.stringify([...places.keys()], null, 2)}\n`);
console.log("Tuned the encoder. Commit tuned.onnx and tuned.json.");
