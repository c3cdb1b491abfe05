import { and, asc, inArray, type SQL, sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { auditEntries, changes } from "@/db/schema";
import { isId } from "@/lib/base/is-id";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import { requestTitle } from "@/lib/domain/changes/wording";
import { policyLabel, shortVersion } from "@/lib/domain/policy";
import { type AuditRecord, filingOf } from "@/lib/kernel/audit/record";
import type { Op } from "@/lib/kernel/operation/operation";
import { typesOf, UNKNOWN_ACTOR } from "./filter";
import { phraseOf } from "./phrase";

/** A change as its entries tell it. Only its title is from the changes' table, so who did what rests on the chain. */
export interface ChangeTrail {
  id: string;
  title: string;
  askedBy?: string;
  /** A customer's contact was behind it. An auditor is not told who. */
  forContact: boolean;
  confirmedBy?: string;
  approvedBy?: string;
  deniedBy?: string;
  isApplied?: boolean;
  /** The policies that sent it to an approver or refused it, and the same in words with the version that decided last. */
  policy?: { unmet: string[]; words: string };
  entries: { seq: number; by: string; phrase: string }[];
}

const TYPES = [...typesOf("changes"), ...typesOf("credits")];
const CONFIRMING = ["change.confirm", "offer.confirm"];

// Entries are filed under no change, so they are narrowed by account and type, which have indexes, and then read.
const changeIdOf = sql<string>`substring(${auditEntries.entry} from '"changeId":"([0-9a-f-]{36})"')`;

export function ofChanges(ids: string[]): SQL | undefined {
  const accountIds = sql`array(select ${changes.accountId} from ${changes} where ${isAnyOf(changes.id, ids)})`;
  return and(
    sql`${auditEntries.accountId} = any(${accountIds})`,
    inArray(auditEntries.type, TYPES),
    inArray(changeIdOf, ids),
  );
}

/** The trail of each change that one of these records is about, by the change's id. */
export async function changeTrails(
  op: Op,
  records: AuditRecord[],
  actors: Map<string, string>,
): Promise<Map<unknown, ChangeTrail>> {
  const ids = [...new Set(records.flatMap(({ event }) => ("changeId" in event ? event.changeId : [])))].filter(isId);
  if (ids.length === 0) return new Map();
  const wording = await op.wording();
  const stored = await op.db
    .select({ id: changes.id, request: changes.request })
    .from(changes)
    .where(isAnyOf(changes.id, ids));
  const trails = new Map<unknown, ChangeTrail>(
    stored.map(({ id, request }) => {
      const title = requestTitle(op.keys.decrypt(request) as ChangeRequest, wording);
      return [id, { id, title, forContact: false, entries: [] }];
    }),
  );

  const rows = await op.db
    .select({ seq: auditEntries.seq, text: auditEntries.entry, changeId: changeIdOf })
    .from(auditEntries)
    .where(ofChanges(ids))
    .orderBy(asc(auditEntries.seq));
  for (const { seq, text, changeId } of rows) {
    const [trail, record] = [trails.get(changeId), readRecord(text)];
    if (trail && record) follow(trail, seq, record, (id) => actors.get(id) ?? UNKNOWN_ACTOR);
  }
  return trails;
}

/** Undefined for an entry that was altered past reading. */
export function readRecord(text: string): AuditRecord | undefined {
  try {
    const { record } = JSON.parse(text);
    return filingOf(record) && !Number.isNaN(Date.parse(record.at)) ? record : undefined;
  } catch {
    return undefined;
  }
}

function follow(trail: ChangeTrail, seq: number, record: AuditRecord, nameOf: (actor: string) => string): void {
  const { event, operation, policyVersion } = record;
  const by = nameOf(filingOf(record).actor);
  if (event.type === "change.from-bulk") {
    const [author, words] = [
      nameOf(event.authorId),
      `Part of a bulk change, in version ${shortVersion(policyVersion)}`,
    ];
    Object.assign(trail, {
      askedBy: author,
      confirmedBy: author,
      approvedBy: nameOf(event.approverId),
      policy: { unmet: [], words },
    });
  }
  if (event.type === "change.prepared") Object.assign(trail, { askedBy: by, forContact: Boolean(event.contactId) });
  if (event.type === "approval.approved") trail.approvedBy = by;
  if (event.type === "approval.denied") trail.deniedBy = by;
  const isConfirmation = CONFIRMING.includes(operation) && "unmet" in event;
  if (isConfirmation) trail.confirmedBy = by;
  if (isConfirmation || (operation === "approval.decide" && event.type.startsWith("change."))) {
    const unmet = [...new Set([...(trail.policy?.unmet ?? []), ...(("unmet" in event && event.unmet) || [])])];
    const words = `${unmet.map(policyLabel).join(", ") || "No approver needed"}, in version ${shortVersion(policyVersion)}`;
    trail.policy = { unmet, words };
  }
  trail.entries.push({ seq, by, phrase: phraseOf(record, trail) });
  if (event.type === "change.applied") trail.isApplied = true;
}
