import { count, desc, eq, sql } from "drizzle-orm";
import { cases, changes } from "@/db/schema";
import type { ChangeState } from "@/lib/desk/changes/change";
import type { Op } from "@/lib/kernel/operation/operation";

type Outcome = "waiting" | "accepted" | "rejected" | "refused" | "lapsed";

const OUTCOMES: Record<ChangeState, Outcome> = {
  prepared: "waiting",
  "awaiting-approval": "waiting",
  upcoming: "waiting",
  paying: "waiting",
  applied: "accepted",
  canceled: "rejected",
  replaced: "rejected",
  refused: "refused",
  unpaid: "refused",
  stale: "lapsed",
  expired: "lapsed",
};

/** Confirming a proposal only takes its case. From then on it counts by what has become of its latest change. */
export async function countOffers(op: Op, workerId: string): Promise<Record<Outcome, number>> {
  const latest = op.db
    .select({ state: changes.state })
    .from(changes)
    .where(sql`${changes.caseId} = ${cases.id} and ${changes.workerId} = ${cases.workerId}`)
    .orderBy(desc(changes.position))
    .limit(1)
    .as("latest");
  const rows = await op.db
    .select({ offer: cases.offer, state: latest.state, total: count() })
    .from(cases)
    .leftJoinLateral(latest, sql`true`)
    .where(eq(cases.workerId, workerId))
    .groupBy(cases.offer, latest.state);

  const totals = { waiting: 0, accepted: 0, rejected: 0, refused: 0, lapsed: 0 };
  for (const { offer, state, total } of rows)
    if (offer) totals[offer === "accepted" && state ? OUTCOMES[state] : offer] += total;
  return totals;
}
