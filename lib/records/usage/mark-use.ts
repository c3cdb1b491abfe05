import { insertMany } from "@/db/bulk";
import { staleAccounts } from "@/db/schema";
import type { Op } from "@/lib/kernel/operation/operation";

/** Has queries over accounts work out these accounts' use again. Tallies have no trigger, which would slow every event. */
export function markUse(op: Op, rows: { accountId: string }[]): Promise<void> {
  const [ids, useDueAt] = [new Set(rows.map(({ accountId }) => accountId)), op.now()];
  return insertMany(
    op.db,
    staleAccounts,
    [...ids].map((accountId) => ({ accountId, useDueAt })),
  );
}
