import type { SQL } from "drizzle-orm";
import { and, eq, isNull, sql } from "drizzle-orm";
import { orderedId } from "@/db/bulk";
import { keptPlans } from "@/db/schema";
import { ok, refuse } from "@/lib/base/result";
import { hasEnded } from "@/lib/base/time/span";
import type { PlanVersion } from "@/lib/domain/catalog/catalog";
import { differencesBetween } from "@/lib/domain/catalog/differences";
import { isOnPresentVersion, keptAt } from "@/lib/domain/catalog/plan-versions";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { writeRows } from "@/lib/records/accounts/write-rows";
import { lockAccounts, takeTurn } from "@/lib/records/customers/locks";
import { markChanged } from "@/lib/records/webhooks/announce";
import { accountsIn, idsOf } from "./holders";

const BATCH = 500;

/** The ids of those among some accounts of which the engine says something. */
async function accountsWhere(op: Op, candidates: SQL, holds: (account: Account) => boolean): Promise<string[]> {
  const [ids, found] = [await accountsIn(op, candidates), [] as string[]];
  for (let start = 0; start < ids.length; start += BATCH)
    for (const account of await loadUnchecked(op, ids.slice(start, start + BATCH)))
      if (holds(account)) found.push(account.id);
  return found;
}

export const onPresentVersion = (op: Op, plan: string): Promise<string[]> =>
  accountsWhere(op, idsOf(op, { of: "plan", key: plan }), (account) => isOnPresentVersion(account, plan, op.now()));

/** Leaves a plan's present customers with what it is in version `version` of the catalog. The caller has its turn. */
export async function keepPlan(op: Op, plan: string, version: number): Promise<void> {
  const ids = await onPresentVersion(op, plan);
  await lockAccounts(op, ids);
  const kept = { plan, version, startsAt: op.now(), endsAt: null };
  await writeRows(
    op,
    "kept-plan",
    ids.map((accountId) => ({ row: { id: orderedId(), accountId, ...kept } })),
  );
}

const isOf = ({ plan, version }: Pick<PlanVersion, "plan" | "version">) =>
  and(eq(keptPlans.plan, plan), eq(keptPlans.version, version), isNull(keptPlans.endsAt));

/** The earlier versions that accounts still have, each with how it differs from the present one. */
export async function keptVersions(
  op: Op,
): Promise<(Pick<PlanVersion, "plan" | "version" | "asOf"> & { accounts: number; differences: string[] })[]> {
  const [catalog, now] = [await op.catalog(), op.now()];
  const listed = [];
  for (const { plan, version, asOf, ...was } of catalog.planVersions ?? []) {
    const { length: accounts } = await accountsWhere(
      op,
      sql`select account_id from ${keptPlans} where ${isOf({ plan, version })}`,
      (account) =>
        keptAt(account, plan, now)?.version === version &&
        account.terms.some((term) => term.plan === plan && !hasEnded(term, now)),
    );
    const others = { ...catalog, fallbackPlan: undefined };
    const plans = catalog.plans.map((one) => (one.key === plan ? { ...one, ...was } : one));
    const differences = differencesBetween({ ...others, plans }, others).map(({ sentence }) => sentence);
    if (accounts > 0) listed.push({ plan, version, asOf, accounts, differences });
  }
  return listed;
}

/** Moves everyone who has an earlier version of a plan to the present one, as if they had followed its changes. */
export const moveToPresentVersion = operation(
  { name: "catalog.move-to-present-version", needs: "workspace.manage", kind: "write" },
  async (op, earlier: { plan: string; version: number }) => {
    const busy = await takeTurn(op);
    if (busy) return busy;
    const running = () => op.db.select().from(keptPlans).where(isOf(earlier));
    await lockAccounts(
      op,
      (await running()).map(({ accountId }) => accountId),
    );
    const rows = await running();
    if (rows.length === 0) return refuse("change.no-effect", "No account has that version any more.");

    const endsAt = op.now();
    await writeRows(
      op,
      "kept-plan",
      rows.map((was) => ({ row: { ...was, endsAt }, was })),
    );
    op.record({ type: "plan-version.emptied", ...earlier, accounts: rows.length });
    await markChanged(
      op,
      rows.map(({ accountId }) => accountId),
    );
    op.refreshPages("admin");
    return ok(null);
  },
);
