"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import type { Refusal, Result } from "@/lib/base/result";
import { prepareInNewCase } from "@/lib/desk/changes/prepare-change";
import { openClaim, withdrawClaim } from "@/lib/desk/credits/open-claim";
import { requestSchema } from "@/lib/domain/changes/request";
import { act } from "@/lib/http/web/action";
import { placeHold, releaseHold } from "@/lib/records/accounts/holds";
import { correctUse } from "@/lib/records/usage/correct-use";

const onAccount = z.object({ accountId: z.string() });

export async function prepareAction(input: unknown): Promise<Refusal> {
  const prepared = await act(onAccount.extend({ request: requestSchema, reason: z.string() }), input, prepareInNewCase);
  if (!prepared.ok) return prepared;
  redirect(`/cases/${prepared.value.caseId}`);
}

export async function placeHoldAction(input: unknown): Promise<Result<unknown>> {
  return act(onAccount.extend({ reason: z.string() }), input, placeHold);
}

export async function releaseHoldAction(input: unknown): Promise<Result<unknown>> {
  return act(onAccount, input, releaseHold);
}

export async function openClaimAction(input: unknown): Promise<Result<unknown>> {
  const receipt = z.string().transform((typed) => ({ typed: typed.trim() }));
  return act(onAccount.extend({ receipt, amount: z.string() }), input, openClaim);
}

export async function withdrawClaimAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ claim: z.string() }), input, withdrawClaim);
}

export async function correctUseAction(input: unknown): Promise<Result<unknown>> {
  return act(onAccount.extend({ feature: z.string(), used: z.string(), reason: z.string() }), input, correctUse);
}
