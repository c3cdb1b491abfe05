import type { AccountReason } from "./standing";
export type Reason =
  | AccountReason
  /** `asOf` is set where an earlier version of the plan is the reason. */
  | { code: "entitlement.not-included"; plan: string | null; asOf?: string }
  | { code: "entitlement.left-out"; contract: string }
  | { code: "feature.blocked"; startsAt: string | null; endsAt: string | null }
  | { code: "usage.limit-reached"; feature: string; used: number; limit: number }
  | { code: "member.none" }
  | { code: "member.inactive"; leftAt: string | null }
  | { code: "member.role-lacks-operation"; roles: string[]; operations: string[] };

export type Remedy =
  | { kind: "release-hold" }
  | { kind: "lift-block" }
  | { kind: "courtesy"; plan: string }
  | { kind: "grant" }
  | { kind: "top-up"; feature: string; quantity: number }
  | { kind: "current-version"; plan: string }
  | { kind: "add-on"; addOn: string }
  /** With `needsLevel`, whoever asked may not move an account there. */
  | { kind: "plan"; plan: string; needsLevel?: true }
  | { kind: "role"; roles: string[] };

export interface Findings {
  reasons: Reason[];
  remedies: Remedy[];
}
