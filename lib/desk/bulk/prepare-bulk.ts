import { and, eq, inArray, sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { newId } from "@/db/ids";
import { bulkChanges, bulkRows } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { isId } from "@/lib/base/is-id";
import { ok, type Result, refuse } from "@/lib/base/result";
import { count } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import type { Span } from "@/lib/base/time/span";
import { NEEDS_PERSON } from "@/lib/desk/changes/settle";
import { EMPTY_CATALOG } from "@/lib/domain/catalog/catalog";
import { readReason } from "@/lib/domain/changes/reason";
import { BULK_KINDS, type ChangeRequest } from "@/lib/domain/changes/request";
import { spanFrom, startOf } from "@/lib/domain/changes/shared/length";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Proposed } from "@/lib/domain/input/gap";
import type { QueryText } from "@/lib/domain/queries/query";
import { filterText } from "@/lib/domain/queries/syntax";
import { conditionPhrase } from "@/lib/domain/queries/wording";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { openQuery } from "@/lib/records/queries/open-query";
import { totalsOf } from "@/lib/records/queries/totals";
import { assessRows } from "./assess-rows";
import { type Bulk, type BulkTarget, bulkTotals, NO_SUCH_BULK, ownBulk, recordBulk, saveBulk, toBulk } from "./bulk";

interface Asked extends Pick<QueryText, "where" | "at"> {
  request: ChangeRequest;
  reason?: string;
  /** With a last day it is a promotion, which starts today unless it has a first. */
  firstDay?: string;
  lastDay?: string;
  originId?: string;
}

/** Lists the accounts that a filter matches, and works out what the request does to each. Nothing changes until it is confirmed and approved. */
export const prepareBulk = operation(
  { name: "bulk.prepare", needs: "case.work", kind: "write" },
  async (op, { request, where, at, originId, ...asked }: Asked): Promise<Proposed<Bulk>> => {
    if (op.actor.who.kind !== "user") return NEEDS_PERSON;
    if (!BULK_KINDS.includes(request.kind) || request.from || request.reference)
      return refuse("bulk.kind", "That change is made for one account at a time.");
    const reason = readReason(asked.reason ?? "");
    if (!reason.ok) return reason;
    const span = promotionSpan(op, asked);
    if (!span.ok) return span;
    if (span.value.endsAt && at)
      return refuse("bulk.past", "A promotion is for whoever matches from now on, and takes no past day.");
    const open = await openQuery(op, { where, at });
    if (!open.ok) return open;

    const { query, words, misses, asOf, from, matches } = open.value;
    const { accounts, unknown } = await totalsOf(open.value);
    if (accounts > BOUNDS.bulkAccounts)
      return refuse(
        "bulk.too-large",
        `A bulk change looks at ${count(BOUNDS.bulkAccounts, "account")} at most. Narrow the filter.`,
      );
    const then = asOf ? `on ${formatDate(asOf, words.timeZone)}` : "";
    const target = {
      where: filterText(query.where),
      at,
      words: `${conditionPhrase(query.where, words)} ${then}`.trim(),
      misses,
      unknown,
    };
    // A conversation corrects itself, and an agent retries.
    if (originId) await cancelUnconfirmed(op, originId, (earlier) => earlier.request.kind === request.kind);
    const bulk = await insertBulk(op, request, target, reason.value, { ...span.value, originId });
    await op.db.execute(sql`
      insert into bulk_rows (bulk_id, account_id, state) select ${bulk.id}::uuid, s.account_id, 'waiting' ${from("left join")} and (${matches})`);
    return begin(op, bulk);
  },
);

function promotionSpan(op: Op, { firstDay, lastDay }: Pick<Asked, "firstDay" | "lastDay">): Result<Span> {
  if (!firstDay && !lastDay) return ok({ startsAt: null, endsAt: null });
  if (!lastDay) return refuse("bulk.last-day-missing", "Give the promotion's last day.");
  const clock = { now: op.now(), timeZone: op.rules.timeZone, catalog: EMPTY_CATALOG };
  if (firstDay && lastDay < firstDay) return refuse("change.ends-before-start", "The last day comes before the first.");
  const start = startOf(firstDay || undefined, clock);
  return start.ok ? spanFrom(start.value, { until: lastDay }, clock) : start;
}

/** Sets aside what a conversation prepared, unless it has been confirmed since. */
export const withdrawBulk = operation(
  { name: "bulk.withdraw", needs: "case.work", kind: "write", audit: "optional" },
  async (op, { caseId, bulkId }: { caseId: string; bulkId: string }) =>
    ok({ withdrawn: await cancelUnconfirmed(op, caseId, ({ id }) => id === bulkId) }),
);

