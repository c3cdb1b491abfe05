import { sql } from "drizzle-orm";
import { statement } from "@/db/statement";
import { ok } from "@/lib/base/result";
import { operation } from "@/lib/kernel/operation/operation";
import type { Poll } from "@/lib/kernel/operation/page-versions";

const given = sql.placeholder;

const selectCounters = statement("poll-counters", (db) =>
  db.select({ counters: sql<Record<string, number> | null>`json_object_agg(name, version)` }).from(sql`(
    select topic as name, version from pulses where topic = any(${given("topics")}::text[])
    union all select id::text, version from cases where id = any(${given("cases")}::uuid[])
    union all select s.id::text, 1 from sign_ins s join users u on u.id = s.user_id
      where s.id = any(${given("signIns")}::uuid[]) and s.ended_at is null and u.deactivated_at is null) counters`),
);

/** The polls whose sign-ins go on, and none of whose counters has moved. */
export const areAsTold = operation(
  { name: "page.unchanged", needs: "nothing", kind: "read", audit: "optional" },
  async (op, polls: Poll[]) => {
    const [row] = await selectCounters(op.db, {
      topics: [...new Set(polls.flatMap(({ frame, page }) => [...frame, ...page]))],
      cases: polls.flatMap(({ caseId }) => caseId ?? []),
      signIns: polls.map(({ signInId }) => signInId),
    });
    const sum = (...names: string[]) => names.reduce((all, name) => all + (row?.counters?.[name] ?? 0), 0);
    const holds = ({ signInId, caseId = "", frame, page, told }: Poll) =>
      sum(signInId) > 0 && sum(...frame) === told.frame && `${sum(caseId)}.${sum(...page)}` === told.page;
    return ok(new Set(polls.filter(holds)));
  },
);
