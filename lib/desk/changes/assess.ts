import { newId } from "@/db/ids";
import { ok } from "@/lib/base/result";
import { oneOf } from "@/lib/base/text/phrases";
import { type CreditFacts, loadCreditFacts } from "@/lib/desk/credits/credit-facts";
import { decideInScope, type Proposer } from "@/lib/desk/workers/scope";
import { byKey, type RequestCategory } from "@/lib/domain/catalog/catalog";
import { type Effect, effectOf } from "@/lib/domain/changes/effect";
import { KINDS } from "@/lib/domain/changes/kinds";
import { takesWhatWasPaidFor } from "@/lib/domain/changes/paid-for";
import type { ChangeAction, ChangeRequest } from "@/lib/domain/changes/request";
import { declarationOf } from "@/lib/domain/changes/request";
import { type AccountFacts, rolesAt } from "@/lib/domain/entitlements/account-facts";
import { projected } from "@/lib/domain/entitlements/end-subscription";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { roleNames, type Wording } from "@/lib/domain/entitlements/wording";
import type { Proposed } from "@/lib/domain/input/gap";
import { type Decision, denied, type Principal } from "@/lib/domain/policy";
import type { PolicyContext } from "@/lib/domain/policy-context";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { decideAsCancellationToo } from "./decide-forfeit";

/** On whose behalf, and with whose rights, a change is made. */
export interface Authority {
  /** Null for the representative's own initiative. */
  contactId: string | null;
  contactVerified: boolean;
  approved?: boolean;
  /** Whose rights count, if not the actor's. An approval goes by the confirmer's. */
  rightsOf?: Principal;
  /** For a worker's proposal, whose scope counts besides. */
  proposer?: Proposer;
}

export interface Assessment {
  request: ChangeRequest;
  effect: Effect;
  decision: Decision;
  after: AccountFacts;
  credit?: CreditFacts;
}

/** What a request would do right now, and what the policy says to that. Preparing, confirming and approving all ask this. */
export async function assess(
  op: Op,
  asked: ChangeRequest,
  { id, stored, resource, billingUrl }: Account,
  { contactId, contactVerified, approved = false, rightsOf, proposer }: Authority,
): Promise<Proposed<Assessment>> {
  const wording = await op.wording();
  const { catalog, now } = wording;
  const isDue = stored.schedule !== null && stored.schedule.at <= now;
  const account = isDue ? { ...projected(stored, catalog), schedule: null } : stored;
  const credit = asked.claim === undefined ? undefined : await loadCreditFacts(op, id, asked.claim);
  const subject = {
    ...wording,
    account,
    standing: standingAt(account, catalog, now),
    billingUrl,
    lookBackDays: op.limits.lookBackDays,
    credit,
    newId,
  };
  const proposed = declarationOf(asked.kind).propose(asked, subject);
  if (!proposed.ok) return proposed;

  const { after, context, topic, startsAt, shows } = proposed.value;
  const request: ChangeRequest = { kind: asked.kind, ...proposed.value.request };
  const action = (proposed.value.action ?? KINDS[asked.kind].actions[0]) as ChangeAction;
  // Whatever its kind, a change that takes away what was paid for needs all that a cancellation needs.
  const forfeits = action !== "subscription.cancel" && takesWhatWasPaidFor(after, subject);
  const roles = contactId ? rolesAt(account, contactId, now) : [];
  const facts = {
    approved,
    hasContact: contactId !== null,
    contactVerified,
    contactIsOwner: roles?.some((role) => byKey(catalog.roles, role)?.owns) ?? false,
  };
  const decide = (more?: PolicyContext) => {
    const question = { action, resource, context: { ...context, ...facts, ...more } };
    return forfeits
      ? decideAsCancellationToo(op, question, { ...facts, ...more }, rightsOf)
      : op.decide(question, rightsOf);
  };
  const decision = proposer
    ? await decideInScope(op, proposer, { account: { id, resource }, request }, decide)
    : decide();
  const objection = contactId
    ? whyContactMayNot(roles, forfeits ? [topic, "cancellations"] : [topic], wording)
    : undefined;
  if (contactId) op.passes("contact-may-request", !objection);
  return ok({
    request,
    after,
    credit,
    effect: { ...effectOf({ before: account, after }, catalog, now, startsAt), ...shows },
    decision: objection ? denied(decision, "contact.may-not-request", objection) : decision,
  });
}

function whyContactMayNot(
  roles: string[] | undefined,
  topics: RequestCategory[],
  wording: Wording,
): string | undefined {
  const entitled = wording.catalog.roles
    .filter(({ mayRequest }) => mayRequest === "all" || topics.every((topic) => mayRequest.includes(topic)))
    .map(({ key }) => key);
  if (roles?.some((role) => entitled.includes(role))) return undefined;
  const why = roles ? "The contact's role does not let them ask for this." : "The contact is not an active member.";
  return entitled.length > 0 ? `${why} It takes the ${oneOf(roleNames(entitled, wording))} role.` : why;
}
