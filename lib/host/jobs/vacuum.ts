import { sql } from "drizzle-orm";
import { type Database, queryRows } from "@/db/database";
import { ok } from "@/lib/base/result";
import { operation } from "@/lib/kernel/operation/operation";

/**
 * Does for the embedded database what a server's autovacuum does, from the same share of changed rows. It takes the table
 * that has changed most, and says whether there was one.
 */
export async function vacuumOne(db: Database): Promise<boolean> {
  const [due] = await queryRows<{ table: string }>(
    db,
    sql`select relid::regclass::text as "table" from pg_stat_user_tables join pg_class on oid = relid
      where relkind = 'r' and relpersistence = 'p' and n_mod_since_analyze > 50 + reltuples / 10
      order by n_mod_since_analyze desc limit 1`,
  );
  if (due) await db.execute(sql.raw(`vacuum (analyze) ${due.table}`));
  return due !== undefined;
}

export const vacuum = operation(
  { name: "database.vacuum", needs: "system", kind: "read", audit: "optional" },
  async (op) => ok(await vacuumOne(op.db)),
);
