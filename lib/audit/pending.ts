import { lte, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { recordedViews } from "@/db/schema";
import { later, MINUTE } from "@/lib/time/span";
import type { Keys } from "@/lib/workspace/keys";
import { type AuditRecord, canonical } from "./record";

const VIEW_INTERVAL = 15 * MINUTE;

export const isView = (record: AuditRecord): boolean => record.event.type === "account.viewed";

/** A plain insert with no lock, so that writers never wait for each other. Views need `db` to be a transaction. */
export async function insertPending(db: Database, keys: Keys, records: AuditRecord[]): Promise<void> {
  const due = await viewsDue(db, records.filter(isView));
  const rows = records.filter((record) => !isView(record) || due.has(record)).map(canonical);
  if (rows.length === 0) return;
  // Canonical JSON holds no line break, so the records go as one text, which costs far less than a list to escape.
  await db.execute(sql`
    insert into audit_pending (record, mac)
    select record, substr(${Buffer.concat(rows.map((record) => keys.mac("record", record)))}::bytea, 32 * line::int - 31, 32)
    from unnest(string_to_array(${rows.join("\n")}, e'\\n')) with ordinality as given(record, line)`);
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
