import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { oneOf, withArticle } from "@/lib/base/text/phrases";
import { editWithin, endAt } from "@/lib/base/time/span";
import { allowanceOf } from "@/lib/domain/catalog/allowances";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { byKey, nameOf, offeredPlans, type Plan } from "@/lib/domain/catalog/catalog";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { keptAt } from "@/lib/domain/catalog/plan-versions";
import { contentsIn, isInStripe, madeInStripe, stripeTerm } from "@/lib/domain/changes/shared/in-stripe";
import {
  aboutTarget,
  billedElsewhere,
  fewerSeats,
  PLAN_ATTRIBUTES,
  WHEN_SELECT,
} from "@/lib/domain/changes/shared/subscription";
import { readContractReference } from "@/lib/domain/contracts/deal";
import type { KeptPlan } from "@/lib/domain/entitlements/account-facts";
import { type AddOn, isTemporary, ownAmong, type Term } from "@/lib/domain/entitlements/account-facts";
import { goesWith, projected } from "@/lib/domain/entitlements/end-subscription";
import { termPhrase } from "@/lib/domain/entitlements/wording";
import type { Split, Word } from "@/lib/domain/input/command";
import { join, onAccount, reasonIn, splitAtLabel } from "@/lib/domain/input/command";
import type { Proposed } from "@/lib/domain/input/gap";
import { gap } from "@/lib/domain/input/gap";
import type { ValuesOf } from "../field";
import { catalogField, choiceField, derivedField } from "../field";
import type { Select } from "../form";
import type { ContextOf, Proposal } from "../kind";
import { defineKind, ON_HOLD, type Subject, unknownName } from "../kind";
import {
  CONTRACT_FIELDS,
  CONTRACT_INPUTS,
  CONTRACT_QUESTIONS,
  contractThenReason,
  readContract,
} from "../shared/contract";
import { TERM_ATTRIBUTES, termDays, withTerm } from "../shared/giving";
import { beginsLength, HOW_LONG, LENGTH_INPUTS, lengthPhrase, lengthThenReason, spanFrom } from "../shared/length";
import {
  alreadyScheduled,
  endOrSchedule,
  isWhen,
  ownTerm,
  whenField,
  whenPhrase,
  whenSelect,
  whenThenReason,
} from "../shared/subscription";

const fields = {
  plan: catalogField("plans", "The plan to move to, from the catalog."),
  coverage: choiceField(
    ["trial", "courtesy", "contract", "paid"],
    "For an upgrade. It defaults to a trial. Paid charges it in Stripe.",
  ),
  ...CONTRACT_FIELDS,
  when: whenField,
  /** It moves the account from an earlier version of its plan to the present one. */
  toCurrent: derivedField(z.literal(true)),
};

const attributes = { ...TERM_ATTRIBUTES, ...PLAN_ATTRIBUTES };

type Request = ValuesOf<typeof fields> & { from?: string };
type PlanProposal = Proposed<Proposal<Request, "subscription.change-plan", ContextOf<typeof attributes>>>;

const COVERAGE = /^(trial|courtesy|contract|paid)$/i;

