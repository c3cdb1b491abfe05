import type { Temporal } from "temporal-polyfill";
import type { Mention } from "./tokens";

/** For a day that is placed by a length, as "in 19 days" is, `daysAway` is that length. */
export type Timed = Mention & { daysAway?: number };

/** A mention by its offsets in the text. */
export type Found = Pick<Mention, "type"> & Partial<Timed> & { start: number; end: number };

/** It is given the message with what is already understood blanked out. */
export type Finder = (text: string, today: Temporal.PlainDate) => Found[];
