import { sql } from "drizzle-orm";
import { bigint, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { accounts } from "./accounts";
import { bulkChanges } from "./bulk-changes";
import { cases } from "./cases";
import { changes } from "./changes";
import { encrypted, id, instant } from "./columns";
import { savedViews } from "./queries";
import { securityEvents } from "./security";
import { users } from "./users";
import { workerRuns } from "./workers";

/** What a user is told in the app. It holds ids alone, and its words are made when it is shown. */
export const notices = pgTable(
  "notices",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text({
      enum: [
        "waiting",
        "reminder",
        "applied",
        "paying",
        "review",
        "paid",
        "unpaid",
        "denied",
        "refused",
        "stale",
        "expired",
        "ending",
        "upcoming",
        "returned",
        "not-started",
        "contract-ending",
        "assigned",
        "unassigned",
        "security",
        "run",
        "billing",
        "webhook",
        "entered",
        "bulk-waiting",
        "bulk-decided",
        "bulk-ended",
      ],
    }).notNull(),
    caseId: uuid().references(() => cases.id),
    changeId: uuid().references(() => changes.id),
    accountId: uuid().references(() => accounts.id),
    securityEventId: uuid().references(() => securityEvents.id, { onDelete: "cascade" }),
    runId: uuid().references(() => workerRuns.id),
    viewId: uuid().references(() => savedViews.id, { onDelete: "cascade" }),
    bulkId: uuid().references(() => bulkChanges.id),
    /** How many accounts entered a view. */
    accounts: integer(),
    /** The deadline or the end that it warns of. */
    dueAt: instant(),
    at: instant().notNull(),
    readAt: instant(),
  },
  (table) => [index().on(table.userId, table.at)],
);

/** Emails and Slack messages, written in the transaction of what they tell of. A row goes once it is sent. */
export const outbox = pgTable(
  "outbox",
  {
    id: id(),
    via: text({ enum: ["email", "slack"] }).notNull(),
    message: encrypted<unknown>().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.at)],
);

/** A counter for each thing that open pages follow. */
export const pageVersions = pgTable("pulses", {
  topic: text().primaryKey(),
  version: bigint({ mode: "number" }).notNull().default(sql`1`),
});
