import { and, isNull, type SQL, sql } from "drizzle-orm";
import { textArray, timestamptz } from "@/db/database";
import { accounts } from "@/db/schema";
import { DAY, later } from "@/lib/base/time/span";
import type { Standing } from "@/lib/domain/entitlements/standing";
import type { Op } from "@/lib/kernel/operation/operation";

export interface AccountFilter {
  plan?: string;
  state?: Standing["state"];
  notPlan?: string;
  notState?: Standing["state"];
  /** A term or a grant of the account ends within this many days. */
  endsWithinDays?: number;
}

/**
 * The SQL twin of `standingAt` and `nextEnd`, so that a list filters before it pages. A property test holds them
 * together. It reads the stored rows, so it follows a schedule once the timer has written it.
 */
export async function filterAccounts(
  op: Op,
  { plan, state, notPlan, notState, endsWithinDays }: AccountFilter,
): Promise<{ where?: SQL; order: SQL[] }> {
  const now = timestamptz(op.now());
  const { plans: all, fallbackPlan = null } = await op.catalog();
  const plans = all.toSorted((a, b) => b.rank - a.rank).map(({ key }) => key);

  const own = sql`t.account_id = "accounts"."id"`;
  const covers = sql`(t.starts_at is null or t.starts_at <= ${now}) and (t.ends_at is null or t.ends_at > ${now})`;
  const temporary = sql`t.source in ('trial', 'courtesy')`;
  const byStrength = sql`array_position(${textArray(plans)}, t.plan), ${temporary}`;
  const covering = (column: SQL) =>
    sql`(select ${column} from terms t where ${own} and ${covers} order by ${byStrength} limit 1)`;
  const endedLast = (column: SQL, among: SQL) =>
    sql`(select ${column} from terms t where ${own} and t.ends_at <= ${now} and ${among} order by t.ends_at desc, ${byStrength} limit 1)`;

  const planNow = sql`coalesce(${covering(sql`t.plan`)}, ${fallbackPlan}::text)`;
  const stateNow = sql`coalesce(
    (select 'on-hold' from holds t where ${own} and ${covers} limit 1),
    ${covering(sql`case when ${temporary} then t.source else 'active' end`)},
    ${endedLast(sql`case when t.canceled then 'canceled' end`, sql`not ${temporary}`)},
    ${endedLast(sql`case when t.canceled then 'canceled' else 'ended' end`, sql`true`)},
    'none')`;

  const carriesOn = sql`exists (select from terms n where n.account_id = t.account_id and n.plan = t.plan and n.source = t.source
    and (n.starts_at is null or n.starts_at <= t.ends_at) and (n.ends_at is null or n.ends_at > t.ends_at))`;
  const nextEnd = sql`least(
    (select min(t.ends_at) from terms t where ${own} and t.ends_at > ${now} and not ${carriesOn}),
    (select min(least(t.ends_at, t.revoked_at)) from grants t where ${own} and least(t.ends_at, t.revoked_at) > ${now}))`;

  return {
    where: and(
      isNull(accounts.mergedInto),
      plan ? sql`${planNow} = ${plan}` : undefined,
      notPlan ? sql`${planNow} is distinct from ${notPlan}` : undefined,
      state && sql`${stateNow} = ${state}`,
      notState && sql`${stateNow} <> ${notState}`,
      endsWithinDays ? sql`${nextEnd} <= ${timestamptz(later(op.now(), endsWithinDays * DAY))}` : undefined,
    ),
    order: endsWithinDays ? [nextEnd] : [],
  };
}
