import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import type { Attribute } from "@/lib/domain/attributes";
import { bytes, encrypted, id, instant } from "./columns";

/** Exactly one row. */
export const workspace = pgTable(
  "workspace",
  {
    id: integer().primaryKey().default(1),
    timeZone: text().notNull().default("UTC"),
    demo: boolean().notNull().default(false),
    /** The limits that differ from their defaults, and the features that have a maximum of their own. */
    limits: jsonb().$type<Record<string, number>>().notNull().default({}),
    quantities: jsonb().$type<Record<string, number>>().notNull().default({}),
    /** The attributes that accounts can have. */
    attributes: jsonb().$type<Attribute[]>().notNull().default([]),
    /** Changes to a subscription that Stripe owns are made there. */
    stripeWrites: boolean().notNull().default(false),
    passwordsOff: boolean().notNull().default(false),
    secondFactorRequired: boolean().notNull().default(false),
    /** In the demo, the hash that its users share. */
    demoPasswordHash: text(),
    /** New claims, ledger entries and webhooks are numbered above this. Each restore raises it. */
    numberFloor: integer().notNull().default(0),
  },
  (table) => [check("workspace_is_single", sql`${table.id} = 1`)],
);

export const wrappedKeys = pgTable("wrapped_keys", {
  name: text().primaryKey(),
  wrapped: bytes().notNull(),
});

export const catalogVersions = pgTable("catalog_versions", {
  version: integer().primaryKey(),
  effectiveAt: instant().notNull(),
  content: jsonb().notNull(),
  /** The earlier versions of plans that customers have kept. */
  planVersions: jsonb(),
  /** A version never changes, and by this a process can tell that it has it already. */
  stamp: uuid().notNull().defaultRandom(),
});

export const rateCounters = pgTable("rate_counters", {
  key: text().primaryKey(),
  resetsAt: instant().notNull(),
  count: integer().notNull(),
});

/** Words that users would like a feature to be known by. */
export const aliasProposals = pgTable(
  "alias_proposals",
  {
    id: id(),
    feature: text().notNull(),
    phrase: encrypted<string>().notNull(),
    phraseHash: text().notNull(),
    times: integer().notNull().default(1),
  },
  (table) => [uniqueIndex().on(table.phraseHash, table.feature)],
);
