import { stops } from "@/db/schema";
import { dayOf } from "@/lib/base/time/calendar";
import type { Reason } from "@/lib/domain/entitlements/reasons";
import type { Op } from "@/lib/kernel/operation/operation";

/** For the report of what stops customers. */
export async function noteStop(op: Op, accountId: string, feature: string, code: Reason["code"]): Promise<void> {
  await op.db
    .insert(stops)
    .values({ day: dayOf(op.now(), op.rules.timeZone), accountId, feature, code })
    .onConflictDoNothing();
}
