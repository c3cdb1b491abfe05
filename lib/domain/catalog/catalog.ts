import { z } from "zod";
import { isCurrency } from "@/lib/base/money/money";
import type { Value } from "@/lib/domain/features";
import { FEATURE_KIND_NAMES } from "@/lib/domain/features";

export const RESETS = ["day", "week", "month", "year", "billing-period", "never"] as const;
export const PRICE_INTERVALS = ["month", "year", "quarter", "week", "day", "once"] as const;

const key = z
  .string()
  .max(100)
  .regex(/^[a-z0-9][a-z0-9_-]*$/, "must be lower-case letters, digits, - and _");
const label = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(100)
  .regex(/^\P{Cc}*$/u, "must be one line")
  .normalize();
const named = { key, name: label };

/** What a plan or an add-on gives of each feature that it has. Each feature's kind says what fits. */
const allowances = z.record(key, z.custom<Value>()).default({});

/** In major units. It is for information, and bills nobody. */
const price = z.strictObject({
  amount: z.number().min(0, "must not be below 0"),
  currency: z.string().refine(isCurrency, "must be a currency's code, such as USD"),
  every: z.enum(PRICE_INTERVALS),
  perSeat: z.boolean().default(false),
});

/** It stays valid for those who have it, and is offered to nobody else. */
const retired = z.boolean().default(false);

/** What a customer role may ask support for. */
const topic = z.enum(["grants", "plan-changes", "cancellations", "roles", "credits"]);

export const catalogShape = z.strictObject({
  features: z.array(
    z.strictObject({
      ...named,
      aliases: z.array(label).default([]),
      kind: z.enum(FEATURE_KIND_NAMES),
      group: label.optional(),
      description: z.string().trim().max(1000).optional(),
      unit: label.optional(),
      resets: z.enum(RESETS).optional(),
      /** A plan's number is for each of the account's seats. */
      perSeat: z.boolean().default(false),
      retired,
      operations: z.array(key).default([]),
      /** This is the quantity that a term's seats replace and that members use up. */
      countsSeats: z.boolean().default(false),
    }),
  ),
  plans: z.array(
    z.strictObject({
      ...named,
      rank: z.int(),
      restricted: z.boolean().default(false),
      /** Nobody pays for it, so a move to it has no end. */
      free: z.boolean().default(false),
      retired,
      price: price.optional(),
      /** The amounts that an account may go beyond. */
      overage: z.array(key).default([]),
      features: allowances,
    }),
  ),
  addOns: z
    .array(
      z.strictObject({
        ...named,
        plans: z.array(key),
        requires: z.array(key).default([]),
        excludes: z.array(key).default([]),
        retired,
        price: price.optional(),
        features: allowances,
      }),
    )
    .default([]),
  roles: z
    .array(
      z.strictObject({
        ...named,
        operations: z.union([z.literal("all"), z.array(key)], "must be all, or a list of operations").default([]),
        /** An account always keeps one member with such a role. */
        owns: z.boolean().default(false),
        mayRequest: z
          .union([z.literal("all"), z.array(topic)], `must be all, or a list of any of ${topic.options.join(", ")}`)
          .default([]),
      }),
    )
    .default([]),
  /** What an account with no covering term gets. Unset: nothing. */
  fallbackPlan: key.optional(),
});

/** A catalog as an admin writes it. */
export type CatalogFile = z.infer<typeof catalogShape>;
export type Feature = CatalogFile["features"][number];
export type Plan = CatalogFile["plans"][number];
export type OfferedAddOn = CatalogFile["addOns"][number];
export type Price = z.infer<typeof price>;

/** What a plan was before a change that its customers did not follow. */
export interface PlanVersion extends Pick<Plan, "features" | "overage" | "price"> {
  plan: string;
  /** The last version of the catalog in which the plan was so, and when that was replaced. */
  version: number;
  asOf: string;
}

export interface Catalog extends CatalogFile {
  planVersions?: PlanVersion[];
}

export type RequestCategory = z.infer<typeof topic>;

export const fileOf = ({ planVersions, ...file }: Catalog): CatalogFile => file;

export const byRank = (a: Plan, b: Plan): number => a.rank - b.rank;

/** The plans that an account can be moved to. */
export function offeredPlans({ plans }: Catalog): Plan[] {
  return plans.filter(({ retired }) => !retired);
}

export const EMPTY_CATALOG: Catalog = { features: [], plans: [], addOns: [], roles: [] };

export function byKey<T extends { key: string }>(
  items: readonly T[],
  wanted: string | null | undefined,
): T | undefined {
  return items.find((item) => item.key === wanted);
}

/** Falls back on the key, for something that a later version of the catalog no longer has. */
export function nameOf(items: readonly { key: string; name: string }[], wanted: string): string {
  return byKey(items, wanted)?.name ?? wanted;
}
