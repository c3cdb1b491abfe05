import type { ReactNode } from "react";
import { PanelRow } from "@/components/panels/panel";
import { Move } from "@/components/ui/move";
import { oneLine } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import type { Card } from "@/lib/desk/changes/cards";
import { quoteSentences } from "@/lib/domain/changes/stripe-order";
import type { CreditState } from "@/lib/domain/credits/state";
import type { Wording } from "@/lib/domain/entitlements/wording";

const LEDGERS = {
  stripe: "The customer's balance in Stripe, which lowers their next invoices.",
  "stripe-test": "The customer's balance in Stripe's test mode. No money moves.",
  "built-in":
    "The built-in ledger. It records what is owed and tells your billing by webhook. It moves no money itself.",
};

/** Where a credit that the policy has allowed stands. */
const PAYMENT_SENTENCES: Record<CreditState, string> = {
  queued: "It is on its way to the ledger.",
  sending: "It is on its way to the ledger.",
  uncertain: "It may or may not have gone through. The ledger is asked before anything is sent again.",
  review: "Its outcome is not known, and an approver will settle it. Promise the customer nothing yet.",
  paid: "The ledger has it.",
  owed: "It is recorded as owed.",
  tested: "It was made in Stripe's test mode, and no money moved.",
  unpaid: "It was not paid, and the claim is open again.",
};

export function paymentSentence({ credit, effect, request }: Card): string | undefined {
  const state = credit?.payment?.state;
  if (!state) return undefined;
  if (effect.stripe && (state === "paid" || state === "tested")) return "Stripe has made the change.";
  if (state === "unpaid" && !request.claim) return "It did not go through, and nothing changed.";
  if (state === "owed" && request.changeId) return "The ledger has the reversing entry.";
  return effect.stripe ? PAYMENT_SENTENCES[state].replace(/the ledger/i, "Stripe") : PAYMENT_SENTENCES[state];
}

/** What goes to billing: a credit, or a change in Stripe. */
export function CreditRows({ card, wording }: { card: Card; wording: Wording }): ReactNode {
  const { effect, request, effectKey, quote, credit: { receipt, payment } = {} } = card;
  const { left, given, ledger, notInStripe, receipt: paid } = effect.credit ?? {};
  const marks = [
    request.versions && `Credit policy version ${request.versions.policy}`,
    effectKey,
    payment?.entry,
  ].filter(Boolean);
  return (
    <>
      {paid && (
        <PanelRow term="Receipt">
          <bdi className="font-medium">{oneLine(receipt?.externalId ?? "", 60)}</bdi> for {paid.amount}, paid on{" "}
          {formatDate(paid.paidAt, wording.timeZone)}
          {receipt?.description && (
            <q className="block text-muted">
              <bdi>{oneLine(receipt.description, 160)}</bdi>
            </q>
          )}
        </PanelRow>
      )}
      {(left || given) && (
        <PanelRow term="Change">
          <ul>
            {left && <Move name="Left to credit" {...left} />}
            {given && <Move name="Recent goodwill" {...given} />}
          </ul>
        </PanelRow>
      )}
      {ledger && (
        <PanelRow term="Goes to">
          {request.changeId ? "A reversing entry, in the ledger that has the credit." : LEDGERS[ledger]} {notInStripe}
          <span className="block text-muted text-xs">{marks.join(" · ")}</span>
        </PanelRow>
      )}
      {effect.stripe && (
        <PanelRow term="In Stripe">
          {request.from ? "Stripe works out the charge on that day." : quoteSentences(quote, wording).join(" ")}
        </PanelRow>
      )}
      {payment?.trouble && <PanelRow term="Trouble">{payment.trouble}</PanelRow>}
      {payment?.settled && (
        <PanelRow term="Settled">
          By <bdi className="font-medium">{payment.settled.by}</bdi>: {payment.settled.note}
        </PanelRow>
      )}
    </>
  );
}
