import type { credits } from "@/db/schema";

export type Credit = typeof credits.$inferSelect;

/** The built-in ledger moves no money, so what it has taken is owed and not paid. */
export type CreditState = Credit["state"] | "owed";
export type ClaimState = Exclude<CreditState, "unpaid"> | "open" | "withdrawn";

export function stateOfCredit({ state, ledger }: Pick<Credit, "state" | "ledger">): CreditState {
  return state === "paid" && ledger === "built-in" ? "owed" : state;
}
