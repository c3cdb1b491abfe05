import { eq } from "drizzle-orm";
import { accounts, schedules } from "@/db/schema";
import { hasEnded, isoSpan, type Span } from "@/lib/base/time/span";
import { type AccountFacts, grantSpan, outlineOfGrant, type Schedule } from "@/lib/domain/entitlements/account-facts";
import type { RowVerb } from "@/lib/kernel/audit/events";
import { digestsOf } from "@/lib/kernel/audit/rows";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "./load-account";
import { type Edit, editsOf, writeRows } from "./write-rows";

/** What a change has set for later. */
export interface Deadlines {
  /** The grants, and the terms given here, that have a new end. */
  endings: (Span & { id: string })[];
  schedule?: Schedule;
}

/**
 * Stores the difference that a change makes to an account's rows, with an audit record for each row. The caller holds the
 * account's lock, and sets the timers.
 */
export async function saveRows(op: Op, account: Account, after: AccountFacts, changeId: string): Promise<Deadlines> {
  const { id: accountId, stored } = account;
  if (after.holds !== stored.holds || after.reportedSeats !== stored.reportedSeats)
    throw new Error("A change sets neither an account's holds nor the seats that were reported");
  const about = (span: Span) => ({ changeId, accountId, ...isoSpan(span) });
  const endings: Deadlines["endings"] = [];

  const now = op.now();

  /** A new end is still to be announced, and one that a change brought about at once is on record already. */
  function endState(verb: RowVerb, { row, was }: Edit<Span>) {
    if (verb === "ended" && (hasEnded(row, now) || Number(row.endsAt) === Number(was?.endsAt)))
      return { endWarned: true, endRecorded: true };
    const isNew = Number(row.endsAt) !== Number(was?.endsAt) || !was;
    return (
      isNew && {
        endWarned: false,
        endRecorded: false,
        ...(verb === "extended" ? { extensionId: changeId } : !was && { extensionId: null }),
      }
    );
  }

  function editsIn<Row extends { id: string }>(rowsOf: (facts: AccountFacts) => Row[]) {
    const owned = (facts: AccountFacts) => rowsOf(facts).map((row) => ({ ...row, accountId }));
    return editsOf(owned(stored), owned(after));
  }

  for (const edit of editsIn(({ grants }) => grants)) {
    const { row, was } = edit;
    const verb = verbOf(edit, Number(row.revokedAt) !== Number(was?.revokedAt));
    await writeRows(op, "grant", [{ ...edit, row: { ...row, ...(!was && { changeId }), ...endState(verb, edit) } }]);
    const type =
      verb === "ended" || verb === "dropped"
        ? row.revokedAt
          ? "grant.revoked"
          : "grant.changed"
        : (`grant.${verb}` as const);
    op.record({ type, grantId: row.id, ...outlineOfGrant(row), ...about(grantSpan(row)) });
    if (!row.revokedAt && verb !== "changed") endings.push(row);
  }

  for (const edit of editsIn(({ terms }) => terms)) {
    const { row, was } = edit;
    const { id, plan, source, seats, canceled, givenHere } = row;
    const verb = verbOf(edit, canceled && !was?.canceled);
    const givenBy = givenHere !== was?.givenHere && { changeId: givenHere ? changeId : null };
    await writeRows(op, "term", [{ ...edit, row: { ...row, ...givenBy, ...endState(verb, edit) } }]);
    op.record({ type: `term.${verb}`, termId: id, plan, source, seats, canceled, ...about(row) });
    if (givenHere && !edit.deleted && !hasEnded(row, now) && verb !== "changed") endings.push(row);
  }

  for (const edit of editsIn(({ addOns }) => addOns)) {
    const { id: addOnId, addOn } = edit.row;
    await writeRows(op, "add-on", [edit]);
    op.record({ type: `add-on.${verbOf(edit)}`, addOnId, addOn, ...about(edit.row) });
  }

  for (const edit of editsIn(({ blocks }) => blocks)) {
    const { id: blockId, feature } = edit.row;
    await writeRows(op, "block", [{ ...edit, row: { changeId, ...edit.row } }]);
    op.record({ type: edit.was ? "block.lifted" : "block.placed", blockId, feature, ...about(edit.row) });
  }

  for (const edit of editsIn(({ keptPlans }) => keptPlans)) {
    const { plan, version } = edit.row;
    await writeRows(op, "kept-plan", [edit]);
    op.record({ type: edit.was ? "plan-version.left" : "plan-version.kept", plan, version, ...about(edit.row) });
  }

  for (const edit of editsIn(({ memberships }) => memberships)) {
    const { id: membershipId, personId, roles } = edit.row;
    await writeRows(op, "membership", [edit]);
    op.record({ type: `membership.${verbOf(edit)}`, membershipId, personId, roles, ...about(edit.row) });
  }

  if (after.parentId !== stored.parentId) {
    await op.db.update(accounts).set({ parentId: after.parentId }).where(eq(accounts.id, accountId));
    op.record({ type: "account.parent-set", changeId, accountId, parentId: after.parentId });
  }

  op.refreshPages(`account:${accountId}`, "accounts");
  if (stored.schedule === after.schedule) return { endings };
  await replaceSchedule(op, account, after.schedule, changeId);
  return { endings, schedule: after.schedule ?? undefined };
}

/** A row is named by what became of its end. `isStopped` says that it was revoked or canceled, wherever its end lies. */
function verbOf({ row, was, deleted }: Edit<Span>, isStopped = false): RowVerb {
  if (!was) return "created";
  if (deleted) return "dropped";
  const [end, formerEnd] = [Number(row.endsAt ?? Infinity), Number(was.endsAt ?? Infinity)];
  if (end > formerEnd) return "extended";
  return end < formerEnd || isStopped ? "ended" : "changed";
}

/** An account has at most one, which the audit log knows by the account's id. */
async function replaceSchedule(op: Op, account: Account, schedule: Schedule | null, changeId: string): Promise<void> {
  const { id: accountId, stored } = account;
  const rowsOf = (one: Schedule | null) => (one ? [{ ...one, id: accountId }] : []);
  await op.db.delete(schedules).where(eq(schedules.accountId, accountId));
  op.recordDigests(digestsOf("schedule", rowsOf(schedule), rowsOf(stored.schedule)));
  if (stored.schedule) op.record({ type: "schedule.cleared", changeId, accountId });
  if (!schedule) return;
  await op.db.insert(schedules).values({ ...schedule, accountId, changeId });
  op.record({ type: "schedule.set", changeId, accountId, plan: schedule.plan, at: schedule.at.toISOString() });
}
