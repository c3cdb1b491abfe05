import { and, eq, lte } from "drizzle-orm";
import { changes } from "@/db/schema";
import { ok, refuse } from "@/lib/base/result";
import { lockCase, mayRead } from "@/lib/desk/cases/case";
import { notifyRequester } from "@/lib/desk/notices/notify";
import { defineTask, someOf } from "@/lib/kernel/jobs/task";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { ifReadable } from "@/lib/records/accounts/load-account";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import { confirmerOf, moveChange, NO_SUCH_CHANGE, readChange, toChange, upcomingOf } from "./change";
import { START_JOB, settle } from "./settle";

// A change that was allowed for a later day, from then until it starts.

async function lockUpcoming(op: Op, changeId: string) {
  const unlocked = await readChange(op, changeId);
  const inCase = unlocked && (await lockCase(op, unlocked.caseId));
  const account = inCase && (await lockAccount(op, unlocked.accountId));
  const row = account && (await readChange(op, changeId));
  return inCase && account && row ? { change: toChange(op, row), inCase, account } : undefined;
}

/** It is checked as its confirmation was, and applied only if it still does what its card showed. */
const startChange = operation(
  { name: "change.start", needs: "system", kind: "write", audit: "optional" },
  async (op, changeId: string) => {
    const { change, account } = (await lockUpcoming(op, changeId)) ?? {};
    if (change?.state !== "upcoming" || !account) return ok(null);
    const { contactId, contactVerified, decidedBy } = change;
    const rightsOf = await confirmerOf(op, change);
    const settled = await settle(op, change, account, {
      contactId,
      contactVerified,
      approved: decidedBy !== null,
      rightsOf,
    });
    // Its day has moved with the workspace's time zone.
    if (settled.state === "upcoming") {
      await op.db.update(changes).set({ startsAt: settled.startsAt }).where(eq(changes.id, changeId));
      return ok(null);
    }
    const state = settled.state === "awaiting-approval" ? "refused" : settled.state;
    const goesAhead = state === "applied" || state === "paying";
    await moveChange(
      op,
      change,
      state,
      goesAhead ? { appliedAt: state === "applied" ? op.now() : null } : { decision: settled.decision },
    );
    if (!goesAhead) await notifyRequester(op, "not-started", change, account);
    return ok(null);
  },
);

const listDue = operation(
  { name: "change.list-due", needs: "system", kind: "read", audit: "optional" },
  async (op, accountId: string) =>
    ok((await upcomingOf(op, accountId)).filter(({ startsAt }) => startsAt && startsAt <= op.now())),
);

/** One job starts all that are due of an account, since each was worked out on top of those before it. */
export const startChangesTask = defineTask({
  name: START_JOB.task,
  queue: START_JOB.queue,
  label: "Start upcoming changes",
  async run(system, accountId) {
    const due = await listDue(system, accountId);
    for (const { id } of due.ok ? due.value : []) {
      const started = await startChange(system, id);
      if (!started.ok) return started;
    }
    return due;
  },
  async due(op) {
    const rows = await someOf(
      op.db
        .select()
        .from(changes)
        .where(and(eq(changes.state, "upcoming"), lte(changes.startsAt, op.now()))),
    );
    return rows.flatMap(({ accountId: id, startsAt: at }) => (at ? { id, at } : []));
  },
});

/** Its case may be closed by now, so this goes by the person: whoever confirmed it, has its case, or oversees cases. */
export const callOff = operation(
  { name: "change.call-off", needs: "case.work", kind: "write", audit: "optional" },
  async (op, { changeId }: { changeId: string }) => {
    const locked = await lockUpcoming(op, changeId);
    if (!locked?.change.confirmedBy || !ifReadable(op, locked.account)) return NO_SUCH_CHANGE;
    const { change, inCase } = locked;
    if (change.confirmedBy !== op.principal.id && !mayRead(op, inCase))
      return refuse("change.not-yours", "Whoever confirmed it, or an approver, can call it off.");
    if (change.state === "upcoming") await moveChange(op, change, "canceled");
    else if (change.state !== "canceled") return refuse("change.settled", "This change is no longer upcoming.");
    return ok(null);
  },
);
