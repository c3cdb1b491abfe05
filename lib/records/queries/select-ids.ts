import { type SQL, sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { byKey } from "@/lib/domain/catalog/catalog";
import { fieldOf } from "@/lib/domain/queries/fields";
import { readerOf } from "@/lib/domain/queries/holds";
import { type AccountQuery, isTest, type Path, partsOf } from "@/lib/domain/queries/query";
import { columnSql } from "./condition-sql";
import type { OpenQuery } from "./open-query";

/** The matching accounts in the query's order. With no limit, all of them. */
export async function selectIds(open: OpenQuery, limit?: number, offset = 0): Promise<string[]> {
  const sort = open.query.sort ?? impliedSort(open.query);
  const direction = sql.raw(sort?.descending ? "desc nulls last" : "asc");
  const first = sort ? sql`${sortKey(sort, open)} ${direction},` : sql``;
  const rows = await queryRows<{ id: string }>(
    open.op.db,
    sql`select accounts.id ${open.from("join")} and (${open.matches})
      order by ${first} accounts.folded_name, accounts.id limit ${limit ?? null} offset ${offset}`,
  );
  return rows.map(({ id }) => id);
}

/** What ends soon comes soonest first, and who is running out comes fullest first. */
function impliedSort({ where }: AccountQuery): AccountQuery["sort"] {
  const test = partsOf(where)
    .filter(isTest)
    .find(
      ({ field, operator }) => (field === "ends" && operator[0] === "<") || (field === "used" && operator[0] === ">"),
    );
  return test && { ...test, descending: test.field === "used" };
}

/** For a field that the engine answers, the place of each shape's value among all the values. */
function sortKey(path: Path, open: OpenQuery): SQL {
  if (!fieldOf(path).read) return columnSql(path, open);
  const { catalog } = open.words;
  const read = readerOf(path, catalog);
  const values = [...open.snapshots].flatMap(([id, snapshot]) => {
    const [value] = read(snapshot);
    return value === undefined
      ? []
      : { id, value: (path.field === "plan" && byKey(catalog.plans, String(value))?.rank) || value };
  });
  const order = [...new Set(values.map(({ value }) => value))].sort((a, b) => (a < b ? -1 : 1));
  const placeOf = new Map(order.map((value, place) => [value, place]));
  const places = Object.fromEntries(values.map(({ id, value }) => [id, placeOf.get(value)]));
  return sql`(${JSON.stringify(places)}::text::jsonb ->> s.shape::text)::int`;
}
