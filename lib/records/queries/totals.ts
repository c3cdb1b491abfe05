import { sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { times, total } from "@/lib/base/decimal";
import { ok } from "@/lib/base/result";
import { byKey } from "@/lib/domain/catalog/catalog";
import { fieldOf } from "@/lib/domain/queries/fields";
import { readerOf } from "@/lib/domain/queries/holds";
import type { Path, QueryText } from "@/lib/domain/queries/query";
import { filterText } from "@/lib/domain/queries/syntax";
import { pathLabel, readingLabel, type Total } from "@/lib/domain/queries/wording";
import { operation } from "@/lib/kernel/operation/operation";
import { aliasOfUse, columnSql } from "./condition-sql";
import { type OpenQuery, openQuery, pathsIn } from "./open-query";

const MOST_GROUPS = 100;

export interface Sum {
  accounts: number;
  /** Where a total was asked for. Accounts with no limit, or with no known figure, are counted and not added. */
  total?: Total;
}

export interface Totals extends Sum {
  /** The accounts that are neither in nor out, since their use is unknown. */
  unknown: number;
  totalOf?: string;
  groupedBy?: string;
  /** The largest first, and at most a hundred. */
  groups?: (Sum & { key: string | null; label: string; where: string })[];
}

interface Cell {
  shape: number;
  matches: boolean | null;
  key: string | null;
  accounts: number;
  sum: string | null;
  known: number;
}

/** The database counts by shape, and the engine says what each shape's group and amount are. */
export async function totalsOf(open: OpenQuery): Promise<Totals> {
  const { op, words, snapshots } = open;
  const { group, total: added } = open.query;
  const inTable = (path?: Path) => path && !fieldOf(path).read && columnSql(path, open);
  const amount =
    (added?.field === "used" ? sql`${aliasOfUse(added.key ?? "", open)}.used` : inTable(added)) || sql`null::numeric`;
  const cells = await queryRows<Cell>(
    op.db,
    sql`select s.shape, (${open.matches}) as matches, ${inTable(group) || sql`null`}::text as key, count(*)::int as accounts,
        sum(${amount})::text as sum, count(${amount})::int as known
      ${open.from("left join")} and (${open.matches}) ${sql.raw(open.used.length > 0 ? "is not false" : "")} group by 1, 2, 3`,
  );

  const byEngine = (path: Path) => {
    const read = readerOf(path, words.catalog);
    return ({ shape }: Cell) => [snapshots.get(shape) ?? []].flat().flatMap(read)[0];
  };
  const amountOf = added && fieldOf(added).read && byEngine(added);
  function sumOf(some: Cell[]): Sum {
    const accounts = total(some.map((cell) => cell.accounts));
    if (!added) return { accounts };
    const parts = some.map((cell) => {
      if (!amountOf) return { sum: Number(cell.sum), unlimited: 0, unknown: cell.accounts - cell.known };
      const each = amountOf(cell);
      const sum = Number.isFinite(each) ? times(Number(each), cell.accounts) : 0;
      return { sum, unlimited: each === Infinity ? cell.accounts : 0, unknown: each === undefined ? cell.accounts : 0 };
    });
    const all = (figure: keyof (typeof parts)[number]) => total(parts.map((part) => part[figure]));
    return { accounts, total: { sum: all("sum"), unlimited: all("unlimited"), unknown: all("unknown") } };
  }

  const matching = cells.filter(({ matches }) => matches);
  const totals: Totals = {
    ...sumOf(matching),
    unknown: sumOf(cells.filter(({ matches }) => !matches)).accounts,
    totalOf: added && pathLabel(added, words),
  };
  if (!group) return totals;

  const keyOf = fieldOf(group).read ? byEngine(group) : ({ key }: Cell) => key;
  const byKey = new Map<string | number | null, Cell[]>();
  for (const cell of matching) {
    const key = keyOf(cell) ?? null;
    if (!byKey.get(key)?.push(cell)) byKey.set(key, [cell]);
  }
  const groups = [...byKey].map(([value, some]) => {
    const key = value === Infinity ? "unlimited" : (value?.toString() ?? null);
    const test = { ...group, operator: ":" as const, values: [key ?? "*"] };
    const where = filterText(key === null ? { not: test } : test);
    return { key, label: readingLabel(group, value, words), where, ...sumOf(some) };
  });
  groups.sort((a, b) => b.accounts - a.accounts || a.label.localeCompare(b.label));
  return { ...totals, groupedBy: pathLabel(group, words), groups: groups.slice(0, MOST_GROUPS) };
}

/** Exactly how many readable accounts match, with the query's groups and total. */
export const countAccounts = operation(
  { name: "account.count", needs: "account.search", kind: "read", audit: "optional" },
  async (op, text: QueryText) => {
    const open = await openQuery(op, text);
    if (!open.ok) return open;
    const { query, words } = open.value;
    const isPrivate = pathsIn(query).some(
      ({ field, key }) => field === "attribute" && byKey(words.attributes, key)?.type === "text",
    );
    return ok({
      ...(await totalsOf(open.value)),
      understood: filterText(query.where),
      /** Its groups and figures hold free text about customers. */
      isPrivate,
    });
  },
);
