import type { FeatureKind } from "./feature-kind";
import { flag } from "./flag";
import { metered } from "./metered";
import { quantity } from "./quantity";
import { setting } from "./setting";

/** Every kind of feature, by its name in a catalog. */
export const FEATURE_KINDS = { flag, quantity, metered, setting };

export type FeatureKindName = keyof typeof FEATURE_KINDS;

/** What an account has of a feature. */
export type Value = ReturnType<(typeof FEATURE_KINDS)[FeatureKindName]["combine"]>;

type OfAKind = { kind: FeatureKindName };

export const FEATURE_KIND_NAMES = Object.keys(FEATURE_KINDS) as FeatureKindName[];

export const kindOf = ({ kind }: OfAKind): FeatureKind<Value> => FEATURE_KINDS[kind] as FeatureKind<Value>;

/** It is an amount, whose use can be reported. */
export const isCounted = (feature: OfAKind | undefined): boolean => Boolean(feature && kindOf(feature).use);

export const isMetered = (feature: OfAKind | undefined): boolean =>
  Boolean(feature && kindOf(feature).use === "period");

/** Its value can be a number. */
export const takesNumber = (feature: OfAKind | undefined): boolean => Boolean(feature && kindOf(feature).isValue(1));

/** A stored value can outlive its feature, or the feature's kind, and is then read by the first kind that it fits. */
export function kindOfValue(value: Value, feature?: OfAKind): FeatureKind<Value> {
  if (feature && kindOf(feature).isValue(value)) return kindOf(feature);
  return kindOf({ kind: FEATURE_KIND_NAMES.find((kind) => FEATURE_KINDS[kind].isValue(value)) ?? "flag" });
}

export const isSameValue = (a: Value | undefined, b: Value | undefined): boolean =>
  a === b || (Array.isArray(a) && JSON.stringify(a) === JSON.stringify(b));
