import { and, eq, type SQL } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { auditEntries, cases, changes, notes } from "@/db/schema";
import { approversOf } from "@/lib/desk/approvals/approvers";
import { mayRead } from "@/lib/desk/cases/case";
import { type FailedVerification, failedVerifications } from "@/lib/desk/cases/failed-verifications";
import { type CreditDetails, creditDetails } from "@/lib/desk/credits/credit-cards";
import { type Goodwill, loadGoodwill } from "@/lib/desk/credits/credit-facts";
import { sells } from "@/lib/domain/changes/request";
import { grantSpan, isTemporary } from "@/lib/domain/entitlements/account-facts";
import { type TimelineSpan, timelineSince } from "@/lib/domain/entitlements/overview";
import type { Op } from "@/lib/kernel/operation/operation";
import { type ShownAttribute, showAttributes } from "@/lib/records/accounts/attributes";
import type { Relative } from "@/lib/records/accounts/family";
import { type Account, loadAccounts } from "@/lib/records/accounts/load-account";
import { loadNotes, type Note } from "@/lib/records/accounts/notes";
import { peopleById } from "@/lib/records/accounts/people";
import { type DeliveryState, deliveryStates } from "@/lib/records/webhooks/deliveries";
import { userNames } from "@/lib/staff/users/colleagues";
import { workerNames } from "@/lib/staff/workers/worker";
import { type Change, isPending, isUndoable, toChange } from "./change";
import { type EarlyEnd, earlyEndOf } from "./early-end";
import { type Review, review } from "./review";

const MOST_GIVEN_BEFORE = 5;

/** A change as it stands now, with the names and warnings that its card shows. */
export interface Card extends Change, Review {
  earlyEnd?: EarlyEnd;
  isUndoable: boolean;
  accountIsOnHold: boolean;
  accountName: string;
  /** Whose role it changes. */
  personName?: string;
  contactName?: string;
  /** The parent or the duplicate, if the reader may read it. */
  other?: Relative;
  /** Set where it alters what is paid for, and billing will not learn of it. */
  unbilledAt?: string;
  /** For one that is still open: the account's pinned notes, and its attributes. */
  pinnedNotes: Note[];
  attributes: ShownAttribute[];
  /** By the ids in its questions. */
  askers: Record<string, string>;
  /** With a `workerId`, the preparer is that worker. */
  by: { preparer: string; confirmer?: string; decider?: string };
  caseNumber: number;
  caseIsReadable: boolean;
  ticket: string | null;
  /** The account's grants, trials and courtesy terms from before this change, the latest first. */
  givenBefore: { latest: TimelineSpan[]; total: number };
  /** For one that waits for an approver. */
  recentGoodwill: Goodwill[];
  failedVerifications: FailedVerification[];
  nobodyCanApprove: boolean;
  /** Of its webhooks, if it had any. */
  delivery?: DeliveryState;
  /** The place in the audit chain of its latest record, once that is sealed. */
  auditSeq: number | null;
  credit?: CreditDetails;
}

interface Query {
  where: SQL | undefined;
  orderBy?: SQL;
  limit?: number;
  offset?: number;
}

