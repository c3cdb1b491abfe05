import { and, eq, isNotNull, isNull, lte, not, type SQL, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { timestamptz } from "@/db/database";
import { deliveries, webhookEndpoints } from "@/db/schema";
import { ok, type Result, refuse } from "@/lib/base/result";
import { HOUR, later } from "@/lib/base/time/span";
import { QUEUE_RULES } from "@/lib/kernel/jobs/queues";
import { defineTask, someOf, type Task } from "@/lib/kernel/jobs/task";
import type { Actor } from "@/lib/kernel/operation/actor";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import type { Worded } from "@/lib/staff/notices/message";
import { tell } from "@/lib/staff/notices/tell";
import { loadColleagues } from "@/lib/staff/users/colleagues";
import type { Tried } from "./post";
import { type Posting, post } from "./post";

const LONGEST_PAUSE = 4 * HOUR;
/** The admins are told of an endpoint that has taken nothing for this long. */
const FAILING_FOR = HOUR;
const GONE = 410;

export const FAILING_ENDPOINT: Worded = {
  title: "A webhook endpoint is not taking events",
  body: "Webhooks shows which one, and why. Once it works again, replay what it missed.",
  path: "/admin/webhooks",
};

/** What is to be posted now. A delivery whose endpoint is switched off is given up, and one whose endpoint has asked for a pause is put off. */
const takeUp = operation(
  { name: "webhook.read", needs: "system", kind: "read", audit: "optional" },
  async (op, id: string): Promise<Result<Posting | undefined>> => {
    const [row] = await op.db
      .select({ body: deliveries.body, endpoint: webhookEndpoints })
      .from(deliveries)
      .innerJoin(webhookEndpoints, eq(webhookEndpoints.id, deliveries.endpointId))
      .where(isPending(id));
    if (!row) return ok(undefined);
    const { url, secret, previousSecret, previousUntil, pausedUntil, goneAt } = row.endpoint;
    if (goneAt)
      await op.db
        .update(deliveries)
        .set({ state: "failed", outcome: "The endpoint is switched off" })
        .where(isPending(id));
    else if (pausedUntil && pausedUntil > op.now()) await putOff(op, id, row.endpoint.id, pausedUntil);
    else {
      const secrets = [secret, ...(previousSecret && Number(previousUntil) > Number(op.now()) ? [previousSecret] : [])];
      const { decrypt } = op.keys;
      return ok({ id, body: decrypt(row.body), url: decrypt(url), secrets: secrets.map((one) => decrypt(one)) });
    }
    return ok(undefined);
  },
);

const isPending = (id: string) => and(eq(deliveries.id, id), eq(deliveries.state, "pending"));

async function putOff(op: Op, id: string, group: string, at: Date): Promise<void> {
  await op.db.update(deliveries).set({ dueAt: at }).where(isPending(id));
  await op.enqueue(webhookTask.job({ id, at, group }));
}

/** Returns whether the queue is to try it again. */
const recordTry = operation(
  { name: "webhook.record-try", needs: "system", kind: "write", audit: "optional" },
  async (op, { id, ...tried }: Tried & { id: string }) => {
    const { delivered, outcome, status, pause } = tried;
    const mostTries = status === GONE ? 0 : QUEUE_RULES.webhooks.retryLimit;
    const [row] = await op.db
      .update(deliveries)
      .set({
        state: delivered
          ? "delivered"
          : sql`case when ${deliveries.tries} >= ${mostTries} then 'failed' else 'pending' end`,
        tries: sql`${deliveries.tries} + 1`,
        triedAt: op.now(),
        outcome,
      })
      .where(isPending(id))
      .returning();
    if (!row) return ok(false);
    op.refreshPages("admin");
    if (row.changeId) op.refreshPages(`account:${row.accountId}`);

    const pausedUntil = !delivered && pause ? later(op.now(), Math.min(pause, LONGEST_PAUSE)) : undefined;
    await followEndpoint(op, row.endpointId, tried, pausedUntil);
    if (pausedUntil && row.state === "pending") await putOff(op, id, row.endpointId, pausedUntil);
    return ok(row.state === "pending" && !pausedUntil);
  },
);

async function followEndpoint(
  op: Op,
  endpointId: string,
  { delivered, status }: Tried,
  pausedUntil?: Date,
): Promise<void> {
  const [now, isIt, { failingSince, adminsTold, goneAt }] = [
    op.now(),
    eq(webhookEndpoints.id, endpointId),
    webhookEndpoints,
  ];
  const update = (values: PgUpdateSetSource<typeof webhookEndpoints>, where?: SQL) =>
    op.db.update(webhookEndpoints).set(values).where(and(isIt, where)).returning({ id: webhookEndpoints.id });
  if (delivered) return void (await update({ failingSince: null, adminsTold: false }, isNotNull(failingSince)));

  await update({ failingSince: sql`coalesce(${failingSince}, ${timestamptz(now)})`, pausedUntil });
  const news =
    status === GONE
      ? await update({ goneAt: now, adminsTold: true }, isNull(goneAt))
      : await update({ adminsTold: true }, and(not(adminsTold), lte(failingSince, later(now, -FAILING_FOR))));
  if (news.length === 0) return;
  if (status === GONE) op.record({ type: "webhook.endpoint-gone", endpointId });
  for (const user of await loadColleagues(op))
    if (op.may({ action: "workspace.manage" }, user)) await tell(op, user, { kind: "webhook" }, FAILING_ENDPOINT);
}

/** One try, outside any transaction. A refusal has the queue try again later. */
async function deliverWebhook(actor: Actor, id: string): Promise<Result<unknown>> {
  const pending = await takeUp(actor, id);
  if (!pending.ok || !pending.value) return pending;
  const tried = await post(pending.value, actor.workspace.settings.WEBHOOK_ALLOW_PRIVATE);
  const again = await recordTry(actor, { id, ...tried });
  if (!again.ok) return again;
  return again.value ? refuse("webhook.not-delivered", tried.outcome) : ok(null);
}

export const webhookTask: Task = defineTask({
  name: "webhook",
  queue: "webhooks",
  label: "Send a webhook",
  run: deliverWebhook,
  async due(op) {
    const { id, queuedAt, dueAt, endpointId: group, state } = deliveries;
    const rows = await someOf(
      op.db.select({ id, queuedAt, dueAt, group }).from(deliveries).where(eq(state, "pending")),
    );
    return rows.map((row) => ({ ...row, at: row.dueAt ?? row.queuedAt }));
  },
});