async function cancelUnconfirmed(op: Op, originId: string, isMeant: (bulk: Bulk) => boolean): Promise<boolean> {
  const isOpen = inArray(bulkChanges.state, ["preparing", "prepared"]);
  const isOwn = and(eq(bulkChanges.originId, originId), eq(bulkChanges.authorId, op.principal.id), isOpen);
  const rows = await op.db.select().from(bulkChanges).where(isOwn).for("no key update");
  const meant = rows.map((row) => toBulk(op, row)).filter(isMeant);
  for (const bulk of meant) {
    await saveBulk(op, bulk, { state: "canceled", dueAt: null });
    await recordBulk(op, "bulk.canceled", bulk);
  }
  return meant.length > 0;
}

async function insertBulk(
  op: Op,
  request: ChangeRequest,
  target: BulkTarget,
  reason: string,
  values: Partial<typeof bulkChanges.$inferInsert>,
): Promise<Bulk> {
  const { keys } = op;
  const texts = {
    request: keys.encrypt(request),
    target: keys.encrypt(target),
    reason: keys.encrypt(reason),
    reference: keys.encrypt(""),
  };
  const [row] = await op.db
    .insert(bulkChanges)
    .values({ id: newId(), state: "preparing", authorId: op.principal.id, preparedAt: op.now(), ...texts, ...values })
    .returning();
  if (!row) throw new Error("The new bulk change was not returned");
  return toBulk(op, row);
}

/** The first rows are worked out at once, and the rest by jobs. A request that fits no account as it stands is asked about. */
async function begin(op: Op, bulk: Bulk): Promise<Proposed<Bulk>> {
  const { more, gaps } = await assessRows(op, bulk);
  const gap = gaps.find(({ lacks }) => lacks !== "target");
  if (gap && (await bulkTotals(op, bulk)).accounts === 0) return gap;
  const state = more ? "preparing" : "prepared";
  await saveBulk(op, bulk, { state, dueAt: more ? op.now() : null });
  await recordBulk(op, "bulk.prepared", bulk);
  return ok({ ...bulk, state, version: bulk.version + 1 });
}

/** The reverse of every row that was applied, as a bulk change of its own. One that was stopped can then no longer be resumed. */
export const prepareBulkUndo = operation(
  { name: "bulk.prepare-undo", needs: "case.work", kind: "write" },
  async (op, { bulkId }: { bulkId: string }): Promise<Proposed<Bulk>> => {
    const done = await ownBulk(op, bulkId, { lock: true });
    if (!done) return NO_SUCH_BULK;
    if (done.undoes || (done.state !== "done" && done.state !== "stopped"))
      return refuse("bulk.not-done", "Only a bulk change that is done or stopped can be undone, and an undo cannot.");
    if (done.state === "stopped") await saveBulk(op, done, { state: "done", dueAt: null });

    const request: ChangeRequest = { kind: "undo", what: requestPhrase(done.request, await op.wording()) };
    await cancelUnconfirmed(op, bulkId, () => true);
    const target = { words: `of ${done.reference}`, misses: [], unknown: 0 };
    const bulk = await insertBulk(op, request, target, "", {
      undoes: bulkId,
      originId: bulkId,
      reference: op.keys.encrypt(done.reference),
    });
    await op.db.execute(sql`
      insert into bulk_rows (bulk_id, account_id, state, undoes)
      select ${bulk.id}::uuid, account_id, 'waiting', change_id from bulk_rows where bulk_id = ${bulkId} and state = 'applied'`);
    return begin(op, bulk);
  },
);

/** Takes accounts out of a bulk change that is not confirmed yet, or puts them back. */
export const takeOut = operation(
  { name: "bulk.take-out", needs: "case.work", kind: "write" },
  async (op, { bulkId, accountIds, out }: { bulkId: string; accountIds: string[]; out: boolean }) => {
    const bulk = await ownBulk(op, bulkId, { lock: true });
    if (!bulk) return NO_SUCH_BULK;
    if (bulk.state !== "prepared") return refuse("bulk.fixed", "Accounts can be taken out only before Confirm.");
    const [from, to] = out ? (["included", "taken-out"] as const) : (["taken-out", "included"] as const);
    await op.db
      .update(bulkRows)
      .set({ state: to })
      .where(
        and(
          eq(bulkRows.bulkId, bulkId),
          eq(bulkRows.state, from),
          isAnyOf(bulkRows.accountId, accountIds.filter(isId)),
        ),
      );
    await saveBulk(op, bulk, { dueAt: null });
    await recordBulk(op, "bulk.edited", bulk);
    return ok(null);
  },
);
