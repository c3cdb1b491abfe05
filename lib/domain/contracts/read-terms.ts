import { BOUNDS } from "@/lib/base/bounds";
import { ok, type Result, refuse } from "@/lib/base/result";
import { readNumber } from "@/lib/base/text/numbers";
import { count, formatNumber, oneLine, singular } from "@/lib/base/text/phrases";
import { seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import type { Catalog, Feature } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { addOnPhrase, featurePhrase, valuePhrase, type Wording } from "@/lib/domain/entitlements/wording";
import { isCounted, kindOf, type Value } from "@/lib/domain/features";
import { isBlank } from "@/lib/domain/features/amount";
import type { Deal } from "./deal";

/** What a contract holds besides its reference and its plan. */
export type Terms = Pick<Deal, "seats" | "addOns" | "values" | "shared">;

export const NO_TERMS: Terms = { seats: null, addOns: {}, values: {}, shared: [] };

/** It takes a contract's own value away, so that the plan's holds again. */
const AS_THE_PLAN = "plan";

const FORMS = [
  /^(?<name>.+)$/,
  /^(?<name>.+?) ?[=:] ?(?<cell>.*)$/,
  /^(?<name>.+?) [x×] ?(?<cell>\d[\d,]*)$/i,
  /^(?<cell>\d[\d,.]*|unlimited|no)(?: ?[x×])? (?<name>.+)$/i,
];

/**
 * Terms as people write them, with semicolons between: "500 seats; SSO; no API access; Build pack x2; Support = Priority;
 * 50,000 build minutes shared". They are laid over `base`.
 */
export function readTerms(typed: string, catalog: Catalog, base: Terms = NO_TERMS): Result<Terms> {
  const terms = structuredClone(base);
  for (const item of typed.split(/[;\n]/).map((one) => one.trim())) {
    const fault = item && addItem(terms, item, catalog);
    if (fault) return refuse("contract.terms-invalid", `“${oneLine(item, 60)}” ${fault}.`);
  }
  return ok({ ...terms, shared: terms.shared.sort() });
}

/** It returns what is wrong with the item, if anything is. */
function addItem(terms: Terms, item: string, catalog: Catalog): string | undefined {
  const [, said = item, sharing] = item.match(/^(.+?),? \(?(shared|(?:for )?each)\)?$/i) ?? [];
  for (const form of FORMS) {
    const { name = "", cell } = said.match(form)?.groups ?? {};
    const [exact, addOn] = [
      /add[- ]?ons?$/i.test(name) ? findFeature(catalog, name) : findNamed(catalog.features, name),
      [name, singular(name), name.replace(/ add-?ons?$/i, "")].flatMap(
        (one) => findNamed(catalog.addOns, one) ?? [],
      )[0],
    ];
    if (addOn && !exact) return addAddOn(terms, addOn.key, cell);
    const feature = name ? (exact ?? findFeature(catalog, name) ?? findFeature(catalog, `${name} limit`)) : undefined;
    if (!feature) continue;
    if (sharing && !isCounted(feature)) return "is no amount, so it cannot be shared";
    if (sharing) terms.shared = terms.shared.filter((key) => key !== feature.key);
    if (sharing?.toLowerCase() === "shared") terms.shared.push(feature.key);
    return sharing && cell === undefined ? undefined : addValue(terms, feature, cell);
  }
  const hint =
    /\bseats?\b/i.test(said) && !seatsFeatureOf(catalog) ? ", in which no feature is set to count seats" : "";
  return `names no feature or add-on of the catalog${hint}`;
}

function addAddOn({ addOns }: Terms, key: string, cell = "1"): string | undefined {
  const quantity = isBlank(cell) ? 0 : (readNumber(cell, { decimals: 0 }) ?? -1);
  if (quantity < 0 || quantity > BOUNDS.mostSeats) return "needs a whole number of the add-on";
  if (quantity > 0) addOns[key] = quantity;
  else delete addOns[key];
  return undefined;
}

function addValue(terms: Terms, feature: Feature, cell: string | undefined): string | undefined {
  const kind = kindOf(feature);
  delete terms.values[feature.key];
  if (feature.countsSeats) terms.seats = null;
  if (cell === AS_THE_PLAN) return undefined;

  const value = cell === undefined ? true : /^no$/i.test(cell) ? false : (kind.fromCell(cell) ?? false);
  if (value !== false && !kind.isAllowance(value))
    return `must say ${kind.control === "check" ? "yes or no" : kind.written}`;
  if (!feature.countsSeats || typeof value !== "number") terms.values[feature.key] = value as Value;
  else if (Number.isInteger(value) && value <= BOUNDS.mostSeats) terms.seats = value;
  else return `must be a whole number up to ${formatNumber(BOUNDS.mostSeats)}`;
  return undefined;
}

/** One phrase for each: "500 seats, shared", "Build pack add-on × 2", "no API access". */
export function termsPhrases({ seats, addOns, values, shared }: Terms, wording: Wording): string[] {
  const seatsKey = seatsFeatureOf(wording.catalog)?.key;
  const own: Record<string, Value | undefined> = {
    ...Object.fromEntries(shared.map((key) => [key, undefined])),
    ...(seats !== null && seatsKey && { [seatsKey]: seats }),
    ...values,
  };
  const phraseOf = (key: string, value: Value | undefined) =>
    value === undefined
      ? featurePhrase(key, wording)
      : value === false
        ? `no ${featurePhrase(key, wording)}`
        : valuePhrase(key, value, wording);
  return [
    ...(seats !== null && !seatsKey ? [count(seats, "seat")] : []),
    ...Object.entries(own).map(([key, value]) => phraseOf(key, value) + (shared.includes(key) ? ", shared" : "")),
    ...Object.entries(addOns).map(([addOn, quantity]) => addOnPhrase({ addOn, quantity }, wording)),
  ];
}

export interface TermChoice {
  key: string;
  name: string;
  hint: string;
  canShare: boolean;
}

/** What a form offers as a contract's terms. */
export const termChoices = ({ features, addOns }: Catalog): TermChoice[] => [
  ...features.map((feature) => ({
    key: feature.key,
    name: feature.name,
    hint:
      kindOf(feature).control === "check"
        ? "yes or no"
        : isCounted(feature)
          ? "a number, unlimited or no"
          : "its value, or no",
    canShare: isCounted(feature),
  })),
  ...addOns.map(({ name }) => ({ key: `${name} add-on`, name: `${name} add-on`, hint: "how many", canShare: false })),
];
