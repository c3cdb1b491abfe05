import { stops } from "@/db/schema";
import { placeholders, statement } from "@/db/statement";
import { dayOf } from "@/lib/base/time/calendar";
import type { Reason } from "@/lib/domain/entitlements/reasons";
import type { Op } from "@/lib/kernel/operation/operation";

const insertStop = statement("stop-insert", (db) =>
  db
    .insert(stops)
    .values(placeholders("day", "accountId", "feature", "code"))
    .onConflictDoNothing(),
);

/** For the report of what stops customers. */
export async function noteStop(op: Op, accountId: string, feature: string, code: Reason["code"]): Promise<void> {
  await insertStop(op.db, { day: dayOf(op.now(), op.rules.timeZone), accountId, feature, code });
}
