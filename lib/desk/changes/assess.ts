import { ok, refuse } from "@/lib/base/result";
import { oneOf } from "@/lib/base/text/phrases";
import { decideInScope } from "@/lib/desk/workers/scope";
import { byKey, type RequestCategory } from "@/lib/domain/catalog/catalog";
import { type Effect, effectOf } from "@/lib/domain/changes/effect";
import { KINDS } from "@/lib/domain/changes/kinds";
import { forfeitedIn } from "@/lib/domain/changes/paid-for";
import type { ChangeAction, ChangeRequest } from "@/lib/domain/changes/request";
import { declarationOf } from "@/lib/domain/changes/request";
import type { Payment } from "@/lib/domain/credits/claim-facts";
import { type AccountFacts, rolesAt } from "@/lib/domain/entitlements/account-facts";
import { roleNames, someOf, type Wording } from "@/lib/domain/entitlements/wording";
import type { Proposed } from "@/lib/domain/input/gap";
import { type Decision, denied } from "@/lib/domain/policy";
import type { PolicyContext } from "@/lib/domain/policy-context";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { isWithStripe } from "@/lib/records/stripe/writable";
import type { Authority } from "./authority";
import { decideTogether } from "./decide-together";
import { loadSubject } from "./load-subject";

export interface Assessment {
  request: ChangeRequest;
  effect: Effect;
  decision: Decision;
  after: AccountFacts;
  pays?: Payment;
  /** Set if it is to be kept until then. */
  waitsUntil?: Date;
}

const forfeitOf = (lost: string[]) =>
  `This takes away what the customer has paid for (${someOf(lost)}), so it counts as a cancellation.`;

/** What a request would do right now, or on its first day, and what the policy says to that. Preparing, confirming and approving all ask this. */
export async function assess(
  op: Op,
  asked: ChangeRequest,
  account: Account,
  { contactId, contactVerified, approved = false, rightsOf, proposer, position }: Authority,
): Promise<Proposed<Assessment>> {
  const { id, resource } = account;
  const wording = await op.wording();
  const { catalog } = wording;
  if (asked.from && asked.until && asked.until < asked.from)
    return refuse("change.ends-before-start", "The last day comes before the first.");
  const loaded = await loadSubject(op, account, asked, { position, rightsOf });
  if (!loaded.ok) return loaded;
  const subject = loaded.value;
  const proposed = declarationOf(asked.kind).propose(asked, subject);
  if (!proposed.ok) return proposed;

  const { after, context, topic, shows, pays, also = [] } = proposed.value;
  if (shows?.stripe && (await isWithStripe(op, id)))
    return refuse(
      "stripe.change-running",
      "Another change of this account is still with Stripe. Wait for its outcome.",
    );
  const request: ChangeRequest = { kind: asked.kind, ...proposed.value.request, from: asked.from };
  const action = (proposed.value.action ?? KINDS[asked.kind].actions[0]) as ChangeAction;
  // Whatever its kind, a change that takes away what was paid for needs all that a cancellation needs.
  const lost = action === "subscription.cancel" ? [] : forfeitedIn(after, subject);
  const forfeits = lost.length > 0;
  const roles = contactId ? rolesAt(account, contactId, wording.now) : [];
  const facts = {
    approved,
    hasContact: contactId !== null,
    contactVerified,
    contactIsOwner: roles?.some((role) => byKey(catalog.roles, role)?.owns) ?? false,
  };
  const decide = (more?: PolicyContext) => {
    const ask = (asked: string, own?: object) => ({
      action: asked as ChangeAction,
      resource,
      context: { ...own, ...facts, ...more },
    });
    const besides = also.map((one) => ({ question: ask(one.action, one.context) }));
    const forfeit = forfeits ? [{ question: ask("subscription.cancel"), why: forfeitOf(lost) }] : [];
    return decideTogether(op, [{ question: ask(action, context) }, ...besides, ...forfeit], rightsOf);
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
    pays,
    waitsUntil: subject.now > op.now() ? subject.now : undefined,
    effect: { ...effectOf({ before: subject.account, after }, catalog, subject.now, proposed.value), ...shows },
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
