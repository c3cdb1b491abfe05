import { eq } from "drizzle-orm";
import { grants, terms } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { warningTime } from "@/lib/desk/accounts/warning-time";
import { notifyOfEnd } from "@/lib/desk/notices/notify";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import { readChange, toChange } from "./change";

// What happens to an account by the clock. Each looks at the rows afresh, so a timer that is out of date does nothing.

/** A grant or a term that was given here, read under its account's lock. */
async function lockGiven(op: Op, id: string) {
  for (const table of [grants, terms]) {
    const read = async () => (await op.db.select().from(table).where(eq(table.id, id)))[0];
    const unlocked = await read();
    const account = unlocked && (await lockAccount(op, unlocked.accountId));
    const row = account && (await read());
    if (account && row?.endsAt) return { table, account, row: { ...row, endsAt: row.endsAt } };
  }
  return undefined;
}

export const warnOfEnd = operation(
  { name: "account.warn-of-end", needs: "system", kind: "write", audit: "optional" },
  async (op, id: string) => {
    const given = await lockGiven(op, id);
    if (!given || given.row.endWarned || warningTime(given.row) > op.now()) return ok(null);
    const { table, account, row } = given;
    await op.db.update(table).set({ endWarned: true }).where(eq(table.id, id));

    const change = await readChange(op, row.extensionId ?? row.changeId ?? "");
    if (change && !change.bulkId && row.endsAt > op.now())
      await notifyOfEnd(op, toChange(op, change), account, row.endsAt);
    return ok(null);
  },
);

export const recordEnd = operation(
  { name: "account.record-end", needs: "system", kind: "write", audit: "optional" },
  async (op, id: string) => {
    const given = await lockGiven(op, id);
    if (!given || given.row.endRecorded || given.row.endsAt > op.now()) return ok(null);
    const { table, account, row } = given;
    await op.db.update(table).set({ endWarned: true, endRecorded: true }).where(eq(table.id, id));

    const about = { accountId: account.id, endsAt: row.endsAt.toISOString() };
    op.record(
      table === grants
        ? { type: "grant.expired", grantId: id, ...about }
        : { type: "term.expired", termId: id, ...about },
    );
    op.refreshPages(`account:${account.id}`, "accounts");
    return ok(null);
  },
);

/** Taking the lock is what writes a schedule that has come due. */
export const carryOutSchedule = operation(
  { name: "account.carry-out-schedule", needs: "system", kind: "write", audit: "optional" },
  async (op, accountId: string) => {
    await lockAccount(op, accountId);
    return ok(null);
  },
);
