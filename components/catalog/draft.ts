import { fold } from "@/lib/base/text/fold";
import { readNumber } from "@/lib/base/text/numbers";
import { capitalize } from "@/lib/base/text/phrases";
import type { Holder } from "@/lib/domain/catalog/allowances";
import type { Catalog, OfferedAddOn } from "@/lib/domain/catalog/catalog";
import { byKey, PRICE_INTERVALS } from "@/lib/domain/catalog/catalog";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { inPlainWords } from "@/lib/domain/catalog/read-catalog";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import type { Value } from "@/lib/domain/features";
import { FEATURE_KIND_NAMES, FEATURE_KINDS, kindOf, kindOfValue } from "@/lib/domain/features";
import type { FeatureKind } from "@/lib/domain/features/feature-kind";
export const LISTS = ["features", "plans", "addOns", "roles"] as const;
export type List = (typeof LISTS)[number];

/** A row as it is being typed. Other rows refer to it by `id`, since a new one's key follows its name. */
export interface Item {
  id: string;
  isNew?: true;
  /** By a field's name. What a plan or an add-on has of a feature, and whether an add-on goes with a plan, is under that one's id. */
  cells: Record<string, string>;
}

export type CatalogDraft = Record<List, Item[]> & { fallback: string };

/** One cell of the draft. */
export interface Address {
  list: List;
  id: string;
  field: string;
}

export const CHECKED = "yes";

const keyFor = (name = ""): string => fold(name).replaceAll(" ", "-");

export function kindOfItem({ cells }: Item): FeatureKind<Value> {
  return kindOf({ kind: FEATURE_KIND_NAMES.find((kind) => kind === cells.kind) ?? "setting" });
}

const cellOf = (value: unknown) => (typeof value === "boolean" ? (value ? CHECKED : "") : [value].flat().join(", "));

export function toDraft(catalog: Catalog): CatalogDraft {
  const items = (list: List): Item[] =>
    catalog[list].map((stored) => {
      const {
        features = {},
        plans = [],
        price = {},
        ...fields
      } = stored as Partial<Pick<OfferedAddOn, "features" | "plans">> & { price?: object };
      const cells = [
        ...Object.entries(fields).map(([field, value]) => [field, cellOf(value)]),
        ...Object.entries(price).map(([field, value]) => [`price ${field}`, cellOf(value)]),
        ...Object.entries(features).map(([key, value]) => [
          `features ${key}`,
          kindOfValue(value, byKey(catalog.features, key)).toCell(value),
        ]),
        ...plans.map((plan) => [`plans ${plan}`, CHECKED]),
      ];
      return { id: `${list} ${stored.key}`, cells: Object.fromEntries(cells) };
    });
  const fallback = catalog.fallbackPlan ? `plans ${catalog.fallbackPlan}` : "";
  return {
    features: items("features"),
    plans: items("plans"),
    addOns: items("addOns"),
    roles: items("roles"),
    fallback,
  };
}

