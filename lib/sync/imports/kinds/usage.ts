import { formatDate } from "@/lib/base/time/format";
import { calendarPeriod } from "@/lib/base/time/period";
import { later } from "@/lib/base/time/span";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { valueLabel } from "@/lib/domain/entitlements/wording";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { lockAccounts } from "@/lib/records/customers/locks";
import { accountsByExternalId } from "@/lib/records/customers/upsert-accounts";
import { amountToReport, reportUse } from "@/lib/records/usage/report-use";
import { readDecimal, readId, shown } from "../values/cells";
import { type Group, headings, type ImportKind, type Merging } from "./kind";
import { peopleKind } from "./people";

const fields = {
  account: peopleKind.fields.account,
  feature: { label: "Feature", required: true, headings: headings("feature, feature key, meter, metric") },
  used: {
    label: "Used",
    required: true,
    headings: headings("used, usage, in use, level, total, quantity, amount, count, value"),
  },
  "as-of": {
    label: "As of",
    isDate: true,
    headings: headings("as of, reported at, reported on, measured at, date, day, time, timestamp"),
  },
} as const satisfies ImportKind["fields"];

interface UsageRow {
  account: string;
  feature: string;
  used: number;
  /** With none, it is as of the import. */
  at?: string;
}

/** A quantity's level, or all that a meter has used in its period, for an account in each row. */
export const usageKind: ImportKind<keyof typeof fields, UsageRow> = {
  fields,

  read(cells, { options, catalog, now, timeZone }) {
    const account = cells.text("account", readId) ?? "";
    const feature = cells.text("feature", (text) => cells.words.key(text, "amounts"));
    const used = cells.value("used", (text) => readDecimal(text, options.decimal));
    const end = cells.date("as-of", "end");
    if (cells.value("used", String) === undefined) return cells.passOver("A row with no figure was passed over");
    if (!feature || used === undefined) return undefined;
    const reported = amountToReport(catalog, feature, used);
    if (!reported.ok) return cells.refuse("used", reported.message);
    if (end && new Date(end) > calendarPeriod("day", now, timeZone).endsAt)
      return cells.refuse("as-of", "That day has not come yet.");
    // A day's end is the next one's first instant, and the figure belongs before that.
    const at = end && new Date(end) <= now ? later(new Date(end), -1).toISOString() : undefined;
    return { key: JSON.stringify([account, feature]), content: { account, feature, used, at } };
  },

  describe: ({ account, feature, used, at }, { catalog, timeZone }) => ({
    Account: account,
    Feature: nameOf(catalog.features, feature),
    Used: valueLabel(used, byKey(catalog.features, feature)),
    "As of": at ? formatDate(at, timeZone) : "Now",
  }),

  async merge(groups, merging) {
    const { op, count, note, refuse } = merging;
    const ids = await accountsByExternalId(
      op,
      groups.map(([{ account }]) => account),
    );
    await lockAccounts(
      op,
      [...ids.values()].map(({ id }) => id),
    );
    const loaded = await loadUnchecked(
      op,
      [...ids.values()].map(({ id }) => id),
    );
    const accounts = new Map(loaded.map((account) => [account.id, account]));
    const [{ features }, now] = [await op.catalog(), op.now()];

    const seen = new Set<string>();
    const series = groups.map((rows) => {
      const [{ row, account: id, feature: key }] = rows;
      const [account, feature] = [accounts.get(ids.get(id)?.id ?? ""), byKey(features, key)];
      if (!account) refuse({ row, message: `No account has the id ${shown(id)}. Import the accounts first.` });
      if (!account || !feature) return [];
      if (seen.size === seen.add(`${account.id} ${key}`).size) {
        refuse({ row, message: `${shown(id)} is one account with another id in this file. Give one figure for both.` });
        return [];
      }
      return inOrder(rows, merging).map(({ row, used, at }) => ({
        row,
        account,
        feature,
        used,
        at: at ? new Date(at) : now,
      }));
    });
    // Each account's first figure, then each one's second, and so on.
    for (let place = 0; series.some((rows) => rows[place]); place++) {
      const reports = series.flatMap((rows) => rows[place] ?? []);
      for (const [index, outcome] of (await reportUse(op, reports)).entries()) {
        if (outcome === "outdated")
          note(reports[index]?.row ?? 0, "A figure older than one that is stored was passed over");
        count(outcome === "outdated" ? "unchanged" : outcome);
      }
    }
    op.refreshPages("customers");
  },
};

/** The earliest first. Two figures for the same time could be parts or a correction, so they are refused. */
function inOrder(rows: Group<UsageRow>, { refuse }: Merging): Group<UsageRow>[number][] {
  const sorted = rows.toSorted((a, b) => (a.at ?? "now").localeCompare(b.at ?? "now"));
  for (const [index, { row, at, used }] of sorted.entries()) {
    const earlier = sorted[index - 1];
    if (earlier && earlier.at === at && earlier.used !== used)
      refuse({ row, message: `Row ${earlier.row} has another figure for this account, feature and time.` });
  }
  return sorted;
}
