import type { creditPolicies } from "@/db/schema";
import { formatMoney } from "@/lib/base/money/money";
import { type Refusal, refuse } from "@/lib/base/result";
import type { ClaimState } from "./state";

/** Each follows "Claim CL-509". Only a ledger's matching receipt, or an approver, makes one say "credited". */
export const CLAIM_PHRASES: Record<ClaimState, string> = {
  open: "is open",
  withdrawn: "was withdrawn",
  reversed: "had a credit that was reversed",
  queued: "has a credit on its way to the ledger",
  sending: "has a credit on its way to the ledger",
  uncertain: "has a credit whose outcome is not known yet",
  review: "has a credit that waits for an approver to settle it",
  paid: "has been credited",
  owed: "has a credit that is recorded as owed",
  tested: "has a credit in Stripe's test mode, which moved no money",
};

/** The one answer for a claim that does not exist, is another account's, or is on an unreadable one. */
export const NO_SUCH_CLAIM = refuse("claim.not-found", "There is no such claim.");

export const NO_SUCH_RECEIPT = refuse("receipt.not-found", "The account has no such receipt.");

export function whyNotOpen({ id, state }: { id: string; state: ClaimState }): Refusal | undefined {
  if (state === "open") return undefined;
  if (state === "withdrawn") return refuse("claim.withdrawn", `Claim ${id} was withdrawn.`);
  return refuse("claim.has-credit", `Claim ${id} ${CLAIM_PHRASES[state]}, and a claim is paid only once.`);
}

export function whyNotLeft(
  amount: number,
  { amount: paid, counted, currency }: { amount: number; counted: number; currency: string },
): Refusal | undefined {
  if (amount <= paid - counted) return undefined;
  const money = (amount: number) => formatMoney({ amount, currency });
  const left =
    counted > 0
      ? `Other credits leave ${money(Math.max(0, paid - counted))} of the receipt`
      : `The receipt is for ${money(paid)}`;
  return refuse("credit.exceeds-receipt", `${left}, which is less than ${money(amount)}.`);
}

export interface CurrencyLimits {
  currency: string;
  /** The most on one receipt with no approver, and at all. */
  threshold: string;
  maximum: string;
}

export function limitsInWords({
  currencies,
}: Pick<typeof creditPolicies.$inferSelect, "currencies">): CurrencyLimits[] {
  return Object.entries(currencies)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([currency, { threshold, maximum }]) => ({
      currency,
      threshold: formatMoney({ amount: threshold, currency }),
      maximum: formatMoney({ amount: maximum, currency }),
    }));
}
