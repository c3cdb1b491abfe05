import { remembering } from "@/lib/base/remembering";
import { foldedWords } from "@/lib/base/text/fold";
import { singular } from "@/lib/base/text/phrases";
import type { Catalog, Feature } from "./catalog";

/** Every way in which the catalog writes a feature. */
export function labelsOf(feature: Feature): string[] {
  return [feature.name, feature.key, ...feature.aliases];
}

const wordsOf = remembering((text: string): readonly string[] => foldedWords(text).map(singular));

/** The same for "Single sign-on", "single signon" and "SINGLE_SIGN_ON", and for a singular and its plural. */
export const compact = (label: string): string => wordsOf(label).join("");

/** The feature that `typed` names outright. It never picks the nearest one. */
export function findFeature(catalog: Catalog, typed: string): Feature | undefined {
  const wanted = compact(typed);
  return (
    catalog.features.find((feature) => feature.key === typed) ??
    catalog.features.find((feature) => labelsOf(feature).some((label) => compact(label) === wanted))
  );
}

const wordsByFeature = new WeakMap<Feature, Set<string>>();

/** Features that share a word with `typed`, those that share most first. */
export function featuresSharingWords(catalog: Catalog, typed: string): Feature[] {
  const words = wordsOf(typed).filter((word) => word.length > 2);
  const shared = (feature: Feature) => {
    const own = wordsByFeature.get(feature) ?? new Set(labelsOf(feature).flatMap((label) => wordsOf(label)));
    wordsByFeature.set(feature, own);
    return words.filter((word) => own.has(word)).length;
  };
  return catalog.features.filter(shared).sort((a, b) => shared(b) - shared(a));
}
