import type { Catalog } from "@/lib/domain/catalog/catalog";
import { compact, labelsOf } from "@/lib/domain/catalog/find-feature";
import { SYNONYMS } from "../learning/model";
import { addName, addPhrase, type Lexicon } from "./hints";
import type { Labelled } from "./link";

/** A feature goes by the name of an add-on that gives it alone, and an add-on by the names of its features. */
export function labelledIn({
  features,
  addOns,
  plans,
  roles,
}: Catalog): Record<"feature" | "addOn" | "plan" | "role", Labelled[]> {
  const named = ({ key, name }: { key: string; name: string }) => ({ key, labels: [name, key] });
  const only = (key: string) =>
    addOns.filter((addOn) => Object.keys(addOn.features).join() === key).map(({ name }) => name);
  return {
    feature: features.map((one) => ({ key: one.key, labels: [one.name, ...one.aliases, ...only(one.key)] })),
    addOn: addOns.map((one) => ({
      key: one.key,
      labels: [one.name, ...features.filter(({ key }) => key in one.features).flatMap(labelsOf)],
    })),
    plan: plans.map(named),
    role: roles.map(named),
  };
}

const lexicons = new WeakMap<Catalog, Lexicon>();

export function lexiconOf(catalog: Catalog): Lexicon {
  const lexicon = lexicons.get(catalog) ?? new Map();
  if (lexicon.size > 0) return lexicon;
  for (const [type, items] of Object.entries(labelledIn(catalog)))
    for (const label of items.flatMap(({ labels }) => labels))
      addName(lexicon, label, type === "plan" || type === "role" ? type : "feature");
  for (const [phrase, meant] of SYNONYMS) {
    const type = (["role", "plan"] as const).find((one) =>
      catalog[`${one}s`].some(({ name }) => compact(name) === meant),
    );
    addPhrase(lexicon, phrase, type ?? "feature", type !== undefined);
  }
  lexicons.set(catalog, lexicon);
  return lexicon;
}
