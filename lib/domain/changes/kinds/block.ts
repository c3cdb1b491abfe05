import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { featureField } from "@/lib/domain/changes/field";
import { defineKind } from "@/lib/domain/changes/kind";
import {
  anyLengthThenReason,
  beginsLength,
  hasLength,
  LENGTH_FIELDS,
  lengthPhrase,
  OPEN_LENGTH_INPUTS,
  openSpanFrom,
} from "@/lib/domain/changes/shared/length";
import { blockAt } from "@/lib/domain/entitlements/account-facts";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import { featurePhrase } from "@/lib/domain/entitlements/wording";
import { join, onAccount, splitAtLabel } from "@/lib/domain/input/command";
/** Switches one feature off, whatever gives it. */
export const block = defineKind({
  label: "Block",
  fields: { feature: featureField, ...LENGTH_FIELDS },
  actions: ["feature.block"],
  attributes: { feature: z.string() },
  tool: {
    name: "prepare_block",
    description:
      "Prepares switching one feature off for an account, whatever gives it. With no length, it lasts until it is lifted.",
    prepares: "a block of one feature",
  },

  propose({ feature: key, days, until }, subject) {
    const { account, catalog, now } = subject;
    const feature = byKey(catalog.features, key);
    if (!feature) return refuse("feature.unknown", "There is no such feature.");
    if (blockAt(account, feature.key, now)) return refuse("change.no-effect", `${feature.name} is blocked already.`);
    const span = openSpanFrom(now, { days, until }, subject);
    if (!span.ok) return span;
    return ok({
      request: { feature: feature.key, days, until },
      after: { ...account, blocks: [...account.blocks, { id: subject.newId(), feature: feature.key, ...span.value }] },
      context: { feature: feature.key },
      topic: "plan-changes",
    });
  },
  about: ({ feature }) => feature,

  phrase: ({ feature = "", ...length }, wording) =>
    `a block of ${featurePhrase(feature, wording)} ${hasLength(length) ? lengthPhrase(length) : "until it is lifted"}`,

  commands: [
    {
      name: "block",
      takes: "account feature [days] [reason]",
      does: "Switch one feature off",
      parse(words, catalog, lastAccount) {
        const split = splitAtLabel(words, {
          isLabel: (text) => findFeature(catalog, text),
          beginsTail: beginsLength,
          guess: true,
        });
        return (
          split &&
          onAccount(join(split.before) || lastAccount, { feature: split.label }, anyLengthThenReason(split.after))
        );
      },
    },
  ],

  forms({ overview, wording: { catalog } }) {
    const options = overview.entitlements
      .filter(isEntitled)
      .map(({ feature }) => ({ label: nameOf(catalog.features, feature), sets: { feature } }));
    return [{ label: "Block", selects: [{ label: "Feature", options }], inputs: OPEN_LENGTH_INPUTS }];
  },
  bulkForms({ catalog }) {
    const options = catalog.features.map(({ key, name }) => ({ label: name, sets: { feature: key } }));
    return [{ label: "Block", selects: [{ label: "Feature", options }], inputs: OPEN_LENGTH_INPUTS }];
  },
});
