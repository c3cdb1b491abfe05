import { eq, max } from "drizzle-orm";
import { takeLock } from "@/db/database";
import { ledgerEntries } from "@/db/schema";
import { lockAccounts } from "@/lib/customers/locks";
import type { Actor } from "@/lib/operation/actor";
import { operation } from "@/lib/operation/operation";
import { must, ok } from "@/lib/operation/result";
import { announceNow } from "@/lib/webhooks/announce";
import { findClaim } from "../claims";
import type { Entry, Ledger, Order } from "./ledger";

export const entryId = (number: number): string => `LE-${number}`;

function entryOf({ number, accountId, claim, amount, currency }: typeof ledgerEntries.$inferSelect): Entry {
  return { id: entryId(number), customer: accountId, accountId, claim, amount, currency };
}

const findEntries = operation(
  { name: "ledger.find", needs: "system", kind: "read", audit: "optional" },
  async (op, key: string) => ok(await op.db.select().from(ledgerEntries).where(eq(ledgerEntries.key, key))),
);

/** Entries are numbered under a lock, so a program that pages through them never passes one that is still to commit. */
const addEntry = operation(
  { name: "ledger.add", needs: "system", kind: "write", audit: "optional" },
  async (op, { key, accountId, claim, amount, currency }: Order) => {
    await lockAccounts(op, [accountId]);
    await takeLock(op.db, "ledger");
    const earlier = await op.db.query.ledgerEntries.findFirst({ where: eq(ledgerEntries.key, key) });
    if (earlier) return ok(earlier);

    const [last] = await op.db.select({ number: max(ledgerEntries.number) }).from(ledgerEntries);
    const row = { number: (last?.number ?? 0) + 1, key, accountId, claim, amount, currency, at: op.now() };
    await op.db.insert(ledgerEntries).values(row);
    op.record({ type: "credit.owed", accountId, key, amount, currency });

    const receipt = (await findClaim(op, claim))?.receipt.externalId;
    const data = { id: entryId(row.number), key, claim, receipt, amount, currency };
    const credit = await op.db.query.credits.findFirst({
      where: (one, { and, ne }) => and(eq(one.key, key), eq(one.accountId, accountId), ne(one.state, "unpaid")),
    });
    await announceNow(op, accountId, { changeId: credit?.id, event: { type: "credit.owed", data } });
    return ok(row);
  },
);

/** Records what is owed, in a transaction of its own like any other ledger, and tells the company's systems by webhook. */
export const builtInLedger = (actor: Actor): Ledger => ({
  find: async ({ key }) => must(await findEntries(actor, key)).map(entryOf),
  pay: async (order) => entryOf(must(await addEntry(actor, order))),
});
