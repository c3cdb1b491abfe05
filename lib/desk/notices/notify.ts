import { eq } from "drizzle-orm";
import { cases, type workerRuns } from "@/db/schema";
import { approversOf } from "@/lib/desk/approvals/approvers";
import type { Change } from "@/lib/desk/changes/change";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { send, tell } from "@/lib/staff/notices/tell";
import { type Colleague, loadColleagues, userNames } from "@/lib/staff/users/colleagues";
import { placedUsers, type Worker } from "@/lib/staff/workers/worker";
import {
  contractNotice,
  type NoticeFacts,
  type NoticeKind,
  noticePath,
  noticeText,
  runNotice,
  UNASSIGNED,
} from "./notice";

// Each of these writes its notices and its outgoing messages in the caller's transaction. Sending comes after.

export async function notifyApprovers(
  op: Op,
  kind: "waiting" | "reminder",
  change: Change,
  account: Account,
): Promise<void> {
  const facts = await factsOf(op, kind, change, account, change.approvalDeadline);
  await notify(op, await approversOf(op, change, account), facts, account);
}

/** Every approver, since even one whose own credit it is can have the ledger asked again. */
export async function notifyOfReview(op: Op, change: Change, account: Account): Promise<void> {
  const facts = await factsOf(op, "review", change, account, null);
  await notify(
    op,
    await approversOf(op, { preparedBy: "", confirmedBy: null }, account, "credit.settle"),
    facts,
    account,
  );
}

/** The confirmer and, if the case has changed hands since, its assignee too. */
export async function notifyRequester(op: Op, kind: NoticeKind, change: Change, account: Account): Promise<void> {
  const facts = await factsOf(op, kind, change, account, null);
  await notify(op, await readers(op, [change.confirmedBy, facts.assigneeId], account), facts, account);
}

export async function notifyOfEnd(op: Op, change: Change, account: Account, endsAt: Date): Promise<void> {
  const facts = await factsOf(op, "ending", change, account, endsAt);
  await notify(op, await readers(op, [facts.assigneeId], account), facts, account);
}

/** The users whom the account's attributes name, or with none of them the approvers. */
export async function notifyOfContractEnd(op: Op, account: Account, endsAt: Date): Promise<void> {
  const named = op.rules.attributes.flatMap(({ key, type }) =>
    type === "user" ? String(account.attributes[key]) : [],
  );
  const owners = await readers(op, named, account);
  const told = owners.length > 0 ? owners : await approversOf(op, { preparedBy: "", confirmedBy: null }, account);
  const notice = contractNotice(account, endsAt, await op.wording());
  for (const user of told)
    await tell(op, user, { kind: "contract-ending", accountId: account.id, dueAt: endsAt }, notice);
}

export async function notifyOfCase(
  op: Op,
  assignee: Colleague,
  { id, number }: { id: string; number: number },
): Promise<void> {
  await notify(op, [assignee], {
    kind: "assigned",
    caseId: id,
    caseNumber: number,
    dueAt: null,
    assigneeId: assignee.id,
  });
}

export async function notifyOfUnassigned(op: Op): Promise<void> {
  for (const user of await loadColleagues(op))
    if (op.may({ action: "case.oversee" }, user)) await tell(op, user, { kind: "unassigned" }, UNASSIGNED);
}

export async function notifyOfRun(op: Op, worker: Worker, run: typeof workerRuns.$inferSelect): Promise<void> {
  for (const user of await placedUsers(op, worker))
    await tell(op, user, { kind: "run", runId: run.id }, runNotice(run, worker.name));
}

async function readers(op: Op, userIds: (string | null)[], { resource }: Account): Promise<Colleague[]> {
  const everyone = await loadColleagues(op);
  return everyone.filter((user) => userIds.includes(user.id) && op.may({ action: "account.read", resource }, user));
}

async function factsOf(op: Op, kind: NoticeKind, change: Change, account: Account, dueAt: Date | null) {
  const { id, caseId, request, confirmedBy } = change;
  const inCase = await op.db.query.cases.findFirst({ where: eq(cases.id, caseId) });
  const decidedBy = op.actor.who.kind === "user" ? op.actor.who.id : null;
  const names = await userNames(op, [confirmedBy, decidedBy]);
  const people = { requester: names.get(confirmedBy) ?? "", decider: names.get(decidedBy) };
  return {
    kind,
    caseId,
    dueAt,
    caseNumber: inCase?.number ?? 0,
    assigneeId: inCase?.assigneeId ?? null,
    change: {
      id,
      accountId: account.id,
      request,
      askedFor: change.askedFor,
      inStripe: Boolean(change.effect.stripe),
      accountName: account.name,
      ...people,
    },
  };
}

async function notify(
  op: Op,
  recipients: Colleague[],
  facts: NoticeFacts & { assigneeId: string | null },
  account?: Account,
): Promise<void> {
  const { settings } = op.actor.workspace;
  const { kind, caseId, dueAt, change } = facts;
  const wording = { ...(await op.wording()), ownTimeZone: undefined };
  for (const user of recipients) {
    const path = noticePath(facts, user.id === facts.assigneeId || op.may({ action: "case.oversee" }, user));
    const text = noticeText(facts, { ...wording, ownTimeZone: user.timeZone ?? undefined });
    await tell(op, user, { kind, caseId, changeId: change?.id, dueAt }, { ...text, path });
  }

  if (!settings.SLACK_WEBHOOK_URL || !change || !account) return;
  // Nobody knows who reads a channel, so it is told nothing of an account that not everyone may read.
  const discreet = {
    title: "A restricted account needs attention",
    body: `There is news in case ${facts.caseNumber}.`,
  };
  await send(op, "slack", {
    path: noticePath(facts),
    ...(account.resource.restricted ? discreet : noticeText(facts, wording)),
  });
}
