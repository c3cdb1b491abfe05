import { lte, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { auditPending, recordedViews } from "@/db/schema";
import { placeholders, statement } from "@/db/statement";
import { later, MINUTE } from "@/lib/base/time/span";
import type { Keys } from "@/lib/kernel/workspace/keys";
import { type AuditRecord, filingOf, recordText } from "./record";

const VIEW_INTERVAL = 15 * MINUTE;
const RECORDS_PER_ROW = 200;

export const isView = (record: AuditRecord): boolean => record.event.type === "account.viewed";

const insertRow = statement("audit-pending", (db) => db.insert(auditPending).values(placeholders("records", "mac")));

/** A plain insert with no lock, so that writers never wait for each other. Views need `db` to be a transaction. */
export async function insertPending(db: Database, keys: Keys, records: AuditRecord[]): Promise<void> {
  const due = await viewsDue(db, records.filter(isView));
  const rows = records.filter((record) => !isView(record) || due.has(record)).map(lineOf);
  for (let start = 0; start < rows.length; start += RECORDS_PER_ROW) {
    const text = rows.slice(start, start + RECORDS_PER_ROW).join("\n");
    await insertRow(db, { records: text, mac: keys.mac("record", text) });
  }
}

/** What the record is filed under goes before it, which spares the sealer from parsing it. */
function lineOf(record: AuditRecord): string {
  const { recordId, at, type, actor, channel, accountId } = filingOf(record);
  return `${recordId} ${at} ${type} ${actor} ${channel} ${accountId ?? ""}\t${recordText(record)}`;
}

export interface Waiting {
  /** The record's id, time, type, actor, channel and account, between spaces. */
  filing: string;
  record: string;
}

/** Undefined for a row that was forged or altered. */
export function waitingIn(keys: Keys, { records, mac }: { records: string; mac: Uint8Array }): Waiting[] | undefined {
  if (!keys.mac("record", records).equals(mac)) return undefined;
  return records.split("\n").map((line) => {
    const tab = line.indexOf("\t");
    return { filing: line.slice(0, tab), record: line.slice(tab + 1) };
  });
}

async function viewsDue(tx: Database, views: AuditRecord[]): Promise<Set<AuditRecord>> {
  const byPair = new Map<string, { userId: string; accountId: string; at: Date; record: AuditRecord }>();
  for (const record of views) {
    if (record.actor.kind !== "user" || record.event.type !== "account.viewed") continue;
    const { accountId } = record.event;
    byPair.set(record.actor.id + accountId, { userId: record.actor.id, accountId, at: new Date(record.at), record });
  }
  // One order for everyone, so that two instances cannot deadlock on these rows.
  const rows = [...byPair].sort(([a], [b]) => a.localeCompare(b)).map(([, row]) => row);
  if (!rows[0]) return new Set();
  const claimed = await tx
    .insert(recordedViews)
    .values(rows)
    .onConflictDoUpdate({
      target: [recordedViews.userId, recordedViews.accountId],
      set: { at: sql`excluded.at` },
      setWhere: lte(recordedViews.at, later(rows[0].at, -VIEW_INTERVAL)),
    })
    .returning();
  return new Set(claimed.flatMap(({ userId, accountId }) => byPair.get(userId + accountId)?.record ?? []));
}
