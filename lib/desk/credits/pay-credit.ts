import { and, isNull, lte, type SQL } from "drizzle-orm";
import { credits } from "@/db/schema";
import { logError } from "@/lib/base/process/log";
import type { Result } from "@/lib/base/result";
import { type Entry, type Ledger, LedgerRefusal } from "@/lib/domain/credits/ledger";
import type { Credit } from "@/lib/domain/credits/state";
import type { Target } from "@/lib/kernel/jobs/task";
import { defineTask, someOf } from "@/lib/kernel/jobs/task";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Op } from "@/lib/kernel/operation/op";
import { type Answer, beginAttempt, endAttempt, markSending } from "./attempts";
import { builtInLedger } from "./ledgers/built-in";
import { stripeLedger } from "./ledgers/stripe";

const LEDGERS = {
  stripe: (actor: Actor) => stripeLedger(actor, true),
  "stripe-test": (actor: Actor) => stripeLedger(actor, false),
  "built-in": builtInLedger,
};

/**
 * One attempt at a credit, or at a change in Stripe. The ledger is asked by the key before it is ever told to pay, and is told only once the
 * checkpoint says so. The process can die between any two lines: when its lease has run out, the next attempt starts
 * from the top.
 */
export async function attemptWith(
  actor: Actor,
  id: string,
  ledgerOf: (name: Credit["ledger"]) => Ledger,
): Promise<Result<unknown>> {
  const begun = await beginAttempt(actor, id);
  if (!begun.ok || !begun.value) return begun;
  const { attempt, order } = begun.value;
  const ledger = ledgerOf(begun.value.ledger);

  let answer = await answerOf(ledger.find(order));
  if ("entries" in answer && answer.entries.length === 0) {
    const marked = await markSending(actor, { id, attempt });
    if (!marked.ok || !marked.value) return marked;
    answer = await answerOf(ledger.pay(order).then((entry) => [entry]));
  }
  return endAttempt(actor, { id, attempt, answer });
}

export const payCredit = (actor: Actor, id: string): Promise<Result<unknown>> =>
  attemptWith(actor, id, (name) => actor.workspace.credits.ledger ?? LEDGERS[name](actor));

/** These include those of a process that died, once its lease has run out. */
export async function dueAttempts(op: Op, which: SQL): Promise<Target[]> {
  const unpaid = await someOf(
    op.db
      .select()
      .from(credits)
      .where(and(lte(credits.dueAt, op.now()), which)),
  );
  return unpaid.flatMap(({ id, dueAt: at }) => (at ? { id, at } : []));
}

export const payCreditTask = defineTask({
  name: "pay-credit",
  queue: "credits",
  label: "Send a credit to its ledger",
  run: payCredit,
  due: (op) => dueAttempts(op, isNull(credits.update)),
});

function answerOf(call: Promise<Entry[]>): Promise<Answer> {
  return call.then(
    (entries) => ({ entries }),
    (error) => {
      logError(error, "A call to the ledger failed");
      return { refusal: error instanceof LedgerRefusal ? error.message : undefined };
    },
  );
}
