import { sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { formatMoney, type Money } from "@/lib/base/money/money";
import { ok, type ValueOf } from "@/lib/base/result";
import { dayOf } from "@/lib/base/time/calendar";
import { actorNames } from "@/lib/desk/audit/find-entries";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { conversionsIn } from "./conversions";
import { approvalsIn, unmetIn } from "./decisions";
import { giftsIn, givenIn } from "./given";
import { openPeriod, type Period, type PeriodName } from "./period";
import { stopsIn } from "./stops";

export type Report = ValueOf<typeof viewReport>;

/** What was given away and what became of it, what stopped customers, how long approvals took, and which policies stood in the way. */
export const viewReport = operation(
  { name: "audit.report", needs: "sign-in", kind: "read" },
  async (op, name: PeriodName) => {
    const opened = await openPeriod(op, name);
    if (!opened.ok) return opened;
    const period = opened.value;
    const conversions = await conversionsIn(op, period);
    if (!conversions.ok) return conversions;
    const actors = await actorNames(op);
    op.record({ type: "audit.report-read" });
    return ok({
      from: period.days[0] ?? "",
      to: period.days.at(-1) ?? "",
      today: dayOf(op.now(), op.rules.timeZone),
      given: await givenIn(op, period, actors),
      credits: await creditsIn(op, period, actors),
      conversions: conversions.value,
      stops: await stopsIn(op, period),
      approvals: await approvalsIn(op, period),
      policies: await unmetIn(op, period),
    });
  },
);

/** Those that a ledger has taken, by who confirmed them. Currencies are never added up. */
async function creditsIn(op: Op, period: Period, actors: Map<string, string>) {
  const rows = await queryRows<Money & { userId: string; credits: number }>(
    op.db,
    sql`select user_id as "userId", currency, sum(amount)::float8 as amount, count(*)::int as credits
      from ${await giftsIn(period)} and kind = 'credit' group by 1, 2 order by 2, 3 desc`,
  );
  return rows.map(({ userId, credits, ...money }) => ({
    key: `${userId} ${money.currency}`,
    by: actors.get(userId) ?? "",
    credits,
    total: formatMoney(money),
  }));
}
