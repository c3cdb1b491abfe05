import { inArray } from "drizzle-orm";
import { claims, credits } from "@/db/schema";
import type { Change } from "@/lib/desk/changes/change";
import { claimNumber } from "@/lib/domain/credits/claim-id";
import { type Credit, type CreditState, stateOfCredit } from "@/lib/domain/credits/state";
import type { Op } from "@/lib/kernel/operation/operation";
import { userNames } from "@/lib/staff/users/colleagues";
import { loadClaims } from "./claims";

/** What a credit's card shows besides its change. */
export interface CreditDetails {
  receipt?: { externalId: string; description: string | null };
  /** Once the policy has allowed it. */
  payment?: {
    state: CreditState;
    ledger: Credit["ledger"];
    customer: string;
    trouble: string | null;
    entry: string | null;
    settled?: { by: string; note: string };
  };
}

/** By the id of each change that goes to billing. */
export async function creditDetails(op: Op, all: Change[]): Promise<Map<string, CreditDetails>> {
  const own = all.filter(({ effect }) => effect.credit || effect.stripe);
  if (own.length === 0) return new Map();
  const numbers = own.flatMap(({ request }) => claimNumber(request.claim ?? "") ?? []);
  const claimed = await loadClaims(op, inArray(claims.number, numbers), numbers.length);
  const rows = await op.db
    .select()
    .from(credits)
    .where(
      inArray(
        credits.id,
        own.map(({ id }) => id),
      ),
    );
  const names = await userNames(
    op,
    rows.map(({ settledBy }) => settledBy),
  );

  return new Map(
    own.map(({ id, request }) => {
      const receipt = claimed.find((claim) => claim.id === request.claim)?.receipt;
      const credit = rows.find((row) => row.id === id);
      const details: CreditDetails = {
        receipt: receipt && {
          externalId: receipt.externalId,
          description: receipt.description && op.keys.decrypt(receipt.description),
        },
        payment: credit && {
          state: stateOfCredit(credit),
          ledger: credit.ledger,
          customer: credit.customer,
          trouble: credit.trouble,
          entry: credit.entry,
          settled: credit.note
            ? { by: names.get(credit.settledBy) ?? "", note: op.keys.decrypt(credit.note) }
            : undefined,
        },
      };
      return [id, details];
    }),
  );
}
