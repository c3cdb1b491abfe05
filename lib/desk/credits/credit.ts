import { eq } from "drizzle-orm";
import { credits } from "@/db/schema";
import type { Credit } from "@/lib/domain/credits/state";
import { digestsOf } from "@/lib/kernel/audit/rows";
import type { Job } from "@/lib/kernel/jobs/job";
import type { Op } from "@/lib/kernel/operation/operation";

/** Writes to a credit that the caller has locked. A new state gets its audit record. */
export async function moveCredit(op: Op, was: Credit, values: Partial<Credit>): Promise<Credit> {
  const credit = { ...was, ...values };
  await op.db.update(credits).set(values).where(eq(credits.id, was.id));
  if (credit.state !== was.state) putOnRecord(op, credit, was);
  return credit;
}

export function putOnRecord(op: Op, credit: Credit, was?: Credit): void {
  const { id: changeId, accountId, state, key, amount, currency, ledger } = credit;
  op.recordDigests(digestsOf("credit", [credit], was && [was]));
  op.record({ type: `credit.${state}`, changeId, accountId, key, amount, currency, ledger });
  op.refreshPages(`account:${accountId}`);
  if (state === "review" || was?.state === "review") op.refreshPages("inbox");
}

/** The job of its next attempt. */
export const jobFor = ({ id, update }: Credit, at: Date): Job => ({
  task: update ? "stripe-change" : "pay-credit",
  queue: "credits",
  id,
  at,
});
