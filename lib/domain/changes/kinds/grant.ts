import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { allOf } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import { valuesOnOffer } from "@/lib/domain/catalog/allowances";
import { byKey, type Feature } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import type { Subject } from "@/lib/domain/changes/kind";
import type { Grant } from "@/lib/domain/entitlements/account-facts";
import { blockAt } from "@/lib/domain/entitlements/account-facts";
import { entitlementAt } from "@/lib/domain/entitlements/entitlements-at";
import { reasonsClause } from "@/lib/domain/entitlements/reason-wording";
import { standingAt } from "@/lib/domain/entitlements/standing";
import {
  featurePhrase,
  grantPhrase,
  nounOf,
  someOf,
  sourcePhrase,
  valueLabel,
  valuePhrase,
} from "@/lib/domain/entitlements/wording";
import { isCounted, isMetered, kindOf, takesNumber } from "@/lib/domain/features";
import { countedNoun } from "@/lib/domain/features/amount";
import { join, onAccount, splitAtLabel } from "@/lib/domain/input/command";
import { derivedField, featureField, numberField, textField } from "../field";
import { defineKind, ON_HOLD } from "../kind";
import { readReference } from "../shared/contract";
import { GRANT_ATTRIBUTES, grantTotals } from "../shared/giving";
import {
  beginsLength,
  HOW_LONG,
  LENGTH_FIELDS,
  LENGTH_INPUTS,
  lengthPhrase,
  lengthThenReason,
  spanFrom,
} from "../shared/length";
import { SETTING_FIELD } from "../shared/target";

