import { and, desc, eq, isNull, ne, type SQL, sql } from "drizzle-orm";
import { claims, credits, receipts } from "@/db/schema";
import { claimId, claimNumber } from "@/lib/domain/credits/claim-id";
import { type ClaimState, type Credit, stateOfCredit } from "@/lib/domain/credits/state";
import type { Op } from "@/lib/kernel/operation/operation";
import { type Receipt, receiptColumns } from "./receipts";

export interface Claim extends Omit<typeof claims.$inferSelect, "receiptId" | "withdrawnAt"> {
  /** Such as CL-509. */
  id: string;
  state: ClaimState;
  receipt: Receipt;
}

/** With `loadClaims`, those that a credit can be prepared for. */
export const isOpen = and(isNull(claims.withdrawnAt), isNull(credits.id));

const isReversed = sql<boolean>`exists (select from credits back where back.reverses = "credits"."id" and back.state = 'paid')`;

/** The latest first, whoever may read their accounts. */
export async function loadClaims(op: Op, where: SQL | undefined, limit: number): Promise<Claim[]> {
  const rows = await op.db
    .select({ row: claims, receipt: receiptColumns, state: credits.state, ledger: credits.ledger, isReversed })
    .from(claims)
    .innerJoin(receipts, eq(receipts.id, claims.receiptId))
    .leftJoin(credits, and(eq(credits.claim, claims.number), ne(credits.state, "unpaid")))
    .where(where)
    .orderBy(desc(claims.number))
    .limit(limit);
  return rows.map(({ row: { receiptId, withdrawnAt, ...claim }, receipt, isReversed, ...credit }) => ({
    ...claim,
    id: claimId(claim.number),
    state: isReversed
      ? "reversed"
      : credit.state
        ? (stateOfCredit(credit as Credit) as ClaimState)
        : withdrawnAt
          ? "withdrawn"
          : "open",
    receipt,
  }));
}

export async function findClaim(op: Op, typed: string): Promise<Claim | undefined> {
  const number = claimNumber(typed);
  return number === undefined ? undefined : (await loadClaims(op, eq(claims.number, number), 1))[0];
}
