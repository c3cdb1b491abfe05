import type { Value } from "@/lib/domain/features";
import { isSameValue, kindOfValue } from "@/lib/domain/features";
import { byRank, type Catalog, type Feature } from "./catalog";

/** A plan, an earlier version of one, or an add-on. */
export interface Holder {
  features: Record<string, Value>;
  overage?: string[];
}

/** What it gives of a feature, if anything. A plan that allows overage and includes none gives 0. */
export function allowanceOf(holder: Holder | undefined, feature: Feature): Value | undefined {
  if (holder && Object.hasOwn(holder.features, feature.key)) return holder.features[feature.key];
  return holder?.overage?.includes(feature.key) ? 0 : undefined;
}

export const gives = (holder: Holder | undefined, feature: Feature): boolean =>
  allowanceOf(holder, feature) !== undefined;

/** Every value that the catalog has of a feature: the plans' from the lowest up, and then the add-ons'. */
export function valuesOnOffer({ plans, addOns }: Catalog, feature: Feature): Value[] {
  const values = [...plans.toSorted(byRank), ...addOns].map((holder) => allowanceOf(holder, feature));
  return values.filter((value) => value !== undefined);
}

/** Above 0 if `value` is better than `other`, and below 0 if it is worse. Undefined stands for lacking it. */
export function compareValues(
  catalog: Catalog,
  feature: Feature,
  value: Value | undefined,
  other: Value | undefined,
): number {
  if (isSameValue(value, other)) return 0;
  const offered = valuesOnOffer(catalog, feature);
  const worth = (one: Value | undefined) => (one === undefined ? 0 : kindOfValue(one, feature).worth(one, offered));
  return Math.sign(worth(value) - worth(other)) || 0;
}
