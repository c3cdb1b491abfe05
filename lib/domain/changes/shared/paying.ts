import { z } from "zod";
import { formatMoney } from "@/lib/base/money/money";
import { toStripeAmount } from "@/lib/base/money/stripe-amounts";
import { type Refusal, refuse } from "@/lib/base/result";
import type { Payment } from "@/lib/domain/credits/claim-facts";
export const CREDIT_ATTRIBUTES = {
  currency: z.string(),
  creditScope: z.string(),
  creditTotal: z.int(),
  creditPolicy: z.int(),
  creditThreshold: z.int(),
  creditMaximum: z.int(),
};

export function whyNotPayable(payment: Payment): Refusal | undefined {
  if (payment.ledger === "built-in" || Number.isInteger(toStripeAmount(payment))) return undefined;
  const message = `Stripe counts ${payment.currency} in whole units, so it cannot credit ${formatMoney(payment)}. Credit a whole amount.`;
  return refuse("credit.amount-not-whole", message);
}
