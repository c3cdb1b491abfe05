import { bigint, index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { bytes, encrypted, id, instant } from "./columns";
import { users } from "./users";
import { workers } from "./workers";

export const apiKeys = pgTable("api_keys", {
  id: id(),
  name: text().notNull(),
  /** SHA-256 of the key. It is random, so a slow hash would add nothing. */
  hash: text().notNull(),
  scopes: text({ enum: ["entitlements:read", "customers:write", "usage:write", "tickets:write", "mcp"] })
    .array()
    .notNull(),
  /** A token for MCP has that scope alone, one of these two as its owner, an end, and the tools that it may call. */
  userId: uuid().references(() => users.id),
  workerId: uuid().references(() => workers.id),
  expiresAt: instant(),
  tools: text().array(),
  createdAt: instant().notNull(),
  revokedAt: instant(),
  /** Reads are counted here, and not audited one by one. */
  requests: bigint({ mode: "number" }).notNull().default(0),
  lastUsedAt: instant(),
});

/** The answer to each write that came with an `Idempotency-Key`. */
export const idempotentAnswers = pgTable(
  "idempotent_answers",
  {
    apiKeyId: uuid().notNull(),
    key: text().notNull(),
    requestMac: bytes().notNull(),
    answer: encrypted<unknown>().notNull(),
    /** Of the person that it is about, so that an erasure finds it. */
    emailHash: text(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.apiKeyId, table.key] }), index().on(table.at)],
);
