import { and, eq, gt, isNull, or } from "drizzle-orm";
import { newId } from "@/db/ids";
import { holds } from "@/db/schema";
import { ok, type Result } from "@/lib/base/result";
import { isoSpan, type Span } from "@/lib/base/time/span";
import { readReason } from "@/lib/domain/changes/reason";
import { openSpanFrom } from "@/lib/domain/changes/shared/length";
import { refusalOf } from "@/lib/domain/policy";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { announceNow } from "@/lib/records/webhooks/announce";
import { type Account, ifReadable, NO_SUCH_ACCOUNT } from "./load-account";
import { lockAccount } from "./lock-account";
import { editsOf, writeRows } from "./write-rows";

async function lockForHold(op: Op, accountId: string): Promise<Result<Account>> {
  const account = ifReadable(op, await lockAccount(op, accountId));
  if (!account) return NO_SUCH_ACCOUNT;
  op.refreshPages(`account:${accountId}`, "accounts");
  return refusalOf(op.decide({ action: "hold.manage", resource: account.resource })) ?? ok(account);
}

function recordHold(
  op: Op,
  type: "hold.placed" | "hold.released",
  hold: Span & { id: string; accountId: string },
): void {
  op.record({ type, holdId: hold.id, accountId: hold.accountId, ...isoSpan(hold) });
}

/** From now until it is released, or through its last day, the account is entitled to nothing. Placing a second hold does nothing. */
export const placeHold = operation(
  { name: "hold.place", needs: "account.search", kind: "write", audit: "optional" },
  async (op, { accountId, reason: typed, until }: { accountId: string; reason: string; until?: string }) => {
    const account = await lockForHold(op, accountId);
    if (!account.ok) return account;
    const reason = readReason(typed, "Give a reason for the hold.");
    if (!reason.ok) return reason;
    if (account.value.standing.onHold) return ok(null);

    const span = openSpanFrom(op.now(), { until: until || undefined }, await op.wording());
    if (!span.ok) return span;
    const hold = { id: newId(), accountId: account.value.id, ...span.value };
    await writeRows(op, "hold", [{ row: { ...hold, reason: op.keys.encrypt(reason.value) } }]);
    recordHold(op, "hold.placed", hold);
    await announceNow(op, accountId);
    return ok(null);
  },
);

export const releaseHold = operation(
  { name: "hold.release", needs: "account.search", kind: "write", audit: "optional" },
  async (op, { accountId }: { accountId: string }) => {
    const account = await lockForHold(op, accountId);
    if (!account.ok) return account;
    const now = op.now();
    const running = and(eq(holds.accountId, accountId), or(isNull(holds.endsAt), gt(holds.endsAt, now)));
    const found = await op.db.select().from(holds).where(running);
    const released = found.map((hold) => ({ ...hold, endsAt: now }));
    await writeRows(op, "hold", editsOf(found, released));
    for (const hold of released) recordHold(op, "hold.released", hold);
    await announceNow(op, accountId);
    return ok(null);
  },
);
