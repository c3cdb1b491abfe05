import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { queryRows, timestamptz } from "@/db/database";
import { DAY, HOUR, MINUTE } from "@/lib/base/time/span";
import { policyLabel } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Period } from "./period";

const WAITS: [below: number, label: string][] = [
  [15 * MINUTE, "Under 15 minutes"],
  [HOUR, "15 minutes to an hour"],
  [4 * HOUR, "1 to 4 hours"],
  [DAY, "4 to 24 hours"],
  [Infinity, "Over a day"],
];

/** Of the requests and the bulk changes that were sent in a period. */
export async function approvalsIn(op: Op, period: Period) {
  const sent = (table: SQL, denied: SQL) => sql`
    select state, approval_deadline, ${denied} as denied, date_part('epoch', decided_at - confirmed_at) * 1000 as wait
    from ${table} where approval_deadline >= ${timestamptz(period.startsAt)} and ${period.has(sql`confirmed_at`)}`;
  const [found] = await queryRows<{ sent: number; denied: number; waiting: number; waits: number[] | null }>(
    op.db,
    sql`select count(*)::int as sent, count(wait) filter (where denied)::int as denied,
        count(*) filter (where state = 'awaiting-approval' and approval_deadline > ${timestamptz(op.now())})::int as waiting,
        json_agg(round(wait) order by wait) filter (where wait is not null) as waits
      from (${sent(sql`changes`, sql`denial is not null`)} union all ${sent(sql`bulk_changes`, sql`state = 'denied'`)}) requests`,
  );
  const { sent: all = 0, denied = 0, waiting = 0 } = found ?? {};
  const waits = found?.waits ?? [];
  const share = (part: number) => waits[Math.ceil(waits.length * part) - 1];
  return {
    approved: waits.length - denied,
    denied,
    waiting,
    undecided: all - waits.length - waiting,
    median: share(0.5),
    ninthDecile: share(0.9),
    waits: WAITS.map(([below, label], index) => ({
      label,
      value: waits.filter((wait) => wait < below && wait >= (WAITS[index - 1]?.[0] ?? 0)).length,
    })),
  };
}

/** A change counts once for each policy that its latest decision found unmet, confirmed or not. So does any other refusal. */
export async function unmetIn(
  op: Op,
  period: Period,
): Promise<{ code: string; label: string; refused: number; sent: number }[]> {
  const rows = await queryRows<{ code: string; refused: number; sent: number }>(
    op.db,
    sql`
      select code, count(*) filter (where refused)::int as refused, count(*) filter (where sent)::int as sent
      from (
        select unmet ->> 'code' as code, decision ->> 'outcome' = 'denied' as refused, approval_deadline is not null as sent
        from changes, jsonb_array_elements(decision -> 'unmet') as unmet where ${period.has(sql`prepared_at`)}
        union all
        select code, decision ->> 'outcome' = 'denied', false
        from audit_entries, lateral (select entry::jsonb #> '{record,decision}' as decision offset 0) parsed,
          jsonb_array_elements_text(decision -> 'unmet') as code
        where type = 'refused' and ${period.has(sql`at`)}
      ) decided
      group by code`,
  );
  // A policy that only asks for an approver is unmet in a refusal too, and is not what refused it.
  const asksForApproval = op.policy.policies.flatMap(({ id, effect }) => (effect === "approval" ? `policy.${id}` : []));
  return rows
    .map((row) => ({
      ...row,
      label: policyLabel(row.code),
      refused: asksForApproval.includes(row.code) ? 0 : row.refused,
    }))
    .filter(({ refused, sent }) => refused + sent > 0)
    .sort((a, b) => b.refused - a.refused || b.sent - a.sent || a.label.localeCompare(b.label));
}
