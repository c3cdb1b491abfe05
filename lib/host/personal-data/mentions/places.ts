import { type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import * as tables from "@/db/schema";

// Every encrypted column is in one of the two lists here. A test fails for one that is in neither.

export interface Place {
  table: PgTable;
  /** The primary key. */
  key: PgColumn;
  /** Its encrypted fields, each with what an export calls it. */
  fields: Record<string, string>;
  /** What a row is about, and when it was written. */
  caseId?: PgColumn | SQL;
  accountId?: PgColumn;
  contactId?: PgColumn;
  at?: PgColumn;
}

const { aliasProposals, cases, changes, credits, holds, imports, notes, outbox, receipts } = tables;
const { accountLists, bulkChanges, savedViews } = tables;
const { refusedQuestions, stripeCustomers, turns, usageCorrections, workerRuns, workers } = tables;

const place = <Table extends PgTable>(
  table: Table,
  fields: { [Field in keyof Table["$inferSelect"]]?: string },
  rest: Omit<Place, "table" | "fields">,
): Place => ({ table, fields: fields as Place["fields"], ...rest });

/** Where anyone may have written of anyone, in the order in which rows are locked. */
export const PLACES: Place[] = [
  place(workers, { instructions: "A worker's job description" }, { key: workers.id }),
  place(
    bulkChanges,
    {
      request: "A bulk change",
      target: "A bulk change's filter",
      reference: "A bulk change's reference",
      reason: "A bulk change's reason",
      remark: "Why a bulk change was denied or stopped",
    },
    { key: bulkChanges.id, at: bulkChanges.preparedAt },
  ),
  place(
    cases,
    {
      title: "A case's title",
      ticket: "A case's ticket",
      proposal: "A ticket's link",
      summary: "A case's summary",
      references: "A case's look-ups",
    },
    { key: cases.id, caseId: cases.id, at: cases.openedAt },
  ),
  place(turns, { request: "A message", reply: "A reply" }, { key: turns.id, caseId: turns.caseId, at: turns.at }),
  place(
    refusedQuestions,
    { question: "A question for the handbook" },
    {
      key: refusedQuestions.turnId,
      caseId: sql`(select case_id from turns where turns.id = refused_questions.turn_id)`,
      at: refusedQuestions.at,
    },
  ),
  place(
    workerRuns,
    { transcript: "A worker's run" },
    {
      key: workerRuns.id,
      caseId: sql`(select cases.id from cases where run_id = worker_runs.id and matter is null limit 1)`,
      at: workerRuns.at,
    },
  ),
  place(
    changes,
    {
      request: "A change",
      reason: "A change's reason",
      denial: "Why a change was denied",
      questions: "An approver's question",
    },
    {
      key: changes.id,
      caseId: changes.caseId,
      accountId: changes.accountId,
      contactId: changes.contactId,
      at: changes.preparedAt,
    },
  ),
  place(
    credits,
    { note: "A credit's note" },
    {
      key: credits.id,
      caseId: sql`(select case_id from changes where changes.id = credits.id)`,
      accountId: credits.accountId,
    },
  ),
  place(notes, { text: "A note" }, { key: notes.id, caseId: notes.caseId, accountId: notes.accountId, at: notes.at }),
  place(holds, { reason: "A hold's reason" }, { key: holds.id, accountId: holds.accountId, at: holds.startsAt }),
  place(
    usageCorrections,
    { reason: "Why a count was corrected" },
    { key: usageCorrections.id, accountId: usageCorrections.accountId, at: usageCorrections.at },
  ),
  place(
    receipts,
    { description: "A receipt" },
    { key: receipts.id, accountId: receipts.accountId, at: receipts.paidAt },
  ),
  place(
    stripeCustomers,
    { name: "A Stripe customer's name" },
    { key: stripeCustomers.id, accountId: stripeCustomers.accountId },
  ),
  place(savedViews, { name: "A view's name", query: "A view's filter" }, { key: savedViews.id, at: savedViews.at }),
  place(accountLists, { misses: "A pasted list" }, { key: accountLists.id, at: accountLists.at }),
  place(aliasProposals, { phrase: "A proposed name for a feature" }, { key: aliasProposals.id }),
  place(imports, { fileName: "An imported file's name" }, { key: imports.id, at: imports.at }),
  place(outbox, { message: "A notice that waits to be sent" }, { key: outbox.id, at: outbox.at }),
];

const OF_A_USER = "It is about a user or their sign-in, and no customer's person.";
const SECRET = "It is an address or a secret, which has to stay as it is.";

/** The encrypted columns that are not searched, each with the reason. */
export const NOT_SEARCHED: [PgColumn, string][] = [
  [tables.people.name, "Their own row gets a stand-in. Every other row is someone else."],
  [tables.people.email, "Their own row gets a stand-in. Every other row is someone else."],
  [tables.deliveries.body, "It has no free text. One that has their email is deleted whole."],
  [tables.idempotentAnswers.answer, "One that is about them is found by its hash, and deleted whole."],
  [tables.stagedRows.content, "Their own rows are dropped from a file of people that waits to be merged."],
  [tables.users.totpSecret, OF_A_USER],
  [tables.signIns.client, OF_A_USER],
  [tables.signIns.enrolling, OF_A_USER],
  [tables.securityEvents.address, OF_A_USER],
  [tables.webhookEndpoints.url, SECRET],
  [tables.webhookEndpoints.secret, SECRET],
  [tables.webhookEndpoints.previousSecret, SECRET],
  [workers.credential, SECRET],
];
