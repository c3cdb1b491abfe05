import { sql } from "drizzle-orm";
import { BOUNDS } from "@/lib/base/bounds";
import { later } from "@/lib/base/time/span";
import { periodAt } from "@/lib/domain/usage/period";
import type { Op } from "@/lib/kernel/operation/op";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { ADD_TO_TALLY } from "./write-tallies";

/**
 * Billing can say that a period has begun after its first events were counted in the tally of the period before. This
 * moves those events' use to a tally that starts with the period. The caller holds the accounts' locks.
 */
export async function splitTallies(op: Op, accountIds: string[]): Promise<void> {
  const meters = (await op.catalog()).features.filter(({ resets }) => resets === "billing-period");
  const [meter] = meters;
  if (!meter || accountIds.length === 0) return;
  const cuts = (await loadUnchecked(op, accountIds)).map((account) => {
    const cut = periodAt(account, meter, op.now(), op.rules.timeZone).startsAt;
    return { account: account.id, cut, earliest: cut && later(cut, -BOUNDS.eventEarliness) };
  });

  await op.db.execute(sql`
    with straddling as (
      select tally.*, cut, earliest,
        lead(starts_at, 1, 'infinity') over (partition by account_id, feature order by starts_at) as ends_at
      from json_to_recordset(${JSON.stringify(cuts)}::text::json) as cuts(account uuid, cut timestamptz, earliest timestamptz)
      join usage_tallies tally on account_id = account and not is_level and starts_at > cut - interval '25 hours'
      where feature = any(${sql.param(meters.map(({ key }) => key))}::text[])
    ), moved as (
      select tally.account_id, tally.feature, starts_at, cut, reported_at, least(sum(value), used) as part
      from straddling tally join usage_events event using (account_id, feature)
      where starts_at < cut and not is_total and at >= cut and at < ends_at and received_at between earliest and reported_at
      group by tally.account_id, tally.feature, starts_at, cut, reported_at, used
    )
    insert into usage_tallies (account_id, feature, is_level, starts_at, used, reported_at, is_total, unchecked_since)
    select account_id, feature, false, half.*, reported_at, false, reported_at
    from moved, lateral (values (starts_at, -part), (cut, part)) as half order by 1, 2, 4
    ${ADD_TO_TALLY}`);
}
