import { covers, type Span } from "@/lib/base/time/span";
import type { Value } from "@/lib/domain/features";

export type TermSource = "free" | "payment" | "contract" | "trial" | "courtesy";

/** What a signed contract says beyond its plan and seats. */
export interface Contract {
  reference: string;
  /** By feature, in place of the plan's. False leaves a feature out. */
  values: Record<string, Value>;
  /** The amounts of which the account and its children have one allowance together. */
  shared: string[];
  /** Set on a child's copy of its parent's contract. */
  parentId?: string;
}

export interface Term extends Span {
  id: string;
  /** The subscription, the file or the contract that it came from. */
  subscription?: string | null;
  contract?: Contract | null;
  plan: string;
  source: TermSource;
  seats: number | null;
  canceled: boolean;
  /** Set when the time from here to the end is a grace period. */
  paidUntil?: Date | null;
  /** It ends when its subscription was found to be over, which is no date to tell anybody. */
  endInferred?: boolean;
  /** False for a term that came from billing or an import. */
  givenHere: boolean;
}

export interface AddOn extends Span {
  id: string;
  subscription?: string | null;
  addOn: string;
  quantity: number;
}

export interface Block extends Span {
  id: string;
  feature: string;
}

export interface Grant {
  id: string;
  feature: string;
  quantity: number | null;
  /** What a grant of a setting puts in place. */
  value?: Value | null;
  /** A top-up that the customer paid for is no gift. */
  paid?: boolean;
  startsAt: Date;
  endsAt: Date;
  revokedAt: Date | null;
}

/** From `startsAt`, the account has this earlier version of a plan, and not the present one. */
export interface KeptPlan extends Span {
  id: string;
  plan: string;
  version: number;
  startsAt: Date;
}

export interface Membership extends Span {
  id: string;
  personId: string;
  roles: string[];
}

/** A downgrade, or with no plan a cancellation, that takes effect at `at`. */
export interface Schedule {
  id: string;
  at: Date;
  plan: string | null;
}

/** All of an account's rows that bear on what it is entitled to, past and future ones included. */
export interface AccountFacts {
  terms: Term[];
  addOns: AddOn[];
  grants: Grant[];
  keptPlans: KeptPlan[];
  holds: Span[];
  blocks: Block[];
  parentId: string | null;
  memberships: Membership[];
  reportedSeats: number | null;
  schedule: Schedule | null;
}

/** Such a term lies on top of what the customer pays for. */
export function isTemporary<T extends Pick<Term, "source">>(term: T): term is T & { source: "trial" | "courtesy" } {
  return term.source === "trial" || term.source === "courtesy";
}

/** A billing system has the last word over a file of accounts, and over a term that was set here. */
export const isBilled = (subscription: string | null): boolean => /^(stripe|api):/.test(subscription ?? "");

/** A row that follows the parent's contract, and that no change to the child alters. */
export const isInherited = ({ subscription }: Pick<Term, "subscription">): boolean =>
  Boolean(subscription?.startsWith("parent:"));

/** A file's rows for a duplicate's id speak of what came from the duplicate, and never of the account's own subscription. */
export const mergedSubscription = (duplicateId: string, subscription: string): string =>
  subscription === "file" ? `merged:${duplicateId}` : subscription;

export const blockAt = ({ blocks }: AccountFacts, feature: string, at: Date): Block | undefined =>
  blocks.find((block) => block.feature === feature && covers(block, at));

/** The end as somebody gave it. Null for a term that has none, or whose end nobody gave. */
export function statedEnd({
  endsAt,
  paidUntil,
  endInferred,
}: Pick<Term, "endsAt" | "paidUntil" | "endInferred">): Date | null {
  return endInferred ? (paidUntil ?? null) : endsAt;
}

/** A revoked grant ends at its revocation. */
export function grantSpan({ startsAt, endsAt, revokedAt }: Grant): { startsAt: Date; endsAt: Date } {
  return { startsAt, endsAt: revokedAt && revokedAt < endsAt ? revokedAt : endsAt };
}

/** Where a span ends once those that carry on from it, with no gap, are counted in. */
export function endOfLine({ endsAt }: Span, others: Span[]): Date | null {
  const next = endsAt && others.find((other) => covers(other, endsAt));
  return next ? endOfLine(next, others) : endsAt;
}

/** A term that ends where its renewals or extensions do. */
export function withRenewals(term: Term, { terms }: AccountFacts): Term {
  const alike = terms.filter(({ plan, source }) => plan === term.plan && source === term.source);
  const endsAt = endOfLine(term, alike);
  if (endsAt === term.endsAt) return term;
  const last = alike.find((other) => other.endsAt === endsAt);
  return { ...term, endsAt, paidUntil: last?.paidUntil, endInferred: last?.endInferred, canceled: !!last?.canceled };
}

/** A person's customer roles at an instant. Undefined unless they are an active member. */
export function rolesAt(account: AccountFacts, personId: string, at: Date): string[] | undefined {
  const active = account.memberships.filter((row) => row.personId === personId && covers(row, at));
  return active.length > 0 ? [...new Set(active.flatMap(({ roles }) => roles))] : undefined;
}

/** What the company's product reported, else the active members, else unknown. */
export function seatsInUse(account: AccountFacts, at: Date): number | null {
  const active = account.memberships.filter((membership) => covers(membership, at));
  return account.reportedSeats ?? (new Set(active.map((membership) => membership.personId)).size || null);
}

/** Of covering terms, the customer's own, beneath any trial or courtesy term. */
export const ownAmong = <T extends Pick<Term, "source">>(terms: T[]): T | undefined =>
  terms.find((term) => !isTemporary(term));

/** The keys of the add-ons that an account has at an instant. */
export const addOnsAt = ({ addOns }: AccountFacts, at: Date): string[] =>
  addOns.filter((row) => covers(row, at)).map(({ addOn }) => addOn);

/** What a grant gives, in codes and numbers, for what is stored beside it. */
export type GrantOutline = Pick<Grant, "feature" | "quantity"> & { value?: Value };

export const outlineOfGrant = ({ feature, quantity, value }: Grant): GrantOutline => ({
  feature,
  quantity,
  ...(value !== null && value !== undefined && { value }),
});
