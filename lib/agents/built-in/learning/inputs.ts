import { foldedWords } from "@/lib/base/text/fold";
import { FUNCTION_WORDS, wordSet } from "@/lib/base/text/lexicon";
import { singular } from "@/lib/base/text/phrases";
import type { Hint } from "../reading/hints";
import { endsClause, endsSentence, type Masked, type Token } from "../reading/tokens";
import { type Inputs, inputsOf } from "./softmax";

// What each head of the word model sees. Fitting and reading both come through here.

/** For the tagger: each token among its neighbours, with what is known to be called so. */
export function nameInputs(tokens: Token[], hints: Hint[], vocabulary: ReadonlySet<string>): Inputs[] {
  const seen = tokens.map(({ text, word, possessive }, index) => {
    const isOpening = index === 0 || endsSentence(tokens[index - 1]?.word ?? "");
    const shape =
      text
        .replace(/\p{Lu}+/gu, "A")
        .replace(/\p{Ll}+/gu, "a")
        .replace(/\d+/g, "0")
        .slice(0, 4) + (isOpening ? "^" : "");
    const sort = FUNCTION_WORDS.has(word) || endsClause(word) ? "grammar" : vocabulary.has(word) ? "common" : "rare";
    const own = hints.filter(({ first, last }) => first <= index && index <= last);
    const known = [
      ...new Set(own.map(({ type, whole, first, last }) => `${type}${whole ? "!" : ""}${last > first ? "+" : ""}`)),
    ];
    const name = own.findLast(({ whole, type }) => whole || type === "person" || type === "account")?.type;
    const like = text.startsWith("[")
      ? text.startsWith("[acc")
        ? "account"
        : "person"
      : sort === "rare"
        ? (name ?? shape.replace("^", ""))
        : word;
    return { word: singular(word), shape, sort, known, like, possessive };
  });
  const like = (index: number) => seen[index]?.like ?? (index < 0 ? "^" : "$");
  return seen.map(({ word, shape, sort, known, possessive }, index) =>
    inputsOf([
      "",
      `word ${word}`,
      `ending ${word.slice(-3)}`,
      `${sort} ${shape} ${possessive}`,
      `${sort} ${known}`,
      ...known.flatMap((hint) => [
        hint,
        `${hint} ${sort}`,
        `${hint} ${shape}`,
        `${hint} is ${word}`,
        `${hint} after ${like(index - 1)}`,
        `${hint} before ${like(index + 1)}`,
      ]),
      ...[-3, -2, -1, 1, 2, 3].map((step) => `${step} ${like(index + step)}`),
      ...[-1, 1].flatMap((step) => [
        `${step} ${sort} ${like(index + step)}`,
        `${step} ${sort} ${like(index + step)} ${like(index + 2 * step)}`,
        `${step} ${word} with ${like(index + step)}`,
        `${step} ${sort} beside ${seen[index + step]?.sort} ${seen[index + step]?.shape}`,
        ...(seen[index + step]?.known ?? []).flatMap((hint) => [
          `${step} ${sort} beside ${hint}`,
          `${step} ${word} beside ${hint}`,
        ]),
      ]),
      `between ${like(index - 1)} ${like(index + 1)}`,
      ...[2, 3, 4, 5].map((back) => `${sort} later than ${like(index - back)}`),
    ]),
  );
}

const NEGATIONS = wordSet(
  "not no never non dont doesnt didnt isnt arent wasnt werent wont shouldnt mustnt havent hasnt without except excluding besides nobody than apart instead minus skip skipping hide exclude ignore ignoring omit outside unless bar sans lack lacks lacking missing neither nor",
);

/** The negation that bears on each word: the last one within a few words of its clause. */
function negationsOf(words: string[]): (string | undefined)[] {
  return words.map((_, index) => {
    const before = words.slice(Math.max(0, index - 5), index);
    return before.slice(before.findLastIndex(endsClause) + 1).findLast((word) => NEGATIONS.has(word));
  });
}

