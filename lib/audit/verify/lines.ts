import { createReadStream } from "node:fs";
import { ok, type Refusal, type Result, refuse } from "@/lib/operation/result";

const LONGEST_LINE = 16 * 2 ** 20;

/** A file's lines as their exact bytes, some at a time. One that is longer than any entry is cut, and is the last. */
export async function* linesOf(file: string): AsyncGenerator<Buffer[]> {
  let rest: Buffer = Buffer.of();
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) {
    rest = Buffer.concat([rest, chunk]);
    const lines: Buffer[] = [];
    for (let end = rest.indexOf(0x0a); end !== -1; end = rest.indexOf(0x0a)) {
      lines.push(rest.subarray(0, end));
      rest = rest.subarray(end + 1);
    }
    yield lines;
    if (rest.length > LONGEST_LINE) break;
  }
  if (rest.length > 0) yield [rest];
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function unreadable(file: string, error: unknown): Refusal {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  return refuse("file.unreadable", `${file} could not be read: ${CAUSES[code] ?? code}.`);
}

/** For a file that is small, if it is what it should be. */
export async function readSmall(file: string): Promise<Result<string>> {
  try {
    const chunks = await createReadStream(file, { end: LONGEST_LINE }).toArray();
    return ok(Buffer.concat(chunks).toString());
  } catch (error) {
    return unreadable(file, error);
  }
}
