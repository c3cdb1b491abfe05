import { ok, refuse } from "@/lib/base/result";
import { endAt, hasEnded } from "@/lib/base/time/span";
import type { Proposal, Subject } from "@/lib/domain/changes/kind";
import { isInStripe, madeInStripe, stripeTerm } from "@/lib/domain/changes/shared/in-stripe";
import type { AddOn, Term } from "@/lib/domain/entitlements/account-facts";
import { reasonsClause } from "@/lib/domain/entitlements/reason-wording";
import { join, onAccount, splitAtTail } from "@/lib/domain/input/command";
import type { Proposed } from "@/lib/domain/input/gap";
import { defineKind } from "../kind";
import {
  endOrSchedule,
  isWhen,
  ownTerm,
  whenField,
  whenPhrase,
  whenSelect,
  whenThenReason,
} from "../shared/subscription";

const CANCELED_ALREADY = refuse("change.no-effect", "The subscription is canceled from the end of its term already.");

/** Ends the covering terms, with the add-ons and grants, now or at the end of the paid term. */
export const cancel = defineKind({
  label: "Cancellation",
  fields: { when: whenField },
  actions: ["subscription.cancel"],
  tool: {
    name: "prepare_cancellation",
    description:
      "Prepares canceling an account's whole subscription. It is not for canceling a card, a grant or a trial.",
    prepares: "a cancellation",
  },

  propose(request, subject) {
    const { covering, reasons } = subject.standing;
    if (covering.length === 0) {
      const why = reasonsClause(reasons, subject);
      return refuse("change.no-effect", `There is nothing to cancel, because ${why}.`);
    }
    const asked = request.when ?? (request.from ? "now" : undefined);
    const billed = stripeTerm(subject);
    if (billed) return cancelInStripe(asked ?? "term-end", billed, subject);
    const ending = endOrSchedule(null, asked, subject);
    if (!ending.ok) return ending;
    const { when, after, startsAt } = ending.value;
    if (when === "term-end" && ownTerm(subject)?.canceled) return CANCELED_ALREADY;
    return ok({
      request: { when },
      after,
      startsAt,
      topic: "cancellations",
    });
  },

  phrase: (request) => `a cancellation${whenPhrase(request)}`,

  commands: [
    {
      name: "cancel",
      takes: "account [now | term-end] [reason]",
      does: "Cancel a subscription",
      // On its own, "/cancel" could as well mean the card, so the account has to be named.
      parse(words) {
        const { before, after } = splitAtTail(words, isWhen);
        return onAccount(join(before), whenThenReason(after));
      },
    },
  ],
  forms: (facts) => (facts.overview.terms.length > 0 ? [{ label: "Cancellation", selects: [whenSelect(facts)] }] : []),
});

/** It ends that subscription alone. */
function cancelInStripe(
  when: "now" | "term-end",
  billed: Term,
  subject: Subject,
): Proposed<Proposal<{ when: typeof when }, never, never>> {
  const { account, now } = subject;
  if (when === "term-end" && billed.canceled) return CANCELED_ALREADY;
  const at = when === "now" ? now : (billed.paidUntil ?? billed.endsAt ?? now);
  const isOwn = (row: Term | AddOn) => isInStripe(subject, row);
  const terms = account.terms.map((term) => (isOwn(term) && !hasEnded(term, now) ? { ...term, canceled: true } : term));
  return ok({
    request: { when },
    after: { ...account, terms: endAt(terms, at, isOwn), addOns: endAt(account.addOns, at, isOwn) },
    ...(at > now && { startsAt: at, comparedAt: at }),
    topic: "cancellations",
    shows: madeInStripe({ subscription: billed.subscription ?? "", cancel: when }),
  });
}
