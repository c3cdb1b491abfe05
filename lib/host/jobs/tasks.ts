import { startShiftTask } from "@/lib/agents/workers/runs/shifts";
import { runWorkerTask } from "@/lib/agents/workers/runs/start-run";
import { contractEndTask } from "@/lib/desk/accounts/contract-ends";
import { carryOutTask, recordEndTask, warnOfEndTask } from "@/lib/desk/accounts/timers";
import { checkViewTask } from "@/lib/desk/accounts/watch-views";
import { expireTask, remindTask } from "@/lib/desk/approvals/deadlines";
import { bulkTask } from "@/lib/desk/bulk/run-bulk";
import { closeIdleTask } from "@/lib/desk/cases/close-case";
import { startChangesTask } from "@/lib/desk/changes/upcoming";
import { payCreditTask } from "@/lib/desk/credits/pay-credit";
import { lapseOfferTask } from "@/lib/desk/workers/offer";
import type { Task } from "@/lib/kernel/jobs/task";
import { webhookTask } from "@/lib/records/webhooks/deliver";
import { emailTask, slackTask } from "@/lib/staff/notices/outbox";
import { stripeChangeTask } from "@/lib/sync/stripe/change-subscription";
import { stripeInvoicesTask } from "@/lib/sync/stripe/fetch-invoices";
import { stripeCustomerTask, stripeSyncTask } from "@/lib/sync/stripe/fetch-subscriptions";
import { stripeQuoteTask } from "@/lib/sync/stripe/preview-change";

/** Every kind of job. */
export const TASKS: Task[] = [
  remindTask,
  expireTask,
  warnOfEndTask,
  recordEndTask,
  carryOutTask,
  startChangesTask,
  contractEndTask,
  payCreditTask,
  stripeQuoteTask,
  stripeChangeTask,
  closeIdleTask,
  emailTask,
  slackTask,
  webhookTask,
  stripeSyncTask,
  stripeInvoicesTask,
  stripeCustomerTask,
  startShiftTask,
  runWorkerTask,
  lapseOfferTask,
  checkViewTask,
  bulkTask,
];

/** Undefined for a job that a later release stored. */
export const taskNamed = (name: string): Task | undefined => TASKS.find((task) => task.name === name);
