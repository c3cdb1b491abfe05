import { randomUUID } from "node:crypto";
import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Database } from "./database";

// Each of these sends any number of rows as one parameter. Building a placeholder for every value would cost
// several times what the database takes to write them.

/** Where a column has one of the values. */
export function isAnyOf(column: AnyPgColumn, values: readonly string[]): SQL {
  return sql`${column} = any(${sql.param(values)}::${sql.raw(column.getSQLType().replace(/ COLLATE .*/, ""))}[])`;
}

type FieldOf<Table extends PgTable> = keyof Table["$inferInsert"] & string;

/**
 * Every row has the fields of the first, and a field that is no column is left out. With `replacing`, a row whose key is
 * taken updates the other fields. That costs a second look into the index, so a caller with only new rows passes false.
 */
export async function insertMany<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: Table["$inferInsert"][],
  { replacing }: { replacing?: FieldOf<Table> | FieldOf<Table>[] | false } = {},
): Promise<void> {
  if (!rows[0]) return;
  const typeOf = (field: string) => getTableColumns<PgTable>(table)[field]?.getSQLType();
  const fields = Object.keys(rows[0]).filter(typeOf);
  const names = fields.map(toSnakeCase);
  const binary = fields.filter((field) => typeOf(field) === "bytea");
  const json = JSON.stringify(binary.length === 0 ? rows : rows.map((row) => inBase64(row, binary)));
  const values = fields.map((field) => (binary.includes(field) ? `decode("${field}", 'base64')` : `"${field}"`));
  const shape = fields.map((field) => `"${field}" ${binary.includes(field) ? "text" : typeOf(field)}`);

  const columns = sql.raw(names.map((name) => `"${name}"`).join());
  const onConflict = replacing
    ? `on conflict (${[replacing].flat().map((field) => `"${toSnakeCase(String(field))}"`)}) do update set ${names.map((name) => `"${name}" = excluded."${name}"`)}`
    : "";
  await db.execute(sql`
    insert into ${table} (${columns})
    select ${sql.raw(values.join())} from json_to_recordset(${json}::text::json) as given(${sql.raw(shape.join())})
    ${sql.raw(onConflict)}`);
}

function inBase64(row: Record<string, unknown>, fields: string[]): Record<string, unknown> {
  const copy = { ...row };
  for (const field of fields) copy[field] = (row[field] as Buffer | null)?.toString("base64");
  return copy;
}

let stamp = { at: 0, prefix: "" };

/** A UUID of version 7. Ids that are made together lie together in an index, which keeps a large import's writes local. */
export function orderedId(): string {
  const at = Date.now();
  if (at !== stamp.at) stamp = { at, prefix: at.toString(16).padStart(12, "0").replace(/.{8}/, "$&-") };
  return `${stamp.prefix}-7${randomUUID().slice(15)}`;
}
