import type { AnyColumn, SQL } from "drizzle-orm";
import { and, count, eq, inArray, sql, sum } from "drizzle-orm";
import { bulkChanges, bulkRows } from "@/db/schema";
import { total } from "@/lib/base/decimal";
import { isId } from "@/lib/base/is-id";
import type { Money } from "@/lib/base/money/money";
import { refuse } from "@/lib/base/result";
import { type Asking, decideTogether } from "@/lib/desk/changes/decide-together";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import type { Decision, Principal } from "@/lib/domain/policy";
import type { QueryText } from "@/lib/domain/queries/query";
import type { AuditEvent } from "@/lib/kernel/audit/events";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Miss } from "@/lib/records/queries/match-list";

type Row = typeof bulkChanges.$inferSelect;
export type BulkState = Row["state"];
export type RowState = (typeof bulkRows.$inferSelect)["state"];

/** Whom a bulk change is for. */
export interface BulkTarget extends Pick<QueryText, "where" | "at"> {
  /** The filter in words, as they follow "accounts". */
  words: string;
  misses: Miss[];
  /** How many accounts were passed over because their use was unknown. */
  unknown: number;
}

export interface Bulk extends Omit<Row, "request" | "target" | "reference" | "reason" | "remark"> {
  request: ChangeRequest;
  target: BulkTarget;
  reference: string;
  reason: string;
  remark: string | null;
}

/** The one answer for a bulk change that does not exist and for a colleague's. */
export const NO_SUCH_BULK = refuse("bulk.not-found", "There is no such bulk change.");

export const BULK_JOB = { task: "bulk-change", queue: "bulk" } as const;

/** A job names the version that it follows, and does nothing once there is a later one. */
export const jobIdOf = ({ id, version }: Pick<Row, "id" | "version">): string => `${id} ${version}`;

/** A request is expired from its deadline on, whether or not its job has written that down yet. */
const stateAt = (now: Date, { state, approvalDeadline }: Pick<Row, "state" | "approvalDeadline">): BulkState =>
  state === "awaiting-approval" && Number(approvalDeadline) <= Number(now) ? "expired" : state;

export function toBulk(op: Op, row: Row): Bulk {
  return {
    ...row,
    state: stateAt(op.now(), row),
    request: op.keys.decrypt(row.request) as ChangeRequest,
    target: op.keys.decrypt(row.target) as BulkTarget,
    reference: op.keys.decrypt(row.reference),
    reason: op.keys.decrypt(row.reason),
    remark: row.remark && op.keys.decrypt(row.remark),
  };
}

/** Whoever may see it. Its lock comes before its case's and its accounts'. */
export async function readBulk(op: Op, id: string, { lock = false } = {}): Promise<Bulk | undefined> {
  const query = op.db.select().from(bulkChanges).where(eq(bulkChanges.id, id));
  const [row] = isId(id) ? await (lock ? query.for("no key update") : query) : [];
  return row && toBulk(op, row);
}

/** Its author's, and once it is confirmed also that of those who oversee cases. */
export async function ownBulk(op: Op, id: string, options?: { lock: boolean }): Promise<Bulk | undefined> {
  const bulk = await readBulk(op, id, options);
  const isOverseen = bulk?.confirmedAt && op.may({ action: "case.oversee" });
  return bulk?.authorId === op.principal.id || isOverseen ? bulk : undefined;
}

export type BulkStanding = Pick<Bulk, "state" | "startsAt">;

/** How the bulk changes that a conversation tells of stand now, by their ids. */
export async function standingsOf(op: Op, ids: string[]): Promise<Record<string, BulkStanding>> {
  if (ids.length === 0) return {};
  const { id, state, startsAt, approvalDeadline } = bulkChanges;
  const rows = await op.db.select({ id, state, startsAt, approvalDeadline }).from(bulkChanges).where(inArray(id, ids));
  return Object.fromEntries(rows.map((row) => [row.id, { state: stateAt(op.now(), row), startsAt: row.startsAt }]));
}

/** Writes a locked bulk change's next version, and with a `dueAt` its next job. */
export async function saveBulk(
  op: Op,
  { id, version, authorId }: Bulk,
  values: Partial<Row> & Pick<Row, "dueAt">,
): Promise<void> {
  const next = { id, version: version + 1 };
  await op.db
    .update(bulkChanges)
    .set({ ...values, ...next })
    .where(eq(bulkChanges.id, id));
  if (values.dueAt) await op.enqueue({ ...BULK_JOB, id: jobIdOf(next), at: values.dueAt });
  op.refreshPages("bulk", ...(values.state ? (["inbox", `user:${authorId}`] as const) : []));
}

export interface BulkTotals {
  rows: Record<RowState, number>;
  /** Of the rows that are included or applied. */
  accounts: number;
  days: number;
  quantity: number;
  money: Money[];
}

/** With `among`, of the rows that meet that condition. */
export async function bulkTotals(op: Op, { id }: Pick<Bulk, "id">, among?: SQL): Promise<BulkTotals> {
  const { state, currency } = bulkRows;
  const added = (column: AnyColumn) => sql`coalesce(${sum(column)}, 0)`.mapWith(Number);
  const groups = await op.db
    .select({
      state,
      currency,
      rows: count(),
      days: added(bulkRows.days),
      quantity: added(bulkRows.quantity),
      amount: added(bulkRows.amount),
    })
    .from(bulkRows)
    .where(and(eq(bulkRows.bulkId, id), among))
    .groupBy(state, currency);
  const rows = { waiting: 0, included: 0, "taken-out": 0, "left-out": 0, applied: 0, skipped: 0 };
  for (const group of groups) rows[group.state] += group.rows;

  const counted = groups.filter((group) => group.state === "included" || group.state === "applied");
  const all = (figure: "days" | "quantity" | "amount", some = counted) => total(some.map((group) => group[figure]));
  const money = [...new Set(counted.flatMap((group) => group.currency ?? []))].sort().map((code) => ({
    currency: code,
    amount: all(
      "amount",
      counted.filter((group) => group.currency === code),
    ),
  }));
  return { rows, accounts: rows.included + rows.applied, days: all("days"), quantity: all("quantity"), money };
}

export async function recordBulk(op: Op, type: AuditEvent["type"] & `bulk.${string}`, bulk: Bulk): Promise<void> {
  op.record({ type, bulkId: bulk.id, kind: bulk.request.kind, accounts: (await bulkTotals(op, bulk)).accounts });
}

/** What the policy says to the whole, once it is approved. Each currency's credits are asked about by themselves. */
export function decideWhole(op: Op, { accounts, days, quantity, money }: BulkTotals, author: Principal): Decision {
  const asking = (credit?: Money): Asking => ({
    question: {
      action: "change.bulk",
      resource: { restricted: false },
      context: {
        approved: true,
        totalAccounts: accounts,
        totalDays: days,
        totalQuantity: Math.ceil(quantity),
        totalCredit: credit?.amount,
        currency: credit?.currency,
      },
    },
  });
  return decideTogether(op, [asking(money[0]), ...money.slice(1).map(asking)], author);
}
