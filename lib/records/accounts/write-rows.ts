import { isDeepStrictEqual } from "node:util";
import { insertMany, isAnyOf } from "@/db/bulk";
import { addOns, blocks, grants, holds, keptPlans, memberships, terms } from "@/db/schema";
import { digestsOf } from "@/lib/kernel/audit/rows";
import type { Op } from "@/lib/kernel/operation/operation";

const TABLES = {
  term: terms,
  "add-on": addOns,
  grant: grants,
  "kept-plan": keptPlans,
  hold: holds,
  block: blocks,
  membership: memberships,
};

export type Kind = keyof typeof TABLES;
export type RowOf<K extends Kind> = (typeof TABLES)[K]["$inferInsert"] & { id: string };

/** A row that is new, altered or deleted. A deleted one is given as it was. */
export interface Edit<Row> {
  row: Row;
  was?: Row;
  deleted?: boolean;
}

/** The deleted rows come first. A row counts as altered if any field differs, and keeps the fields that it leaves out. */
export function editsOf<Row extends { id: string }>(before: Row[], after: Row[]): Edit<Row>[] {
  const stored = new Map(before.map((row) => [row.id, row]));
  const written = after.flatMap((row): Edit<Row> | [] => {
    const was = stored.get(row.id);
    stored.delete(row.id);
    if (!was) return { row };
    return differs(was, row) ? { row: { ...was, ...row }, was } : [];
  });
  return [...[...stored.values()].map((was) => ({ row: was, was, deleted: true })), ...written];
}

function differs<Row extends Record<string, unknown>>(was: Row, row: Row): boolean {
  return Object.entries(row).some(([field, value]) => !isDeepStrictEqual(value ?? null, was[field] ?? null));
}

/**
 * The one writer of accounts' terms, add-ons, grants, kept plans, holds, blocks and memberships. It stores each row whole, and puts its
 * digest in the next audit record. The rows of one call have the same fields, and the caller holds their accounts' locks.
 */
export async function writeRows<K extends Kind>(op: Op, kind: K, edits: Edit<RowOf<K>>[]): Promise<void> {
  const table = TABLES[kind];
  const deletedIds = edits.flatMap(({ row, deleted }) => (deleted ? row.id : []));
  const written = edits.flatMap(({ row, deleted }) => (deleted ? [] : [row]));
  const found = edits.flatMap(({ was }) => (was ? [was] : []));
  if (deletedIds.length > 0) await op.db.delete(table).where(isAnyOf(table.id, deletedIds));
  await insertMany(op.db, table, written, { replacing: found.length > 0 && "id" });
  op.recordDigests(digestsOf(kind, written, found));
}
