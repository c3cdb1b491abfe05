import { expect, test } from "vitest";
import { watchDatabase } from "./database-watch";

test("long work lets a request that came meanwhile in, and rests for it", async () => {
  const watch = watchDatabase(undefined);
  const happened = [];
  await watch.givingWay(async () => {
    setImmediate(() => {
      watch.noteWaiting();
      setTimeout(() => happened.push("answered"));
    });
    // As the embedded database does, it never lets the event loop turn.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
  });
  expect(happened).toEqual(["answered"]);
});
