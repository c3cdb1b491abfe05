"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { proposeAlias } from "@/lib/agents/aliases/propose-alias";
import { keepUnanswered } from "@/lib/agents/assistant/lanes/keep-unanswered";
import { ok, type Result } from "@/lib/base/result";
import { closeCase } from "@/lib/desk/cases/close-case";
import { setContact, verifyContact } from "@/lib/desk/cases/contact";
import { OUTCOMES, VERIFICATION_METHODS } from "@/lib/desk/cases/labels";
import { acceptProposal } from "@/lib/desk/cases/open-ticket";
import { reassignCase } from "@/lib/desk/cases/reassign-case";
import { setSubject } from "@/lib/desk/cases/set-subject";
import { cancelChange } from "@/lib/desk/changes/cancel-change";
import { confirmChange } from "@/lib/desk/changes/confirm-change";
import { prepareAgain, prepareUndo } from "@/lib/desk/changes/prepare-change";
import { adjustmentSchema } from "@/lib/domain/changes/request";
import { act, keyOf } from "@/lib/http/web/action";

const id = z.string();

export async function confirmAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ changeId: id, reason: z.string(), answer: z.string().optional() }), input, confirmChange);
}

export async function cancelAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ changeId: id }), input, cancelChange);
}

export async function prepareAgainAction(input: unknown): Promise<Result<unknown>> {
  const schema = z.object({ changeId: id, reason: z.string().optional(), adjust: adjustmentSchema.optional() });
  const prepared = await act(schema, input, prepareAgain);
  return prepared.ok ? ok(null) : prepared;
}

export async function undoAction(input: unknown): Promise<Result<unknown>> {
  const prepared = await act(z.object({ changeId: id }), input, prepareUndo);
  return prepared.ok ? ok(null) : prepared;
}

export async function setSubjectAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ caseId: id, accountId: id }), input, setSubject);
}

export async function acceptProposalAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ caseId: id, accountId: id, withContact: z.boolean() }), input, acceptProposal);
}

export async function proposeAliasAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ caseId: id, turnId: id }), input, proposeAlias);
}

export async function reportUnansweredAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ caseId: id, turnId: id }), input, keepUnanswered);
}

export async function setContactAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ caseId: id, person: z.string() }), input, setContact);
}

export async function verifyContactAction(input: unknown): Promise<Result<unknown>> {
  return act(
    z.object({ caseId: id, personId: id, method: keyOf(VERIFICATION_METHODS), passed: z.boolean() }),
    input,
    verifyContact,
  );
}

export async function reassignAction(input: unknown): Promise<Result<unknown>> {
  const handed = await act(z.object({ caseId: id, assigneeId: id, note: z.string().optional() }), input, reassignCase);
  if (handed.ok && !handed.value.stillReadable) redirect("/cases");
  return handed;
}

export async function closeAction(input: unknown): Promise<Result<unknown>> {
  return act(
    z.object({ caseId: id, outcome: keyOf(OUTCOMES), summary: z.string(), cancels: z.array(id) }),
    input,
    closeCase,
  );
}
