import { eq } from "drizzle-orm";
import { accounts, stripeCustomers } from "@/db/schema";
import type { Op } from "@/lib/operation/operation";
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

/** Of an account's Stripe customers, the one that paid the receipt, or else the one that the account is billed as. */
async function ledgerFor(op: Op, { accountId, receipt }: Claim): Promise<CreditFacts["payTo"]> {
  const linked = op.actor.workspace.settings.STRIPE_API_KEY
    ? await op.db
        .select({ id: stripeCustomers.id, billingId: accounts.billingId })
        .from(accounts)
        .leftJoin(stripeCustomers, eq(stripeCustomers.accountId, accounts.id))
        .where(eq(accounts.id, accountId))
        .orderBy(stripeCustomers.id)
    : [];
  const own = linked
    .flatMap(({ billingId }) => billingId?.match(/^cus_\w+$/) ?? [])
    .concat(linked.flatMap(({ id }) => id ?? []));
  const customer = own.find((id) => id === receipt.stripeCustomer) ?? own[0];
  return customer ? { ledger: "stripe", customer } : { ledger: "built-in", customer: accountId };
}
