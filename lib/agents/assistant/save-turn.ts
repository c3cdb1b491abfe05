import { and, eq, gt, sql } from "drizzle-orm";
import { cases, turns } from "@/db/schema";
import { statement } from "@/db/statement";
import type { Reply, TurnStatus } from "@/lib/agents/conversation/turn";
import { ok } from "@/lib/base/result";
import { later } from "@/lib/base/time/span";
import type { Principal } from "@/lib/domain/policy";
import type { StoredReferences } from "@/lib/domain/references";
import { operation } from "@/lib/kernel/operation/operation";
import { mayGoOn } from "./check-turn";
import { LEASE, REVOKED } from "./start-turn";

interface Progress {
  caseId: string;
  turnId: string;
  status: TurnStatus;
  /** What the turn began with. */
  rights: Principal;
  /** Left out when nothing is new. */
  content?: { reply: Reply; references: StoredReferences };
}

const given = sql.placeholder;

/** One statement, which locks the case first. A newer turn has revoked this one's lease, and owns the case's references. */
const store = statement("turn-save", (db) => {
  const { id, closedAt, assigneeId } = cases;
  const inCase = db.$with("in_case").as(
    db
      .select({ id, closedAt, assigneeId })
      .from(cases)
      .where(eq(id, given("caseId")))
      .for("no key update"),
  );
  const saved = db.$with("saved").as(
    db
      .update(turns)
      .set({
        status: sql`case ${turns.status} when 'running' then ${given("status")} else ${turns.status} end`,
        leaseEndsAt: sql`${given("leaseEndsAt")}`,
        reply: sql`coalesce(${given("reply")}, ${turns.reply})`,
        answeredBy: sql`coalesce(${given("answeredBy")}, ${turns.answeredBy})`,
      })
      .where(
        and(
          eq(turns.id, given("turnId")),
          eq(turns.caseId, sql`(select id from ${inCase})`),
          gt(turns.leaseEndsAt, REVOKED),
        ),
      )
      .returning({ status: turns.status }),
  );
  const touched = db.$with("touched").as(
    db
      .update(cases)
      .set({
        references: sql`${given("references")}`,
        version: sql`${cases.version} + 1`,
        updatedAt: sql`${given("now")}`,
      })
      .where(
        and(eq(id, given("caseId")), sql`${given("references")}::bytea is not null and exists (select from ${saved})`),
      ),
  );
  return db
    .with(inCase, saved, touched)
    .select({ status: saved.status, closedAt: inCase.closedAt, assigneeId: inCase.assigneeId })
    .from(inCase)
    .crossJoin(saved);
});

/**
 * Stores a turn's progress, renews its lease, and says whether it may go on. It needs no rights, because
 * a turn whose user has just lost theirs must still be able to end.
 */
export const saveTurn = operation(
  { name: "turn.save", needs: "nothing", kind: "read", audit: "optional" },
  async (op, { rights, content, ...progress }: Progress) => {
    const now = op.now();
    const [standing] = await store(op.db, {
      ...progress,
      now,
      leaseEndsAt: later(now, LEASE),
      reply: content ? op.keys.encrypt(content.reply) : null,
      references: content ? op.keys.encrypt(content.references) : null,
      answeredBy: content?.reply.answeredBy ?? null,
    });
    return ok({ goOn: standing !== undefined && mayGoOn(standing, op.principal, rights) });
  },
);
