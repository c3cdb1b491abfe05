import { expect, test } from "vitest";
import { readLanguage } from "@/lib/agents/built-in/learning/examples";
import { replaceEmails } from "@/lib/base/text/email";
import { foldedWords } from "@/lib/base/text/fold";
import { COMPANIES, PRICINGS } from "../stage";
import { messagesOf, readCorpus } from "./cases";

const corpus = readCorpus();

test("it has every level, other languages, and 100 cases or more held out on each catalog", () => {
  expect(corpus.length).toBeGreaterThanOrEqual(450);
  expect(new Set(corpus.map(({ level }) => level))).toEqual(new Set([1, 2, 3, 4]));
  expect(corpus.filter(({ language }) => language).length).toBeGreaterThanOrEqual(20);
  for (const company of [...Object.keys(COMPANIES), ...PRICINGS])
    expect(corpus.filter((one) => one.heldOut && one.company === company).length).toBeGreaterThanOrEqual(100);
  expect(
    corpus.filter((one) => one.steps.some((step) => "confirm" in step) && !one.finally).map(({ id }) => id),
  ).toEqual([]);
});

// An example has placeholders where a case has names and numbers, so words that no example has stand for those.
const examples = readLanguage().examples.map(({ template }) => ({
  text: template,
  words: foldedWords(template.replace(/\{[\w/]+\}('s)?|\{[\w/]+:/g, " ")),
}));
const vocabulary = new Set(examples.flatMap(({ words }) => words));
const pairsOf = (words) => new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
const longExamples = examples
  .filter(({ words }) => words.length >= 6)
  .map(({ text, words }) => ({ text, pairs: pairsOf(words) }));

/** Short messages are left out, since there are only so many ways to ask "what plan are they on?". */
function exampleCopiedBy(message) {
  const own = pairsOf(
    foldedWords(replaceEmails(message, () => " ")).filter((word) => vocabulary.has(word) && !/^\d/.test(word)),
  );
  return longExamples.find(({ pairs }) => {
    let shared = 0;
    for (const pair of own) if (pairs.has(pair)) shared++;
    return shared / (pairs.size + own.size - shared) >= 0.6;
  })?.text;
}

// Among so many examples, some resemble a case by chance.
test("under one held-out case in fifty is a near copy of one of the built-in model's examples", () => {
  const heldOut = corpus.filter((one) => one.heldOut);
  const copies = heldOut.filter((one) => messagesOf(one).some(({ say }) => exampleCopiedBy(say)));
  expect(copies.length).toBeLessThan(heldOut.length / 50);
  const { text } = longExamples.find(({ text, pairs }) => /^[^{]*\{account\} [^{]*$/.test(text) && pairs.size > 8);
  expect(exampleCopiedBy(`hey, ${text.replace("{account}", "Initech")}`)).toBe(text);
});
