import { compareValues } from "@/lib/domain/catalog/allowances";
import { valueLabel, valuePhrase, type Wording } from "@/lib/domain/entitlements/wording";
import { isCounted, type Value } from "@/lib/domain/features";

// What the tools share that list or compare what plans and accounts have.

/** What a plan or an account has, by each feature's key. */
export type Values = Record<string, Value | undefined>;

/** What one has that the other lacks or has less of, amounts first: "100 seats (against 25)". */
export function beyond(ours: Values, theirs: Values, wording: Wording, phrase = valuePhrase): string[] {
  const { catalog } = wording;
  return catalog.features
    .toSorted((a, b) => Number(isCounted(b)) - Number(isCounted(a)))
    .flatMap((feature) => {
      const [value, instead] = [ours[feature.key], theirs[feature.key]];
      if (value === undefined || compareValues(catalog, feature, value, instead) <= 0) return [];
      const against = instead && ` (against ${valueLabel(instead, isCounted(feature) ? undefined : feature)})`;
      return phrase(feature.key, value, wording) + (against || "");
    });
}
