import { and, desc, eq, isNotNull, ne, sql } from "drizzle-orm";
import { cases, users } from "@/db/schema";
import type { Op } from "@/lib/kernel/operation/operation";
import { readable } from "@/lib/records/accounts/readable";
import { mayRead } from "./case";
import type { Outcome } from "./labels";

export interface PastCase {
  number: number;
  /** Null for a colleague's case, of which only this much shows. */
  id: string | null;
  assignee: string;
  outcome: Outcome;
  summary: string;
  ticket: string | null;
  closedAt: Date;
}

/** An account's closed cases, the latest first. Their summaries are for everyone who can read the account. */
export async function pastCases(op: Op, accountId: string, limit: number, except?: string): Promise<PastCase[]> {
  const rows = await op.db
    .select({ row: cases, assignee: users.name })
    .from(cases)
    .leftJoin(users, eq(users.id, cases.assigneeId))
    .where(
      and(
        sql`${cases.subjectId} in (select id from accounts where (id = ${accountId} or merged_into = ${accountId}) and ${await readable(op)})`,
        isNotNull(cases.closedAt),
        except ? ne(cases.id, except) : undefined,
      ),
    )
    .orderBy(desc(cases.closedAt), desc(cases.number))
    .limit(limit);
  return rows.flatMap(({ row: { id, number, outcome, summary, ticket, closedAt, assigneeId }, assignee }) =>
    outcome && summary && closedAt
      ? {
          number,
          id: mayRead(op, { assigneeId }) ? id : null,
          assignee: assignee ?? "Nobody",
          outcome,
          summary: op.keys.decrypt(summary),
          ticket: ticket && op.keys.decrypt(ticket),
          closedAt,
        }
      : [],
  );
}
