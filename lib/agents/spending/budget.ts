import { eq, sql } from "drizzle-orm";
import { dailySpend, turnSpend } from "@/db/schema";
import { placeholders, statement } from "@/db/statement";
import { costOf, MICROS, type Tokens } from "@/lib/base/money/micros";
import { ok } from "@/lib/base/result";
import { operation } from "@/lib/kernel/operation/operation";

/** What a call used, and by how much its cost differs from its reservation. */
export type Settlement = Tokens & { cost: number };

/** Checking and adding are one statement on one row, so simultaneous calls on any instances cannot overspend. */
const charge = statement("budget-charge", (db) => {
  const given = placeholders("turnId", "cost", "budget", "input", "output");
  const isOwn = eq(turnSpend.turnId, given.turnId);
  const total = sql`${dailySpend.cost} + excluded.cost`;
  const spend = db.$with("spend").as(
    db
      .insert(dailySpend)
      .select(sql`select day, ${given.cost}::bigint from ${turnSpend} where ${isOwn}`)
      .onConflictDoUpdate({ target: dailySpend.day, set: { cost: total }, setWhere: sql`${total} <= ${given.budget}` })
      .returning({ day: dailySpend.day }),
  );
  return db
    .with(spend)
    .update(turnSpend)
    .set({
      cost: sql`${turnSpend.cost} + ${given.cost}`,
      inputTokens: sql`${turnSpend.inputTokens} + ${given.input}`,
      outputTokens: sql`${turnSpend.outputTokens} + ${given.output}`,
    })
    .from(spend)
    .where(isOwn)
    .returning({ turnId: turnSpend.turnId });
});

/** Sets a call's worst case aside from the budget of its turn's day, and settles the last. With too little left, it does neither. */
export const reserveCall = operation(
  { name: "budget.reserve", needs: "case.work", kind: "read", audit: "optional" },
  async (op, { turnId, worstCase, last }: { turnId: string; worstCase: Tokens; last: Settlement }) => {
    const { llmBudget, inputPrice, outputPrice } = op.limits;
    const prices = { inputPrice, outputPrice };
    const [cost, budget] = [costOf(worstCase, prices), Math.round(llmBudget * MICROS)];
    const both = { ...last, turnId, cost: cost + last.cost, budget };
    const granted = budget > 0 && cost <= budget && (await charge(op.db, both)).length > 0;
    return ok(op.passes("llmBudget", granted) ? { cost, prices } : null);
  },
);

/** It needs no rights, since its user may have lost theirs meanwhile. */
export const settleCall = operation(
  { name: "budget.settle", needs: "nothing", kind: "read", audit: "optional" },
  async (op, last: Settlement & { turnId: string }) => {
    await charge(op.db, { ...last, budget: Number.MAX_SAFE_INTEGER });
    return ok(null);
  },
);
