import { and, desc, eq, gte, isNull, ne, or, sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { accounts, changes, credits, receipts } from "@/db/schema";
import type { Money } from "@/lib/base/money/money";
import { allOf } from "@/lib/base/text/phrases";
import { DAY, later } from "@/lib/base/time/span";
import type { ClaimFacts, Destination, GoodwillFacts } from "@/lib/domain/credits/claim-facts";
import type { Op } from "@/lib/kernel/operation/operation";
import { billedCurrencies } from "@/lib/records/stripe/billed-currencies";
import { livemodeOf } from "@/lib/records/stripe/mode";
import { customersOf } from "@/lib/records/stripe/owners";
import { type Claim, findClaim } from "./claims";
import { loadCreditPolicy } from "./credit-policy";
import { loadReceipts } from "./receipts";

interface CreditFacts extends ClaimFacts {
  claim: Claim;
}

export async function loadCreditFacts(op: Op, accountId: string, typed: string): Promise<CreditFacts | undefined> {
  const claim = await findClaim(op, typed);
  if (claim?.accountId !== accountId) return undefined;
  return { claim, policy: await loadCreditPolicy(op), ...(await ledgerFor(op, claim)) };
}

export type Goodwill = Money & { accountId: string };

/** In the days that the limits count, the latest first, less what was reversed. A duplicate's goodwill is its account's. */
export async function loadGoodwill(op: Op, accountIds: string[]): Promise<Goodwill[]> {
  if (accountIds.length === 0) return [];
  const since = later(op.now(), -op.limits.lookBackDays * DAY);
  const accountId = sql<string>`coalesce(${accounts.mergedInto}, ${accounts.id})`;
  const isGoodwill = and(isNull(credits.claim), isNull(credits.reverses), isNull(credits.update));
  return op.db
    .select({ accountId, amount: credits.amount, currency: credits.currency })
    .from(credits)
    .innerJoin(changes, eq(changes.id, credits.id))
    .innerJoin(accounts, eq(accounts.id, credits.accountId))
    .where(
      and(
        or(isAnyOf(accounts.id, accountIds), isAnyOf(accounts.mergedInto, accountIds)),
        isGoodwill,
        ne(credits.state, "unpaid"),
        isNull(changes.undoneBy),
        or(isNull(changes.appliedAt), gte(changes.appliedAt, since)),
      ),
    )
    .orderBy(desc(changes.position));
}

export async function loadGoodwillFacts(op: Op, accountId: string): Promise<GoodwillFacts> {
  const given = await loadGoodwill(op, [accountId]);
  const [latest] = await loadReceipts(op, eq(receipts.accountId, accountId), 1);
  return {
    policy: await loadCreditPolicy(op),
    given,
    usualCurrency: latest?.currency,
    destinationOf: await destinationsOf(op, accountId),
  };
}

/**
 * A claim that was sent somewhere before goes there again, where a payment that was overlooked is found. A test invoice
 * is credited in test mode, and nothing else is.
 */
async function ledgerFor(op: Op, { number, accountId, currency, receipt }: Claim): Promise<Destination> {
  const { ledger, customer } = credits;
  const [earlier] = await op.db.select({ ledger, customer }).from(credits).where(eq(credits.claim, number)).limit(1);
  if (earlier) return { payTo: earlier };
  if (receipt.stripeCustomer && receipt.stripeLivemode === false)
    return { payTo: { ledger: "stripe-test", customer: receipt.stripeCustomer } };
  return (await destinationsOf(op, accountId, receipt.stripeCustomer))(currency);
}

/** Of the account's Stripe customers that are billed in a currency, it is the one that paid or else the one that the account is billed as. */
async function destinationsOf(
  op: Op,
  accountId: string,
  payer?: string | null,
): Promise<(currency: string) => Destination> {
  const builtIn = { ledger: "built-in" as const, customer: accountId };
  const livemode = livemodeOf(op.actor.workspace.settings);
  const own = livemode === undefined ? [] : await customersOf(op, accountId);
  if (own.length === 0) return () => ({ payTo: builtIn });
  if (!livemode) return () => ({ payTo: builtIn, notInStripe: "Stripe is in test mode, where no real money moves." });

  const billed: [customer: string, currencies: string[]][] = [];
  for (const id of new Set([...own.filter((id) => id === payer), ...own]))
    billed.push([id, await billedCurrencies(op, id)]);
  return (currency) => {
    const [customer] = billed.find(([, currencies]) => currencies.length === 0 || currencies.includes(currency)) ?? [];
    if (customer) return { payTo: { ledger: "stripe", customer } };
    const billedIn = allOf([...new Set(billed.flatMap(([, currencies]) => currencies))].sort());
    return {
      payTo: builtIn,
      notInStripe: `Stripe bills this customer in ${billedIn}, so it would never use a balance in ${currency}.`,
    };
  };
}
