"use server";

import { z } from "zod";
import { setCreditPolicy } from "@/lib/credits/manage-credit-policy";
import type { Result } from "@/lib/operation/result";
import { act } from "@/lib/web/action";

const form = z.record(z.string(), z.string()).transform((fields) => ({
  basedOn: Number(fields.basedOn),
  windowDays: fields.windowDays ?? "",
  currencies: Object.keys(fields)
    .flatMap((name) => name.match(/(?<=^currency\.)\d+$/) ?? [])
    .map((row) => ({
      currency: fields[`currency.${row}`] ?? "",
      threshold: fields[`threshold.${row}`] ?? "",
      maximum: fields[`maximum.${row}`] ?? "",
    })),
}));

export async function setCreditPolicyAction(input: unknown): Promise<Result<unknown>> {
  return act(form, input, setCreditPolicy);
}