/** For an argument that wording sets. It hangs on a word or two, so it sees little else. */
export function choiceInputs(masked: Masked[], intent: string): Inputs {
  const words = masked.map(({ word }) => (NEGATIONS.has(word) ? word : singular(word)));
  const negations = negationsOf(words);
  const lastClause = words.findLastIndex((word, index) => endsClause(word) && index < words.length - 2) + 1;
  const names = words.flatMap((word, index) => {
    const own = negations[index] ? `not ${word}` : word;
    const opens = index === 0 || endsClause(words[index - 1] ?? "");
    return [
      word,
      `as ${own}`,
      `as ${own.slice(0, negations[index] ? 9 : 5)}…`,
      `${intent} ${own}`,
      `${words[index - 1] ?? "^"} ${word}`,
      `${words[index - 2] ?? "^"} … ${word}`,
      ...(index >= lastClause ? [`last ${own}`] : []),
      ...(opens ? [`opens ${word}`] : []),
      ...(/..(ed|ing)$/.test(word)
        ? [`${words[index - 1] ?? "^"} …${word.slice(-2)}`, `${Math.min(index, 3)} …${word.slice(-2)}`]
        : []),
      ...(negations[index] ? ["negated", `${negations[index]} over ${word}`] : []),
    ];
  });
  return inputsOf([`for ${intent}`, `ends ${words.at(-1)}`, ...names]);
}

/** For the intent: its words, their pairs, how its clauses open, and the tool of the reply that it comes `after`. */
export function messageInputs(masked: Masked[], after?: string): Inputs {
  const verb = after?.replace(/_.*/, "");
  const words = masked
    .map(({ word }) => singular(word))
    .filter((word, index, all) => word !== "the" || all[index + 1] !== "<feature>");
  const lastClause = words.findLastIndex((word, index) => endsClause(word) && index < words.length - 2) + 1;
  const types = [...new Set(masked.flatMap(({ mention }) => mention?.type ?? []))].sort();
  const names = words.flatMap((word, index) => {
    const opens = index === 0 || endsClause(words[index - 1] ?? "");
    return [
      word,
      `${words[index - 1] ?? "^"} ${word}`,
      ...(word.length > 5 ? [`${word.slice(0, 5)}…`] : []),
      ...words.slice(index + 2, index + 5).map((later) => `${word} … ${later}`),
      ...(opens
        ? [
            `opens ${word}`,
            `opens ${word} ${words[index + 1]}`,
            `opens ${word} after ${verb}`,
            ...types.map((type) => `opens ${word} with ${type}`),
          ]
        : []),
      ...(index >= lastClause ? [`last ${word}`] : []),
      ...(after ? [`${word} after ${after}`] : []),
    ];
  });
  // What was taken for a feature may be what the message is really about, as "the invoice" is.
  const inside = masked.flatMap(({ mention }) =>
    mention?.type === "feature" ? foldedWords(mention.text).map(singular) : [],
  );
  return inputsOf([
    `has ${types}`,
    ...[after, verb].flatMap((last) => [`after ${last}`, `has ${types} after ${last}`]),
    `size ${Math.min(words.length, 8)}`,
    `ends ${words.at(-1)}`,
    ...names,
    ...inside.filter((word) => !FUNCTION_WORDS.has(word)),
  ]);
}

/** For the mark of the mention at `index`: whether it is wanted, ruled out, or said in passing. */
export function markInputs(masked: Masked[], index: number, intent: string): Inputs {
  const words = masked.map(({ word }) => singular(word));
  const at = (step: number) => words[index + step] ?? (step < 0 ? "^" : "$");
  const [before, after] = [words.slice(0, index), words.slice(index + 1)];
  const opening = before.findLastIndex(endsClause) + 1;
  const closing = after.findIndex(endsClause);
  const around = [
    "",
    `negated ${Boolean(negationsOf(masked.map(({ word }) => word))[index])}`,
    `twins ${before.includes(at(0))} ${after.includes(at(0))}`,
    `clause ${opening > 0} ${closing >= 0 && closing < after.length - 1} ${after[closing]}`,
    `opens ${words[opening]}`,
    ...[-3, -2, -1, 1, 2].map((step) => `${step} ${at(step)}`),
    `-- ${at(-2)} ${at(-1)}`,
    `++ ${at(1)} ${at(2)}`,
    `-+ ${at(-1)} ${at(1)}`,
    ...before.slice(opening).map((word) => `before ${word}`),
    ...after.slice(0, closing < 0 ? undefined : closing).map((word) => `after ${word}`),
  ];
  const elsewhere = words.map((word) => `${at(0)} with ${word}`);
  return inputsOf([
    ...around.flatMap((name) => [name, `${at(0)} ${name}`]),
    ...around.slice(0, 10).map((name) => `${intent} ${at(0)} ${name}`),
    ...elsewhere,
  ]);
}
