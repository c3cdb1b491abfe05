import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { oneOf } from "@/lib/base/text/phrases";
import { whyNotAdded } from "@/lib/domain/catalog/add-ons";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import { addOnsAt, ownAmong } from "@/lib/domain/entitlements/account-facts";
import { goesWith } from "@/lib/domain/entitlements/end-subscription";
import { join, onAccount, splitAtLabel, splitAtTail } from "@/lib/domain/input/command";
import { catalogField } from "../field";
import { defineKind, ON_HOLD, unknownName } from "../kind";
import {
  CONTRACT_FIELDS,
  CONTRACT_INPUTS,
  CONTRACT_QUESTIONS,
  contractThenReason,
  readContract,
} from "../shared/contract";
import { lengthPhrase } from "../shared/length";
import { ownTerm } from "../shared/subscription";

/** An add-on under a contract, on a plan of the customer's own that allows it. */
export const addOn = defineKind({
  label: "Add-on",
  fields: { addOn: catalogField("addOns", "The add-on, from the catalog."), ...CONTRACT_FIELDS },
  actions: ["subscription.add-add-on"],
  attributes: { coverage: z.string() },
  tool: {
    name: "prepare_add_on",
    description: "Prepares an add-on under a contract, with the contract's reference and last day.",
    prepares: "an add-on under a contract",
  },

  propose(request, subject) {
    const { account, standing, catalog, now } = subject;
    const addOn = byKey(catalog.addOns, request.addOn);
    if (!addOn)
      return unknownName(
        "add-on",
        "addOn",
        request.addOn,
        catalog.addOns.filter(({ retired }) => !retired),
      );
    if (standing.onHold) return ON_HOLD;

    const blocked = whyNotAdded(addOn, addOnsAt(account, now), catalog);
    if (blocked) return blocked;
    const plan = planAt(account, catalog, ownTerm(subject)?.plan ?? "", now);
    if (!goesWith({ addOn: addOn.key }, plan, catalog)) {
      const plans = oneOf(addOn.plans.map((key) => nameOf(catalog.plans, key)));
      const own = plan ? `the account's own plan is ${plan.name}` : "the account has no plan of its own";
      return plan && addOn.plans.includes(plan.key)
        ? refuse("change.no-effect", `The ${plan.name} plan includes all that the ${addOn.name} add-on gives.`)
        : refuse("add-on.not-allowed", `The ${addOn.name} add-on goes with ${plans}, and ${own}.`);
    }

    const contract = readContract(request, subject);
    if (!contract.ok) return contract;
    const added = { id: subject.newId(), addOn: addOn.key, quantity: 1, ...contract.value.span };
    return ok({
      request: { addOn: addOn.key, ...contract.value.fields },
      after: { ...account, addOns: [...account.addOns, added] },
      context: { coverage: "contract" },
      topic: "plan-changes",
    });
  },
  about: ({ addOn }) => addOn,
  sells: () => true,

  phrase: ({ addOn = "", ...length }, { catalog }) =>
    `the ${nameOf(catalog.addOns, addOn)} add-on ${lengthPhrase(length)}`,
  questions: { ...CONTRACT_QUESTIONS, "add-on.missing": ({ account }) => `Which add-on should ${account} get?` },

  commands: [
    {
      name: "addon",
      takes: "account add-on reference last-day [reason]",
      does: "Add an add-on under a contract",
      parse(words, { addOns }, lastAccount) {
        const { before, label, after } =
          splitAtLabel(words, { isLabel: (text) => findNamed(addOns, text) }) ?? splitAtTail(words, () => false);
        return onAccount(join(before) || lastAccount, { addOn: label || undefined }, contractThenReason(after));
      },
    },
  ],

  forms({ overview, wording: { catalog } }) {
    const own = ownAmong(overview.terms);
    const options = catalog.addOns
      .filter(({ plans, retired }) => !retired && plans.includes(own?.plan ?? ""))
      .map(({ key, name }) => ({ label: name, sets: { addOn: key } }));
    return [{ label: "Add-on", selects: [{ label: "Add-on", options }], inputs: CONTRACT_INPUTS }];
  },
});