/** What cannot be made sense of is passed on as it was typed, for the schema to name. `stored` is the catalog in force. */
export function fromDraft({ features, plans, addOns, roles, fallback }: CatalogDraft, stored: Catalog): object {
  const text = (cell = "") => cell.trim() || undefined;
  const check = (cell = "") => FEATURE_KINDS.flag.fromCell(cell.trim());
  const number = (cell = "") => readNumber(cell) ?? text(cell);
  const list = (cell = "") => cell.split(",").flatMap((word) => text(word) ?? []);
  const listOrAll = (cell?: string) => (text(cell) === "all" ? "all" : list(cell));
  const keysIn = (cell: string | undefined, items: Item[]) => {
    const known = items.map(({ cells: { key = "", name = "" } }) => ({ key, name }));
    return list(cell).map((word) => findNamed(known, word)?.key ?? word);
  };
  const named = ({ key = "", name = "" }: Item["cells"]) => ({ key, name });

  function offered(cells: Item["cells"], was: Holder | undefined) {
    const allowances = features.flatMap((feature) => {
      const [kind, cell = "", key = ""] = [kindOfItem(feature), cells[feature.id], feature.cells.key];
      // A cell cannot tell the text “24” from the number, so one that is untouched keeps its value.
      const value = was?.features[key];
      const read =
        value !== undefined && kind.isAllowance(value) && kind.toCell(value) === cell
          ? value
          : kind.fromCell(cell.trim());
      return read === undefined ? [] : [[key, read]];
    });
    const price = text(cells["price amount"]) && {
      amount: number(cells["price amount"]),
      currency: text(cells["price currency"])?.toUpperCase(),
      every: cells["price every"] || PRICE_INTERVALS[0],
      perSeat: check(cells["price perSeat"]),
    };
    return { ...named(cells), retired: check(cells.retired), price, features: Object.fromEntries(allowances) };
  }

  return {
    features: features.map((item) => {
      const { cells } = item;
      const own = {
        unit: text(cells.unit),
        resets: cells.resets || "month",
        perSeat: check(cells.perSeat),
        countsSeats: check(cells.countsSeats),
      };
      return {
        ...named(cells),
        kind: cells.kind,
        ...Object.fromEntries(kindOfItem(item).fields.map((field) => [field, own[field]])),
        group: text(cells.group),
        description: text(cells.description),
        retired: check(cells.retired),
        aliases: list(cells.aliases),
        operations: list(cells.operations),
      };
    }),
    plans: plans.map(({ cells }) => ({
      ...offered(cells, byKey(stored.plans, cells.key)),
      rank: number(cells.rank),
      free: check(cells.free),
      restricted: check(cells.restricted),
      overage: keysIn(cells.overage, features),
    })),
    addOns: addOns.map(({ cells }) => ({
      ...offered(cells, byKey(stored.addOns, cells.key)),
      plans: plans.filter(({ id }) => check(cells[id]) === true).map((plan) => plan.cells.key),
      requires: keysIn(cells.requires, addOns),
      excludes: keysIn(cells.excludes, addOns),
    })),
    roles: roles.map(({ cells }) => ({
      ...named(cells),
      owns: check(cells.owns),
      operations: listOrAll(cells.operations),
      mayRequest: listOrAll(cells.mayRequest),
    })),
    fallbackPlan: plans.find(({ id }) => id === fallback)?.cells.key,
  };
}

export function isUnfilled(draft: CatalogDraft, address: string): boolean {
  const [id, field = ""] = address.split("/");
  return !LISTS.some((list) => draft[list].find((item) => item.id === id)?.cells[field]);
}

/** A new item's key follows its name until it is given one of its own. */
export function withCell(draft: CatalogDraft, { list, id, field }: Address, text: string): CatalogDraft {
  const edited = ({ cells, isNew }: Item) => {
    const follows = field === "name" && isNew && (cells.key ?? "") === keyFor(cells.name);
    return { ...cells, [field]: text, ...(follows && { key: keyFor(text) }) };
  };
  return { ...draft, [list]: draft[list].map((item) => (item.id === id ? { ...item, cells: edited(item) } : item)) };
}

/** The draft with one more item at the end of a list, and that item's id. */
export function withItem(draft: CatalogDraft, list: List, name = ""): [CatalogDraft, string] {
  const rank = Math.max(0, ...draft.plans.map(({ cells }) => Number(cells.rank) || 0)) + 1;
  const own: Record<List, Item["cells"]> = {
    features: { kind: "flag" },
    plans: { rank: String(rank) },
    addOns: {},
    roles: { operations: "all" },
  };
  const item: Item = { id: `new ${Math.random()}`, isNew: true, cells: { name, key: keyFor(name), ...own[list] } };
  return [{ ...draft, [list]: [...draft[list], item] }, item.id];
}

export const addressKey = ({ id, field }: Address): string => `${id}/${field}`;

/** What is wrong with the draft, by the `addressKey` of the cell that it is in. */
export function faultsIn(draft: CatalogDraft, stored: Catalog): Map<string, string> {
  const { error } = catalogSchema.safeParse(fromDraft(draft, stored), { error: inPlainWords });
  const faults = (error?.issues ?? []).flatMap(({ path: [name, index, field, inner], message }): [string, string][] => {
    const list = LISTS.find((one) => one === name);
    const item = list && draft[list][Number(index)];
    if (!list || !item) return [];
    const feature = draft.features.find(({ cells }) => (cells.key ?? "") === inner);
    const cell =
      field === "features" ? (feature?.id ?? "name") : field === "price" ? `price ${String(inner)}` : String(field);
    return [[addressKey({ list, id: item.id, field: cell }), `${capitalize(message.split(";")[0] ?? "")}.`]];
  });
  return new Map(faults.reverse());
}
