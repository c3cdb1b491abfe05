import { orderedId } from "@/db/bulk";
import type { Database } from "@/db/database";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Limits } from "@/lib/domain/limits/limits";
import { type Decision, denied, type Policy, type PolicyQuestion, type Principal } from "@/lib/domain/policy";
import type { AuditEvent } from "@/lib/kernel/audit/events";
import type { AuditRecord, Digests } from "@/lib/kernel/audit/record";
import type { Job } from "@/lib/kernel/jobs/job";
import type { Gates } from "@/lib/kernel/limits/gates";
import type { Keys } from "@/lib/kernel/workspace/keys";
import { defaultLimitsOn, policyLimitsOf, type Rules } from "@/lib/kernel/workspace/rules";
import { type Actor, tokenOf } from "./actor";
import { keptCatalog, loadCatalog } from "./load-catalog";
import type { PageGroup } from "./page-versions";
import type { Caller } from "./principal";

/** What an operation works with. It lives for one run. */
export interface Op extends Pick<Caller, "lastSeenAt"> {
  actor: Actor;
  principal: Principal;
  /** The operation's transaction. Using the workspace's own handle meanwhile would hang the embedded database. */
  db: Database;
  keys: Keys;
  /** As they stood when it began. */
  rules: Rules;
  limits: Limits;
  policy: Policy;
  passes: Gates["passes"];
  /** Read it after taking a lock, or what the previous holder wrote lies in the future. */
  now(): Date;
  /** When the request came in, before any wait for a connection or a lock. */
  arrivedAt: Date;
  /** Read once in a run, unless it is asked for afresh. A write that alters no account can do with the one in force as it began. */
  catalog(options?: { afresh?: boolean; asBegun?: boolean }): Promise<Catalog>;
  wording(): Promise<Wording>;
  /** Asks the policy, about the actor unless another is given. The next record names the question and the answer. */
  decide(question: PolicyQuestion, about?: Principal): Decision;
  /** Asks the policy in passing, as for a list's filter or a button, with no mention in the record. */
  may(question: PolicyQuestion, about?: Principal): boolean;
  /** Adds a record that commits with the operation or not at all, and returns its id. */
  record(event: AuditEvent): string;
  /** Puts the digests of rows that were written in the next record. Verifying the audit log reports a row that has none. */
  recordDigests(rows: Digests): void;
  /** Moves a long write's records so far out of memory and into its transaction. */
  flushRecords(): Promise<void>;
  /** Adds jobs that commit with the operation or not at all. */
  enqueue(...jobs: Job[]): Promise<void>;
  /** Tells the open pages that follow these topics, when a write commits. */
  refreshPages(...topics: PageGroup[]): void;
}

/** Collects what one run leaves behind besides its own writes. */
export class Journal {
  records: AuditRecord[] = [];
  /** It stays false when the records are flushed. */
  isEmpty = true;
  decision: AuditRecord["decision"];
  /** The digests that are in no record yet. */
  rows: Digests = [];
  policyVersion: string;
  readonly pagesToRefresh = new Set<PageGroup>();
  readonly arrivedAt: Date;

  constructor(
    private readonly actor: Actor,
    private readonly operation: string,
  ) {
    this.arrivedAt = actor.workspace.clock();
    this.policyVersion = actor.workspace.policy.version;
  }

  add(event: AuditEvent): string {
    const { who, channel, traceId, workspace } = this.actor;
    const id = orderedId();
    this.isEmpty = false;
    this.records.push({
      id,
      at: workspace.clock().toISOString(),
      actor: "id" in who ? { kind: who.kind, id: who.id } : who,
      channel,
      client: tokenOf(who)?.id,
      traceId,
      policyVersion: this.policyVersion,
      operation: this.operation,
      decision: this.decision,
      event,
      rows: this.rows.length > 0 ? this.rows.splice(0) : undefined,
    });
    return id;
  }
}

const NOBODY: Principal = { id: "visitor", roles: [], level: 0 };

/** Whatever its owner may do, an outside agent only reads and prepares. */
const NOT_THROUGH_MCP: PolicyQuestion["action"][] = [
  "approval.decide",
  "attributes.set",
  "audit.read",
  "case.oversee",
  "credit.settle",
  "hold.manage",
  "usage.correct",
  "workspace.manage",
];

export function createOp(actor: Actor, caller: Caller, db: Database, journal: Journal): Op {
  const { keys, clock, queue, gates, audit } = actor.workspace;
  const { rules, principal = NOBODY } = caller;
  const policy = actor.workspace.policy.withLimits(policyLimitsOf(rules));
  journal.policyVersion = policy.version;
  const isBarred = ({ action }: PolicyQuestion, about: Principal) =>
    actor.channel === "mcp" && about === principal && NOT_THROUGH_MCP.includes(action);
  // A write may wait for a lock first, and must then have the catalog that is in force.
  let catalog = db === actor.workspace.db ? keptCatalog(caller.catalogStamp) : undefined;
  const op: Op = {
    actor,
    principal,
    lastSeenAt: caller.lastSeenAt,
    db,
    keys,
    rules,
    limits: { ...defaultLimitsOn(actor.workspace.models), ...rules.setLimits },
    policy,
    passes: gates.passes,
    now: clock,
    arrivedAt: journal.arrivedAt,
    async catalog(options) {
      if (options?.asBegun) catalog ??= keptCatalog(caller.catalogStamp);
      if (!catalog || options?.afresh) catalog = await loadCatalog(db, clock());
      return catalog;
    },
    async wording() {
      const { timeZone, attributes } = rules;
      return { catalog: await op.catalog(), timeZone, attributes, ownTimeZone: caller.timeZone, now: clock() };
    },
    decide(question, about = principal) {
      const decision = policy.decide(about, question);
      if (isBarred(question, about)) return denied(decision, "policy.channel", "That cannot be done through MCP.");
      const unmet = decision.unmet.map(({ code }) => code);
      if (!unmet.includes("policy.error"))
        for (const gate of ["policy.roles" as const, ...policy.reachedBy(about, question)])
          gates.passes(gate, !unmet.includes(gate));
      const { id, roles, level } = about;
      journal.decision = {
        ...question,
        principal: id,
        roles,
        level,
        outcome: decision.outcome,
        unmet,
      };
      return decision;
    },
    may: (question, about = principal) =>
      !isBarred(question, about) && policy.decide(about, question).outcome === "allowed",
    record: (event) => journal.add(event),
    recordDigests: (rows) => journal.rows.push(...rows),
    flushRecords: () => audit.insert(db, journal.records.splice(0)),
    enqueue: (...jobs) => queue.add(db, jobs),
    refreshPages(...topics) {
      for (const topic of topics) journal.pagesToRefresh.add(topic);
    },
  };
  return op;
}

/** For work that the product does for a user who is not there. It reads, and is judged, as they would be. */
export function withRightsOf(op: Op, principal: Principal): Op {
  return {
    ...op,
    principal,
    may: (question, about = principal) => op.may(question, about),
    decide: (question, about = principal) => op.decide(question, about),
  };
}
