import { and, desc, eq, isNotNull, isNull, lt, type SQL, sql } from "drizzle-orm";
import { takeLock } from "@/db/database";
import { newId } from "@/db/ids";
import { imports, stagedRows, stripePrices, users } from "@/db/schema";
import { ok, type Result, refuse } from "@/lib/base/result";
import { oneLine } from "@/lib/base/text/phrases";
import { DAY, later } from "@/lib/base/time/span";
import type { Digests } from "@/lib/kernel/audit/record";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { loadStaff } from "@/lib/records/accounts/attributes";
import { mappingOf } from "@/lib/sync/stripe/prices";
import type { Fault } from "./fault";
import { addImpact, type Impact, noImpact } from "./impact";
import { accountsKind } from "./kinds/accounts";
import { addOnsKind } from "./kinds/add-ons";
import { withAttributeFields } from "./kinds/attributes";
import type { ImportKind, Outcome } from "./kinds/kind";
import { peopleKind } from "./kinds/people";
import { receiptsKind } from "./kinds/receipts";
import { stripeCustomersKind, stripeSubscriptionsKind } from "./kinds/stripe";
import { usageKind } from "./kinds/usage";
import type { KindName } from "./options";
import { BATCH, type StagedRow, stage, stagedBatches } from "./staging";

export type Counts = Record<Outcome, number>;

const BATCHES_AT_ONCE = 4;

const FOR_BULK = [
  // Plans that were made for small tables would be kept while these grow a thousandfold.
  "discard plans",
  "set local enable_seqscan = off",
  "set local jit = off",
  // Another import may have the turn.
  "set local lock_timeout = '9min'",
  // Rough statistics serve until autovacuum comes by.
  "set local default_statistics_target = 10",
];

const KIND_BY_NAME: Record<KindName, ImportKind> = {
  accounts: accountsKind,
  people: peopleKind,
  receipts: receiptsKind,
  "add-ons": addOnsKind,
  usage: usageKind,
  "stripe-subscriptions": stripeSubscriptionsKind,
  "stripe-customers": stripeCustomersKind,
};

const spec = (name: string) =>
  ({ name: `import.${name}`, needs: "workspace.manage", kind: "write", audit: "optional" }) as const;

/** What a file is read against. The kinds come with it, since an entry point may import nothing that writes but an operation. */
export const readSetting = operation({ ...spec("read-setting"), kind: "read" }, async (op) => {
  const { catalog, timeZone, now } = await op.wording();
  const chosen = await op.db.select().from(stripePrices).where(isNotNull(stripePrices.mapping));
  const prices = chosen.flatMap((price) =>
    [mappingOf(price, catalog) ?? []].flat().map((mapping) => [price.id, mapping] as const),
  );
  return ok({
    catalog,
    timeZone,
    now,
    prices: Object.fromEntries(prices),
    attributes: op.rules.attributes,
    staff: await loadStaff(op),
    kinds: { ...KIND_BY_NAME, accounts: withAttributeFields(KIND_BY_NAME.accounts, op.rules.attributes) },
    megabytes: op.limits.importMegabytes,
  });
});

export const beginImport = operation(
  spec("begin"),
  async (op, { kind, fileName }: { kind: KindName; fileName: string }) => {
    // What a process that died has left behind.
    await discard(op, lt(imports.at, later(op.now(), -DAY)));
    const { who } = op.actor;
    const id = newId();
    await op.db.insert(imports).values({
      id,
      kind,
      fileName: op.keys.encrypt(oneLine(fileName, 200)),
      userId: who.kind === "user" ? who.id : null,
      at: op.now(),
    });
    return ok(id);
  },
);

export const stageRows = operation(
  spec("stage"),
  async (op, { importId, rows }: { importId: string; rows: StagedRow[] }) => {
    await stage(op, importId, rows);
    return ok(null);
  },
);

interface Merge {
  importId: string;
  kind: KindName;
  dryRun: boolean;
  onFault(fault: Fault): void;
  onNote(row: number, what: string): void;
  onProgress(rows: number): void;
}

