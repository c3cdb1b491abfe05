import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, uuid } from "drizzle-orm/pg-core";
import { accounts } from "./accounts";
import { cases } from "./cases";
import { encrypted, id, instant } from "./columns";
import { users } from "./users";

/** What users write for each other: on an account, or in a case as they hand it over. */
export const notes = pgTable(
  "notes",
  {
    id: id(),
    accountId: uuid().references(() => accounts.id),
    caseId: uuid().references(() => cases.id),
    text: encrypted<string>().notNull(),
    pinned: boolean().notNull().default(false),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.accountId),
    index().on(table.caseId),
    check("notes_one_place", sql`num_nonnulls(${table.accountId}, ${table.caseId}) = 1`),
  ],
);
