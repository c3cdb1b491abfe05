import type { Case } from "@/lib/desk/cases/case";
import type { Decision } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { loadColleagues } from "@/lib/staff/users/colleagues";
import { authorityIn, type Change, isPending } from "./change";
import { reassess } from "./reassess";

export interface Review {
  /** For a change that is still open, what the policy says to it now. */
  decision: Decision;
  /** What has moved since it was prepared, in sentences. With any, it cannot be applied as it stands. */
  moved: string[];
}

/** What confirming or approving would find now. It asks in passing, so it leaves no record and counts at no gate. */
export async function review(op: Op, change: Change, inCase: Case, account: Account): Promise<Review> {
  if (!isPending(change) && change.state !== "stale" && change.state !== "upcoming")
    return { decision: change.decision, moved: [] };
  const inPassing: Op = {
    ...op,
    decide: (question, about = op.principal) => op.policy.decide(about, question),
    passes: (_gate, holds) => holds,
  };
  // A worker's proposal has no assignee yet, and would be confirmed by whoever is looking at it.
  const id = change.confirmedBy ?? inCase.assigneeId;
  const rightsOf = id
    ? ((await loadColleagues(op)).find((user) => user.id === id) ?? { id, roles: [], level: 0 })
    : op.principal;
  const confirmed = change.confirmedBy ? { contactVerified: change.contactVerified } : {};
  const fresh = await reassess(inPassing, change, account, {
    ...authorityIn(inCase, op.now()),
    ...confirmed,
    ...(change.state === "upcoming" && { contactId: change.contactId, approved: change.decidedBy !== null }),
    rightsOf,
  });
  if ("moved" in fresh) return { decision: change.decision, moved: fresh.moved };
  // A request that was sent waits for its approver even if it would no longer need one.
  const stands = change.state === "stale" || (change.confirmedBy && fresh.decision.outcome === "allowed");
  return { decision: stands ? change.decision : fresh.decision, moved: [] };
}
