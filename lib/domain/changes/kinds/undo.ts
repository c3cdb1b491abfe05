import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { covers, type Span } from "@/lib/base/time/span";
import { byKey } from "@/lib/domain/catalog/catalog";
import { type Edits, editsBetween, isSameRow, LISTS } from "@/lib/domain/changes/edits";
import type { Effect } from "@/lib/domain/changes/effect";
import { derivedField, textField } from "@/lib/domain/changes/field";
import { type AppliedChange, defineKind, type Subject } from "@/lib/domain/changes/kind";
import { movedSince, reversed, rowsIn } from "@/lib/domain/changes/reverse";
import { GRANT_ATTRIBUTES, grantTotals, TERM_ATTRIBUTES, termDays } from "@/lib/domain/changes/shared/giving";
import { PLAN_ATTRIBUTES } from "@/lib/domain/changes/shared/subscription";
import { isBilled, isTemporary } from "@/lib/domain/entitlements/account-facts";
import { join, onAccount } from "@/lib/domain/input/command";

const NOTHING_TO_UNDO = refuse("undo.none", "The account has no such change that was applied and still stands.");

/** The exact reverse of an applied change, from now on. */
export const undo = defineKind({
  label: "Undo",
  fields: {
    changeId: {
      ...textField("The change's reference. Leave it out for the account's latest."),
      argumentName: "change",
      read: "change",
    },
    /** That change's phrase. */
    what: derivedField(z.string()),
  },
  actions: ["change.undo"],
  attributes: { ...GRANT_ATTRIBUTES, ...TERM_ATTRIBUTES, ...PLAN_ATTRIBUTES, onlyGifts: z.boolean() },
  tool: {
    name: "prepare_undo",
    description: "Prepares the exact reverse of a change that was applied.",
    prepares: "the reverse of an applied change",
  },
  loads: ["applied"],

  propose(_request, subject) {
    const { account, catalog, now, applied } = subject;
    if (!applied) return NOTHING_TO_UNDO;
    const { id, what, edits, appliedAt, final, paid } = applied;
    if (final) return refuse("undo.final", `That cannot be undone. ${final}`);
    const request = { changeId: id, what };
    if (paid) {
      const shows = { credit: { ledger: paid.ledger }, final: "A reversal stands. Give a new credit instead." };
      const pays = { ...paid, amount: -paid.amount, reverses: id };
      return ok({ request, after: account, pays, context: { onlyGifts: false }, topic: "credits", shows });
    }
    if (!edits)
      return refuse(
        "undo.unrecorded",
        "That change is from release 0.1.0, which kept no way back. Prepare the opposite change instead.",
      );
    const obstacle = whatIsInTheWay(edits, applied, subject);
    if (obstacle) return refuse("undo.in-the-way", obstacle);

    const after = reversed(subject, edits, appliedAt);
    const undoing = editsBetween(account, after);
    if (Object.keys(undoing).length === 0)
      return refuse("change.no-effect", "It has run its course, so there is nothing left to undo.");
    const plans = (undoing.terms ?? []).flatMap((edit) => byKey(catalog.plans, edit.after?.plan) ?? []);
    const { grants = [], terms = [], memberships = [], ...others } = undoing;
    const isGift = [...grants, ...terms].every(
      ({ before, after: row = before }) => row && ("plan" in row ? isTemporary(row) : !row.paid),
    );
    const onlyGifts = isGift && memberships.length === 0 && Object.keys(others).length === 0;
    const end = movedEnd(undoing, now);
    const startsAt = end ? undefined : firstDifference(undoing, now);
    return ok({
      request,
      after,
      context: { onlyGifts, targetRestricted: plans.some(({ restricted }) => restricted) },
      also: givenBack(undoing, subject),
      topic: memberships.length > 0 ? "roles" : onlyGifts && terms.length === 0 ? "grants" : "plan-changes",
      startsAt,
      comparedAt: startsAt,
      shows: {
        end,
        roles: applied.roles && { before: applied.roles.after, after: applied.roles.before },
      },
    });
  },
  about: ({ changeId }) => changeId,

  phrase: ({ what }) => `the undoing of ${what ?? "a change"}`,

  commands: [
    {
      name: "undo",
      takes: "account",
      does: "Undo the latest applied change",
      parse: (words, _catalog, lastAccount) => onAccount(join(words) || lastAccount),
    },
  ],
});

