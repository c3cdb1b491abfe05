import { sql } from "drizzle-orm";
import { timestamptz } from "@/db/database";
import { calendarPeriod } from "@/lib/base/time/period";
import type { UseTally } from "@/lib/domain/usage/use";
import type { Op } from "@/lib/kernel/operation/op";
import { markUse } from "./mark-use";

const ON_CONFLICT = sql`on conflict (account_id, feature, is_level, starts_at) do update set`;

/** Every writer of a meter's tally adds to it, so none can lose what another has added meanwhile. */
export const ADD_TO_TALLY = sql`${ON_CONFLICT}
  used = usage_tallies.used + excluded.used, is_total = excluded.is_total,
  reported_at = greatest(usage_tallies.reported_at, excluded.reported_at),
  unchecked_since = coalesce(usage_tallies.unchecked_since, excluded.unchecked_since)`;

const REPLACE_LEVEL = sql`${ON_CONFLICT} used = excluded.used, reported_at = excluded.reported_at
  where excluded.reported_at >= usage_tallies.reported_at`;

export type OwnTally = UseTally & { accountId: string; feature: string };

/** Each `used` is added to what its tally has. */
export const addToTallies = (op: Op, tallies: OwnTally[]): Promise<void> => write(op, tallies, false);

/** Each is its day's level, unless a later one of that day is stored. No two are of one account, feature and day. */
export function writeLevels(op: Op, levels: Omit<OwnTally, "startsAt" | "isTotal">[]): Promise<void> {
  const dayOf = (at: Date) => calendarPeriod("day", at, op.rules.timeZone).startsAt;
  return write(
    op,
    levels.map((level) => ({ ...level, startsAt: dayOf(level.reportedAt), isTotal: false })),
    true,
  );
}

async function write(op: Op, tallies: OwnTally[], isLevel: boolean): Promise<void> {
  if (tallies.length === 0) return;
  await markUse(op, tallies);
  await op.db.execute(sql`
    insert into usage_tallies (account_id, feature, is_level, starts_at, used, reported_at, is_total, unchecked_since)
    select "accountId", feature, ${isLevel}::boolean, "startsAt", used, "reportedAt", "isTotal",
      ${isLevel ? sql`null` : timestamptz(op.now())}
    from json_to_recordset(${JSON.stringify(tallies)}::text::json) as given(
      "accountId" uuid, feature text, "startsAt" timestamptz, used numeric, "reportedAt" timestamptz, "isTotal" boolean)
    order by 1, 2, 4
    ${isLevel ? REPLACE_LEVEL : ADD_TO_TALLY}`);
}
