import type { DemoAccount } from "@/db/demo/accounts";
import { total } from "@/lib/base/decimal";
import { dayOf, isWeekend } from "@/lib/base/time/calendar";
import { calendarPeriod } from "@/lib/base/time/period";
import { later } from "@/lib/base/time/span";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { periodAt } from "@/lib/domain/usage/period";
import type { Op } from "@/lib/kernel/operation/op";
import type { Account } from "@/lib/records/accounts/load-account";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { recordThresholds } from "@/lib/records/usage/thresholds";
import type { OwnTally } from "@/lib/records/usage/write-tallies";
import { addToTallies } from "@/lib/records/usage/write-tallies";

/** The period before this one used so much of what this one has. */
const EARLIER_SHARE = 0.7;

/** Spreads each meter's total over the days of its period so far, and a smaller one over the period before. */
export async function insertDemoUse(op: Op, accounts: (DemoAccount & { id: string })[]): Promise<void> {
  const [{ features }, now, { timeZone }] = [await op.catalog({ afresh: true }), op.now(), op.rules];
  const users = accounts.filter(({ used }) => used);
  const loaded = await loadUnchecked(
    op,
    users.map(({ id }) => id),
  );

  function spread(account: Account, feature: Feature, used: number, until: Date): OwnTally[] {
    const from = periodAt(account, feature, until, timeZone).startsAt ?? until;
    const starts: Date[] = [];
    for (let at = from; at <= until; at = calendarPeriod("day", at, timeZone).endsAt) starts.push(at);
    const weights = starts.map((at, index) => (isWeekend(dayOf(at, timeZone)) ? 1 : 4 + ((index * 7) % 5)));
    const upTo = (days: number) => Math.round((used * total(weights.slice(0, days))) / total(weights));
    return starts.map((startsAt, index) => ({
      accountId: account.id,
      feature: feature.key,
      startsAt,
      used: upTo(index + 1) - upTo(index),
      reportedAt: starts[index + 1] ?? until,
      isTotal: false,
    }));
  }

  const tallies = loaded.flatMap((account, index) =>
    features.flatMap((feature) => {
      const used = users[index]?.used?.[feature.key];
      if (!used) return [];
      const earlier = later(periodAt(account, feature, now, timeZone).startsAt ?? now, -1);
      return [...spread(account, feature, used * EARLIER_SHARE, earlier), ...spread(account, feature, used, now)];
    }),
  );
  await addToTallies(op, tallies);
  while ((await recordThresholds(op, op.now())) > 0);
}
