import type { Actor } from "./actor";
import type { Caller } from "./principal";

// A turn of the chat is a dozen operations within moments of each other. Its reads go by the rights and rules that were
// last read for it, and it has them read again before each tool call and at each heartbeat. A write always reads them.

const readings = new WeakMap<Actor, { caller?: Caller }>();

/** The same actor, whose reads go by one reading of their rights until `forgetRights`. */
export function sharingRights(actor: Actor): Actor {
  const own = { ...actor };
  readings.set(own, {});
  return own;
}

export function forgetRights(actor: Actor): void {
  if (readings.has(actor)) readings.set(actor, {});
}

export async function callerFor(actor: Actor, kind: "read" | "write", load: () => Promise<Caller>): Promise<Caller> {
  const reading = readings.get(actor) ?? {};
  if (kind === "write" || !reading.caller) reading.caller = await load();
  return reading.caller;
}
