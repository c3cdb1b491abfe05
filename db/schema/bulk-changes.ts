import { sql } from "drizzle-orm";
import { bigint, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { accounts } from "./accounts";
import { decimal, encrypted, id, instant, span } from "./columns";
import { users } from "./users";

/** One change for many accounts. Once it is approved, a closed case with its id holds the accounts' own changes. */
export const bulkChanges = pgTable(
  "bulk_changes",
  {
    id: id(),
    state: text({
      enum: [
        "preparing",
        "prepared",
        "awaiting-approval",
        "running",
        "stopped",
        "done",
        "denied",
        "canceled",
        "expired",
      ],
    }).notNull(),
    request: encrypted<unknown>().notNull(),
    /** The filter, its words, and the names in it that matched no account or several. */
    target: encrypted<unknown>().notNull(),
    /** The bulk change that it reverses. */
    undoes: uuid(),
    /** The conversation, or for an agent the user, whose next request of its kind replaces it until it is confirmed. */
    originId: uuid(),
    /** Set for a promotion. */
    ...span(),
    reference: encrypted<string>().notNull(),
    reason: encrypted<string>().notNull(),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    preparedAt: instant().notNull(),
    confirmedAt: instant(),
    approvalDeadline: instant(),
    decidedBy: uuid().references(() => users.id),
    decidedAt: instant(),
    /** Why it was denied, or why it stopped by itself. */
    remark: encrypted<string>(),
    /** It rises with every write, so Confirm knows that it is of the rows that were shown, and a job that it is the latest. */
    version: integer().notNull().default(0),
    /** When its next job is due. Null while none is to come. */
    dueAt: instant(),
  },
  (table) => [index().on(table.preparedAt), index().on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);

export const bulkRows = pgTable(
  "bulk_rows",
  {
    bulkId: uuid()
      .notNull()
      .references(() => bulkChanges.id),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    state: text({ enum: ["waiting", "included", "taken-out", "left-out", "applied", "skipped"] }).notNull(),
    /** For an undo: the change that it reverses. */
    undoes: uuid(),
    /** The completed request, and the before and after. It has nothing that anybody typed. */
    request: jsonb(),
    effect: jsonb(),
    /** The policies that ask for the approver. */
    unmet: text().array().notNull().default([]),
    /** Why it is left out or was skipped, in the product's own words. */
    why: text(),
    days: integer(),
    quantity: decimal(),
    amount: bigint({ mode: "number" }),
    currency: text(),
    changeId: uuid(),
    assessedAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.bulkId, table.accountId] }),
    index().on(table.bulkId, table.state, table.accountId),
  ],
);
