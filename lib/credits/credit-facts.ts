import { eq } from "drizzle-orm";
import { credits } from "@/db/schema";
import type { Op } from "@/lib/operation/operation";
import { customersOf } from "@/lib/stripe/owners";
import { type Claim, findClaim } from "./claims";
import { type CreditPolicy, loadCreditPolicy } from "./credit-policy";
import type { Credit } from "./state";

/** All that a credit is worked out from. */
export interface CreditFacts {
  claim: Claim;
  policy: CreditPolicy;
  payTo: Pick<Credit, "ledger" | "customer">;
}

export async function loadCreditFacts(op: Op, accountId: string, typed = ""): Promise<CreditFacts | undefined> {
  const claim = await findClaim(op, typed);
  if (claim?.accountId !== accountId) return undefined;
  return { claim, policy: await loadCreditPolicy(op), payTo: await ledgerFor(op, claim) };
}

/**
 * A claim that was sent somewhere before goes there again, where a payment that was overlooked is found. Otherwise, of
 * the account's Stripe customers, it is the one that paid the receipt or else the one that the account is billed as.
 */
async function ledgerFor(op: Op, { number, accountId, receipt }: Claim): Promise<CreditFacts["payTo"]> {
  const { ledger, customer } = credits;
  const [earlier] = await op.db.select({ ledger, customer }).from(credits).where(eq(credits.claim, number)).limit(1);
  if (earlier) return earlier;

  const own = op.actor.workspace.settings.STRIPE_API_KEY ? await customersOf(op, accountId) : [];
  const chosen = own.find((id) => id === receipt.stripeCustomer) ?? own[0];
  return chosen ? { ledger: "stripe", customer: chosen } : { ledger: "built-in", customer: accountId };
}