/** A change that has touched the same rows since, or that rests on the same subscription. */
function whatIsInTheWay(edits: Edits, { later: since }: AppliedChange, { account, now }: Subject): string | undefined {
  const moved = movedSince(account, edits);
  const isOfSubscription = (some: Edits) =>
    some.schedule || some.terms?.some(({ before, after = before }) => after && !isTemporary(after));
  const obstacle = since.find(
    (other) =>
      rowsIn(other.edits).some(({ id }) => moved.includes(id)) ||
      (isOfSubscription(edits) && isOfSubscription(other.edits)),
  );
  if (obstacle) return `A later change is in the way: ${obstacle.what}. Undo that first.`;
  const { before, after } = edits.schedule ?? {};
  if ([before, after].some((schedule) => schedule && schedule.at <= now))
    return "The term's end that it was about has passed, so there is no term to go back to.";
  const hasMoved = moved.length > 0 || (edits.schedule && !isSameRow(after, account.schedule));
  // Billing may have begun another subscription beside the one that would come back.
  const isReplaced =
    isOfSubscription(edits) &&
    account.terms.some(
      (term) =>
        !isTemporary(term) &&
        isBilled(term.subscription ?? null) &&
        covers(term, now) &&
        !rowsIn(edits).some(({ id }) => id === term.id) &&
        edits.terms?.some(({ before: was }) => was?.source === "payment"),
    );
  return hasMoved || isReplaced
    ? "The account's subscription has changed since, so there is no exact reverse. Prepare the change that you want instead."
    : undefined;
}

/** A gift that comes back is held to the limits on gifts again. */
function givenBack({ grants = [], terms = [] }: Edits, subject: Subject) {
  const isLonger = (before: Span | undefined, after: Span) => Number(after.endsAt) > Number(before?.endsAt ?? 0);
  return [
    ...grants.flatMap(({ before, after }) =>
      after && !after.revokedAt && isLonger(before, after)
        ? { action: "grant.create", context: grantTotals(after, subject) }
        : [],
    ),
    ...terms.flatMap(({ before, after }) => {
      if (!after?.givenHere || !isTemporary(after) || !after.startsAt || !after.endsAt || !isLonger(before, after))
        return [];
      const days = termDays({ startsAt: after.startsAt, endsAt: after.endsAt }, subject);
      return { action: "term.extend", context: { coverage: after.source, days } };
    }),
  ];
}

const spanEdits = (edits: Edits) => LISTS.flatMap((list) => (edits[list] ?? []) as { before?: Span; after?: Span }[]);

const NO_END = { endsAt: null, revokedAt: null, canceled: null, paidUntil: null, endInferred: null };

/** Undefined where a row differs at once. One that differs in more than its end does so from its start. */
function firstDifference(edits: Edits, now: Date): Date | undefined {
  const instants = spanEdits(edits).map(({ before, after }) =>
    before && after && isDeepStrictEqual({ ...before, ...NO_END }, { ...after, ...NO_END })
      ? Math.min(
          ...[before, after].map((row) => Number(("revokedAt" in row && row.revokedAt) || (row.endsAt ?? Infinity))),
        )
      : Number((before ?? after)?.startsAt ?? 0),
  );
  const first = Math.min(...instants);
  return first > Number(now) && Number.isFinite(first) ? new Date(first) : undefined;
}

/** The last day, where all that an undo does is to move one. */
function movedEnd(edits: Edits, now: Date): Effect["end"] {
  const [{ before, after } = {}, another] = spanEdits(edits);
  if (
    another ||
    !before?.endsAt ||
    !after?.endsAt ||
    after.endsAt <= now ||
    Number(before.endsAt) === Number(after.endsAt)
  )
    return undefined;
  return { before: before.endsAt.toISOString(), after: after.endsAt.toISOString() };
}
