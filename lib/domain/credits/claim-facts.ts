import type { Money } from "@/lib/base/money/money";
import type { ClaimState, Credit } from "./state";

/** All that a credit is worked out from. Amounts are in minor units. */
export interface ClaimFacts extends Destination {
  claim: {
    id: string;
    state: ClaimState;
    amount: number;
    currency: string;
    openedAt: Date;
    receipt: { amount: number; counted: number; currency: string; paidAt: Date; version: number };
  };
  policy: CreditLimits;
}

interface CreditLimits {
  version: number;
  windowDays: number;
  currencies: Record<string, { threshold: number; maximum: number }>;
}

export interface Destination {
  payTo: Pick<Credit, "ledger" | "customer">;
  /** Why it is not paid through Stripe, although Stripe bills the account. */
  notInStripe?: string;
}

export interface GoodwillFacts {
  policy: CreditLimits;
  /** The account's goodwill in the days that are counted, less what was reversed. */
  given: Money[];
  /** That of its latest receipt. */
  usualCurrency?: string;
  destinationOf(currency: string): Destination;
}

/** What a ledger is to move. A reversal's amount is negative. */
export type Payment = Money & Destination["payTo"] & { reverses?: string };
