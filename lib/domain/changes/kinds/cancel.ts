import { ok, refuse } from "@/lib/base/result";
import { reasonsClause } from "@/lib/domain/entitlements/reason-wording";
import { join, onAccount, splitAtTail } from "@/lib/domain/input/command";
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
    const ending = endOrSchedule(null, request.when, subject);
    if (!ending.ok) return ending;
    const { when, after, startsAt } = ending.value;
    if (when === "term-end" && ownTerm(subject)?.canceled)
      return refuse("change.no-effect", "The subscription is canceled from the end of its term already.");
    return ok({
      request: { when },
      after,
      startsAt,
      topic: "cancellations",
    });
  },

  phrase: ({ when }) => `a cancellation ${whenPhrase(when)}`,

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