/**
 * Merges all that is staged in one transaction, and takes it back if it finds a fault. A dry run does the same work, but
 * takes no turn and takes each batch back at once, so it holds up nobody for longer than one batch.
 */
export const mergeImport = operation(
  spec("merge"),
  async (
    op,
    { importId, kind, dryRun, onFault, onNote, onProgress }: Merge,
  ): Promise<Result<{ counts: Counts; impact?: Impact }>> => {
    for (const statement of FOR_BULK) await op.db.execute(sql.raw(statement));
    if (!dryRun) for (const lock of ["import", "customers"] as const) await takeLock(op.db, lock);
    await op.db.execute(sql`savepoint merging`);

    const counts: Counts = { created: 0, updated: 0, unchanged: 0 };
    const impact = dryRun && !["people", "receipts", "usage"].includes(kind) ? noImpact() : undefined;
    let [merged, faulty] = [0, false];
    const staged = stagedBatches(op, importId);
    async function mergeBatches(): Promise<void> {
      for await (const { groups, rows } of staged) {
        const batch = { rows, created: 0, updated: 0, unchanged: 0 };
        const written: Digests = [];
        await KIND_BY_NAME[kind].merge(groups, {
          op: { ...op, record: () => "", recordDigests: (digests) => written.push(...digests) },
          note: onNote,
          restated: async (accounts) => impact && addImpact(op, impact, accounts),
          count(outcome) {
            batch[outcome] += 1;
            counts[outcome] += 1;
          },
          refuse(fault) {
            faulty = true;
            onFault(fault);
          },
        });
        if (dryRun) await op.db.execute(sql`rollback to savepoint merging`);
        else {
          op.recordDigests(written);
          op.record({ type: "import.merged", importId, kind, ...batch });
          await op.flushRecords();
        }
        merged += rows;
        onProgress(merged);
      }
    }
    // With several at work, one batch is prepared while the database writes another. All have ended before the transaction does.
    const atOnce = KIND_BY_NAME[kind].independent && !dryRun ? BATCHES_AT_ONCE : 1;
    const ended = await Promise.allSettled(Array.from({ length: atOnce }, mergeBatches));
    for (const end of ended) if (end.status === "rejected") throw end.reason;

    if (dryRun || faulty) {
      await op.db.execute(sql`rollback to savepoint merging`);
      op.record({ type: "import.tried", kind, rows: merged });
      return ok({ counts, impact });
    }
    const [done] = await op.db.update(imports).set({ counts }).where(eq(imports.id, importId)).returning();
    if (!done)
      return refuse("import.not-found", "The import took more than a day, and was given up. Nothing was changed.");
    if (merged >= BATCH) await op.db.execute(sql`analyze accounts, terms, people, memberships, receipts`);
    return ok({ counts });
  },
);

/** Deletes what was staged. Only an import that was merged stays on record. */
export const endImport = operation(spec("end"), async (op, importId: string) => {
  await op.db.delete(stagedRows).where(eq(stagedRows.importId, importId));
  await discard(op, eq(imports.id, importId));
  return ok(null);
});

async function discard(op: Op, which: SQL): Promise<void> {
  const unmerged = await op.db
    .delete(imports)
    .where(and(which, isNull(imports.counts)))
    .returning({ id: imports.id });
  for (const { id } of unmerged) await op.db.delete(stagedRows).where(eq(stagedRows.importId, id));
}

export const listImports = operation({ ...spec("list"), kind: "read" }, async (op) => {
  const rows = await op.db
    .select({ row: imports, by: users.name })
    .from(imports)
    .leftJoin(users, eq(users.id, imports.userId))
    .where(isNotNull(imports.counts))
    .orderBy(desc(imports.at))
    .limit(20);
  const past = rows.map(({ row: { id, kind, fileName, at, counts }, by }) => ({
    id,
    at,
    by,
    kind: kind as KindName,
    counts: counts as Counts,
    fileName: op.keys.decrypt(fileName),
  }));
  return ok({ past, wording: await op.wording() });
});
