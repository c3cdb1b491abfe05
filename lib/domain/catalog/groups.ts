import { fold, foldedWords } from "@/lib/base/text/fold";
import type { Feature } from "./catalog";
import { labelsOf } from "./find-feature";
/** Items under their groups, each group where its first item stands. Those with none are under "Other", or with no groups at all under "". */
export function inGroups<Item>(items: Item[], groupOf: (item: Item) => string | undefined): [group: string, Item[]][] {
  const rest = items.some(groupOf) ? "Other" : "";
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(groupOf(item) || rest, [...(groups.get(groupOf(item) || rest) ?? []), item]);
  return [...groups];
}

/** Whether each word that was typed is found in one of the texts. */
export function isFound(typed: string, texts: (string | undefined)[]): boolean {
  const all = fold(texts.join(" "));
  return foldedWords(typed).every((word) => all.includes(word));
}

export const isFeatureFound = (typed: string, feature: Feature): boolean =>
  isFound(typed, [...labelsOf(feature), feature.group, feature.description]);
