import { and, eq, lt, sql } from "drizzle-orm";
import { auditEntries, auditPending } from "@/db/schema";
import { ok, type ValueOf } from "@/lib/base/result";
import { readHead } from "@/lib/kernel/audit/tree/head";
import { leafHash } from "@/lib/kernel/audit/tree/merkle";
import { lastSendings } from "@/lib/kernel/audit/tree/sendings";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import type { Filter } from "./filter";
import { actorNames, conditionOf, findEntries } from "./find-entries";

const PAGE = 50;
const CSV_PAGE = 250;

type Page = Filter & { before?: number };

const earlierThan = (before?: number) => (before === undefined ? undefined : lt(auditEntries.seq, before));

export type LogView = ValueOf<typeof listEntries>;

/** A page of the log, newest first, with the entry that is open and the state of the chain. */
export const listEntries = operation(
  { name: "audit.list", needs: "audit.read", kind: "read" },
  async (op, { before, entry, ...filter }: Page & { entry?: number }) => {
    const condition = await conditionOf(op, filter);
    if (!condition.ok) return condition;
    const actors = await actorNames(op);
    const one = async (where: ReturnType<typeof eq>) => (await findEntries(op, where, 1, actors)).entries[0];
    const open = entry === undefined ? undefined : await one(eq(auditEntries.seq, entry));

    op.record({ type: "audit.read" });
    return ok({
      ...(await findEntries(op, and(condition.value, earlierThan(before)), PAGE, actors)),
      open: open && { ...open, hash: leafHash(open.text).toString("base64") },
      actors: [...actors],
      chain: { ...(await stateOfChain(op)), verified: await one(eq(auditEntries.type, "audit.verified")) },
      wording: await op.wording(),
    });
  },
);

async function stateOfChain(op: Op) {
  const tree = (await readHead(op.db, op.keys))?.tree;
  const [waiting] = await op.db
    .select({ records: sql<number>`sum(cardinality(string_to_array(${auditPending.records}, e'\\n')))::int` })
    .from(auditPending)
    .where(eq(auditPending.rejected, false));
  return {
    /** Undefined when the head was altered. */
    head: tree && { size: tree.size, root: tree.root.toString("base64") },
    waiting: waiting?.records ?? 0,
    verifierKey: op.keys.signer.verifier.text,
    sendings: await lastSendings(op),
  };
}

/** A long export asks page by page, so it stops when its reader loses the right. The first page goes on record. */
export const exportEntries = operation(
  { name: "audit.export-csv", needs: "audit.read", kind: "read", audit: "optional" },
  async (op, { before, ...filter }: Page) => {
    const condition = await conditionOf(op, filter);
    if (!condition.ok) return condition;
    if (before === undefined) op.record({ type: "audit.exported", format: "csv" });
    return ok(await findEntries(op, and(condition.value, earlierThan(before)), CSV_PAGE, await actorNames(op)));
  },
);
