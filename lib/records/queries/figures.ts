import { formatNumber } from "@/lib/base/text/phrases";
import { formatLastDay } from "@/lib/base/time/format";
import { covers } from "@/lib/base/time/span";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { fieldOf } from "@/lib/domain/queries/fields";
import { readerOf } from "@/lib/domain/queries/holds";
import type { Path } from "@/lib/domain/queries/query";
import { Snapshot } from "@/lib/domain/queries/snapshot";
import { stretchesOf } from "@/lib/domain/queries/stretches";
import { pathText } from "@/lib/domain/queries/syntax";
import { pathLabel, readingLabel } from "@/lib/domain/queries/wording";
import type { Account } from "@/lib/records/accounts/load-account";
import { type OpenQuery, pathsIn } from "./open-query";
import { workOutUses } from "./uses";

const MOST_COLUMNS = 4;

export interface Figures {
  headings: string[];
  /** For each account in turn. A plain amount stays a number. */
  rows: (string | number)[][];
}

/** What the query asks about, beyond the plan and the state, for the accounts that are shown. */
export async function figuresOf(
  { op, query, words, at, asOf }: Pick<OpenQuery, "op" | "query" | "words" | "at" | "asOf">,
  accounts: Account[],
): Promise<Figures> {
  const { catalog, timeZone } = words;
  const isShown = ({ field, key }: Path) =>
    key !== undefined || field === "used" || field === "gifted" || field === "grant" || field === "block";
  const named = pathsIn(query)
    .filter(isShown)
    .map(({ field, key }) => ({ field, key }));
  const paths = [...new Map(named.map((path) => [pathText(path), path])).values()].slice(0, MOST_COLUMNS);
  const uses = paths.some(({ field }) => field === "used")
    ? (await workOutUses(op, accounts, catalog, asOf ? at : undefined)).rows
    : [];

  function figure(account: Account, path: Path): string | number {
    const { field, key = "" } = path;
    if (field === "used") {
      const own = uses.filter(
        (use) => use.accountId === account.id && byKey(catalog.features, use.feature) && (!key || use.feature === key),
      );
      const [use] = own.sort((a, b) => b.share - a.share);
      if (!use) return "Unknown";
      return `${key ? formatNumber(use.used) : nameOf(catalog.features, use.feature)}${use.share > 0 ? ` (${Math.floor(use.share)}%)` : ""}`;
    }
    if (field === "ends") {
      const ends: Record<string, number> =
        stretchesOf(account, null).find((stretch) => covers(stretch, at))?.ends ?? {};
      return ends[key] ? formatLastDay(new Date(ends[key]), timeZone) : "";
    }
    const values = fieldOf(path).read
      ? readerOf(path, catalog)(new Snapshot(account, catalog, at))
      : [Object.hasOwn(account.attributes, key) ? (account.attributes[key] ?? []) : []].flat();
    const [only] = values;
    if (values.length === 1 && Number.isFinite(only)) return Number(only);
    return [...new Set(values.map((value) => readingLabel(path, value, words)))].join(", ");
  }
  return {
    headings: paths.map((path) => pathLabel(path, words)),
    rows: accounts.map((account) => paths.map((path) => figure(account, path))),
  };
}
