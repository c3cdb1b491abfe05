import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { editWithin, endAt } from "@/lib/base/time/span";
import { seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import { allowanceOf } from "@/lib/domain/catalog/allowances";
import type { Plan } from "@/lib/domain/catalog/catalog";
import { catalogField, choiceField, derivedField, type ValuesOf } from "@/lib/domain/changes/field";
import { type ContextOf, ON_HOLD, type Proposal, type Subject } from "@/lib/domain/changes/kind";
import { readContractReference } from "@/lib/domain/contracts/deal";
import { type AddOn, isTemporary, type KeptPlan, type Term } from "@/lib/domain/entitlements/account-facts";
import { goesWith, projected } from "@/lib/domain/entitlements/end-subscription";
import { gap, type Proposed } from "@/lib/domain/input/gap";
import { CONTRACT_FIELDS, readContract } from "./contract";
import { TERM_ATTRIBUTES, termDays, withTerm } from "./giving";
import { contentsIn, isInStripe, madeInStripe, stripeTerm } from "./in-stripe";
import { spanFrom } from "./length";
import {
  aboutTarget,
  alreadyScheduled,
  billedElsewhere,
  endOrSchedule,
  fewerSeats,
  ownTerm,
  PLAN_ATTRIBUTES,
  whenField,
} from "./subscription";

// The ways in which an account comes to be on another plan.

export const PLAN_FIELDS = {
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

export const MOVE_ATTRIBUTES = { ...TERM_ATTRIBUTES, ...PLAN_ATTRIBUTES };

export type PlanRequest = ValuesOf<typeof PLAN_FIELDS> & { from?: string };
type PlanProposal = Proposed<Proposal<PlanRequest, "subscription.change-plan", ContextOf<typeof MOVE_ATTRIBUTES>>>;

export function toCurrentVersion(kept: KeptPlan, plan: Plan, subject: Subject): PlanProposal {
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

export function forAWhile(
  { coverage: asked, days, until, when }: PlanRequest,
  plan: Plan,
  subject: Subject,
): PlanProposal {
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

export function underContract(request: PlanRequest, plan: Plan, subject: Subject): PlanProposal {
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

export function downgrade(request: PlanRequest, plan: Plan, subject: Subject): PlanProposal {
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

  const overdue = ownTerm(subject)?.paidUntil;
  if (when === "term-end" && !plan.free && overdue && overdue <= subject.now)
    return refuse(
      "plan.overdue",
      `Its present term is not paid for, so ${plan.name} cannot follow it. Make the change now, or once it has paid.`,
    );

  const lower = projected(after, catalog).terms.find((term) => term.id === id);
  const seatsFeature = seatsFeatureOf(catalog);
  const seats = seatsFeature && (lower?.seats ?? allowanceOf(plan, seatsFeature) ?? 0);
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
export function inStripe({ when, from, coverage }: PlanRequest, plan: Plan, subject: Subject): PlanProposal {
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
