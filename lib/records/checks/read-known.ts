import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { batched } from "@/db/batched";
import { queryRows, timestamptz } from "@/db/database";
import { addOns, blocks, grants, holds, keptPlans, schedules, terms } from "@/db/schema";
import { statement } from "@/db/statement";
import { ok } from "@/lib/base/result";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { projected } from "@/lib/domain/entitlements/end-subscription";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { loadUnchecked, UNKNOWN_ACCOUNT } from "@/lib/records/accounts/load-account";
import { coversSql } from "@/lib/records/queries/open-query";
import { MEMBERS } from "@/lib/records/queries/uses";
import { loadTallied, type Metered } from "@/lib/records/usage/load-use";
import { type Known, memoryOf } from "./last-known";

/** Members are left out, since there can be any number of them. */
const TABLES = { terms, addOns, grants, keptPlans, holds, blocks, schedules };

const TALLIED_BYTES = 500;

const ofEach = (part: (table: SQL, name: string) => SQL, between: SQL) =>
  sql.join(
    Object.entries(TABLES).map(([name, table]) => part(sql`${table} t where t.account_id = a.id`, name)),
    between,
  );

/** Where a row lies, and which transaction wrote it, tell one version of it from another at a fraction of the cost of reading it. */
const selectChanged = statement("checked-accounts", (db) =>
  db
    .select({
      found: sql<
        [externalId: string, digest: string, rows: string | null][] | null
      >`json_agg(json_build_array(asked.id, version.digest,
        case when version.digest is distinct from asked.known then json_build_object(
          'id', a.id, 'parentId', a.parent_id, 'reportedSeats', a.reported_seats,
          ${ofEach((rows, name) => sql`${sql.raw(`'${name}'`)}, (select json_agg(t) from ${rows})`, sql`, `)})::text end))`,
    })
    .from(sql`unnest(${sql.placeholder("ids")}::text[], ${sql.placeholder("known")}::text[]) as asked(id, known),
      lateral (select coalesce(merged_into, id) as id from accounts where external_id = asked.id offset 0) named,
      lateral (select id, parent_id, reported_seats, xmin, ctid from accounts where id = named.id offset 0) a,
      lateral (select md5(a.id::text || array(select a.xmin::text || a.ctid::text
        union all ${ofEach((rows) => sql`select t.xmin::text || t.ctid::text from ${rows}`, sql` union all `)})::text) as digest offset 0) version`),
);

type Asking = { externalId: string; known?: string };

const readChanged = batched(async (db, asking: Asking[]) => {
  const digests = new Map<string, string | undefined>();
  // Callers who know different versions of one account all get its rows.
  for (const { externalId, known } of asking)
    digests.set(externalId, digests.has(externalId) && digests.get(externalId) !== known ? undefined : known);
  const [row] = await selectChanged(db, { ids: [...digests.keys()], known: [...digests.values()] });
  return new Map(row?.found?.map(([externalId, digest, rows]) => [externalId, { digest, rows }]));
});

function factsIn(text: string): Metered {
  const { id, parentId, reportedSeats, ...lists } = JSON.parse(text);
  const typed = Object.entries(TABLES).map(([name, table]) => [
    name,
    (lists[name] ?? []).map((row: Record<string, string | null>) => {
      const fields = Object.entries(getTableColumns(table)).map(([field, { dataType }]) => {
        const value = row[toSnakeCase(field)];
        return [field, dataType === "date" && value ? new Date(value) : value];
      });
      return { ...Object.fromEntries(fields), givenHere: row.change_id !== null };
    }),
  ]);
  const {
    schedules: [schedule = null],
    ...rows
  } = Object.fromEntries(typed);
  return { id, parentId, reportedSeats, ...rows, schedule, memberships: [] };
}

/** The projection has it, unless the account has changed just now. */
async function countMembers(op: Op, id: string): Promise<number | null> {
  const now = timestamptz(op.now());
  const [row] = await queryRows<{ members: number | null }>(
    op.db,
    sql`select case when exists (select from stale_accounts where account_id = ${id} and (use_due_at is null or use_due_at <= ${now}))
      then (select count(distinct person_id) from memberships
        where account_id = ${id} and ${coversSql("memberships", now)})
      else (select used from account_uses where account_id = ${id} and feature = ${MEMBERS}) end::int as members`,
  );
  return row?.members || null;
}

/** For an account that was loaded without its members. */
async function withSeatsInUse(op: Op, account: Metered, features: Feature[]): Promise<Metered> {
  const countsMembers = account.reportedSeats === null && features.some(({ countsSeats }) => countsSeats);
  return countsMembers ? { ...account, reportedSeats: await countMembers(op, account.id) } : account;
}

/**
 * Asks the database whether an account's rows are as this process knows them, and reads them if not. So no answer is
 * older than the last commit. Use is read afresh, for the features that `needsUse` picks.
 */
export const readKnown = operation(
  { name: "api.read-entitlements", needs: "entitlements:read", kind: "read", audit: "counted" },
  async (op, { externalId, needsUse }: { externalId: string; needsUse(feature: Feature): boolean }) => {
    const { accounts } = memoryOf(op.actor.workspace);
    const [before, at] = [accounts.get(externalId), op.now()];
    const found = (await readChanged(op.db, { externalId, known: before?.digest })).get(externalId);
    const stored = found?.rows ? factsIn(found.rows) : before?.stored;
    if (!found || !stored) return UNKNOWN_ACCOUNT;

    const catalog = await op.catalog();
    const isSame = stored === before?.stored && catalog === before.catalog;
    const account = isSame ? before.account : { ...projected(stored, catalog), id: stored.id };
    const features = catalog.features.filter(needsUse);
    const tallied = features.length === 0 && before ? before.tallied : new Map(before?.tallied);
    if (features.length > 0) {
      const user = await withSeatsInUse(op, account, features);
      const loadFamily = async (_: Op, ids: string[]) =>
        Promise.all((await loadUnchecked(op, ids, { members: false })).map((one) => withSeatsInUse(op, one, features)));
      const pairs = features.map((feature) => ({ account: user, feature }));
      for (const one of await loadTallied(op, pairs, catalog, op.now(), loadFamily)) tallied.set(one.feature.key, one);
    }
    const rowBytes = found.rows
      ? found.rows.length
      : (before?.bytes ?? 0) - (before?.tallied.size ?? 0) * TALLIED_BYTES;
    const known: Known = {
      digest: found.digest,
      bytes: rowBytes + tallied.size * TALLIED_BYTES,
      stored,
      account,
      catalog,
      timeZone: op.rules.timeZone,
      tallied,
      at,
    };
    accounts.set(externalId, known);
    return ok(known);
  },
);
