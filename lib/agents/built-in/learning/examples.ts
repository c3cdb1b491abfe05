import { readdirSync, readFileSync } from "node:fs";
import { productPath } from "@/lib/base/process/product-path";
import type { MentionType } from "@/lib/domain/input/slot";
import { type Mention, mentionAt, type Token, tokenize } from "../reading/tokens";
import type { Intent } from "./intent";

// The format is in docs/developing.md.

const FOLDERS: Record<Intent["group"], string[]> = {
  tools: ["tools"],
  declined: ["built-in", "language", "declined"],
  "small-talk": ["built-in", "language", "small-talk"],
  dialogue: ["built-in", "language", "dialogue"],
};
const SUFFIX = ".examples.txt";
const PLACEHOLDER = /\{(\w+)(?:\/(\w+))?(?::([^}]+))?\}/g;

export interface Example {
  intent: string;
  template: string;
  choices: Record<string, string>;
  /** The tool of the reply before it, where that matters to what it means. */
  after?: string;
}

export interface Language {
  intents: Record<string, Pick<Intent, "group" | "reply">>;
  examples: Example[];
  /** What placeholders are filled with, by type. */
  fillers: Record<string, string[]>;
  /** What `<name>` can stand for: lines of alternatives, each line with the arguments that it sets. */
  phrases: Record<string, { templates: string[]; choices: Example["choices"] }[]>;
  /** What can stand around an order, with the stance that it gives it. */
  frames: [stance: string, frame: string][];
  /** Each line's phrases mean the same. */
  synonyms: string[][];
}

const linesOf = (...path: string[]): string[] =>
  readFileSync(productPath("lib", "agents", ...path), "utf8")
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"));

function labelled(line: string): Omit<Example, "intent"> {
  const [template = "", set = ""] = line.split(" | ");
  const { after, ...choices } = Object.fromEntries(new URLSearchParams(set.replaceAll(" ", "&")));
  return { template, choices, after };
}

export function readLanguage(): Language {
  const language: Language = { intents: {}, examples: [], fillers: {}, phrases: {}, frames: [], synonyms: [] };
  for (const [group, folder] of Object.entries(FOLDERS) as [Intent["group"], string[]][]) {
    for (const file of readdirSync(productPath("lib", "agents", ...folder))
      .filter((name) => name.endsWith(SUFFIX))
      .sort()) {
      const name = file.replace(SUFFIX, "");
      const intent = group === "tools" ? name.replaceAll("-", "_") : name;
      const lines = linesOf(...folder, file);
      const replies = lines.filter((line) => line.startsWith(">")).map((line) => line.slice(2));
      language.intents[intent] = { group, reply: replies.join("\n") || undefined };
      for (const line of lines.slice(replies.length)) language.examples.push({ intent, ...labelled(line) });
    }
  }
  const listed = (file: string) =>
    linesOf("built-in", "language", file).map((line): [string, string[]] => [
      line.replace(/:.*/, ""),
      line.replace(/^\w+: /, "").split(" | "),
    ]);
  language.fillers = Object.fromEntries(listed("fillers.txt"));
  language.frames = listed("frames.txt").flatMap(([stance, frames]) =>
    frames.map((frame): [string, string] => [stance.replace("order", ""), frame]),
  );
  for (const { template, choices } of linesOf("built-in", "language", "phrases.txt").map(labelled)) {
    const [, name = "", rest = ""] = template.match(/^([\w-]+): (.*)/) ?? [];
    language.phrases[name] = [...(language.phrases[name] ?? []), { templates: rest.split(" ; "), choices }];
  }
  language.synonyms = linesOf("built-in", "language", "synonyms.txt").map((line) => line.split(", "));
  return language;
}

/** The types of an example's mentions, but for those that are said in passing or ruled out. */
export const wantedIn = (template: string): string[] =>
  [...template.matchAll(PLACEHOLDER)].flatMap(([, type, mark = ""]) =>
    mark === "aside" || mark === "not" ? [] : `${type}/${mark}`,
  );

export interface Marked extends Mention {
  mark: string;
  /** It is in the example's own words, and no filler. */
  isOwn: boolean;
}

/** A message made of an example, with its mentions as the example has them. */
export function fill(template: string, filler: (type: MentionType) => string): { tokens: Token[]; mentions: Marked[] } {
  const spans: { type: MentionType; mark: string; isOwn: boolean; at: [number, number] }[] = [];
  let shift = 0;
  const text = template.replace(PLACEHOLDER, (written, type, mark = "", own, index) => {
    const words: string = own ?? filler(type);
    spans.push({ type, mark, isOwn: own !== undefined, at: [index + shift, index + shift + words.length] });
    shift += words.length - written.length;
    return words;
  });
  const tokens = tokenize(text);
  return {
    tokens,
    mentions: spans.flatMap(({ at, ...span }) => mentionAt(text, tokens, at, span).map((one) => ({ ...one, ...span }))),
  };
}
