import type { Result } from "@/lib/base/result";

export interface Fault {
  /** As a spreadsheet numbers it. */
  row?: number;
  column?: string;
  message: string;
  /** The flag of `import` that settles it. The page has a control instead. */
  option?: string;
}

/** Thrown where a file, or one cell of it, cannot be read. Whoever catches it adds where that was. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly more: Pick<Fault, "row" | "option"> = {},
  ) {
    super(message);
  }
}

export function faultText({ row, column, message: what, option }: Fault): string {
  const message = option ? `${what} The option is ${option}.` : what;
  const where = [row && `Row ${row}`, column && `column “${column}”`].filter(Boolean).join(", ");
  return where ? `${where}: ${message}` : message;
}

export function orUnreadable<T>(read: Result<T>): T {
  if (!read.ok) throw new Unreadable(read.message);
  return read.value;
}
