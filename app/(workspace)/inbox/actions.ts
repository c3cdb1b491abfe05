"use server";

import { z } from "zod";
import { BOUNDS } from "@/lib/base/bounds";
import type { Result } from "@/lib/base/result";
import { approveSeveral, type Outcomes } from "@/lib/desk/approvals/approve-several";
import { decideChange } from "@/lib/desk/approvals/decide-change";
import type { ChangeState } from "@/lib/desk/changes/change";
import { settleCredit } from "@/lib/desk/credits/settle-credit";
import { confirmOffer, rejectOffer, takeOffer } from "@/lib/desk/workers/decide-offer";
import { adjustmentSchema } from "@/lib/domain/changes/request";
import { act } from "@/lib/http/web/action";

export async function approveAction(input: unknown): Promise<Result<Outcomes>> {
  return act(z.object({ changeIds: z.array(z.string()).max(BOUNDS.inboxPage) }), input, approveSeveral);
}

/** A denial, a question, or a yes to less than was asked. */
export async function answerAction(input: unknown): Promise<Result<unknown>> {
  const schema = z.discriminatedUnion("approve", [
    z.object({ changeId: z.string(), approve: z.literal(false), reason: z.string(), sendBack: z.boolean() }),
    z.object({ changeId: z.string(), approve: z.literal(true), less: adjustmentSchema }),
  ]);
  return act(schema, input, decideChange);
}

export async function settleAction(input: unknown): Promise<Result<unknown>> {
  const schema = z.object({ changeId: z.string(), as: z.enum(["paid", "unpaid", "retry"]), note: z.string() });
  return act(schema, input, settleCredit);
}

const onCase = z.object({ caseId: z.string() });

export async function confirmOfferAction(input: unknown): Promise<Result<{ state: ChangeState }>> {
  return act(onCase.extend({ reason: z.string() }), input, confirmOffer);
}

export async function rejectOfferAction(input: unknown): Promise<Result<unknown>> {
  return act(onCase, input, rejectOffer);
}

export async function takeOfferAction(input: unknown): Promise<Result<unknown>> {
  return act(onCase, input, takeOffer);
}
