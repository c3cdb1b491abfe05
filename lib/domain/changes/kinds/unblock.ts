import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { covers, endAt } from "@/lib/base/time/span";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { catalogField } from "@/lib/domain/changes/field";
import { defineKind } from "@/lib/domain/changes/kind";
import { splitAtTarget } from "@/lib/domain/changes/shared/target";
import { featurePhrase } from "@/lib/domain/entitlements/wording";
import { join, onAccount, reasonIn } from "@/lib/domain/input/command";
import { gap } from "@/lib/domain/input/gap";
/** Lifts a block now. */
export const unblock = defineKind({
  label: "End of a block",
  fields: { feature: catalogField("features", "The blocked feature, if the user said.") },
  actions: ["feature.unblock"],
  attributes: { feature: z.string() },
  tool: {
    name: "prepare_unblock",
    description: "Prepares lifting the block of a feature. It is not for a hold on the whole account.",
    prepares: "the lifting of a block",
  },

  propose({ feature }, subject) {
    const { account, catalog, now } = subject;
    const running = account.blocks.filter((block) => covers(block, now) && (!feature || block.feature === feature));
    const [block, another] = running;
    if (!block)
      return refuse(
        "change.no-effect",
        `The account has no block${feature ? ` of ${featurePhrase(feature, subject)}` : ""}.`,
      );
    const options = running.map((one) => ({
      label: nameOf(catalog.features, one.feature),
      answer: { feature: one.feature },
    }));
    if (another)
      return gap("feature", "block.feature-missing", "Several features are blocked. Say which one.", options);
    return ok({
      request: { feature: block.feature },
      after: { ...account, blocks: endAt(account.blocks, now, (one) => one === block) },
      context: { feature: block.feature },
      topic: "plan-changes",
    });
  },
  about: ({ feature }) => feature,

  phrase: ({ feature = "" }, wording) => `the lifting of the block of ${featurePhrase(feature, wording)}`,

  commands: [
    {
      name: "unblock",
      takes: "account [feature] [reason]",
      does: "Lift a block",
      parse(words, catalog, lastAccount) {
        const { before, target, after } = splitAtTarget(words, catalog);
        return onAccount(join(before) || lastAccount, target, reasonIn(after));
      },
    },
  ],

  forms({ overview, wording: { catalog } }) {
    const options = overview.entitlements
      .filter(({ blocked }) => blocked)
      .map(({ feature }) => ({ label: nameOf(catalog.features, feature), sets: { feature } }));
    return [{ label: "Lift a block", selects: [{ label: "Feature", options }] }];
  },
});
