import { and, desc, eq, inArray, isNull, or, type SQL, sql } from "drizzle-orm";
import {
  accounts,
  bulkChanges,
  cases,
  changes,
  notices,
  savedViews,
  securityEvents,
  workerRuns,
  workers,
} from "@/db/schema";
import { ok } from "@/lib/base/result";
import { enteredNotice } from "@/lib/desk/accounts/watch-views";
import { toBulk } from "@/lib/desk/bulk/bulk";
import { type BulkNoticeKind, bulkNotice } from "@/lib/desk/bulk/notices";
import { mayRead } from "@/lib/desk/cases/case";
import { toChange } from "@/lib/desk/changes/change";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { peopleById } from "@/lib/records/accounts/people";
import { readable } from "@/lib/records/accounts/readable";
import { BILLING_CONCERNS } from "@/lib/records/billing/notify-of-concerns";
import { FAILING_ENDPOINT } from "@/lib/records/webhooks/deliver";
import type { Worded } from "@/lib/staff/notices/message";
import { actorNamer } from "@/lib/staff/security/actors";
import { securityNotice } from "@/lib/staff/security/notify-admins";
import { userNames } from "@/lib/staff/users/colleagues";
import { contractNotice, type NoticeKind, noticePath, noticeText, runNotice, UNASSIGNED } from "./notice";

const MOST_SHOWN = 100;

const ACCOUNT_ID = sql`coalesce("changes"."account_id", "notices"."account_id")`;

/** The actor's own, less those for a role or about an account that is no longer theirs. It needs `changes` joined. */
async function isShown(op: Op): Promise<SQL | undefined> {
  const isReadable = await readable(op, ACCOUNT_ID);
  const isAdmin = op.may({ action: "workspace.manage" });
  const ofTheirRoles = sql`case when ${notices.kind} in ('security', 'billing', 'webhook') then ${isAdmin}::boolean else ${op.may({ action: "case.work" })}::boolean end`;
  return and(eq(notices.userId, op.principal.id), ofTheirRoles, or(isNull(ACCOUNT_ID), isReadable));
}

/** A call for a decision stops being news once there is nothing left to decide. */
const isNews = sql<boolean>`(${notices.readAt} is null
  and (${notices.kind} not in ('waiting', 'reminder') or ${changes.state} = 'awaiting-approval')
  and (${notices.kind} <> 'bulk-waiting' or exists (select from bulk_changes b where b.id = ${notices.bulkId} and b.state = 'awaiting-approval'))
  and (${notices.kind} <> 'review' or ${changes.state} = 'paying'))`;

export async function countUnread(op: Op): Promise<number> {
  const [row] = await op.db
    .select({ count: sql<number>`count(*)::int` })
    .from(notices)
    .leftJoin(changes, eq(changes.id, notices.changeId))
    .where(and(await isShown(op), isNews));
  return Math.min(row?.count ?? 0, MOST_SHOWN);
}

export const listNotices = operation(
  { name: "notice.list", needs: "sign-in", kind: "read", audit: "optional" },
  async (op) => {
    const rows = await op.db
      .select({
        notice: notices,
        row: changes,
        caseNumber: cases.number,
        assigneeId: cases.assigneeId,
        accountName: accounts.name,
        event: securityEvents,
        run: workerRuns,
        workerName: workers.name,
        view: savedViews,
        bulk: bulkChanges,
        unread: isNews,
      })
      .from(notices)
      .leftJoin(cases, eq(cases.id, notices.caseId))
      .leftJoin(securityEvents, eq(securityEvents.id, notices.securityEventId))
      .leftJoin(changes, eq(changes.id, notices.changeId))
      .leftJoin(workerRuns, eq(workerRuns.id, notices.runId))
      .leftJoin(workers, eq(workers.id, workerRuns.workerId))
      .leftJoin(savedViews, eq(savedViews.id, notices.viewId))
      .leftJoin(bulkChanges, eq(bulkChanges.id, notices.bulkId))
      .leftJoin(accounts, eq(accounts.id, ACCOUNT_ID))
      .where(await isShown(op))
      .orderBy(desc(isNews), desc(notices.at), desc(notices.id))
      .limit(MOST_SHOWN);
    const names = await userNames(
      op,
      rows.flatMap(({ row }) => [row?.confirmedBy, row?.decidedBy]),
    );
    const wording = await op.wording();
    const changed = new Map(rows.flatMap(({ row }) => (row ? [[row.id, toChange(op, row)]] : [])));
    const members = await peopleById(
      op,
      [...changed.values()].map(({ request }) => request.personId),
    );

    const nameOf = await actorNamer(
      op,
      rows.flatMap(({ event }) => event ?? []),
    );

    function worded({
      notice,
      row,
      caseNumber,
      assigneeId,
      accountName,
      event,
      run,
      workerName,
      view,
      bulk,
    }: (typeof rows)[number]): Worded {
      const { kind, caseId, dueAt } = notice;
      if (event) return securityNotice(event, nameOf(event));
      if (run) return runNotice(run, workerName ?? "");
      if (view)
        return enteredNotice(
          { id: view.id, name: op.keys.decrypt(view.name), query: op.keys.decrypt(view.query) },
          notice.accounts ?? 0,
        );
      if (bulk) return bulkNotice(kind as BulkNoticeKind, toBulk(op, bulk), wording);
      if (kind === "webhook") return FAILING_ENDPOINT;
      if (kind === "billing") return BILLING_CONCERNS;
      if (kind === "contract-ending")
        return contractNotice({ id: notice.accountId ?? "", name: accountName ?? "" }, dueAt ?? notice.at, wording);
      if (!caseId) return UNASSIGNED;
      const people = { requester: names.get(row?.confirmedBy) ?? "", decider: names.get(row?.decidedBy) };
      const stored = changed.get(row?.id ?? "");
      const personName = members.get(stored?.request.personId)?.name;
      const change = stored && {
        ...stored,
        inStripe: Boolean(stored.effect.stripe),
        accountName: accountName ?? "",
        personName,
        ...people,
      };
      const facts = { kind: kind as NoticeKind, caseId, dueAt, caseNumber: caseNumber ?? 0, change };
      return { path: noticePath(facts, mayRead(op, { assigneeId })), ...noticeText(facts, wording) };
    }
    const shown = rows.map((row) => {
      const { path, ...text } = worded(row);
      return { id: row.notice.id, at: row.notice.at, unread: row.unread, href: path, ...text };
    });
    return ok({ notices: shown, wording });
  },
);

export const markRead = operation(
  { name: "notice.mark-read", needs: "sign-in", kind: "write", audit: "optional" },
  async (op, { noticeIds }: { noticeIds: string[] }) => {
    await op.db
      .update(notices)
      .set({ readAt: op.now() })
      .where(and(eq(notices.userId, op.principal.id), isNull(notices.readAt), inArray(notices.id, noticeIds)));
    op.refreshPages(`user:${op.principal.id}`);
    return ok(null);
  },
);
