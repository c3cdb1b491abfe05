import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Job as Fetched } from "pg-boss";
import { fromDrizzle, PgBoss } from "pg-boss";
import type { Connection, Database } from "@/db/database";
import { idFrom } from "@/db/ids";
import { logError } from "@/lib/base/process/log";
import { NotMigrated } from "@/lib/base/process/startup-error";
import type { Job } from "./job";
import { QUEUE_RULES, QUEUES, type QueueName } from "./queues";

/** A job whose process has not renewed its lease for this long is tried again. */
const LEASE_SECONDS = 30;
/** However alive its process is, a job is taken from it after this long. */
const LONGEST_SECONDS = 6 * 3600;
const POLL_MS = 1000;

export interface Queue {
  /** Commits with `tx` or not at all. A job that is there already, in whatever state, is not added again. */
  add(tx: Database, jobs: Job[]): Promise<void>;
  /**
   * Runs jobs as they come due and as places come free, until none is left or `goOn` says no. It resolves when those in hand are
   * over. A `run` that resolves to a text has failed, for that cause.
   */
  work(name: QueueName, run: (job: Job) => Promise<string | undefined>, goOn: () => boolean): Promise<void>;
  /** Gives a job that was given up one more try. */
  retry(tx: Database, name: QueueName, jobId: string): Promise<void>;
  /** Takes back the jobs of processes that died, and deletes old ones. */
  maintain(): Promise<void>;
  close(): Promise<void>;
}

export async function openQueue({ driver, query }: Connection, { migrating = true } = {}): Promise<Queue> {
  const boss = new PgBoss({
    db: { executeSql: query },
    ...(driver === "embedded" && { backend: "pglite" }),
    migrate: migrating,
    supervise: false,
    schedule: false,
    registerInstance: false,
    monitorIntervalSeconds: 15,
  });
  boss.on("error", (error) => logError(error, "The job queue failed"));
  // Of instances that install the queue together, all but one can fail on a name that has just been taken.
  await boss.start({ attempts: 2 }).catch(async (error) => {
    if (migrating) throw error;
    // Such a start only compares versions, so they differ unless the stored one cannot be read, which throws here too.
    if (await boss.isInstalled()) await boss.schemaVersion();
    throw new NotMigrated();
  });
  const known = (await boss.getQueues()).map(({ name }) => name);
  for (const name of QUEUES.filter((one) => !known.includes(one))) {
    const { retryLimit, retryDelayMax } = QUEUE_RULES[name];
    await boss.createQueue(name, { retryLimit, retryDelayMax, retryDelay: 2, retryBackoff: true });
    // Looking a new queue up takes a connection of its own, which inside a transaction would hang the embedded database.
    await boss.insert(name, []);
  }

  return {
    async add(tx, jobs) {
      for (const name of new Set(jobs.map(({ queue }) => queue))) {
        const own = jobs.filter(({ queue }) => queue === name).map(toStored);
        await boss.insert(name, [...new Map(own.map((job) => [job.id, job])).values()], { db: within(tx) });
      }
    },
    async work(name, run, goOn) {
      const { atOnce, perGroup = atOnce } = QUEUE_RULES[name];
      const running = new Map<Promise<void>, string | null | undefined>();
      try {
        while (goOn()) {
          const groups = [...running.values()].flatMap((group) => group ?? []);
          const ignoreGroups = groups.filter((group) => groups.filter((other) => other === group).length >= perGroup);
          const batchSize = Math.min(perGroup, atOnce - running.size);
          const due = batchSize > 0 ? await boss.fetch<Stored>(name, { batchSize, ignoreGroups }) : [];
          for (const job of due) {
            const attempting = attempt(boss, name, job, run).finally(() => running.delete(attempting));
            running.set(attempting, job.groupId);
          }
          if (running.size === 0) return;
          if (due.length === 0 || running.size >= atOnce)
            await Promise.race([...running.keys(), sleep(POLL_MS, undefined, { ref: false })]);
        }
      } finally {
        await Promise.all(running.keys());
      }
    },
    async retry(tx, name, jobId) {
      await boss.retry(name, jobId, { db: within(tx) });
    },
    maintain: () => boss.supervise(),
    close: () => boss.stop({ graceful: false }),
  };
}

/** It keeps the job's lease for as long as it runs. If that is lost all the same, its outcome leaves the next attempt alone. It never rejects. */
async function attempt(
  boss: PgBoss,
  name: QueueName,
  { id, retryCount, data }: Fetched<Stored>,
  run: (job: Job) => Promise<string | undefined>,
): Promise<void> {
  const own = { id, retryCount };
  const failed = (error: unknown) => logError(error, "The job queue failed", { queue: name });
  const renewing = setInterval(() => boss.touch(name, own).catch(failed), (LEASE_SECONDS * 1000) / 3);
  await run({ ...data, queue: name, at: new Date(data.at) })
    .then((cause) => (cause === undefined ? boss.complete(name, own) : boss.fail(name, own, { cause })))
    .catch(failed);
  clearInterval(renewing);
}

/** Every driver returns its rows as pg-boss expects them, which Drizzle's shared type does not say. */
const within = (tx: Database) => fromDrizzle(tx as Parameters<typeof fromDrizzle>[0], sql);

type Stored = Pick<Job, "task" | "id"> & { at: string };

function toStored({ task, id, at, yields, group }: Job) {
  const data: Stored = { task, id, at: at.toISOString() };
  return {
    id: idFrom(`${task} ${id} ${at.getTime()}`),
    data,
    startAfter: at,
    priority: yields ? -1 : 0,
    group: group ? { id: group } : undefined,
    heartbeatSeconds: LEASE_SECONDS,
    expireInSeconds: LONGEST_SECONDS,
  };
}
