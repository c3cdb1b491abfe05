"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import type { Refusal, Result } from "@/lib/base/result";
import { prepareInNewCase } from "@/lib/desk/changes/prepare-change";
import { callOff } from "@/lib/desk/changes/upcoming";
import { openClaim, withdrawClaim } from "@/lib/desk/credits/open-claim";
import { requestSchema } from "@/lib/domain/changes/request";
import { act } from "@/lib/http/web/action";
import { setAttributes } from "@/lib/records/accounts/attributes";
import { placeHold, releaseHold } from "@/lib/records/accounts/holds";
import { addNote, changeNote } from "@/lib/records/accounts/notes";
import { saveList } from "@/lib/records/queries/match-list";
import { deleteView, saveView } from "@/lib/records/queries/saved-views";
import { correctUse } from "@/lib/records/usage/correct-use";

const onAccount = z.object({ accountId: z.string() });

export async function prepareAction(input: unknown): Promise<Refusal> {
  const prepared = await act(onAccount.extend({ request: requestSchema, reason: z.string() }), input, prepareInNewCase);
  if (!prepared.ok) return prepared;
  redirect(`/cases/${prepared.value.caseId}`);
}

export async function placeHoldAction(input: unknown): Promise<Result<unknown>> {
  return act(onAccount.extend({ reason: z.string(), until: z.string().optional() }), input, placeHold);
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

export async function setAttributesAction(input: unknown): Promise<Result<unknown>> {
  const schema = onAccount.catchall(z.string()).transform(({ accountId, ...values }) => ({ accountId, values }));
  return act(schema, input, setAttributes);
}

export async function addNoteAction(input: unknown): Promise<Result<unknown>> {
  return act(onAccount.extend({ text: z.string(), pinned: z.string().optional().transform(Boolean) }), input, addNote);
}

export async function changeNoteAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ noteId: z.string(), to: z.enum(["pinned", "unpinned", "deleted"]) }), input, changeNote);
}

export async function callOffAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ changeId: z.string() }), input, callOff);
}

export async function saveViewAction(input: unknown): Promise<Result<unknown>> {
  const [checked, part] = [z.string().optional().transform(Boolean), z.string().optional()];
  const schema = z
    .object({
      name: z.string(),
      shared: checked,
      watched: checked,
      where: part,
      at: part,
      sort: part,
      group: part,
      total: part,
    })
    .transform(({ name, shared, watched, ...query }) => ({ name, shared, watched, query }));
  return act(schema, input, saveView);
}

export async function deleteViewAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ viewId: z.string() }), input, deleteView);
}

export async function saveListAction(input: unknown): Promise<Result<{ listId: string }>> {
  return act(z.object({ text: z.string() }), input, saveList);
}
