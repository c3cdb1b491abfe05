import { sql } from "drizzle-orm";
import { type Database, queryRows } from "@/db/database";

/** The projection that queries read. It is worked out again from restored rows, so a backup leaves it out. */
const WORKED_OUT = ["stale_accounts", "shapes", "account_stretches", "account_uses"];

/** The tables as the database has them, each after those that it refers to. The journal of migrations and the projection are not among them. */
export async function tablesInOrder(db: Database): Promise<string[]> {
  const tables = await queryRows<{ name: string; needs: string[] }>(
    db,
    sql`
      select relname::text as name,
        array(select other.relname::text from pg_constraint join pg_class other on other.oid = confrelid
          where conrelid = own.oid and contype = 'f' and confrelid <> own.oid) as needs
      from pg_class own where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'migrations'
        and not exists (select from pg_depend where objid = own.oid and deptype = 'e')
      order by relname`,
  );
  const ordered = new Set<string>();
  function add(name: string): void {
    if (!ordered.has(name)) for (const needed of tables.find((table) => table.name === name)?.needs ?? []) add(needed);
    ordered.add(name);
  }
  for (const { name } of tables) add(name);
  return [...ordered].filter((name) => !WORKED_OUT.includes(name));
}
