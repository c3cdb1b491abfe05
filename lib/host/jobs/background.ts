import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "@/lib/base/time/span";
import { QUEUES } from "@/lib/kernel/jobs/queues";
import type { Workspace } from "@/lib/kernel/workspace/workspace";
import {
  announceChanges,
  projectAccounts,
  publishCheckpoint,
  repair,
  runJobs,
  tidyCases,
  vacuumEmbedded,
  watchSecurity,
} from "./run-jobs";

const POLL_MS = SECOND;
const SECURITY_MS = 3 * SECOND;
const REPAIR_MS = 30 * SECOND;

/** Runs jobs for as long as the process is up. The function that it returns stops that, once the jobs in hand are over. */
export function runInBackground(workspace: Workspace): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  async function every(interval: number, work: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      await work();
      await sleep(interval, undefined, { signal }).catch(() => {});
    }
  }
  const goOn = () => !signal.aborted;
  const loops = [
    every(REPAIR_MS, () => tidyCases(workspace, goOn)),
    every(SECURITY_MS, () => watchSecurity(workspace, goOn)),
    every(MINUTE, () => publishCheckpoint(workspace)),
    every(MINUTE, () => vacuumEmbedded(workspace, goOn)),
    every(REPAIR_MS, () => repair(workspace)),
    every(POLL_MS, () => announceChanges(workspace, goOn)),
    every(POLL_MS, () => projectAccounts(workspace, goOn)),
    ...QUEUES.map((name) => every(POLL_MS, () => runJobs(workspace, name, goOn))),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
