import type { credits } from "@/db/schema";

export type Credit = typeof credits.$inferSelect;

/** The built-in ledger moves no money, so what it has taken is owed and not paid. Nor does Stripe's test mode. */
export type CreditState = Credit["state"] | "owed" | "tested";
export type ClaimState = Exclude<CreditState, "unpaid"> | "open" | "withdrawn" | "reversed";

export function stateOfCredit({ state, ledger }: Pick<Credit, "state" | "ledger">): CreditState {
  return state === "paid" ? ({ stripe: "paid", "stripe-test": "tested", "built-in": "owed" } as const)[ledger] : state;
}
