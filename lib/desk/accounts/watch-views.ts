import { and, eq, lte } from "drizzle-orm";
import { savedViews } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { pathWith } from "@/lib/base/text/local-path";
import { count, oneLine } from "@/lib/base/text/phrases";
import { later } from "@/lib/base/time/span";
import { is, type QueryText } from "@/lib/domain/queries/query";
import { narrowed } from "@/lib/domain/queries/syntax";
import { defineTask, someOf } from "@/lib/kernel/jobs/task";
import { withRightsOf } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { followView, WATCH_PAUSE } from "@/lib/records/queries/follow-view";
import { openQuery } from "@/lib/records/queries/open-query";
import type { Worded } from "@/lib/staff/notices/message";
import { tell } from "@/lib/staff/notices/tell";
import { loadColleagues } from "@/lib/staff/users/colleagues";

export function enteredNotice(
  { id, name, query }: { id: string; name: string; query: QueryText },
  accounts: number,
): Worded {
  const where = narrowed(query.where, is("entered", id));
  return {
    title: `New in your view: ${oneLine(name, 60)}`,
    body: `${count(accounts, "account has", "accounts have")} entered it.`,
    path: pathWith("/accounts", { ...query, where }),
  };
}

/** With its owner's present rights. A view that cannot be run now, as when its plan is gone, is passed over until next time. */
const checkView = operation(
  { name: "query.check-view", needs: "system", kind: "write", audit: "optional" },
  async (op, id: string) => {
    const [view] = await op.db.select().from(savedViews).where(eq(savedViews.id, id));
    if (!view?.dueAt || view.dueAt > op.now()) return ok(null);
    const owner = (await loadColleagues(op)).find((user) => user.id === view.ownerId);
    const query = op.keys.decrypt(view.query);
    const open =
      owner && op.may({ action: "account.search" }, owner) && (await openQuery(withRightsOf(op, owner), query));

    const isStill = and(eq(savedViews.id, id), eq(savedViews.dueAt, view.dueAt));
    const taken = await op.db
      .update(savedViews)
      .set({ dueAt: later(op.now(), WATCH_PAUSE) })
      .where(isStill)
      .returning();
    if (taken.length === 0 || !open || !open.ok) return ok(null);
    const accounts = await followView(open.value, id, op.now());
    const notice = enteredNotice({ id, name: op.keys.decrypt(view.name), query }, accounts);
    if (accounts > 0) await tell(op, owner, { kind: "entered", viewId: id, accounts }, notice);
    return ok(null);
  },
);

export const checkViewTask = defineTask({
  name: "check-view",
  queue: "bulk",
  label: "Look at a watched view",
  run: checkView,
  async due(op) {
    const rows = await someOf(op.db.select().from(savedViews).where(lte(savedViews.dueAt, op.now())));
    return rows.flatMap(({ id, dueAt: at }) => (at ? { id, at } : []));
  },
});
