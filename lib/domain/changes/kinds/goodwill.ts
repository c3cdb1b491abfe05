import { formatMoney, isCurrency, type Money, readAmount } from "@/lib/base/money/money";
import { ok, refuse } from "@/lib/base/result";
import { count, oneLine } from "@/lib/base/text/phrases";
import { textField } from "@/lib/domain/changes/field";
import type { Form } from "@/lib/domain/changes/form";
import { defineKind } from "@/lib/domain/changes/kind";
import { CREDIT_ATTRIBUTES, whyNotPayable } from "@/lib/domain/changes/shared/paying";
import type { GoodwillFacts } from "@/lib/domain/credits/claim-facts";
import { join, onAccount, reasonIn, splitAtTail } from "@/lib/domain/input/command";
import { gap, type Proposed } from "@/lib/domain/input/gap";

const FORM: Form<never> = {
  label: "Goodwill",
  inputs: [{ field: "amount", label: "Amount and currency", type: "text" }],
};

/** Money for the customer's trouble, with no receipt. The credit policy's amounts limit what one account gets in all. */
export const goodwill = defineKind({
  label: "Goodwill credit",
  fields: {
    amount: {
      ...textField("Exactly as the user wrote it, such as 25 USD. Never work one out.", ["money", "number"]),
      shown: true,
    },
  },
  actions: ["credit.create"],
  attributes: CREDIT_ATTRIBUTES,
  tool: {
    name: "prepare_goodwill",
    description: "Prepares a goodwill credit, which needs no receipt and no claim.",
    prepares: "a goodwill credit",
  },
  loads: ["goodwill"],

  propose({ amount: typed }, { account, goodwill, lookBackDays }) {
    if (typed === undefined || !goodwill)
      return gap("amount", "goodwill.amount-missing", "Say how much the credit is.");
    const money = readGoodwill(typed, goodwill);
    if (!money.ok) return money;
    const { amount, currency } = money.value;
    const { policy, given, destinationOf } = goodwill;
    const { payTo, notInStripe } = destinationOf(currency);
    const pays = { amount, currency, ...payTo };
    const unpayable = whyNotPayable(pays);
    if (unpayable) return unpayable;

    // Nothing is converted, so another currency counts by the share of its own maximum that it has used.
    const limits = policy.currencies[currency];
    const worth = (other: Money) =>
      other.currency === currency
        ? other.amount
        : (other.amount * (limits?.maximum ?? 0)) / (policy.currencies[other.currency]?.maximum || Infinity);
    const before = Math.ceil(given.reduce((sum, other) => sum + worth(other), 0));
    const words = (minor: number) => formatMoney({ amount: minor, currency });
    return ok({
      request: { amount: words(amount) },
      after: account,
      pays,
      context: {
        currency,
        creditScope: `in goodwill to one account in ${count(lookBackDays, "day")}`,
        creditTotal: before + amount,
        creditThreshold: limits?.threshold,
        creditMaximum: limits?.maximum,
        creditPolicy: policy.version,
      },
      topic: "credits",
      shows: {
        credit: { given: { before: words(before), after: words(before + amount) }, ledger: payTo.ledger, notInStripe },
      },
    });
  },

  phrase: ({ amount }) => `a goodwill credit of ${amount}`,
  questions: { "goodwill.amount-missing": ({ account }) => `How much should ${account} be credited?` },

  commands: [
    {
      name: "goodwill",
      takes: "account amount [reason]",
      does: "Prepare a credit with no receipt",
      parse(words, _catalog, lastAccount) {
        const { before, after } = splitAtTail(words, ({ text }) => /^\p{Sc}?\d/u.test(text));
        const length = isCurrency(after[1]?.text.toUpperCase() ?? "") ? 2 : 1;
        return onAccount(
          join(before) || lastAccount,
          { amount: join(after.slice(0, length)) || undefined },
          reasonIn(after.slice(length)),
        );
      },
    },
  ],
  forms: () => [FORM],
  bulkForms: () => [FORM],
});

/** A bare number is in the account's usual currency, and a sign such as $ in the first that it can mean. */
function readGoodwill(typed: string, { policy, usualCurrency }: GoodwillFacts): Proposed<Money> {
  const listed = Object.keys(policy.currencies).sort();
  if (!usualCurrency && !/[\p{L}\p{Sc}]/u.test(typed)) {
    const options = listed.map((currency) => ({
      label: currency,
      answer: { amount: `${oneLine(typed, 30)} ${currency}` },
    }));
    return gap("amount", "goodwill.currency-missing", "Say in which currency.", options);
  }
  const named =
    typed
      .toUpperCase()
      .match(/[A-Z]+/g)
      ?.filter(isCurrency) ?? [];
  for (const currency of [...named, ...(usualCurrency ? [usualCurrency] : []), "USD", ...listed]) {
    const amount = readAmount(typed, currency);
    if (amount.ok)
      return amount.value > 0
        ? ok({ amount: amount.value, currency })
        : refuse("amount.invalid", "The amount must be above 0.");
    if (amount.code !== "amount.other-currency") return amount;
  }
  return refuse("amount.invalid", "Write the amount with its currency's code, such as 25 USD.");
}
