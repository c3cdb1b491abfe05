import { ok } from "@/lib/base/result";
import { endAt } from "@/lib/base/time/span";
import { anyTargetSelect } from "@/lib/domain/changes/shared/target";
import { join, onAccount, reasonIn } from "@/lib/domain/input/command";
import { defineKind } from "../kind";
import { billedElsewhere } from "../shared/subscription";
import { findTarget, splitAtTarget, TARGET_FIELDS, targetKey, targetPhrase, targetSelect } from "../shared/target";

/** Ends a grant, a trial or a courtesy term now. Of billing's trial with days added here, it takes back those days. */
export const revoke = defineKind({
  label: "Revocation",
  fields: TARGET_FIELDS,
  actions: ["grant.revoke", "term.revoke"],
  tool: {
    name: "prepare_revocation",
    description: "Prepares ending a running grant, trial or courtesy term now, and all of it.",
    prepares: "the revocation of a grant, or of a term",
  },
  forWorkers: true,

  propose(asked, subject) {
    const { account, now, billingUrl } = subject;
    const found = findTarget(asked, subject);
    if (!found.ok) return found;
    const target = found.value;
    const request = target.names;

    if (target.grant) {
      const grants = account.grants.map((grant) => (grant === target.grant ? { ...grant, revokedAt: now } : grant));
      return ok({ request, after: { ...account, grants }, action: "grant.revoke", topic: "grants" });
    }

    const given = target.line.filter(({ givenHere }) => givenHere);
    if (given.length === 0 && billingUrl) return billedElsewhere(billingUrl);
    const ending = given.length > 0 ? given : target.line;
    const remainsUntil = target.line.find((term) => !ending.includes(term))?.endsAt;
    return ok({
      request,
      after: { ...account, terms: endAt(account.terms, now, (term) => ending.includes(term)) },
      action: "term.revoke",
      topic: "plan-changes",
      shows: remainsUntil ? { end: { before: target.endsAt.toISOString(), after: remainsUntil.toISOString() } } : {},
    });
  },
  about: targetKey,

  phrase: (request, wording) => `the revocation of ${targetPhrase(request, wording)}`,
  questions: { "target.ambiguous": ({ account }) => `${account} has several running. Which one should I revoke?` },

  commands: [
    {
      name: "revoke",
      takes: "account [feature | trial | courtesy] [reason]",
      does: "End a grant or a term now",
      parse(words, catalog, lastAccount) {
        const { before, target, after } = splitAtTarget(words, catalog);
        return onAccount(join(before) || lastAccount, target, reasonIn(after));
      },
    },
  ],
  forms: (facts) => [{ label: "Revoke", selects: [targetSelect(facts)] }],
  bulkForms: (wording) => [{ label: "Revoke", selects: [anyTargetSelect(wording)] }],
});
