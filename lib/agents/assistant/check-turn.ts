import { eq, sql } from "drizzle-orm";
import { cases, turns } from "@/db/schema";
import { statement } from "@/db/statement";
import type { TurnStatus } from "@/lib/agents/conversation/turn";
import { ok } from "@/lib/base/result";
import type { Principal } from "@/lib/domain/policy";
import { operation } from "@/lib/kernel/operation/operation";

interface Standing {
  status: TurnStatus;
  closedAt: Date | null;
  assigneeId: string | null;
}

/** `rights` are what the turn began with. What it has read with these may not go on streaming to a user who has less. */
export function mayGoOn({ status, closedAt, assigneeId }: Standing, user: Principal, rights: Principal): boolean {
  if (status !== "running" || closedAt || user.id !== assigneeId) return false;
  return user.level >= rights.level && rights.roles.every((role) => user.roles.includes(role));
}

const readStanding = statement("turn-standing", (db) =>
  db
    .select({ status: turns.status, closedAt: cases.closedAt, assigneeId: cases.assigneeId })
    .from(turns)
    .innerJoin(cases, eq(cases.id, turns.caseId))
    .where(eq(turns.id, sql.placeholder("turnId"))),
);

/** Asked before each tool call. */
export const checkTurn = operation(
  { name: "turn.check", needs: "sign-in", kind: "read", audit: "optional" },
  async (op, { turnId, rights }: { turnId: string; rights: Principal }) => {
    const [standing] = await readStanding(op.db, { turnId });
    return ok({ goOn: standing !== undefined && mayGoOn(standing, op.principal, rights) });
  },
);
