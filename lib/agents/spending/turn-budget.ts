import { costOf, type Tokens } from "@/lib/base/money/micros";
import { must } from "@/lib/base/result";
import type { Actor } from "@/lib/kernel/operation/actor";
import { reserveCall, type Settlement, settleCall } from "./budget";
import { type Meter, OverBudget } from "./metered";

const NOTHING: Settlement = { cost: 0, input: 0, output: 0 };

export interface TurnBudget {
  meter: Meter;
  /** Settles the turn's last call. Each earlier one was settled with the next one's reservation. */
  close(): Promise<void>;
}

/** A turn of the chat draws on the workspace's budget. */
export function turnBudget(actor: Actor, turnId: string): TurnBudget {
  let last = NOTHING;
  let reserving: Promise<unknown> | undefined;
  async function reserve(worstCase: Tokens): ReturnType<Meter> {
    const reserved = must(await reserveCall(actor, { turnId, worstCase, last }));
    if (!reserved) throw new OverBudget();
    last = NOTHING;
    return (used) => (last = { ...used, cost: costOf(used, reserved.prices) - reserved.cost });
  }
  return {
    meter: (worstCase) => (reserving = reserve(worstCase)),
    async close() {
      // A turn can be stopped while a reservation, which settles the call before it, is under way.
      await Promise.allSettled([reserving]);
      if (last !== NOTHING) await settleCall(actor, { ...last, turnId });
    },
  };
}
