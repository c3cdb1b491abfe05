import { and, eq, or, sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { newId } from "@/db/ids";
import { accounts } from "@/db/schema";
import { following } from "@/lib/domain/contracts/inherit";
import type { Op } from "@/lib/kernel/operation/op";
import { lockAccounts } from "@/lib/records/customers/locks";
import { markChanged } from "@/lib/records/webhooks/announce";
import { type Account, loadUnchecked } from "./load-account";
import { readable } from "./readable";
import { editsOf, writeRows } from "./write-rows";

/** The accounts under these parents, whoever may read them. */
export async function childIdsOf(op: Op, parentIds: string[]): Promise<string[]> {
  if (parentIds.length === 0) return [];
  const rows = await op.db
    .select({ id: accounts.id })
    .from(accounts)
    .where(isAnyOf(accounts.parentId, parentIds))
    .orderBy(accounts.foldedName);
  return rows.map(({ id }) => id);
}

/** Brings the children of these accounts in line with their contracts, in the transaction that changed those. */
export async function passToChildren(op: Op, parentIds: string[]): Promise<void> {
  const ids = await childIdsOf(op, parentIds);
  if (ids.length === 0) return;
  await lockAccounts(op, ids);
  const children = await loadUnchecked(op, ids);
  const parents = await loadUnchecked(op, [...new Set(children.flatMap(({ parentId }) => parentId ?? []))]);

  for (const { id: accountId, stored, parentId } of children) {
    const parent = parents.find(({ id }) => id === parentId);
    if (!parent) continue;
    const after = following(stored, parent, op.now(), newId);
    const owned = <Row extends object>(rows: Row[]) => rows.map((row) => ({ ...row, accountId }));
    const [terms, addOns] = [
      editsOf(owned(stored.terms), owned(after.terms)),
      editsOf(owned(stored.addOns), owned(after.addOns)),
    ];
    if (terms.length + addOns.length === 0) continue;
    for (const edit of terms) await writeRows(op, "term", [edit]);
    for (const edit of addOns) await writeRows(op, "add-on", [edit]);
    op.record({ type: "account.followed-parent", accountId, parentId: parent.id });
    await markChanged(op, [accountId]);
  }
}

export interface Relative {
  id: string;
  name: string;
}

const MOST_LISTED = 200;

/** An account's parent, children and duplicates, as far as the actor may read them. The others are not even counted. */
export async function relativesOf(
  op: Op,
  { id, parentId, mergedInto }: Account,
): Promise<{ parent?: Relative; into?: Relative; childAccounts: Relative[]; duplicates: Relative[] }> {
  const isRelated = or(
    eq(accounts.parentId, id),
    eq(accounts.mergedInto, id),
    isAnyOf(
      accounts.id,
      [parentId, mergedInto].flatMap((one) => one ?? []),
    ),
  );
  const rows = await op.db
    .select({ id: accounts.id, name: accounts.name, parentId: accounts.parentId, mergedInto: accounts.mergedInto })
    .from(accounts)
    .where(and(isRelated, await readable(op)))
    .orderBy(sql`${accounts.parentId} is not null`, accounts.foldedName)
    .limit(MOST_LISTED);
  const those = (are: (row: (typeof rows)[number]) => boolean) =>
    rows.filter(are).map((row) => ({ id: row.id, name: row.name }));
  return {
    parent: those((row) => row.id === parentId)[0],
    into: those((row) => row.id === mergedInto)[0],
    childAccounts: those((row) => row.parentId === id),
    duplicates: those((row) => row.mergedInto === id),
  };
}
