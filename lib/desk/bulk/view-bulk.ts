import { and, desc, eq, gt, isNotNull, ne, notInArray, or, type SQL, sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { accounts, bulkChanges, bulkRows, changes } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { formatMoney } from "@/lib/base/money/money";
import { ok, type ValueOf } from "@/lib/base/result";
import { csvStream } from "@/lib/base/text/csv";
import { allOf } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay } from "@/lib/base/time/format";
import { loadCase } from "@/lib/desk/cases/case";
import { endingPhrase, movesOf } from "@/lib/desk/changes/effect-wording";
import type { Effect } from "@/lib/domain/changes/effect";
import { policyLabel, refusalOf } from "@/lib/domain/policy";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { matchesSearch } from "@/lib/records/accounts/match-accounts";
import { readable } from "@/lib/records/accounts/readable";
import { userNames } from "@/lib/staff/users/colleagues";
import { type Bulk, bulkTotals, decideWhole, NO_SUCH_BULK, ownBulk, type RowState, recordBulk, toBulk } from "./bulk";
import { approversOfBulk } from "./decide-bulk";
import { ROW_STATES } from "./wording";

const PAGE = 50;
const MOST_CAUSES = 8;

const onReadableAccount = (op: Op) => readable(op, sql`"bulk_rows"."account_id"`);

export interface ShownRow {
  accountId: string;
  name: string;
  externalId: string;
  state: RowState;
  moves: { name: string; before: string; after: string }[];
  /** Why it is out, or what to know of it. */
  remarks: string[];
}

async function loadRows(
  op: Op,
  { id }: Bulk,
  where: SQL | undefined,
  limit: number,
  offset: number,
): Promise<ShownRow[]> {
  const rows = await op.db
    .select({
      row: bulkRows,
      name: accounts.name,
      externalId: accounts.externalId,
      state: changes.state,
      undoneBy: changes.undoneBy,
    })
    .from(bulkRows)
    .innerJoin(accounts, eq(accounts.id, bulkRows.accountId))
    .leftJoin(changes, eq(changes.id, bulkRows.changeId))
    .where(and(eq(bulkRows.bulkId, id), where, await onReadableAccount(op)))
    .orderBy(accounts.foldedName, accounts.id)
    .limit(limit)
    .offset(offset);
  const wording = await op.wording();
  return rows.map(({ row: { accountId, state, why, ...row }, name, externalId, ...change }) => {
    const effect = why ? null : (row.effect as Effect | null);
    const given = effect?.credit?.given;
    const remarks = [
      why,
      effect?.startsAt && `From ${formatDate(effect.startsAt, wording.timeZone)}.`,
      effect?.ends && `It ends ${allOf(effect.ends.map((ending) => endingPhrase(ending, wording)))}.`,
      effect?.paidUntil && `The lower plan runs through ${formatLastDay(effect.paidUntil, wording.timeZone)}.`,
      effect?.cutShortAt && `A scheduled change ends it on ${formatDate(effect.cutShortAt, wording.timeZone)}.`,
      effect &&
        !given &&
        row.amount &&
        row.currency &&
        `${formatMoney({ amount: row.amount, currency: row.currency })}.`,
      ...(effect?.warnings ?? []),
      change.state === "paying" && "It is with billing.",
      change.state === "unpaid" && "It was not paid.",
      change.undoneBy && "It was undone.",
    ];
    const moves = [...(effect ? movesOf(effect, wording) : []), ...(given ? [{ name: "Goodwill", ...given }] : [])];
    return { accountId, name, externalId, state, moves, remarks: remarks.flatMap((remark) => remark || []) };
  });
}

/** Why accounts are out, and which policies ask for the approver, the most frequent first. */
async function causesOf(op: Op, { id }: Bulk) {
  const rows = sql`from bulk_rows where bulk_id = ${id} and ${await onReadableAccount(op)}`;
  const most = (query: SQL) =>
    queryRows<{ cause: string; accounts: number }>(
      op.db,
      sql`select cause, count(*)::int as accounts from (${query}) causes group by 1 order by 2 desc, 1 limit ${MOST_CAUSES}`,
    );
  const unmet = await most(sql`select unnest(unmet) as cause ${rows} and state in ('included', 'applied')`);
  return {
    out: await most(sql`select why as cause ${rows} and state in ('left-out', 'skipped')`),
    unmet: unmet.map(({ cause, accounts }) => ({ cause: policyLabel(cause), accounts })),
  };
}

export type BulkView = ValueOf<typeof viewBulk>;

