import { z } from "zod";
import { postTicket } from "@/lib/agents/workers/triage/post-ticket";
import type { Result } from "@/lib/base/result";
import { resolvedSchema } from "@/lib/domain/entitlements/resolved";
import type { Scope } from "@/lib/kernel/operation/key-token";
import type { Operation } from "@/lib/kernel/operation/operation";
import { checkEntitlements } from "./checks";
import { eventsIn, eventsInput, eventsOutput, postEvents } from "./events";
import type { Asked } from "./exchange";
import { queryAccounts } from "./query";
import { queryInput, queryOutput } from "./query-schemas";
import { getAccount, listAccounts, listLedger } from "./reads";
import {
  accountInput,
  accountOutput,
  accountPage,
  contractInput,
  id,
  ledgerPage,
  membershipInput,
  pageInput,
  personInput,
  receiptInput,
  receiptOutput,
  seatsInput,
  subscriptionInput,
  ticketInput,
  ticketOutput,
  usageInput,
} from "./schemas";
import {
  putAccount,
  putContract,
  putMembership,
  putPerson,
  putReceipt,
  putSeats,
  putSubscription,
  putUsage,
} from "./writes";

/** One route of `/api/v1`. The router and the OpenAPI document both come from this. */
export interface Endpoint<Input = never, Output = unknown> {
  name: string;
  method: "GET" | "PUT" | "POST";
  path: string;
  summary: string;
  scope: Scope;
  /** The path's parameters, the query's, and `body`. */
  input: z.ZodObject;
  /** For an endpoint that reads and checks its body by itself. The schema is for the document. */
  ownBody?: { schema: z.ZodType; read(headers: Asked["headers"], bytes: Result<Buffer>): Result<unknown> };
  output: z.ZodType<Output>;
  run: Operation<Input, Output>;
}

/** Checks that the schemas fit the operation. */
const endpoint = <Schema extends z.ZodObject, Output>(
  spec: Omit<Endpoint<z.output<Schema>, Output>, "input" | "scope"> & { input: Schema; scope?: Scope },
): Endpoint => ({
  scope: spec.method === "GET" ? "entitlements:read" : "customers:write",
  ...spec,
});

const ofAccount = z.object({ externalId: id.describe("Your own id for the account.") });

export const ENDPOINTS: Endpoint[] = [
  endpoint({
    name: "listAccounts",
    method: "GET",
    path: "/accounts",
    summary: "List the accounts, by external id",
    input: pageInput,
    output: accountPage,
    run: listAccounts,
  }),
  endpoint({
    name: "queryAccounts",
    method: "POST",
    path: "/queries",
    summary: "List, count and add up the accounts that a filter matches",
    scope: "entitlements:read",
    input: z.object({ body: queryInput }),
    output: queryOutput,
    run: queryAccounts,
  }),
  endpoint({
    name: "getAccount",
    method: "GET",
    path: "/accounts/{externalId}",
    summary: "Read an account",
    input: ofAccount,
    output: accountOutput,
    run: getAccount,
  }),
  endpoint({
    name: "getEntitlements",
    method: "GET",
    path: "/accounts/{externalId}/entitlements",
    summary: "Read what an account is entitled to",
    input: ofAccount.extend({
      // An offset's plus sign arrives as a space unless it was escaped.
      at: z
        .string()
        .overwrite((at) => at.replace(/ (?=\d\d:\d\d$)/, "+"))
        .optional()
        .describe("An instant, or a day, which means its last moment."),
    }),
    output: resolvedSchema.extend({
      stale: z
        .literal(true)
        .optional()
        .describe("The database is away, and this is from the account's last known rows."),
      ageSeconds: z.int().optional().describe("How long ago those were read."),
    }),
    run: checkEntitlements,
  }),
  endpoint({
    name: "putAccount",
    method: "PUT",
    path: "/accounts/{externalId}",
    summary: "Create or update an account. A field that is left out stays as it is",
    input: ofAccount.extend({ body: accountInput }),
    output: accountOutput,
    run: putAccount,
  }),
  endpoint({
    name: "putSubscription",
    method: "PUT",
    path: "/accounts/{externalId}/subscriptions/{subscriptionId}",
    summary: "State a subscription as it stands now",
    input: ofAccount.extend({ subscriptionId: id, body: subscriptionInput }),
    output: resolvedSchema,
    run: putSubscription,
  }),
  endpoint({
    name: "putContract",
    method: "PUT",
    path: "/accounts/{externalId}/contracts/{reference}",
    summary: "State a signed contract as it stands now",
    input: ofAccount.extend({ reference: id, body: contractInput }),
    output: resolvedSchema,
    run: putContract,
  }),
  endpoint({
    name: "putMembership",
    method: "PUT",
    path: "/accounts/{externalId}/memberships",
    summary: "Add a member, change their roles, or end their membership",
    input: ofAccount.extend({ body: membershipInput }),
    output: membershipInput,
    run: putMembership,
  }),
  endpoint({
    name: "putSeats",
    method: "PUT",
    path: "/accounts/{externalId}/seats",
    summary: "Report the seats in use",
    input: ofAccount.extend({ body: seatsInput }),
    output: accountOutput,
    run: putSeats,
  }),
  endpoint({
    name: "putUsage",
    method: "PUT",
    path: "/accounts/{externalId}/usage/{feature}",
    summary: "Report a quantity's level, or a meter's total in this period",
    scope: "usage:write",
    input: ofAccount.extend({ feature: id, body: usageInput }),
    output: resolvedSchema.shape.entitlements.element,
    run: putUsage,
  }),
  endpoint({
    name: "postEvents",
    method: "POST",
    path: "/events",
    summary: "Count use, as one CloudEvent or a batch. The same source and id count once",
    scope: "usage:write",
    input: z.object({ body: z.unknown() }),
    ownBody: { schema: eventsInput, read: eventsIn },
    output: eventsOutput,
    run: (actor, input) => postEvents({ ...actor, workspace: actor.workspace.apart.events() }, input),
  }),
  endpoint({
    name: "putReceipt",
    method: "PUT",
    path: "/accounts/{externalId}/receipts/{receiptId}",
    summary: "Record or correct what an account paid",
    input: ofAccount.extend({ receiptId: id, body: receiptInput }),
    output: receiptOutput,
    run: putReceipt,
  }),
  endpoint({
    name: "listLedger",
    method: "GET",
    path: "/ledger",
    summary: "List the credits that the built-in ledger has recorded as owed, oldest first",
    input: pageInput.extend({
      cursor: z
        .string()
        .regex(/^LE-\d{1,9}$/, "must be a nextCursor, or an entry's id")
        .optional(),
    }),
    output: ledgerPage,
    run: listLedger,
  }),
  endpoint({
    name: "putPerson",
    method: "PUT",
    path: "/people",
    summary: "Create or rename a person",
    input: z.object({ body: personInput }),
    output: personInput,
    run: putPerson,
  }),
  endpoint({
    name: "postTicket",
    method: "POST",
    path: "/tickets",
    summary: "Hand a ticket to a triage worker. A ticket that has an open case gets that one",
    scope: "tickets:write",
    input: z.object({ body: ticketInput }),
    output: ticketOutput,
    run: postTicket,
  }),
];
