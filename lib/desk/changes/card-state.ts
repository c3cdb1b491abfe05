import { type Adjustment, adjustableIn, giftOf } from "@/lib/domain/changes/request";
import type { Decision } from "@/lib/domain/policy";
import type { Card } from "./cards";
import type { Change } from "./change";

/** Why a change that is still open would not be applied if someone said yes to it now, in sentences. */
export function obstaclesOf({ moved, decision, quote }: Card): string[] {
  if (moved.length > 0) return moved;
  if (quote && "failure" in quote) return [quote.failure];
  return decision.unmet.flatMap(({ otherwise, sentence }) => (otherwise === "deny" ? sentence : []));
}

/** Whether a reply's words about a card, which told of this outcome, are still true of it. */
export function standsAsSaid(card: Card | undefined, outcome: Decision["outcome"]): boolean {
  return card?.state === "prepared" && card.moved.length === 0 && card.decision.outcome === outcome;
}

/** Nobody confirms a charge that they have not been shown. That of a later day cannot be known yet. */
export const lacksQuote = ({ effect, request, quote }: Change): boolean =>
  Boolean(effect.stripe) && !request.from && (!quote || "failure" in quote);

/** The numbers that an approver can lower: those of what is given for nothing. */
export function lowerableIn({ request, effect }: Change): Adjustment {
  const { days, until, quantity, amount } = adjustableIn(request);
  const isGift = (giftOf(request) || effect.credit?.given) && !effect.stripe;
  return isGift
    ? Object.fromEntries(Object.entries({ days, until, quantity, amount }).filter(([, value]) => value !== undefined))
    : {};
}
