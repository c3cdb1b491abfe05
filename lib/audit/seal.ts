import { sql } from "drizzle-orm";
import { insertMany, isAnyOf } from "@/db/bulk";
import { type Database, queryRows, takeLock } from "@/db/database";
import { auditEntries, auditPending } from "@/db/schema";
import type { Keys } from "@/lib/workspace/keys";
import { log } from "@/lib/workspace/log";
import { AT_A_TIME, isFull } from "./pages";
import { type AuditRecord, entryText, filingOf } from "./record";
import { BROKEN_HEAD, readHead, writeHead } from "./tree/head";
import { leafHash } from "./tree/merkle";

type Pending = { record: string; mac: Uint8Array };

/**
 * Moves every committed record into the chain. Each batch moves in one transaction, so a record is sealed
 * exactly once whenever a sealer dies, and one that commits late simply joins a later batch.
 */
export async function sealPending(db: Database, keys: Keys): Promise<void> {
  while (await db.transaction((tx) => sealBatch(tx, keys)));
}

/** Says whether there may be more. */
async function sealBatch(tx: Database, keys: Keys): Promise<boolean> {
  await takeLock(tx, "sealer");
  const pending = await queryRows<Pending>(
    tx,
    sql`with taken as (
          delete from audit_pending
          where position = any(array(
            select position from (
              select position, sum(octet_length(record)) over (order by position) - octet_length(record) as before
              from audit_pending where not rejected order by position limit ${AT_A_TIME.records}
            ) next where before < ${AT_A_TIME.bytes}))
          returning position, record, mac)
        select record, mac from taken order by position`,
  );
  if (pending.length === 0) return false;

  const genuine = pending
    .filter(({ record, mac }) => keys.mac("record", record).equals(mac))
    .map((row) => ({ row, filing: filingOf(JSON.parse(row.record) as AuditRecord) }));
  const ids = genuine.map(({ filing }) => filing.recordId);
  const [head, sealedBefore] = await Promise.all([
    readHead(tx, keys),
    tx.select({ id: auditEntries.recordId }).from(auditEntries).where(isAnyOf(auditEntries.recordId, ids)),
  ]);
  if (!head) throw new Error(BROKEN_HEAD);
  const seen = new Set(sealedBefore.map(({ id }) => id));
  const fresh = genuine.filter(({ filing }) => !seen.has(filing.recordId) && seen.add(filing.recordId));

  const { tree } = head;
  let { last } = head;
  const entries = fresh.map(({ row, filing }) => {
    const seq = tree.size;
    const entry = entryText(seq, last, row.record);
    last = leafHash(entry);
    const hashes = Buffer.concat(tree.append(last));
    return { seq, entry, hashes, mac: keys.mac("entry", last), ...filing, at: new Date(filing.at) };
  });
  if (last) await Promise.all([insertMany(tx, auditEntries, entries), writeHead(tx, keys, { tree, last })]);

  const sealed = new Set(fresh.map(({ row }) => row));
  await keepAsEvidence(
    tx,
    pending.filter((row) => !sealed.has(row)),
  );
  return isFull(pending.map(({ record }) => record));
}

async function keepAsEvidence(tx: Database, rejected: Pending[]): Promise<void> {
  if (rejected.length === 0) return;
  await tx
    .insert(auditPending)
    .values(rejected.map(({ record, mac }) => ({ record, mac: Buffer.from(mac), rejected: true })));
  log.error({ records: rejected.length }, "Forged or repeated audit records were kept out of the chain");
}
