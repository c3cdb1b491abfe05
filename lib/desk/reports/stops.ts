import { sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { nameOf } from "@/lib/domain/catalog/catalog";
import type { Reason } from "@/lib/domain/entitlements/reasons";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Period } from "./period";

const MOST_LISTED = 20;

const CAUSES: Record<Reason["code"], string> = {
  "account.suspended": "The account is on hold",
  "entitlement.term-ended": "The term has ended",
  "entitlement.canceled": "The subscription is canceled",
  "entitlement.no-subscription": "No subscription",
  "entitlement.not-included": "Not in the plan",
  "entitlement.left-out": "Left out of the contract",
  "feature.blocked": "Blocked",
  "usage.limit-reached": "Used up",
  "member.none": "Not a member",
  "member.inactive": "No longer a member",
  "member.role-lacks-operation": "Not in the member's role",
};

/** By feature and cause: the accounts for which support's check answered No, and those whose meter ran out. */
export async function stopsIn(op: Op, period: Period): Promise<{ feature: string; cause: string; accounts: number }[]> {
  const rows = await queryRows<{ feature: string; code: Reason["code"]; accounts: number }>(
    op.db,
    sql`select feature, code, count(distinct account_id)::int as accounts from stops
      where day between ${period.days[0]} and ${period.days.at(-1)} and ${await period.shows(sql`stops.account_id`)}
      group by 1, 2 order by 3 desc, 1, 2 limit ${MOST_LISTED}`,
  );
  const { features } = await op.catalog();
  return rows.map(({ feature, code, accounts }) => ({
    feature: nameOf(features, feature),
    cause: CAUSES[code],
    accounts,
  }));
}
