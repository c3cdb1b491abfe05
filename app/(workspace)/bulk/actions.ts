"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import type { Refusal, Result } from "@/lib/base/result";
import { confirmBulk, decideBulk, moveBulk } from "@/lib/desk/bulk/decide-bulk";
import { prepareBulk, prepareBulkUndo, takeOut } from "@/lib/desk/bulk/prepare-bulk";
import { requestSchema } from "@/lib/domain/changes/request";
import { act } from "@/lib/http/web/action";

const onBulk = z.object({ bulkId: z.string() });
const optional = z.string().optional();

export async function prepareBulkAction(input: unknown): Promise<Refusal> {
  const schema = z.object({
    request: requestSchema,
    reason: z.string(),
    where: optional,
    at: optional,
    firstDay: optional,
    lastDay: optional,
  });
  const prepared = await act(schema, input, prepareBulk);
  if (!prepared.ok) return prepared;
  redirect(`/bulk/${prepared.value.id}`);
}

export async function undoBulkAction(input: unknown): Promise<Refusal> {
  const prepared = await act(onBulk, input, prepareBulkUndo);
  if (!prepared.ok) return prepared;
  redirect(`/bulk/${prepared.value.id}`);
}

export async function takeOutAction(input: unknown): Promise<Result<unknown>> {
  return act(onBulk.extend({ accountIds: z.array(z.string()), out: z.boolean() }), input, takeOut);
}

export async function confirmBulkAction(input: unknown): Promise<Result<unknown>> {
  return act(
    onBulk.extend({ version: z.coerce.number(), reference: z.string(), reason: z.string() }),
    input,
    confirmBulk,
  );
}

export async function decideBulkAction(input: unknown): Promise<Result<unknown>> {
  return act(onBulk.extend({ denial: optional }), input, decideBulk);
}

export async function moveBulkAction(input: unknown): Promise<Result<unknown>> {
  return act(onBulk.extend({ move: z.enum(["cancel", "stop", "resume"]) }), input, moveBulk);
}
