import { eq, sql } from "drizzle-orm";
import { newId } from "@/db/ids";
import { caseEvents, cases } from "@/db/schema";
import { placeholders, shaped } from "@/db/statement";
import { isId } from "@/lib/base/is-id";
import { ok, type Result, refuse } from "@/lib/base/result";
import { foldedWords } from "@/lib/base/text/fold";
import { oneLine } from "@/lib/base/text/phrases";
import type { StoredReferences } from "@/lib/domain/references";
import type { Op } from "@/lib/kernel/operation/operation";
import type { PageGroup } from "@/lib/kernel/operation/page-versions";
import type { CaseEvent, StoredEvent } from "./case-events";

export type Case = typeof cases.$inferSelect;

/** The one answer for a case that does not exist and for a colleague's. */
export const NO_SUCH_CASE = refuse("case.not-found", "There is no such case. Start a new conversation.");
export const CLOSED = refuse("case.closed", "This case is closed. Start a new conversation.");

/** Their own or, for those who oversee cases, any. */
export function mayRead(op: Op, { assigneeId }: Pick<Case, "assigneeId">): boolean {
  return assigneeId === op.principal.id || op.may({ action: "case.oversee" });
}

export async function loadCase(op: Op, caseId: string): Promise<Case | undefined> {
  const found = isId(caseId) ? await op.db.query.cases.findFirst({ where: eq(cases.id, caseId) }) : undefined;
  return found && mayRead(op, found) ? found : undefined;
}

/** Anyone's case, locked. Locks are always taken in this order: worker, case, account. */
export async function lockCase(op: Op, caseId: string): Promise<Case | undefined> {
  if (!isId(caseId)) return undefined;
  return (await op.db.select().from(cases).where(eq(cases.id, caseId)).for("no key update"))[0];
}

/** An open case of the actor's own, locked. */
export async function lockOwnCase(op: Op, caseId: string): Promise<Result<Case>> {
  const found = await lockCase(op, caseId);
  if (!found) return NO_SUCH_CASE;
  if (!op.passes("assignee", found.assigneeId === op.principal.id))
    return mayRead(op, found) ? refuse("case.not-assignee", "Only the assignee acts in a case.") : NO_SUCH_CASE;
  return found.closedAt ? CLOSED : ok(found);
}

/** A case's words are stored encrypted, so it is searched by these. */
export function wordHashes(op: Op, text: string): string[] {
  return [...new Set(foldedWords(text))].map((word) => op.keys.lookupHash("case-word", word));
}

const insertCase = shaped("case-insert", (db, columns: (keyof Case)[]) =>
  db
    .insert(cases)
    .values(placeholders(...columns))
    .returning(),
);

export async function openCase(op: Op, about: string, values: Partial<Case> = {}): Promise<Case> {
  const now = op.now();
  const title = oneLine(about, 80);
  const row = {
    id: newId(),
    assigneeId: op.principal.id,
    ...values,
    title: op.keys.encrypt(title),
    wordHashes: [...wordHashes(op, title), ...(values.wordHashes ?? [])],
    references: op.keys.encrypt({}),
    openedAt: now,
    updatedAt: now,
  };
  const given = Object.entries(row).flatMap(([column, value]) => (value == null ? [] : (column as keyof Case)));
  const [opened] = await insertCase(given)(op.db, row);
  if (!opened) throw new Error("The new case was not returned");
  op.record({ type: "case.opened", caseId: opened.id });
  op.refreshPages(listTopicOf(opened.assigneeId), "cases");
  return opened;
}

/** A case is listed for its assignee or, with none, in the inbox. */
export const listTopicOf = (assigneeId: string | null | undefined): PageGroup =>
  assigneeId ? `user:${assigneeId}` : "inbox";

/** Updates a case and tells its open pages. Returns its assignee. */
export async function touchCase(op: Op, caseId: string, values: Partial<Case> = {}): Promise<string | undefined> {
  const [touched] = await op.db
    .update(cases)
    .set({ ...values, version: sql`${cases.version} + 1`, updatedAt: op.now() })
    .where(eq(cases.id, caseId))
    .returning({ assigneeId: cases.assigneeId });
  return touched?.assigneeId ?? undefined;
}

/** Adds a line to the timeline, with what it changes in the case, and tells the lists that the case is in. */
export async function addToTimeline(op: Op, caseId: string, event: CaseEvent, values?: Partial<Case>): Promise<void> {
  const { who } = op.actor;
  const stored: StoredEvent = { ...event, userId: who.kind === "user" ? who.id : null };
  await op.db.insert(caseEvents).values({ caseId, at: op.now(), event: stored });
  const assigneeId = await touchCase(op, caseId, values);
  op.refreshPages(listTopicOf(assigneeId), "cases");
}

/** The subject, and every account that the conversation has a reference to. */
export function accountsSpokenOf(op: Op, { subjectId, references }: Case): string[] {
  const referred = Object.values(op.keys.decrypt(references) as StoredReferences).filter(({ kind }) => kind === "acc");
  return [...(subjectId ? [subjectId] : []), ...referred.map(({ target }) => target)];
}
