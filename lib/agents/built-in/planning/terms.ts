import { fold, foldedWords } from "@/lib/base/text/fold";
import { singular } from "@/lib/base/text/phrases";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { takesNumber } from "@/lib/domain/features";
import { type ToolName, toolOf } from "../../tools";
import { clearlyMeant } from "../reading/link";
import { rulesOut } from "../reading/negation";
import { isWanted, type Marked, type Taken } from "./marked";
import type { Situation } from "./plan";

const isNumberOf = (number?: Marked, feature?: Marked) =>
  number?.type === "number" &&
  isWanted(number) &&
  feature?.type === "feature" &&
  Math.max(feature.first - number.last, number.first - feature.last) <= 3;

export const isOfTerms = (mention: Marked, before?: Marked, after?: Marked): boolean =>
  mention.type === "feature" ? mention.mark !== "aside" : isNumberOf(mention, after) || isNumberOf(mention, before);

/** A contract's features and add-ons, each with the number that stands beside it, as its tool reads them. */
export function termsIn(mentions: Marked[], { message, wording }: Situation): string[] {
  return mentions.flatMap((mention, index) => {
    const [before, after] = [mentions[index - 1], mentions[index + 1]];
    if (mention.type !== "feature" || mention.mark === "aside") return [];
    const { matches = [], addOns = [], text, mark } = mention;
    const number = isNumberOf(before, mention)
      ? before
      : isNumberOf(after, mention) && !isNumberOf(after, mentions[index + 2])
        ? after
        : undefined;
    const amounts = matches.filter(({ key }) => !number || takesNumber(byKey(wording.catalog.features, key)));
    const isUnlimited = fold(`${message.text} `).includes(fold(`unlimited ${text.replace(/^unlimited /i, "")}`));
    const isAddOn =
      (addOns[0]?.score ?? 0) >= (amounts[0]?.score ?? 0) &&
      (!(number || isUnlimited) || countsPacks(text, addOns[0]?.key, amounts[0]?.key, wording.catalog));
    const name = (isAddOn ? clearlyMeant(addOns) : undefined) ?? clearlyMeant(amounts) ?? text;
    const value =
      (mark === "not" && !number) || rulesOut(mention.before ?? [])
        ? "no"
        : (number?.readings[0] ?? (isUnlimited ? "unlimited" : undefined));
    const isShared = new RegExp(`${fold(text)}( \\w+)? (shared|pooled)`).test(fold(message.text));
    return `${name}${value === undefined ? "" : ` = ${value}`}${isShared ? " shared" : ""}`;
  });
}

/** An add-on and its feature go by each other's names, yet 5,000 build minutes are no 5,000 build packs. */
export function countsPacks(
  typed: string,
  addOn: string | undefined,
  feature: string | undefined,
  catalog: Catalog,
): boolean {
  const wordsOf = (text = "") => foldedWords(text).map(singular);
  const given = byKey(catalog.features, feature);
  const [ofTheAddOn, ofTheFeature] = [wordsOf(byKey(catalog.addOns, addOn)?.name), wordsOf(given?.name)];
  return !given || wordsOf(typed).some((word) => ofTheAddOn.includes(word) && !ofTheFeature.includes(word));
}

/** The number of a change that counts packs and was given a feature's own units, or the other way round. */
export function inOtherUnits(tool: ToolName, taken: Taken, catalog: Catalog): Taken[number] | undefined {
  const { slots = {}, effect } = toolOf(tool);
  const [number, [argument = "", feature] = []] = ["number", "feature"].map((sort) =>
    taken.find(([, { type, mark }]) => type === sort && mark !== "days"),
  );
  const [addOn, given] = [feature?.addOns, feature?.matches].map((matches = []) => clearlyMeant(matches));
  if (effect !== "prepares" || !addOn || !given || !isNumberOf(number?.[1], feature)) return undefined;
  const takesPacks = slots[argument]?.includes("add-on") === true;
  if (takesPacks && byKey(catalog.features, given)?.countsSeats) return undefined;
  return takesPacks === countsPacks(feature?.text ?? "", addOn, given, catalog) ? undefined : number;
}

/** A term that is named again takes the old one's place. Named without a value it stays, and ruled out it goes. */
export function mergedTerms(earlier: string, fresh: string[]): string {
  const nameIn = (term: string) => term.replace(/( = .*| shared)$/, "");
  const terms = new Map(earlier.split("; ").flatMap((term) => (term ? [[nameIn(term), term]] : [])));
  for (const term of fresh) {
    const old = terms.get(nameIn(term));
    if (old?.includes(" = ") && term.endsWith(" = no")) terms.delete(nameIn(term));
    else if (!old || term !== nameIn(term) || old.endsWith(" = no")) terms.set(nameIn(term), term);
  }
  return [...terms.values()].join("; ");
}
