import { sql } from "drizzle-orm";
import { statement } from "@/db/statement";
import { lastDays, startOfDay } from "@/lib/base/time/calendar";
import type { Catalog, Feature } from "@/lib/domain/catalog/catalog";
import { poolOf } from "@/lib/domain/contracts/inherit";
import type { AccountFacts } from "@/lib/domain/entitlements/account-facts";
import { isCounted, isMetered } from "@/lib/domain/features";
import { balanceOf, type Tallied, talliesSince } from "@/lib/domain/usage/balance";
import type { DailyUse } from "@/lib/domain/usage/daily";
import { DAYS_SHOWN, dailyUse } from "@/lib/domain/usage/daily";
import type { Use, Uses, UseTally } from "@/lib/domain/usage/use";
import type { Op } from "@/lib/kernel/operation/op";
import { childIdsOf } from "@/lib/records/accounts/family";
import { loadUnchecked } from "@/lib/records/accounts/load-account";

/** Whose use is read. */
export type Metered = AccountFacts & { id: string };

export interface Wanted {
  accountId: string;
  feature: Feature;
  /** Null is from the beginning. */
  since: Date | null;
  until: Date;
}

type Row = [startsAt: number, used: number | null, reportedAt: number, isTotal: boolean];

const OWN = sql`from usage_tallies where account_id = wanted.account and feature = wanted.feature and is_level = wanted.level`;

const selectTallies = statement("usage-tallies", (db) =>
  db
    .select({
      rows: sql<Row[] | null>`(
        select json_agg(json_build_array(
          date_part('epoch', starts_at) * 1000, used, date_part('epoch', reported_at) * 1000, is_total) order by starts_at)
        ${OWN} and starts_at <= wanted.until
          and starts_at >= coalesce((select max(starts_at) ${OWN} and starts_at <= wanted.since), '-infinity'))`,
    })
    .from(
      sql`rows from (json_to_recordset(${sql.placeholder("wanted")}::text::json)
        as (account uuid, feature text, level boolean, since timestamptz, until timestamptz))
        with ordinality as wanted(account, feature, level, since, until, place)`,
    )
    .orderBy(sql`place`),
);

/** For each, in order: the tallies from `since` to `until`, after the one that was running at `since`. */
export async function loadTallies(op: Op, wanted: Wanted[]): Promise<UseTally[][]> {
  if (wanted.length === 0) return [];
  const asked = wanted.map(({ accountId: account, feature, ...span }) => ({
    account,
    feature: feature.key,
    level: !isMetered(feature),
    ...span,
  }));
  const found = await selectTallies(op.db, { wanted: JSON.stringify(asked) });
  const dateOf = (milliseconds: number) => new Date(Math.round(milliseconds));
  return found.map(({ rows }) =>
    (rows ?? []).map(([startsAt, used, reportedAt, isTotal]) => ({
      startsAt: dateOf(startsAt),
      used,
      reportedAt: dateOf(reportedAt),
      isTotal,
    })),
  );
}

/** Loads accounts that may share an amount, in the order given. */
type LoadFamily = (op: Op, ids: string[]) => Promise<Metered[]>;

interface Pair {
  account: Metered;
  feature: Feature;
}

/** How each account's use of its feature stands, by one query. An `at` that is left out is now. */
export async function loadUseOfEach(op: Op, pairs: Pair[], catalog: Catalog, at?: Date): Promise<Use[]> {
  const [now, { timeZone }] = [op.now(), op.rules];
  const tallied = await loadTallied(op, pairs, catalog, at ?? now);
  return tallied.map((one) => balanceOf(one, { catalog, timeZone, now, at: at ?? now }));
}

export async function loadTallied(
  op: Op,
  pairs: Pair[],
  catalog: Catalog,
  at: Date = op.now(),
  loadFamily: LoadFamily = loadUnchecked,
): Promise<Tallied[]> {
  const sharersOf = await loadPools(op, pairs, at, loadFamily);
  const asked = pairs.map((pair) => {
    const [{ feature }, sharers] = [pair, sharersOf(pair)];
    const reckoning = { account: sharers[0] ?? pair.account, catalog, timeZone: op.rules.timeZone, now: op.now(), at };
    const since = isMetered(feature) ? talliesSince(reckoning, feature) : at;
    return { feature, sharers, wanted: sharers.map(({ id }) => ({ accountId: id, feature, since, until: at })) };
  });
  const tallies = await loadTallies(
    op,
    asked.flatMap(({ wanted }) => wanted),
  );
  let next = 0;
  return asked.map(({ feature, sharers }) => ({ feature, sharers, tallies: sharers.map(() => tallies[next++] ?? []) }));
}

/** For each pair, the account alone, or where a contract shares the amount, the parent and then the children that it covers. */
async function loadPools(op: Op, pairs: Pair[], at: Date, loadFamily: LoadFamily): Promise<(pair: Pair) => Metered[]> {
  const pools = [...new Set(pairs.flatMap(({ account, feature }) => poolOf(account, feature.key, at) ?? []))];
  const family = await loadFamily(op, [...pools, ...(await childIdsOf(op, pools))]);
  return ({ account, feature }) => {
    const pool = poolOf(account, feature.key, at);
    const sharers = family.filter((one) => pool && poolOf(one, feature.key, at) === pool);
    return sharers[0]?.id === pool && pool ? sharers : [account];
  };
}

/** An account's use of those among `features` that are amounts. */
export async function loadUses(
  op: Op,
  account: Metered,
  catalog: Catalog,
  { at, features = catalog.features }: { at?: Date; features?: Feature[] } = {},
): Promise<Uses> {
  const amounts = features.filter(isCounted);
  const uses = await loadUseOfEach(
    op,
    amounts.map((feature) => ({ account, feature })),
    catalog,
    at,
  );
  return new Map(uses.map((use, index) => [amounts[index]?.key ?? "", use]));
}

/** The 30 days of use that end with `at`, by the keys of the features that have any, and more than one known day. */
export async function loadDailyUse(
  op: Op,
  accountId: string,
  features: Feature[],
  at: Date,
): Promise<Record<string, DailyUse>> {
  const { timeZone } = op.rules;
  const days = lastDays(DAYS_SHOWN, at, timeZone);
  const amounts = features.filter(isCounted);
  const since = startOfDay(days[0] ?? "", timeZone);
  const tallies = await loadTallies(
    op,
    amounts.map((feature) => ({ accountId, feature, since, until: at })),
  );
  const daily = amounts.map(
    (feature, index) => [feature.key, dailyUse(feature, tallies[index] ?? [], days, timeZone)] as const,
  );
  return Object.fromEntries(daily.filter(([, { used }]) => used.some(Boolean) && used.at(-2) !== null));
}
