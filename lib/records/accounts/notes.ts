import { desc, eq, type SQL } from "drizzle-orm";
import { newId } from "@/db/ids";
import { notes, users } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { isId } from "@/lib/base/is-id";
import { ok, type Result, refuse } from "@/lib/base/result";
import { formatNumber } from "@/lib/base/text/phrases";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { ifReadable, loadAccount, NO_SUCH_ACCOUNT } from "./load-account";
import { lockAccount } from "./lock-account";

const MOST_NOTES = 100;

export interface Note {
  id: string;
  accountId: string | null;
  text: string;
  pinned: boolean;
  by: string;
  at: Date;
  mayDelete: boolean;
}

const mayDelete = (op: Op, { userId }: { userId: string }) =>
  userId === op.principal.id || op.may({ action: "case.oversee" });

/** The pinned ones first, and then the latest. Whether the actor may read their accounts or cases is the caller's question. */
export async function loadNotes(op: Op, where: SQL | undefined): Promise<Note[]> {
  const rows = await op.db
    .select({ row: notes, by: users.name })
    .from(notes)
    .innerJoin(users, eq(users.id, notes.userId))
    .where(where)
    .orderBy(desc(notes.pinned), desc(notes.at));
  return rows.map(({ row, by }) => ({
    id: row.id,
    accountId: row.accountId,
    text: op.keys.decrypt(row.text),
    pinned: row.pinned,
    by,
    at: row.at,
    mayDelete: mayDelete(op, row),
  }));
}

export function readNote(typed: string): Result<string> {
  const text = typed.trim();
  if (!text) return refuse("note.empty", "Write the note first.");
  return text.length > BOUNDS.noteCharacters
    ? refuse("note.too-long", `Keep a note to ${formatNumber(BOUNDS.noteCharacters)} characters.`)
    : ok(text);
}

const spec = (name: string) =>
  ({ name: `note.${name}`, needs: "case.work", kind: "write", audit: "optional" }) as const;

/** Saving the same note again adds nothing. */
export const addNote = operation(
  spec("add"),
  async (op, input: { accountId: string; text: string; pinned: boolean }) => {
    const account = ifReadable(op, await lockAccount(op, input.accountId));
    if (!account) return NO_SUCH_ACCOUNT;
    const [accountId, text] = [account.mergedInto ?? account.id, readNote(input.text)];
    if (!text.ok) return text;
    const earlier = await loadNotes(op, eq(notes.accountId, accountId));
    if (earlier.some((note) => note.text === text.value)) return ok(null);
    if (earlier.length >= MOST_NOTES)
      return refuse("note.too-many", `An account has at most ${MOST_NOTES} notes. Delete one first.`);

    const id = newId();
    await op.db.insert(notes).values({
      id,
      accountId,
      text: op.keys.encrypt(text.value),
      pinned: input.pinned,
      userId: op.principal.id,
      at: op.now(),
    });
    op.record({ type: "note.added", noteId: id, accountId });
    op.refreshPages(`account:${accountId}`, "inbox");
    return ok(null);
  },
);

/** A pinned note can be a warning to approvers, so taking it down is for its author or for one of them. */
export const changeNote = operation(
  spec("change"),
  async (op, { noteId, to }: { noteId: string; to: "pinned" | "unpinned" | "deleted" }) => {
    const note = isId(noteId) ? await op.db.query.notes.findFirst({ where: eq(notes.id, noteId) }) : undefined;
    const account = note?.accountId ? await loadAccount(op, note.accountId) : undefined;
    if (!note || !account) return refuse("note.not-found", "There is no such note.");
    if (to !== "pinned" && !mayDelete(op, note))
      return refuse("note.not-yours", "Only its author or an approver takes a note down.");
    if (to === "deleted") await op.db.delete(notes).where(eq(notes.id, noteId));
    else
      await op.db
        .update(notes)
        .set({ pinned: to === "pinned" })
        .where(eq(notes.id, noteId));
    op.record({ type: `note.${to}`, noteId, accountId: account.id });
    op.refreshPages(`account:${account.id}`, "inbox");
    return ok(null);
  },
);
