import { createHash } from "node:crypto";
import { desc, lte, sql } from "drizzle-orm";
import { insertMany, isAnyOf, orderedId } from "@/db/bulk";
import { timestamptz } from "@/db/database";
import { accounts as accountRows, announcements, deliveries, webhookEndpoints } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { boundariesAfter } from "@/lib/domain/entitlements/entitlements-at";
import { type Resolved, resolve } from "@/lib/domain/entitlements/resolved";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { type Account, loadUnchecked } from "@/lib/records/accounts/load-account";
import { webhookTask } from "./deliver";

const BATCH = 200;

/** Equals no state's digest. */
export const UNKNOWN = "";

type Watched = typeof announcements.$inferSelect;

/** Sent after whatever has changed of the entitlements, with the account's id added. */
interface AccountEvent {
  type: "member.roles-changed" | "credit.owed" | "credit.reversed" | "usage.threshold";
  data: object;
}

const endpointIds = async (op: Op) =>
  (await op.db.select({ id: webhookEndpoints.id }).from(webhookEndpoints)).map(({ id }) => id);
const digestOf = ({ at, ...state }: Resolved) => createHash("sha256").update(JSON.stringify(state)).digest("base64url");

/** Has the background look at these accounts, or at all of them, once this transaction has committed. */
export async function markChanged(op: Op, accountIds: string[] | "all"): Promise<void> {
  if (accountIds.length === 0) return;
  op.refreshPages("customers");
  if ((await endpointIds(op)).length === 0) return;
  const ids =
    accountIds === "all" ? sql`select id from accounts` : sql`select unnest(${sql.param(accountIds)}::uuid[]) as id`;
  await op.db.execute(sql`
    insert into announcements (account_id, digest, due_at)
    select id, ${UNKNOWN}, ${timestamptz(op.now())} from (${ids}) changed order by id
    on conflict (account_id) do update set due_at = excluded.due_at, digest = coalesce(announcements.digest, ${UNKNOWN})`);
}

/** For the first endpoint. Every account is watched from here on, and none is announced for merely being there. */
export async function watchAll(op: Op): Promise<void> {
  await op.db.execute(sql`
    insert into announcements (account_id, due_at) select id, ${timestamptz(op.now())} from accounts order by id
    on conflict (account_id) do update set due_at = excluded.due_at, digest = null`);
}

/** Writes an account's events in the transaction that changed it. The caller holds the account's lock. */
export async function announceNow(
  op: Op,
  accountId: string,
  cause: { changeId?: string; event?: AccountEvent } = {},
): Promise<void> {
  const endpoints = await endpointIds(op);
  if (endpoints.length === 0) return;
  const watched = await op.db
    .insert(announcements)
    .values({ accountId, digest: UNKNOWN })
    .onConflictDoUpdate({
      target: announcements.accountId,
      set: { digest: sql`coalesce(${announcements.digest}, ${UNKNOWN})` },
    })
    .returning();
  await announce(op, endpoints, watched, cause);
}

/** Writes an event that changes no entitlement. */
export async function announceEvent(op: Op, accountId: string, event: AccountEvent): Promise<void> {
  const endpoints = await endpointIds(op);
  if (endpoints.length === 0) return;
  const watched = await op.db
    .insert(announcements)
    .values({ accountId })
    .onConflictDoUpdate({ target: announcements.accountId, set: { accountId } })
    .returning();
  await announce(op, endpoints, watched, { event });
}

/**
 * Announces a batch of what has changed by the clock or in bulk, and says whether there is more. The latest come
 * first, so that an expiry does not wait behind an import.
 */
export const announceDue = operation(
  { name: "webhook.announce", needs: "system", kind: "write", audit: "optional" },
  async (op) => {
    const due = await op.db
      .select()
      .from(announcements)
      .where(lte(announcements.dueAt, op.now()))
      .orderBy(desc(announcements.dueAt))
      .limit(BATCH)
      .for("update", { skipLocked: true });
    if (due.length === 0) return ok(false);

    const endpoints = await endpointIds(op);
    if (endpoints.length > 0) await announce(op, endpoints, due, { inBulk: due.length === BATCH });
    else
      await op.db
        .update(announcements)
        .set({ dueAt: null })
        .where(
          isAnyOf(
            announcements.accountId,
            due.map(({ accountId }) => accountId),
          ),
        );
    return ok(due.length === BATCH);
  },
);

/** The accounts are read after their rows here were locked, so a higher number never carries an older state. */
async function announce(
  op: Op,
  endpoints: string[],
  watched: Watched[],
  { changeId, event, inBulk }: { changeId?: string; event?: AccountEvent; inBulk?: boolean },
): Promise<void> {
  const catalog = await op.catalog({ afresh: true });
  const accounts = new Map<string, Account>(
    (
      await loadUnchecked(
        op,
        watched.map(({ accountId }) => accountId),
      )
    ).map((one) => [one.id, one]),
  );
  const formerIds = await op.db
    .select({ externalId: accountRows.externalId, into: accountRows.mergedInto })
    .from(accountRows)
    .where(isAnyOf(accountRows.mergedInto, [...accounts.keys()]));
  const now = op.now();
  const written: (typeof deliveries.$inferInsert & { id: string })[] = [];

  const updated = watched.flatMap(({ accountId, sequence, digest, dueAt }): Watched | [] => {
    const account = accounts.get(accountId);
    if (!account) return [];
    if (account.mergedInto) return { accountId, sequence, digest, dueAt: null };
    // The company's product may still know it by the id of a duplicate.
    const ids = [account, ...formerIds.filter(({ into }) => into === accountId)].map(({ externalId }) => externalId);
    const state = resolve(account, catalog, now);
    const known = digest ?? digestOf(resolve(account, catalog, dueAt ?? now));
    const events = [
      ...(known === digestOf(state)
        ? []
        : ids.map((id) => ({ type: "entitlements.changed", data: { ...state, account: id } }))),
      ...(event ? [{ type: event.type, data: { account: account.externalId, ...event.data } }] : []),
    ];
    const last = Math.max(sequence, op.rules.numberFloor);
    for (const [index, { type, data }] of events.entries()) {
      const number = last + index + 1;
      const body = op.keys.encrypt(JSON.stringify({ type, timestamp: now, data: { sequence: number, ...data } }));
      for (const endpointId of endpoints)
        written.push({
          id: orderedId(),
          endpointId,
          accountId,
          changeId,
          type,
          sequence: number,
          body,
          state: "pending",
          queuedAt: now,
        });
    }
    return {
      accountId,
      sequence: last + events.length,
      digest: digestOf(state),
      dueAt: boundariesAfter(account, now)[0] ?? null,
    };
  });

  await insertMany(op.db, announcements, updated, { replacing: "accountId" });
  await insertMany(op.db, deliveries, written);
  await op.enqueue(
    ...written.map(({ id, endpointId: group }) => webhookTask.job({ id, at: now, yields: inBulk, group })),
  );
  if (written.length > 0) op.refreshPages("admin");
}
