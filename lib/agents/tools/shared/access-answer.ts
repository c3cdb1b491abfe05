import { minus } from "@/lib/base/decimal";
import { allOf } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import type { AccessThen } from "@/lib/domain/entitlements/access-on-day";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { sourcePhrase, valueLabel } from "@/lib/domain/entitlements/wording";
import type { Value } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import type { DailyUse } from "@/lib/domain/usage/daily";
import type { WaitingChange } from "../tool";
export interface AccessAnswer extends AccessThen {
  status: "access";
  account: string;
  person: string | null;
  asOf?: string;
  /** What the question had besides. `onPlan` is what the plan that it supposed gives. */
  asked?: {
    role?: string;
    quantity?: number;
    more?: number;
    use?: true;
    plan?: string;
    onPlan?: Value;
    perSeat?: true;
  };
  /** For a question about everyone. */
  members?: { able: number; inAll: number };
  daily?: DailyUse;
  waiting?: WaitingChange[];
}

/** The account has the feature, and nothing stands in the way but that it is used up. */
export const isOnlyUsedUp = ({ reasons }: AccessAnswer): boolean =>
  reasons.length > 0 && reasons.every(({ code }) => code === "usage.limit-reached");

/** Yes or no to the question as it was asked. Undefined where it asked for an amount, or where that is not known. */
export function verdictOf(answer: AccessAnswer): boolean | undefined {
  const { allowed, value, inUse, use, members, reasons, asked = {} } = answer;
  const { quantity, more, plan, onPlan, perSeat } = asked;
  if (asked.use) return undefined;
  // No plan helps against a role, a hold or a membership that has ended.
  if (plan && reasons.every(({ code }) => /^(entitlement|usage)\./.test(code))) {
    if (onPlan === undefined || onPlan === true) return onPlan === true;
    return quantity === undefined || perSeat ? undefined : sizeOf(onPlan) >= quantity;
  }
  // That it has so many is true, and would mislead as a Yes when none is left.
  if (isOnlyUsedUp(answer) && quantity !== undefined && sizeOf(value) >= quantity) return undefined;
  if (!allowed) return false;
  if (value === true) return members ? members.able === members.inAll : true;
  if (quantity !== undefined) return sizeOf(value) >= quantity;
  if (more === undefined) return undefined;
  if (value === "unlimited" || use?.overage) return true;
  return inUse === null ? undefined : more <= minus(sizeOf(use?.limit ?? value), inUse);
}

export function tense(
  { asOf }: AccessAnswer,
  { now, timeZone }: Wording,
): Record<"when" | "has" | "lacks" | "can" | "cannot", string> {
  if (!asOf) return { when: "", has: "has", lacks: "does not have", can: "can", cannot: "cannot" };
  const when = `On ${formatDate(asOf, timeZone)}, `;
  return new Date(asOf) < now
    ? { when, has: "had", lacks: "did not have", can: "could", cannot: "could not" }
    : { when, has: "will have", lacks: "will not have", can: "will be able to", cannot: "will not be able to" };
}

export function fromPhrase({ value, sources }: AccessAnswer, wording: Wording): string {
  const amount = (one: Value) => (typeof value === "number" && sources.length > 1 ? `${valueLabel(one)} ` : "");
  return allOf(sources.map((source) => `${amount(source.value)}from ${sourcePhrase(source, wording)}`));
}
