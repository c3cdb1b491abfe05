import { type Attribute, readAttribute } from "@/lib/domain/attributes";
import { orUnreadable } from "@/lib/sync/imports/fault";
import { readDecimal } from "@/lib/sync/imports/values/cells";
import type { Cells, ImportKind, Setting } from "./kind";

// A file of accounts can have a column for each attribute that the admins have defined.

const fieldOf = ({ key }: Attribute) => `attribute-${key}`;

/** They come before the usual fields, so a heading such as "Tier" means the attribute once there is one. */
export function withAttributeFields(kind: ImportKind, attributes: Attribute[]): ImportKind {
  const own = attributes.map((attribute) => [
    fieldOf(attribute),
    { label: attribute.name, headings: [attribute.name, attribute.key] },
  ]);
  const { id, name, ...rest } = kind.fields;
  return { ...kind, fields: { id, name, ...Object.fromEntries(own), ...rest } };
}

/** A blank cell takes the value away. */
export function readAttributes(
  cells: Cells<string>,
  { attributes, staff, options }: Setting,
): Record<string, string | number | null> | undefined {
  const given = attributes
    .filter((attribute) => cells.has(fieldOf(attribute)))
    .map((attribute) => {
      const value = cells.value(fieldOf(attribute), (text) =>
        orUnreadable(
          readAttribute(attribute, attribute.type === "number" ? readDecimal(text, options.decimal) : text, staff),
        ),
      );
      return [attribute.key, value ?? null];
    });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
