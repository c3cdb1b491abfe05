import type { QueueName } from "./queues";

/** Something to be done to the row `id`, at `at` or soon after. The queue keeps one job for each task, id and instant. */
export interface Job {
  task: string;
  queue: QueueName;
  id: string;
  at: Date;
  /** It is one of many, and lets others go first. */
  yields?: boolean;
  /** Jobs of one group take only so many of their queue's places. */
  group?: string;
}
