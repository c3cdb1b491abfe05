import { minus } from "@/lib/base/decimal";
import { ok, refuse } from "@/lib/base/result";
import { allOf, count, formatNumber } from "@/lib/base/text/phrases";
import { formatDay, formatLastDay } from "@/lib/base/time/format";
import { DAY, endAt, hasEnded, later } from "@/lib/base/time/span";
import { byKey } from "@/lib/domain/catalog/catalog";
import { dayField, numberField } from "@/lib/domain/changes/field";
import { defineKind } from "@/lib/domain/changes/kind";
import { beginsLength, lengthThenReason, openSpanFrom } from "@/lib/domain/changes/shared/length";
import { billedElsewhere } from "@/lib/domain/changes/shared/subscription";
import {
  findTarget,
  splitAtTarget,
  TARGET_FIELDS,
  targetKey,
  targetPhrase,
  targetSelect,
} from "@/lib/domain/changes/shared/target";
import { isMetered } from "@/lib/domain/features";
import { join, onAccount, reasonIn, type Word } from "@/lib/domain/input/command";
import { gap } from "@/lib/domain/input/gap";

/** An earlier end for a grant, a trial or a courtesy term, or from now on less of a granted quantity. */
export const shorten = defineKind({
  label: "Shortening",
  fields: {
    ...TARGET_FIELDS,
    days: numberField("How many days to take off its end.", ["length", "number/days"]),
    until: dayField("Its new last day, as YYYY-MM-DD."),
    less: numberField("How much to take off a granted quantity.", ["number", "number/less"]),
    total: numberField("How much of it is to stay.", ["number/total"]),
  },
  actions: ["grant.revoke", "term.revoke"],
  tool: {
    name: "prepare_shortening",
    description: "Prepares an earlier end for a running grant, trial or courtesy term, or less of a granted quantity.",
    prepares: "less of a grant, or of a term",
  },

  propose(asked, subject) {
    const { account, catalog, now, billingUrl } = subject;
    const { days, until, less, total } = asked;
    const found = findTarget(asked, subject);
    if (!found.ok) return found;
    const target = found.value;
    if ((days ?? until ?? less ?? total) === undefined)
      return gap("length", "shorten.length-missing", "Say how many days to take off, or give its new last day.");
    const span = openSpanFrom(now, { days, until }, subject);
    if (!span.ok) return span;
    const endsAt = days === undefined ? (span.value.endsAt ?? target.endsAt) : later(target.endsAt, -days * DAY);
    if (endsAt <= now) return refuse("shorten.too-much", "That would leave nothing of it. Revoke it instead.");
    if (until && endsAt >= target.endsAt)
      return refuse("change.no-effect", `Its last day is ${formatLastDay(target.endsAt, subject.timeZone)} already.`);

    const request = { ...target.names, days, until, less, total };
    const shows =
      endsAt < target.endsAt ? { end: { before: target.endsAt.toISOString(), after: endsAt.toISOString() } } : {};
    if (!target.grant) {
      if ((less ?? total) !== undefined) return NO_QUANTITY;
      if (billingUrl && target.line.some((term) => !term.givenHere && !hasEnded(term, endsAt)))
        return billedElsewhere(billingUrl);
      const terms = endAt(account.terms, endsAt, (term) => target.line.includes(term));
      return ok({ request, after: { ...account, terms }, action: "term.revoke", topic: "plan-changes", shows });
    }

    const { grant } = target;
    let rows = [{ ...grant, endsAt }];
    if ((less ?? total) !== undefined) {
      if (grant.quantity === null) return NO_QUANTITY;
      if (isMetered(byKey(catalog.features, grant.feature)))
        return refuse("shorten.top-up", "Part of a top-up may be used already. Revoke it, and give a smaller one.");
      const quantity = total ?? minus(grant.quantity, less ?? 0);
      if (
        quantity <= 0 ||
        quantity >= grant.quantity ||
        (Number.isInteger(grant.quantity) && !Number.isInteger(quantity))
      )
        return refuse(
          "shorten.quantity-invalid",
          `The grant is of ${formatNumber(grant.quantity)}, and must be left with less than that, and more than 0.`,
        );
      rows = [
        { ...grant, revokedAt: now },
        { ...grant, id: subject.newId(), quantity, startsAt: now, endsAt },
      ];
    }
    const grants = account.grants.flatMap((one) => (one === grant ? rows : one));
    return ok({ request, after: { ...account, grants }, action: "grant.revoke", topic: "grants", shows });
  },
  about: targetKey,

  phrase(request, wording) {
    const { less, total, days, until } = request;
    const cuts = [
      less !== undefined && `by ${formatNumber(less)}`,
      total !== undefined && `to ${formatNumber(total)}`,
      days !== undefined && `by ${count(days, "day")}`,
      until && `to ${formatDay(until)}`,
    ].flatMap((cut) => cut || []);
    return `a cut of ${targetPhrase(request, wording)} ${allOf(cuts)}`;
  },
  questions: { "target.ambiguous": ({ account }) => `${account} has several running. Which one should I shorten?` },

  commands: [
    {
      name: "shorten",
      takes: "account [feature | trial | courtesy] [days | =quantity] [reason]",
      does: "Shorten or reduce a grant or a term",
      parse(words, catalog, lastAccount) {
        const isTotal = (word?: Word) => /^=\d/.test(word?.text ?? "");
        const { before, target, after } = splitAtTarget(words, catalog, (word) => beginsLength(word) || isTotal(word));
        const cut = isTotal(after[0])
          ? { total: after[0]?.text.slice(1), ...reasonIn(after.slice(1)) }
          : lengthThenReason(after);
        return onAccount(join(before) || lastAccount, target, cut);
      },
    },
  ],
  forms: (facts) => [
    {
      label: "Shorten",
      selects: [targetSelect(facts)],
      inputs: [
        { field: "until", label: "New last day", type: "date" },
        { field: "total", label: "New quantity", type: "number" },
      ],
    },
  ],
});

const NO_QUANTITY = refuse("grant.quantity-unexpected", "That has no quantity to lower.");
