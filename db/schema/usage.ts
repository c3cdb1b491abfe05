import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { accounts } from "./accounts";
import { decimal, encrypted, id, instant } from "./columns";
import { users } from "./users";

const ofFeature = () => ({
  accountId: uuid()
    .notNull()
    .references(() => accounts.id),
  feature: text().notNull(),
});

/** Events are kept to know a repeat by, and then expire. No answer is read from them. */
export const usageEvents = pgTable(
  "usage_events",
  {
    /** A hash of its source and id, either of which may name a person. */
    id: uuid().primaryKey(),
    accountId: uuid().notNull(),
    feature: text().notNull(),
    at: instant().notNull(),
    value: decimal().notNull(),
    receivedAt: instant().notNull(),
  },
  (table) => [index().on(table.receivedAt)],
);

/** A meter's running total, or a quantity's last level, for a day or a part of one. These are kept for good. */
export const usageTallies = pgTable(
  "usage_tallies",
  {
    ...ofFeature(),
    /** A feature can change its kind, and its old tallies then mean nothing. */
    isLevel: boolean().notNull(),
    startsAt: instant().notNull(),
    used: decimal(),
    reportedAt: instant().notNull(),
    isTotal: boolean().notNull().default(false),
    /** Since when a meter has grown without being held against its thresholds. */
    uncheckedSince: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.feature, table.isLevel, table.startsAt] }),
    index("usage_tallies_unchecked").on(table.uncheckedSince).where(sql`${table.uncheckedSince} is not null`),
  ],
);

/** A meter reaches each threshold once in a period. */
export const usageThresholds = pgTable(
  "usage_thresholds",
  {
    ...ofFeature(),
    /** It is 1970 for a meter that never resets. */
    periodStart: instant().notNull(),
    percent: integer().notNull(),
    at: instant().notNull(),
    used: decimal().notNull(),
    limit: decimal().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.feature, table.periodStart, table.percent] })],
);

export const usageCorrections = pgTable(
  "usage_corrections",
  {
    id: id(),
    ...ofFeature(),
    at: instant().notNull(),
    before: decimal(),
    after: decimal().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    reason: encrypted<string>().notNull(),
  },
  (table) => [index().on(table.accountId)],
);
