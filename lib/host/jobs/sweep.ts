import { and, inArray, isNull, lte, sql } from "drizzle-orm";
import { deliveries, idempotentAnswers, rateCounters, securityEvents, signIns, usageEvents } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { ok } from "@/lib/base/result";
import { HOUR, later } from "@/lib/base/time/span";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { TASKS } from "./tasks";

const EVENTS_AT_ONCE = 10_000;
const MOST_ROUNDS = 50;

/** Finds in the tables what is due and not done, and gives it a job unless it has one. It also deletes what is no longer kept. */
export const sweep = operation({ name: "jobs.sweep", needs: "system", kind: "read", audit: "optional" }, async (op) => {
  for (const { due, job } of TASKS) {
    const targets = (await due?.(op)) ?? [];
    await op.enqueue(...targets.filter(({ at }) => at <= op.now()).map(job));
  }
  await deleteOldRows(op, op.now());
  return ok(null);
});

async function deleteOldRows(op: Op, now: Date): Promise<void> {
  await op.db.delete(idempotentAnswers).where(lte(idempotentAnswers.at, later(now, -BOUNDS.idempotencyKeysKept)));
  await op.db.delete(rateCounters).where(lte(rateCounters.resetsAt, later(now, -HOUR)));
  await op.db.delete(securityEvents).where(lte(securityEvents.hour, later(now, -BOUNDS.securityEventsKept)));
  await op.db.delete(signIns).where(lte(signIns.startedAt, later(now, -BOUNDS.securityEventsKept)));
  await deleteOldEvents(op, now);
  // A card goes on showing whether its change was delivered.
  await op.db
    .delete(deliveries)
    .where(and(lte(deliveries.queuedAt, later(now, -BOUNDS.deliveriesKept)), isNull(deliveries.changeId)));
}

/** In small commits, and for a bounded time, since a busy month leaves millions. */
async function deleteOldEvents(op: Op, now: Date): Promise<void> {
  const isOld = lte(usageEvents.receivedAt, later(now, -BOUNDS.eventsKept));
  const some = op.db.select({ id: usageEvents.id }).from(usageEvents).where(isOld).limit(EVENTS_AT_ONCE);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const deleted = await op.db.delete(usageEvents).where(inArray(usageEvents.id, some)).returning({ one: sql`1` });
    if (deleted.length < EVENTS_AT_ONCE) return;
  }
}
