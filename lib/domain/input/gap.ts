import { type Refusal, refuse } from "@/lib/base/result";

/** A refusal that an answer would lift. */
export interface Gap extends Refusal {
  /** "length", or the name of the field that is asked for, which a bare number or code in the chat then fills. */
  lacks: string;
  /** Each answer is some fields of the request. */
  options: { label: string; answer: object }[];
}

export type Proposed<T> = { ok: true; value: T } | Refusal | Gap;

export function gap(lacks: Gap["lacks"], code: string, message: string, options: Gap["options"] = []): Gap {
  return { ...refuse(code, message), lacks, options };
}
