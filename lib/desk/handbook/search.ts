import { ok, type Result } from "@/lib/base/result";
import { dot, type Embed } from "@/lib/kernel/models/encoder/encoder";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Passage, RenderedPage } from "./page";
import { searchedOf, sentencesOf } from "./passages";
import { listUnencoded, matchWords, storeVectors } from "./search-store";

const MOST_WORDS = 60;
/** How much the words count beside the meaning. */
const WEIGHT_OF_WORDS = 0.3;
const REREAD = { passages: 10, weight: 0.5 };

export interface Hit {
  page: RenderedPage;
  passage: Passage;
  /** The cosine of its vector and the question's, and a part for the share of the question's words that it has. */
  score: number;
}

/** Scaled to fill a byte, which changes no angle. */
function toBytes(vector: Float32Array): Buffer {
  const scale = 127 / Math.max(...vector.map(Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale)).buffer);
}

function cosine(unit: Float32Array, bytes: Uint8Array): number {
  let [product, squares] = [0, 0];
  for (const [index, value] of new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length).entries()) {
    product += value * (unit[index] ?? 0);
    squares += value * value;
  }
  return product / Math.sqrt(squares);
}

/** Stores the vectors that these pages lack: at publication, or at the first search if there was no encoder then. */
export async function encodePages(actor: Actor, slugs: string[]): Promise<void> {
  const unencoded = await listUnencoded(actor, slugs);
  const encoded = [];
  for (const passage of unencoded.ok ? unencoded.value : []) {
    const vector = await actor.workspace.models.encoder.embed(passage.searched);
    if (vector) encoded.push({ ...passage, vector: toBytes(vector) });
  }
  if (encoded.length > 0) await storeVectors(actor, encoded);
}

/** Every passage of the given pages, the closest first, by the encoder's vectors and by full-text search together. */
export async function searchPassages(actor: Actor, pages: RenderedPage[], question: string): Promise<Result<Hit[]>> {
  const { embed } = actor.workspace.models.encoder;
  const all = pages.flatMap((page) =>
    page.passages.map((passage, position) => ({
      page,
      passage,
      key: `${page.slug} ${position}`,
      searched: searchedOf(page.title, passage),
    })),
  );
  const matched = await matchWords(actor, {
    words: [...new Set(question.toLowerCase().match(/[\p{L}\p{N}]{2,60}/gu))].slice(0, MOST_WORDS),
    slugs: pages.map(({ slug }) => slug),
    unstored: all.filter(({ page }) => page.generated),
  });
  if (!matched.ok) return matched;
  const terms = matched.value.map(({ passages }) => ({
    passages: new Set(passages),
    rarity: Math.log(1 + all.length / (1 + passages.length)),
  }));
  const inAll = terms.reduce((sum, { rarity }) => sum + rarity, 0);

  const asked = await embed(question);
  const lacking = pages.filter(({ generated, passages }) => !generated && passages.some(({ vector }) => !vector));
  if (asked && lacking.length > 0)
    await encodePages(
      actor,
      lacking.map(({ slug }) => slug),
    );

  const hits: Hit[] = [];
  for (const { page, passage, key, searched } of all) {
    // A generated page's vectors are kept by the encoder, under their words, so they cannot be out of date.
    const fresh = passage.vector ? undefined : await embed(searched);
    const vector = passage.vector ?? (fresh && toBytes(fresh));
    const likeness = asked && vector && cosine(asked, vector);
    const missed = terms.filter(({ passages }) => !passages.has(key));
    const coverage = terms.length === 0 ? 0 : 1 - missed.reduce((sum, { rarity }) => sum + rarity, 0) / inAll;
    hits.push({ page, passage, score: (likeness ?? 0) + WEIGHT_OF_WORDS * coverage });
  }
  hits.sort((a, b) => b.score - a.score);
  if (!asked) return ok(hits);
  return ok([...(await bySentences(hits.slice(0, REREAD.passages), asked, embed)), ...hits.slice(REREAD.passages)]);
}

/** A passage's vector blurs what its sentences say, so the closest passages are ordered by their closest sentence too. */
async function bySentences(hits: Hit[], asked: Float32Array, embed: Embed): Promise<Hit[]> {
  const reread = hits.map(async (hit) => {
    const vectors = await Promise.all(sentencesOf(hit.passage.text).map((sentence) => embed(sentence.trim())));
    const closest = Math.max(0, ...vectors.map((vector) => (vector ? dot(asked, vector) : 0)));
    return { hit, score: hit.score + REREAD.weight * closest };
  });
  return (await Promise.all(reread)).sort((a, b) => b.score - a.score).map(({ hit }) => hit);
}
