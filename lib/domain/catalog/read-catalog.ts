import { LineCounter, parseDocument, stringify } from "yaml";
import type { z } from "zod";
import { ok, type Result, refuse } from "@/lib/base/result";
import { oneOf } from "@/lib/base/text/phrases";
import { yamlExcess } from "@/lib/base/text/yaml-excess";
import { type Catalog, fileOf } from "./catalog";
import { catalogSchema } from "./schema";

const MOST_FAULTS = 10;
const EMPTY_BY_DEFAULT = ["aliases", "overage", "requires", "excludes"];

const KINDS_OF_VALUE: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
};

/** For the faults that the schema has no words of its own for. */
export const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return "is missing";
  if (issue.code === "invalid_type") return `must be ${KINDS_OF_VALUE[issue.expected] ?? "names with their values"}`;
  if (issue.code === "invalid_value") return `must be ${oneOf(issue.values.map(String))}`;
  return undefined;
};

/** From YAML, or from JSON, which is YAML too. Each fault names its line, or with `byName` what it is in. */
export function readCatalog(text: string, { byName = false } = {}): Result<Catalog> {
  const source = text.replace(/\r\n?/g, "\n");
  const excess = yamlExcess(source);
  if (excess) return refuse("catalog.invalid", `${excess}, which is too much for a catalog.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true });
  const lineAt = (offset = 0) => `Line ${lineCounter.linePos(offset).line}`;
  const invalid = (faults: string[]) => refuse("catalog.invalid", faults.slice(0, MOST_FAULTS).join("\n"));
  if (document.errors.length > 0)
    return invalid(document.errors.map(({ pos, message }) => `${lineAt(pos[0])}: ${message}.`));

  let content: unknown;
  try {
    content = document.toJS();
  } catch (error) {
    return invalid([`${(error as Error).message}.`]);
  }
  const parsed = catalogSchema.safeParse(content, { error: inPlainWords });
  if (parsed.success) return ok(parsed.data);

  return invalid(
    parsed.error.issues.map(({ path, message }) => {
      if (path.length === 0)
        return typeof content === "object" && content
          ? `${message}.`
          : "A catalog has a list of features and a list of plans.";
      const [list, index = 0, ...rest] = path;
      const where =
        byName && list !== "fallbackPlan"
          ? [`${document.getIn([list, index, "name"]) || `${String(list)}, number ${Number(index) + 1}`}`, ...rest]
          : path;
      const nodes = path.map(
        (_, length) => document.getIn(path.slice(0, length + 1), true) as { range?: number[] } | undefined,
      );
      const line = byName ? "" : `${lineAt(nodes.findLast((node) => node?.range)?.range?.[0])}, `;
      return `${line}${where.map(String).join(byName ? ", " : ".")}: ${message}.`;
    }),
  );
}

/** With what is false or empty left out, as someone would write it. */
export function writeCatalog(catalog: Catalog): string {
  const isDefault = (key: string, value: unknown) =>
    value === false || (Array.isArray(value) && value.length === 0 && EMPTY_BY_DEFAULT.includes(key));
  return stringify(fileOf(catalog), (key, value) => (isDefault(key, value) ? undefined : value), {
    aliasDuplicateObjects: false,
  });
}