/** A bulk change with a page of its rows. Its figures cover the accounts that the reader may read. */
export const viewBulk = operation(
  { name: "bulk.view", needs: "case.work", kind: "read" },
  async (
    op,
    { bulkId, show, search = "", page = 1 }: { bulkId: string; show?: RowState; search?: string; page?: number },
  ) => {
    const bulk = await ownBulk(op, bulkId);
    if (!bulk) return NO_SUCH_BULK;
    const totals = await bulkTotals(op, bulk, await onReadableAccount(op));
    const isFound = search ? ((await matchesSearch(op, search)) ?? sql`false`) : undefined;
    const rows = await loadRows(op, bulk, and(show && eq(bulkRows.state, show), isFound), PAGE + 1, (page - 1) * PAGE);
    op.record({ type: "account.searched", accountIds: rows.slice(0, PAGE).map(({ accountId }) => accountId) });

    const isAuthor = bulk.authorId === op.principal.id;
    const approvers = await approversOfBulk(op, bulk);
    const names = await userNames(op, [bulk.authorId, bulk.decidedBy]);
    const origin = bulk.originId ? await loadCase(op, bulk.originId) : undefined;
    const [undo] = await op.db
      .select({ id: bulkChanges.id })
      .from(bulkChanges)
      .where(
        and(
          eq(bulkChanges.undoes, bulk.id),
          isNotNull(bulkChanges.confirmedAt),
          notInArray(bulkChanges.state, ["denied", "canceled", "expired"]),
        ),
      );
    return ok({
      bulk,
      totals,
      causes: await causesOf(op, bulk),
      rows: rows.slice(0, PAGE),
      more: rows.length > PAGE,
      /** Why the policy would refuse the whole. */
      refusal: bulk.state === "prepared" ? refusalOf(decideWhole(op, totals, op.principal))?.message : undefined,
      author: names.get(bulk.authorId) ?? "",
      decider: names.get(bulk.decidedBy),
      undoId: undo?.id,
      /** The conversation that it was prepared in. */
      origin: origin && { id: origin.id, number: origin.number },
      isAuthor,
      mayDecide: approvers.some(({ id }) => id === op.principal.id),
      nobodyCanApprove: approvers.length === 0,
      wording: await op.wording(),
    });
  },
);

/** Those that wait for someone other than the actor's own. */
export const bulkWaitsForActor = (op: Op): SQL | undefined =>
  and(
    eq(bulkChanges.state, "awaiting-approval"),
    gt(bulkChanges.approvalDeadline, op.now()),
    ne(bulkChanges.authorId, op.principal.id),
  );

export type ListedBulk = Bulk & { author: string; accounts: number; isUndone: boolean };

export async function loadBulks(
  op: Op,
  { where, orderBy, limit, offset = 0 }: { where: SQL | undefined; orderBy: SQL; limit: number; offset?: number },
): Promise<ListedBulk[]> {
  const counted = sql<number>`(select count(*)::int from bulk_rows
    where bulk_id = "bulk_changes"."id" and state in ('included', 'applied') and ${await onReadableAccount(op)})`;
  const isUndone = sql<boolean>`exists (select from bulk_changes undo where undo.undoes = "bulk_changes"."id" and undo.state = 'done')`;
  const rows = await op.db
    .select({ row: bulkChanges, accounts: counted, isUndone })
    .from(bulkChanges)
    .where(where)
    .orderBy(orderBy)
    .limit(limit)
    .offset(offset);
  const names = await userNames(
    op,
    rows.map(({ row }) => row.authorId),
  );
  return rows.map(({ row, ...listed }) => ({ ...toBulk(op, row), ...listed, author: names.get(row.authorId) ?? "" }));
}

/** The actor's own and, for those who oversee cases, all that were confirmed. A card that was put aside is left out. */
export const listBulks = operation(
  { name: "bulk.list", needs: "case.work", kind: "read", audit: "optional" },
  async (op, { page }: { page: number }) => {
    const isConfirmed = isNotNull(bulkChanges.confirmedAt);
    const isOwn = and(eq(bulkChanges.authorId, op.principal.id), or(isConfirmed, ne(bulkChanges.state, "canceled")));
    const size = BOUNDS.inboxPage;
    const found = await loadBulks(op, {
      where: or(isOwn, op.may({ action: "case.oversee" }) ? isConfirmed : undefined),
      orderBy: desc(bulkChanges.preparedAt),
      limit: size + 1,
      offset: (page - 1) * size,
    });
    return ok({ bulks: found.slice(0, size), more: found.length > size, wording: await op.wording() });
  },
);

/** Every row, and every name that matched no account or several. */
export const bulkAsCsv = operation(
  { name: "bulk.export", needs: "case.work", kind: "read" },
  async (op, bulkId: string) => {
    const bulk = await ownBulk(op, bulkId);
    if (!bulk) return NO_SUCH_BULK;
    const rows = (await loadRows(op, bulk, undefined, BOUNDS.bulkAccounts, 0)).map(
      ({ name, externalId, state, moves, remarks }) => [
        name,
        externalId,
        ROW_STATES[state],
        moves.map((move) => `${move.name}: ${move.before} → ${move.after}`).join(". "),
        remarks.join(" "),
      ],
    );
    const misses = bulk.target.misses.map(({ entry, matches }) => [entry, "", `Matches ${matches}`, "", ""]);
    await recordBulk(op, "bulk.exported", bulk);
    return ok(csvStream(["Name", "Id", "Outcome", "Before and after", "Remarks"], [rows, misses].values()));
  },
);

/** For the link from an account's history, which leads to a change's case. */
export const isBulkCase = operation(
  { name: "bulk.find", needs: "case.work", kind: "read", audit: "optional" },
  async (op, caseId: string) => ok((await ownBulk(op, caseId)) !== undefined),
);
