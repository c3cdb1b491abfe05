import { bigint, date, index, integer, pgTable, uuid } from "drizzle-orm/pg-core";

// Money is in millionths of a dollar, and days are those of the workspace's time zone.

/** A row for each turn. It holds no text, and outlives the conversation. */
export const turnSpend = pgTable(
  "turn_usage",
  {
    turnId: uuid().primaryKey(),
    day: date().notNull(),
    userId: uuid().notNull(),
    caseId: uuid().notNull(),
    inputTokens: integer().notNull().default(0),
    outputTokens: integer().notNull().default(0),
    /** A call that is not settled yet, or that reported no tokens, is in it at its worst case. */
    cost: bigint({ mode: "number" }).notNull().default(0),
  },
  (table) => [index().on(table.day)],
);

/** The sum of a day's costs, in one row so that one statement can check it and add to it. */
export const dailySpend = pgTable("daily_spend", {
  day: date().primaryKey(),
  cost: bigint({ mode: "number" }).notNull(),
});
