import { and, gt, inArray, isNull, lte, or, type SQL } from "drizzle-orm";
import { insertMany, isAnyOf } from "@/db/bulk";
import { takeLock } from "@/db/database";
import { accountStretches, accountUses, staleAccounts } from "@/db/schema";
import { ok, type Refusal, refuse } from "@/lib/base/result";
import { count } from "@/lib/base/text/phrases";
import { later, SECOND } from "@/lib/base/time/span";
import { stretchesOf } from "@/lib/domain/queries/stretches";
import { loadCatalog } from "@/lib/kernel/operation/load-catalog";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { childIdsOf } from "@/lib/records/accounts/family";
import { type Account, loadUnchecked } from "@/lib/records/accounts/load-account";
import { shapeIds } from "./shapes";
import { workOutUses } from "./uses";

const BATCH = 500;
/** A query works off this many marks itself, which takes a few seconds. */
const MOST_AWAITED = 20_000;
/** The background lets a busy meter's marks gather for this long. */
const USE_PAUSE = 15 * SECOND;

const ofRows = isNull(staleAccounts.useDueAt);
const dueBy = (at: Date) => or(ofRows, lte(staleAccounts.useDueAt, at));

/**
 * Brings the projection up to every commit so far, or refuses, so that no query answers from an older state. Use is left
 * as it is for a query that does not ask about it. The caller holds no account's lock.
 */
export async function catchUp(op: Op, { withUse }: { withUse: boolean }): Promise<Refusal | undefined> {
  const isDue = withUse ? dueBy(op.now()) : ofRows;
  const marks = await op.db.$count(staleAccounts, isDue);
  if (marks > MOST_AWAITED) {
    const message = `Filters are catching up with ${count(marks, "change")} to accounts. Try again in a minute.`;
    return { ...refuse("query.catching-up", message), retryAfterSeconds: 60 };
  }
  for (let left = marks; left > 0; left -= BATCH)
    if (!(await op.db.transaction((db) => projectSome({ ...op, db }, isDue)))) break;
  return undefined;
}

/** A batch of the background's share. It says whether there may be more. */
export const projectStale = operation(
  { name: "query.project", needs: "system", kind: "read", audit: "optional" },
  async (op) => {
    const isDue = dueBy(later(op.now(), -USE_PAUSE));
    const [mark] = await op.db.select().from(staleAccounts).where(isDue).limit(1);
    return ok(mark !== undefined && (await op.db.transaction((db) => projectSome({ ...op, db }, isDue))));
  },
);

/** The marks go before their accounts are read, so a write that this misses has left a mark of its own. */
async function projectSome(outer: Op, isDue: SQL | undefined): Promise<boolean> {
  const { db } = outer;
  await takeLock(db, "projection");
  const some = db.select({ id: staleAccounts.accountId }).from(staleAccounts).where(isDue).limit(BATCH);
  const marks = await db.delete(staleAccounts).where(inArray(staleAccounts.accountId, some)).returning();
  if (marks.length === 0) return false;

  const catalog = await loadCatalog(db, outer.now());
  const op = { ...outer, catalog: async () => catalog };
  const accounts = await loadUnchecked(op, [...new Set(marks.map(({ accountId }) => accountId))]);
  const written = new Set(marks.flatMap(({ accountId, useDueAt }) => (useDueAt ? [] : accountId)));
  await writeStretches(
    op,
    accounts.filter(({ id }) => written.has(id)),
  );
  await writeUses(op, await withSharers(op, accounts));
  return true;
}

async function writeStretches(op: Op, accounts: Account[]): Promise<void> {
  const stretches = accounts.flatMap((account) =>
    stretchesOf(account, account.mergedAt).map((stretch) => ({ ...stretch, accountId: account.id })),
  );
  const ids = await shapeIds(
    op,
    stretches.map(({ shape }) => shape),
  );
  await op.db.delete(accountStretches).where(
    isAnyOf(
      accountStretches.accountId,
      accounts.map(({ id }) => id),
    ),
  );
  await insertMany(
    op.db,
    accountStretches,
    stretches.map((stretch, index) => ({ ...stretch, shape: ids[index] ?? 0 })),
  );
}

/** A parent and its children who share an amount have each other's use. */
async function withSharers(op: Op, accounts: Account[]): Promise<Account[]> {
  const pools = accounts.flatMap(({ id, terms }) =>
    terms.flatMap(({ contract }) => (contract?.shared.length ? (contract.parentId ?? id) : [])),
  );
  const others = new Set([...pools, ...(await childIdsOf(op, [...new Set(pools)]))]);
  for (const { id } of accounts) others.delete(id);
  return [...accounts, ...(await loadUnchecked(op, [...others]))];
}

async function writeUses(op: Op, accounts: Account[]): Promise<void> {
  const ids = accounts.map(({ id }) => id);
  const { rows, dueAt } = await workOutUses(op, accounts, await op.catalog());
  await op.db.delete(accountUses).where(isAnyOf(accountUses.accountId, ids));
  await insertMany(op.db, accountUses, rows);
  await op.db
    .delete(staleAccounts)
    .where(and(isAnyOf(staleAccounts.accountId, ids), gt(staleAccounts.useDueAt, op.now())));
  await insertMany(
    op.db,
    staleAccounts,
    [...dueAt].map(([accountId, useDueAt]) => ({ accountId, useDueAt })),
  );
}
