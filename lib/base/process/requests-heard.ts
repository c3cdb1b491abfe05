import { setImmediate as nextTurn } from "node:timers/promises";

/** The embedded database answers without a turn of the event loop. A request takes one turn to be accepted, and one to be read. */
export async function requestsHeard(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
