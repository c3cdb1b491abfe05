import type { Result } from "@/lib/base/result";
import { ok, refuse } from "@/lib/base/result";
import type { Bounded } from "@/lib/base/time/span";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Arguments, Word } from "@/lib/domain/input/command";
import type { Input } from "@/lib/domain/input/form-input";
import type { Proposed } from "@/lib/domain/input/gap";
import { gap } from "@/lib/domain/input/gap";
import type { ValuesOf } from "../field";
import { textField } from "../field";
import type { Asking } from "../kind";
import { LENGTH_FIELDS, lengthThenReason, spanFrom } from "./length";

const LONGEST_REFERENCE = 100;

export const CONTRACT_FIELDS = {
  ...LENGTH_FIELDS,
  reference: textField("The contract's reference, as the user wrote it.", ["code"]),
};

type Contract = ValuesOf<typeof CONTRACT_FIELDS>;

export const CONTRACT_INPUTS: Input[] = [
  { field: "reference", label: "Contract reference", type: "text" },
  { field: "until", label: "Last day", type: "date" },
];

export const CONTRACT_QUESTIONS = {
  "contract.end-missing": ({ account }: Asking<unknown>): string =>
    `What is the last day of the contract with ${account}?`,
  "contract.reference-missing": ({ account }: Asking<unknown>): string =>
    `What is the reference of the contract with ${account}?`,
};

/** `reference last-day [reason]`. */
export function contractThenReason([reference, ...rest]: Word[]): Arguments | undefined {
  const length = lengthThenReason(rest);
  return length && { reference: reference?.text, ...length };
}

/** What a plan and an add-on under a contract both need: an end, and the contract's reference. */
export function readContract(
  { days, until, reference: typed }: Contract,
  wording: Wording,
): Proposed<{ span: Bounded; fields: Contract }> {
  if (days === undefined && until === undefined)
    return gap("length", "contract.end-missing", "Give the contract's last day.");
  const span = spanFrom(wording.now, { days, until }, wording);
  if (!span.ok) return span;

  const reference = readReference(typed);
  if (!reference.ok) return reference;
  if (!reference.value) return gap("reference", "contract.reference-missing", "Give the contract's reference.");
  return ok({ span: span.value, fields: { days, until, reference: reference.value } });
}

/** It is undefined if none was given. */
export function readReference(typed = ""): Result<string | undefined> {
  const reference = typed.trim();
  if ([...reference].length <= LONGEST_REFERENCE) return ok(reference || undefined);
  return refuse("contract.reference-too-long", `Keep the reference to ${LONGEST_REFERENCE} characters.`);
}
