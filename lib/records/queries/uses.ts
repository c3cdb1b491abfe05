import { isAnyOf } from "@/db/bulk";
import { type accountUses, usageTallies } from "@/db/schema";
import { times } from "@/lib/base/decimal";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { poolOf } from "@/lib/domain/contracts/inherit";
import { seatsInUse } from "@/lib/domain/entitlements/account-facts";
import { boundariesAfter } from "@/lib/domain/entitlements/entitlements-at";
import { isCounted } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import type { Use } from "@/lib/domain/usage/use";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { loadUseOfEach } from "@/lib/records/usage/load-use";

/** In place of a feature, for the row that has an account's active members. */
export const MEMBERS = "#members";

export type UseRow = typeof accountUses.$inferSelect;

/** In percent. It is 0 where there is no allowance to come near, as for `hasReached`. */
const shareOf = ({ used, limit }: Use): number => (used && limit ? times(used, 100) / sizeOf(limit) : 0);

/** The accounts' known use, now or at an instant, and for each account when the clock next bears on it. */
export async function workOutUses(
  op: Op,
  accounts: Account[],
  catalog: Catalog,
  at?: Date,
): Promise<{ rows: UseRow[]; dueAt: Map<string, Date> }> {
  const when = at ?? op.now();
  const tallied = await op.db
    .selectDistinct({ accountId: usageTallies.accountId, feature: usageTallies.feature })
    .from(usageTallies)
    .where(
      isAnyOf(
        usageTallies.accountId,
        accounts.map(({ id }) => id),
      ),
    );
  const reported = new Set(tallied.map(({ accountId, feature }) => `${accountId} ${feature}`));
  const amounts = catalog.features.filter(isCounted);
  const pairs = accounts.flatMap((account) =>
    amounts
      .filter(
        ({ key, countsSeats }) => countsSeats || reported.has(`${account.id} ${key}`) || poolOf(account, key, when),
      )
      .map((feature) => ({ account, feature })),
  );
  const uses = await loadUseOfEach(op, pairs, catalog, at);

  const [rows, highest, dueAt] = [[] as UseRow[], new Map<string, number>(), new Map<string, Date>()];
  const dueBy = (id: string, instant: Date | null | undefined) => {
    if (instant && instant > when && Number(instant) < Number(dueAt.get(id) ?? Infinity)) dueAt.set(id, instant);
  };
  for (const [index, { account, feature }] of pairs.entries()) {
    const use = uses[index];
    if (!use || use.used === null) continue;
    rows.push({ accountId: account.id, feature: feature.key, used: use.used, share: shareOf(use) });
    highest.set(account.id, Math.max(highest.get(account.id) ?? 0, shareOf(use)));
    if (use.resetsAt) dueBy(account.id, new Date(use.resetsAt));
  }
  for (const account of accounts) {
    const members = seatsInUse({ ...account, reportedSeats: null }, when);
    if (members) rows.push({ accountId: account.id, feature: MEMBERS, used: members, share: 0 });
    dueBy(account.id, boundariesAfter(account, when)[0]);
    for (const { startsAt, endsAt } of account.memberships)
      for (const edge of [startsAt, endsAt]) dueBy(account.id, edge);
  }
  return {
    rows: [...rows, ...[...highest].map(([accountId, share]) => ({ accountId, feature: "", used: 0, share }))],
    dueAt,
  };
}
