"use server";

import { z } from "zod";
import type { Result } from "@/lib/operation/result";
import { flat } from "@/lib/operation/result";
import { removeSecondFactor, renewRecoveryCodes } from "@/lib/sign-in/second-factor";
import { endSignIn } from "@/lib/sign-in/sign-ins";
import { changePassword, setTimeZone } from "@/lib/users/profile";
import { act } from "@/lib/web/action";

const text = z.string();
const byCode = z.object({ code: text });

export async function setTimeZoneAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ timeZone: text }), input, setTimeZone);
}

export async function changePasswordAction(input: unknown): Promise<Result<unknown>> {
  return flat(await act(z.object({ current: text, password: text }), input, changePassword));
}

export async function renewRecoveryCodesAction(input: unknown): Promise<Result<string[]>> {
  return flat(await act(byCode, input, renewRecoveryCodes));
}

export async function removeSecondFactorAction(input: unknown): Promise<Result<unknown>> {
  return flat(await act(byCode, input, removeSecondFactor));
}

export async function endSignInAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ signInId: text }), input, endSignIn);
}
