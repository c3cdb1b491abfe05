import { fold } from "@/lib/base/text/fold";
import { allOf, count, formatNumber, inSentence } from "@/lib/base/text/phrases";
import { isDay } from "@/lib/base/time/calendar";
import { formatDate, formatDay } from "@/lib/base/time/format";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { TimelineSpan } from "@/lib/domain/entitlements/overview";
import { STATES } from "@/lib/domain/entitlements/standing";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { isCounted } from "@/lib/domain/features";
import { argumentsOf, flag, text } from "@/lib/domain/input/arguments";
import { join } from "@/lib/domain/input/command";
import { EVERYONE, is, partsOf, type QueryText } from "@/lib/domain/queries/query";
import { filterText, narrowed, parsePath } from "@/lib/domain/queries/syntax";
import {
  conditionPhrase,
  MOST_SPELLED_OUT,
  pathLabel,
  totalPhrase,
  unknownUseSentence,
} from "@/lib/domain/queries/wording";
import { searchAccounts } from "@/lib/records/accounts/search-accounts";
import { countAccounts, type Totals } from "@/lib/records/queries/totals";
import { stepsToShow } from "./find-accounts";
import {
  conditionFor,
  FILTER_ARGUMENTS,
  type FilterArguments,
  filterFrom,
  namedIn,
  SOON_DAYS,
  vocabularyOf,
  writtenIn,
} from "./shared/filter-arguments";
import { type ListedAccount, listed, refused } from "./shared/problems";
import { defineTool, TO_READ_AN_ACCOUNT } from "./tool";

export interface AccountListAnswer {
  status: "account-list";
  filter: FilterArguments;
  /** The whole query. In a turn that release 0.1.0 stored, `filter` is all of it. */
  query?: QueryText;
  accounts: (ListedAccount & { nextEnd?: TimelineSpan; figures?: (string | number)[] })[];
  more: boolean;
  counted?: Totals;
  /** How many names matched no account, or several. */
  unmatched?: number;
  /** References, by the ids in the query. */
  named?: Record<string, string>;
}

