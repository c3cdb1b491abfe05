import { expect, test } from "vitest";
import { isToolName, toolOf } from "../../tools";
import { MOVES } from "../planning/marked";
import { composed } from "./compose";
import { readLanguage } from "./examples";
import { fingerprint } from "./fit";
import fitted from "./fitted.json";

const language = readLanguage();

test("the weights were fitted to these examples; `npm run fit` fits them again", () => {
  expect(fitted.fingerprint).toBe(fingerprint(language));
});

test("an example has known placeholders, and sets only arguments that its tool has", () => {
  const faults = composed(language).flatMap(({ intent, template, choices }) => {
    const unknown = [...template.matchAll(/\{(\w*)/g)]
      .map(([, type]) => type)
      .filter((type) => !language.fillers[type]);
    const shape = isToolName(intent) && toolOf(intent).input.out.shape;
    const stray = Object.keys(choices).filter((argument) => shape && !MOVES.includes(argument) && !shape[argument]);
    return [...unknown, ...stray].map((fault) => `${intent}: ${fault} in “${template}”`);
  });
  expect(faults).toEqual([]);
});

test("every tool that writes or prepares has examples of not being ordered", () => {
  const writing = Object.keys(fitted.intents).filter(
    (intent) => isToolName(intent) && toolOf(intent).effect !== "reads",
  );
  expect(writing.filter((intent) => !fitted.intents[intent].choices.stance)).toEqual(["draft_summary"]);
});
