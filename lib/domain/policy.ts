import { type Refusal, refuse } from "@/lib/base/result";
import { capitalize } from "@/lib/base/text/phrases";
import type { ChangeAction } from "./changes/request";
import type { PolicyContext } from "./policy-context";

/** Besides those of the kinds of change. */
export const ACCOUNT_ACTIONS = [
  "account.read",
  "approval.decide",
  "attributes.set",
  "change.bulk",
  "credit.settle",
  "hold.manage",
  "usage.correct",
] as const;

export const WORKSPACE_ACTIONS = [
  "account.search",
  "audit.read",
  "case.oversee",
  "case.work",
  "workspace.manage",
] as const;

export type AccountAction = (typeof ACCOUNT_ACTIONS)[number] | ChangeAction;
export type WorkspaceAction = (typeof WORKSPACE_ACTIONS)[number];

export const ROLES = ["representative", "approver", "admin", "auditor"] as const;
export type Role = (typeof ROLES)[number];

export interface Principal {
  id: string;
  /** A worker holds `worker` and nothing else, and no user can hold that. */
  roles: (Role | "worker")[];
  level: number;
  /** For a worker or a token: the only tools that it may call. */
  tools?: string[];
  /** For a worker that is kept to some accounts. */
  accounts?: string[];
  /** For a program. They are checked by the operation, and mean nothing to the policies. */
  scopes?: string[];
}

export const DEFAULT_POLICY_LIMITS = {
  grantDays: 14,
  trialDays: 14,
  courtesyDays: 14,
  maximumDays: 90,
  maximumQuantity: 100,
  topUpPercent: 25,
  maximumTopUpPercent: 100,
  upgradeRank: 2,
  bulkAccounts: 10_000,
};

export type PolicyLimits = typeof DEFAULT_POLICY_LIMITS & {
  /** By feature, in place of `maximumQuantity`. */
  quantities?: Record<string, number>;
};

export interface AccountResource {
  restricted: boolean;
  seatsInUse?: number;
  /** The attributes that policies can read, which are choices, users' ids and whole numbers. */
  attributes?: Record<string, string | number>;
}

export type PolicyQuestion =
  | { action: AccountAction; resource: AccountResource; context?: PolicyContext }
  | { action: WorkspaceAction; resource?: undefined; context?: PolicyContext };

export interface Unmet {
  /** `policy.<id>`. `policy.roles` when no role permits, `policy.error` when evaluating failed. */
  code: string;
  otherwise: "deny" | "approval";
  sentence: string;
}

export interface Decision {
  outcome: "allowed" | "needs-approval" | "denied";
  unmet: Unmet[];
  /** The hash of the policies and limits that decided. */
  version: string;
}

/** One policy of a set, as people read it. */
export interface PolicyText {
  id: string;
  /** What a role's policy does, or what follows when a restricting one is not met. */
  effect: "permit" | Unmet["otherwise"];
  /** With the limits filled in. A policy that gives no words of its own has none. */
  words: string | null;
  source: string;
}

export interface Policy {
  version: string;
  policies: PolicyText[];
  limits: PolicyLimits;
  /** The ids of the restricting policies. */
  ids: string[];
  /** Never throws: whatever goes wrong is a denial. */
  decide(principal: Principal, question: PolicyQuestion): Decision;
  /** The codes of the restricting policies whose scope the question falls in, met or not. */
  reachedBy(principal: Principal, question: PolicyQuestion): `policy.${string}`[];
  /** The same policies under other limits. */
  withLimits(limits: PolicyLimits): Policy;
}

/** A decision with one more reason to refuse, from a rule that is not the policy set's. */
export function denied({ unmet, version }: Decision, code: string, sentence: string): Decision {
  return { outcome: "denied", unmet: [{ code, otherwise: "deny", sentence }, ...unmet], version };
}

/** For an action that no approval can allow. */
export function refusalOf({ outcome, unmet }: Decision): Refusal | undefined {
  if (outcome === "allowed") return undefined;
  return refuse(unmet[0]?.code ?? "policy.error", unmet.map(({ sentence }) => sentence).join(" "));
}

/** For a change that no approval could allow either. */
export function denialOf({ unmet }: Decision): Refusal | undefined {
  const denials = unmet.filter(({ otherwise }) => otherwise === "deny");
  return denials[0] && refuse(denials[0].code, denials.map(({ sentence }) => sentence).join(" "));
}

/** Enough of a version to tell it by. */
export const shortVersion = (version: string): string => version.slice(0, 12);

const OWN_LABELS: Record<string, string> = {
  roles: "No role allows it",
  error: "The policies failed",
  scope: "The key lacks the scope",
  channel: "Not through MCP",
  tool: "Not one of its tools",
};

/** "Long grant needs approval", from a policy's id or its code. */
export function policyLabel(code: string): string {
  const id = code.replace(/^policy\./, "");
  return Object.hasOwn(OWN_LABELS, id) ? (OWN_LABELS[id] ?? id) : capitalize(id.replace(/[-_]/g, " "));
}
