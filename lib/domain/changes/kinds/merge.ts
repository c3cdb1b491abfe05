import { ok, refuse } from "@/lib/base/result";
import { count } from "@/lib/base/text/phrases";
import { covers, hasEnded, type Span } from "@/lib/base/time/span";
import { keptAt } from "@/lib/domain/catalog/plan-versions";
import { imageOf } from "@/lib/domain/changes/edits";
import { otherField } from "@/lib/domain/changes/field";
import { defineKind, type OtherAccount, type Subject } from "@/lib/domain/changes/kind";
import { PLAN_ATTRIBUTES } from "@/lib/domain/changes/shared/subscription";
import { type AccountFacts, type AddOn, mergedSubscription, type Term } from "@/lib/domain/entitlements/account-facts";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { join, onAccount, splitAtTail } from "@/lib/domain/input/command";
import { gap } from "@/lib/domain/input/gap";

/** Takes a duplicate into the account. What the duplicate has moves here from now on, and its past stays its own. */
export const merge = defineKind({
  label: "Merge",
  fields: { otherId: otherField("duplicate", "The duplicate, as the user wrote it.") },
  actions: ["account.merge"],
  attributes: PLAN_ATTRIBUTES,
  tool: {
    name: "prepare_merge",
    description: "Prepares merging a duplicate into an account. The account is the one that stays.",
    prepares: "the merge of a duplicate",
  },

  propose(_request, subject) {
    const { account, catalog, now, other } = subject;
    if (!other) return gap("duplicate", "merge.duplicate-missing", "Say which account is the duplicate.");
    if (other.isSame || other.isMerged) return refuse("merge.same", "Those are one account already.");
    const isPaying = ({ terms }: AccountFacts) =>
      terms.some(
        (term) =>
          !hasEnded(term, now) &&
          (term.source === "payment" || term.source === "contract" || (!term.givenHere && term.source === "trial")),
      );
    if (isPaying(account) && isPaying(other))
      return refuse("merge.two-subscriptions", "Both accounts have a live subscription. End one of them first.");
    const obstacle =
      other.obstacle ??
      (other.parentId || other.hasChildren
        ? "The duplicate has a parent or children. Take those links out first."
        : undefined) ??
      (other.holds.some((hold) => !hasEnded(hold, now))
        ? "The duplicate is on hold. An approver has to release that first."
        : undefined) ??
      (other.schedule ? "The duplicate has a downgrade or a cancellation scheduled. Withdraw that first." : undefined);
    if (obstacle) return refuse("merge.in-the-way", obstacle);

    const after = withRowsOf(other, subject);
    const people = after.memberships.length - account.memberships.length;
    const brings = [...(people > 0 ? [count(people, "person", "people")] : []), ...other.brings];
    return ok({
      request: { otherId: other.id },
      after,
      context: { targetRestricted: standingAt(after, catalog, now).restricted },
      topic: "plan-changes",
      shows: {
        brings: brings.length > 0 ? brings : ["its id, and no people or records"],
        final: "Merged accounts are never parted again.",
      },
    });
  },

  phrase: () => "the merge of a duplicate",

  commands: [
    {
      name: "merge",
      takes: "duplicate into account",
      does: "Merge a duplicate into an account",
      parse(words) {
        const { before, after } = splitAtTail(words, ({ text }) => text === "into");
        return before.length > 0 ? onAccount(join(after.slice(1)), { duplicate: join(before) }) : undefined;
      },
    },
  ],
  forms: () => [{ label: "Merge", inputs: [{ field: "otherId", label: "The duplicate's name or id", type: "text" }] }],
});

/** Someone who is a member of both keeps the roles that they have in the account that stays. */
function withRowsOf(duplicate: OtherAccount, { account, now, newId }: Subject): AccountFacts {
  const moved = <Row extends Span & { id: string }>(rows: Row[]): Row[] =>
    rows
      .filter((row) => !hasEnded(row, now))
      .map((row) => ({ ...imageOf(row), id: newId(), startsAt: covers(row, now) ? now : row.startsAt }));
  const apart = <Row extends Term | AddOn>(row: Row): Row => ({
    ...row,
    subscription: mergedSubscription(duplicate.id, row.subscription ?? "file"),
  });
  const members = new Set(account.memberships.filter((row) => !hasEnded(row, now)).map(({ personId }) => personId));
  const kept = duplicate.keptPlans.filter(
    (row) => row === keptAt(duplicate, row.plan, now) && !keptAt(account, row.plan, now),
  );
  return {
    ...account,
    terms: [...account.terms, ...moved(duplicate.terms).map(apart)],
    addOns: [...account.addOns, ...moved(duplicate.addOns).map(apart)],
    grants: [...account.grants, ...moved(duplicate.grants.filter((grant) => !grant.revokedAt))],
    blocks: [...account.blocks, ...moved(duplicate.blocks)],
    keptPlans: [...account.keptPlans, ...moved(kept)],
    memberships: [
      ...account.memberships,
      ...moved(duplicate.memberships).filter(({ personId }) => !members.has(personId)),
    ],
  };
}
