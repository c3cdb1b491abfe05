import { type SQL, sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { byKey } from "@/lib/domain/catalog/catalog";
import { fieldOf } from "@/lib/domain/queries/fields";
import { readerOf } from "@/lib/domain/queries/holds";
import { type AccountQuery, isTest, type Path, partsOf } from "@/lib/domain/queries/query";
import { columnSql } from "./condition-sql";
import type { OpenQuery } from "./open-query";

/** So many accounts from the start of the alphabet are tried first. */
const PROBE = 1500;

/**
 * The matching accounts in the query's order, and with no limit all of them. Going through the accounts by name fills a page
 * at once if many match, and reads them all if few do, which Postgres cannot foresee. So that is tried on the first few
 * alone, and otherwise the matches are found first and then sorted.
 */
export async function selectIds(open: OpenQuery, limit?: number, offset = 0): Promise<string[]> {
  async function select(order: SQL, source: SQL): Promise<string[]> {
    const rows = await queryRows<{ id: string }>(
      open.op.db,
      sql`select accounts.id ${source} order by ${order}, accounts.id limit ${limit ?? null} offset ${offset}`,
    );
    return rows.map(({ id }) => id);
  }

  const matching = (join: "join" | "left join") => sql`${open.from(join)} and (${open.matches})`;
  const sort = open.query.sort ?? impliedSort(open.query);
  const name = sql`accounts.folded_name`;
  if (sort && (sort.field !== "name" || sort.descending)) {
    const direction = sql.raw(sort.descending ? "desc nulls last" : "asc");
    return select(sql`${sortKey(sort, open)} ${direction}, ${name}`, matching("join"));
  }
  const isEarly = sql`${name} < (select folded_name from accounts order by 1 limit 1 offset ${PROBE})`;
  const early = limit === undefined ? [] : await select(name, sql`${matching("join")} and ${isEarly}`);
  if (early.length === limit) return early;
  // Postgres would sort all candidates first, and then look up each one's use. The array has the matches found before that.
  const found = sql`from accounts where id = any(array(select s.account_id ${matching("left join")}))`;
  // An expression has no index to be read along.
  return select(sql`${name} || ''`, open.used.length > 0 ? found : matching("join"));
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
