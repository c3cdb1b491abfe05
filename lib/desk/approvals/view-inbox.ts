import { and, asc, desc, eq, gt, isNotNull, ne, not, or, type SQL, sql } from "drizzle-orm";
import { bulkChanges, changes, users } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { isId } from "@/lib/base/is-id";
import { ok, type ValueOf } from "@/lib/base/result";
import { DAY, later } from "@/lib/base/time/span";
import { bulkWaitsForActor, loadBulks } from "@/lib/desk/bulk/view-bulk";
import { unassignedCases } from "@/lib/desk/cases/release-cases";
import { type Card, loadCards } from "@/lib/desk/changes/cards";
import { NO_SUCH_CHANGE } from "@/lib/desk/changes/change";
import { type ChangeRequest, outlineOf } from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { readable } from "@/lib/records/accounts/readable";

const MOST_DECIDED = 200;

const wasSent = isNotNull(changes.approvalDeadline);
const isWaiting = (now: Date) =>
  sql`(${and(eq(changes.state, "awaiting-approval"), gt(changes.approvalDeadline, now))})`;
const isInReview = sql`"changes"."id" in (select id from credits where state = 'review')`;
const onReadableAccount = (op: Op) => readable(op, sql`"changes"."account_id"`);

/** What waits for this user. Their own requests are for someone else to decide. */
async function waitsForActor(op: Op): Promise<SQL | undefined> {
  const me = op.principal.id;
  return and(isWaiting(op.now()), ne(changes.preparedBy, me), ne(changes.confirmedBy, me), await onReadableAccount(op));
}

async function waitsForSettling(op: Op): Promise<SQL | undefined> {
  return and(isInReview, await onReadableAccount(op));
}

/** Counted apart, since each has an index and their union has none. */
export async function countToDecide(op: Op): Promise<number> {
  const requests = await op.db.$count(changes, await waitsForActor(op));
  return requests + (await op.db.$count(changes, await waitsForSettling(op)));
}

function recordViews(op: Op, cards: Card[]): void {
  for (const accountId of new Set(cards.map((card) => card.accountId)))
    op.record({ type: "account.viewed", accountId });
}

/** The latest decisions, by which an open inbox says what became of the cards that it still shows. */
async function decidedLately(op: Op) {
  const since = later(op.now(), -DAY);
  const wording = await op.wording();
  const rows = await op.db
    .select({
      id: changes.id,
      state: changes.state,
      denied: sql<boolean>`${changes.denial} is not null`,
      askedFor: changes.askedFor,
      request: changes.request,
      by: users.name,
    })
    .from(changes)
    .innerJoin(users, eq(users.id, changes.decidedBy))
    .where(and(gt(changes.approvalDeadline, since), gt(changes.decidedAt, since), await onReadableAccount(op)))
    .orderBy(desc(changes.decidedAt))
    .limit(MOST_DECIDED);
  return rows.map(({ askedFor, request, ...row }) => ({
    ...row,
    /** What was approved, where that is less than was asked. */
    part: askedFor && requestPhrase(outlineOf(op.keys.decrypt(request) as ChangeRequest), wording),
  }));
}

export type Inbox = ValueOf<typeof viewInbox>;

/** A page of the requests that wait, oldest first, or of those that no longer do, latest first. */
export const viewInbox = operation(
  { name: "approval.list", needs: "case.oversee", kind: "read", audit: "optional" },
  async (op, { past, page }: { past: boolean; page: number }) => {
    const found = await loadCards(op, {
      where: past ? and(wasSent, not(isWaiting(op.now())), await onReadableAccount(op)) : await waitsForActor(op),
      orderBy: past ? desc(sql`coalesce(${changes.decidedAt}, ${changes.confirmedAt})`) : asc(changes.confirmedAt),
      limit: BOUNDS.inboxPage + 1,
      offset: (page - 1) * BOUNDS.inboxPage,
    });
    const cards = found.slice(0, BOUNDS.inboxPage);
    const reviews = past ? [] : await loadCards(op, { where: await waitsForSettling(op), limit: BOUNDS.inboxPage });
    recordViews(op, [...cards, ...reviews]);
    return ok({
      cards,
      more: found.length > BOUNDS.inboxPage,
      count: await countToDecide(op),
      decided: past ? [] : await decidedLately(op),
      reviews,
      bulks: past
        ? []
        : await loadBulks(op, {
            where: bulkWaitsForActor(op),
            orderBy: asc(bulkChanges.confirmedAt),
            limit: BOUNDS.inboxPage,
          }),
      unassigned: await unassignedCases(op),
      wording: await op.wording(),
    });
  },
);

/** One request or confirmed credit by its link, whoever made it and whatever has become of it. */
export const viewRequest = operation(
  { name: "approval.view", needs: "case.oversee", kind: "read" },
  async (op, { changeId }: { changeId: string }) => {
    const cards = isId(changeId)
      ? await loadCards(op, {
          where: and(eq(changes.id, changeId), or(wasSent, isNotNull(changes.questions), isNotNull(changes.effectKey))),
        })
      : [];
    if (cards.length === 0) return NO_SUCH_CHANGE;
    recordViews(op, cards);
    return ok({ cards, wording: await op.wording() });
  },
);
