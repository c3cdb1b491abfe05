import { type Catalog, nameOf } from "@/lib/domain/catalog/catalog";
import type { AccountConcern } from "./concerns";

/** What looks wrong, and what the account gets meanwhile. */
export function concernSentence(
  { kind, subject }: Pick<AccountConcern, "kind" | "subject">,
  { addOns }: Catalog,
): string {
  switch (kind) {
    case "add-on-not-allowed":
      return `The account has the ${nameOf(addOns, subject)} add-on, and no plan that allows it.`;
    case "add-on-excluded":
      return `The account has the ${nameOf(addOns, subject)} add-on, beside one that it excludes.`;
    case "collection-paused":
      return "Collection is paused in Stripe, so the account keeps its access and is not charged.";
    case "price-not-mapped":
      return subject
        ? `The Stripe price of “${subject}” is not mapped, so it gives nothing.`
        : "A subscription in Stripe's export names no product, so it gives nothing.";
    case "price-not-confirmed":
      return `No admin has said whether the quantity of this Stripe price of “${subject}” is seats.`;
    case "status-unknown":
      return `Stripe gives a subscription the unknown status “${subject}”, so it stays as it was last understood.`;
  }
}
