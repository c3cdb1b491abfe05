import { allOf } from "@/lib/base/text/phrases";
import { type Columns, columnsOf, plain, vendorOf } from "./columns";
import { Unreadable } from "./fault";
import type { Row, Sheet } from "./files/sheet";
import type { ImportKind } from "./kinds/kind";
import { type ImportOptions, KINDS, type KindName } from "./options";
import { shown, tidy } from "./values/cells";
import type { VendorExport } from "./vendors";

/** Where a file's table is, what it holds, and which column is which field. */
export interface Layout extends Columns {
  sheet: Sheet;
  header: Row;
  kind: KindName;
  vendor?: VendorExport;
}

interface Context {
  kinds: Record<KindName, ImportKind>;
  metadataKey: string;
  options: ImportOptions;
}

/** Tries each sheet, each of its first rows as the header and each kind, and takes what explains most columns. */
export async function findLayout(sheets: Sheet[], context: Context): Promise<Layout> {
  const wanted = context.options.sheet;
  const chosen = sheets.filter(({ name }) => !wanted || name?.toLowerCase() === wanted.toLowerCase());
  if (chosen.length === 0) throw new Unreadable(`The file has no sheet ${shown(wanted ?? "")}.`);

  let best: { layout: Layout; score: number } | undefined;
  for (const sheet of chosen) {
    const head = (await sheet.head()).map(({ number, cells }) => ({ number, cells: cells.map(tidy) }));
    for (const [index, header] of head.entries()) {
      const width = header.cells.filter(Boolean).length;
      const known = vendorOf(header.cells);
      for (const kind of width > 0 ? KINDS.filter((one) => one === (context.options.kind ?? one)) : []) {
        const vendor = known?.kind === kind ? known : undefined;
        const choices = { given: context.options.columns ?? {}, vendor, metadataKey: context.metadataKey };
        const layout = { sheet, header, kind, vendor, ...columnsOf(header.cells, context.kinds[kind], choices) };
        const score = scoreOf(layout, head.slice(index + 1), context) + width / 1000;
        if (!best || score > best.score) best = { layout, score };
      }
    }
  }
  if (!best) {
    // A head leaves out a row that cannot be read, and reading that row says why.
    for await (const _ of chosen[0]?.rows() ?? []) break;
    throw new Unreadable("The file is empty.");
  }

  const { fields } = context.kinds[best.layout.kind];
  for (const [field, heading] of Object.entries(context.options.columns ?? {})) {
    if (!Object.hasOwn(fields, field))
      throw new Unreadable(
        `A file of ${best.layout.kind} has no field ${shown(field)}. It has ${allOf(Object.keys(fields))}.`,
      );
    if (heading && !best.layout.columns.has(field)) throw new Unreadable(`The file has no column ${shown(heading)}.`);
  }
  return best.layout;
}

/** Stripe's files share most headings with the others, and are known by their ids. */
function scoreOf({ kind, columns, missing, header, vendor }: Layout, below: Row[], { kinds }: Context): number {
  const has = (field: string, prefix: string) =>
    below.some(({ cells }) => cells[columns.get(field)?.[0] ?? -1]?.startsWith(prefix));
  const found = columns.size - missing.length / 2;
  if (vendor) return found + 50;
  if (kind === "stripe-subscriptions") return found + (has("id", "sub_") && columns.has("customer") ? 5 : -2);
  if (kind === "stripe-customers")
    return found + (has("customer", "cus_") && columns.get("customer")?.[0] === 0 ? 2 : -2);
  if (kind === "add-ons" || kind === "usage") return missing.length === 0 ? found + 0.5 : found - 3;
  // A list of accounts can have an amount and a currency too.
  if (kind === "receipts") return columns.has("receipt") ? found : found - 3;
  // A list of accounts often has a contact's email, and a list of people seldom has a plan.
  const hasPlan = header.cells.some((heading) =>
    kinds.accounts.fields.plan?.headings.map(plain).includes(plain(heading)),
  );
  const isOfPeople = columns.has("email") && (columns.has("role") || (missing.length === 0 && !hasPlan));
  return kind === "people" && isOfPeople ? found + 0.5 : found;
}
