import { relations, sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import type { Contract } from "@/lib/domain/entitlements/account-facts";
import type { Value } from "@/lib/domain/features";
import { byteOrderedText, decimal, encrypted, id, instant, json, span } from "./columns";

export const accounts = pgTable(
  "accounts",
  {
    id: id(),
    externalId: text().notNull().unique(),
    name: text().notNull(),
    /** `fold(name)` and `fold(externalId)`, which every look-up compares against. */
    foldedName: byteOrderedText().notNull(),
    foldedExternalId: text().notNull(),
    domain: text(),
    reportedSeats: integer(),
    /** The billing system's id for the customer. */
    billingId: text(),
    /** What files last said of each of its subscriptions. Release 0.1.0 kept only a digest of that, in `imported`. */
    stated: jsonb(),
    imported: text(),
    /** Set when a billing system owns the subscription: its page there. */
    billingUrl: text(),
    /** By the keys that the admins have defined. */
    attributes: jsonb().$type<Record<string, string | number>>().notNull().default({}),
    /** The account whose contract covers this one. */
    parentId: uuid(),
    /** Set for a duplicate, which keeps its past and answers as that account from `mergedAt`. */
    mergedInto: uuid(),
    mergedAt: instant(),
  },
  (table) => [
    index().on(table.foldedName, table.id),
    index().on(table.foldedExternalId),
    index().on(table.domain).where(sql`${table.domain} is not null`),
    index().on(table.billingId).where(sql`${table.billingId} is not null`),
    index().on(table.parentId).where(sql`${table.parentId} is not null`),
    index().on(table.mergedInto).where(sql`${table.mergedInto} is not null`),
    index("accounts_name_trigrams").using("gin", table.foldedName.op("gin_trgm_ops")),
  ],
);

const ofAccount = () => ({
  id: id(),
  accountId: uuid()
    .notNull()
    .references(() => accounts.id),
});

/** For what a change gives for a time. */
const given = () => ({
  /** The latest change that extended it. */
  extensionId: uuid(),
  /** Whether its present end has been announced, and recorded in the audit log. */
  endWarned: boolean().notNull().default(false),
  endRecorded: boolean().notNull().default(false),
});

export const terms = pgTable(
  "terms",
  {
    ...ofAccount(),
    ...span(),
    plan: text().notNull(),
    source: text({ enum: ["free", "payment", "contract", "trial", "courtesy"] }).notNull(),
    /** Seats bought, which replace the plan's number. */
    seats: integer(),
    /** The term's end is a cancellation, not a lapse or a renewal date. */
    canceled: boolean().notNull().default(false),
    /** The subscription, the file or the contract that it came from. */
    subscription: text(),
    contract: jsonb().$type<Contract>(),
    /** Set when the time from here to the end is a grace period. */
    paidUntil: instant(),
    /** It ends when its subscription was found to be over. The real end is `paidUntil`, if anybody gave one. */
    endInferred: boolean().notNull().default(false),
    /** The change that gave it. Null for the customer's own terms and for billing's trials. */
    changeId: uuid(),
    ...given(),
  },
  (table) => [
    index().on(table.accountId),
    index("contracts_to_warn").on(table.endsAt).where(sql`${table.contract} is not null and not ${table.endWarned}`),
    index("terms_to_end").on(table.endsAt).where(sql`${table.changeId} is not null and not ${table.endRecorded}`),
  ],
);

/** A downgrade, or with no plan a cancellation, that waits for the end of the paid term. */
export const schedules = pgTable(
  "schedules",
  { ...ofAccount(), at: instant().notNull(), plan: text(), changeId: uuid().notNull() },
  (table) => [uniqueIndex("schedules_one_per_account").on(table.accountId), index().on(table.at)],
);

export const addOns = pgTable(
  "add_ons",
  {
    ...ofAccount(),
    ...span(),
    addOn: text().notNull(),
    quantity: integer().notNull().default(1),
    subscription: text(),
  },
  (table) => [index().on(table.accountId)],
);

/** What looked wrong in a subscription when it was last stated. */
export const billingConcerns = pgTable(
  "billing_concerns",
  {
    ...ofAccount(),
    subscription: text().notNull(),
    kind: text({ enum: ["collection-paused", "price-not-mapped", "price-not-confirmed", "status-unknown"] }).notNull(),
    /** The product's name, or the status. */
    subject: text().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

export const holds = pgTable("holds", { ...ofAccount(), ...span(), reason: encrypted<string>() }, (table) => [
  index().on(table.accountId),
]);

/** One feature is off, whatever gives it. The reason is its change's. */
export const blocks = pgTable(
  "blocks",
  { ...ofAccount(), ...span(), feature: text().notNull(), changeId: uuid() },
  (table) => [index().on(table.accountId)],
);

export const grants = pgTable(
  "grants",
  {
    ...ofAccount(),
    feature: text().notNull(),
    /** An amount's grant has a quantity, a setting's a value, and a flag's neither. */
    quantity: decimal(),
    value: json<Value>(),
    paid: boolean().notNull().default(false),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    revokedAt: instant(),
    changeId: uuid(),
    ...given(),
  },
  (table) => [
    index().on(table.accountId),
    index("grants_to_end").on(table.endsAt).where(sql`not ${table.endRecorded}`),
    check("grants_span", sql`${table.startsAt} < ${table.endsAt}`),
  ],
);

/** The earlier version of a plan that an account has kept, by its number among the catalog's `planVersions`. */
export const keptPlans = pgTable(
  "kept_plans",
  {
    ...ofAccount(),
    plan: text().notNull(),
    version: integer().notNull(),
    startsAt: instant().notNull(),
    endsAt: instant(),
  },
  (table) => [index().on(table.accountId)],
);

export const people = pgTable(
  "people",
  {
    id: id(),
    name: encrypted<string>().notNull(),
    email: encrypted<string>().notNull(),
    emailHash: text().notNull().unique("people_one_per_email"),
    /** A keyed hash of each word of the name. */
    nameHashes: text().array().notNull(),
  },
  (table) => [index("people_name_words").using("gin", table.nameHashes)],
);

export const memberships = pgTable(
  "memberships",
  {
    ...ofAccount(),
    ...span(),
    personId: uuid()
      .notNull()
      .references(() => people.id),
    roles: text().array().notNull(),
    /** What a file said of it. Null if it came another way. */
    imported: text(),
  },
  (table) => [index().on(table.accountId), index().on(table.personId)],
);

export const accountRelations = relations(accounts, ({ many, one }) => ({
  schedule: one(schedules),
  terms: many(terms),
  addOns: many(addOns),
  holds: many(holds),
  blocks: many(blocks),
  grants: many(grants),
  keptPlans: many(keptPlans),
  memberships: many(memberships),
}));

const belongsToAccount = (
  table:
    | typeof terms
    | typeof addOns
    | typeof holds
    | typeof blocks
    | typeof grants
    | typeof keptPlans
    | typeof memberships
    | typeof schedules,
) =>
  relations(table, ({ one }) => ({
    account: one(accounts, { fields: [table.accountId], references: [accounts.id] }),
  }));

export const termRelations = belongsToAccount(terms);
export const addOnRelations = belongsToAccount(addOns);
export const holdRelations = belongsToAccount(holds);
export const blockRelations = belongsToAccount(blocks);
export const grantRelations = belongsToAccount(grants);
export const keptPlanRelations = belongsToAccount(keptPlans);
export const membershipRelations = belongsToAccount(memberships);
export const scheduleRelations = belongsToAccount(schedules);
