import { count, withArticle } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import { nameOf } from "@/lib/domain/catalog/catalog";
import type { Context } from "./mentions";
import { isWithin, quotationsIn } from "./quotations";

/** By what each points to. "The same plan" is left alone, since it more often means the account's own. */
const POINTERS = {
  day: /(?:that|(?:that |the )?same) (?:end )?(?:day|date)/,
  length: /(?:that|(?:that |the )?same) (?:length(?: of time)?|duration|number of days)/,
  plan: /that (?:same )?(?:plan|tier)/,
  role: /that (?:same )?role/,
  holder: /(?<=\bmake \p{L}+(?: \p{L}+)? )(?<!\b(?:it|that|this|the \w+) )one(?=(?: too)?(?:[.,!]|$))/u,
  today: /(?<=\b(?:and|about) )(?:right )?now(?=\??$)/,
  account: /(?:that|it|they)(?= (?:compare|differ|stack up))/,
};
const POINTER = new RegExp(
  `\\b(?:${Object.entries(POINTERS)
    .map(([sort, { source }]) => `(?<${sort}>${source})`)
    .join("|")})\\b`,
  "giu",
);

/** The text with the last call's own value in the place of such words as "that day", "that plan" and "make her one". */
export function withValuesRecalled(text: string, { last, shownPlan, wording }: Context): string {
  const { catalog, now, timeZone } = wording;
  const { account, at, until, from, toPlan, other, plan, role, give, take, days } = last?.input ?? {};
  const [onePlan, oneRole] = [toPlan ?? (other ? undefined : (plan ?? shownPlan)), role ?? give ?? take];
  const values: Record<string, unknown> = {
    day: at ?? (until && from ? undefined : (until ?? from)),
    plan: onePlan && nameOf(catalog.plans, String(onePlan)),
    role: oneRole && `the ${nameOf(catalog.roles, String(oneRole))} role`,
    holder: role && withArticle(nameOf(catalog.roles, String(role))),
    length: days && count(Number(days), "day"),
    today: at && account && dayOf(now, timeZone),
    account: last?.tool === "get_account" && !plan && !other ? account : undefined,
  };
  const quotations = quotationsIn(text);
  return text.replace(POINTER, (pointer, ...found) => {
    if (isWithin(quotations, found.at(-3))) return pointer;
    const sort = Object.keys(values).find((name) => found.at(-1)[name]);
    return String(values[sort ?? ""] ?? pointer);
  });
}
