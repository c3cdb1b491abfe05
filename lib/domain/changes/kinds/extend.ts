import { ok } from "@/lib/base/result";
import { isInStripe, madeInStripe } from "@/lib/domain/changes/shared/in-stripe";
import { anyTargetSelect } from "@/lib/domain/changes/shared/target";
import { join, onAccount } from "@/lib/domain/input/command";
import { defineKind, ON_HOLD } from "../kind";
import { GRANT_ATTRIBUTES, grantTotals, TERM_ATTRIBUTES, termDays, withTerm } from "../shared/giving";
import {
  beginsLength,
  HOW_LONG,
  LENGTH_FIELDS,
  LENGTH_INPUTS,
  lengthPhrase,
  lengthThenReason,
  spanFrom,
} from "../shared/length";
import { findTarget, splitAtTarget, TARGET_FIELDS, targetKey, targetPhrase, targetSelect } from "../shared/target";

/** More days for a grant, a trial or a courtesy term, counted from where it ends. */
export const extend = defineKind({
  label: "Extension",
  fields: { ...TARGET_FIELDS, ...LENGTH_FIELDS },
  actions: ["grant.extend", "term.extend"],
  attributes: { ...GRANT_ATTRIBUTES, ...TERM_ATTRIBUTES },
  tool: {
    name: "prepare_extension",
    description:
      "Prepares more days for a running grant, trial or courtesy term. The days are added to its present end.",
    prepares: "the extension of a grant, or of a term",
  },
  forWorkers: true,

  propose(asked, subject) {
    const { account, standing } = subject;
    if (standing.onHold) return ON_HOLD;
    const found = findTarget(asked, subject, "What has ended is not extended; give a new one instead.");
    if (!found.ok) return found;
    const target = found.value;
    const line = target.grant ? [] : target.line;
    const billed = line.find((term) => !term.givenHere && term.source === "trial");
    const inStripe = billed && isInStripe(subject, billed);
    // Stripe counts from its own end of the trial, which comes before our grace.
    const from = (inStripe && line.at(-1) === billed && billed.paidUntil) || target.endsAt;
    const added = spanFrom(from, asked, subject);
    if (!added.ok) return added;

    const { endsAt } = added.value;
    const request = { ...target.names, days: asked.days, until: asked.until };
    const end = { before: from.toISOString(), after: endsAt.toISOString() };
    const lengthened = <Row>(rows: Row[], one: Row) => rows.map((row) => (row === one ? { ...row, endsAt } : row));

    if (target.grant) {
      return ok({
        request,
        after: { ...account, grants: lengthened(account.grants, target.grant) },
        action: "grant.extend",
        context: grantTotals({ ...target.grant, ...added.value }, subject),
        topic: "grants",
        shows: { end },
      });
    }

    // Billing's own row is left as it is, so that its days stay out of our count and its next update undoes nothing.
    const [last] = target.line;
    return ok({
      request,
      after: last.givenHere
        ? { ...account, terms: lengthened(account.terms, last) }
        : withTerm(subject, { plan: last.plan, source: last.source, ...added.value }),
      action: "term.extend",
      context: { coverage: last.source, days: termDays(added.value, subject) },
      topic: "plan-changes",
      shows: inStripe
        ? { end, ...madeInStripe({ subscription: billed.subscription ?? "", trialEnd: end.after }) }
        : { end, chargeDate: (billed?.paidUntil ?? billed?.endsAt)?.toISOString() },
    });
  },
  about: targetKey,
  gives: ({ target }) => target,

  phrase: (request, wording) => `an extension of ${targetPhrase(request, wording)} ${lengthPhrase(request, "by")}`,
  questions: {
    "target.ambiguous": ({ account }) => `${account} has several running. Which one should I extend?`,
    "change.length-missing": ({ account }) => `By how long should I extend it for ${account}? ${HOW_LONG}`,
  },

  commands: [
    {
      name: "extend",
      takes: "account [feature | trial | courtesy] days [reason]",
      does: "Extend a grant or a term",
      parse(words, catalog, lastAccount) {
        const { before, target, after } = splitAtTarget(words, catalog, beginsLength);
        return onAccount(join(before) || lastAccount, target, lengthThenReason(after));
      },
    },
  ],
  forms: (facts) => [{ label: "Extend", selects: [targetSelect(facts)], inputs: LENGTH_INPUTS }],
  bulkForms: (wording) => [{ label: "Extend", selects: [anyTargetSelect(wording)], inputs: LENGTH_INPUTS }],
});
