import { eq } from "drizzle-orm";
import { newId } from "@/db/ids";
import { changes } from "@/db/schema";
import { type Account, loadAccount, NO_SUCH_ACCOUNT } from "@/lib/accounts/load-account";
import type { AccountSelector, UnresolvedAccount } from "@/lib/accounts/resolve-account";
import { resolveMember, type UnresolvedPerson } from "@/lib/accounts/resolve-member";
import { canonical } from "@/lib/audit/record";
import { addToTimeline, type Case, lockOwnCase, openCase, touchCase } from "@/lib/cases/case";
import { assignSubject } from "@/lib/cases/set-subject";
import { type Op, operation } from "@/lib/operation/operation";
import { ok, type Refusal, type Result, refuse } from "@/lib/operation/result";
import { assess } from "./assess";
import {
  authorityIn,
  type Change,
  lockOwnChange,
  moveChange,
  OTHER_SUBJECT,
  pendingIn,
  readReason,
  toChange,
} from "./change";
import type { Gap, Proposed } from "./kind";
import { type Adjustment, type ChangeRequest, matterOf } from "./request";
import { requestTitle } from "./wording";

type Prepared = { accountId: string /** The email of the person whom it is about. */; person?: string } & (
  | { status: "prepared"; change: Change }
  /** The account was found, but the request makes no sense for it, or lacks something. */
  | { status: "not-prepared"; refusal: Refusal | Gap }
);

interface Asked {
  caseId: string;
  account?: AccountSelector;
  /** A name or an email, for a change that is about a person. With no account, theirs is used. */
  person?: string;
  request: ChangeRequest;
  reason?: string;
}

/** From the conversation. Nothing that the customer has changes until a person confirms. */
export const prepareChange = operation(
  { name: "change.prepare", needs: "case.work", kind: "write" },
  async (op, input: Asked): Promise<Result<Prepared | UnresolvedAccount | UnresolvedPerson>> => {
    const own = await lockOwnCase(op, input.caseId);
    if (!own.ok) return own;
    const { subjectId } = own.value;
    const found = await resolveMember(op, input.account ?? (subjectId ? { id: subjectId } : undefined), input.person);
    if (!found.ok) return found;
    if ("status" in found.value) return ok(found.value);
    const { account, person } = found.value;
    op.record({ type: "account.read", accountId: account.id });

    const request = { ...input.request, personId: person?.id };
    const change = await prepare(op, own.value, account, request, input.reason);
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
    const assessed = await assess(op, input.request, account, { contactId: null, contactVerified: false });
    if (!assessed.ok) return assessed;

    const opened = await openCase(op, requestTitle(assessed.value.request, await op.wording()));
    await assignSubject(op, opened.id, account.id);
    return announce(op, await prepare(op, opened, account, input.request, input.reason));
  },
);

/** From a card: with other numbers, or as it was after it went stale. A change is never edited, so this makes another. */
export const prepareAgain = operation(
  { name: "change.prepare-again", needs: "case.work", kind: "write", audit: "optional" },
  async (op, input: { changeId: string; reason?: string; adjust?: Adjustment }) => {
    const locked = await lockOwnChange(op, input.changeId);
    if (!locked.ok) return locked;
    const { change, inCase, account } = locked.value;
    if (!["prepared", "stale", "expired"].includes(change.state))
      return refuse("change.settled", "This change is no longer open. Ask for a new one.");

    const again = await prepare(
      op,
      inCase,
      account,
      { ...change.request, versions: undefined, ...input.adjust },
      input.reason ?? change.reason,
    );
    if (again.ok && change.state !== "prepared") await moveChange(op, change, "replaced");
    return again.ok && again.value.id === change.id ? again : announce(op, again);
  },
);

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
): Promise<Proposed<Change>> {
  if (inCase.subjectId && inCase.subjectId !== account.id) return OTHER_SUBJECT;
  const given = readReason(typedReason);
  if (!given.ok) return given;
  const assessed = await assess(op, asked, account, authorityIn(inCase, op.now()));
  if (!assessed.ok) return assessed;
  const { request, effect, decision } = assessed.value;

  const waiting = (await pendingIn(op, inCase.id)).find(
    (other) =>
      other.state === "prepared" && other.accountId === account.id && matterOf(other.request) === matterOf(request),
  );
  const reason = given.value || waiting?.reason || "";
  await touchCase(op, inCase.id);
  if (
    waiting &&
    canonical([waiting.request, waiting.effect, waiting.decision]) === canonical([request, effect, decision])
  ) {
    await op.db
      .update(changes)
      .set({ reason: op.keys.encrypt(reason) })
      .where(eq(changes.id, waiting.id));
    return ok({ ...waiting, reason });
  }
  if (waiting) await moveChange(op, waiting, "replaced");

  const ids = { caseId: inCase.id, accountId: account.id, contactId: inCase.contactId };
  const id = newId();
  const recordId = op.record({ type: "change.prepared", changeId: id, ...ids, kind: request.kind });
  const [row] = await op.db
    .insert(changes)
    .values({
      id,
      ...ids,
      state: "prepared",
      request: op.keys.encrypt(request),
      effect,
      decision,
      reason: op.keys.encrypt(reason),
      preparedBy: op.principal.id,
      preparedAt: op.now(),
      recordId,
    })
    .returning();
  if (!row) throw new Error("The new change was not returned");
  op.pulse(`account:${account.id}`);
  return ok(toChange(op, row));
}
