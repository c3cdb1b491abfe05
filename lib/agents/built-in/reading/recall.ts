import { count } from "@/lib/base/text/phrases";
import { nameOf } from "@/lib/domain/catalog/catalog";
import type { Context } from "./mentions";
import { isWithin, quotationsIn } from "./quotations";

/** "The same plan" is left alone, since it more often means the account's own. */
const POINTER =
  /\b(?:(?:that|(?:that |the )?same) (?:(?<day>(?:end )?(?:day|date))|(?<length>length(?: of time)?|duration|number of days))|that (?:same )?(?:(?<plan>plan|tier)|(?<role>role)))\b/gi;

/** The text with the last call's own value in the place of "that day", "that plan", "that role" or "the same length". */
export function withValuesRecalled(text: string, { last, shownPlan, wording: { catalog } }: Context): string {
  const { at, until, from, toPlan, other, plan, role, give, days } = last?.input ?? {};
  const [onePlan, oneRole] = [toPlan ?? (other ? undefined : (plan ?? shownPlan)), role ?? give];
  const values: Record<string, unknown> = {
    day: at ?? (until && from ? undefined : (until ?? from)),
    plan: onePlan && nameOf(catalog.plans, String(onePlan)),
    role: oneRole && `the ${nameOf(catalog.roles, String(oneRole))} role`,
    length: days && count(Number(days), "day"),
  };
  const quotations = quotationsIn(text);
  return text.replace(POINTER, (pointer, ...found) => {
    if (isWithin(quotations, found.at(-3))) return pointer;
    const sort = Object.keys(values).find((name) => found.at(-1)[name]);
    return String(values[sort ?? ""] ?? pointer);
  });
}
