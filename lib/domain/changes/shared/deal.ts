import { z } from "zod";
import { BOUNDS } from "@/lib/base/bounds";
import { ok, type Result, refuse } from "@/lib/base/result";
import { capitalize, formatNumber } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import { hasEnded, type Span } from "@/lib/base/time/span";
import { SEATS_COUNT_NOTHING, seatsFeatureOf, whyNotAdded } from "@/lib/domain/catalog/add-ons";
import { byKey, offeredPlans } from "@/lib/domain/catalog/catalog";
import {
  catalogField,
  derivedField,
  flagField,
  numberField,
  textField,
  type ValuesOf,
} from "@/lib/domain/changes/field";
import { type ContextOf, type Proposal, type Subject, unknownName } from "@/lib/domain/changes/kind";
import { contractInView, type Deal, readContractReference, withDeal } from "@/lib/domain/contracts/deal";
import { NO_TERMS, readTerms, termsPhrases } from "@/lib/domain/contracts/read-terms";
import { isInherited, type Term } from "@/lib/domain/entitlements/account-facts";
import { schedulePhrase, type Wording } from "@/lib/domain/entitlements/wording";
import type { Value } from "@/lib/domain/features";
import { text } from "@/lib/domain/input/arguments";
import { type Arguments, join, type Word, wordsIn } from "@/lib/domain/input/command";
import type { Input } from "@/lib/domain/input/form-input";
import { gap, type Proposed } from "@/lib/domain/input/gap";
import { CONTRACT_FIELDS } from "./contract";
import { hasLength, LENGTH_FIELDS, type Length, lengthPhrase, lengthThenReason } from "./length";
import { aboutTarget, billedElsewhere, PLAN_ATTRIBUTES, UNDER_PARENT } from "./subscription";

// What entering, amending and renewing a contract share.

const value = z.union([z.boolean(), z.number(), z.string(), z.array(z.string())]);

export const DEAL_FIELDS = {
  reference: { ...CONTRACT_FIELDS.reference, shown: true },
  plan: catalogField("plans", "Its plan, from the catalog."),
  seats: numberField("Its seats."),
  terms: {
    ...textField("", ["terms"]),
    argument: text(
      "Its add-ons and own values, such as: SSO; no API access; Build pack x2; 50000 build minutes shared",
      4000,
    ).optional(),
  },
  ...LENGTH_FIELDS,
  openEnded: flagField("True if it has no end."),
  addOns: derivedField(z.record(z.string(), z.number())),
  values: derivedField<Record<string, Value>>(z.record(z.string(), value)),
  shared: derivedField(z.array(z.string())),
};

export const DEAL_KIND = {
  actions: ["subscription.change-plan"] as const,
  attributes: PLAN_ATTRIBUTES,
  startsItself: true as const,
  sells: () => true,
  loads: ["hasChildren" as const],
  details: dealDetails,
};

export type DealRequest = ValuesOf<typeof DEAL_FIELDS> & { from?: string };

export const NO_CONTRACT = refuse(
  "contract.none",
  "The account has no contract. What it pays for is renewed and ended in billing.",
);

export const END_MISSING = gap("length", "contract.end-missing", "Give the contract's last day.", [
  { label: "A year", answer: { days: 365 } },
  { label: "It has no end", answer: { openEnded: true } },
]);

/** The contract that a request means, unless it is the parent's or billing's to change. */
export function ownContract(subject: Subject, at: Date, reference?: string): Result<Term> {
  const { account, standing, billingUrl } = subject;
  const term = contractInView(account, at, reference);
  if (term) return billingUrl && !term.contract && !term.givenHere ? billedElsewhere(billingUrl) : ok(term);
  if (reference && contractInView(account, at))
    return refuse("contract.unknown", "The account has no contract of that reference.");
  return standing.covering.some(isInherited) ? UNDER_PARENT : NO_CONTRACT;
}

