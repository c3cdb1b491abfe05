import type { Actor } from "./actor";
import type { Caller } from "./principal";

// A turn of the chat is a dozen operations within moments of each other. Its reads go by the rights and rules that were
// last read for it, and it has them read again before each tool call and at each heartbeat. A write always reads them.

const latest = new WeakMap<Actor, Caller | undefined>();

/** The same actor, whose reads go by one reading of their rights until `forgetRights`. */
export function sharingRights(actor: Actor): Actor {
  const own = { ...actor };
  latest.set(own, undefined);
  return own;
}

export function forgetRights(actor: Actor): void {
  if (latest.has(actor)) latest.set(actor, undefined);
}

export async function callerFor(actor: Actor, kind: "read" | "write", load: () => Promise<Caller>): Promise<Caller> {
  const shared = kind === "read" && latest.get(actor);
  if (shared) return shared;
  const caller = await load();
  if (latest.has(actor)) latest.set(actor, caller);
  return caller;
}
