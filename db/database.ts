import { type SQL, sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import * as schema from "./schema";

/** A database or a transaction, on any driver. */
export type Database = PgDatabase<PgQueryResultHKT, typeof schema>;

export interface Connection {
  driver: "embedded" | "postgres" | "neon";
  db: Database;
  /** Connections that are kept for checks, and for usage events, so that no other work can use them all up. */
  apart?: { checks: Database; events: Database };
  /** For the embedded database: it is another process's. */
  isShared?: true;
  /** For a library that writes its own SQL. With no values it may be several statements. */
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  close(): Promise<void>;
}

export const drizzleOptions = { schema, casing: "snake_case" } as const;

/** The rows of a raw query. Every driver returns them under `rows`, which Drizzle's shared type does not say. */
export async function queryRows<Row>(db: Database, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** One parameter for a whole list, where interpolating an array would make one for each element. */
export function textArray(values: readonly string[]): SQL {
  return sql`${sql.param(values)}::text[]`;
}

/** An instant for raw SQL, where no column says how to send it. */
export function timestamptz(at: Date): SQL {
  return sql`${at.toISOString()}::timestamptz`;
}

const ADVISORY_LOCKS = {
  migration: 1,
  setup: 2,
  sealer: 3,
  ticket: 4,
  import: 5,
  customers: 6,
  users: 7,
  claims: 8,
  ledger: 9,
  handbook: 10,
  agents: 11,
  projection: 12,
};
const LOCK_SPACE = 0x456e7469;

/** Held until the transaction ends. Session locks would not survive Neon's pooler. */
export async function takeLock(tx: Database, name: keyof typeof ADVISORY_LOCKS): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${LOCK_SPACE}, ${ADVISORY_LOCKS[name]})`);
}

/** The same, beside others who share it. It does not wait for one who holds it alone, and says whether it got it. */
export async function tryShareLock(tx: Database, name: keyof typeof ADVISORY_LOCKS): Promise<boolean> {
  const [row] = await queryRows<{ got: boolean }>(
    tx,
    sql`select pg_try_advisory_xact_lock_shared(${LOCK_SPACE}, ${ADVISORY_LOCKS[name]}) as got`,
  );
  return row?.got ?? false;
}
