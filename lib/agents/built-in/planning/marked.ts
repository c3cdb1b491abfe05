import type { Slot } from "@/lib/domain/input/slot";
import type { Sense } from "../reading/request";

export type Marked = Sense["mentions"][number];

export const slotOf = ({ type, mark }: Marked): string => (mark ? `${type}/${mark}` : type);

/** A mention that is said in passing, or ruled out, needs no argument to take it. */
export const isWanted = ({ mark }: Marked): boolean => mark !== "aside" && mark !== "not";

/** The mark that a mention needs to fit one of these slots. Undefined if none is of its type. */
export function markIn(slots: Slot[] | undefined, { type }: Marked): string | undefined {
  const slot = slots?.find((one) => one.startsWith(type));
  return slot && (slot.split("/")[1] ?? "");
}
