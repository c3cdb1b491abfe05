import { expect, test } from "vitest";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { sharedEncoder } from "@/lib/testing/world";
import { linkFeatures } from "./features";
import { clearlyMeant } from "./link";
import { mentionAt, tokenize } from "./tokens";

const NAMES = [
  "Invoice templates",
  "Invoice limit",
  "Invoice export",
  "Payment reminders",
  "Multi currency",
  "Bank feeds",
];
const catalog = catalogSchema.parse({
  features: NAMES.map((name) => ({ key: name.toLowerCase().replaceAll(" ", "-"), name, kind: "flag" })),
  plans: [{ key: "free", name: "Free", rank: 0, features: {} }],
});

async function matchesFor(text, piece) {
  const [tokens, start] = [tokenize(text), text.indexOf(piece)];
  const mentions = mentionAt(text, tokens, [start, start + piece.length], { type: "feature" });
  return (await linkFeatures(text, tokens, mentions, catalog, sharedEncoder.embed)).features[0].matches;
}

test("where the tagger catches a piece of a description, the whole message puts the right feature first, to be asked about", async () => {
  const matches = await matchesFor("can they bill an invoice in euros as well as dollars?", "invoice");
  expect([matches[0].key, clearlyMeant(matches)]).toEqual(["multi-currency", undefined]);
});

test("a word that many features share does not drown the rest of a description", async () => {
  const matches = await matchesFor("can the invoice nudge a client whose invoice is late to pay?", "invoice");
  expect(matches[0].key).toBe("payment-reminders");
});
