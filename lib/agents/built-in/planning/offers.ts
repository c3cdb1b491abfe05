import { FILTER_ARGUMENTS, filterPhrase } from "@/lib/agents/tools/shared/filter-arguments";
import { capitalize, count, formatNumber, withArticle } from "@/lib/base/text/phrases";
import { formatDay } from "@/lib/base/time/format";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { KINDS } from "@/lib/domain/changes/kinds";
import { BULK_KINDS, type Kind } from "@/lib/domain/changes/request";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { kindPreparedBy, type NextStep, type ToolCall, toolOf } from "../../tools";
import type { Reading } from "../reading/tokens";
import { isForMany } from "./many-accounts";

// Calls and their arguments as the words on a button.

const UNSAID = ["reason", "corrects", "only", "those", "count", "change", "totalOf"];

/** An argument's value on a button. */
export function labelOf({ tool }: ToolCall, argument: string, value: Reading, { catalog }: Wording): string {
  const [type] = toolOf(tool).slots?.[argument]?.[0]?.split("/") ?? [];
  const named = { feature: catalog.features, plan: catalog.plans, role: catalog.roles, "add-on": catalog.addOns }[
    type ?? ""
  ];
  if (named) return nameOf(named, String(value));
  if (type === "terms")
    return String(value).replace(/(?<=^|; )[\w-]+/g, (key) => nameOf([...catalog.addOns, ...catalog.features], key));
  if (type === "day") return formatDay(String(value));
  if (type === "length") return count(Number(value), "day");
  if (typeof value === "number") return formatNumber(value);
  return !type && /^[a-z-]+$/.test(value) ? value.replaceAll("-", " ") : value;
}

/** A whole call as a button: "Prepare a grant: Initech, Single sign-on, 7 days". */
export function offerOf(call: ToolCall, wording: Wording): NextStep {
  const { slots = {}, audiences } = toolOf(call.tool);
  const kind = kindPreparedBy(call.tool);
  const isFiltered = isForMany(call.tool);
  const values = [...new Set([...Object.keys(slots), ...Object.keys(call.input)])].flatMap((argument) => {
    const value = call.input[argument];
    if (
      value == null ||
      slots[argument]?.includes("message") ||
      UNSAID.includes(argument) ||
      (isFiltered && argument in FILTER_ARGUMENTS)
    )
      return [];
    const label = value === true ? argument : labelOf(call, argument, value as Reading, wording);
    if (argument === "groupBy") return `by ${label.replace("attribute.", "")}`;
    if (argument === "accounts") return label.replaceAll(";", ", ");
    if (argument === "toPlan") return `to ${label}`;
    return /^(not[A-Z]|take$)/.test(argument) ? `not ${label}` : argument === "more" ? `${label} more` : label;
  });
  const what = isFiltered
    ? manyPhrase(call, wording)
    : kind
      ? preparing(kind)
      : (audiences.workers ?? capitalize(call.tool.replaceAll("_", " ")));
  return { label: values.length > 0 ? `${what}: ${values.join(", ")}` : what, call };
}

const preparing = (kind: Kind) => `Prepare ${withArticle(KINDS[kind].label.toLowerCase())}`;

function manyPhrase(call: ToolCall, wording: Wording): string {
  const { change, accounts, having, ofFeature, totalOf } = call.input;
  const which = filterPhrase(call.input, wording);
  const whom = which ? `accounts ${which}` : `${accounts ? "several" : "all"} accounts`;
  const kind = BULK_KINDS.find((one) => one === change);
  if (kind) return `${preparing(kind)} for ${whom}`;
  if (totalOf)
    return `Add up ${nameOf(wording.attributes ?? [], String(totalOf).replace("attribute.", ""))} of ${whom}`;
  return having === "total"
    ? `Add up ${labelOf(call, "ofFeature", String(ofFeature), wording)} of ${whom}`
    : `List ${whom}`;
}
