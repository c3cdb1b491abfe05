import { QUERY_PARTS, type QueryText } from "@/lib/domain/queries/query";
import { narrowed } from "@/lib/domain/queries/syntax";
import { textParams } from "./search-params";

/** The query in an address. `plan`, `state` and `ends` are short for the tests of those names. */
export function accountQueryIn(params: Parameters<typeof textParams>[0]): QueryText {
  const query: QueryText = textParams(params, QUERY_PARTS);
  for (const [field, value = ""] of Object.entries(textParams(params, ["plan", "state", "ends"]))) {
    const isEnd = field === "ends";
    query.where = narrowed(query.where, { field, operator: isEnd ? "<=" : ":", values: [isEnd ? `${value}d` : value] });
  }
  return query;
}
