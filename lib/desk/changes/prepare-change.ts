import { and, eq, isNull, sql } from "drizzle-orm";
import { takeLock } from "@/db/database";
import { cases, changes } from "@/db/schema";
import { ok, type Refusal, type Result, refuse } from "@/lib/base/result";
import { dayOf, isDay } from "@/lib/base/time/calendar";
import { formatDay } from "@/lib/base/time/format";
import { addToTimeline, type Case, lockOwnCase, openCase, touchCase } from "@/lib/desk/cases/case";
import { assignSubject } from "@/lib/desk/cases/set-subject";
import { proposeChange } from "@/lib/desk/workers/propose-change";
import { readReason } from "@/lib/domain/changes/reason";
import {
  type Adjustment,
  type ChangeRequest,
  declarationOf,
  dedupeKeyOf,
  withFields,
} from "@/lib/domain/changes/request";
import { requestTitle } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Gap, Proposed } from "@/lib/domain/input/gap";
import { denialOf } from "@/lib/domain/policy";
import { canonical } from "@/lib/kernel/audit/record";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { type Account, loadAccount, NO_SUCH_ACCOUNT } from "@/lib/records/accounts/load-account";
import type { AccountSelector, UnresolvedAccount } from "@/lib/records/accounts/resolve-account";
import { resolveAccount } from "@/lib/records/accounts/resolve-account";
import { resolveMember, type UnresolvedPerson } from "@/lib/records/accounts/resolve-member";
import { assess } from "./assess";
import type { Authority } from "./authority";
import { authorityIn, type Change, lockOwnChange, moveChange, OTHER_SUBJECT, pendingIn, proposerOf } from "./change";
import { insertChange } from "./insert-change";
import { review } from "./review";

type Prepared = { accountId: string /** The email of the person whom it is about. */; person?: string } & (
  | { status: "prepared"; change: Change }
  /** The account was found, but the request makes no sense for it, or lacks something. */
  | { status: "not-prepared"; refusal: Refusal | Gap }
);

interface Asked {
  /** Left out by a worker and through MCP, where the change gets a case of its own. */
  caseId?: string;
  account?: AccountSelector;
  /** A name or an email, for a change that is about a person. With no account, theirs is used. */
  person?: string;
  /** For a change that names a second account. */
  other?: AccountSelector;
  request: ChangeRequest;
  reason?: string;
}

/** From a tool. Nothing that the customer has changes until a person confirms. */
export const prepareChange = operation(
  { name: "change.prepare", needs: "case.work", kind: "write" },
  async (op, input: Asked): Promise<Result<Prepared | (UnresolvedAccount & { isOther?: true }) | UnresolvedPerson>> => {
    const own = input.caseId === undefined ? ok(undefined) : await lockOwnCase(op, input.caseId);
    if (!own.ok) return own;
    const subjectId = own.value?.subjectId;
    const found = await resolveMember(op, input.account ?? (subjectId ? { id: subjectId } : undefined), input.person);
    if (!found.ok) return found;
    if ("status" in found.value) return ok(found.value);
    const { account, person } = found.value;
    op.record({ type: "account.read", accountId: account.id });

    const other = input.other && (await resolveAccount(op, input.other));
    if (other && "candidates" in other) return ok({ ...other, isOther: true });

    const request = withFields(input.request, { personId: person?.id, otherId: other?.id });
    const change = own.value
      ? await prepare(op, own.value, account, request, input.reason)
      : await prepareApart(op, account, request, input.reason);
    const about = { accountId: account.id, person: person?.email };
    if (change.ok) return ok({ status: "prepared", ...about, change: change.value });
    op.record({ type: "refused", code: change.code });
    return ok({ status: "not-prepared", ...about, refusal: change });
  },
);

/** From a form on the account page. Every change belongs to a case, so this opens one. */
export const prepareInNewCase = operation(
  { name: "change.prepare-from-form", needs: "case.work", kind: "write" },
  async (op, input: { accountId: string; request: ChangeRequest; reason: string }) => {
    const account = await loadAccount(op, input.accountId);
    if (!account) return NO_SUCH_ACCOUNT;
    // A form has the other account as it was typed.
    const other =
      input.request.otherId === undefined ? undefined : await resolveAccount(op, { typed: input.request.otherId });
    if (other && "candidates" in other)
      return other.status === "account-ambiguous"
        ? refuse("account.ambiguous", "Several accounts have that name. Give its id.")
        : NO_SUCH_ACCOUNT;
    return prepareApart(op, account, withFields(input.request, { otherId: other?.id }), input.reason);
  },
);

/** Outside a conversation. It refuses before it opens a case. */
async function prepareApart(
  op: Op,
  account: Account,
  asked: ChangeRequest,
  typedReason = "",
): Promise<Proposed<Change>> {
  const reason = readReason(typedReason);
  if (!reason.ok) return reason;
  if (op.actor.who.kind === "worker") return proposeChange(op, account, asked, reason.value);
  const late = whyTooLate(asked, await op.wording());
  if (late) return late;
  const assessed = await assess(op, asked, account, { contactId: null, contactVerified: false });
  if (!assessed.ok) return assessed;

  const byAgent = op.actor.channel === "mcp";
  const denial = byAgent && denialOf(assessed.value.decision);
  if (denial) return denial;

  // An agent retries and corrects itself, so its card for the same thing is replaced, as in a conversation.
  const dedupeKey = byAgent ? `${op.principal.id} ${account.id} ${dedupeKeyOf(assessed.value.request)}` : null;
  const earlier = dedupeKey && (await lockCaseAbout(op, account, dedupeKey));
  const inCase =
    earlier || (await openCase(op, requestTitle(assessed.value.request, await op.wording()), { dedupeKey }));
  if (!earlier) await assignSubject(op, inCase.id, account.id);
  return announce(op, await prepare(op, inCase, account, asked, reason.value));
}

