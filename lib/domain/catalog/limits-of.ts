import { foldedWords } from "@/lib/base/text/fold";
import { singular } from "@/lib/base/text/phrases";
import { isCounted } from "../features";
import type { Catalog, Feature } from "./catalog";

/** A pricing often has a feature and, apart from it, how much of it may be used: "Tasks", and "Tasks limit". */
export function limitsOf({ features }: Catalog, feature: Feature): Feature[] {
  if (isCounted(feature)) return [];
  const wordsOf = ({ name }: Feature) => foldedWords(name).map(singular).join(" ");
  return features.filter((one) => isCounted(one) && wordsOf(one).startsWith(`${wordsOf(feature)} `));
}
