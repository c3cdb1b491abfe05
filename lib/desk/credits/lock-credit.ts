import { eq } from "drizzle-orm";
import { newId } from "@/db/ids";
import { credits } from "@/db/schema";
import { lockCase } from "@/lib/desk/cases/case";
import { applyRows } from "@/lib/desk/changes/apply-rows";
import { type Change, moveChange, readChange, toChange } from "@/lib/desk/changes/change";
import { notifyRequester } from "@/lib/desk/notices/notify";
import { withTerm } from "@/lib/domain/changes/shared/giving";
import type { Credit } from "@/lib/domain/credits/state";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import { moveCredit } from "./credit";

export interface LockedCredit {
  credit: Credit;
  change: Change;
  account: Account;
}

/** Locks the case, open or closed, and then the account, as confirming does. Whether the actor may read it is for the caller to ask. */
export async function lockCredit(op: Op, id: string): Promise<LockedCredit | undefined> {
  const unlocked = await readChange(op, id);
  const account = unlocked && (await lockCase(op, unlocked.caseId)) && (await lockAccount(op, unlocked.accountId));
  const row = account && (await readChange(op, id));
  const credit = row && (await op.db.query.credits.findFirst({ where: eq(credits.id, id) }));
  return account && row && credit && { credit, change: toChange(op, row), account };
}

/** Ends a credit and its change together. Whoever confirmed it is told, unless it went through at the first attempt. */
export async function endCredit(
  op: Op,
  { credit, change, account }: LockedCredit,
  values: Partial<Credit> & { state: "paid" | "unpaid" },
): Promise<void> {
  await moveCredit(op, credit, { ...values, dueAt: null });
  const { request, effect } = change;
  // Billing's days are in no count of ours, so the days that Stripe has added to a trial are put on record as given here too.
  if (values.state === "paid" && effect.stripe && effect.end) {
    const span = { startsAt: new Date(effect.end.before), endsAt: new Date(effect.end.after) };
    await applyRows(
      op,
      change,
      account,
      withTerm({ account: account.stored, newId }, { plan: request.plan ?? "", source: "trial", ...span }),
    );
  }
  if (values.state === "paid") await moveChange(op, change, "applied", { appliedAt: op.now() });
  else await moveChange(op, change, "unpaid");
  if (credit.attempt > 1 || credit.state === "review") await notifyRequester(op, values.state, change, account);
}
