import { lte, sql } from "drizzle-orm";
import { timestamptz } from "@/db/database";
import { bulkChanges } from "@/db/schema";
import { ok, type Result } from "@/lib/base/result";
import { HOUR, later, MINUTE } from "@/lib/base/time/span";
import { confirmerOf } from "@/lib/desk/changes/change";
import { refusalOf } from "@/lib/domain/policy";
import { defineTask, someOf } from "@/lib/kernel/jobs/task";
import { withRightsOf } from "@/lib/kernel/operation/op";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { openQuery } from "@/lib/records/queries/open-query";
import { applySome } from "./apply-rows";
import { assessRows } from "./assess-rows";
import {
  BULK_JOB,
  type Bulk,
  type BulkState,
  bulkTotals,
  decideWhole,
  jobIdOf,
  readBulk,
  recordBulk,
  saveBulk,
} from "./bulk";
import { approversOfBulk } from "./decide-bulk";
import { notifyOfBulk } from "./notices";

const ROUND = 5 * MINUTE;
/** A promotion looks at an account that it left out again after this long. */
const SECOND_LOOK = 6 * HOUR;

/** One step of a bulk change, which commits with the job for the next. */
const takeStep = operation(
  { name: "bulk.run", needs: "system", kind: "write", audit: "optional" },
  async (op, jobId: string): Promise<Result<unknown>> => {
    const bulk = await readBulk(op, jobId.split(" ")[0] ?? "", { lock: true });
    if (!bulk?.dueAt || bulk.dueAt > op.now() || jobIdOf(bulk) !== jobId) return ok(null);
    if (bulk.state === "expired") return end(op, bulk, "expired");

    const author = withRightsOf(op, await confirmerOf(op, { confirmedBy: bulk.authorId }));
    if (bulk.state === "preparing") {
      const { more } = await assessRows(author, bulk);
      return ok(await saveBulk(op, bulk, more ? { dueAt: op.now() } : { state: "prepared", dueAt: null }));
    }

    const approver = (await approversOfBulk(op, bulk)).find(({ id }) => id === bulk.decidedBy);
    if (bulk.endsAt && bulk.endsAt <= op.now()) return end(op, bulk, "done");
    if (!approver || !author.may({ action: "case.work" }))
      return end(
        op,
        bulk,
        "stopped",
        `Its ${approver ? "author" : "approver"} no longer has the rights that it rests on.`,
      );
    if (await applySome(author, bulk, approver)) return ok(await saveBulk(op, bulk, { dueAt: op.now() }));
    return bulk.endsAt ? admitNewcomers(author, bulk) : end(op, bulk, "done");
  },
);

/** A promotion's round. Newcomers are put to the policy one by one, and in the total with all who came before. */
async function admitNewcomers(author: Op, bulk: Bulk): Promise<Result<unknown>> {
  if ((await bulkTotals(author, bulk)).rows.waiting === 0) {
    const open = await openQuery(author, { where: bulk.target.where });
    if (!open.ok && !open.retryAfterSeconds) return end(author, bulk, "stopped", open.message);
    if (open.ok)
      await author.db.execute(sql`
        insert into bulk_rows (bulk_id, account_id, state)
        select ${bulk.id}::uuid, s.account_id, 'waiting' ${open.value.from("left join")} and (${open.value.matches})
        on conflict (bulk_id, account_id) do update set state = 'waiting'
        where bulk_rows.state in ('left-out', 'skipped') and bulk_rows.assessed_at <= ${timestamptz(later(author.now(), -SECOND_LOOK))}`);
  }
  const { more } = await assessRows(author, bulk);
  const totals = await bulkTotals(author, bulk);
  const refusal = totals.rows.included > 0 && refusalOf(decideWhole(author, totals, author.principal));
  if (refusal) {
    await author.db.execute(
      sql`update bulk_rows set state = 'waiting' where bulk_id = ${bulk.id} and state = 'included'`,
    );
    return end(author, bulk, "stopped", refusal.message);
  }
  const next = more || totals.rows.included > 0 ? author.now() : later(author.now(), ROUND);
  return ok(await saveBulk(author, bulk, { dueAt: bulk.endsAt && bulk.endsAt < next ? bulk.endsAt : next }));
}

async function end(
  op: Op,
  bulk: Bulk,
  state: BulkState & ("done" | "stopped" | "expired"),
  why?: string,
): Promise<Result<null>> {
  await saveBulk(op, bulk, { state, remark: why ? op.keys.encrypt(why) : null, dueAt: null });
  await recordBulk(op, `bulk.${state}`, bulk);
  await notifyOfBulk(op, "bulk-ended", { ...bulk, state });
  return ok(null);
}

export const bulkTask = defineTask({
  name: BULK_JOB.task,
  queue: BULK_JOB.queue,
  label: "Run a bulk change",
  run: (system, jobId) => system.workspace.watch.givingWay(() => takeStep(system, jobId)),
  async due(op) {
    const { id, version, dueAt } = bulkChanges;
    const rows = await someOf(op.db.select({ id, version, dueAt }).from(bulkChanges).where(lte(dueAt, op.now())));
    return rows.flatMap((row) => (row.dueAt ? { id: jobIdOf(row), at: row.dueAt } : []));
  },
});
