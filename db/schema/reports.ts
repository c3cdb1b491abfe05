import { bigint, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Value } from "@/lib/domain/features";
import { decimal, instant, json } from "./columns";

/** What applied changes gave away, in a form that can be added up. It is worked out from the change, once. */
export const gifts = pgTable(
  "gifts",
  {
    changeId: uuid().primaryKey(),
    kind: text({ enum: ["grant", "trial", "courtesy", "credit"] }).notNull(),
    /** The key of a grant's feature or of a term's plan, or a credit's currency. */
    subject: text().notNull(),
    accountId: uuid().notNull(),
    userId: uuid().notNull(),
    at: instant().notNull(),
    /** Equal for reasons that differ only in case, accents and punctuation. */
    reasonHash: text().notNull(),
    days: integer().notNull(),
    units: decimal().notNull(),
    /** In minor units. Null where the catalog had no price for it. */
    amount: bigint({ mode: "number" }),
    currency: text(),
    /** Set for a new grant or term, and not for an extension. */
    endsAt: instant(),
    /** What the account had of a grant's feature with it. */
    reached: json<Value>(),
  },
  (table) => [index().on(table.at)],
);

/** A check by support that answered No, or a meter that ran out, once for each account, feature, cause and day. */
export const stops = pgTable(
  "stops",
  { day: text().notNull(), accountId: uuid().notNull(), feature: text().notNull(), code: text().notNull() },
  (table) => [primaryKey({ columns: [table.day, table.accountId, table.feature, table.code] })],
);
