import { and, eq, gt, sql } from "drizzle-orm";
import { rateCounters } from "@/db/schema";
import { placeholders, statement } from "@/db/statement";
import { type Refusal, refuse } from "@/lib/base/result";
import { count } from "@/lib/base/text/phrases";
import { DAY, HOUR, later, MINUTE, SECOND } from "@/lib/base/time/span";
import type { Op } from "@/lib/kernel/operation/operation";

const WINDOWS = { "a minute": MINUTE, "an hour": HOUR, "a day": DAY };

const RATES = {
  "messages-a-minute": { limit: "messagesAMinute", per: "a minute", one: "message", many: "messages" },
  "messages-a-day": { limit: "messagesADay", per: "a day", one: "message", many: "messages" },
  "searches-a-minute": { limit: "searchesAMinute", per: "a minute", one: "search", many: "searches" },
  "mcp-calls-a-minute": { limit: "mcpCallsAMinute", per: "a minute", one: "call", many: "calls" },
  "sign-ins-by-address": { limit: "triesByAddress", per: "a minute", one: "try", many: "tries" },
  "sign-ins-by-email": { limit: "triesByEmail", per: "a minute", one: "try", many: "tries" },
  "codes-an-hour": { limit: "codeTries", per: "an hour", one: "wrong try", many: "wrong tries" },
} as const;

type Rate = keyof typeof RATES;

const keyOf = (op: Op, rate: Rate, subject: string) => `${rate}:${op.keys.lookupHash("counter", subject)}`;

const addOne = statement("rate-add-one", (db) => {
  const given = placeholders("keys", "ends", "now");
  const open = sql`${rateCounters.resetsAt} > ${given.now}::timestamptz`;
  return db
    .insert(rateCounters)
    .select(sql`select unnest(${given.keys}::text[]), unnest(${given.ends}::timestamptz[]), 1`)
    .onConflictDoUpdate({
      target: rateCounters.key,
      set: {
        count: sql`case when ${open} then ${rateCounters.count} + 1 else 1 end`,
        resetsAt: sql`case when ${open} then ${rateCounters.resetsAt} else excluded.resets_at end`,
      },
    })
    .returning();
});

/** Counts one use in the database, in windows that open with their first use. Returns a refusal past the first limit. */
export async function countUse(op: Op, rate: Rate | Rate[], subject: string): Promise<Refusal | undefined> {
  const [rates, now] = [[rate].flat(), op.now()];
  const keys = rates.map((one) => keyOf(op, one, subject));
  const ends = rates.map((one) => later(now, WINDOWS[RATES[one].per]));
  const counters = await addOne(op.db, { keys, ends, now });
  for (const [index, one] of rates.entries()) {
    const counter = counters.find(({ key }) => key === keys[index]);
    const { limit } = RATES[one];
    if (counter && !op.passes(limit, counter.count <= op.limits[limit]))
      return refusalOf(one, op.limits[limit], Math.ceil((counter.resetsAt.getTime() - now.getTime()) / SECOND));
  }
  return undefined;
}

function refusalOf(rate: Rate, most: number, seconds: number): Refusal {
  const { per, one, many } = RATES[rate];
  const wait =
    seconds <= 90
      ? count(seconds, "second")
      : seconds <= 5400
        ? count(Math.ceil(seconds / 60), "minute")
        : count(Math.ceil(seconds / 3600), "hour");
  const message = `The limit is ${count(most, one, many)} ${per}. Try again in ${wait}.`;
  return { ...refuse(`limit.${rate}`, message), retryAfterSeconds: seconds };
}

export async function refundUse(op: Op, rate: Rate, subject: string): Promise<void> {
  await op.db
    .update(rateCounters)
    .set({ count: sql`${rateCounters.count} - 1` })
    .where(and(eq(rateCounters.key, keyOf(op, rate, subject)), gt(rateCounters.count, 0)));
}
