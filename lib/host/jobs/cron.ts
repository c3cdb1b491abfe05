import { createHash, timingSafeEqual } from "node:crypto";
import { ok, type Result, refuse } from "@/lib/base/result";
import { SECOND } from "@/lib/base/time/span";
import { QUEUES, type QueueName } from "@/lib/kernel/jobs/queues";
import type { Workspace } from "@/lib/kernel/workspace/workspace";
import {
  announceChanges,
  projectAccounts,
  publishCheckpoint,
  repair,
  runJobs,
  type Tally,
  tidyCases,
  vacuumEmbedded,
  watchSecurity,
} from "./run-jobs";

/** No job starts later than this, so that a run ends within a host's usual minute. */
const RUN_MS = 30 * SECOND;

/** Their jobs write work for the other steps, so they go first. */
const FIRST_QUEUES: QueueName[] = ["timers", "credits", "stripe"];
const LAST_QUEUES = QUEUES.filter((name) => !FIRST_QUEUES.includes(name));

const digest = (text: string) => createHash("sha256").update(text).digest();

/** One round of the background's work, for a host on which no process stays up. */
export async function runFromCron(workspace: Workspace, authorization: string | null): Promise<Result<Tally>> {
  const { CRON_SECRET: secret } = workspace.settings;
  if (!secret || !timingSafeEqual(digest(authorization ?? ""), digest(`Bearer ${secret}`)))
    return refuse("sign-in.secret-required", "Set CRON_SECRET, and send it as “Authorization: Bearer …”.");

  const startedAt = performance.now();

  await repair(workspace);
  // Each step writes work for the next, and leaves it some of the time.
  const within = (share: number) => () => performance.now() - startedAt < RUN_MS * share;
  const tallies = await Promise.all(FIRST_QUEUES.map((name) => runJobs(workspace, name, within(1 / 3))));
  await tidyCases(workspace, within(1 / 2));
  await watchSecurity(workspace, within(1 / 2));
  await announceChanges(workspace, within(2 / 3));
  await projectAccounts(workspace, within(5 / 6));
  tallies.push(...(await Promise.all(LAST_QUEUES.map((name) => runJobs(workspace, name, within(1))))));
  await vacuumEmbedded(workspace, within(1));
  await workspace.audit.settled();
  await publishCheckpoint(workspace);
  return ok(tallies.reduce((a, b) => ({ done: a.done + b.done, failed: a.failed + b.failed })));
}
