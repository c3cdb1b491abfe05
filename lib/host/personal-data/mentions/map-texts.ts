import type { Condition } from "@/lib/domain/queries/query";
import { filterText, parseFilter } from "@/lib/domain/queries/syntax";

/** The fields whose value a person or a model wrote, even when it is one word. So is everything in a tool's `input`. */
const WRITTEN = [
  "",
  "text",
  "label",
  "phrase",
  "query",
  "words",
  "reference",
  "account",
  "summary",
  "reason",
  "denial",
  "entry",
];
/** A model's or a worker's name, and a user's address. */
const NOT_THEIRS = ["model", "to"];
/** A key, an id, a date or a digest. One capitalised word is none of these. */
const CODE = /^(?![A-Z][a-z]+$)[\w.:-]*$/;

/**
 * Copies a stored value with each of its texts replaced. Its shape stays as it is, and so do its keys, codes and ids,
 * even where a person is called Grant and a change is a `grant`.
 */
export function mapTexts(
  value: unknown,
  replace: (text: string, field: string) => string,
  field = "",
  isInput = false,
): unknown {
  const filter = field === "where" && typeof value === "string" ? parseFilter(value) : undefined;
  if (filter?.ok) {
    const [was, is] = [filterText(filter.value), filterText(mapFilter(filter.value, replace))];
    return was === is ? value : is;
  }
  if (typeof value === "string") {
    const isText = isInput || WRITTEN.includes(field) || !(CODE.test(value) || NOT_THEIRS.includes(field));
    return isText ? replace(value, field) : value;
  }
  if (Array.isArray(value)) return value.map((one) => mapTexts(one, replace, field, isInput));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [key, mapTexts(one, replace, key, isInput || key === "input")]),
  );
}

/** A filter's texts are the values that were typed freely. The rest are keys. */
function mapFilter(condition: Condition, replace: (text: string, field: string) => string): Condition {
  if ("not" in condition) return { not: mapFilter(condition.not, replace) };
  if ("all" in condition) return { all: condition.all.map((part) => mapFilter(part, replace)) };
  if ("any" in condition) return { any: condition.any.map((part) => mapFilter(part, replace)) };
  const isTyped = ["name", "account", "parent", "attribute"].includes(condition.field);
  return isTyped ? { ...condition, values: condition.values.map((one) => replace(one, "filter")) } : condition;
}
