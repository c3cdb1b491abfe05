import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { accounts, people } from "./accounts";
import { cases } from "./cases";
import { encrypted, id, instant } from "./columns";
import { users } from "./users";
import { workers } from "./workers";

export const changes = pgTable(
  "changes",
  {
    id: id(),
    /** The order in which changes were prepared. Their times can tie, or come from different clocks. */
    position: bigint({ mode: "number" }).notNull().generatedAlwaysAsIdentity(),
    caseId: uuid()
      .notNull()
      .references(() => cases.id),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    state: text({
      enum: [
        "prepared",
        "awaiting-approval",
        "upcoming",
        "paying",
        "applied",
        "unpaid",
        "refused",
        "canceled",
        "replaced",
        "stale",
        "expired",
      ],
    }).notNull(),
    /** The kind of change and its parameters. */
    request: encrypted<unknown>().notNull(),
    /** The before and after that the card shows. */
    effect: jsonb().notNull(),
    /** A preview while prepared, the real decision once confirmed. */
    decision: jsonb().notNull(),
    reason: encrypted<string>().notNull(),
    /** Who asked for it. Null is the representative's own initiative. */
    contactId: uuid().references(() => people.id),
    /** As it stood at confirmation. */
    contactVerified: boolean().notNull().default(false),
    /** A user or a worker. */
    preparedBy: uuid().notNull(),
    /** Set for a worker's proposal, with which of its run's changes it is. */
    workerId: uuid().references(() => workers.id),
    placeInRun: integer(),
    preparedAt: instant().notNull(),
    confirmedBy: uuid().references(() => users.id),
    confirmedAt: instant(),
    /** A credit's key in the ledger, from confirmation on. */
    effectKey: text(),
    approvalDeadline: instant(),
    reminded: boolean().notNull().default(false),
    decidedBy: uuid().references(() => users.id),
    decidedAt: instant(),
    /** Why the approver said no. */
    denial: encrypted<string>(),
    /** What approvers asked when they sent it back, with the answers. */
    questions: encrypted<unknown>(),
    /** What was asked for, in words, where an approver approved less. */
    askedFor: text(),
    /** For one that starts later. */
    startsAt: instant(),
    /** For one that is made in Stripe: what Stripe says that it will charge. */
    quote: jsonb(),
    appliedAt: instant(),
    /** The rows that it wrote, as it found and left them. */
    edits: jsonb(),
    /** Whether what it gave is in `gifts`. */
    tallied: boolean().notNull().default(false),
    /** The change that has undone it. */
    undoneBy: uuid(),
    /** Set for one account's part of a bulk change. */
    bulkId: uuid(),
    /** The audit record of the latest change of state. */
    recordId: uuid(),
  },
  (table) => [
    index().on(table.caseId),
    index().on(table.accountId, table.state),
    index("changes_waiting").on(table.confirmedAt).where(sql`${table.state} = 'awaiting-approval'`),
    index("changes_upcoming").on(table.startsAt).where(sql`${table.state} = 'upcoming'`),
    index().on(table.appliedAt).where(sql`${table.appliedAt} is not null`),
    index("changes_to_tally").on(table.id).where(sql`${table.appliedAt} is not null and not ${table.tallied}`),
    index("changes_sent").on(table.approvalDeadline).where(sql`${table.approvalDeadline} is not null`),
  ],
);
