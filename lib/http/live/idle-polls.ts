import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ok, type Result } from "@/lib/base/result";
import { type Actor, actorOf } from "@/lib/kernel/operation/actor";
import type { Poll } from "@/lib/kernel/operation/page-versions";
import type { Workspace } from "@/lib/kernel/workspace/workspace";
import { areAsTold } from "./as-told";
import type { Versions } from "./page-version";
import { pageVersion } from "./page-version";

// Nearly every poll finds that nothing has changed. One that repeats an earlier poll is answered after a single look at the
// counters that its answer rested on, which many tabs share.

export const pollKey = (cookie: string | null | undefined, url: string): string =>
  hash("sha256", `${cookie} ${new URL(url, "http://localhost").searchParams.get("watch")}`, "base64url");

/** A poll that is checked in full, and remembered under `key`. */
export async function answerPoll(actor: Actor, watch: string, key: string): Promise<Result<Versions>> {
  const { who, workspace } = actor;
  workspace.polls.delete(key);
  const answered = await pageVersion(actor, watch);
  if (!answered.ok) return answered;
  const { follows, ...told } = answered.value;
  // A reply's lease runs out with no counter moving.
  if (!told.running && who.kind === "user" && who.signInId)
    workspace.polls.set(key, { ...follows, signInId: who.signInId, told: { ...told, running: false } });
  return ok(told);
}

/** Polls gather for this long, so that any number of tabs cost a few queries a second. */
const GATHER_MS = 150;

const gathering = new WeakMap<Workspace, { polls: Poll[]; unchanged: ReturnType<typeof areAsTold> }>();

/** Undefined unless the poll is remembered and its answer still holds. */
export async function unchangedVersions(workspace: Workspace, key: string): Promise<Versions | undefined> {
  const poll = workspace.polls.get(key);
  if (!poll) return undefined;
  let batch = gathering.get(workspace);
  if (!batch) {
    const polls: Poll[] = [];
    const unchanged = sleep(GATHER_MS).then(() => {
      gathering.delete(workspace);
      return areAsTold(actorOf(workspace, { kind: "visitor" }, "browser"), polls);
    });
    batch = { polls, unchanged };
    gathering.set(workspace, batch);
  }
  batch.polls.push(poll);
  const found = await batch.unchanged;
  return found.ok && found.value.has(poll) ? poll.told : undefined;
}
