import { type SQL, sql } from "drizzle-orm";
import type { Result } from "@/lib/base/result";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Job } from "./job";
import type { QueueName } from "./queues";

export type Target = Omit<Job, "task" | "queue">;

interface Declaration {
  /** Stored jobs hold the name and the queue, so neither changes once it is released. */
  name: string;
  queue: QueueName;
  /** What admins see when a job fails. */
  label: string;
  /** A job may run twice, so this looks at the row afresh and does nothing if nothing is left to do. A refusal is tried again. */
  run(system: Actor, id: string, at: Date): Promise<Result<unknown>>;
  /**
   * Finds in the tables what should have a job, so that the sweep can replace one that was lost. It gives the same
   * instant as whatever enqueued the job, and the queue then keeps one of the two.
   */
  due?(op: Op): Promise<Target[]>;
}

/** A kind of job. It runs once it is listed in `lib/host/jobs/tasks.ts`. */
export interface Task extends Declaration {
  job(target: Target): Job;
}

export function defineTask(declaration: Declaration): Task {
  const { name: task, queue } = declaration;
  return { ...declaration, job: ({ id, at, yields, group }) => ({ task, queue, id, at, yields, group }) };
}

/** A sweep's share of a query's rows. They are picked at random, so that those whose jobs keep failing cannot crowd out the rest. */
export function someOf<Rows>(query: { orderBy(order: SQL): { limit(rows: number): Rows } }): Rows {
  return query.orderBy(sql`random()`).limit(500);
}
