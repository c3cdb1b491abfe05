import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { accounts } from "./accounts";
import { encrypted, id, instant } from "./columns";

export const webhookEndpoints = pgTable("webhook_endpoints", {
  id: id(),
  url: encrypted<string>().notNull(),
  secret: encrypted<string>().notNull(),
  /** The secret before the last rotation, with which events are also signed until `previousUntil`. */
  previousSecret: encrypted<string>(),
  previousUntil: instant(),
  createdAt: instant().notNull(),
  /** It has asked to be left alone until then. */
  pausedUntil: instant(),
  /** It answered 410, and is sent nothing until an admin switches it on again. */
  goneAt: instant(),
  /** Since when every try has failed, and whether the admins know. */
  failingSince: instant(),
  adminsTold: boolean().notNull().default(false),
});

/** What was last announced of an account. Rows are kept up only while there is an endpoint. */
export const announcements = pgTable(
  "announcements",
  {
    accountId: uuid()
      .primaryKey()
      .references(() => accounts.id),
    /** The number of the account's latest event. */
    sequence: bigint({ mode: "number" }).notNull().default(0),
    /** Of the state that receivers know. Null stands for the state at `dueAt`. */
    digest: text(),
    /** When to look at the account again. */
    dueAt: instant(),
  },
  (table) => [index().on(table.dueAt)],
);

/** One event for one endpoint. Its id is the `webhook-id`. */
export const deliveries = pgTable(
  "deliveries",
  {
    id: id(),
    endpointId: uuid()
      .notNull()
      .references(() => webhookEndpoints.id, { onDelete: "cascade" }),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** The change that it tells of. */
    changeId: uuid(),
    type: text().notNull(),
    sequence: bigint({ mode: "number" }).notNull(),
    /** These exact characters are signed and sent. */
    body: encrypted<string>().notNull(),
    state: text({ enum: ["pending", "delivered", "failed"] }).notNull(),
    /** When it was written, or last replayed. */
    queuedAt: instant().notNull(),
    /** Set where its next try waits for the end of a pause. */
    dueAt: instant(),
    tries: integer().notNull().default(0),
    triedAt: instant(),
    /** What came of the last try. */
    outcome: text(),
  },
  (table) => [
    index().on(table.queuedAt),
    index().on(table.changeId).where(sql`${table.changeId} is not null`),
    index("deliveries_open").on(table.state, table.queuedAt).where(sql`${table.state} <> 'delivered'`),
  ],
);
