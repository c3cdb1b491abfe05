import { expect, test, vi } from "vitest";
import { remembering } from "./remembering";

test("it works each key out once, and long keys push the oldest out", () => {
  const work = vi.fn((text) => text.length);
  const lengthOf = remembering(work);
  expect([lengthOf("first"), lengthOf("first"), work.mock.calls.length]).toEqual([5, 5, 1]);
  for (const letter of "abcd") lengthOf(letter.repeat(250_000));
  work.mockClear();
  expect([lengthOf("d".repeat(250_000)), lengthOf("first"), work.mock.calls]).toEqual([250_000, 5, [["first"]]]);
});
