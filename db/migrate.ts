import { sql } from "drizzle-orm";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { type Database, queryRows, takeLock } from "./database";

/** Why a database cannot be brought up to this release, in words that follow "written by". */
export const MISFITS = { newer: "a newer release", other: "a build whose migrations differ from this one's" };

export type MigrationResult = { status: "current"; applied: number } | { status: keyof typeof MISFITS };

export const readMigrations = (migrationsFolder: string): MigrationMeta[] => readMigrationFiles({ migrationsFolder });

/**
 * Applies what is missing, all or nothing. Drizzle's own migrator reads its journal outside any lock,
 * so two instances that start together would both run the same migration.
 */
export function migrate(db: Database, migrationsFolder: string): Promise<MigrationResult> {
  const migrations = readMigrations(migrationsFolder);
  return db.transaction(async (tx) => {
    await takeLock(tx, "migration");
    return applyMigrations(tx, migrations);
  });
}

/** Their hashes, in order. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  // `to_regclass` can answer from the connection's cache, which a wait for the migration lock does not refresh.
  const [journal] = await queryRows<{ exists: boolean }>(
    db,
    sql`select exists (select from pg_tables where tablename = 'migrations' and schemaname = any(current_schemas(false)))`,
  );
  if (!journal?.exists) return [];
  return (await queryRows<{ hash: string }>(db, sql`select hash from migrations order by position`)).map(
    ({ hash }) => hash,
  );
}

export function misfitOf(applied: string[], migrations: MigrationMeta[]): keyof typeof MISFITS | undefined {
  if (applied.length > migrations.length) return "newer";
  return applied.some((hash, position) => hash !== migrations[position]?.hash) ? "other" : undefined;
}

/** How a database stands to this release. Asking changes nothing. */
export async function standingOf(
  db: Database,
  migrationsFolder: string,
): Promise<"empty" | "behind" | "current" | keyof typeof MISFITS> {
  const [applied, known] = [await appliedMigrations(db), readMigrations(migrationsFolder)];
  if (applied.length === 0) return "empty";
  return misfitOf(applied, known) ?? (applied.length < known.length ? "behind" : "current");
}

/** The caller holds the migration lock. */
export async function applyMigrations(tx: Database, migrations: MigrationMeta[]): Promise<MigrationResult> {
  const applied = await appliedMigrations(tx);
  const [done, misfit] = [applied.length, misfitOf(applied, migrations)];
  if (misfit) return { status: misfit };
  // Even "if not exists" takes the right to create tables, which the application's role need not have.
  if (done === 0)
    await tx.execute(sql`
      create table if not exists migrations (position integer primary key, hash text not null, recorded boolean not null default false)`);
  for (const [position, migration] of [...migrations.entries()].slice(done)) {
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await tx.execute(sql`insert into migrations values (${position}, ${migration.hash})`);
  }
  return { status: "current", applied: migrations.length - done };
}
