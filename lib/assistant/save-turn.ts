import { and, desc, eq } from "drizzle-orm";
import { cases, turns } from "@/db/schema";
import { touchCase } from "@/lib/cases/case";
import type { StoredReferences } from "@/lib/cases/references";
import { operation } from "@/lib/operation/operation";
import { loadCaller } from "@/lib/operation/principal";
import { ok } from "@/lib/operation/result";
import type { Principal } from "@/lib/policy/policy";
import { later } from "@/lib/time/span";
import { LEASE } from "./start-turn";
import type { Reply, TurnStatus } from "./turn";

interface Progress {
  caseId: string;
  turnId: string;
  status: TurnStatus;
  /** What the turn began with. What it has read with these may not go on streaming to a user who has less. */
  rights: Principal;
  /** Left out when nothing is new. */
  content?: { reply: Reply; references: StoredReferences };
}

/**
 * Stores a turn's progress, renews its lease, and says whether it may go on. It needs no rights, because
 * a turn whose user has just lost theirs must still be able to end.
 */
export const saveTurn = operation(
  { name: "turn.save", needs: "nothing", kind: "write", audit: "optional" },
  async (op, { caseId, turnId, status, rights, content }: Progress) => {
    const [inCase] = await op.db.select().from(cases).where(eq(cases.id, caseId)).for("no key update");
    const latest = await op.db.query.turns.findFirst({
      columns: { id: true, status: true },
      where: eq(turns.caseId, caseId),
      orderBy: desc(turns.position),
    });
    // A newer turn owns the case's references now, and may have given the same names to other things.
    if (!inCase || latest?.id !== turnId) return ok({ goOn: false });

    const running = latest.status === "running";
    await op.db
      .update(turns)
      .set({
        status: running ? status : latest.status,
        leaseEndsAt: later(op.now(), LEASE),
        reply: content && op.keys.encrypt(content.reply),
        answeredBy: content?.reply.answeredBy,
      })
      .where(and(eq(turns.id, turnId), eq(turns.caseId, caseId)));
    if (content) await touchCase(op, caseId, { references: op.keys.encrypt(content.references) });

    const { principal: user } = await loadCaller(op.db, op.actor.who, op.now());
    const hasRights =
      user !== undefined && user.level >= rights.level && rights.roles.every((role) => user.roles.includes(role));
    return ok({ goOn: running && !inCase.closedAt && hasRights && inCase.assigneeId === user.id });
  },
);
