const QUIET_MS = 5000;

/** Progress on standard error: one line that is written over in a terminal, and a line every few seconds anywhere else. */
export function progressLine(): { show(text: string): void; clear(): void } {
  const { stderr } = process;
  let shownAt = performance.now();
  return {
    show(text) {
      if (stderr.isTTY) stderr.write(`\r\x1b[K${text}`);
      else if (performance.now() - shownAt >= QUIET_MS) {
        shownAt = performance.now();
        stderr.write(`${text}\n`);
      }
    },
    clear() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
