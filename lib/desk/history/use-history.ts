import { and, eq } from "drizzle-orm";
import { usageCorrections, usageThresholds } from "@/db/schema";
import type { Op } from "@/lib/kernel/operation/op";
import type { UseHappening } from "./happenings";

/** What has happened to an account's use. Here a user is still their id. */
export async function historyOfUse(op: Op, accountId: string, feature: string | undefined): Promise<UseHappening[]> {
  const isOwn = (table: typeof usageCorrections | typeof usageThresholds) =>
    and(eq(table.accountId, accountId), feature ? eq(table.feature, feature) : undefined);
  const reached = await op.db.select().from(usageThresholds).where(isOwn(usageThresholds));
  const corrected = await op.db.select().from(usageCorrections).where(isOwn(usageCorrections));
  // Two thresholds that were passed at once are one happening.
  const distinct = new Map(reached.map((row) => [`${row.feature} ${Number(row.at)}`, row]));
  return [
    ...[...distinct.values()].map(({ at, feature, used, limit }) => ({
      kind: "reached" as const,
      at: at.toISOString(),
      feature,
      used,
      limit,
    })),
    ...corrected.map(({ at, feature, before, after, userId, reason }) => ({
      kind: "corrected" as const,
      at: at.toISOString(),
      feature,
      before,
      used: after,
      by: userId,
      reason: op.keys.decrypt(reason),
    })),
  ];
}
