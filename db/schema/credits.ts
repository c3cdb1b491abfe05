import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { accounts } from "./accounts";
import { changes } from "./changes";
import { encrypted, id, instant } from "./columns";
import { users } from "./users";

/** Whole minor units, and an ISO 4217 code. */
const money = () => ({ amount: bigint({ mode: "number" }).notNull(), currency: text().notNull() });

const accountId = () =>
  uuid()
    .notNull()
    .references(() => accounts.id);

/** What a customer paid. */
export const receipts = pgTable(
  "receipts",
  {
    id: id(),
    accountId: accountId(),
    /** The company's own id for it, or the number of Stripe's invoice. */
    externalId: text().notNull(),
    ...money(),
    paidAt: instant().notNull(),
    description: encrypted<string>(),
    /** Rises when the amount, the currency or the date is corrected. */
    version: integer().notNull(),
    stripeInvoice: text().unique("receipts_one_per_invoice"),
    stripeCustomer: text(),
    stripeLivemode: boolean(),
    /** From `stripe_fetches`: the fetch that last changed it. */
    stripeFetch: bigint({ mode: "number" }),
  },
  (table) => [
    uniqueIndex().on(table.accountId, table.externalId),
    index().on(table.stripeCustomer).where(sql`${table.stripeCustomer} is not null`),
    check("receipts_amount", sql`${table.amount} >= 0`),
  ],
);

export const claims = pgTable(
  "claims",
  {
    /** 509 is CL-509. */
    number: integer().primaryKey(),
    accountId: accountId(),
    receiptId: uuid()
      .notNull()
      .references(() => receipts.id),
    ...money(),
    openedAt: instant().notNull(),
    withdrawnAt: instant(),
  },
  (table) => [
    index().on(table.accountId),
    index().on(table.receiptId),
    check("claims_amount", sql`${table.amount} > 0`),
  ],
);

/** Each version that an admin has saved. */
export const creditPolicies = pgTable("credit_policies", {
  version: integer().primaryKey(),
  at: instant().notNull(),
  userId: uuid().references(() => users.id),
  windowDays: integer().notNull(),
  currencies: jsonb().$type<Record<string, { threshold: number; maximum: number }>>().notNull(),
});

/** The checkpoint of a credit, or of a change in Stripe, that the policy has allowed: what the ledger is to be told, and how far that has got. */
export const credits = pgTable(
  "credits",
  {
    /** Its change's. */
    id: uuid()
      .primaryKey()
      .references(() => changes.id),
    accountId: accountId(),
    /** A goodwill credit, a reversal and a change in Stripe have none. */
    claim: integer().references(() => claims.number),
    /** For a reversal, whose amount is negative: the credit that it takes back. */
    reverses: uuid(),
    /** For a change in Stripe, whose amount is the charge: what Stripe is told. */
    update: jsonb(),
    key: text().notNull(),
    ...money(),
    ledger: text({ enum: ["stripe", "stripe-test", "built-in"] }).notNull(),
    /** The ledger's own id for the account. */
    customer: text().notNull(),
    state: text({ enum: ["queued", "sending", "uncertain", "review", "paid", "unpaid"] }).notNull(),
    /** The number of the attempt that may write. An earlier one has lost its turn. */
    attempt: integer().notNull().default(0),
    /** Attempts that the ledger gave no answer to. */
    failures: integer().notNull().default(0),
    /** When the next attempt may start, which during one is the end of its lease. Null while none is to come. */
    dueAt: instant(),
    /** Why it is uncertain or in review, in the product's own words. */
    trouble: text(),
    /** The ledger's id for its entry. */
    entry: text(),
    settledBy: uuid().references(() => users.id),
    note: encrypted<string>(),
  },
  (table) => [
    uniqueIndex("credits_one_per_claim").on(table.claim).where(sql`${table.state} <> 'unpaid'`),
    uniqueIndex("credits_one_reversal").on(table.reverses).where(sql`${table.state} <> 'unpaid'`),
    index().on(table.accountId),
    index().on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index("credits_in_review").on(table.id).where(sql`${table.state} = 'review'`),
  ],
);

/** The built-in ledger: what the company owes, and pays by its own means. */
export const ledgerEntries = pgTable("ledger_entries", {
  number: integer().primaryKey(),
  key: text().notNull().unique("ledger_entries_one_per_key"),
  accountId: accountId(),
  claim: text(),
  ...money(),
  at: instant().notNull(),
});
