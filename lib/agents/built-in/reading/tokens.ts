import { fold } from "@/lib/base/text/fold";
import type { Day } from "@/lib/base/time/calendar";
import type { MentionType } from "@/lib/domain/input/slot";

export interface Token {
  text: string;
  /** Folded, without a possessive ending. A pause is a comma, and the end of a sentence a full stop or a question mark. */
  word: string;
  start: number;
  end: number;
  possessive: boolean;
}

export type Reading = string | number;

/** A run of tokens that stands for something. */
export interface Mention {
  type: MentionType;
  first: number;
  last: number;
  /** As it was typed. */
  text: string;
  /** One if it is plain, several if it can be read in several ways, and none if it is too vague. */
  readings: Reading[];
  /** A day's readings if it is meant in the past. */
  earlier?: Day[];
  /** The same, but a period such as a month is read as its last day. */
  through?: Day[];
  /** For a period that lies ahead, its first day. */
  starts?: Day[];
  /** For a number: a plural follows it, so it is no sum of money. */
  countsThings?: boolean;
}

const TOKEN =
  /\[[a-z]+-\d+\]|\bw\/o\b|\b[a-z]{1,8}(?:[-_/][a-z]{1,8})*[-_/]\d[\w/-]*|\d+(?:[-.,/]\d+)+k?|[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)*|[-=]+>|→|[<>](?= ?\d)|[?+]|[.!;:\n,(—–](?!(?<=[.:])\S)|(?<= )-(?= )/giu;
const POSSESSIVE = /(?<!^(?:it|that|what|who|let|there|here|he|she|how|where|when))['’]s$/i;

const SIGNS: Record<string, string> = { ">": "over", "<": "under", "?": "?", "+": "+" };

export function tokenize(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: typed, index: start }) => {
    const bare = typed.replace(POSSESSIVE, "");
    const sign = SIGNS[typed] ?? (/[>→]/.test(typed) ? "into" : ".!;\n".includes(typed) ? "." : ",");
    return {
      text: bare,
      word: fold(bare.replace(/^w\/o$/i, "without")) || sign,
      start,
      end: start + typed.length,
      possessive: bare !== typed,
    };
  });
}

export const endsSentence = (word: string): boolean => word === "." || word === "?";
export const endsClause = (word: string): boolean => word === "," || endsSentence(word);

/** The mention of the tokens that lie between two offsets, if there are any. */
export function mentionAt(
  text: string,
  tokens: Token[],
  [start, end]: [number, number],
  meaning: Pick<Mention, "type"> & Partial<Mention>,
): Mention[] {
  const first = tokens.findIndex((token) => token.end > start);
  const last = tokens.findLastIndex((token) => token.start < end);
  const typed = text.slice(start, end).trim();
  return first >= 0 && first <= last ? [{ first, last, text: typed, readings: [typed], ...meaning }] : [];
}

/** A word of a message, or a placeholder such as `<plan>` in the place of a mention. */
export interface Masked<Of extends Mention = Mention> {
  word: string;
  start: number;
  mention?: Of;
}

/** What the model reads: the shape of the request, whatever the names and numbers in it. */
export function mask<Of extends Mention>(tokens: Token[], mentions: Of[]): Masked<Of>[] {
  return tokens.flatMap(({ word, start, possessive }, index): Masked<Of>[] => {
    const mention = mentions.find(({ first, last }) => first <= index && index <= last);
    if (mention && mention.last !== index) return [];
    // The words inside a length say what it is for, as they do in "another two weeks of courtesy".
    const inside = mention?.type === "length" ? mention.text.toLowerCase() : "";
    const [lead, tail] = [
      /more|extra|further|additional|another/.test(inside),
      inside.match(/courtesy|grace|trial/)?.[0],
    ];
    return [
      ...(lead ? [{ word: "another", start }] : []),
      { word: mention ? `<${mention.type}>` : word, start, mention },
      ...(tail ? ["of", tail].map((added) => ({ word: added, start })) : []),
      ...(possessive ? [{ word: "'s", start }] : []),
    ];
  });
}
