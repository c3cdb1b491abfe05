import { type SQL, sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { queryRows } from "@/db/database";
import { accounts, changes } from "@/db/schema";
import { total } from "@/lib/base/decimal";
import type { Money } from "@/lib/base/money/money";
import { startOfDay } from "@/lib/base/time/calendar";
import { formatMonth } from "@/lib/base/time/format";
import type { Gift } from "@/lib/domain/changes/kind";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Op } from "@/lib/kernel/operation/operation";
import { giftLabel } from "./giving";
import type { Period } from "./period";

const MOST_RANKED = 10;

export interface Giving {
  key: string;
  label: string;
  changes: number;
  days: number;
  /** Units of different features are never added up, so only a feature's row has them. */
  units?: number;
  /** Credits, and the rest at list prices. Currencies are never added up. */
  worth: Money[];
  /** How many of the changes the catalog has no price for. */
  unpriced: number;
}

export const WHAT = sql`g.kind || ' ' || g.subject`;

export function whatLabel(key: string, wording: Wording): string {
  const [kind, subject = ""] = key.split(" ");
  return giftLabel(kind as Gift, subject, wording);
}

export const giftsIn = async (period: Period): Promise<SQL> =>
  sql`gifts g where ${period.has(sql`g.at`)} and ${await period.shows(sql`g.account_id`)}`;

type Group = Giving & { sample: string };

/** The groups with the most days first. */
async function groupsOf(
  op: Op,
  rows: SQL,
  key: SQL,
  { limit = null as number | null, least = 1 } = {},
): Promise<Group[]> {
  return queryRows<Group>(
    op.db,
    sql`select key, key as label, sum(changes)::int as changes, sum(days)::float8 as days, sum(units)::float8 as units,
        coalesce(sum(changes) filter (where currency is null), 0)::int as unpriced, min(sample) as sample,
        coalesce(json_agg(json_build_object('amount', amount, 'currency', currency) order by currency) filter (where currency is not null), '[]') as worth
      from (
        select (${key})::text as key, currency, count(*) as changes, sum(days) as days, sum(units) as units, sum(amount) as amount,
          min(change_id::text collate "C") as sample
        from ${rows} group by 1, 2
      ) by_currency
      group by key having sum(changes) >= ${least} order by ${least > 1 ? sql`changes desc,` : sql``} days desc, changes desc, key limit ${limit}`,
  );
}

/** What was given away in a period, in all and by each thing that it can be told apart by. */
export async function givenIn(op: Op, period: Period, actors: Map<string, string>) {
  const [wording, rows] = [await op.wording(), await giftsIn(period)];
  const top = { limit: MOST_RANKED };
  const labelled = (groups: Group[], labelOf: (group: Group) => string | undefined, hasUnits = false): Giving[] =>
    groups.map(({ units, ...group }) => ({ ...group, label: labelOf(group) ?? "", ...(hasUnits && { units }) }));

  // Days are cut where the workspace's are, whatever the database knows of time zones.
  const starts = period.days.map((day) => startOfDay(day, wording.timeZone).toISOString());
  const perDay = await groupsOf(op, rows, sql`width_bucket(g.at, ${sql.param(starts)}::timestamptz[])`);
  const byDay = period.days.map((day, index) =>
    merged(
      day,
      day,
      perDay.filter(({ key }) => Number(key) === index + 1),
    ),
  );
  const months = [...new Set(period.days.map((day) => day.slice(0, 7)))];

  const byAccount = await groupsOf(op, rows, sql`g.account_id`, top);
  const repeats = await groupsOf(op, rows, sql`g.account_id || ' ' || ${WHAT}`, { ...top, least: 2 });
  const ids = [...byAccount, ...repeats].map(({ key }) => key.slice(0, 36));
  const named = await op.db
    .select({ id: accounts.id, name: accounts.name })
    .from(accounts)
    .where(isAnyOf(accounts.id, ids));
  const nameOf = ({ key }: Group) => named.find(({ id }) => key.startsWith(id))?.name;

  const byReason = await groupsOf(op, rows, sql`g.reason_hash`, top);
  const reasons = await op.db
    .select({ id: changes.id, reason: changes.reason })
    .from(changes)
    .where(
      isAnyOf(
        changes.id,
        byReason.map(({ sample }) => sample),
      ),
    );
  const [counted] = await queryRows<{ accounts: number }>(
    op.db,
    sql`select count(distinct g.account_id)::int as accounts from ${rows}`,
  );

  return {
    inAll: merged("", "In all", byDay),
    accounts: counted?.accounts ?? 0,
    byDay,
    byMonth: months.map((month) =>
      merged(
        month,
        formatMonth(`${month}-15`, "UTC"),
        byDay.filter(({ key }) => key.startsWith(month)),
      ),
    ),
    byWhat: labelled(await groupsOf(op, rows, WHAT), ({ key }) => whatLabel(key, wording), true),
    byUser: labelled(await groupsOf(op, rows, sql`g.user_id`), ({ key }) => actors.get(key)),
    byAccount: labelled(byAccount, nameOf),
    byReason: labelled(
      byReason,
      ({ sample }) => reasons.filter(({ id }) => id === sample).map(({ reason }) => op.keys.decrypt(reason))[0],
    ),
    repeats: labelled(repeats, (group) => `${nameOf(group)}: ${whatLabel(group.key.slice(37), wording)}`, true),
  };
}

function merged(key: string, label: string, parts: Giving[]): Giving {
  const all = (figure: "changes" | "days" | "unpriced") => total(parts.map((part) => part[figure]));
  const amounts = new Map<string, number>();
  for (const { amount, currency } of parts.flatMap(({ worth }) => worth))
    amounts.set(currency, (amounts.get(currency) ?? 0) + amount);
  const worth = [...amounts].sort().map(([currency, amount]) => ({ amount, currency }));
  return { key, label, changes: all("changes"), days: all("days"), unpriced: all("unpriced"), worth };
}
