import type { ReactNode } from "react";
import { CardTitle, CardVerdict } from "@/components/changes/card-header";
import { SettleForm } from "@/components/credits/settle-form";
import { Panel, PanelRow } from "@/components/panels/panel";
import { OutsideLink } from "@/components/ui/outside-link";
import type { Action } from "@/components/ui/use-action";
import type { Card } from "@/lib/desk/changes/cards";
import type { Settlement } from "@/lib/desk/credits/settle-credit";
import { changePhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { dashboardUrl } from "@/lib/records/stripe/dashboard";
import { RequestDetails } from "./request-details";

/** A credit, or a change in Stripe, whose outcome the product could not find out. */
export function ReviewCard({
  card,
  wording,
  settle,
}: {
  card: Card;
  wording: Wording;
  settle: Action<Settlement>;
}): ReactNode {
  const payment = card.credit?.payment;
  const customer = payment?.ledger !== "built-in" && payment?.customer;
  return (
    <Panel
      label={card.request.claim ? `Settle claim ${card.request.claim}` : `Settle ${changePhrase(card, wording)}`}
      header={
        <>
          <CardVerdict card={card} />
          <CardTitle card={card} wording={wording} />
        </>
      }
    >
      <RequestDetails card={card} wording={wording} />
      <PanelRow term="To do">
        Look for {card.effectKey} in{" "}
        {customer ? (
          <OutsideLink to={dashboardUrl(customer, payment?.ledger === "stripe")}>
            {card.effect.stripe ? "their subscription's metadata" : "their balance"} in Stripe
          </OutsideLink>
        ) : (
          "the ledger"
        )}
        .{" "}
        {card.request.claim &&
          "Until it is settled it counts against the receipt. If it was not paid, the claim opens again."}
      </PanelRow>
      <SettleForm verb={card.effect.stripe ? "made" : "paid"} changeId={card.id} settle={settle} />
    </Panel>
  );
}
