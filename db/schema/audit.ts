import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { bytes, instant } from "./columns";

/** Committed records that wait for the sealer. */
export const auditPending = pgTable("audit_pending", {
  position: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
  /** Those that were committed together, a line for each, under one MAC. */
  records: text().notNull(),
  mac: bytes().notNull(),
  /** Set by the sealer on forged or replayed records, which stay here as evidence. */
  rejected: boolean().notNull().default(false),
});

/** The chain. A trigger refuses updates and deletes. */
export const auditEntries = pgTable(
  "audit_entries",
  {
    seq: bigint({ mode: "number" }).primaryKey(),
    /** Text, not jsonb: these exact bytes are what is hashed. */
    entry: text().notNull(),
    /** The roots of the whole subtrees that end with this entry, smallest first. The first is its own hash. */
    hashes: bytes().notNull(),
    /** A keyed MAC of its own hash, so that rewriting the whole chain takes the secret. */
    mac: bytes().notNull(),
    // What it is filed under. Each is copied from the record, and verified against it.
    recordId: uuid().notNull().unique("audit_entries_one_per_record"),
    at: instant().notNull(),
    type: text().notNull(),
    /** A user's or a key's id, and otherwise the kind of actor. */
    actor: text().notNull(),
    channel: text().notNull(),
    accountId: uuid(),
  },
  (table) => [
    index("audit_entries_by_time").using("brin", table.at),
    index().on(table.type, table.seq),
    index().on(table.actor, table.seq),
    index().on(table.accountId, table.seq).where(sql`${table.accountId} is not null`),
  ],
);

/** One row once anything is sealed. The sealer goes on from here, so entries that are cut from the end leave a gap. */
export const auditHead = pgTable(
  "audit_head",
  {
    id: integer().primaryKey().default(1),
    size: bigint({ mode: "number" }).notNull(),
    /** The hash of the last entry, then the roots of the tree's whole subtrees, largest first. */
    hashes: bytes().notNull(),
    mac: bytes().notNull(),
  },
  (table) => [check("audit_head_is_single", sql`${table.id} = 1`)],
);

/** How sending checkpoints last went. It is shown to auditors, and decides nothing. */
export const checkpointSendings = pgTable("checkpoint_sendings", {
  via: text({ enum: ["file", "webhook"] }).primaryKey(),
  size: bigint({ mode: "number" }).notNull(),
  at: instant().notNull(),
  failure: text(),
});

/** Each time that another set of policies, or of their limits, came into force. */
export const policyActivations = pgTable(
  "policy_activations",
  {
    position: integer().primaryKey().generatedAlwaysAsIdentity(),
    version: text().notNull(),
    at: instant().notNull(),
    /** Null when it came with a start of the product, or from the command line. */
    userId: uuid(),
    policies: jsonb().notNull(),
    limits: jsonb().notNull(),
  },
  (table) => [index().on(table.version)],
);

/** When a page last recorded that a user saw an account. */
export const recordedViews = pgTable(
  "recorded_views",
  { userId: uuid().notNull(), accountId: uuid().notNull(), at: instant().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.accountId] })],
);
