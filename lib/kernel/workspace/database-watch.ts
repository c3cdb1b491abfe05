import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { batched } from "@/db/batched";
import type { Database } from "@/db/database";
import { log } from "@/lib/base/process/log";
import { requestsHeard } from "@/lib/base/process/requests-heard";

const TICK_MS = 50;
/** Half a second. Ticks are counted, and not time, so that a process that was busy does not take that for silence. */
const PATIENCE = 10;
const PROBE_PAUSE_MS = 100;
const LONGEST_REST_MS = 2000;
/** A single check, such as a probe of health, is no reason to slow long work down. */
const ENOUGH_CHECKS_TO_REST = 2;

/** Knows whether the database is answering, so that nobody waits on one that is not. */
export interface DatabaseWatch {
  /** What `work` comes to. It is undefined if the database stays silent, and at once while it is known to be down. */
  patiently<T>(work: () => Promise<T>): Promise<T | undefined>;
  /** For a query that failed. The database counts as down until it next answers. */
  suspect(): void;
  isUp(): Promise<boolean>;
  /** For a request that has to wait for whatever else runs, as all do on the embedded database. */
  noteWaiting(): void;
  /** Runs a step of long work. If checks or such requests came meanwhile, it then rests, so that the work takes a third of the process at most. */
  givingWay<T>(step: () => Promise<T>): Promise<T>;
  close(): void;
}

export function watchDatabase(db: Database): DatabaseWatch {
  const waiting = new Map<(value: undefined) => void, number>();
  let [tick, checks, requests, isDown, isClosed] = [0, 0, 0, false, false];
  let ticker: NodeJS.Timeout | undefined;
  const ping = batched((handle) =>
    handle.execute(sql`select 1`).then(
      () => true,
      () => false,
    ),
  );

  async function suspect(): Promise<void> {
    if (isDown) return;
    isDown = true;
    log.warn("The database is not answering");
    while (!isClosed && !(await ping(db, null))) await sleep(PROBE_PAUSE_MS, undefined, { ref: false });
    isDown = false;
    log.info("The database is answering again");
  }

  function giveUpOnSome(): void {
    tick += 1;
    for (const [giveUp, since] of waiting) {
      if (tick - since < PATIENCE) return;
      waiting.delete(giveUp);
      giveUp(undefined);
      suspect();
    }
    clearInterval(ticker);
    ticker = undefined;
  }

  function patiently<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (isDown) return Promise.resolve(undefined);
    checks += 1;
    ticker ??= setInterval(giveUpOnSome, TICK_MS);
    return new Promise((resolve, reject) => {
      waiting.set(resolve, tick);
      work()
        .then(resolve, reject)
        .finally(() => waiting.delete(resolve));
    });
  }

  return {
    patiently,
    suspect,
    async isUp() {
      const answered = await patiently(() => ping(db, null));
      if (answered === false) suspect();
      return answered === true;
    },
    noteWaiting() {
      requests += 1;
    },
    async givingWay(step) {
      const before = { checks, requests, at: performance.now() };
      const result = await step();
      await requestsHeard();
      if (checks - before.checks >= ENOUGH_CHECKS_TO_REST || requests > before.requests)
        await sleep(Math.min(2 * (performance.now() - before.at), LONGEST_REST_MS));
      return result;
    },
    close() {
      isClosed = true;
    },
  };
}
