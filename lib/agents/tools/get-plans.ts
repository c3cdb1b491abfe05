import { allOf, capitalize, count, oneOf } from "@/lib/base/text/phrases";
import type { Holder } from "@/lib/domain/catalog/allowances";
import { allowanceOf, gives } from "@/lib/domain/catalog/allowances";
import { byKey, offeredPlans, type Plan } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { priceLabel } from "@/lib/domain/catalog/price";
import { allowancePhrase, featurePhrase, someOf, valuePhrase, type Wording } from "@/lib/domain/entitlements/wording";
import { isCounted, takesNumber, type Value } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import { argumentsOf, featureArgument, number, text } from "@/lib/domain/input/arguments";
import { join, splitAtLabel } from "@/lib/domain/input/command";
import { viewPlans } from "@/lib/records/catalog/view-plans";
import { beyond } from "./shared/comparing";
import { notInCatalog, refused, unknownFeature } from "./shared/problems";
import { defineTool } from "./tool";

export interface PlansAnswer {
  status: "plans";
  /** The lowest first. */
  plans: Pick<Plan, "key" | "name" | "features" | "price">[];
  /** Set when the question is about one feature. */
  feature?: string;
  /** Set when it asks for at least this much of the feature. */
  quantity?: number;
}

export const getPlans = defineTool({
  description:
    "Shows what a plan includes, how two plans differ, or which plans have a feature. With no arguments, all plans.",
  input: argumentsOf({
    plan: text("A plan from the catalog.").optional(),
    other: text("A plan to compare it with.").optional(),
    feature: featureArgument.optional(),
    quantity: number("To ask which plans have this much of the feature.").optional(),
  }),
  slots: { plan: ["plan"], other: ["plan", "plan/other"], feature: ["feature"], quantity: ["number", "number/total"] },
  effect: "reads",
  touches: "the catalog",
  needs: ["case.work"],
  audiences: { chat: "Reading the plans", workers: "Read the plans", mcp: true },
  commands: [
    {
      name: "plans",
      takes: "[plan] [plan]",
      does: "Show or compare plans",
      parse(words, { plans }) {
        const named = words.filter(({ text }) => !/^(vs\.?|and)$/i.test(text));
        const isLabel = (text: string) => findNamed(plans, text);
        const two = isLabel(join(named)) ? undefined : splitAtLabel(named, { isLabel, guess: true });
        const [plan, other] = two
          ? [join(two.before), two.label, join(two.after)].filter(Boolean)
          : [join(named) || undefined];
        return { plan, other };
      },
    },
  ],

  async run({ plan, other, feature: typed, quantity }, { actor, wording }) {
    const read = await viewPlans(actor);
    if (!read.ok) return refused(read);
    const { catalog } = read.value;
    const named = [plan, other].flatMap((name) => (name === undefined ? [] : [findNamed(catalog.plans, name)]));
    if (named.includes(undefined)) return notInCatalog("plan", catalog.plans);
    const feature = typed === undefined ? undefined : findFeature(catalog, typed);
    if (typed !== undefined && !feature) return unknownFeature(typed, wording);

    const plans = catalog.plans
      .filter((one) => (named.length === 0 ? !one.retired : named.includes(one)))
      .sort((a, b) => a.rank - b.rank);
    const answer: PlansAnswer = {
      status: "plans",
      plans: plans.map(({ key, name, features, price }) => ({ key, name, features, price })),
      feature: feature?.key,
      quantity: isCounted(feature) ? quantity : undefined,
    };
    return answer;
  },

  describe({ plans, feature, quantity }: PlansAnswer, wording) {
    const [lower, higher, third] = plans;
    if (!lower) return "The catalog has no plans yet.";
    if (feature && quantity !== undefined)
      return `${whichHave(plans, feature, quantity, wording)} ${describeFeature(plans, feature, wording)}`;
    if (feature) return describeFeature(plans, feature, wording);
    if (third) {
      const addOns = wording.catalog.addOns.filter(({ retired }) => !retired).map(priced);
      const also = addOns.length > 0 ? ` The add-ons are ${someOf(addOns)}.` : "";
      return `There are ${count(plans.length, "plan")}: ${allOf(plans.map(priced))}.${also} The panel shows what each plan includes.`;
    }
    if (!higher) {
      const price = lower.price ? ` costs ${priceLabel(lower.price)}, and` : "";
      return `**${lower.name}**${price} includes ${someOf(beyond(lower.features, {}, wording, allowancePhrase)) || "no features"}.`;
    }
    const gains = beyond(higher.features, lower.features, wording, allowancePhrase);
    const losses = beyond(lower.features, higher.features, wording, allowancePhrase);
    if (gains.length + losses.length === 0) return `${lower.name} and ${higher.name} include the same features.`;
    const adds = gains.length > 0 ? `Beyond ${lower.name}, **${higher.name}** has ${someOf(gains)}.` : "";
    const drops = losses.length > 0 ? `Beyond ${higher.name}, ${lower.name} has ${someOf(losses)}.` : "";
    const costs = plans.flatMap(({ name, price }) => (price ? `${name} costs ${priceLabel(price)}` : []));
    return [adds, drops, costs.length > 0 && `${allOf(costs)}.`].filter(Boolean).join(" ");
  },
});

type Listed = PlansAnswer["plans"][number];

const forPrice = ({ price }: Pick<Plan, "price">): string => (price ? ` for ${priceLabel(price)}` : "");
const priced = (sold: Pick<Plan, "name" | "price">): string => `${sold.name}${forPrice(sold)}`;

function whichHave(plans: Listed[], key: string, quantity: number, wording: Wording): string {
  const lowest = plans.find(({ features }) => sizeOf(features[key] ?? 0) >= quantity);
  if (plans.length === 1) return lowest ? "**Yes.**" : "**No.**";
  const enough = `at least ${valuePhrase(key, quantity, wording)}`;
  return lowest ? `**${lowest.name}** is the lowest with ${enough}.` : `**None** has ${enough}.`;
}

function describeFeature(plans: Listed[], key: string, wording: Wording): string {
  const { catalog } = wording;
  const feature = byKey(catalog.features, key);
  const name = featurePhrase(key, wording);
  const valueIn = (holder: Holder) => feature && gives(holder, feature);
  if (feature && takesNumber(feature)) {
    const has = (value?: Value) => (value === undefined ? `no ${name}` : allowancePhrase(key, value, wording));
    const packs = catalog.addOns
      .filter((addOn) => !addOn.retired && valueIn(addOn))
      .map((addOn) => ` The ${addOn.name} add-on gives ${has(allowanceOf(addOn, feature))}${forPrice(addOn)}.`);
    return `${allOf(plans.map((plan) => `${plan.name} has **${has(allowanceOf(plan, feature))}**`))}.${packs.join("")}`;
  }

  const having = offeredPlans(catalog)
    .filter(valueIn)
    .sort((a, b) => a.rank - b.rank)
    .map((plan) => plan.name);
  const addOns = catalog.addOns
    .filter((addOn) => !addOn.retired && valueIn(addOn))
    .map((addOn) => `the ${addOn.name} add-on${forPrice(addOn)}`);
  const ways = [...(having.length > 0 ? [allOf(having)] : []), ...addOns];
  const where = ways.length > 0 ? `comes with ${oneOf(ways)}` : "is in no plan";
  const [only, another] = plans;
  if (!only || another) return `${capitalize(name)} ${where}.`;
  return valueIn(only)
    ? `**Yes.** ${only.name} includes ${name}.`
    : `**No.** ${only.name} does not include ${name}. It ${where}.`;
}
