import { and, eq, inArray, or } from "drizzle-orm";
import { claims, receipts } from "@/db/schema";
import { formatMoney } from "@/lib/base/money/money";
import { ok, type Result, refuse } from "@/lib/base/result";
import { loadCase } from "@/lib/desk/cases/case";
import type { ClaimState } from "@/lib/domain/credits/state";
import { NO_SUCH_CLAIM, NO_SUCH_RECEIPT } from "@/lib/domain/credits/wording";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { loadAccount } from "@/lib/records/accounts/load-account";
import { type AccountSelector, resolveAccount, type UnresolvedAccount } from "@/lib/records/accounts/resolve-account";
import { findClaim, isOpen, loadClaims } from "./claims";
import { loadGoodwill } from "./credit-facts";
import { findReceipt, loadReceipts, type ReceiptSelector, soleHolderOf } from "./receipts";

const MOST_RECEIPTS = 12;
const MOST_CLAIMS = 100;

export interface ListedReceipt {
  id: string;
  externalId: string;
  description: string | null;
  amount: string;
  /** What its credits leave of it. */
  left: string;
  paidAt: string;
  claims: { claim: string; amount: string; state: ClaimState }[];
}

export interface Receipts {
  receipts: ListedReceipt[];
  /** There are older ones. */
  more: boolean;
}

/** The latest receipts of a readable account and any older one with an open claim, or just the one that is asked for. */
export async function receiptsOf(op: Op, accountId: string, only?: string): Promise<Receipts> {
  const own = only ? eq(receipts.id, only) : eq(receipts.accountId, accountId);
  const latest = await loadReceipts(op, own, MOST_RECEIPTS + 1);
  if (latest.length === 0) return { receipts: [], more: false };
  const recent = latest.slice(0, MOST_RECEIPTS);
  const onRecent = inArray(
    claims.receiptId,
    recent.map(({ id }) => id),
  );
  const claimed = await loadClaims(op, and(own, or(onRecent, isOpen)), MOST_CLAIMS);
  const shown = new Map([...recent, ...claimed.map(({ receipt }) => receipt)].map((one) => [one.id, one]));
  return {
    more: latest.length > MOST_RECEIPTS,
    receipts: [...shown.values()].map(({ id, externalId, description, amount, counted, currency, paidAt }) => ({
      id,
      externalId,
      description: description && op.keys.decrypt(description),
      amount: formatMoney({ amount, currency }),
      left: formatMoney({ amount: Math.max(0, amount - counted), currency }),
      paidAt: paidAt.toISOString(),
      claims: claimed
        .filter(({ receipt }) => receipt.id === id)
        .map((claim) => ({ claim: claim.id, amount: formatMoney(claim), state: claim.state })),
    })),
  };
}

export interface Named {
  caseId?: string;
  account?: AccountSelector;
  claim?: string;
  receipt?: ReceiptSelector;
}

export interface Located extends Receipts {
  status: "receipts";
  accountId: string;
  claim?: string;
  /** What was credited with no receipt in so many days, unless one receipt is asked for. */
  goodwill?: { amounts: string[]; days: number };
}

async function impliedBy(op: Op, { caseId = "", account, receipt }: Named): Promise<string | undefined> {
  if (account) return undefined;
  const subjectId = (await loadCase(op, caseId))?.subjectId;
  return subjectId ?? (receipt && "typed" in receipt ? soleHolderOf(op, receipt.typed) : undefined);
}

/**
 * Finds what a request about money names. With no account it goes by the claim, else by the case's subject, and else by the receipt.
 * Nothing is told of a claim or a receipt before its account is known to be readable.
 */
export const locateReceipts = operation(
  { name: "receipt.list", needs: "account.search", kind: "read" },
  async (op, named: Named): Promise<Result<Located | UnresolvedAccount>> => {
    const claim = named.claim === undefined ? undefined : await findClaim(op, named.claim);
    const implied = named.claim === undefined ? await impliedBy(op, named) : claim?.accountId;
    const account = named.account
      ? await resolveAccount(op, named.account)
      : implied && (await loadAccount(op, implied));
    if (account && "status" in account) return ok(account);
    if (named.claim !== undefined && (!account || claim?.accountId !== account.id)) return NO_SUCH_CLAIM;
    if (!account) return refuse("account.missing", "Say which account, or give the claim's id.");

    const receipt = named.receipt && (await findReceipt(op, account.id, named.receipt));
    if (named.receipt && !receipt) return NO_SUCH_RECEIPT;
    if (claim && receipt && claim.receipt.id !== receipt.id)
      return refuse("claim.other-receipt", `Claim ${claim.id} is on another receipt.`);

    op.record({ type: "account.read", accountId: account.id });
    const only = (receipt ?? claim?.receipt)?.id;
    const found = await receiptsOf(op, account.id, only);
    const amounts = only ? [] : (await loadGoodwill(op, [account.id])).map(formatMoney);
    const goodwill = amounts.length > 0 ? { amounts, days: op.limits.lookBackDays } : undefined;
    return ok({ status: "receipts", accountId: account.id, claim: claim?.id, ...found, goodwill });
  },
);
