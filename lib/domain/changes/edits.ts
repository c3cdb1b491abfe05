import { isDeepStrictEqual } from "node:util";
import type { AccountFacts, Schedule } from "@/lib/domain/entitlements/account-facts";

/** The lists of an account's rows that a change can write. */
export const LISTS = ["terms", "addOns", "grants", "blocks", "keptPlans", "memberships"] as const;
export type List = (typeof LISTS)[number];

export type RowIn<L extends List> = AccountFacts[L][number];

/** All that a change wrote. A row with no `before` was created, and one with no `after` was deleted. */
export type Edits = { [L in List]?: { before?: RowIn<L>; after?: RowIn<L> }[] } & {
  schedule?: { before: Schedule | null; after: Schedule | null };
  parentId?: { before: string | null; after: string | null };
};

/** Timers and imports write these, and they say nothing of what the account has. */
const BOOKKEEPING = ["accountId", "changeId", "extensionId", "endWarned", "endRecorded", "imported"];

/** A row as edits hold it. What is null, false or missing is the same. */
export function imageOf<Row extends object>(row: Row): Row {
  return Object.fromEntries(Object.entries(row).filter(([field]) => !BOOKKEEPING.includes(field))) as Row;
}

export function isSameRow(a?: object | null, b?: object | null): boolean {
  const filled = (row?: object | null) =>
    Object.fromEntries(Object.entries(imageOf(row ?? {})).filter(([, value]) => (value ?? false) !== false));
  return isDeepStrictEqual(filled(a), filled(b));
}

export function editsBetween(before: AccountFacts, after: AccountFacts): Edits {
  const lists = LISTS.flatMap((list) => {
    const byId = (account: AccountFacts) => new Map(account[list].map((row) => [row.id, imageOf(row)]));
    const [was, is] = [byId(before), byId(after)];
    const edits = [...new Set([...was.keys(), ...is.keys()])]
      .map((id) => ({ before: was.get(id), after: is.get(id) }))
      .filter((edit) => !isSameRow(edit.before, edit.after));
    return edits.length > 0 ? [[list, edits]] : [];
  });
  return {
    ...Object.fromEntries(lists),
    ...(before.schedule !== after.schedule && { schedule: { before: before.schedule, after: after.schedule } }),
    ...(before.parentId !== after.parentId && { parentId: { before: before.parentId, after: after.parentId } }),
  };
}

/** From their JSON. */
export function readEdits(stored: unknown): Edits {
  const isInstant = (field: string, value: unknown) =>
    /^at$|At$|Until$/.test(field) && /^\d{4}-.*Z$/.test(String(value));
  return JSON.parse(JSON.stringify(stored), (field, value) => (isInstant(field, value) ? new Date(value) : value));
}
