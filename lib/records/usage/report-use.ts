import { sql } from "drizzle-orm";
import { BOUNDS } from "@/lib/base/bounds";
import { minus } from "@/lib/base/decimal";
import type { Result } from "@/lib/base/result";
import { ok, refuse } from "@/lib/base/result";
import { formatNumber, oneLine } from "@/lib/base/text/phrases";
import { covers, later } from "@/lib/base/time/span";
import type { Catalog, Feature } from "@/lib/domain/catalog/catalog";
import { byKey } from "@/lib/domain/catalog/catalog";
import { isCounted, isMetered } from "@/lib/domain/features";
import { periodAt, tallyStart } from "@/lib/domain/usage/period";
import type { Op } from "@/lib/kernel/operation/op";
import type { Metered } from "./load-use";
import { loadTallies } from "./load-use";
import type { OwnTally } from "./write-tallies";
import { addToTallies, writeLevels } from "./write-tallies";

/** A quantity's level at `at`, or what a meter had used by then in the period. */
export interface UseReport {
  account: Metered;
  feature: Feature;
  used: number;
  at: Date;
  /** It puts a count right, and says nothing of how the meter is counted. */
  isCorrection?: true;
}

/** An outdated total is older than one that is stored, and changes nothing. */
export type Reported = "created" | "updated" | "unchanged" | "outdated";

/** The feature that a figure can be reported for. */
export function amountToReport({ features }: Catalog, key: string, used: number): Result<Feature> {
  const feature = byKey(features, key);
  if (!feature) return refuse("feature.unknown", `The catalog has no feature “${oneLine(key, 60)}”.`);
  if (!isCounted(feature))
    return refuse(
      "request.unprocessable",
      `${feature.name} is a ${feature.kind}, and only a quantity or a meter has use.`,
    );
  if (feature.countsSeats && !(Number.isInteger(used) && used <= BOUNDS.mostSeats))
    return refuse("request.unprocessable", `Seats in use are a whole number up to ${formatNumber(BOUNDS.mostSeats)}.`);
  return ok(feature);
}

/** The caller holds the accounts' locks. No two reports are of the same account and feature. */
export async function reportUse(op: Op, reports: UseReport[]): Promise<Reported[]> {
  const { timeZone } = op.rules;
  const periodOf = ({ account, feature, at }: UseReport) => periodAt(account, feature, at, timeZone);
  const stored = await loadTallies(
    op,
    reports.map((report) => {
      const { account, feature, at } = report;
      const { startsAt, endsAt } = isMetered(feature) ? periodOf(report) : { startsAt: at, endsAt: later(at, 1) };
      return { accountId: account.id, feature, since: startsAt, until: later(endsAt ?? op.now(), endsAt ? -1 : 0) };
    }),
  );

  const [levels, additions]: [Parameters<typeof writeLevels>[1], OwnTally[]] = [[], []];
  const outcomes = reports.map((report, index): Reported => {
    const { account, feature, used, at, isCorrection } = report;
    const [own, all] = [{ accountId: account.id, feature: feature.key }, stored[index] ?? []];
    const last = all.at(-1);
    if (!isMetered(feature)) {
      if (last && last.reportedAt > at) return "outdated";
      levels.push({ ...own, used, reportedAt: at });
      return !last ? "created" : last.used === used ? "unchanged" : "updated";
    }

    const period = periodOf(report);
    const inPeriod = all.filter(({ startsAt }) => covers(period, startsAt));
    if (inPeriod.some(({ isTotal, reportedAt }) => isTotal && reportedAt > at)) return "outdated";
    const before = inPeriod.filter(({ startsAt }) => startsAt <= at);
    const starts = [tallyStart(account, feature, at, timeZone), ...before.map((tally) => tally.startsAt)];
    const startsAt = new Date(Math.max(...starts.map(Number)));
    const isTotal = isCorrection ? (last?.isTotal ?? true) : true;
    // The difference goes into one tally, even below zero, so that earlier days keep the counts that they had.
    const more = minus(used, ...before.map((tally) => tally.used ?? 0));
    additions.push({ ...own, startsAt, used: more, reportedAt: at, isTotal });
    return before.length === 0 ? "created" : more === 0 ? "unchanged" : "updated";
  });

  await writeLevels(op, levels);
  await addToTallies(op, additions);
  await followSeats(
    op,
    reports.filter(({ feature }) => feature.countsSeats),
  );
  return outcomes;
}

/** An account's row has its latest seats in use, which the policies and the lists read. */
async function followSeats(op: Op, reports: UseReport[]): Promise<void> {
  if (!reports[0]) return;
  await op.db.execute(sql`
    update accounts set reported_seats = (
      select used from usage_tallies where account_id = accounts.id and feature = ${reports[0].feature.key} and is_level
      order by starts_at desc limit 1)
    where id = any(${sql.param(reports.map(({ account }) => account.id))}::uuid[])`);
}
