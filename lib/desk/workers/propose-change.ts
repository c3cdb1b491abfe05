import { and, eq, gt, inArray, isNull } from "drizzle-orm";
import { cases } from "@/db/schema";
import { ok, refuse } from "@/lib/base/result";
import { lastMidnight } from "@/lib/base/time/calendar";
import { DAY, later } from "@/lib/base/time/span";
import { addToTimeline } from "@/lib/desk/cases/case";
import { assess } from "@/lib/desk/changes/assess";
import type { Change } from "@/lib/desk/changes/change";
import { insertChange } from "@/lib/desk/changes/insert-change";
import { type ChangeRequest, dedupeKeyOf } from "@/lib/domain/changes/request";
import { requestTitle } from "@/lib/domain/changes/wording";
import type { Proposed } from "@/lib/domain/input/gap";
import { denialOf } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { lockWorker } from "@/lib/staff/workers/worker";
import { openOffer } from "./offer";

/** For this long, whatever became of a proposal, no worker makes it again. */
const REMEMBERED = 30 * DAY;

/** Extending from another end is another proposal. */
export const offerKeyOf = (accountId: string, request: ChangeRequest, end = ""): string =>
  `${accountId} ${dedupeKeyOf(request)} ${request.kind === "extend" ? end : ""}`;

/** Those among these matters that were proposed lately. */
export async function proposedLately(op: Op, keys: string[]): Promise<Set<unknown>> {
  const rows = await op.db
    .select({ dedupeKey: cases.dedupeKey })
    .from(cases)
    .where(and(inArray(cases.dedupeKey, keys), gt(cases.openedAt, later(op.now(), -REMEMBERED))));
  return new Set(rows.map(({ dedupeKey }) => dedupeKey));
}

/** A worker's change, in a case of its own. One that the policy denies is refused outright, and reaches nobody's inbox. */
export async function proposeChange(
  op: Op,
  account: Account,
  asked: ChangeRequest,
  reason: string,
): Promise<Proposed<Change>> {
  const worker = await lockWorker(op, op.principal.id);
  if (!worker || worker.pausedAt) return refuse("worker.paused", "The worker was paused.");

  // Through MCP there are no runs, and a day counts as one.
  const { who } = op.actor;
  const runId = who.kind === "worker" ? who.runId : undefined;
  const today = and(isNull(cases.runId), gt(cases.openedAt, lastMidnight(op.now(), op.rules.timeZone)));
  const before = await op.db.$count(cases, and(eq(cases.workerId, worker.id), runId ? eq(cases.runId, runId) : today));
  const proposer = { workerId: worker.id, placeInRun: before + 1 };

  const assessed = await assess(op, asked, account, { contactId: null, contactVerified: false, proposer });
  if (!assessed.ok) return assessed;
  const { request, effect, decision } = assessed.value;
  const denial = denialOf(decision);
  if (denial) return denial;
  const dedupeKey = offerKeyOf(account.id, request, effect.end?.before);
  if ((await proposedLately(op, [dedupeKey])).size > 0) return refuse("offer.repeated", "That was proposed already.");

  const title = requestTitle(request, await op.wording());
  const offered = await openOffer(op, worker, title, { subjectId: account.id, runId, dedupeKey });
  const change = await insertChange(op, offered, account, { request, effect, decision, reason, ...proposer });
  await addToTimeline(op, offered.id, { type: "change-prepared", changeId: change.id });
  return ok(change);
}
