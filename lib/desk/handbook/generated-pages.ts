import { allOf, count, formatNumber } from "@/lib/base/text/phrases";
import { type CreditPolicy, loadCreditPolicy } from "@/lib/desk/credits/credit-policy";
import type { Holder } from "@/lib/domain/catalog/allowances";
import { offeredPlans } from "@/lib/domain/catalog/catalog";
import { limitsInWords } from "@/lib/domain/credits/wording";
import { allowancePhrase, featurePhrase, valuePhrase, type Wording } from "@/lib/domain/entitlements/wording";
import { policyLabel } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Page } from "./page";

/** Names come from the catalog and the policies, and must stay words. */
const plain = (text: string) => text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&").replace(/^(\d*)([-+.)])/, "$1\\$2");

function markdown(sections: [heading: string, paragraphs: (string | false)[]][]): string {
  return sections
    .map(([heading, all]) => [heading, all.flatMap((paragraph) => paragraph || [])] as const)
    .flatMap(([heading, paragraphs]) =>
      paragraphs.length > 0 ? [`## ${plain(heading)}`, ...paragraphs.map(plain)] : [],
    )
    .join("\n\n");
}

/** Made afresh whenever they are read, so that they cannot drift from what is in force. */
export async function generatedPages(op: Op): Promise<Page[]> {
  const wording = await op.wording();
  const pages: Page[] = [
    { slug: "plans-and-features", title: "Plans and features", visibility: "public", body: plansPage(wording) },
    { slug: "customer-roles", title: "Customer roles", visibility: "public", body: rolesPage(wording) },
    {
      slug: "policies-in-force",
      title: "Policies in force",
      visibility: "internal",
      body: policiesPage(op, wording, await loadCreditPolicy(op)),
    },
  ];
  return pages.filter(({ body }) => body);
}

export const GENERATED_SLUGS = ["plans-and-features", "customer-roles", "policies-in-force"];

function plansPage(wording: Wording): string {
  const { catalog } = wording;
  const plans = offeredPlans(catalog).sort((a, b) => a.rank - b.rank);
  const included = ({ features }: Holder, phrase = valuePhrase) =>
    allOf(
      catalog.features.flatMap(({ key }) => (features[key] === undefined ? [] : phrase(key, features[key], wording))),
    ) || "no features";
  const onPlans = (some: typeof plans) =>
    `the ${allOf(some.map(({ name }) => name))} ${some.length === 1 ? "plan" : "plans"}`;

  const features = catalog.features.flatMap(({ key, name, aliases }) => {
    const having = plans.filter((plan) => key in plan.features);
    const called = aliases.length > 0 ? ` (also called ${allOf(aliases)})` : "";
    return having.length > 0 ? `${name}${called}: included in ${onPlans(having)}.` : [];
  });
  const addOns = catalog.addOns.flatMap((addOn) => {
    const allowing = plans.filter(({ key }) => addOn.plans.includes(key));
    return allowing.length > 0 && !addOn.retired
      ? `The ${addOn.name} add-on gives ${included(addOn)}, and is available on ${onPlans(allowing)}.`
      : [];
  });
  return markdown([
    ["Plans", plans.map((plan) => `The ${plan.name} plan includes ${included(plan, allowancePhrase)}.`)],
    ["Features", features],
    ["Add-ons", addOns],
  ]);
}

function rolesPage(wording: Wording): string {
  const { roles, features } = wording.catalog;
  const paragraphs = roles.map(({ name, operations, owns }) => {
    const usable = features.filter((feature) => feature.operations.some((one) => operations.includes(one)));
    const uses =
      operations === "all"
        ? "every feature that the account has"
        : allOf(usable.map(({ key }) => featurePhrase(key, wording)));
    const can = uses ? `can use ${uses}` : "can use no feature that takes a role";
    return `A member with the ${name} role ${can}.${owns ? " An account always keeps at least one such member." : ""}`;
  });
  return markdown([["What each role can use", paragraphs]]);
}

function policiesPage({ policy, limits }: Op, wording: Wording, credits: CreditPolicy): string {
  const withEffect = (wanted: string) =>
    policy.policies.filter(({ effect }) => effect === wanted).map(({ id, words }) => words ?? `${policyLabel(id)}.`);
  const maxima = Object.entries(policy.limits.quantities ?? {}).map(
    ([feature, most]) => `For ${featurePhrase(feature, wording)}, that maximum is ${formatNumber(most)}.`,
  );
  const asking = wording.catalog.roles.map(({ name, mayRequest }) => {
    const topics =
      mayRequest === "all" ? "any change" : allOf(mayRequest.map((topic) => topic.replace("-", " "))) || "no change";
    return `A contact with the ${name} role may ask support for ${topics}.`;
  });
  return markdown([
    ["Who may do what", withEffect("permit")],
    ["What needs an approver", withEffect("approval")],
    ["What is refused", [...withEffect("deny"), ...maxima]],
    [
      "Credits",
      [
        `A claim for a credit must be opened within ${count(credits.windowDays, "day")} of the payment.`,
        ...limitsInWords(credits).map(
          ({ threshold, maximum }) =>
            `Credits on one receipt need an approver above ${threshold}, and may come to ${maximum} at most.`,
        ),
      ],
    ],
    ["Contacts", asking],
    [
      "Time limits",
      [
        `A request waits ${count(limits.approvalHours, "hour")} for an approver, and then expires.`,
        `A contact's verification holds for ${count(limits.ticketVerificationHours, "hour")} if it is by a signed-in ticket, and otherwise for ${count(limits.verificationMinutes, "minute")}.`,
        `Days that an account was given in the last ${count(limits.lookBackDays, "day")} count towards the limits.`,
      ],
    ],
  ]);
}
