import { eq, max } from "drizzle-orm";
import { takeLock } from "@/db/database";
import { ledgerEntries } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { entryId, type Order } from "@/lib/domain/credits/ledger";
import { operation } from "@/lib/kernel/operation/operation";
import { lockAccounts } from "@/lib/records/customers/locks";
import { announceNow } from "@/lib/records/webhooks/announce";
import { findClaim } from "../claims";

export const findEntries = operation(
  { name: "ledger.find", needs: "system", kind: "read", audit: "optional" },
  async (op, key: string) => ok(await op.db.select().from(ledgerEntries).where(eq(ledgerEntries.key, key))),
);

/** Entries are numbered under a lock, so a program that pages through them never passes one that is still to commit. */
export const addEntry = operation(
  { name: "ledger.add", needs: "system", kind: "write", audit: "optional" },
  async (op, { key, accountId, claim, amount, currency }: Order) => {
    await lockAccounts(op, [accountId]);
    await takeLock(op.db, "ledger");
    const earlier = await op.db.query.ledgerEntries.findFirst({ where: eq(ledgerEntries.key, key) });
    if (earlier) return ok(earlier);

    const [last] = await op.db.select({ number: max(ledgerEntries.number) }).from(ledgerEntries);
    const number = Math.max(last?.number ?? 0, op.rules.numberFloor) + 1;
    const row = { number, key, accountId, claim, amount, currency, at: op.now() };
    await op.db.insert(ledgerEntries).values(row);
    op.record({ type: "credit.owed", accountId, key, amount, currency });

    const receipt = (await findClaim(op, claim ?? ""))?.receipt.externalId;
    const data = { id: entryId(row.number), key, claim, receipt: receipt ?? null, amount: Math.abs(amount), currency };
    const credit = await op.db.query.credits.findFirst({
      where: (one, { and, ne }) => and(eq(one.key, key), eq(one.accountId, accountId), ne(one.state, "unpaid")),
    });
    await announceNow(op, accountId, {
      changeId: credit?.id,
      event: { type: amount < 0 ? "credit.reversed" : "credit.owed", data },
    });
    return ok(row);
  },
);