export const listAccounts = defineTool({
  description:
    "Lists, counts or adds up accounts: by plan, state, a feature, its use, or what ends soon. The filters combine.",
  input: argumentsOf({
    ...FILTER_ARGUMENTS,
    count: flag("True to count them, by plan.").optional(),
    those: flag("With the last list's filter repeated.").optional(),
    groupBy: text("Count by plan, state or version.").optional(),
    totalOf: text("A feature whose amounts to add up, or attribute.KEY.").optional(),
    sort: text("Such as -value.seats.").optional(),
  }),
  slots: {
    plan: ["plan"],
    notPlan: ["plan/not"],
    endsWithinDays: ["length/ends", "length", "day"],
    ofFeature: ["feature/having", "feature"],
    threshold: ["number/than", "number"],
    at: ["day/past"],
    where: ["filter"],
  },
  effect: "reads",
  touches: "the accounts that a filter matches, with counts and totals",
  needs: TO_READ_AN_ACCOUNT,
  audiences: { chat: "Listing accounts", workers: "List accounts", mcp: true },
  commands: [
    {
      name: "list",
      takes: "[plan] [state] [ending days] | filter",
      does: "List accounts by plan, state, what ends soon, or any filter",
      parse(words) {
        const typed = words.map(({ text, literal }) => (literal ? JSON.stringify(text) : text)).join(" ");
        if (/[:<>=]/.test(typed)) return { where: typed };
        const ending = /(?:^| )ending(?: soon| (?:in )?(\S+?)(?: ?d| days?)?)?$/i;
        const [ends, days = SOON_DAYS] = join(words).match(ending) ?? [];
        const rest = ` ${fold(join(words).replace(ending, ""))} `;
        const state = STATES.find((one) => rest.includes(` ${fold(one)} `));
        const plan = (state ? rest.replace(` ${fold(state)} `, " ") : rest).trim() || undefined;
        return { plan, state, endsWithinDays: ends && days };
      },
    },
  ],

  async run({ count: counting, those, groupBy, totalOf, sort, ...named }, context) {
    const { actor, references, wording } = context;
    const ofAttribute = totalOf?.startsWith("attribute.") ? totalOf : undefined;
    const filter = filterFrom(
      totalOf && !ofAttribute ? { ...named, ofFeature: totalOf, having: "total" } : named,
      context,
    );
    if ("status" in filter) return filter;
    const { ofFeature, having, at } = filter.asked;
    const isAmount = having === "total" && isCounted(byKey(wording.catalog.features, ofFeature));
    const query = {
      where: having === "total" && !isAmount ? narrowed(filter.where, is("has", ofFeature ?? "")) : filter.where,
      at,
      sort,
      group: groupBy ?? (counting ? "plan" : undefined),
      total: isAmount ? `value.${ofFeature}` : ofAttribute,
    };
    const found = await searchAccounts(actor, { query: "", ...query });
    if (!found.ok) return refused(found);
    const counted = await countAccounts(actor, query);
    if (!counted.ok) return refused(counted);
    const { understood, isPrivate, ...totals } = counted.value;
    const { headings, more, misses } = found.value;
    return {
      status: "account-list",
      filter: filter.asked,
      query: { ...query, where: understood },
      accounts: found.value.accounts.map((account) => ({
        ...listed(account, references),
        nextEnd: /\bends\b/.test(query.where) ? account.nextEnd : undefined,
        figures: isPrivate || headings.length === 0 ? undefined : account.figures,
      })),
      more,
      counted: isPrivate ? { ...totals, groups: undefined } : totals,
      unmatched: misses.length || undefined,
      named: namedIn(understood, context),
    } satisfies AccountListAnswer;
  },

  describe(answer: AccountListAnswer, wording) {
    const { accounts, more, counted, unmatched } = answer;
    const which = whichAccounts(answer, wording);
    const found = counted?.accounts ?? accounts.length;
    const groups = (counted?.groups ?? [])
      .slice(0, MOST_SPELLED_OUT * 2)
      .map(
        ({ label, accounts }) =>
          `${formatNumber(accounts)} ${counted?.groupedBy === "Plan" ? `on ${label.replace(/^No plan$/, "no plan")}` : label}`,
      );
    const first = accounts.slice(0, MOST_SPELLED_OUT).map(({ account }) => account);
    const order = found > 1 && answer.query?.sort && orderPhrase(answer.query.sort, wording);
    const details = groups.length > 1 ? groups : !more && !order && found <= MOST_SPELLED_OUT ? first : [];
    const sentences = [
      counted?.total && found > 0 && `${counted.totalOf}: **${totalPhrase(counted.total)}**.`,
      found === 0
        ? `I found no accounts${which}.`
        : `I found ${more && !counted ? "more than " : ""}**${count(found, "account")}**${which}${details.length > 0 ? `: ${allOf(details)}` : ""}.`,
      order && `${order}, ${found > first.length ? "the first are" : "they are"} ${allOf(first)}.`,
      !which && !order && found > 0 && "No filter was applied, so those are all.",
      counted?.unknown && unknownUseSentence(counted.unknown),
      unmatched && `${count(unmatched, "name")} matched no account, or several.`,
    ];
    return sentences.filter(Boolean).join(" ");
  },

  nextSteps: ({ accounts }) => stepsToShow(accounts),
});

/** The query that was run, and its filters in words, together and each by itself. */
export function queryOf(
  { filter, query, named }: AccountListAnswer,
  wording: Wording,
): { query: QueryText; which: string; filters: string[] } {
  const whole = query ?? { where: filterText(conditionFor(filter) ?? EVERYONE) };
  const words = vocabularyOf(wording, named);
  const where = writtenIn(whole);
  return {
    query: whole,
    which: conditionPhrase(where, words),
    filters: partsOf(where).map((part) => conditionPhrase(part, words)),
  };
}

/** " on Pro and with something that ends within 14 days". */
function whichAccounts(answer: AccountListAnswer, wording: Wording): string {
  const [{ which }, { at }] = [queryOf(answer, wording), answer.filter];
  return `${which && ` ${which}`}${at ? `, as of ${isDay(at) ? formatDay(at) : formatDate(at, wording.timeZone)}` : ""}`;
}

/** "By use of seats, from the highest". */
function orderPhrase(sort: string, wording: Wording): string {
  const path = parsePath(sort.replace(/^-/, ""));
  const [rising, falling] = { name: ["A", "Z"], ends: ["the soonest", "the latest"] }[path.field] ?? [
    "the lowest",
    "the highest",
  ];
  return `By ${inSentence(pathLabel(path, vocabularyOf(wording)))}, from ${sort.startsWith("-") ? falling : rising}`;
}
