import { refuse } from "@/lib/base/result";
import { oneOf, withArticle } from "@/lib/base/text/phrases";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { byKey, nameOf, offeredPlans, type Plan } from "@/lib/domain/catalog/catalog";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { keptAt } from "@/lib/domain/catalog/plan-versions";
import { stripeTerm } from "@/lib/domain/changes/shared/in-stripe";
import {
  downgrade,
  forAWhile,
  inStripe,
  MOVE_ATTRIBUTES,
  PLAN_FIELDS,
  type PlanRequest,
  toCurrentVersion,
  underContract,
} from "@/lib/domain/changes/shared/plan-moves";
import { WHEN_SELECT } from "@/lib/domain/changes/shared/subscription";
import { isTemporary, ownAmong, type Term } from "@/lib/domain/entitlements/account-facts";
import { termPhrase } from "@/lib/domain/entitlements/wording";
import type { Split, Word } from "@/lib/domain/input/command";
import { join, onAccount, reasonIn, splitAtLabel } from "@/lib/domain/input/command";
import type { Select } from "../form";
import { defineKind, unknownName } from "../kind";
import { CONTRACT_INPUTS, CONTRACT_QUESTIONS, contractThenReason } from "../shared/contract";
import { beginsLength, HOW_LONG, hasLength, LENGTH_INPUTS, lengthPhrase, lengthThenReason } from "../shared/length";
import { isWhen, ownTerm, whenPhrase, whenSelect, whenThenReason } from "../shared/subscription";

const COVERAGE = /^(trial|courtesy|contract|paid)$/i;

const COVERAGE_SELECT: Select<PlanRequest> = {
  label: "As",
  options: [
    { label: "Trial", sets: { coverage: "trial" }, inputs: LENGTH_INPUTS },
    { label: "Courtesy term", sets: { coverage: "courtesy" }, inputs: LENGTH_INPUTS },
    { label: "Contract", sets: { coverage: "contract" }, inputs: CONTRACT_INPUTS },
  ],
};

