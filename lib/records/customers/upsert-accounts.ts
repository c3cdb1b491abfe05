import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { insertMany, isAnyOf, orderedId } from "@/db/bulk";
import { queryRows } from "@/db/database";
import { accounts } from "@/db/schema";
import { fold } from "@/lib/base/text/fold";
import { seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import type { Op } from "@/lib/kernel/operation/operation";
import { accountRow } from "@/lib/records/accounts/rows";
import { writeLevels } from "@/lib/records/usage/write-tallies";
import { markChanged } from "@/lib/records/webhooks/announce";

export type StoredAccount = typeof accounts.$inferSelect;

/** A field that is left out stays as it is. A new account with no name is called by its id. */
export type AccountFields = Pick<StoredAccount, "externalId"> &
  Partial<Pick<StoredAccount, "name" | "domain" | "billingId" | "billingUrl" | "reportedSeats">> & {
    /** They are laid over those that it has, and null takes one away. */
    attributes?: Record<string, string | number | null>;
    /** What files have said of it, given the account as it is stored. */
    stated?(was?: StoredAccount): unknown;
  };

export interface Upserted {
  account: StoredAccount;
  /** Undefined for a new one. */
  was?: StoredAccount;
  changed: boolean;
}

const fieldOf = <Name extends Exclude<keyof AccountFields, "stated" | "attributes">>(
  name: Name,
  given: AccountFields,
  was?: StoredAccount,
) => (given[name] === undefined ? (was?.[name] ?? null) : given[name]);

async function rowsByExternalId(op: Op, externalIds: string[]): Promise<Map<string, StoredAccount>> {
  const rows = await op.db.select().from(accounts).where(isAnyOf(accounts.externalId, externalIds));
  return new Map(rows.map((row) => [row.externalId, row]));
}

/** A duplicate's id gives the account that it was merged into. */
export async function accountsByExternalId(op: Op, externalIds: string[]): Promise<Map<string, StoredAccount>> {
  const found = await rowsByExternalId(op, externalIds);
  const ids = [...found.values()].flatMap(({ mergedInto }) => mergedInto ?? []);
  const staying = ids.length > 0 ? await op.db.select().from(accounts).where(isAnyOf(accounts.id, ids)) : [];
  return new Map(
    [...found].map(([externalId, row]) => [externalId, staying.find(({ id }) => id === row.mergedInto) ?? row]),
  );
}

/** An account that was called by its billing id, for want of a better one, takes the new id that comes with that billing id. */
export async function nameStandIns(op: Op, given: AccountFields[]): Promise<string[]> {
  const pairs = given.flatMap(({ externalId, billingId }) =>
    billingId && billingId !== externalId ? { own: externalId, folded: fold(externalId), billing: billingId } : [],
  );
  if (pairs.length === 0) return [];
  const renamed = await queryRows<{ id: string }>(
    op.db,
    sql`update accounts set external_id = own, folded_external_id = folded
      from json_to_recordset(${JSON.stringify(pairs)}::text::json) as pair(own text, folded text, billing text)
      where external_id = billing and coalesce(billing_id, billing) = billing and not exists (select from accounts where external_id = own)
      returning id`,
  );
  const ids = renamed.map(({ id }) => id);
  await markChanged(op, ids);
  return ids;
}

/** Writes only what differs. The external ids are distinct, and the caller has its turn. */
export async function upsertAccounts(op: Op, given: AccountFields[]): Promise<Upserted[]> {
  const renamed = await nameStandIns(op, given);
  const stored = await rowsByExternalId(
    op,
    given.map(({ externalId }) => externalId),
  );
  const upserted = given.map((fields): Upserted => {
    const was = stored.get(fields.externalId);

    const account = {
      id: was?.id ?? orderedId(),
      ...accountRow({ externalId: fields.externalId, name: fieldOf("name", fields, was) ?? fields.externalId }),
      domain: fieldOf("domain", fields, was),
      billingId: fieldOf("billingId", fields, was),
      billingUrl: fieldOf("billingUrl", fields, was),
      reportedSeats: fieldOf("reportedSeats", fields, was),
      stated: fields.stated ? fields.stated(was) : (was?.stated ?? null),
      imported: was?.imported ?? null,
      attributes: Object.fromEntries(
        Object.entries({ ...was?.attributes, ...fields.attributes }).filter(([, value]) => value !== null),
      ),
    } as StoredAccount;
    return {
      account,
      was,
      changed:
        !was ||
        renamed.includes(was.id) ||
        Object.entries(account).some(([name, value]) => !isDeepStrictEqual(value, was[name as keyof StoredAccount])),
    };
  });

  const written = upserted.filter(({ changed }) => changed).map(({ account }) => account);
  await insertMany(op.db, accounts, written, { replacing: stored.size > 0 && "id" });
  await writeSeatsInUse(op, given, upserted);
  if (written.length > 0) op.refreshPages("customers");
  return upserted;
}

/** A report is dated even if it says the same as the last. */
async function writeSeatsInUse(op: Op, given: AccountFields[], upserted: Upserted[]): Promise<void> {
  const reported = upserted.filter(
    ({ was }, index) =>
      given[index]?.reportedSeats !== undefined && (given[index].reportedSeats ?? was?.reportedSeats ?? null) !== null,
  );
  const seats = reported.length > 0 && seatsFeatureOf(await op.catalog());
  if (!seats) return;
  const level = { feature: seats.key, reportedAt: op.now() };
  await writeLevels(
    op,
    reported.map(({ account }) => ({ ...level, accountId: account.id, used: account.reportedSeats })),
  );
}
