import { allOf, count } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import type { ListedReceipt, Located } from "@/lib/desk/credits/list-receipts";
import { CLAIM_PHRASES } from "@/lib/domain/credits/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { argumentsOf } from "@/lib/domain/input/arguments";
import { join, onAccount } from "@/lib/domain/input/command";
import { CLAIM_SLOTS, claimArgument, locate, MONEY_SLOTS, moneyArguments } from "./shared/locating";
import { defineTool, TO_READ_AN_ACCOUNT } from "./tool";

const MOST_OFFERED = 3;

export interface ReceiptsAnswer {
  status: "receipts";
  account: string;
  /** The latest first. What is written on a receipt is for the panel alone. */
  receipts: (Pick<ListedReceipt, "amount" | "left" | "paidAt" | "claims"> & { receipt: string })[];
  more: boolean;
  goodwill?: Located["goodwill"];
}

export const listReceipts = defineTool({
  description: "Lists an account's receipts, or one of them, with their claims and where each claim's credit stands.",
  input: argumentsOf({ ...moneyArguments, claim: claimArgument.optional() }),
  slots: { ...MONEY_SLOTS, claim: CLAIM_SLOTS },
  effect: "reads",
  touches: "an account's receipts, claims and credits",
  needs: TO_READ_AN_ACCOUNT,
  audiences: { chat: "Reading the receipts", mcp: true },
  commands: [
    {
      name: "receipts",
      takes: "account",
      does: "List an account's receipts and claims",
      parse: (words, _catalog, lastAccount) => onAccount(join(words) || lastAccount),
    },
  ],

  async run(input, context) {
    const found = await locate(input, context);
    if (found.status !== "receipts") return found;
    const { references } = context;
    const answer: ReceiptsAnswer = {
      status: "receipts",
      account: references.to("acc", found.accountId),
      receipts: found.receipts.map(({ id, amount, left, paidAt, claims }) => ({
        receipt: references.to("receipt", id),
        amount,
        left,
        paidAt,
        claims: claims.filter(({ claim }) => claim === (found.claim ?? claim)),
      })),
      more: found.more,
      goodwill: found.goodwill,
    };
    return answer;
  },

  describe(answer: ReceiptsAnswer, wording) {
    const { account, goodwill } = answer;
    const given =
      goodwill &&
      `${account} got **${allOf(goodwill.amounts)} in goodwill** in the last ${count(goodwill.days, "day")}. `;
    return `${given ?? ""}${describeReceipts(answer, wording)}`;
  },

  nextSteps: ({ account, receipts }: ReceiptsAnswer) =>
    receipts
      .flatMap(({ claims }) => claims.filter(({ state }) => state === "open"))
      .slice(0, MOST_OFFERED)
      .map(({ claim }) => ({
        label: `Assess claim ${claim}`,
        call: { tool: "prepare_credit", input: { account, claim } },
      })),
});

function describeReceipts({ account, receipts }: ReceiptsAnswer, { timeZone }: Wording): string {
  const [latest] = receipts;
  if (!latest) return `${account} has **no receipts** here.`;
  const which =
    receipts.length > 1
      ? `The latest receipt of ${account}, ${latest.receipt},`
      : `Receipt ${latest.receipt} of ${account}`;
  const paid = `${which} is for **${latest.amount}**, paid on ${formatDate(latest.paidAt, timeZone)}.`;
  const [claim, ...others] = receipts.flatMap(({ claims }) => claims).filter(({ state }) => state !== "withdrawn");
  if (!claim) return `${paid} Nothing is claimed.`;
  const rest = others.length > 0 ? ` The panel has ${count(others.length, "more claim")}.` : "";
  return `Claim ${claim.claim} for ${claim.amount} **${CLAIM_PHRASES[claim.state]}**. ${paid}${rest}`;
}