/** A flag that the account lacks, more of an amount, or a better setting, from when it is applied. */
export const grant = defineKind({
  label: "Grant",
  fields: {
    feature: featureField,
    ...LENGTH_FIELDS,
    quantity: numberField("For an amount only: how many to add to what the account has."),
    total: numberField("In place of quantity: how many the account should have in all.", ["number/total"]),
    value: textField("For a setting only: its new value."),
    setting: SETTING_FIELD,
    reference: textField("For a top-up that was paid for: the order's reference.", ["code/paid"]),
    paid: derivedField(z.literal(true)),
  },
  // A top-up that was paid for is a purchase, and is judged as an add-on under a contract is.
  actions: ["grant.create", "subscription.add-add-on"],
  attributes: { ...GRANT_ATTRIBUTES, coverage: z.string() },
  tool: {
    name: "prepare_grant",
    description:
      "Prepares a temporary grant of a feature that the account lacks, of more of an amount, which is a top-up, or of a better setting.",
    prepares: "a grant",
  },
  forWorkers: true,

  propose({ feature: key, days, until, setting, ...asked }, subject) {
    const { account, standing, catalog, now } = subject;
    const feature = byKey(catalog.features, key);
    if (!feature) {
      const names = someOf(catalog.features.map(({ name }) => name));
      return refuse("feature.unknown", `There is no such feature. The catalog has ${names}.`);
    }
    if (feature.retired) return refuse("feature.retired", `${feature.name} is retired, so no account is given it.`);
    if (standing.onHold) return ON_HOLD;
    if (blockAt(account, feature.key, now))
      return refuse("feature.blocked", `${feature.name} is blocked, so that would do nothing. Lift the block first.`);
    if (standing.covering.some(({ contract }) => contract?.parentId && contract.shared.includes(feature.key)))
      return refuse(
        "contract.shared",
        `The account shares its parent's ${featurePhrase(feature.key, subject)}, so give more to the parent.`,
      );
    if (standing.reasons.length > 0) {
      const why = reasonsClause(standing.reasons, subject);
      return refuse(
        "grant.needs-term",
        `A grant would do nothing, because ${why}. Give a courtesy term or a trial first.`,
      );
    }

    const span = spanFrom(now, { days, until }, subject);
    const mattersFrom = isCounted(feature)
      ? undefined
      : endOfLoan(feature, span.ok ? span.value.endsAt : undefined, subject);
    const { value, sources } = entitlementAt(account, catalog, feature, mattersFrom ?? now);
    // A request that is worked out again has its setting already.
    const wanted = asked.value ?? (setting === undefined ? undefined : valueLabel(setting));
    const given = kindOf(feature).toGrant(
      { ...asked, value: wanted },
      value,
      valuesOnOffer(catalog, feature),
      nounOf(feature.key, subject),
    );
    if (!given.ok) return given;
    if (!given.value) {
      if (sources.length === 0)
        return refuse("change.no-effect", `The catalog has no value of ${feature.name} to give.`);
      const from = allOf(sources.map((source) => sourcePhrase(source, subject)));
      const instead = sources.some(({ kind }) => kind === "grant") ? " To keep it longer, extend that grant." : "";
      const has = valuePhrase(feature.key, value, subject);
      return refuse("change.no-effect", `The account already has ${has}, from ${from}.${instead}`);
    }

    const reference = readReference(asked.reference);
    if (!reference.ok) return reference;
    const paid = reference.value === undefined ? undefined : (true as const);
    if (paid && !isMetered(feature))
      return refuse(
        "grant.reference-unexpected",
        "Only a meter's top-up can be paid for. Add an add-on under a contract instead.",
      );
    if (!span.ok) return span;

    const { quantity = null, value: replacement = null } = given.value;
    const row = { id: subject.newId(), feature: feature.key, quantity, value: replacement, paid: Boolean(paid) };
    const grant: Grant = { ...row, ...span.value, revokedAt: null };
    const gives = { quantity: quantity ?? undefined, setting: replacement ?? undefined };
    return ok({
      request: { feature: feature.key, ...gives, days, until, reference: reference.value, paid },
      after: { ...account, grants: [...account.grants, grant] },
      ...(mattersFrom && {
        comparedAt: mattersFrom,
        shows: {
          warnings: [
            `A trial or courtesy term gives it until ${formatDate(mattersFrom, subject.timeZone)}, so the grant matters from then.`,
          ],
        },
      }),
      ...(paid
        ? {
            action: "subscription.add-add-on" as const,
            context: { feature: feature.key, coverage: "contract" },
            topic: "plan-changes",
          }
        : { context: grantTotals(grant, subject), topic: "grants" }),
    });
  },
  about: ({ feature }) => feature,
  gives: ({ paid }) => (paid ? undefined : "grant"),

  phrase: ({ feature, quantity, setting, paid, ...length }, wording) =>
    `${grantPhrase({ feature, quantity, value: setting }, wording)} ${lengthPhrase(length)}${paid ? " (paid)" : ""}`,
  named: { noun: "a grant", verb: "Granted" },
  questions: {
    "grant.quantity-missing": ({ account, request: { feature = "" } }, wording) =>
      `How many more ${countedNoun(2, nounOf(feature, wording))} should ${account} get?`,
    "change.length-missing": ({ account, request: { feature, quantity } }, wording) => {
      const amount = isCounted(byKey(wording.catalog.features, feature)) ? quantity : undefined;
      return `For how long should ${account} get ${grantPhrase({ feature, quantity: amount }, wording)}? ${HOW_LONG}`;
    },
  },

  commands: [
    {
      name: "grant",
      takes: "account [quantity] feature days [reason]",
      does: "Prepare a grant",
      parse(words, catalog, lastAccount) {
        const isLabel = (text: string) => findFeature(catalog, text);
        const split = splitAtLabel(words, { isLabel, beginsTail: beginsLength, guess: true });
        if (!split) return undefined;
        const { before, label: feature, after } = split;
        const last = before.at(-1);
        const counted =
          last && !last.literal && /^\+?\d[\d,.]*$/.test(last.text) && takesNumber(findFeature(catalog, feature));
        const account = join(counted ? before.slice(0, -1) : before) || lastAccount;
        return onAccount(account, { feature, quantity: counted ? last.text : undefined }, lengthThenReason(after));
      },
    },
  ],

  forms({ overview: { entitlements, reasons }, wording }) {
    const { catalog } = wording;
    const options = entitlements.flatMap(({ feature: key, value }) => {
      const feature = byKey(catalog.features, key);
      if (!feature || feature.retired || reasons.length > 0) return [];
      const asked = kindOf(feature).toGrant({}, value, valuesOnOffer(catalog, feature), nounOf(key, wording));
      if (asked.ok && !asked.value) return [];
      // Where the kind can name the choices, each is an option of its own.
      const choices = "options" in asked ? asked.options : [];
      if (choices.length === 0)
        return { label: feature.name, sets: { feature: key }, inputs: kindOf(feature).grantInputs };
      return choices.map(({ label, answer }) => ({
        label: `${feature.name}: ${label}`,
        sets: { feature: key, ...answer },
      }));
    });
    return [{ label: "Grant", selects: [{ label: "Feature", options }], inputs: LENGTH_INPUTS }];
  },
  bulkForms({ catalog }) {
    const options = catalog.features
      .filter(({ retired }) => !retired)
      .map((feature) => ({
        label: feature.name,
        sets: { feature: feature.key },
        inputs: kindOf(feature).replaces
          ? [{ field: "value", label: "Value", type: "text" as const }]
          : kindOf(feature).grantInputs,
      }));
    return [{ label: "Grant or top-up", selects: [{ label: "Feature", options }], inputs: LENGTH_INPUTS }];
  },
});

/** When the trial or courtesy term ends that alone gives a feature, if another term goes on and the grant would too. */
function endOfLoan(feature: Feature, grantEnd: Date | undefined, { account, catalog, now }: Subject): Date | undefined {
  const { sources, next } = entitlementAt(account, catalog, feature, now);
  const isLent = sources.every(
    (source) => source.kind === "plan" && (source.term === "trial" || source.term === "courtesy"),
  );
  const end = sources.length > 0 && isLent && next?.value === false ? new Date(next.at) : undefined;
  return end && (!grantEnd || end < grantEnd) && standingAt(account, catalog, end).reasons.length === 0
    ? end
    : undefined;
}
