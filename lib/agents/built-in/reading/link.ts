import { distance } from "fastest-levenshtein";
import { remembering } from "@/lib/base/remembering";
import { foldedWords } from "@/lib/base/text/fold";
import { FUNCTION_WORDS, isOrdinary } from "@/lib/base/text/lexicon";
import { singular } from "@/lib/base/text/phrases";
import { compact } from "@/lib/domain/catalog/find-feature";
import { dot, type Embed } from "@/lib/kernel/models/encoder/encoder";
import { SYNONYMS } from "../learning/model";

// From a user's words to the catalog's.

/** A score runs from 0 to 1. The best is taken from `clear`, or a little less if it is far ahead, and from `near` it is offered. */
export const SCORE = { exact: 2, clear: 0.56, lead: 0.07, near: 0.3 };
const WEIGHT = { meaning: 0.5, typedWords: 0.3, ownWords: 0.2 };

/** The mean of so few labels says more of each than of them all, so it counts for less. */
const FEW_ITEMS = 10;

export interface Labelled {
  key: string;
  labels: string[];
}

export interface Match {
  key: string;
  score: number;
}

const stem = remembering((word: string) => singular(word).replace(/(?<=...)(ing|ed|e|ation|er)$/, ""));

/** The words that carry its meaning, with each synonym as the first of its line. */
const termsOf = remembering((text: string): readonly string[] => {
  const words = ` ${foldedWords(text).map(singular).join(" ")} `;
  const said = SYNONYMS.reduce(
    (rest, [phrase, meant]) => (rest.includes(phrase) ? rest.replaceAll(` ${phrase} `, ` ${meant} `) : rest),
    words,
  );
  return [...new Set(said.split(" ").filter((word) => word && !FUNCTION_WORDS.has(word)))];
});

function isLike(typed: string, word: string): boolean {
  if (stem(typed) === stem(word)) return true;
  if (typed.length >= 3 && word.startsWith(typed) && !isOrdinary(typed)) return true;
  return (
    typed[0] === word[0] &&
    Math.min(typed.length, word.length) >= 5 &&
    distance(typed, word) <= (word.length >= 8 ? 2 : 1)
  );
}

/** From 0 to 1. Words whose vectors are no closer than `unrelated` have nothing in common. */
const WORD_COSINE = { unrelated: 0.42, same: 0.9 };

/** Every item, the likeliest first: by meaning, and by like words, of which those count most that few items have. */
export async function rank(typed: string, items: Labelled[], embed: Embed): Promise<Match[]> {
  const [asked, vector] = [termsOf(typed), await embed(typed.toLowerCase())];
  const termsOfAll = items.map(({ labels }) => labels.map((label) => termsOf(label)));
  const counts = new Map<string, number>();
  for (const word of termsOfAll.flatMap((terms) => [...new Set(terms.flat())]))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const vectors = new Map<string, Float32Array | undefined>();
  const telling = asked.some((word) => !isOrdinary(word)) ? [...asked, ...counts.keys()] : [];
  for (const word of vector ? telling : []) if (!isOrdinary(word)) vectors.set(word, await embed(word));
  function likeness(word: string, own: string): number {
    if (isLike(word, own)) return 1;
    const [a, b] = [vectors.get(word), vectors.get(own)];
    const near = a && b ? (dot(a, b) - WORD_COSINE.unrelated) / (WORD_COSINE.same - WORD_COSINE.unrelated) : 0;
    return Math.min(1, Math.max(0, near));
  }
  function shareOf(words: readonly string[], sharedBy: (at: number) => number[]): number {
    const weights = words.map((word) => (isOrdinary(word) ? 0.3 : 1) / Math.sqrt(counts.get(word) ?? 1));
    const shared = weights.reduce((sum, weight, at) => sum + weight * Math.max(0, ...sharedBy(at)), 0);
    return shared / (weights.reduce((a, b) => a + b, 0) || 1);
  }

  const matches: Match[] = [];
  for (const [index, { key, labels }] of items.entries()) {
    let score = labels.some((label) => compact(label) === compact(typed)) ? SCORE.exact : 0;
    for (const [place, own] of termsOfAll[index]?.entries() ?? []) {
      const ownVector = vector && (await embed(labels[place]?.toLowerCase() ?? ""));
      const likes = asked.map((word) => own.map((one) => likeness(word, one)));
      const typedWords = shareOf(asked, (at) => likes[at] ?? []);
      // A name of one word is wholly in many a description that is of something else.
      const ownWords = shareOf(own, (at) => likes.map((row) => row[at] ?? 0)) * (own.length > 1 ? 1 : typedWords);
      // The encoder knows few of the trade's abbreviations, so words that are all there count as meaning too.
      const meaning = Math.max(
        vector && ownVector ? dot(vector, ownVector) : typedWords * ownWords,
        0.6 * typedWords ** 2,
      );
      score = Math.max(score, WEIGHT.meaning * meaning + WEIGHT.typedWords * typedWords + WEIGHT.ownWords * ownWords);
    }
    matches.push({ key, score });
  }
  return matches.sort((a, b) => b.score - a.score);
}

/** The one that is clearly meant, if there is one. */
export function clearlyMeant([best, second]: Match[]): string | undefined {
  const lead = (best?.score ?? 0) - (second?.score ?? 0);
  return best && lead >= SCORE.lead && best.score + Math.min(lead, 0.1) >= SCORE.clear + SCORE.lead
    ? best.key
    : undefined;
}

/**
 * Every item by how near its labels lie to a whole sentence. What all the labels have in common, such as the product's
 * own name and trade, is taken out of both first. Undefined without the encoder.
 */
export async function rankByGist(sentence: string, items: Labelled[], embed: Embed): Promise<Match[] | undefined> {
  const vector = await embed(sentence.toLowerCase());
  if (!vector) return undefined;
  const vectors = await Promise.all(
    items.map(({ labels }) => Promise.all(labels.map(async (label) => (await embed(label.toLowerCase())) ?? vector))),
  );
  const mean = vector.map(
    (_, at) => vectors.reduce((sum, [name]) => sum + (name?.[at] ?? 0), 0) / (items.length + FEW_ITEMS),
  );
  function apart(one: Float32Array): Float32Array {
    const rest = one.map((value, at) => value - (mean[at] ?? 0));
    const length = Math.sqrt(dot(rest, rest));
    return rest.map((value) => value / length);
  }
  const gist = apart(vector);
  return items
    .map(({ key }, index) => ({
      key,
      score: Math.max(0, ...(vectors[index] ?? []).map((own) => dot(gist, apart(own)))),
    }))
    .sort((a, b) => b.score - a.score);
}

export const scoreOf = (key: string, matches: Match[]): number => matches.find((one) => one.key === key)?.score ?? 0;

export function blended(...rankings: [weight: number, matches: Match[]][]): Match[] {
  return (rankings[0]?.[1] ?? [])
    .map(({ key }) => ({
      key,
      score: rankings.reduce((sum, [weight, matches]) => sum + weight * scoreOf(key, matches), 0),
    }))
    .sort((a, b) => b.score - a.score);
}

/** Something is always nearest, even to what the catalog lacks. So a ranking keeps its order, but is clear only if the words are. */
export function noSurerThan(byWords: Match[], ranking: Match[]): Match[] {
  const [best] = ranking;
  if (!best?.score || clearlyMeant(byWords) === best.key) return ranking;
  const share = Math.min(1, (SCORE.clear - SCORE.lead) / best.score);
  return ranking.map(({ key, score }) => ({ key, score: score * share }));
}
