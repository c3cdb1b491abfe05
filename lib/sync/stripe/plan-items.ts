import { isDeepStrictEqual } from "node:util";
import type Stripe from "stripe";
import { ok, type Result, refuse } from "@/lib/base/result";
import { addOnsOf, EXTRA_SEATS } from "@/lib/domain/catalog/add-ons";
import { type Catalog, nameOf } from "@/lib/domain/catalog/catalog";
import type { StripeOrder } from "@/lib/domain/changes/stripe-order";
import { contentsOf, type Item, type Mapping } from "./prices";

type Contents = Extract<StripeOrder, { contents: unknown }>["contents"];

/** A price that is on the subscription, or with no `id` one that could be. */
export interface Priced extends Item {
  id?: string;
  price: string;
  metered: boolean;
}

type Edit = Pick<Stripe.SubscriptionUpdateParams.Item, "id" | "price" | "quantity" | "deleted">;

/**
 * The edits to a subscription's items that give it these contents, with prices from `offered` where it has none. The
 * outcome is read back as a comparison would read it, so a set of prices that would give anything else is refused.
 */
export function planItems(held: Priced[], offered: Priced[], wanted: Contents, catalog: Catalog): Result<Edit[]> {
  const had = contentsOf(held, catalog);
  if (had.incomplete) return cannot("The subscription has a price that is not mapped.");
  const items = held.map((item) => ({ ...item }));

  function priceFor(name: string, fits: (mapping: Mapping) => boolean): Result<Priced> {
    const [only, another] = offered.filter(({ mapping, metered }) => mapping && !metered && fits(mapping));
    if (only && !another) return ok(only);
    return cannot(
      `Stripe has ${only ? "several active prices" : "no active price"} for ${name} in this subscription's currency and interval.`,
    );
  }

  for (const item of items.filter(({ mapping, metered }) => mapping?.plan && !metered)) {
    const countsSeats = item.mapping?.quantityIsSeats;
    if (item.mapping?.plan !== wanted.plan) {
      const price = priceFor(
        nameOf(catalog.plans, wanted.plan),
        (other) => other.plan === wanted.plan && other.quantityIsSeats === countsSeats,
      );
      if (!price.ok) return price;
      Object.assign(item, { price: price.value.price, mapping: price.value.mapping });
    }
    if (countsSeats) item.quantity = wanted.seats ?? item.quantity;
  }

  for (const key of new Set([...Object.keys(had.addOns ?? {}), ...Object.keys(wanted.addOns)])) {
    const more = (wanted.addOns[key] ?? 0) - (had.addOns?.[key] ?? 0);
    const fits = ({ plan, addOn, quantityIsSeats }: Mapping) =>
      !plan && (key === EXTRA_SEATS ? quantityIsSeats && !addOn : addOn === key);
    const item = items.find(({ mapping }) => mapping && fits(mapping));
    if (more === 0) continue;
    const price = item ? undefined : priceFor(nameOf(addOnsOf(catalog), key), fits);
    if (price && !price.ok) return price;
    if (price) items.push({ ...price.value, quantity: more });
    if (item) item.quantity = (item.quantity ?? 1) + more;
  }

  const { plan, seats, addOns } = contentsOf(
    items.filter(({ quantity }) => quantity !== 0),
    catalog,
  );
  if (!isDeepStrictEqual({ plan, seats, addOns }, wanted))
    return cannot("Stripe's prices would not give what the card shows.");
  // Stripe sets the quantity back to 1 with a new price, unless it is given again.
  const edits = items.filter((item, index) => !isDeepStrictEqual(item, held[index]));
  return ok(edits.map(({ id, price, quantity }) => (quantity === 0 ? { id, deleted: true } : { id, price, quantity })));
}

const cannot = (why: string) => refuse("stripe.no-price", `${why} Make the change in Stripe.`);
