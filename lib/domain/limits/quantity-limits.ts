import { BOUNDS } from "@/lib/base/bounds";
import { LIMITS, type LimitSpec } from "./limits";

// Each feature that is an amount can have a maximum of its own, under a name such as `maximumQuantity.seats`.

const PREFIX = "maximumQuantity.";

export const limitOfFeature = (key: string): string => PREFIX + key;

export const featureOfLimit = (name: string): string | undefined =>
  name.startsWith(PREFIX) ? name.slice(PREFIX.length) : undefined;

export function quantityLimit({ name }: { name: string }): LimitSpec {
  return { ...LIMITS.maximumQuantity, label: `The most for ${name}`, range: [0, BOUNDS.mostAmount], countedAs: null };
}
