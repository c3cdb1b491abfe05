import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { type Database, queryRows, takeLock } from "./database";

export type MigrationResult = { status: "current"; applied: number } | { status: "newer-than-this-release" };

/**
 * Applies what is missing, all or nothing. Drizzle's own migrator reads its journal outside any lock,
 * so two instances that start together would both run the same migration.
 */
export function migrate(db: Database, migrationsFolder: string): Promise<MigrationResult> {
  const migrations = readMigrationFiles({ migrationsFolder });
  return db.transaction(async (tx) => {
    await takeLock(tx, "migration");
    // Even "if not exists" takes the right to create tables, which the application's role need not have.
    const [journal] = await queryRows<{ exists: boolean }>(
      tx,
      sql`select to_regclass('migrations') is not null as exists`,
    );
    if (!journal?.exists)
      await tx.execute(sql`
        create table migrations (position integer primary key, hash text not null, recorded boolean not null default false)`);
    const done = await queryRows(tx, sql`select position from migrations`);
    if (done.length > migrations.length) return { status: "newer-than-this-release" };

    for (const [position, migration] of [...migrations.entries()].slice(done.length)) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into migrations values (${position}, ${migration.hash})`);
    }
    return { status: "current", applied: migrations.length - done.length };
  });
}
