import { sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { logError } from "@/lib/base/process/log";
import { startSpan } from "@/lib/base/process/trace";
import { internalError, type Refusal, type Result, refuse } from "@/lib/base/result";
import { refusalOf, type WorkspaceAction } from "@/lib/domain/policy";
import { lacksWorkerPolicies } from "@/lib/kernel/policy/worker-policies";
import { type Actor, tokenOf } from "./actor";
import { isScope, type Scope } from "./key-token";
import { createOp, Journal, type Op } from "./op";
import { raiseVersions } from "./page-versions";
import { type Caller, loadCaller } from "./principal";
import { callerFor } from "./shared-rights";

export type { Op };

interface Spec {
  name: string;
  /** Asked of the policy before the work starts. The work asks again about each account that it touches. */
  needs: WorkspaceAction | Scope | "sign-in" | "first-factor" | "system" | "nothing";
  /**
   * A write runs in one transaction with its records. A read has none, and its records share a commit with other reads'.
   * Housekeeping that records nothing and is safe to repeat also runs as a read.
   */
  kind: "read" | "write";
  /** Success without a record is a bug, unless the operation is bookkeeping or may touch no customer's data. What a program or anyone at all can repeat at will is counted instead, whatever comes of it. */
  audit?: "optional" | "counted";
}

export type Operation<Input, Output> = (actor: Actor, input: Input) => Promise<Result<Output>>;

/** A write that waits longer than this for a lock gives its connection back. */
const LOCK_DEADLINE = sql`set local lock_timeout = '10s'`;
const LOCK_NOT_AVAILABLE = "55P03";
const BUSY = {
  ...refuse(
    "database.busy",
    "Other work, such as an import, is holding what this needs. Nothing was changed. Try again in a moment.",
  ),
  retryAfterSeconds: 10,
};

const SIGNED_OUT = refuse("sign-in.required", "You are signed out. Sign in and try again.");
const OWES_CODE = refuse("sign-in.code-required", "Finish signing in with a one-time code. Reload the page to do so.");

/**
 * The one way into the database: load the actor, ask the policy, do the work, record it.
 *
 * When the returned function resolves with a value, the work and its records are committed. When it
 * resolves with a refusal, the work is rolled back and the refusal's own record is committed. It never rejects.
 */
export function operation<Output, Input = void>(
  spec: Spec,
  work: (op: Op, input: Input) => Promise<Result<Output>>,
): Operation<Input, Output> {
  const perform: Operation<Input, Output> = async (actor, input) => {
    const { db, audit, clock } = actor.workspace;
    const journal = new Journal(actor, spec.name);

    async function run(handle: Database): Promise<Result<Output>> {
      const caller = await callerFor(actor, spec.kind, () => loadCaller(handle, actor.who, clock()));
      const op = createOp(actor, caller, handle, journal);
      const forbidden = spec.needs === "nothing" ? undefined : gate(op, caller, spec.needs);
      if (forbidden) return forbidden;
      const result = await work(op, input);
      if (journal.rows.length > 0) journal.add({ type: "rows.written" });
      if (result.ok && journal.isEmpty && !spec.audit) throw new Error(`${spec.name} recorded nothing`);
      return result;
    }

    try {
      const result =
        spec.kind === "read"
          ? await run(db)
          : await inTransaction(db, run, async (tx) => {
              await audit.insert(tx, journal.records);
              await raiseVersions(tx, journal.pagesToRefresh);
            });
      if (!result.ok) {
        // Someone who could not be identified has asked for nothing yet.
        if (result === SIGNED_OUT && actor.who.kind !== "user") return result;
        if (spec.audit === "counted" && !result.code.startsWith("policy.")) return result;
        journal.records = [];
        journal.add({ type: "refused", code: result.code });
      }
      if (!result.ok || spec.kind === "read") await audit.commit(journal.records);
      else if (!journal.isEmpty) audit.sealSoon();
      return result;
    } catch (error) {
      if ((error as { cause?: { code?: string } }).cause?.code === LOCK_NOT_AVAILABLE) return BUSY;
      logError(error, "An operation failed", { operation: spec.name, traceId: actor.traceId });
      return internalError(actor.traceId);
    }
  };

  return async (actor, input) => {
    const span = startSpan(spec.name);
    const result = await perform(actor, input);
    const refusal = result.ok ? undefined : result.code;
    span?.end({ attributes: { channel: actor.channel, refusal }, failed: refusal === "internal.error" });
    return result;
  };
}

function isIdentified(op: Op, { principal, lapse }: Caller): boolean {
  const { who } = op.actor;
  if (who.kind === "user" && who.signInId && (principal || lapse))
    for (const limit of ["idleMinutes", "signInHours"] as const) op.passes(limit, lapse !== limit);
  // A token works on its own channel alone, and nothing else works there.
  const isKnown = principal !== undefined && (tokenOf(who) !== undefined) === (op.actor.channel === "mcp");
  return "id" in who ? op.passes("signed-in", isKnown) : isKnown;
}

function gate(op: Op, caller: Caller, needs: Exclude<Spec["needs"], "nothing">): Refusal | undefined {
  const { who, workspace } = op.actor;
  if (!isIdentified(op, caller)) return SIGNED_OUT;
  if (caller.owesCode && needs !== "first-factor") return OWES_CODE;
  if (who.kind === "key") workspace.keyCalls.count(who.id);
  const lacking = who.kind === "worker" ? lacksWorkerPolicies(op.policy) : undefined;
  if (lacking) return lacking;
  if (needs === "sign-in" || needs === "first-factor") return undefined;
  if (isScope(needs))
    return op.passes("scope", op.principal.scopes?.includes(needs) ?? false)
      ? undefined
      : refuse("policy.scope", `This takes a key with the scope ${needs}.`);
  if (needs !== "system") return refusalOf(op.decide({ action: needs }));
  return who.kind === "system" ? undefined : refuse("policy.roles", "Only the product itself does this.");
}

async function inTransaction<Output>(
  db: Database,
  run: (tx: Database) => Promise<Result<Output>>,
  beforeCommit: (tx: Database) => Promise<void>,
): Promise<Result<Output>> {
  let refusal: Refusal | undefined;
  try {
    return await db.transaction(async (tx) => {
      const [, result] = await Promise.all([tx.execute(LOCK_DEADLINE).execute(), run(tx)]);
      if (result.ok) await beforeCommit(tx);
      else {
        refusal = result;
        tx.rollback();
      }
      return result;
    });
  } catch (error) {
    if (refusal) return refusal;
    throw error;
  }
}
