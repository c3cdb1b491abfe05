import { DAY, HOUR, MINUTE } from "@/lib/base/time/span";

/** Sizes and lengths of time that are part of the product's make. What an admin can change is in `limits.ts`. */
export const BOUNDS = {
  /** Tests, brackets and the words between them. */
  filterParts: 200,
  /** Of a pasted list, or of the accounts that a filter names. */
  listEntries: 20_000,
  /** Use on a past day is worked out account by account. */
  accountsWithPastUse: 5000,
  viewsOfUser: 100,
  /** Those that a bulk change looks at, whether or not it changes them. */
  bulkAccounts: 250_000,
  reasonCharacters: 500,
  idCharacters: 200,
  nameCharacters: 200,
  searchCharacters: 200,
  summaryCharacters: 1000,
  pageCharacters: 50_000,
  ticketCharacters: 500,
  /** A catalog, or a file of policy cases. */
  documentBytes: 2 ** 20,
  /** Of lists and objects, in JSON and in YAML. */
  nesting: 64,
  mostSeats: 1_000_000_000,
  /** Of an allowance, a grant or a reported use. Up to here a whole number is exact in JSON. */
  mostAmount: 1e15,
  noteCharacters: 1000,
  /** How long before a contract ends its owner is told. */
  contractWarning: 30 * DAY,
  eventsInBatch: 1000,
  /** How far an event's own time may lie before and after its arrival. */
  eventLateness: 35 * DAY,
  eventEarliness: 5 * MINUTE,
  /** It is longer than an event may be late, so a repeat is either known or refused. */
  eventsKept: 40 * DAY,
  webhookEndpoints: 10,
  inboxPage: 25,
  deliveriesKept: 30 * DAY,
  idempotencyKeysKept: DAY,
  securityEventsKept: 90 * DAY,
  /** How long before a grant or a term ends its case's assignee is told. */
  endWarning: 24 * HOUR,
  /** From when an account's page says that a grant or an add-on is ending. */
  endingSoon: 7 * DAY,
  /** How long a worker's proposal or ticket waits in the inbox. */
  offerWaits: 7 * DAY,
  /** A term that ends this soon can be followed by a courtesy term. */
  aboutToEnd: 14 * DAY,
};
