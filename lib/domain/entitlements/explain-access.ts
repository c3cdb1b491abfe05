import { covers, hasEnded, isoSpan } from "@/lib/base/time/span";
import { gives } from "@/lib/domain/catalog/allowances";
import { byKey, type Catalog, type Feature } from "@/lib/domain/catalog/catalog";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import type { Use } from "@/lib/domain/usage/use";
import type { AccountFacts } from "./account-facts";
import { blockAt } from "./account-facts";
import { type Entitlement, entitlementAt, isEntitled, negotiatedIn } from "./entitlements-at";
import type { Findings, Reason, Remedy } from "./reasons";
import { waysToHave, whyUsedUp } from "./remedies";
import { type Standing, standingAt } from "./standing";

export interface Access extends Entitlement {
  allowed: boolean;
  /** How much of an amount is used. Null is unknown. */
  inUse: number | null;
  /** The person's customer roles, when the question is about an active member. */
  roles: string[] | null;
  reasons: Reason[];
  remedies: Remedy[];
}

export interface Question {
  feature: Feature;
  at: Date;
  /** Set to ask about a person. An id of null is someone whom the workspace does not know. */
  person?: { id: string | null };
  /** Set to ask about whoever holds this role alone. */
  role?: string;
  /** For an amount: how its use stands. */
  use?: Use;
}

/** Whether an account, or a person in it, may use a feature. A no has every reason, not the first. */
export function explainAccess(
  account: AccountFacts,
  catalog: Catalog,
  { feature, at, person, role, use }: Question,
): Access {
  const entitlement = entitlementAt(account, catalog, feature, at);
  const ofAccount = isEntitled(entitlement)
    ? use && whyUsedUp(account, catalog, feature, at, use)
    : whyAccountLacks(account, catalog, feature, at);
  const ofMember = person
    ? examineMember(account, catalog, feature, at, person.id)
    : role === undefined
      ? undefined
      : examineRoles([role], catalog, feature);
  const reasons = [...(ofAccount?.reasons ?? []), ...(ofMember?.reasons ?? [])];
  return {
    ...entitlement,
    allowed: reasons.length === 0,
    ...(use && { use }),
    inUse: use?.used ?? null,
    roles: ofMember?.roles ?? null,
    reasons,
    remedies: [...(ofAccount?.remedies ?? []), ...(ofMember?.remedies ?? [])],
  };
}

/** What would bring back an account that has nothing at all. */
export function remediesForStanding({ onHold, last }: Standing): Remedy[] {
  return [
    ...(onHold ? [{ kind: "release-hold" } as const] : []),
    ...(last ? [{ kind: "courtesy", plan: last.plan } as const] : []),
  ];
}

function whyAccountLacks(account: AccountFacts, catalog: Catalog, feature: Feature, at: Date): Findings {
  const standing = standingAt(account, catalog, at);
  const { covering, last, onHold } = standing;
  const reasons: Reason[] = [...standing.reasons];
  const remedies = remediesForStanding(standing);

  const block = blockAt(account, feature.key, at);
  if (block) reasons.push({ code: "feature.blocked", ...isoSpan(block) });
  if (block) remedies.push({ kind: "lift-block" });

  const restored = { ...account, holds: [], blocks: [], terms: last ? [{ ...last, endsAt: null }] : account.terms };
  if (isEntitled(entitlementAt(restored, catalog, feature, at))) return { reasons, remedies };

  const { contract } = covering.find((term) => negotiatedIn(term, feature) === false) ?? {};
  if (contract) {
    reasons.push({ code: "entitlement.left-out", contract: contract.reference });
    return { reasons, remedies: onHold ? remedies : [...remedies, { kind: "grant" }] };
  }

  const plan = planAt(account, catalog, covering[0]?.plan ?? last?.plan ?? standing.plan ?? "", at);
  const ways = waysToHave(account, catalog, feature, at, plan, (holder) => gives(holder, feature));
  const asOf = ways.some(({ kind }) => kind === "current-version") && { asOf: plan?.asOf };
  if (plan || reasons.length === 0)
    reasons.push({ code: "entitlement.not-included", plan: plan?.key ?? null, ...asOf });
  if (covering.length > 0 && !onHold && !feature.retired) remedies.push({ kind: "grant" });
  return { reasons, remedies: [...remedies, ...ways] };
}

function examineMember(
  account: AccountFacts,
  catalog: Catalog,
  feature: Feature,
  at: Date,
  personId: string | null,
): Findings & { roles?: string[] } {
  const own = account.memberships.filter((membership) => membership.personId === personId);
  if (own.length === 0) return { reasons: [{ code: "member.none" }], remedies: [] };

  const active = own.filter((membership) => covers(membership, at));
  if (active.length === 0) {
    const ends = own.filter((span) => hasEnded(span, at)).map((span) => span.endsAt.toISOString());
    return { reasons: [{ code: "member.inactive", leftAt: ends.sort().at(-1) ?? null }], remedies: [] };
  }

  return examineRoles([...new Set(active.flatMap((membership) => membership.roles))], catalog, feature);
}

/** How many active members the account has, and how many of them have roles that allow the feature. */
export function membersAble(
  account: AccountFacts,
  catalog: Catalog,
  { feature, at }: Question,
): { able: number; inAll: number } {
  const rolesOf = new Map<string, string[]>();
  for (const { personId, roles, ...span } of account.memberships)
    if (covers(span, at)) rolesOf.set(personId, [...(rolesOf.get(personId) ?? []), ...roles]);
  const able = [...rolesOf.values()].filter((roles) => examineRoles(roles, catalog, feature).reasons.length === 0);
  return { able: able.length, inAll: rolesOf.size };
}

/** The roles that are each enough to use the feature. */
export const rolesAllowing = (catalog: Catalog, feature: Feature): string[] =>
  catalog.roles.map(({ key }) => key).filter((role) => examineRoles([role], catalog, feature).reasons.length === 0);

function examineRoles(roles: string[], catalog: Catalog, feature: Feature): Findings & { roles: string[] } {
  const allows = (role: string, operation: string) => {
    const operations = byKey(catalog.roles, role)?.operations ?? [];
    return operations === "all" || operations.includes(operation);
  };
  const lacking = feature.operations.filter((operation) => !roles.some((role) => allows(role, operation)));
  if (lacking.length === 0) return { roles, reasons: [], remedies: [] };

  const enough = catalog.roles.map((role) => role.key).filter((role) => lacking.every((one) => allows(role, one)));
  return {
    roles,
    reasons: [{ code: "member.role-lacks-operation", roles, operations: lacking }],
    remedies: enough.length > 0 ? [{ kind: "role", roles: enough }] : [],
  };
}
