import { times } from "@/lib/base/decimal";
import { byStart, covers, isoSpan } from "@/lib/base/time/span";
import { findAddOn, seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import { allowanceOf, compareValues } from "@/lib/domain/catalog/allowances";
import { byKey, type Catalog, type Feature } from "@/lib/domain/catalog/catalog";
import type { HeldPlan } from "@/lib/domain/catalog/plan-versions";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import type { Value } from "@/lib/domain/features";
import { isCounted, isSameValue, kindOf } from "@/lib/domain/features";
import { amountOf, sizeOf } from "@/lib/domain/features/amount";
import type { Use } from "@/lib/domain/usage/use";
import {
  type AccountFacts,
  blockAt,
  grantSpan,
  isTemporary,
  statedEnd,
  type Term,
  type TermSource,
} from "./account-facts";
import { type Standing, standingAt } from "./standing";

interface PlanSource {
  kind: "plan";
  plan: string;
  term: TermSource | "fallback";
  /** Set for an earlier version of the plan. */
  asOf?: string;
  /** Set if the plan lets the account go beyond the value. */
  overage?: true;
  /** The reference of a contract, and whether that is the parent's. */
  contract?: string;
  inherited?: true;
  /** Set if the value is the contract's own, and not its plan's. */
  negotiated?: true;
}

export type Source = { value: Value; endsAt: string | null } & (
  | PlanSource
  | { kind: "add-on"; addOn: string; quantity?: number }
  | { kind: "grant"; grant: string }
);

export interface Entitlement {
  feature: string;
  value: Value;
  sources: Source[];
  /** The next instant at which the value differs, going by today's rows, and what it becomes. */
  next: { at: string; value: Value } | null;
  /** Set while a block takes it away. */
  blocked?: { startsAt: string | null; endsAt: string | null };
  /** For an amount, where its use was asked for. It is no part of what the account is entitled to. */
  use?: Use;
}

/** A setting of 0 is something that an account has, so this goes by the sources. */
export const isEntitled = ({ sources }: Pick<Entitlement, "sources">): boolean => sources.length > 0;

/** Every feature of the catalog, those that the account lacks included. */
export function entitlementsAt(
  account: AccountFacts,
  catalog: Catalog,
  at: Date,
  features: Feature[] = catalog.features,
): Entitlement[] {
  const timeline = standingsFrom(account, catalog, at);
  return features.map((feature) => entitlementOver(account, catalog, feature, timeline));
}

/** Each feature's value alone, in the catalog's order. */
export function valuesAt(account: AccountFacts, catalog: Catalog, at: Date): Value[] {
  const standing = standingAt(account, catalog, at);
  return catalog.features.map((feature) => combine(feature, sourcesAt(account, catalog, feature, at, standing)));
}

export function entitlementAt(account: AccountFacts, catalog: Catalog, feature: Feature, at: Date): Entitlement {
  return entitlementOver(account, catalog, feature, standingsFrom(account, catalog, at));
}

type Moment = [at: Date, standing: Standing];

/** An account's standing at an instant, and wherever it may change afterwards. */
function standingsFrom(account: AccountFacts, catalog: Catalog, at: Date): [Moment, ...Moment[]] {
  const moment = (instant: Date): Moment => [instant, standingAt(account, catalog, instant)];
  return [moment(at), ...boundariesAfter(account, at).map(moment)];
}

function entitlementOver(
  account: AccountFacts,
  catalog: Catalog,
  feature: Feature,
  [first, ...later]: [Moment, ...Moment[]],
): Entitlement {
  const sources = sourcesAt(account, catalog, feature, ...first);
  const value = combine(feature, sources);
  const block = blockAt(account, feature.key, first[0]);
  const present = { feature: feature.key, value, sources, ...(block && { blocked: isoSpan(block) }) };
  for (const [at, standing] of later) {
    const then = combine(feature, sourcesAt(account, catalog, feature, at, standing));
    if (!isSameValue(then, value)) return { ...present, next: { at: at.toISOString(), value: then } };
  }
  return { ...present, next: null };
}

/** Where an account has a feature from: its plans, the highest first, then its add-ons and its grants. */
export function sourcesAt(
  account: AccountFacts,
  catalog: Catalog,
  feature: Feature,
  at: Date,
  standing: Standing = standingAt(account, catalog, at),
): Source[] {
  const { covering, onHold, plan } = standing;
  if (onHold || plan === null || blockAt(account, feature.key, at)) return [];
  const plans = planSources(account, catalog, feature, at, standing);

  const addOns = account.addOns
    .filter((span) => covers(span, at))
    .sort(byStart)
    .flatMap(({ addOn, quantity, endsAt }): Source[] => {
      const offered = findAddOn(catalog, addOn);
      const each = allowanceOf(offered, feature);
      if (each === undefined || (covering.length === 0 && !offered?.plans.includes(plan))) return [];
      const isMultiplied = isCounted(feature) && typeof each === "number" && quantity > 1;
      const amount = isMultiplied ? { value: times(each, quantity), quantity } : { value: each };
      return [{ kind: "add-on", addOn, ...amount, endsAt: iso(endsAt) }];
    });

  const grants = account.grants
    .filter((grant) => grant.feature === feature.key && covering.length > 0 && covers(grantSpan(grant), at))
    .sort(byStart)
    .flatMap((grant): Source[] => {
      const value = kindOf(feature).granted(grant);
      return value === undefined
        ? []
        : [{ kind: "grant", grant: grant.id, value, endsAt: iso(grantSpan(grant).endsAt) }];
    });

  if (!kindOf(feature).replaces) return [...plans, ...addOns, ...grants];
  // Of two add-ons the better one decides, and of two grants the later.
  addOns.sort((a, b) => compareValues(catalog, feature, a.value, b.value));
  const [highest] = plans;
  const isNegotiated = highest?.kind === "plan" && highest.negotiated;
  return [...plans.slice(0, 1), ...(isNegotiated ? [] : addOns), ...grants].slice(-1);
}

function planSources(
  account: AccountFacts,
  catalog: Catalog,
  feature: Feature,
  at: Date,
  standing: Standing,
): Source[] {
  const { covering, plan } = standing;
  const fallback: Pick<Term, "plan" | "seats" | "contract"> & { source: "fallback" } = {
    plan: plan ?? "",
    source: "fallback",
    seats: null,
  };
  // What was negotiated holds in place of the customer's own plans, and only a trial or a courtesy term adds to it.
  const signed = covering.find((term) => negotiatedIn(term, feature) !== undefined);
  const held =
    covering.length === 0 ? [fallback] : covering.filter((term) => !signed || term === signed || isTemporary(term));
  const seats = feature.perSeat ? seatsAt(account, catalog, at, standing) : 1;
  return held.flatMap((term): Source[] => {
    const version: HeldPlan | undefined =
      "id" in term ? planAt(account, catalog, term.plan, at) : byKey(catalog.plans, term.plan);
    const negotiated = negotiatedIn(term, feature);
    const bought = feature.countsSeats ? term.seats : null;
    const each = negotiated ?? bought ?? allowanceOf(version, feature);
    if (each === undefined || negotiated === false || bought === 0) return [];
    return [
      {
        kind: "plan",
        plan: term.plan,
        term: term.source,
        value: negotiated ?? forSeats(each, seats),
        endsAt: "id" in term ? iso(statedEnd(term)) : null,
        ...(version?.asOf && { asOf: version.asOf }),
        ...(version?.overage.includes(feature.key) && { overage: true }),
        ...(term.contract && { contract: term.contract.reference }),
        ...(term.contract?.parentId && { inherited: true }),
        ...(negotiated !== undefined && { negotiated: true }),
      },
    ];
  });
}

/** A contract's own value. One that no longer fits its feature's kind counts for nothing. */
export function negotiatedIn(
  { contract, seats }: Pick<Term, "contract" | "seats">,
  feature: Feature,
): Value | undefined {
  if (!contract) return undefined;
  const value = Object.hasOwn(contract.values, feature.key)
    ? contract.values[feature.key]
    : feature.countsSeats
      ? seats
      : null;
  return value === false || (value !== null && kindOf(feature).isAllowance(value)) ? value : undefined;
}

export const forSeats = (each: Value, seats: number): Value =>
  typeof each === "number" && each > 0 ? amountOf(times(each, seats)) : each;

/** The seats that an account is entitled to. Where no feature counts them, they are those bought, or else one. */
export function seatsAt(
  account: AccountFacts,
  catalog: Catalog,
  at: Date,
  standing: Standing = standingAt(account, catalog, at),
): number {
  const feature = seatsFeatureOf(catalog);
  const seats = feature && sizeOf(combine(feature, sourcesAt(account, catalog, feature, at, standing)));
  return seats || Math.max(1, ...standing.covering.map((term) => term.seats ?? 0));
}

export function combine(feature: Feature, sources: Source[]): Value {
  const values = (ofPlans: boolean) =>
    sources.filter(({ kind }) => (kind === "plan") === ofPlans).map(({ value }) => value);
  return kindOf(feature).combine(values(true), values(false));
}

/** Every later instant at which one of the account's rows starts or ends, in order. */
export function boundariesAfter(account: AccountFacts, at: Date): Date[] {
  return [
    ...account.terms,
    ...account.addOns,
    ...account.keptPlans,
    ...account.holds,
    ...account.blocks,
    ...account.grants.map(grantSpan),
  ]
    .flatMap((span) => [span.startsAt, span.endsAt])
    .filter((instant): instant is Date => instant !== null && instant > at)
    .sort((a, b) => a.getTime() - b.getTime());
}

const iso = (instant: Date | null) => instant?.toISOString() ?? null;
