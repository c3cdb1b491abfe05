import { isDeepStrictEqual } from "node:util";
import { ok, refuse } from "@/lib/base/result";
import { withArticle } from "@/lib/base/text/phrases";
import { startOfDay } from "@/lib/base/time/calendar";
import { hasEnded } from "@/lib/base/time/span";
import { offeredPlans } from "@/lib/domain/catalog/catalog";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { flagField } from "@/lib/domain/changes/field";
import { defineKind } from "@/lib/domain/changes/kind";
import { CONTRACT_QUESTIONS } from "@/lib/domain/changes/shared/contract";
import {
  DEAL_FIELDS,
  DEAL_INPUTS,
  DEAL_KIND,
  END_MISSING,
  endPhrase,
  endThenTerms,
  NO_CONTRACT,
  ownContract,
  proposeDeal,
  readDeal,
} from "@/lib/domain/changes/shared/deal";
import { hasLength, openSpanFrom, startOf } from "@/lib/domain/changes/shared/length";
import { dealOf, lineOf } from "@/lib/domain/contracts/deal";
import { termPhrase } from "@/lib/domain/entitlements/wording";
import { join, onAccount, splitAtLabel, wordsIn } from "@/lib/domain/input/command";
/** A signed contract, or an amendment of the one with that reference, which keeps whatever the request leaves out. */
export const contract = defineKind({
  label: "Contract",
  fields: { ...DEAL_FIELDS, amends: flagField("True to amend the running contract.") },
  ...DEAL_KIND,
  tool: {
    name: "prepare_contract",
    description:
      "Prepares a signed contract with negotiated terms, or an amendment of the running one. Give only what the user said.",
    prepares: "a contract, or its amendment",
  },

  propose(asked, subject) {
    const { account, now, timeZone } = subject;
    const start = startOf(asked.from, subject);
    if (!start.ok) return start;
    const startsAt = start.value;
    const found = ownContract(subject, startsAt, asked.reference);
    const isAmendment =
      found.ok && !hasEnded(found.value, startsAt) && Boolean(asked.reference ?? (asked.amends || !asked.plan));
    const amended = isAmendment ? found.value : undefined;
    if (asked.amends && !amended && (!found.ok || !asked.reference)) return found.ok ? NO_CONTRACT : found;

    const earlier = amended && dealOf(account, amended, startsAt);
    const deal = readDeal({ ...asked, reference: amended?.contract?.reference ?? asked.reference }, earlier, subject);
    if (!deal.ok) return deal;

    // A deal that was signed earlier counts its days from its own start, though the past stays as it was served.
    const signedAt = asked.from ? startOfDay(asked.from, timeZone) : now;
    const oldEnd = amended && lineOf(account, amended).at(-1)?.endsAt;
    const keepsEnd = amended && !hasLength(asked) && !asked.openEnded;
    if (!keepsEnd && !hasLength(asked) && !asked.openEnded) return END_MISSING;
    const span = openSpanFrom(signedAt, asked, subject);
    if (!span.ok) return span;
    const endsAt = keepsEnd ? (oldEnd ?? null) : span.value.endsAt;
    if (endsAt && endsAt <= startsAt) return refuse("contract.over", "That contract would be over already.");
    const isSame = isDeepStrictEqual({ ...earlier, reference: amended?.contract?.reference }, deal.value);
    if (isSame && Number(endsAt) === Number(oldEnd))
      return refuse("change.no-effect", "The contract says that already. Say what is to change.");

    const from = amended?.startsAt && amended.startsAt > startsAt ? amended.startsAt : startsAt;
    const proposed = proposeDeal(deal.value, { startsAt: from, endsAt }, subject);
    if (!proposed.ok) return proposed;
    const { warnings, request, ...proposal } = proposed.value;
    const { days, until, openEnded } = asked;
    const end = oldEnd && endsAt && !keepsEnd && { before: oldEnd.toISOString(), after: endsAt.toISOString() };
    return ok({
      ...proposal,
      request: { ...request, days, until, openEnded, amends: amended && true },
      comparedAt: from,
      shows: { warnings, end: end && until ? end : undefined },
    });
  },

  phrase({ plan = "", reference, amends, openEnded, ...length }, wording) {
    if (!amends) return `${withArticle(termPhrase(plan, "contract", wording))} ${reference} ${endPhrase(length)}`;
    return `an amendment of contract ${reference}${hasLength(length) || openEnded ? `, ${endPhrase(length)}` : ""}`;
  },
  questions: {
    ...CONTRACT_QUESTIONS,
    "plan.missing": ({ account }) => `Which plan is the contract with ${account} on?`,
  },

  commands: [
    {
      name: "contract",
      takes: "account plan reference [last-day | open] [: terms]",
      does: "Enter or amend a contract",
      parse(words, { plans }, lastAccount) {
        const split = splitAtLabel(words, { isLabel: (text) => findNamed(plans, text) });
        const [, reference, rest = ""] = join(split?.after ?? []).match(/^([^\s:]*)(.*)$/s) ?? [];
        const named = { plan: split?.label, reference: reference || undefined };
        return split && onAccount(join(split.before) || lastAccount, named, endThenTerms(wordsIn(rest)));
      },
    },
  ],

  forms({ overview, wording: { catalog } }) {
    const plans = offeredPlans(catalog).map(({ key, name }) => ({ label: name, sets: { plan: key } }));
    const running = overview.terms.filter(({ contract, inherited }) => contract && !inherited);
    const runs = [
      { label: "To a last day", sets: {} },
      { label: "With no end", sets: { openEnded: true } },
    ];
    return [
      {
        label: "Contract",
        selects: [
          { label: "Plan", options: plans },
          { label: "Runs", options: runs },
        ],
        inputs: DEAL_INPUTS,
      },
      {
        label: "Amendment",
        selects: [
          {
            label: "Of",
            options: running.map(({ contract = "" }) => ({
              label: contract,
              sets: { reference: contract, amends: true },
            })),
          },
          { label: "Plan", options: [{ label: "As it is", sets: {} }, ...plans] },
        ],
        inputs: DEAL_INPUTS.slice(1),
      },
    ];
  },
});
