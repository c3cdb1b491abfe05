import { sql } from "drizzle-orm";
import { insertMany, orderedId } from "@/db/bulk";
import { textArray } from "@/db/database";
import { receipts } from "@/db/schema";
import { lockAccounts } from "@/lib/customers/locks";
import type { Op } from "@/lib/operation/operation";
import { ok, type Result, refuse } from "@/lib/operation/result";
import { formatMoney, type Money } from "./money";
import { loadReceipts, type Receipt } from "./receipts";

export interface ReceiptFields extends Money {
  accountId: string;
  externalId: string;
  paidAt: Date;
  /** Left out, it stays as it is. */
  description?: string | null;
  stripe?: { invoice: string; customer: string };
}

interface Written {
  receipt: Receipt;
  outcome: "created" | "updated" | "unchanged";
}

const keyOf = ({ accountId, externalId }: Pick<Receipt, "accountId" | "externalId">) => `${accountId} ${externalId}`;

/** Creates or corrects receipts, each given once, and answers for each in order. The caller has its turn. */
export async function upsertReceipts(op: Op, given: ReceiptFields[]): Promise<Result<Written>[]> {
  const accountIds = given.map(({ accountId }) => accountId);
  await lockAccounts(op, accountIds);
  const named = sql`(${receipts.accountId}, ${receipts.externalId}) in (
    select * from unnest(${sql.param(accountIds)}::uuid[], ${textArray(given.map(({ externalId }) => externalId))}))`;
  const stored = new Map((await loadReceipts(op, named, given.length)).map((receipt) => [keyOf(receipt), receipt]));

  const results = given.map((fields) => {
    const was = stored.get(keyOf(fields));
    return (was && conflictOf(fields, was)) ?? ok(merged(op, fields, was));
  });
  const changed = results.flatMap((result) => (result.ok && result.value.outcome !== "unchanged" ? result.value : []));
  const rows = changed.map(({ receipt: { counted, hasClaims, ...row } }) => row);
  await insertMany(op.db, receipts, rows, { replacing: "id" });
  if (rows.length > 0) op.pulse("customers");
  return results;
}

function conflictOf({ amount, currency, stripe }: ReceiptFields, was: Receipt) {
  if (was.hasClaims && currency !== was.currency)
    return refuse("receipt.conflict", `The receipt has a claim in ${was.currency}, so its currency cannot change.`);
  // A credit note in Stripe has happened whatever is said here, and leaves nothing more to credit.
  if (amount >= was.counted || stripe) return undefined;
  const counted = formatMoney({ amount: was.counted, currency });
  return refuse("receipt.conflict", `Credits of ${counted} count against the receipt, so it cannot be for less.`);
}

function merged(op: Op, { description, stripe, ...fields }: ReceiptFields, was: Receipt | undefined): Written {
  // What is left of a Stripe invoice only ever falls, so a higher amount comes from an older fetch or a file.
  const amount = was?.stripeInvoice ? Math.min(was.amount, fields.amount) : fields.amount;
  const isCorrected =
    was?.amount !== amount || was.currency !== fields.currency || Number(was.paidAt) !== Number(fields.paidAt);
  const had = was?.description ? op.keys.decrypt(was.description) : null;
  const words = description === undefined ? had : description;
  const receipt: Receipt = {
    id: was?.id ?? orderedId(),
    ...fields,
    amount,
    description: words ? op.keys.encrypt(words) : null,
    version: (was?.version ?? 0) + Number(isCorrected),
    stripeInvoice: stripe?.invoice ?? was?.stripeInvoice ?? null,
    stripeCustomer: stripe?.customer ?? was?.stripeCustomer ?? null,
    counted: was?.counted ?? 0,
    hasClaims: was?.hasClaims ?? false,
  };
  if (!was) return { receipt, outcome: "created" };
  const isSame = !isCorrected && words === had && receipt.stripeInvoice === was.stripeInvoice;
  return { receipt, outcome: isSame ? "unchanged" : "updated" };
}