const COVERAGE_SELECT: Select<Request> = {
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
  fields,
  actions: ["subscription.change-plan"],
  attributes,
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

  phrase({ plan = "", coverage, toCurrent, ...length }, wording) {
    if (toCurrent) return `a move to the current version of ${nameOf(wording.catalog.plans, plan)}`;
    if (coverage === "paid") return `a paid move to ${nameOf(wording.catalog.plans, plan)}`;
    if (!coverage) return `a move to ${nameOf(wording.catalog.plans, plan)}${whenPhrase(length)}`;
    return `${withArticle(termPhrase(plan, coverage, wording))} ${lengthPhrase(length)}`;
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
    const plansThat = (fits: (plan: Plan) => unknown, sets: Request = {}) => ({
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

function toCurrentVersion(kept: KeptPlan, plan: Plan, subject: Subject): PlanProposal {
  const { account, now } = subject;
  const keptPlans = account.keptPlans.map((row) => (row === kept ? { ...row, endsAt: now } : row));
  const after = { ...account, keptPlans };
  return ok({
    request: { plan: plan.key, toCurrent: true },
    after,
    context: { ...aboutTarget(plan), targetSeats: fewerSeats(after, subject) },
    topic: "plan-changes",
  });
}

function forAWhile({ coverage: asked, days, until, when }: Request, plan: Plan, subject: Subject): PlanProposal {
  const { standing, now } = subject;
  if (standing.onHold) return ON_HOLD;
  if (when === "term-end") return LATER_UPGRADE;
  const coverage = asked === "courtesy" ? asked : "trial";
  const span = spanFrom(now, { days, until }, subject);
  if (!span.ok && "lacks" in span && stripeTerm(subject))
    return { ...span, options: [...span.options, { label: "Charge for it in Stripe", answer: { coverage: "paid" } }] };
  if (!span.ok) return span;
  return ok({
    request: { plan: plan.key, coverage, days, until },
    after: withTerm(subject, { plan: plan.key, source: coverage, ...span.value }),
    context: { ...aboutTarget(plan), coverage, days: termDays(span.value, subject) },
    topic: "plan-changes",
  });
}

const LATER_UPGRADE = refuse(
  "plan.starts-later",
  "An upgrade does not wait for the term's end. Give its first day instead.",
);

function underContract(request: Request, plan: Plan, subject: Subject): PlanProposal {
  const { account, standing, catalog, now } = subject;
  const blocked = standing.onHold ? ON_HOLD : request.when === "term-end" ? LATER_UPGRADE : alreadyScheduled(subject);
  if (blocked) return blocked;
  const contract = readContract(request, subject);
  if (!contract.ok) return contract;

  const addOns = endAt(account.addOns, now, (addOn) => !goesWith(addOn, plan, catalog));
  const reference = readContractReference(contract.value.fields.reference ?? "");
  const signed = reference.ok ? { reference: reference.value, values: {}, shared: [] } : null;
  const after = withTerm(
    { ...subject, account: { ...account, addOns } },
    { plan: plan.key, source: "contract", contract: signed, ...contract.value.span },
  );
  return ok({
    request: { plan: plan.key, coverage: "contract", ...contract.value.fields },
    after,
    context: { ...aboutTarget(plan), coverage: "contract" },
    topic: "plan-changes",
  });
}

function downgrade(request: Request, plan: Plan, subject: Subject): PlanProposal {
  const { catalog } = subject;
  // With the lower plan underneath already, there is no paid term whose end to wait for.
  const asked = request.when ?? (request.from || ownTerm(subject)?.plan === plan.key ? "now" : undefined);
  const ending = endOrSchedule(plan.key, asked, subject);
  if (!ending.ok) return ending;

  const { id, when, after, startsAt } = ending.value;
  if (when === "term-end" && subject.standing.covering.some((term) => term.plan === plan.key && !isTemporary(term)))
    return refuse(
      "change.no-effect",
      `The account goes back to ${plan.name} by itself when what lies over it ends. To end that sooner, make the change now.`,
    );

  const seatsFeature = catalog.features.find(({ countsSeats }) => countsSeats);
  const seats = seatsFeature && (allowanceOf(plan, seatsFeature) ?? 0);
  const lower = projected(after, catalog).terms.find((term) => term.id === id);
  // From the end of a contract, the lower plan is a new contract.
  const coverage = startsAt && lower?.source === "contract" ? "contract" : undefined;
  return ok({
    request: { plan: plan.key, when },
    after,
    startsAt,
    context: { ...aboutTarget(plan), coverage, targetSeats: typeof seats === "number" ? Math.floor(seats) : undefined },
    topic: "plan-changes",
    // Renewals before a later first day move that end.
    shows: { paidUntil: request.from ? undefined : lower?.endsAt?.toISOString() },
  });
}

/** The subscription's own plan gives way at once, with the add-ons that the new one includes or forbids. */
function inStripe({ when, from, coverage }: Request, plan: Plan, subject: Subject): PlanProposal {
  const { account, catalog, now, newId, billingUrl } = subject;
  const billed = stripeTerm(subject);
  if (!billed)
    return billingUrl
      ? billedElsewhere(billingUrl)
      : refuse(
          "plan.not-in-stripe",
          "Only a subscription in Stripe can be charged for. Put the plan under a contract instead.",
        );
  if (billed.plan === plan.key) return refuse("change.no-effect", `The account pays for ${plan.name} already.`);
  if (when === "term-end") return billedElsewhere(billingUrl ?? undefined);
  if (!coverage && !when && !from)
    return gap(
      "when",
      "plan.when-missing",
      "From here, Stripe moves it down at once and credits the unused time. To wait for the term's end, schedule it in Stripe.",
      [{ label: "Move it now", answer: { when: "now" } }],
    );

  const isOwn = (row: Term | AddOn) => isInStripe(subject, row);
  const after = {
    ...account,
    terms: editWithin(
      account.terms,
      { startsAt: now, endsAt: null },
      isOwn,
      (term) => ({ ...term, plan: plan.key }),
      newId,
    ),
    addOns: endAt(account.addOns, now, (addOn) => isOwn(addOn) && !goesWith(addOn, plan, catalog)),
  };
  return ok({
    request: { plan: plan.key, coverage: "paid" },
    after,
    context: { ...aboutTarget(plan), coverage: "paid", targetSeats: fewerSeats(after, subject) },
    topic: "plan-changes",
    shows: madeInStripe(contentsIn(after, subject)),
  });
}

function splitAtPlan(words: Word[], { plans }: Catalog): Split | undefined {
  const beginsTail = (word: Word) => beginsLength(word) || isWhen(word) || COVERAGE.test(word.text);
  const split = splitAtLabel(words, { isLabel: (text) => findNamed(plans, text), beginsTail, guess: true });
  const last = split?.before.at(-1);
  return split && last && !last.literal && /^to$/i.test(last.text)
    ? { ...split, before: split.before.slice(0, -1) }
    : split;
}
