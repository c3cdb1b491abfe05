import { fold } from "@/lib/base/text/fold";
import { isCounted } from "../features";
import type { Catalog, Feature } from "./catalog";

/** A pricing often has a feature and, apart from it, how much of it may be used: "Tasks", and "Tasks limit". */
export function limitsOf({ features }: Catalog, feature: Feature): Feature[] {
  if (isCounted(feature)) return [];
  const opening = `${fold(feature.name)} `;
  return features.filter((one) => isCounted(one) && fold(one.name).startsWith(opening));
}
