import { z } from "zod";
import { formatMoney, readAmount } from "@/lib/base/money/money";
import { ok, refuse } from "@/lib/base/result";
import { daysSince } from "@/lib/base/time/span";
import { CREDIT_ATTRIBUTES, whyNotPayable } from "@/lib/domain/changes/shared/paying";
import { NO_SUCH_CLAIM, whyNotLeft, whyNotOpen } from "@/lib/domain/credits/wording";
import { reasonIn } from "@/lib/domain/input/command";
import { derivedField } from "../field";
import { defineKind } from "../kind";

const READ_TOO_LONG_AGO = refuse(
  "credit.out-of-date",
  "The credit policy or the receipt has changed since it was read. Ask again.",
);

/** Money back for a claim. The amount is always the claim's: one that is asked for can only agree with it. */
export const credit = defineKind({
  label: "Credit",
  // Its tool finds the claim and reads the versions, so no field is an argument as it stands.
  fields: {
    claim: derivedField(z.string()),
    /** In words, such as "49.00 USD". */
    amount: derivedField(z.string()),
    /** The versions of the credit policy and of the receipt, as they were read. */
    versions: derivedField(z.object({ policy: z.number(), receipt: z.number() })),
  },
  actions: ["credit.create"],
  attributes: { ...CREDIT_ATTRIBUTES, claimDays: z.int(), windowDays: z.int() },
  tool: {
    name: "prepare_credit",
    description:
      "Assesses a claim and prepares its credit: money back against a receipt. It reads the credit policy and the receipt itself.",
    prepares: "a claim's credit, from the credit policy and the receipt",
  },

  propose(asked, { account, credit }) {
    if (!credit) return NO_SUCH_CLAIM;
    const { claim, policy, payTo, notInStripe } = credit;
    const { receipt, currency } = claim;
    const money = (amount: number) => formatMoney({ amount, currency });
    const closed = whyNotOpen(claim);
    if (closed) return closed;

    const said = asked.amount === undefined ? ok(claim.amount) : readAmount(asked.amount, currency);
    if (!said.ok || said.value !== claim.amount)
      return refuse(
        "credit.amount-conflict",
        `Claim ${claim.id} is for ${money(claim.amount)}, not ${said.ok ? money(said.value) : "that amount"}. Another amount takes a claim of its own.`,
      );
    const versions = { policy: policy.version, receipt: receipt.version };
    if (asked.versions && (asked.versions.policy !== versions.policy || asked.versions.receipt !== versions.receipt))
      return READ_TOO_LONG_AGO;
    // No set of policies can allow this.
    const exceeds = whyNotLeft(claim.amount, receipt);
    if (exceeds) return exceeds;
    const unpayable = whyNotPayable({ ...claim, ...payTo });
    if (unpayable) return unpayable;

    const left = receipt.amount - receipt.counted;
    const limits = policy.currencies[currency];
    return ok({
      request: { claim: claim.id, amount: money(claim.amount), versions },
      after: account,
      pays: { amount: claim.amount, currency, ...payTo },
      context: {
        currency,
        creditScope: "on one receipt",
        creditTotal: receipt.counted + claim.amount,
        creditThreshold: limits?.threshold,
        creditMaximum: limits?.maximum,
        claimDays: daysSince(receipt.paidAt, claim.openedAt),
        windowDays: policy.windowDays,
        creditPolicy: policy.version,
      },
      topic: "credits",
      shows: {
        credit: {
          receipt: { amount: money(receipt.amount), paidAt: receipt.paidAt.toISOString() },
          left: { before: money(left), after: money(left - claim.amount) },
          ledger: payTo.ledger,
          notInStripe,
        },
      },
    });
  },
  about: ({ claim }) => claim,

  phrase: ({ amount, claim }) => `a credit of ${amount} on claim ${claim}`,

  commands: [
    {
      name: "credit",
      takes: "claim [reason]",
      does: "Assess a claim and prepare its credit",
      parse: ([claim, ...reason]) => claim && { claim: claim.text, ...reasonIn(reason) },
    },
  ],
});
