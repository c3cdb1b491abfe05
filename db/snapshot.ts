export type Query = (statement: string) => Promise<Record<string, unknown>[]>;

const SCHEMAS = "('public', 'pgboss')";

/**
 * Keeps a copy of every row inside the database itself, and returns the one statement that puts them back. That
 * passes over a table whose count of rows and newest transaction are as they were. Shapes only ever grow, and a
 * running process keeps them by their ids, so they are left alone.
 */
export async function takeSnapshot(query: Query): Promise<string> {
  const column = async (statement: string) => (await query(statement)).flatMap(Object.values);
  const tables = await column(
    `select format('%I.%I', schemaname, relname) from pg_statio_user_tables where schemaname in ${SCHEMAS} and relname <> 'shapes'`,
  );
  const sequences = await column(
    `select format('perform setval(''%I.%I'', %s, %L);', schemaname, sequencename, coalesce(last_value, 1), last_value is not null)
     from pg_sequences where schemaname in ${SCHEMAS} and sequencename <> 'shapes_id_seq'`,
  );
  const forEachTable = (statement: (table: string, copy: string, mark: string) => string) =>
    `lock table ${tables}; ${tables.map((table, index) => statement(table, `kept.t${index}`, `(select concat(count(*), ' ', max(xmin::text::bigint)) from ${table})`)).join("")}`;

  await query(`do $$ begin
    create schema kept;
    create table kept.marks (copy text, mark text);
    ${forEachTable((table, copy, mark) => `create table ${copy} as table ${table}; insert into kept.marks values ('${copy}', ${mark});`)}
  end $$`);
  await query(`create function kept.restore() returns void language plpgsql as $$ begin
    set local session_replication_role = replica;
    ${forEachTable(
      (table, copy, mark) => `if ${mark} <> (select mark from kept.marks where copy = '${copy}') then
        delete from ${table};
        insert into ${table} overriding system value table ${copy};
        update kept.marks set mark = ${mark} where copy = '${copy}';
      end if;`,
    )}
    ${sequences.join("")}
  end $$`);
  return "select kept.restore()";
}
