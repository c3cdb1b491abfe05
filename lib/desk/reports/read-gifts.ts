import { sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import type { Encrypted } from "@/db/schema/columns";
import { decimalsOf, type Money } from "@/lib/base/money/money";
import { ok } from "@/lib/base/result";
import { dayOf } from "@/lib/base/time/calendar";
import { actorNames } from "@/lib/desk/audit/find-entries";
import type { Gift } from "@/lib/domain/changes/kind";
import { operation } from "@/lib/kernel/operation/operation";
import { type Judged, judgedSql, loadJudge } from "./conversions";
import { giftLabel, OUTCOMES } from "./giving";
import { openPeriod, type PeriodName } from "./period";

const PAGE = 2000;

type Line = Judged &
  Partial<Money> & {
    id: string;
    at: number;
    name: string;
    externalId: string;
    userId: string;
    reason: Uint8Array;
    days: number;
    units: number;
  };

export const readGifts = operation(
  { name: "audit.report-gifts", needs: "sign-in", kind: "read", audit: "optional" },
  async (op, { after, ...name }: PeriodName & { after?: string }) => {
    const period = await openPeriod(op, name);
    if (!period.ok) return period;
    const judge = await loadJudge(op);
    if (!judge.ok) return judge;
    if (!after) op.record({ type: "audit.report-read" });
    const { columns, join } = judgedSql(op);
    const lines = await queryRows<Line>(
      op.db,
      sql`select ${columns}, g.change_id as id, date_part('epoch', g.at) * 1000 as at, a.name, a.external_id as "externalId", g.user_id as "userId",
          c.reason, g.days, g.units::float8, g.amount::float8, g.currency
        from gifts g join accounts a on a.id = g.account_id join changes c on c.id = g.change_id left join ${join}
        where ${period.value.has(sql`g.at`)} and ${await period.value.shows(sql`g.account_id`)}
          ${after ? sql`and (g.at, g.change_id) > (select at, change_id from gifts where change_id = ${after})` : sql``}
        order by g.at, g.change_id limit ${PAGE}`,
    );
    const [actors, wording] = [await actorNames(op), await op.wording()];
    const rows = lines.map(({ amount = 0, currency, ...line }) => [
      dayOf(new Date(line.at), wording.timeZone),
      line.name,
      line.externalId,
      giftLabel(line.kind as Gift, line.subject, wording),
      line.days,
      line.units,
      currency ? amount / 10 ** decimalsOf(currency) : "",
      currency ?? "",
      actors.get(line.userId),
      op.keys.decrypt(Buffer.from(line.reason) as Encrypted<string>),
      line.shape ? OUTCOMES[judge.value(line)] : "",
    ]);
    return ok({ rows, next: lines.length === PAGE ? lines.at(-1)?.id : undefined });
  },
);
