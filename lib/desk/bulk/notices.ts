import { requestTitle } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Worded } from "@/lib/staff/notices/message";
import { send, tell } from "@/lib/staff/notices/tell";
import { type Colleague, loadColleagues } from "@/lib/staff/users/colleagues";
import type { Bulk } from "./bulk";

export type BulkNoticeKind = "bulk-waiting" | "bulk-decided" | "bulk-ended";

/** It names no account, since not everybody may read each. */
export function bulkNotice(kind: BulkNoticeKind, bulk: Bulk, wording: Wording): Worded {
  const what = bulk.endsAt ? "promotion" : "bulk change";
  const outcomes: Partial<Record<Bulk["state"], string>> = { stopped: "stopped", expired: "expired", done: "is done" };
  const title = {
    "bulk-waiting": `Approval needed: a ${what}`,
    "bulk-decided": `Your ${what} was ${bulk.state === "denied" ? "denied" : "approved"}`,
    "bulk-ended": `Your ${what} ${outcomes[bulk.state] ?? "had stopped"}`,
  }[kind];
  return { title, body: `${requestTitle(bulk.request, wording)}.`, path: `/bulk/${bulk.id}` };
}

/** Its author, unless others are given. */
export async function notifyOfBulk(op: Op, kind: BulkNoticeKind, bulk: Bulk, others?: Colleague[]): Promise<void> {
  const notice = bulkNotice(kind, bulk, await op.wording());
  for (const user of others ?? (await loadColleagues(op)).filter(({ id }) => id === bulk.authorId))
    await tell(op, user, { kind, bulkId: bulk.id }, notice);
  if (op.actor.workspace.settings.SLACK_WEBHOOK_URL && others) await send(op, "slack", notice);
}