/** Leaves out changes to accounts that the actor may not read. Whether they may see the change is the caller's question. */
export async function loadCards(op: Op, { where, orderBy, limit = 1000, offset = 0 }: Query): Promise<Card[]> {
  const rows = await op.db
    .select({
      row: changes,
      auditSeq: auditEntries.seq,
      inCase: cases,
    })
    .from(changes)
    .innerJoin(cases, eq(cases.id, changes.caseId))
    .leftJoin(auditEntries, eq(auditEntries.recordId, changes.recordId))
    .where(where)
    .orderBy(...(orderBy ? [orderBy] : []), changes.position)
    .limit(limit)
    .offset(offset);
  const found = rows.map(({ row, ...rest }) => ({ change: toChange(op, row), ...rest }));
  const all = found.map(({ change }) => change);

  const accounts = await loadAccounts(
    op,
    all.flatMap(({ accountId, request }) => [accountId, request.otherId ?? []].flat()),
  );
  const open = all.filter(isPending).map(({ accountId }) => accountId);
  const pinned =
    open.length > 0 ? await loadNotes(op, and(isAnyOf(notes.accountId, open), eq(notes.pinned, true))) : [];
  const failures = await failedVerifications(
    op,
    accounts.map(({ id }) => id),
  );
  const people = await peopleById(
    op,
    all.flatMap(({ contactId, request }) => [contactId, request.personId]),
  );
  const users = await userNames(
    op,
    all.flatMap((change) => [
      change.preparedBy,
      change.confirmedBy,
      change.decidedBy,
      ...change.questions.map(({ by }) => by),
    ]),
  );

  const workers = await workerNames(
    op,
    all.map(({ workerId }) => workerId),
  );

  const delivered = await deliveryStates(
    op,
    all.flatMap(({ id, appliedAt }) => (appliedAt ? id : [])),
  );

  const credits = await creditDetails(op, all);
  const goodwill = await loadGoodwill(
    op,
    all.flatMap(({ state, accountId }) => (state === "awaiting-approval" ? accountId : [])),
  );

  const wording = await op.wording();
  const cards: Card[] = [];
  for (const { change, auditSeq, inCase } of found) {
    const { number: caseNumber, ticket, assigneeId } = inCase;
    const account = accounts.find(({ id }) => id === change.accountId);
    if (!account) continue;
    const { decision, moved } = await review(op, change, inCase, account);
    const credit = credits.get(change.id);
    const inReview = credit?.payment?.state === "review";
    const needsApprover = inReview || (isPending(change) && decision.outcome === "needs-approval");
    const asking = { ...change, confirmedBy: change.confirmedBy ?? assigneeId };
    cards.push({
      ...change,
      edits: null,
      isUndoable: isUndoable(change),
      decision,
      moved,
      earlyEnd: isPending(change) || change.appliedAt ? earlyEndOf(change, account, wording) : undefined,
      accountIsOnHold: account.standing.onHold,
      accountName: account.name,
      personName: people.get(change.request.personId)?.name,
      other: accounts.filter(({ id }) => id === change.request.otherId).map(({ id, name }) => ({ id, name }))[0],
      unbilledAt: (sells(change.request) && !change.effect.stripe && account.billingUrl) || undefined,
      pinnedNotes: isPending(change) ? pinned.filter(({ accountId }) => accountId === account.id) : [],
      attributes: change.state === "awaiting-approval" ? await showAttributes(op, account.attributes) : [],
      askers: Object.fromEntries(change.questions.map(({ by }) => [by, users.get(by) ?? ""])),
      contactName: people.get(change.contactId)?.name,
      by: {
        preparer: users.get(change.preparedBy) ?? workers.get(change.workerId) ?? "",
        confirmer: users.get(change.confirmedBy),
        decider: users.get(change.decidedBy),
      },
      caseNumber,
      caseIsReadable: mayRead(op, { assigneeId }),
      ticket: ticket && op.keys.decrypt(ticket),
      givenBefore: givenBefore(account, change.appliedAt),
      recentGoodwill: goodwill.filter(({ accountId }) => accountId === account.id),
      failedVerifications: failures.filter(({ accountId }) => accountId === account.id),
      nobodyCanApprove:
        needsApprover && (await approversOf(op, asking, account, inReview ? "credit.settle" : undefined)).length === 0,
      auditSeq,
      credit,
      delivery: delivered.get(change.id),
    });
  }
  return cards;
}

function givenBefore(account: Account, appliedAt: Date | null): Card["givenBefore"] {
  const isEarlier = ({ startsAt }: { startsAt: Date | null }) => !appliedAt || !startsAt || startsAt < appliedAt;
  const given = {
    ...account,
    terms: account.terms.filter((term) => isTemporary(term) && isEarlier(term)),
    grants: account.grants.filter((grant) => isEarlier(grantSpan(grant))),
    addOns: [],
    holds: [],
    blocks: [],
  };
  const spans = timelineSince(given, new Date(0)).sort((a, b) => (b.startsAt ?? "").localeCompare(a.startsAt ?? ""));
  return { latest: spans.slice(0, MOST_GIVEN_BEFORE), total: spans.length };
}
