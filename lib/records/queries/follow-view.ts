import { eq, sql } from "drizzle-orm";
import { queryRows, timestamptz } from "@/db/database";
import { savedViews } from "@/db/schema";
import { later, MINUTE } from "@/lib/base/time/span";
import type { OpenQuery } from "./open-query";

export const WATCH_PAUSE = 15 * MINUTE;

/** Brings a watched view's members up to date, sets when it is next due, and says how many have entered it. */
export async function followView(
  { op, from, matches }: OpenQuery,
  id: string,
  enteredAt: Date | null,
): Promise<number> {
  const [entered] = await queryRows<{ accounts: number }>(
    op.db,
    sql`with present as (select s.account_id ${from("left join")} and (${matches})),
      gone as (delete from view_members m where view_id = ${id} and not exists (select from present where account_id = m.account_id)),
      entered as (insert into view_members select ${id}::uuid, account_id, ${enteredAt ? timestamptz(enteredAt) : sql`null`} from present
        on conflict do nothing returning 1)
      select count(*)::int as accounts from entered`,
  );
  await op.db
    .update(savedViews)
    .set({ dueAt: later(op.now(), WATCH_PAUSE) })
    .where(eq(savedViews.id, id));
  return entered?.accounts ?? 0;
}
