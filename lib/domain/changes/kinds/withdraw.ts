import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { madeInStripe, stripeTerm } from "@/lib/domain/changes/shared/in-stripe";
import { ownAmong } from "@/lib/domain/entitlements/account-facts";
import { schedulePhrase } from "@/lib/domain/entitlements/wording";
import { join, onAccount } from "@/lib/domain/input/command";
import { derivedField } from "../field";
import { defineKind } from "../kind";

/** Calls off a downgrade or a cancellation that is scheduled. */
export const withdraw = defineKind({
  label: "Withdrawal",
  fields: { plan: derivedField(z.string()) },
  actions: ["subscription.change-plan"],
  tool: {
    name: "prepare_withdrawal",
    description: "Prepares calling off a downgrade or a cancellation that is scheduled for the end of the term.",
    prepares: "the withdrawal of what is scheduled",
  },

  propose(_request, subject) {
    const { account } = subject;
    const { schedule } = account;
    const billed = stripeTerm(subject);
    if (!schedule && billed?.canceled) {
      const shows = madeInStripe({ subscription: billed.subscription ?? "", cancel: "no-longer" });
      return ok({ request: {}, after: account, topic: "cancellations", shows });
    }
    if (!schedule) return refuse("change.no-effect", "The account has no downgrade or cancellation scheduled.");
    return ok({
      request: { plan: schedule.plan ?? undefined },
      after: { ...account, schedule: null },
      topic: schedule.plan ? "plan-changes" : "cancellations",
    });
  },

  phrase: ({ plan }, wording) => `the withdrawal of the scheduled ${schedulePhrase(plan ?? null, wording)}`,

  commands: [
    {
      name: "withdraw",
      takes: "account",
      does: "Call off a scheduled downgrade or cancellation",
      parse: (words, _catalog, lastAccount) => onAccount(join(words) || lastAccount),
    },
  ],
  forms: ({ overview: { schedule, terms }, wording, writesToStripe }) =>
    schedule || (writesToStripe && ownAmong(terms)?.canceled)
      ? [{ label: `Withdraw the ${schedulePhrase(schedule?.plan ?? null, wording)}` }]
      : [],
});
