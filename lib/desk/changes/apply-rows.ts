import { and, eq, isNull } from "drizzle-orm";
import { changes } from "@/db/schema";
import { timersFor } from "@/lib/desk/accounts/timers";
import { editsBetween } from "@/lib/domain/changes/edits";
import type { AccountFacts } from "@/lib/domain/entitlements/account-facts";
import type { Op } from "@/lib/kernel/operation/op";
import { passToChildren } from "@/lib/records/accounts/family";
import type { Account } from "@/lib/records/accounts/load-account";
import { saveRows } from "@/lib/records/accounts/save-rows";
import type { Change } from "./change";

/** Writes the rows that a change leaves, and keeps with the change what an undo needs. The database takes that only once. */
export async function applyRows(op: Op, { id, bulkId }: Change, account: Account, after: AccountFacts): Promise<void> {
  const edits = editsBetween(account.stored, after);
  const kept = await op.db
    .update(changes)
    .set({ edits })
    .where(and(eq(changes.id, id), isNull(changes.edits)))
    .returning({ id: changes.id });
  if (kept.length === 0) throw new Error("The change has written its rows before");
  const timers = timersFor(account.id, await saveRows(op, account, after, id));
  await op.enqueue(...timers.map((job) => ({ ...job, yields: bulkId !== null })));
  if (edits.terms || edits.addOns || edits.schedule) await passToChildren(op, [account.id]);
}