/** What a request says, laid over what an earlier contract said. One that was completed before says everything itself. */
export function readDeal(
  request: DealRequest,
  earlier: Omit<Deal, "reference"> | undefined,
  subject: Subject,
): Proposed<Deal> {
  const { catalog } = subject;
  const plan = byKey(catalog.plans, request.plan ?? earlier?.plan);
  if (!plan) return unknownName("plan", "plan", request.plan, offeredPlans(catalog));
  if (plan.retired && plan.key !== earlier?.plan)
    return refuse("plan.retired", `${plan.name} is retired, so no account is moved to it.`);

  const { addOns, values = {}, shared = [], seats = null } = request;
  const base = addOns
    ? { addOns, values, shared, seats }
    : { ...(earlier ?? NO_TERMS), ...(seats !== null && { seats }) };
  const terms = readTerms(request.terms ?? "", catalog, base);
  if (!terms.ok) return terms;
  const bought = terms.value.seats ?? 1;
  if (!Number.isInteger(bought) || bought < 1 || bought > BOUNDS.mostSeats)
    return refuse("contract.seats-invalid", `Seats are a whole number from 1 to ${formatNumber(BOUNDS.mostSeats)}.`);

  const keys = Object.keys(terms.value.addOns);
  for (const [key, quantity] of Object.entries(terms.value.addOns)) {
    const addOn = byKey(catalog.addOns, key);
    const others = keys.filter((other) => other !== key || quantity > 1);
    const unfit = addOn && whyNotAdded({ ...addOn, retired: addOn.retired && !earlier?.addOns[key] }, others, catalog);
    if (unfit) return unfit;
  }

  if (!request.reference) return gap("reference", "contract.reference-missing", "Give the contract's reference.");
  const reference = readContractReference(request.reference);
  return reference.ok ? ok({ ...terms.value, plan: plan.key, reference: reference.value }) : reference;
}

export const COVERS_CHILDREN = "The account is a parent, so this holds for its children too.";

/** A contract is paid for, so the policy is told of no days and no quantity. */
export function proposeDeal(
  deal: Deal,
  span: Span & { startsAt: Date },
  subject: Subject,
): Result<Omit<Proposal<DealRequest, never, ContextOf<typeof PLAN_ATTRIBUTES>>, "shows"> & { warnings: string[] }> {
  const { account, catalog, timeZone } = subject;
  const after = withDeal(subject, deal, span);
  if (!after.ok) return after;
  const { schedule } = account;
  const dropped = account.terms.filter(({ id }) => !after.value.terms.some((term) => term.id === id));
  const warnings = [
    subject.hasChildren && COVERS_CHILDREN,
    deal.seats !== null && !seatsFeatureOf(catalog) && SEATS_COUNT_NOTHING,
    schedule &&
      !hasEnded(span, schedule.at) &&
      `A ${schedulePhrase(schedule.plan, subject)} is scheduled for ${formatDate(schedule.at, timeZone)}, and would end this contract. Withdraw it.`,
    ...dropped.map(
      ({ startsAt }) => startsAt && `It replaces the terms that were to start on ${formatDate(startsAt, timeZone)}.`,
    ),
  ].flatMap((warning) => warning || []);
  const plan = byKey(catalog.plans, deal.plan);
  return ok({
    request: { ...deal, seats: deal.seats ?? undefined },
    after: after.value,
    context: { ...(plan && aboutTarget(plan)), coverage: "contract" },
    topic: "plan-changes",
    warnings,
  });
}

function dealDetails(
  { seats, addOns = {}, values = {}, shared = [] }: DealRequest,
  wording: Wording,
): [string, string[]][] {
  return [["Its terms", termsPhrases({ seats: seats ?? null, addOns, values, shared }, wording).map(capitalize)]];
}

export const endPhrase = (length: Length): string => (hasLength(length) ? lengthPhrase(length) : "with no end");

export const DEAL_INPUTS: Input[] = [
  { field: "reference", label: "Contract reference", type: "text" },
  { field: "until", label: "Last day", type: "date" },
  { field: "terms", label: "Seats, add-ons and own values", type: "terms" },
];

/** `[last-day | open] [: terms]`. */
export function endThenTerms(words: Word[]): Arguments | undefined {
  const [end = "", ...terms] = join(words).split(":");
  const length = /^open$/i.test(end.trim()) ? { openEnded: true } : lengthThenReason(wordsIn(end));
  return length && { ...length, terms: terms.join(":").trim() || undefined };
}
