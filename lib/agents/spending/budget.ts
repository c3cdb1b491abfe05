import { eq, sql } from "drizzle-orm";
import { dailySpend, turnSpend } from "@/db/schema";
import { placeholders, statement } from "@/db/statement";
import { costOf, MICROS, type Prices, type Tokens } from "@/lib/base/money/micros";
import { ok } from "@/lib/base/result";
import { operation } from "@/lib/kernel/operation/operation";

export interface Reservation {
  turnId: string;
  cost: number;
  /** As they were when it was made. */
  prices: Prices;
}

const given = placeholders("turnId", "cost", "budget", "difference", "input", "output");
const isOwn = eq(turnSpend.turnId, given.turnId);

const reserve = statement("budget-reserve", (db) => {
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
    .set({ cost: sql`${turnSpend.cost} + ${given.cost}` })
    .from(spend)
    .where(isOwn)
    .returning({ turnId: turnSpend.turnId });
});

const settle = statement("budget-settle", (db) => {
  const turn = db.$with("turn").as(
    db
      .update(turnSpend)
      .set({
        cost: sql`${turnSpend.cost} + ${given.difference}`,
        inputTokens: sql`${turnSpend.inputTokens} + ${given.input}`,
        outputTokens: sql`${turnSpend.outputTokens} + ${given.output}`,
      })
      .where(isOwn)
      .returning({ day: turnSpend.day }),
  );
  return db
    .with(turn)
    .update(dailySpend)
    .set({ cost: sql`${dailySpend.cost} + ${given.difference}` })
    .from(turn)
    .where(eq(dailySpend.day, turn.day));
});

/**
 * Sets a call's worst case aside from the budget of its turn's day, or answers null if that much is not left.
 * Checking and adding are one statement on one row, so simultaneous calls on any instances cannot overspend.
 */
export const reserveCall = operation(
  { name: "budget.reserve", needs: "case.work", kind: "read", audit: "optional" },
  async (op, { turnId, worstCase }: { turnId: string; worstCase: Tokens }) => {
    const { llmBudget, inputPrice, outputPrice } = op.limits;
    const prices = { inputPrice, outputPrice };
    const [cost, budget] = [costOf(worstCase, prices), Math.round(llmBudget * MICROS)];
    const granted = budget > 0 && cost <= budget && (await reserve(op.db, { turnId, cost, budget })).length > 0;
    return ok<Reservation | null>(op.passes("llmBudget", granted) ? { turnId, cost, prices } : null);
  },
);

/** Puts what a call used in place of its reservation. It needs no rights, since its user may have lost theirs meanwhile. */
export const settleCall = operation(
  { name: "budget.settle", needs: "nothing", kind: "read", audit: "optional" },
  async (op, { turnId, cost, prices, used }: Reservation & { used: Tokens }) => {
    await settle(op.db, { turnId, difference: costOf(used, prices) - cost, ...used });
    return ok(null);
  },
);
