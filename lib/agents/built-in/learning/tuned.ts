import { productPath } from "@/lib/base/process/product-path";
import type { Encoder } from "@/lib/kernel/models/encoder/encoder";
import labels from "./tuned.json" with { type: "json" };
import type { Word } from "./words";

/** What `npm run tune` adds to the encoder. It reads the encoder's own weights from the downloaded file. */
export const TUNED_FILE = productPath("lib", "agents", "built-in", "learning", "tuned.onnx");

const PLACES = new Map(labels.map((label, place) => [label, place]));

/** The tuned encoder's score for a label, unless the label is newer than the tuning. */
export type Opinion = (head: string, label: string) => number | undefined;

/** Its opinion of a message as a whole, or of the word `at`. */
export async function opinionsOn(
  words: Word[],
  { classify }: Pick<Encoder, "classify">,
): Promise<(at?: number) => Opinion> {
  const scores = await classify(TUNED_FILE, words);
  return (at = -1) =>
    (head, label) => {
      const place = PLACES.get(`${head} ${label}`);
      return place === undefined ? undefined : scores?.[(at + 1) * PLACES.size + place];
    };
}
