import { parse } from "csv-parse/browser/esm/sync";
import type { Result } from "@/lib/base/result";
import { ok, refuse } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import type { FeatureKindName } from "@/lib/domain/features";
import { FEATURE_KIND_NAMES, isCounted, kindOf } from "@/lib/domain/features";
import type { Address, CatalogDraft, List } from "./draft";
import { withCell, withItem } from "./draft";

const FEATURE_FIELDS = ["key", "kind", "group", "unit", "resets", "description"];

/** What a spreadsheet puts on the clipboard. */
export function rowsIn(text: string): string[][] {
  const rows: string[][] = parse(text, {
    delimiter: "\t",
    record_delimiter: ["\r\n", "\n"],
    relax_column_count: true,
    relax_quotes: true,
  });
  return rows.map((row) => row.map((cell) => cell.trim()));
}

/**
 * A whole table: a feature in each row, and a plan or an add-on in each column. Both are found by name, and one that is
 * not there is added, a column as a plan. What the table leaves out stays as it is.
 */
export function withTable(before: CatalogDraft, [header = [], ...rows]: string[][]): Result<CatalogDraft> {
  if (header.length < 2 || rows.length === 0)
    return refuse(
      "paste.invalid",
      "Copy the features' names in the first column, and the plans' names in the first row.",
    );
  let draft = before;
  const find = (list: List, name: string) =>
    draft[list].find(({ cells }) => [cells.name, cells.key].some((one) => one && fold(one) === fold(name)))?.id;
  function findOrAdd(list: List, name: string): string {
    const found = find(list, name);
    if (found) return found;
    const [grown, id] = withItem(draft, list, name);
    draft = grown;
    return id;
  }

  const nameless = rows.findIndex(([name, ...cells]) => !name && cells.some(Boolean));
  if (nameless !== -1) return refuse("paste.invalid", `Row ${nameless + 2} has values and no feature's name.`);
  if (rows.some((row) => row.some((cell, index) => cell && index > 0 && !header[index])))
    return refuse("paste.invalid", "A column has values and no plan's name.");

  const columns = header.slice(1).map((heading): ((feature: string) => Address) | undefined => {
    if (!heading) return undefined;
    const field = FEATURE_FIELDS.find((one) => one === fold(heading));
    if (field) return (id) => ({ list: "features", id, field });
    const addOn = !find("plans", heading) && find("addOns", heading);
    const id = addOn || findOrAdd("plans", heading);
    return (feature) => ({ list: addOn ? "addOns" : "plans", id, field: feature });
  });

  for (const [name, ...texts] of rows) {
    if (!name) continue;
    const isNew = !find("features", name);
    const id = findOrAdd("features", name);
    const cells = columns.flatMap((column, index) => (column ? { ...column(id), text: texts[index] ?? "" } : []));
    const values = cells.filter(({ list }) => list !== "features").map(({ text }) => text);
    if (isNew) draft = withCell(draft, { list: "features", id, field: "kind" }, kindFitting(values));
    for (const { text, ...address } of cells) {
      const isFixed = address.list === "features" && (!text || (address.field === "key" && !isNew));
      if (!isFixed) draft = withCell(draft, address, text);
    }
  }
  return ok(draft);
}

/** The first kind of which every cell is a value. A row of ones counts something, though 1 can stand for a tick. */
function kindFitting(cells: string[]): FeatureKindName {
  const fits = (kind: FeatureKindName) =>
    cells.map(kindOf({ kind }).fromCell).every((value) => value === undefined || kindOf({ kind }).isAllowance(value));
  const kinds = FEATURE_KIND_NAMES.filter(fits);
  return (cells.includes("1") ? kinds.find((kind) => isCounted({ kind })) : undefined) ?? kinds[0] ?? "setting";
}
