/**
 * Where a spreadsheet may take a cell to begin, if a formula's sign comes next. One that is set to split at semicolons
 * or tabs does so inside quotes too, since it does not take the quotes for a field's.
 */
const BEFORE_A_FORMULA = /(?<=^|[;\t\r\n])(?=[\s\p{C}"]*[=+\-@＝＋－＠])/gu;

/** One row of RFC 4180 CSV, in which no cell can run as a formula: an apostrophe marks such text as text. */
export function csvLine(cells: (string | number | undefined)[]): string {
  const written = cells.map((cell = "") =>
    typeof cell === "number" ? cell : `"${cell.replace(BEFORE_A_FORMULA, "'").replaceAll('"', '""')}"`,
  );
  return `${written.join(",")}\r\n`;
}

type Rows = Parameters<typeof csvLine>[0][];

/** A download that holds a page of rows at a time. A page that fails breaks it off. */
export function csvStream(headings: string[], pages: Iterator<Rows> | AsyncIterator<Rows>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    // The mark tells Excel that the file is UTF-8.
    start: (stream) => stream.enqueue(Buffer.from(`\uFEFF${csvLine(headings)}`)),
    async pull(stream) {
      const { done, value } = await pages.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value.map(csvLine).join("")));
    },
  });
}