/** One that nobody has taken further. With a contact in it, the agent's change would pass for that person's request. */
async function lockCaseAbout(op: Op, account: Account, dedupeKey: string): Promise<Case | undefined> {
  await takeLock(op.db, "agents");
  const isOwn = and(eq(cases.assigneeId, op.principal.id), isNull(cases.closedAt), eq(cases.subjectId, account.id));
  const isUntouched = sql`${cases.contactId} is null and not exists (select from changes c where c.case_id = "cases"."id" and c.confirmed_at is not null)`;
  const [found] = await op.db
    .select()
    .from(cases)
    .where(and(eq(cases.dedupeKey, dedupeKey), isOwn, isUntouched))
    .limit(1)
    .for("no key update");
  return found;
}

/** From a card: with other numbers, or as it was after it went stale. A change is never edited, so this makes another. A worker's stays its proposal. */
export const prepareAgain = operation(
  { name: "change.prepare-again", needs: "case.work", kind: "write", audit: "optional" },
  async (op, input: { changeId: string; reason?: string; adjust?: Adjustment }) => {
    const locked = await lockOwnChange(op, input.changeId);
    if (!locked.ok) return locked;
    const { change, inCase, account } = locked.value;
    const isOvertaken =
      change.state === "awaiting-approval" && (await review(op, change, inCase, account)).moved.length > 0;
    if (!isOvertaken && !["prepared", "stale", "expired"].includes(change.state))
      return refuse("change.settled", "This change is no longer open. Ask for a new one.");

    const again = await prepare(
      op,
      inCase,
      account,
      withFields(change.request, {
        versions: undefined,
        ...(whyTooLate(change.request, await op.wording()) && { from: undefined }),
        ...input.adjust,
      }),
      input.reason ?? change.reason,
      proposerOf(change),
    );
    if (again.ok && change.state !== "prepared") await moveChange(op, change, isOvertaken ? "canceled" : "replaced");
    return again.ok && again.value.id === change.id ? again : announce(op, again);
  },
);

/** From an applied change's card, in its own case. */
export const prepareUndo = operation(
  { name: "change.prepare-undo", needs: "case.work", kind: "write", audit: "optional" },
  async (op, { changeId }: { changeId: string }) => {
    const locked = await lockOwnChange(op, changeId);
    if (!locked.ok) return locked;
    return announce(op, await prepare(op, locked.value.inCase, locked.value.account, { kind: "undo", changeId }));
  },
);

/** Only a contract can be dated back. */
function whyTooLate({ kind, from }: ChangeRequest, { now, timeZone }: Wording): Refusal | undefined {
  if (!from || !isDay(from) || from >= dayOf(now, timeZone) || declarationOf(kind).startsItself) return undefined;
  return refuse(
    "change.from-passed",
    `${formatDay(from)} has passed. Choose a later first day, or none to start at once.`,
  );
}

async function announce(op: Op, change: Result<Change>): Promise<Result<Change>> {
  if (change.ok) await addToTimeline(op, change.value.caseId, { type: "change-prepared", changeId: change.value.id });
  return change;
}

/**
 * Refuses before it writes anything. The case is locked, so asking for the same thing twice yields one
 * change, and asking with other numbers replaces the card that is waiting.
 */
async function prepare(
  op: Op,
  inCase: Case,
  account: Account,
  asked: ChangeRequest,
  typedReason = "",
  proposer?: Authority["proposer"],
): Promise<Proposed<Change>> {
  if (inCase.subjectId && inCase.subjectId !== account.id) return OTHER_SUBJECT;
  const given = readReason(typedReason);
  if (!given.ok) return given;
  const wording = await op.wording();
  const late = whyTooLate(asked, wording);
  if (late) return late;
  const from = asked.from === dayOf(wording.now, wording.timeZone) ? undefined : asked.from;
  const assessed = await assess(op, { ...asked, from }, account, { ...authorityIn(inCase, op.now()), proposer });
  if (!assessed.ok) return assessed;
  const { request, effect, decision } = assessed.value;

  const waiting = (await pendingIn(op, inCase.id)).find(
    (other) =>
      other.state === "prepared" &&
      other.accountId === account.id &&
      dedupeKeyOf(other.request) === dedupeKeyOf(request),
  );
  const reason = given.value || waiting?.reason || "";
  await touchCase(op, inCase.id);
  if (
    waiting &&
    !(waiting.quote && "failure" in waiting.quote) &&
    canonical([waiting.request, waiting.effect, waiting.decision]) === canonical([request, effect, decision])
  ) {
    await op.db
      .update(changes)
      .set({ reason: op.keys.encrypt(reason) })
      .where(eq(changes.id, waiting.id));
    return ok({ ...waiting, reason });
  }
  if (waiting) await moveChange(op, waiting, "replaced");
  return ok(
    await insertChange(op, inCase, account, {
      request,
      effect,
      decision,
      reason,
      questions: waiting?.questions,
      ...proposer,
    }),
  );
}
