import { refuse } from "@/lib/base/result";
import { queueCredit } from "@/lib/desk/credits/queue-credit";
import { editsBetween } from "@/lib/domain/changes/edits";
import type { Decision } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import { absorb } from "@/lib/records/accounts/absorb";
import type { Account } from "@/lib/records/accounts/load-account";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import { peopleById } from "@/lib/records/accounts/people";
import { announceNow } from "@/lib/records/webhooks/announce";
import { applyRows } from "./apply-rows";
import type { Assessment } from "./assess";
import type { Authority } from "./authority";
import type { Change } from "./change";
import { reassess } from "./reassess";

export const NEEDS_PERSON = refuse("change.needs-person", "Only a person confirms or decides a change, in the app.");

const STATE_FOR = { allowed: "applied", "needs-approval": "awaiting-approval", denied: "refused" } as const;

type Settled =
  | { state: "stale"; decision?: undefined; startsAt?: undefined }
  | { state: (typeof STATE_FOR)[Decision["outcome"]] | "paying" | "upcoming"; decision: Decision; startsAt?: Date };

/**
 * A change is worked out again from fresh facts, and carried out only if that equals what was shown and the policy allows
 * it. What starts later only gets its timer here. The caller holds the case's and the account's lock.
 */
export async function settle(op: Op, change: Change, account: Account, authority: Authority): Promise<Settled> {
  const { otherId } = change.request;
  const other = otherId ? await lockAccount(op, otherId) : undefined;
  const fresh = await reassess(op, change, account, authority);
  op.passes("as-shown", !("moved" in fresh));
  if ("moved" in fresh) return { state: "stale" };

  const { decision, waitsUntil: startsAt } = fresh;
  if (decision.outcome !== "allowed") return { state: STATE_FOR[decision.outcome], decision };
  if (!startsAt) return { state: await carryOut(op, change, account, fresh, other), decision };
  await op.enqueue({ ...START_JOB, id: account.id, at: startsAt });
  return { state: "upcoming", decision, startsAt };
}

/**
 * The one place where a change reaches an account's rows, given what `reassess` found under the lock. A credit or a change
 * in Stripe is only queued, and is applied when billing has taken it.
 */
export async function carryOut(
  op: Op,
  change: Change,
  account: Account,
  { request, effect, decision, after, pays }: Assessment,
  other?: Account,
): Promise<"paying" | "applied"> {
  if (decision.outcome !== "allowed") throw new Error("The policy has not allowed the change");
  if (pays || effect.stripe) {
    await queueCredit(op, change, pays);
    return "paying";
  }

  await applyRows(op, change, account, after);
  if (other && request.kind === "merge") await absorb(op, other, account, change.id);
  const personId = request.personId ?? editsBetween(account.stored, after).memberships?.[0]?.after?.personId;
  const person = (await peopleById(op, [personId])).get(personId);
  const data = person &&
    effect.roles && { email: person.email, roles: effect.roles.after, previousRoles: effect.roles.before };
  await announceNow(op, account.id, { changeId: change.id, event: data && { type: "member.roles-changed", data } });
  return "applied";
}

/** The job that starts an account's upcoming changes. */
export const START_JOB = { task: "start-changes", queue: "timers" } as const;
