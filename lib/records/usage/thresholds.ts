import { sql } from "drizzle-orm";
import { queryRows, timestamptz } from "@/db/database";
import { usageThresholds } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { later, SECOND } from "@/lib/base/time/span";
import { isMetered } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import { periodAt } from "@/lib/domain/usage/period";
import { hasReached, isUsedUp, NEAR_PERCENT } from "@/lib/domain/usage/use";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { noteStop } from "@/lib/records/accounts/note-stop";
import { announceEvent } from "@/lib/records/webhooks/announce";
import { loadUseOfEach } from "./load-use";
import { markUse } from "./mark-use";

const PERCENTS = [NEAR_PERCENT, 100];
const BATCH = 100;
/** A busy meter is looked at no more often than this. */
const PAUSE = 4 * SECOND;

/** Holds a batch of the meters that have grown against their thresholds, and says whether there are more. */
export const checkThresholds = operation(
  { name: "usage.check-thresholds", needs: "system", kind: "write", audit: "optional" },
  async (op) => ok((await recordThresholds(op, later(op.now(), -PAUSE))) === BATCH),
);

/** For a batch of the meters that have been waiting since `since` or longer. It returns how many those were. */
export async function recordThresholds(op: Op, since: Date): Promise<number> {
  const grown = await queryRows<{ accountId: string; feature: string }>(
    op.db,
    sql`update usage_tallies set unchecked_since = null where (account_id, feature, is_level, starts_at) in (
        select account_id, feature, is_level, starts_at from usage_tallies
        where unchecked_since <= ${timestamptz(since)} limit ${BATCH} for no key update skip locked)
      returning account_id as "accountId", feature`,
  );
  if (grown.length === 0) return 0;
  await markUse(op, grown);

  const catalog = await op.catalog();
  const accounts = await loadUnchecked(op, [...new Set(grown.map(({ accountId }) => accountId))].sort());
  const pairs = accounts.flatMap((account) => {
    const keys = grown.filter(({ accountId }) => accountId === account.id).map(({ feature }) => feature);
    return catalog.features
      .filter((one) => isMetered(one) && keys.includes(one.key))
      .map((feature) => ({ account, feature }));
  });
  const at = op.now();
  const uses = await loadUseOfEach(op, pairs, catalog, at);
  const reached = pairs.flatMap(({ account, feature }, index) => {
    const use = uses[index];
    return PERCENTS.flatMap((percent) => {
      if (!use || !hasReached(percent, use)) return [];
      const periodStart = periodAt(account, feature, at, op.rules.timeZone).startsAt ?? new Date(0);
      const figures = { used: use.used ?? 0, limit: sizeOf(use.limit), resetsAt: use.resetsAt, isOut: isUsedUp(use) };
      return { accountId: account.id, feature: feature.key, periodStart, percent, at, ...figures };
    });
  });

  const fresh =
    reached.length > 0 ? await op.db.insert(usageThresholds).values(reached).onConflictDoNothing().returning() : [];
  for (const { accountId, feature, percent: threshold, used, limit } of fresh) {
    const { resetsAt, isOut } = reached.find((one) => one.accountId === accountId && one.feature === feature) ?? {};
    if (isOut) await noteStop(op, accountId, feature, "usage.limit-reached");
    await announceEvent(op, accountId, {
      type: "usage.threshold",
      data: { feature, threshold, used, limit, resetsAt },
    });
    op.refreshPages(`account:${accountId}`);
  }
  return grown.length;
}
