import { DAY, hasEnded, isEmpty, isoSpan, later, type Span } from "@/lib/base/time/span";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import type { Uses } from "@/lib/domain/usage/use";
import { withUse } from "@/lib/domain/usage/use";
import type { GrantOutline } from "./account-facts";
import {
  type AccountFacts,
  type AddOn,
  type Block,
  grantSpan,
  outlineOfGrant,
  seatsInUse,
  statedEnd,
  type Term,
  type TermSource,
  withRenewals,
} from "./account-facts";
import { type Entitlement, entitlementsAt } from "./entitlements-at";
import { remediesForStanding } from "./explain-access";
import type { Remedy } from "./reasons";
import { ifRenewed, type Renewal } from "./renewal";
import { type AccountReason, type Standing, standingAt } from "./standing";

export type TimelineSpan = { startsAt: string | null; endsAt: string | null } & (
  | { kind: "term"; plan: string; source: TermSource; undated?: true; contract?: string; inherited?: true }
  | { kind: "add-on"; addOn: string; quantity?: number }
  | ({ kind: "grant" } & GrantOutline)
  | { kind: "hold" }
  | { kind: "block"; feature: string }
);

/** An account at an instant, in codes, numbers and dates alone. */
export interface Overview {
  at: string;
  state: Standing["state"];
  plan: string | null;
  /** The covering terms, highest plan first. */
  terms: {
    plan: string;
    source: TermSource;
    endsAt: string | null;
    canceled: boolean;
    paidUntil?: string;
    /** Set for an earlier version of the plan. */
    asOf?: string;
    contract?: string;
    inherited?: true;
  }[];
  /** A downgrade, or with no plan a cancellation, that is still to come. */
  schedule: { at: string; plan: string | null } | null;
  /** Set when all this holds only if a term is renewed. */
  renewal?: Renewal;
  reasons: AccountReason[];
  remedies: Remedy[];
  entitlements: Entitlement[];
  seatsInUse: number | null;
  /** What runs at that instant or later, or ended in the 90 days before. */
  timeline: TimelineSpan[];
}

/** Given `now`, an instant beyond a paid term is described as if that were renewed. */
export function overviewAt(
  facts: AccountFacts,
  catalog: Catalog,
  at: Date,
  now: Date = at,
  uses: Uses = new Map(),
): Overview {
  const { account, renewal } = ifRenewed(facts, now, at);
  const standing = standingAt(account, catalog, at);
  const { schedule } = account;
  return {
    at: at.toISOString(),
    state: standing.state,
    plan: standing.plan,
    terms: standing.covering.map((term) => {
      const { plan, source, canceled, paidUntil } = term;
      const endsAt = statedEnd(term);
      return {
        plan,
        source,
        canceled,
        paidUntil: paidUntil && endsAt && paidUntil < endsAt ? paidUntil.toISOString() : undefined,
        endsAt: endsAt?.toISOString() ?? null,
        asOf: planAt(account, catalog, plan, at)?.asOf,
        ...signedAs(term),
      };
    }),
    schedule: schedule && schedule.at > at ? { at: schedule.at.toISOString(), plan: schedule.plan } : null,
    renewal,
    reasons: standing.reasons,
    remedies: remediesForStanding(standing),
    entitlements: entitlementsAt(account, catalog, at).map((entitlement) => withUse(entitlement, uses)),
    seatsInUse: seatsInUse(account, at),
    timeline: timelineSince(facts, later(at, -90 * DAY)),
  };
}

/** The term or grant that ends next, with nothing to carry it on. */
export function nextEnd(account: AccountFacts, at: Date): TimelineSpan | undefined {
  return timelineSince(
    { ...account, terms: account.terms.map((term) => withRenewals(term, account)), addOns: [], holds: [], blocks: [] },
    at,
  )
    .filter(({ endsAt }) => endsAt)
    .sort((a, b) => String(a.endsAt).localeCompare(String(b.endsAt)))[0];
}

/** The same for a past instant, at which nothing was known of what began later. */
export function nextEndThen(account: AccountFacts, at: Date): TimelineSpan | undefined {
  const begun = <Row extends Span>(rows: Row[]) => rows.filter(({ startsAt }) => !startsAt || startsAt <= at);
  return nextEnd({ ...account, terms: begun(account.terms), grants: begun(account.grants) }, at);
}

const signedAs = ({ contract }: Term): { contract?: string; inherited?: true } =>
  contract ? { contract: contract.reference, ...(contract.parentId && { inherited: true }) } : {};

export const blockSpan = ({ feature, ...span }: Block): TimelineSpan => ({ kind: "block", feature, ...isoSpan(span) });

export function termSpan(term: Term): TimelineSpan {
  const { plan, source, startsAt, endInferred } = term;
  const endsAt = statedEnd(term);
  const undated = endInferred && !endsAt ? { undated: true as const } : {};
  return {
    kind: "term",
    plan,
    source,
    ...isoSpan({ startsAt, endsAt: endsAt ?? term.endsAt }),
    ...undated,
    ...signedAs(term),
  };
}

export function addOnSpan({ addOn, quantity, ...span }: AddOn): TimelineSpan {
  return { kind: "add-on", addOn, ...(quantity > 1 && { quantity }), ...isoSpan(span) };
}

export function timelineSince(account: AccountFacts, since: Date): TimelineSpan[] {
  const recent = <T extends Span>(spans: T[]) =>
    spans.filter((span) => !hasEnded(span, since)).sort((a, b) => Number(a.startsAt) - Number(b.startsAt));
  const grants = account.grants.map((grant) => ({ ...grant, ...grantSpan(grant) }));
  return [
    ...recent(account.terms.filter((term) => !isEmpty(term))).map(termSpan),
    ...recent(account.addOns).map(addOnSpan),
    ...recent(grants).map((grant) => ({ kind: "grant" as const, ...outlineOfGrant(grant), ...isoSpan(grant) })),
    ...recent(account.holds).map((hold) => ({ kind: "hold" as const, ...isoSpan(hold) })),
    ...recent(account.blocks).map(blockSpan),
  ];
}
