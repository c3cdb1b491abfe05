import { formatMoney, type Money } from "@/lib/base/money/money";
import { formatDate } from "@/lib/base/time/format";
import type { Wording } from "@/lib/domain/entitlements/wording";

/** What a subscription in Stripe is to become. Its contents are stated whole, so that what Stripe makes of them can be checked. */
export type StripeOrder = { subscription: string } & (
  | { contents: { plan: string; seats: number | null; addOns: Record<string, number> } }
  | { trialEnd: string }
  | { cancel: "now" | "term-end" | "no-longer" }
);

/** Stripe's own preview of an order, or why there is none. `at` is the instant, in seconds, from which it prorates. */
export type Quote = { failure: string } | { at: number; prorated: Money; next?: Money & { at: string } };

/** What a credit's row holds for a change in Stripe. One that started later has no preview to hold to. */
export interface StripeUpdate {
  order: StripeOrder;
  at?: number;
}

export function quoteSentences(quote: Quote | null, { timeZone }: Wording): string[] {
  if (!quote) return ["Stripe is working out the charge."];
  if ("failure" in quote) return [quote.failure];
  const { prorated, next } = quote;
  const size = formatMoney({ ...prorated, amount: Math.abs(prorated.amount) });
  return [
    prorated.amount === 0
      ? "Nothing is charged or credited for the present period."
      : `Stripe ${prorated.amount > 0 ? "charges" : "credits"} ${size} for the rest of the period.`,
    next
      ? `The next invoice comes to ${formatMoney(next)}, on ${formatDate(next.at, timeZone)}.`
      : "No further invoice follows.",
  ];
}
