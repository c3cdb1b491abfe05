import { boolean, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { encrypted, id, instant } from "./columns";

export const users = pgTable("users", {
  id: id(),
  email: text().notNull().unique(),
  name: text().notNull(),
  /** Null until they have chosen a password or come in through the identity provider. */
  joinedAt: instant(),
  passwordHash: text(),
  /** Who they were at the identity provider when they first came in through it. */
  providerIssuer: text(),
  providerSubject: text(),
  totpSecret: encrypted<string>(),
  /** The time step of the last code that was accepted. Null exactly when they have no second factor. */
  totpStep: integer(),
  /** A keyed hash of each recovery code that is left. */
  recoveryHashes: text().array().notNull().default([]),
  /** Null goes by the workspace's. */
  timeZone: text(),
  /** A representative's level, 1 or 2. Everyone else has 0. */
  level: integer().notNull().default(0),
  deactivatedAt: instant(),
});

const userId = () =>
  uuid()
    .notNull()
    .references(() => users.id);

export const userRoles = pgTable(
  "user_roles",
  {
    userId: userId(),
    role: text({ enum: ["representative", "approver", "admin", "auditor"] }).notNull(),
    endsAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.role] })],
);

export const signIns = pgTable(
  "sign_ins",
  {
    id: id(),
    userId: userId(),
    method: text({ enum: ["password", "provider"] }).notNull(),
    client: encrypted<{ address: string; device: string }>().notNull(),
    passedCode: boolean().notNull().default(false),
    /** The secret of a second factor that is being set up, until a code proves that the app has it. */
    enrolling: encrypted<string>(),
    startedAt: instant().notNull(),
    lastSeenAt: instant().notNull(),
    endedAt: instant(),
  },
  (table) => [index().on(table.userId)],
);

export const setupLinks = pgTable("setup_links", {
  tokenHash: text().primaryKey(),
  /** Whose password it sets. Null for the first admin's link. */
  userId: uuid().references(() => users.id),
  expiresAt: instant().notNull(),
});
