import { isCounted, kindOf } from "@/lib/domain/features";
import { seatsFeatureOf } from "./add-ons";
import type { CatalogFile } from "./catalog";
import { catalogShape } from "./catalog";

type Fault = [path: (string | number)[], message: string];

const KINDS_OWN_FIELDS = ["unit", "perSeat", "resets", "countsSeats"] as const;

export const catalogSchema = catalogShape.superRefine((catalog, context) => {
  for (const [path, message] of inconsistencies(catalog)) context.addIssue({ code: "custom", path, message });
});

/** What is wrong with a catalog whose parts each have the right shape. Each fault names the field that it is in. */
function* inconsistencies(catalog: CatalogFile): Generator<Fault> {
  const { features, plans, addOns, roles, fallbackPlan } = catalog;
  for (const [list, items] of Object.entries({ features, plans, addOns, roles }))
    for (const field of ["key", "name"] as const)
      yield* repeated(
        list,
        field,
        items.map((item) => item[field].toLowerCase()),
      );
  yield* repeated(
    "plans",
    "rank",
    plans.map(({ rank }) => rank),
  );

  const seats = seatsFeatureOf({ features });
  for (const [index, feature] of features.entries()) {
    const at = (field: string) => ["features", index, field];
    const { fields } = kindOf(feature);
    for (const field of KINDS_OWN_FIELDS)
      if (feature[field] && !fields.includes(field)) yield [at(field), `means nothing for the kind ${feature.kind}`];
    if (fields.includes("resets") && !feature.resets) yield [at("resets"), "is missing"];
    if (feature.countsSeats && feature !== seats) yield [at("countsSeats"), `is true of ${seats?.name} already`];
    if (feature.countsSeats && feature.perSeat) yield [at("perSeat"), "cannot be true of the seats themselves"];
  }

  const featureOf = new Map(features.map((feature) => [feature.key, feature]));
  for (const [list, holders] of Object.entries({ plans, addOns }))
    for (const [index, holder] of holders.entries())
      for (const [key, allowance] of Object.entries(holder.features)) {
        const [feature, at] = [featureOf.get(key), [list, index, "features", key]];
        if (!feature) yield [at, "is no feature of the catalog"];
        else if (!kindOf(feature).isAllowance(allowance))
          yield [at, `must be ${kindOf(feature).written}; leave out what is not included`];
        else if (feature.countsSeats && allowance !== "unlimited" && !Number.isInteger(allowance))
          yield [at, "must be a whole number of seats"];
      }

  for (const [index, { overage }] of plans.entries())
    yield* unknown(["plans", index, "overage"], overage, features.filter(isCounted), "quantity or meter");
  for (const [index, addOn] of addOns.entries()) {
    const others = addOns.filter((other) => other !== addOn);
    yield* unknown(["addOns", index, "plans"], addOn.plans, plans, "plan");
    yield* unknown(["addOns", index, "requires"], addOn.requires, others, "other add-on");
    yield* unknown(["addOns", index, "excludes"], addOn.excludes, others, "other add-on");
    for (const key of addOn.requires.filter((one) => addOn.excludes.includes(one)))
      yield [["addOns", index, "excludes"], `names ${key}, which it also requires`];
  }
  if (fallbackPlan) yield* unknown(["fallbackPlan"], [fallbackPlan], plans, "plan");
}

function repeated(list: string, field: string, values: unknown[]): Fault[] {
  const first = new Map(values.map((value, index) => [value, index] as const).reverse());
  return values.flatMap((value, index): Fault[] =>
    first.get(value) === index ? [] : [[[list, index, field], "is taken by an earlier one"]],
  );
}

function unknown(path: Fault[0], keys: string[], known: { key: string }[], noun: string): Fault[] {
  const lacking = keys.filter((key) => !known.some((one) => one.key === key));
  return lacking.map((key) => [path, `names ${key}, and there is no such ${noun}`]);
}
