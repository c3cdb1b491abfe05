import { ok } from "@/lib/base/result";
import { offeredPlans } from "@/lib/domain/catalog/catalog";
import { isMetered } from "@/lib/domain/features";
import type { AccountAction, Decision, PolicyQuestion } from "@/lib/domain/policy";
import type { PolicyContext } from "@/lib/domain/policy-context";
import { type Op, operation } from "@/lib/kernel/operation/operation";

/** Far past any sensible limit. A limit that is not met by then is reported as none. */
const BEYOND = 1_000_000;

/** A share is a percentage of a meter's allowance. */
type Unit = "days" | "quantity" | "share";

export interface Right {
  ability: string;
  outcome: Decision["outcome"];
  /** For one that takes a number: the most without an approver, and the most at all. Null is no limit. */
  limits?: { unit: Unit; alone: number | null; most: number | null };
  /** It needs no approver when a verified contact asks for it: any who may, or an owner. */
  orWith?: "contact" | "owner";
}

/** What the actor may do, found by putting questions to the policy in force, so that it holds for a company's own set. */
export const describeRights = operation(
  { name: "user.describe-rights", needs: "case.work", kind: "read", audit: "optional" },
  async (op) => {
    const on = (action: AccountAction, context: PolicyContext = {}, restricted = false): PolicyQuestion => ({
      action,
      resource: { restricted },
      context,
    });
    const change = "subscription.change-plan";
    const plans = offeredPlans(await op.catalog()).sort((a, b) => a.rank - b.rank);
    const limitedApart = (await op.catalog()).features.filter(({ key }) => Object.hasOwn(op.rules.quantities, key));
    const rights = [
      probe(op, "Give or extend a grant", on("grant.create"), "days"),
      probe(op, "Add to a quantity with grants", on("grant.create", { days: 1 }), "quantity"),
      ...limitedApart.map(({ key, name }) =>
        probe(op, `Add to ${name} with grants`, on("grant.create", { days: 1, feature: key }), "quantity"),
      ),
      ...((await op.catalog()).features.some(isMetered)
        ? [probe(op, "Top up a meter", on("grant.create", { days: 1 }), "share")]
        : []),
      probe(op, "Give or extend a trial", on("term.extend", { coverage: "trial" }), "days"),
      probe(op, "Give a courtesy term", on("subscription.add-courtesy", { coverage: "courtesy" }), "days"),
      probe(op, "Revoke a grant or a trial", on("grant.revoke")),
      ...plans.map(({ name, rank, restricted }) =>
        probe(op, `Move an account to ${name}`, on(change, { targetRank: rank, targetRestricted: restricted })),
      ),
      probe(op, "Add a plan or an add-on under a contract", on(change, { coverage: "contract" })),
      probe(op, "Cancel a subscription", on("subscription.cancel")),
      probe(op, "Change a member's role", on("member.change-role")),
      probe(op, "Give a credit, within the credit policy", on("credit.create")),
      probe(op, "Block a feature", on("feature.block")),
      probe(op, "Lift a block", on("feature.unblock")),
      probe(op, "Undo a gift", on("change.undo", { onlyGifts: true })),
      probe(op, "Undo any other change", on("change.undo")),
      probe(op, "Merge two accounts", on("account.merge")),
      probe(op, "Set an account's attributes", on("attributes.set")),
      probe(op, "Work on restricted accounts", on("account.read", {}, true)),
      probe(op, "Place and release holds", on("hold.manage")),
      probe(op, "Correct a count of use", on("usage.correct")),
      probe(op, "Approve a colleague's request", on("approval.decide")),
      probe(op, "Approve your own request", on("approval.decide", { requester: op.principal.id })),
    ];
    return ok({ roles: op.principal.roles, level: op.principal.level, rights });
  },
);

function probe(op: Op, ability: string, question: PolicyQuestion, unit?: Unit): Right {
  // Of an allowance of 100, a quantity is its share.
  const asking = (amount: number) =>
    unit === "share" ? { allowance: 100, quantity: amount, share: amount } : unit ? { [unit]: amount } : {};
  const outcomeWith = (facts: PolicyContext) =>
    op.policy.decide(op.principal, { ...question, context: { ...question.context, ...facts } }).outcome;
  const outcome = outcomeWith(asking(1));
  if (outcome === "denied") return { ability, outcome };
  if (unit) {
    const alone = largest((amount) => outcomeWith(asking(amount)) === "allowed");
    const most = largest((amount) => outcomeWith(asking(amount)) !== "denied");
    return { ability, outcome, limits: { unit, alone, most } };
  }
  if (outcome === "allowed") return { ability, outcome };
  const contact = { hasContact: true, contactVerified: true };
  if (outcomeWith(contact) === "allowed") return { ability, outcome, orWith: "contact" };
  return {
    ability,
    outcome,
    orWith: outcomeWith({ ...contact, contactIsOwner: true }) === "allowed" ? "owner" : undefined,
  };
}

/** By halving, for a test that holds up to some amount and not beyond. */
function largest(holds: (amount: number) => boolean): number | null {
  if (holds(BEYOND)) return null;
  let [low, high] = [0, BEYOND];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    [low, high] = holds(middle) ? [middle, high] : [low, middle];
  }
  return low;
}
