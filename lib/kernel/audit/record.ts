import canonicalize from "canonicalize";
import { isId } from "@/lib/base/is-id";
import type { Decision, PolicyQuestion, Principal } from "@/lib/domain/policy";
import type { AuditEvent } from "./events";

export const CHANNELS = {
  browser: "Browser",
  assistant: "Assistant",
  api: "API",
  mcp: "MCP",
  worker: "Worker",
  cli: "Command line",
  system: "System",
};

export type Channel = keyof typeof CHANNELS;

/** A question to the policy and its answer, with all that it takes to put it again. */
export type RecordedDecision = PolicyQuestion & {
  /** Whose rights counted. */
  principal: string;
  roles: Principal["roles"];
  level: number;
  outcome: Decision["outcome"];
  unmet: string[];
};

export type RowKind =
  "grant" | "term" | "add-on" | "kept-plan" | "membership" | "hold" | "block" | "schedule" | "credit" | "user-roles";

/** A deleted row's digest is null, and a new row has no `was`. */
export type Digests = [kind: RowKind, rows: [id: string, digest: string | null, was?: string][]][];

export interface AuditRecord {
  id: string;
  at: string;
  actor: { kind: "user" | "worker" | "key"; id: string } | { kind: "operator" | "system" | "visitor" };
  channel: Channel;
  /** Through MCP: the id of the token, which stands for one client. */
  client?: string;
  traceId: string;
  policyVersion: string;
  operation: string;
  /** The last that the operation asked for. */
  decision?: RecordedDecision;
  event: AuditEvent;
  /** What was written since the operation's record before. */
  rows?: Digests;
}

export interface Entry {
  seq: number;
  /** The base64 hash of the entry before. */
  prev: string | null;
  record: AuditRecord;
}

/** RFC 8785. */
export function canonical(value: object): string {
  return canonicalize(value) ?? "";
}

/**
 * The same for a record, in about half the time. RFC 8785 is `JSON.stringify` with the keys in order, which an object
 * keeps unless a key is a number. A record's keys are the product's own words.
 */
export function recordText(record: AuditRecord): string {
  return JSON.stringify(inOrder(record));
}

function inOrder(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(inOrder);
  const ordered: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) ordered[key] = inOrder((value as typeof ordered)[key]);
  return ordered;
}

/** The canonical form of an entry, from that of its record. */
export function entryText(seq: number, prev: Buffer | undefined, record: string): string {
  return `{"prev":${prev ? `"${prev.toString("base64")}"` : null},"record":${record},"seq":${seq}}`;
}

export interface Filing {
  recordId: string;
  at: string;
  type: string;
  actor: string;
  channel: string;
  accountId: string | null;
}

/** Nothing that a request could have put in a record may keep it from being sealed. */
const asId = (text = "") => (isId(text) ? text.toLowerCase() : null);

/** What an entry is looked up by. A visitor who signs in is filed as the user whom they proved to be. */
export function filingOf({ id, at, actor, channel, event }: AuditRecord): Filing {
  const signingIn = actor.kind === "visitor" && "userId" in event ? event.userId : undefined;
  return {
    recordId: id,
    at,
    type: event.type,
    actor: asId("id" in actor ? actor.id : signingIn) ?? actor.kind,
    channel,
    accountId: asId("accountId" in event ? event.accountId : undefined),
  };
}
