import { fold } from "@/lib/base/text/fold";
import { oneOf } from "@/lib/base/text/phrases";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { Unreadable } from "../fault";
import { shown, tidy } from "./cells";
import { type Among, choicesAmong } from "./choices";
import { statusOf } from "./statuses";

const MOST_WORDS = 50;
const NOUNS = {
  plans: "plan",
  addOns: "add-on",
  roles: "role",
  products: "plan or add-on",
  amounts: "quantity or meter",
};
/** Billing systems name a price after its plan: "pro-USD-Monthly", "Pro (annual)". */
const BILLED_AS = /([ _-][A-Z]{3})?[ _(-]+([Mm]onthly|[Qq]uarterly|[Yy]early|[Aa]nnual(ly)?)\)?$/;

/** A word that the file has for something in the catalog, or for a status. With no key, it has to be mapped. */
export interface Word {
  word: string;
  among: Among;
  key?: string;
}

export interface WordReader {
  /** The key for a word, by the options or by name. */
  find(word: string, among: Among): string | undefined;
  /** The same, where a word that has none is a fault, and can be mapped. */
  key(word: string, among: Among): string;
  /** The first ones that were read. A status is among them only if it was not understood by itself. */
  seen(): Word[];
}

/** `values` are the user's mappings, and `statuses` the vendor's. */
export function wordReader(
  catalog: Catalog,
  values: Record<string, string>,
  statuses: Record<string, string>,
): WordReader {
  const mapped = new Map(Object.entries(values).map(([word, key]) => [tidy(word).toLowerCase(), key]));
  const seen = new Map<string, Word>();
  const ownStatus = (word: string) => (Object.hasOwn(statuses, fold(word)) ? statuses[fold(word)] : statusOf(word));

  function find(word: string, among: Among): string | undefined {
    const known = seen.get(among + word.toLowerCase())?.key;
    if (known !== undefined) return known;
    const given = mapped.get(word.toLowerCase());
    if (among === "statuses") return (given ? statusOf(given) : undefined) ?? ownStatus(word);
    // A product can be mapped to nothing, such as a set-up fee.
    if (given === "" && among === "products") return "";
    const items = choicesAmong(among, catalog);
    return (
      byKey(items, given) ??
      (among === "amounts" ? byKey(items, findFeature(catalog, given ?? word)?.key) : undefined) ??
      findNamed(items, given ?? word) ??
      findNamed(items, given ?? word.replace(BILLED_AS, ""))
    )?.key;
  }

  return {
    find,
    seen: () => [...seen.values()],
    key(word, among) {
      const key = find(word, among);
      const isPlain = among === "statuses" && key !== undefined && key === ownStatus(word);
      if (seen.size < MOST_WORDS && !isPlain) seen.set(among + word.toLowerCase(), { word, among, key });
      if (key !== undefined) return key;

      const option = `--map "${word.slice(0, 60)}=KEY"`;
      const keys = choicesAmong(among, catalog).map((item) => item.key);
      if (among === "statuses")
        throw new Unreadable(`${shown(word)} is not a status. Say which it is: ${oneOf(keys)}.`, { option });
      const lacking = `The catalog has no ${NOUNS[among]} ${shown(mapped.get(word.toLowerCase()) ?? word)}.`;
      if (keys.length === 0) throw new Unreadable(`${lacking} Add it there first.`);
      throw new Unreadable(`${lacking} Add it there, or say which it is: ${oneOf(keys)}.`, { option });
    },
  };
}
