import type { ledgerEntries } from "@/db/schema";
import type { Actor } from "@/lib/operation/actor";
import { must } from "@/lib/operation/result";
import { addEntry, findEntries } from "./built-in-entries";
import { type Entry, entryId, type Ledger } from "./ledger";

function entryOf({ number, accountId, claim, amount, currency }: typeof ledgerEntries.$inferSelect): Entry {
  return { id: entryId(number), customer: accountId, accountId, claim, amount, currency };
}

/** Records what is owed, in a transaction of its own like any other ledger, and tells the company's systems by webhook. */
export const builtInLedger = (actor: Actor): Ledger => ({
  find: async ({ key }) => must(await findEntries(actor, key)).map(entryOf),
  pay: async (order) => entryOf(must(await addEntry(actor, order))),
});
