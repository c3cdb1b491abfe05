import { and, eq, isNull, lt, lte, or, type SQL, sql } from "drizzle-orm";
import { caseEvents, cases, notes, turns, workerRuns } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { DAY, later } from "@/lib/base/time/span";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { type Case, listTopicOf, wordHashes } from "./case";
import type { StoredEvent } from "./case-events";

const BATCH = 200;

/**
 * Deletes a case's conversation and its title, which is the first message. Its summary and ticket stay unless `values`
 * clears them. This is no activity in the case, which keeps its place in lists. The case is locked.
 */
export async function clearCase(
  op: Op,
  found: Case,
  why: "retention" | "erasure",
  values: Partial<Case> = {},
): Promise<void> {
  const { id: caseId, assigneeId, summary, ticket } = { ...found, ...values };
  const kept = [summary, ticket].flatMap((text) => (text ? op.keys.decrypt(text) : []));
  const now = op.now();
  await op.db.delete(turns).where(eq(turns.caseId, caseId));
  await op.db.delete(notes).where(eq(notes.caseId, caseId));
  // The run that read a ticket has its words too.
  if (found.runId && !found.dedupeKey)
    await op.db.update(workerRuns).set({ transcript: null }).where(eq(workerRuns.id, found.runId));
  await op.db
    .update(cases)
    .set({
      ...values,
      title: op.keys.encrypt("Deleted conversation"),
      references: op.keys.encrypt({}),
      proposal: null,
      wordHashes: wordHashes(op, kept.join(" ")),
      clearedAt: now,
      version: sql`${cases.version} + 1`,
    })
    .where(eq(cases.id, caseId));
  const event: StoredEvent = { type: "cleared", why, userId: null };
  await op.db.insert(caseEvents).values({ caseId, at: now, event });
  op.record({ type: "case.cleared", caseId, why });
  op.refreshPages(listTopicOf(assigneeId), "cases");
}

export function isPastRetention(op: Op, days: number): SQL | undefined {
  const hasText = or(isNull(cases.clearedAt), lt(cases.clearedAt, cases.updatedAt));
  return and(hasText, lte(cases.updatedAt, later(op.now(), -days * DAY)));
}

/** Clears a batch of the cases whose last activity is past the retention period, and says whether there are more. */
export const clearOldCases = operation(
  { name: "case.clear-old", needs: "system", kind: "write", audit: "optional" },
  async (op) => {
    const old = await op.db
      .select()
      .from(cases)
      .where(isPastRetention(op, op.limits.retentionDays))
      .orderBy(cases.updatedAt)
      .limit(BATCH)
      .for("no key update", { skipLocked: true });
    for (const found of old) await clearCase(op, found, "retention");
    return ok(old.length === BATCH);
  },
);
