import type { workspace } from "@/db/schema";
import type { LimitName } from "@/lib/domain/limits/limits";
import { DEFAULT_LIMITS, type Limits } from "@/lib/domain/limits/limits";
import type { PolicyLimits } from "@/lib/domain/policy";
import { DEFAULT_POLICY_LIMITS } from "@/lib/domain/policy";
import type { Models } from "@/lib/kernel/models/models";
import { listPricesOf } from "@/lib/kernel/models/prices";

type Row = typeof workspace.$inferSelect;

/** What admins have set for the workspace. It is read with the caller's rights, so a change holds as soon on every instance. */
export interface Rules extends Omit<Row, "limits"> {
  limits: Limits;
  /** Those of the limits that an admin has set. */
  setLimits: Partial<Limits>;
}

export function rulesOf(row: Row): Rules {
  return { ...row, limits: { ...DEFAULT_LIMITS, ...row.limits }, setLimits: row.limits };
}

/** The prices of tokens follow the model, until an admin sets them. */
export const defaultLimitsOn = ({ llm }: Pick<Models, "llm">): Limits => ({
  ...DEFAULT_LIMITS,
  ...listPricesOf(llm?.name),
});

export function policyLimitsOf({ limits, quantities }: Pick<Rules, "limits" | "quantities">): PolicyLimits {
  const numbers = Object.keys(DEFAULT_POLICY_LIMITS).map((name) => [name, limits[name as LimitName]]);
  return { ...Object.fromEntries(numbers), quantities };
}
