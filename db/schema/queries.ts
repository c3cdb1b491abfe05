import { sql } from "drizzle-orm";
import { boolean, doublePrecision, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { QueryText } from "@/lib/domain/queries/query";
import { decimal, encrypted, id, instant, span } from "./columns";
import { users } from "./users";

// The first four tables are a projection of what the engine says. They can always be worked out again from accounts' rows.

/** Triggers add a row for every account whose rows are written, so no writer can forget to. */
export const staleAccounts = pgTable(
  "stale_accounts",
  {
    accountId: uuid().notNull(),
    /** Set if only its use is to be worked out again, from this instant on. */
    useDueAt: instant(),
  },
  (table) => [index().on(table.useDueAt), index().on(table.accountId)],
);

/** A row is never changed or deleted, so a process can keep what it has read. */
export const shapes = pgTable("shapes", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  digest: text().notNull().unique(),
  shape: jsonb().notNull(),
});

export const accountStretches = pgTable(
  "account_stretches",
  { accountId: uuid().notNull(), ...span(), shape: integer().notNull(), ends: jsonb().notNull(), nextEnd: instant() },
  (table) => [index().on(table.accountId), index().on(table.shape), index().on(table.nextEnd)],
);

/** Present use. What is unknown has no row, and the empty feature has an account's highest share. */
export const accountUses = pgTable(
  "account_uses",
  {
    accountId: uuid().notNull(),
    feature: text().notNull(),
    used: decimal().notNull(),
    /** Of the allowance, in percent. */
    share: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.feature] }), index().on(table.feature, table.share)],
);

/** What somebody pasted, as it was matched then. */
export const accountLists = pgTable("account_lists", {
  id: id(),
  accountIds: uuid().array().notNull(),
  /** The entries that matched no account, or several. */
  misses: encrypted<unknown>().notNull(),
  at: instant().notNull(),
});

export const savedViews = pgTable(
  "saved_views",
  {
    id: id(),
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    name: encrypted<string>().notNull(),
    query: encrypted<QueryText>().notNull(),
    shared: boolean().notNull().default(false),
    /** Set while it is watched: when it is next looked at. */
    dueAt: instant(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.ownerId), index().on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);

/** Who was in a watched view when it was last looked at. */
export const viewMembers = pgTable(
  "view_members",
  {
    viewId: uuid()
      .notNull()
      .references(() => savedViews.id, { onDelete: "cascade" }),
    accountId: uuid().notNull(),
    /** Null for those that were in it when the watch began. */
    enteredAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.viewId, table.accountId] })],
);
