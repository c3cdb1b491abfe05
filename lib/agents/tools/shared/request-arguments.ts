import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import type { CatalogList } from "@/lib/domain/changes/field";
import type { ChangeRequest, Kind } from "@/lib/domain/changes/request";
import { declarationOf, requestSchema } from "@/lib/domain/changes/request";
import type { Arguments } from "@/lib/domain/input/command";
import type { ToolContext } from "../tool";
import type { Problem } from "./problems";
import { unknownFeature } from "./problems";
// Between a tool's arguments, which are names as they were typed and references, and a request's fields.

export function requestFrom(kind: Kind, input: Arguments, context: ToolContext): ChangeRequest | Problem {
  const request: Arguments = { kind };
  for (const [name, { argumentName = name, read }] of Object.entries(declarationOf(kind).fields)) {
    const typed = input[argumentName];
    if (typed === undefined || read === "person" || read === "account") continue;
    request[name] = read ? lookUp(read, String(typed), context) : typed;
    if (request[name] === undefined) return unknownFeature(String(typed), context.wording);
  }
  return requestSchema.parse(request);
}

/** Undefined for a feature that the catalog lacks. Any other name goes on as it is, and its kind says what there is. */
function lookUp(
  read: CatalogList | "grant" | "change" | "words",
  typed: string,
  { references, names, wording: { catalog } }: ToolContext,
): string | undefined {
  if (read === "words") return references.spelledOut(typed, names);
  if (read === "grant" || read === "change") return references.get(typed)?.target ?? typed;
  if (read === "features") return findFeature(catalog, typed)?.key;
  return findNamed<{ key: string; name: string }>(catalog[read], typed)?.key ?? typed;
}

/** An answer to a gap, as arguments. Null clears an argument, and unlike undefined it survives being stored. */
export function argumentsFor(kind: Kind, answer: object, { references }: ToolContext): Arguments {
  const { fields } = declarationOf(kind);
  return Object.fromEntries(
    Object.entries(answer).map(([name, value]) => {
      const { argumentName = name, read } = fields[name] ?? {};
      return [argumentName, value && read === "grant" ? references.to("grant", value) : (value ?? null)];
    }),
  );
}
