import type { addOns, billingConcerns, terms } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import type { Contract } from "@/lib/domain/entitlements/account-facts";
import type { Lifecycle } from "./cover";

export type TermRow = Omit<typeof terms.$inferSelect, "changeId" | "extensionId" | "endWarned" | "endRecorded">;
export type AddOnRow = typeof addOns.$inferSelect;

/** An account's terms and add-ons, less the terms that were given in a case. */
export interface Rows {
  terms: TermRow[];
  addOns: AddOnRow[];
}

/** How many of each add-on, by its key. */
export type Quantities = Record<string, number>;

/** What a subscription holds for one stretch of its life. A field that is left out stays as the account has it. */
export interface Period extends Partial<Lifecycle> {
  /** Null for a subscription to add-ons alone. */
  plan?: string | null;
  /** Null is the plan's own number. */
  seats?: number | null;
  addOns?: Quantities;
  contract?: boolean;
  /** Of a contract with a reference. */
  own?: Pick<Contract, "values" | "shared">;
  /** It also holds something that could not be read, so it takes away no add-on and no seats. */
  incomplete?: boolean;
}

/** A source that states a subscription whole starts from these, so that a date which it lacks is not filled in. */
export const NO_DATES = { startedAt: null, periodEnd: null, trialEnd: null } as const;

/** Something about a subscription that an admin should look at. */
export type Concern = Pick<typeof billingConcerns.$inferSelect, "kind" | "subject">;

/** What a source says that one subscription gives one account. */
export interface Statement {
  accountId: string;
  /** `stripe:<customer>:<id>`, `api:<id>`, `file:<id>`, `contract:<reference>`, or `FILE` for a file's rows that name no subscription. */
  subscription: string;
  /** In order, each until the next starts. With none, it gives nothing from now on. Left out, no row changes. */
  periods?: Period[];
  /** It comes from a file, which no late renewal follows. */
  exported?: boolean;
  concerns?: Concern[];
}

export const FILE = "file";

export function addUp(items: { addOn: string; quantity: number }[]): Quantities {
  const sums = new Map<string, number>();
  for (const { addOn, quantity } of items) sums.set(addOn, (sums.get(addOn) ?? 0) + quantity);
  return Object.fromEntries([...sums].map(([addOn, sum]) => [addOn, Math.min(sum, BOUNDS.mostSeats)]));
}
