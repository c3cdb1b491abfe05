import { expect, test } from "vitest";
import { FULL } from "@/lib/testing/full";
import { sharedEncoder } from "@/lib/testing/world";
import { NAME_TYPES } from "../reading/hints";
import { mask, tokenize } from "../reading/tokens";
import { messageInputs } from "./inputs";
import { guess, INTENTS } from "./model";
import { opinionsOn } from "./tuned";
import labels from "./tuned.json";
import { maskedWords, typedWords } from "./words";

const favourite = (opinion, head, among) => among.toSorted((a, b) => opinion(head, b) - opinion(head, a))[0];

test("by itself, the tuned encoder tells what a message is after, and which of its words are names", async () => {
  const whole = await opinionsOn(maskedWords(mask(tokenize("what does each plan include?"), [])), sharedEncoder);
  expect(favourite(whole(), "intent", ["get_plans", "check_access", "thanks"])).toBe("get_plans");

  const tokens = tokenize("does Zumbrowski Ltd have geofencing?");
  const each = await opinionsOn(typedWords(tokens, []), sharedEncoder);
  const types = tokens.map((_, at) => favourite(each(at), "name", ["", ...NAME_TYPES]));
  expect(types).toEqual(["", "account", "account", "", "feature", ""]);
});

test.each(["", "word ".repeat(200)])("it has no opinion on a text of no words or of very many", async (text) => {
  const opinionOf = await opinionsOn(typedWords(tokenize(text), []), sharedEncoder);
  expect([opinionOf()("intent", "thanks"), sharedEncoder.state()]).toEqual([undefined, "ready"]);
});

test("an intent that is newer than the tuning keeps the likelihood that its words give it", () => {
  const inputs = messageInputs(mask(tokenize("thanks"), []));
  const likelihoods = (opinion) =>
    Object.fromEntries(
      guess("intent", Object.keys(INTENTS), inputs, opinion).map((one) => [one.label, one.probability]),
    );
  const byWords = likelihoods(() => undefined);
  const mixed = likelihoods((_, label) => ({ greeting: 100, help: 0 })[label]);
  expect(mixed.thanks).toBe(byWords.thanks);
  expect(mixed.greeting / (byWords.greeting + byWords.help)).toBeCloseTo(1);
});

test.runIf(FULL)("a release's encoder is tuned to every intent; `npm run tune` does that", () => {
  expect(Object.keys(INTENTS).filter((intent) => !labels.includes(`intent ${intent}`))).toEqual([]);
});
