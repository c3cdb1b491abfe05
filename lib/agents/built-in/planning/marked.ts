import type { Sense } from "../reading/read-message";

export type Marked = Sense["mentions"][number];

export const slotOf = ({ type, mark }: Marked): string => (mark ? `${type}/${mark}` : type);

/** A mention that is said in passing, or ruled out, needs no argument to take it. */
export const isWanted = ({ mark }: Marked): boolean => mark !== "aside" && mark !== "not";
