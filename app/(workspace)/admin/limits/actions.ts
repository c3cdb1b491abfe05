"use server";

import { z } from "zod";
import { setLimits } from "@/lib/limits/set-limits";
import type { Result } from "@/lib/operation/result";
import { act } from "@/lib/web/action";

export async function setLimitsAction(input: unknown): Promise<Result<unknown>> {
  return act(z.record(z.string(), z.string()), input, setLimits);
}
