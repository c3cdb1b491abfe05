import type { Refusal } from "@/lib/base/result";
import { refuse } from "@/lib/base/result";
import { allOf } from "@/lib/base/text/phrases";
import { isCounted } from "@/lib/domain/features";
import type { OfferedAddOn } from "./catalog";
import { byKey, type Catalog, type Feature, nameOf, type Plan } from "./catalog";

/** Billing can sell seats one by one on top of any plan. No key of a catalog's own has a plus sign. */
export const EXTRA_SEATS = "+seats";

/** The catalog's add-ons, and extra seats if it counts seats. */
export function addOnsOf({ features, plans, addOns }: Catalog): OfferedAddOn[] {
  const seats = seatsFeatureOf({ features });
  return seats ? [...addOns, extraSeats(seats, plans)] : addOns;
}

function extraSeats(seats: Feature, plans: Plan[]): OfferedAddOn {
  const anyPlan = { plans: plans.map(({ key }) => key), requires: [], excludes: [], retired: false };
  return { key: EXTRA_SEATS, name: "Extra seats", ...anyPlan, features: { [seats.key]: 1 } };
}

export function findAddOn(catalog: Catalog, key: string): OfferedAddOn | undefined {
  return byKey(key === EXTRA_SEATS ? addOnsOf(catalog) : catalog.addOns, key);
}

/** A pack gives nothing but amounts, so an account can have it several times. */
export function isPack({ features }: OfferedAddOn, catalog: Catalog): boolean {
  const amounts = Object.entries(features);
  return (
    amounts.length > 0 &&
    amounts.every(([key, value]) => isCounted(byKey(catalog.features, key)) && value !== "unlimited")
  );
}

/** Why an add-on cannot be added to those that an account holds. Either of two can say that it excludes the other. */
export function whyNotAdded(addOn: OfferedAddOn, held: string[], catalog: Catalog): Refusal | undefined {
  const own = `The ${addOn.name} add-on`;
  if (held.includes(addOn.key) && !isPack(addOn, catalog))
    return refuse("change.no-effect", `The account already has the ${addOn.name} add-on.`);
  if (addOn.retired) return refuse("add-on.retired", `${own} is retired, so no account is given it.`);

  const lacking = addOn.requires.filter((key) => !held.includes(key)).map((key) => nameOf(catalog.addOns, key));
  if (lacking.length > 0) return refuse("add-on.requires", `${own} requires ${allOf(lacking)}, so add that first.`);
  const rival = catalog.addOns.find(
    ({ key, excludes }) => held.includes(key) && (addOn.excludes.includes(key) || excludes.includes(addOn.key)),
  );
  return rival && refuse("add-on.excluded", `${own} does not go with ${rival.name}, which the account has.`);
}

export const seatsFeatureOf = ({ features }: Pick<Catalog, "features">): Feature | undefined =>
  features.find(({ countsSeats }) => countsSeats);

export const SEATS_COUNT_NOTHING =
  "No feature of the catalog is set to count seats, so seats change nothing until one is.";