/** An upgrade or a downgrade, going by the plan's rank. */
export const plan = defineKind({
  label: "Plan change",
  fields: PLAN_FIELDS,
  actions: ["subscription.change-plan"],
  attributes: MOVE_ATTRIBUTES,
  tool: {
    name: "prepare_plan_change",
    description:
      "Prepares a move to another plan. An upgrade is a trial or a courtesy term with a length, or a contract with a reference and a last day. A downgrade takes only when. Its own plan moves it to the current version.",
    prepares: "an upgrade or a downgrade",
  },

  propose(request, subject) {
    const { plans } = subject.catalog;
    const offered = offeredPlans(subject.catalog);
    const [current] = subject.standing.covering;
    const plan = byKey(plans, request.plan);
    if (!plan)
      return unknownName(
        "plan",
        "plan",
        request.plan,
        offered.filter(({ key }) => key !== current?.plan),
      );
    if (plan.retired && !subject.standing.covering.some((term) => term.plan === plan.key))
      return refuse(
        "plan.retired",
        `${plan.name} is retired, so no account is moved to it. It can be ${oneOf(offered.map(({ name }) => name))}.`,
      );

    const isBelow = (term: Term | undefined) => !term || (byKey(plans, term.plan)?.rank ?? -Infinity) < plan.rank;
    const coverage = request.coverage ?? (request.reference ? "contract" : undefined);
    // A contract may follow a trial of the same plan, so it is measured against what the customer pays for.
    if (coverage === "contract" && isBelow(ownTerm(subject))) return underContract(request, plan, subject);
    const billed = stripeTerm(subject);
    const isLower = billed && !isBelow(billed) && billed.plan !== plan.key && !coverage;
    if (coverage === "paid" || isLower) return inStripe(request, plan, subject);
    const kept = keptAt(subject.account, plan.key, subject.now);
    if (
      kept &&
      subject.standing.covering.some((term) => term.plan === plan.key) &&
      (current?.plan === plan.key || request.toCurrent)
    )
      return toCurrentVersion(kept, plan, subject);
    if (request.toCurrent) return refuse("change.no-effect", `The account has no earlier version of ${plan.name}.`);
    if (current?.plan === plan.key) {
      const instead = isTemporary(current) ? "Extend it, or put the plan under a contract." : "Name another plan.";
      const on = termPhrase(current.plan, current.source, subject);
      return refuse("change.no-effect", `The account is already on the ${on}. ${instead}`);
    }
    if (isBelow(current) && (current || !plan.free)) return forAWhile(request, plan, subject);

    if (coverage || request.days !== undefined || request.until !== undefined) {
      return refuse(
        "plan.not-higher",
        `${plan.name} is not above the account's plan, so it takes no length and no contract. To downgrade, say now or at the end of the term.`,
      );
    }
    if (current && isBelow(ownTerm(subject)) && !plan.free) {
      const on = termPhrase(current.plan, current.source, subject);
      return refuse(
        "plan.not-paid-for",
        `The account is above ${plan.name} only by its ${on}. Revoke that, then give ${plan.name} as a trial or under a contract.`,
      );
    }
    return downgrade(request, plan, subject);
  },
  gives: ({ coverage }) => (coverage === "trial" || coverage === "courtesy" ? coverage : undefined),
  sells: ({ coverage }) => coverage === "contract",

  // A bulk change's request stays as it was asked, since each account completes it in its own way.
  phrase({ plan = "", toCurrent, ...request }, wording) {
    const { coverage = hasLength(request) ? "trial" : undefined, when } = request;
    const name = nameOf(wording.catalog.plans, plan);
    if (toCurrent) return `a move to the current version of ${name}`;
    if (coverage === "paid") return `a paid move to ${name}`;
    if (!coverage) return `a move to ${name}${when ? whenPhrase(request) : ""}`;
    return `${withArticle(termPhrase(plan, coverage, wording))} ${lengthPhrase(request)}`;
  },
  questions: {
    ...CONTRACT_QUESTIONS,
    "plan.missing": ({ account }) => `Which plan should ${account} move to?`,
    "change.length-missing": ({ account, request: { plan = "", coverage = "trial" } }, { catalog }) =>
      `For how long should ${account} get ${nameOf(catalog.plans, plan)} as a ${coverage}? ${HOW_LONG} If there is a contract, give its reference and last day instead.`,
  },

  commands: [
    {
      name: "upgrade",
      takes: "account plan [courtesy | contract reference | paid] days [reason]",
      does: "Give a higher plan",
      parse(words, catalog, lastAccount) {
        const split = splitAtPlan(words, catalog);
        if (!split) return undefined;
        const named = split.after[0]?.text.toLowerCase().match(COVERAGE)?.[0];
        const rest = split.after.slice(named ? 1 : 0);
        const terms =
          named === "contract" ? contractThenReason(rest) : named === "paid" ? reasonIn(rest) : lengthThenReason(rest);
        return onAccount(join(split.before) || lastAccount, { plan: split.label, coverage: named ?? "trial" }, terms);
      },
    },
    {
      name: "downgrade",
      takes: "account plan [now | term-end] [reason]",
      does: "Move to a lower plan",
      parse(words, catalog, lastAccount) {
        const split = splitAtPlan(words, catalog);
        return (
          split && onAccount(join(split.before) || lastAccount, { plan: split.label }, whenThenReason(split.after))
        );
      },
    },
  ],

  forms(facts) {
    const { catalog } = facts.wording;
    const own = ownAmong(facts.overview.terms);
    const ownRank = byKey(catalog.plans, own?.plan)?.rank ?? -Infinity;
    const plansThat = (fits: (plan: Plan) => boolean) => ({
      label: "Plan",
      options: offeredPlans(catalog)
        .filter(fits)
        .map(({ key, name }) => ({ label: name, sets: { plan: key } })),
    });
    const earlier = facts.overview.terms
      .filter(({ asOf }) => asOf)
      .map(({ plan }) => ({ label: nameOf(catalog.plans, plan), sets: { plan, toCurrent: true as const } }));
    const paid = facts.writesToStripe ? [{ label: "Paid, in Stripe", sets: { coverage: "paid" as const } }] : [];
    return [
      { label: "Current version", selects: [{ label: "Plan", options: earlier }] },
      {
        label: "Upgrade",
        selects: [
          plansThat(({ rank, free }) => rank > ownRank && !free),
          { label: "As", options: [...COVERAGE_SELECT.options, ...paid] },
        ],
      },
      {
        label: "Downgrade",
        selects: [plansThat(({ rank, free }) => rank < ownRank || (free && !own)), whenSelect(facts)],
      },
    ];
  },
  bulkForms({ catalog }) {
    const plansThat = (fits: (plan: Plan) => unknown, sets: PlanRequest = {}) => ({
      label: "Plan",
      options: catalog.plans.filter(fits).map(({ key, name }) => ({ label: name, sets: { plan: key, ...sets } })),
    });
    const gifts = { label: "As", options: COVERAGE_SELECT.options.filter(({ sets }) => sets.coverage !== "contract") };
    const hasVersions = ({ key }: Plan) => catalog.planVersions?.some(({ plan }) => plan === key);
    return [
      { label: "Upgrade", selects: [plansThat(({ free, retired }) => !free && !retired), gifts] },
      { label: "Downgrade", selects: [plansThat(({ retired }) => !retired), WHEN_SELECT] },
      { label: "Current version", selects: [plansThat(hasVersions, { toCurrent: true })] },
    ];
  },
});

function splitAtPlan(words: Word[], { plans }: Catalog): Split | undefined {
  const beginsTail = (word: Word) => beginsLength(word) || isWhen(word) || COVERAGE.test(word.text);
  const split = splitAtLabel(words, { isLabel: (text) => findNamed(plans, text), beginsTail, guess: true });
  const last = split?.before.at(-1);
  return split && last && !last.literal && /^to$/i.test(last.text)
    ? { ...split, before: split.before.slice(0, -1) }
    : split;
}
