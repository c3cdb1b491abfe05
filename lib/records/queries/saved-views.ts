import { and, eq, or } from "drizzle-orm";
import { newId } from "@/db/ids";
import { savedViews, users, viewMembers } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { isId } from "@/lib/base/is-id";
import { ok, refuse } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { oneLine } from "@/lib/base/text/phrases";
import type { QueryText } from "@/lib/domain/queries/query";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { followView } from "./follow-view";
import { loadVocabulary, openQuery } from "./open-query";

const LONGEST_NAME = 60;

const NO_SUCH_VIEW = refuse("view.not-found", "There is no such view of yours.");

export interface SavedView {
  id: string;
  name: string;
  query: QueryText;
  shared: boolean;
  watched: boolean;
  /** Set for a colleague's. */
  owner?: string;
}

/** The actor's own and those that colleagues share, by name. Each reader sees their own accounts in one. */
async function loadViews(op: Op): Promise<SavedView[]> {
  const rows = await op.db
    .select({ view: savedViews, owner: users.name })
    .from(savedViews)
    .innerJoin(users, eq(users.id, savedViews.ownerId))
    .where(or(eq(savedViews.ownerId, op.principal.id), eq(savedViews.shared, true)));
  return rows
    .map(({ view: { id, name, query, shared, dueAt, ownerId }, owner }) => ({
      id,
      name: op.keys.decrypt(name),
      query: op.keys.decrypt(query),
      shared,
      ...(ownerId === op.principal.id ? { watched: dueAt !== null } : { watched: false, owner }),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** What a query can be made of. */
export const viewQueryOptions = operation(
  { name: "query.options", needs: "account.search", kind: "read", audit: "optional" },
  async (op) => ok({ views: await loadViews(op), words: await loadVocabulary(op) }),
);

/** It replaces the actor's view of that name. Those who are in a watched view already are no news. */
export const saveView = operation(
  { name: "query.save-view", needs: "account.search", kind: "write" },
  async (op, { query, shared, watched, ...typed }: Omit<SavedView, "id" | "owner">) => {
    const name = oneLine(typed.name, Infinity);
    if (!name || name.length > LONGEST_NAME)
      return refuse("view.name-invalid", `Give the view a name of up to ${LONGEST_NAME} characters.`);
    if (watched && query.at) return refuse("view.past", "Nobody enters a view of a past day, so it cannot be watched.");
    const open = await openQuery(op, query);
    if (!open.ok) return open;

    const own = (await loadViews(op)).filter(({ owner }) => !owner);
    const was = own.find((view) => fold(view.name) === fold(name));
    if (!was && own.length >= BOUNDS.viewsOfUser)
      return refuse("view.too-many", `You have ${BOUNDS.viewsOfUser} views, which is the most. Delete one first.`);
    const id = was?.id ?? newId();
    const values = { name: op.keys.encrypt(name), query: op.keys.encrypt(query), shared, dueAt: null, at: op.now() };
    await op.db
      .insert(savedViews)
      .values({ id, ownerId: op.principal.id, ...values })
      .onConflictDoUpdate({ target: savedViews.id, set: values });
    await op.db.delete(viewMembers).where(eq(viewMembers.viewId, id));
    if (watched) await followView(open.value, id, null);
    op.record({ type: "view.saved", viewId: id, shared, watched });
    return ok({ id });
  },
);

export const deleteView = operation(
  { name: "query.delete-view", needs: "account.search", kind: "write" },
  async (op, { viewId }: { viewId: string }) => {
    const isOwn = and(eq(savedViews.id, viewId), eq(savedViews.ownerId, op.principal.id));
    if (!isId(viewId) || (await op.db.delete(savedViews).where(isOwn).returning()).length === 0) return NO_SUCH_VIEW;
    op.record({ type: "view.deleted", viewId });
    op.refreshPages(`user:${op.principal.id}`);
    return ok(null);
  },
);
