import { foldedWords } from "@/lib/base/text/fold";
import { FUNCTION_WORDS, isOrdinary, wordSet } from "@/lib/base/text/lexicon";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { featuresSharingWords, findFeature } from "@/lib/domain/catalog/find-feature";
import type { Embed } from "@/lib/kernel/models/encoder/encoder";
import { labelledIn } from "./catalog-words";
import { blended, clearlyMeant, type Match, noSurerThan, rank, rankByGist, scoreOf } from "./link";
import { endsClause, type Mention, type Token } from "./tokens";

// Customers describe a feature more often than they name it, and the tagger may catch only pieces of the description.

const MOST_LINKED = 6;
/** A word that so many features have, such as "workspace", names none of them when more words describe it. */
const SHARED_WIDELY = 3;
/** From this score, a description's own words settle what is meant. Below it, the message around it must agree. */
const BY_ITSELF = 0.74;
const WEIGHT = { words: 0.5, gist: 0.6, own: 0.3, around: 0.9, rare: 0.7 };
const LISTS = wordSet("and plus +");
const SEPARATES = wordSet("and or plus not but than instead vs versus nor also");

export interface FeatureMention extends Mention {
  matches: Match[];
  addOns: Match[];
  follows: boolean;
}

/** `closest` is by all the message's own words, for one that seems to name no feature. */
export async function linkFeatures(
  text: string,
  tokens: Token[],
  mentions: Mention[],
  catalog: Catalog,
  embed: Embed,
): Promise<{ features: FeatureMention[]; closest: Match[] }> {
  const { feature: items, addOn } = labelledIn(catalog);
  const isOther = (index: number) =>
    mentions.some(({ type, first, last }) => type !== "feature" && first <= index && index <= last);
  const isBreak = (index: number, { word } = tokens[index] ?? { word: "." }) =>
    endsClause(word) || SEPARATES.has(word) || isOther(index);
  const telling = (first: number, last: number) =>
    tokens.flatMap(({ word }, index) =>
      index < first || index > last || isOrdinary(word) || isBreak(index) ? [] : word,
    );
  const isShared = (word: string) => featuresSharingWords(catalog, word).length >= SHARED_WIDELY;
  /** Shared words, such as the product's own name, drown the rest of a description. */
  async function withAndWithoutShared(words: string[], ranking: (text: string) => Promise<Match[]>): Promise<Match[]> {
    const [whole, rare] = [await ranking(words.join(" ")), words.filter((word) => !isShared(word))];
    if (rare.length === 0 || rare.length === words.length) return whole;
    return blended([1 - WEIGHT.rare, whole], [WEIGHT.rare, await ranking(rare.join(" "))]);
  }
  async function closestTo(from: number, to: number): Promise<Match[]> {
    const all = telling(from, to);
    if (all.length === 0) return [];
    const sentence = tokens.flatMap((token, index) => (index < from || index > to || isOther(index) ? [] : token.text));
    const byWords = await withAndWithoutShared(all, (words) => rank(words, items, embed));
    const byGist = await withAndWithoutShared(
      sentence,
      async (words) => (await rankByGist(words, items, embed)) ?? byWords,
    );
    return noSurerThan(byWords, blended([WEIGHT.words, byWords], [WEIGHT.gist, byGist]));
  }
  const closest = await closestTo(0, tokens.length);

  // Pieces with nothing between them that would separate two features are one description, unless each names its own.
  const whole: (Mention & { from: number; to: number })[] = [];
  for (const mention of mentions.filter(
    ({ type, text: typed }) => type === "feature" && !FUNCTION_WORDS.has(typed.toLowerCase()),
  )) {
    let [from, to] = [mention.first, mention.last];
    while (!isBreak(from - 1)) from -= 1;
    while (!isBreak(to + 1)) to += 1;
    const open = whole.at(-1);
    const [one, other] = [open, mention].map((piece) => piece && findFeature(catalog, piece.text));
    if (!open || open.to < mention.first || (one && other && one !== other)) whole.push({ ...mention, from, to });
    else
      Object.assign(open, {
        last: mention.last,
        to,
        text: text.slice(tokens[open.first]?.start, tokens[mention.last]?.end),
      });
  }

  const features: FeatureMention[] = [];
  for (const { from, to, ...mention } of whole.slice(0, MOST_LINKED)) {
    const around = telling(from, to);
    const isGeneric = mention.first === mention.last && isShared(mention.text);
    const own = isGeneric && around.length > 1 ? [] : await rank(soleNameIn(mention.text, catalog), items, embed);
    const meant = clearlyMeant(own);
    const isSettled = meant && (scoreOf(meant, own) >= BY_ITSELF || meant === closest[0]?.key);
    const clause = isSettled ? [] : await rank(text.slice(tokens[from]?.start, tokens[to]?.end), items, embed);
    const best = clause.map(({ key, score }) => ({ key, score: Math.max(score, scoreOf(key, own)) }));
    // Of several, each has its own clause to go by.
    const matches = isSettled
      ? own
      : noSurerThan(
          best,
          blended([WEIGHT.own, best], [WEIGHT.around, whole.length > 1 ? await closestTo(from, to) : closest]),
        );
    const between = tokens.slice((features.at(-1)?.last ?? -tokens.length) + 1, mention.first).map(({ word }) => word);
    const follows =
      features.length > 0 && between.length <= 4 && between.some((word) => LISTS.has(word)) && !between.includes("not");
    features.push({ ...mention, follows, matches, addOns: await rank(mention.text, addOn, embed) });
  }

  // Beside a likelier one, an unclear description is part of the story, unless the two are listed together.
  const [likeliest] = features.toSorted((a, b) => (b.matches[0]?.score ?? 0) - (a.matches[0]?.score ?? 0));
  const isListed = (one: FeatureMention, index: number) => one.follows || features[index + 1]?.follows;
  return {
    features: features.filter((one, index) => one === likeliest || clearlyMeant(one.matches) || isListed(one, index)),
    closest,
  };
}

/** "Edit the SSO settings" is cut down to the name in it, unless one of its other words is another feature's. */
function soleNameIn(description: string, catalog: Catalog): string {
  const [, another] = featuresSharingWords(
    catalog,
    foldedWords(description)
      .filter((word) => !isOrdinary(word))
      .join(" "),
  );
  const name = description.split(" ").find((word) => findFeature(catalog, word));
  return name && !another ? name : description;
}
