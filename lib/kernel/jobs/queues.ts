/** One for each thing that can be slow, so that a mail server that is down holds up neither Slack nor a timer. */
export const QUEUES = ["timers", "credits", "stripe", "workers", "bulk", "email", "slack", "webhooks"] as const;
export type QueueName = (typeof QUEUES)[number];

/** Pauses double up to their maximum. A timer or a run is given up within the hour, a webhook after about three days, and the rest after about one. */
export const QUEUE_RULES: Record<
  QueueName,
  { retryLimit: number; retryDelayMax: number; atOnce: number; perGroup?: number }
> = {
  timers: { retryLimit: 10, retryDelayMax: 300, atOnce: 1 },
  credits: { retryLimit: 10, retryDelayMax: 300, atOnce: 4 },
  stripe: { retryLimit: 100, retryDelayMax: 900, atOnce: 1 },
  workers: { retryLimit: 10, retryDelayMax: 300, atOnce: 3 },
  bulk: { retryLimit: 10, retryDelayMax: 300, atOnce: 1 },
  email: { retryLimit: 100, retryDelayMax: 900, atOnce: 1 },
  slack: { retryLimit: 100, retryDelayMax: 900, atOnce: 1 },
  // Each endpoint is a group, and there is room for all of them to hang.
  webhooks: { retryLimit: 30, retryDelayMax: 14_400, atOnce: 80, perGroup: 4 },
};
