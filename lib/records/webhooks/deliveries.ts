import { desc, eq, inArray, ne, sql } from "drizzle-orm";
import { accounts, deliveries } from "@/db/schema";
import { isId } from "@/lib/base/is-id";
import { ok, refuse } from "@/lib/base/result";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { webhookTask } from "./deliver";

const PAGE = 25;
const MOST_REPLAYED = 1000;

export type DeliveryState = (typeof deliveries.$inferSelect)["state"];

/** Sends one delivery again, or those that were given up, as they were and under the same ids. */
export const replayDeliveries = operation(
  { name: "webhook.replay", needs: "workspace.manage", kind: "write" },
  async (op, { deliveryId }: { deliveryId?: string }) => {
    const chosen =
      deliveryId === undefined
        ? eq(deliveries.state, "failed")
        : isId(deliveryId)
          ? eq(deliveries.id, deliveryId)
          : sql`false`;
    const at = op.now();
    const replayed = await op.db
      .update(deliveries)
      .set({ state: "pending", queuedAt: at, dueAt: null, tries: 0, outcome: null })
      .where(
        inArray(deliveries.id, op.db.select({ id: deliveries.id }).from(deliveries).where(chosen).limit(MOST_REPLAYED)),
      )
      .returning({ id: deliveries.id, group: deliveries.endpointId });
    if (replayed.length === 0) return refuse("delivery.not-found", "There is no such delivery to send again.");
    await op.enqueue(...replayed.map((one) => webhookTask.job({ ...one, at })));
    op.record({ type: "webhook.replayed", deliveries: replayed.length });
    op.refreshPages("admin");
    return ok(null);
  },
);

export async function deliveryLog(op: Op, { undelivered, page }: { undelivered: boolean; page: number }) {
  const { id, endpointId, type, sequence, state, queuedAt, tries, outcome } = deliveries;
  const rows = await op.db
    .select({ id, endpointId, type, sequence, state, queuedAt, tries, outcome, account: accounts.externalId })
    .from(deliveries)
    .innerJoin(accounts, eq(accounts.id, deliveries.accountId))
    .where(undelivered ? ne(state, "delivered") : undefined)
    .orderBy(desc(queuedAt), desc(id))
    .limit(PAGE + 1)
    .offset((page - 1) * PAGE);
  return {
    rows: rows.slice(0, PAGE),
    more: rows.length > PAGE,
    givenUp: await op.db.$count(deliveries, eq(state, "failed")),
  };
}

/** For each change that was announced, the state of its least fortunate delivery. */
export async function deliveryStates(op: Op, changeIds: string[]): Promise<Map<unknown, DeliveryState>> {
  if (changeIds.length === 0) return new Map();
  const rows = await op.db
    .select({ changeId: deliveries.changeId, state: deliveries.state })
    .from(deliveries)
    .where(inArray(deliveries.changeId, changeIds));
  const order: DeliveryState[] = ["delivered", "pending", "failed"];
  return new Map(
    rows
      .sort((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
      .map(({ changeId, state }) => [changeId, state]),
  );
}
