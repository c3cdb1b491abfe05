import { sweepWorkers } from "@/lib/agents/workers/sweep-workers";
import { log, logError } from "@/lib/base/process/log";
import { requestsHeard } from "@/lib/base/process/requests-heard";
import { inNewTrace } from "@/lib/base/process/trace";
import { clearOldCases } from "@/lib/desk/cases/clear-case";
import { releaseStrandedCases } from "@/lib/desk/cases/release-cases";
import { tallyGifts } from "@/lib/desk/reports/tally-gifts";
import { followChain } from "@/lib/desk/security/follow-chain";
import { sendCheckpoint } from "@/lib/kernel/audit/tree/send-checkpoint";
import type { Job } from "@/lib/kernel/jobs/job";
import type { QueueName } from "@/lib/kernel/jobs/queues";
import { actorOf } from "@/lib/kernel/operation/actor";
import type { Operation } from "@/lib/kernel/operation/operation";
import type { Workspace } from "@/lib/kernel/workspace/workspace";
import { projectStale } from "@/lib/records/queries/projection";
import { checkThresholds } from "@/lib/records/usage/thresholds";
import { announceDue } from "@/lib/records/webhooks/announce";
import { sweep } from "./sweep";
import { taskNamed } from "./tasks";
import { showTrouble } from "./troubled-jobs";
import { vacuum } from "./vacuum";

const system = (workspace: Workspace) => actorOf(workspace, { kind: "system" }, "system");

export interface Tally {
  done: number;
  failed: number;
}

/** Works through what is due in one queue, each job alone, for as long as `goOn` says. It never rejects. */
export async function runJobs(workspace: Workspace, name: QueueName, goOn: () => boolean = () => true): Promise<Tally> {
  const tally = { done: 0, failed: 0 };
  async function run({ task, id, at }: Job): Promise<string | undefined> {
    // The database's clock made it due. If ours is behind, the task would find nothing to do and be lost.
    if (at > workspace.clock()) return "This instance's clock is behind the database's.";
    const known = taskNamed(task);
    if (!known) return "This instance's release does not know the job.";
    const result = await inNewTrace(`job ${task}`, async ({ span }) => {
      const done = await known.run(system(workspace), id, at);
      if (!done.ok) log.warn({ task, code: done.code }, "A job failed");
      span?.end({ failed: !done.ok });
      return done;
    });
    await requestsHeard();
    tally[result.ok ? "done" : "failed"] += 1;
    return result.ok ? undefined : result.message;
  }
  try {
    await workspace.queue.work(name, run, goOn);
  } catch (error) {
    logError(error, "Running jobs failed and will be tried again", { queue: name });
  }
  // The outcome is stored after a job's own commit, and Stripe's page shows whether a failure still stands.
  if (tally.failed > 0 || (name === "stripe" && tally.done > 0)) await showTrouble(system(workspace));
  return tally;
}

async function inBatches(workspace: Workspace, batch: Operation<void, boolean>, goOn: () => boolean): Promise<void> {
  for (let more = true; more && goOn(); ) {
    const done = await workspace.watch.givingWay(() => batch(system(workspace)));
    more = done.ok && done.value;
  }
}

/** Collects the security events in what has been sealed, for as long as `goOn` says. It never rejects. */
export async function watchSecurity(workspace: Workspace, goOn: () => boolean = () => true): Promise<void> {
  await inBatches(workspace, followChain, goOn);
}

/** Sends the audit log's latest checkpoint out of the database's reach. It never rejects. */
export async function publishCheckpoint(workspace: Workspace): Promise<void> {
  await sendCheckpoint(system(workspace));
}

/** Releases stranded cases and deletes old conversations, for as long as `goOn` says. It never rejects. */
export async function tidyCases(workspace: Workspace, goOn: () => boolean = () => true): Promise<void> {
  await releaseStrandedCases(system(workspace));
  await inBatches(workspace, clearOldCases, goOn);
}

/** Writes the webhooks for what has changed by the clock or in bulk, for as long as `goOn` says. It never rejects. */
export async function announceChanges(workspace: Workspace, goOn: () => boolean = () => true): Promise<void> {
  await inBatches(workspace, announceDue, goOn);
  await inBatches(workspace, checkThresholds, goOn);
}

/** Keeps the projection that queries read up with accounts' rows, for as long as `goOn` says. It never rejects. */
export async function projectAccounts(workspace: Workspace, goOn: () => boolean = () => true): Promise<void> {
  await inBatches(workspace, projectStale, goOn);
  await inBatches(workspace, tallyGifts, goOn);
}

/** Frees the room of old rows and renews the planner's figures, where no server does. It never rejects. */
export async function vacuumEmbedded(workspace: Workspace, goOn: () => boolean = () => true): Promise<void> {
  if (workspace.driver === "embedded") await inBatches(workspace, vacuum, goOn);
}

/** Takes back the jobs of processes that died, and adds those that are missing. It never rejects. */
export async function repair(workspace: Workspace): Promise<void> {
  await workspace.queue.maintain().catch((error) => logError(error, "Maintaining the job queue failed"));
  await sweep(system(workspace));
  await sweepWorkers(system(workspace));
}
