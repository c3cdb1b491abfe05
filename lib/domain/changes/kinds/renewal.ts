import { Temporal } from "temporal-polyfill";
import { ok, refuse } from "@/lib/base/result";
import { dayOf, startOfDay } from "@/lib/base/time/calendar";
import { formatDate, formatLastDay } from "@/lib/base/time/format";
import { daysSince, later } from "@/lib/base/time/span";
import { defineKind } from "@/lib/domain/changes/kind";
import { CONTRACT_QUESTIONS } from "@/lib/domain/changes/shared/contract";
import {
  DEAL_FIELDS,
  DEAL_INPUTS,
  DEAL_KIND,
  END_MISSING,
  endPhrase,
  endThenTerms,
  ownContract,
  proposeDeal,
  readDeal,
} from "@/lib/domain/changes/shared/deal";
import { hasLength, type Length, openSpanFrom, startOf } from "@/lib/domain/changes/shared/length";
import { dealOf, lineOf } from "@/lib/domain/contracts/deal";
import type { Term } from "@/lib/domain/entitlements/account-facts";
import { termPhrase } from "@/lib/domain/entitlements/wording";
import { join, onAccount, wordsIn } from "@/lib/domain/input/command";
/** The last contract's terms again, from where it ends and for as long. */
export const renewal = defineKind({
  label: "Renewal",
  fields: DEAL_FIELDS,
  ...DEAL_KIND,
  tool: {
    name: "prepare_renewal",
    description:
      "Prepares the renewal of a contract. It copies the terms and the length, so give only what is to differ.",
    prepares: "the renewal of a contract",
  },

  propose(asked, subject) {
    const { account, now, timeZone } = subject;
    const found = ownContract(subject, FAR_FUTURE);
    if (!found.ok) return found;
    const { endsAt: oldEnd, startsAt: lastStart, contract } = found.value;
    if (!oldEnd) return refuse("change.no-effect", "The contract has no end, so there is nothing to renew.");
    if (lastStart && lastStart > now && !hasLength(asked))
      return refuse(
        "contract.renewed",
        `Its next term starts on ${formatDate(lastStart, timeZone)} already. To add another after that, give its last day.`,
      );
    const start = startOf(asked.from, subject);
    if (!start.ok) return start;
    if (asked.from && start.value < oldEnd && startOfDay(asked.from, timeZone) < oldEnd)
      return refuse(
        "contract.overlaps",
        `The contract runs through ${formatLastDay(oldEnd, timeZone)}. To change it before then, amend it.`,
      );
    const startsAt = new Date(Math.max(Number(start.value), Number(oldEnd)));

    const deal = readDeal(
      { ...asked, reference: asked.reference ?? contract?.reference },
      dealOf(account, found.value, oldEnd),
      subject,
    );
    if (!deal.ok) return deal;
    const { days, until, openEnded } = asked;
    const length =
      hasLength(asked) || openEnded ? { days, until } : asLongAgain(lineOf(account, found.value), startsAt, timeZone);
    if (!length) return END_MISSING;
    const span = openSpanFrom(startsAt, length, subject);
    if (!span.ok) return span;
    const proposed = proposeDeal(deal.value, span.value, subject);
    if (!proposed.ok) return proposed;

    const { warnings, request, ...proposal } = proposed.value;
    if (startsAt > oldEnd)
      warnings.unshift(
        `There is a gap: the old contract's last day is ${formatLastDay(oldEnd, timeZone)}, and nothing of it holds until this one starts.`,
      );
    const end =
      startsAt > now && span.value.endsAt
        ? { before: oldEnd.toISOString(), after: span.value.endsAt.toISOString() }
        : undefined;
    return ok({
      ...proposal,
      request: { ...request, ...length, openEnded },
      ...(startsAt > now && { comparedAt: startsAt, comparedWith: later(oldEnd, -1) }),
      shows: { warnings, end },
    });
  },

  phrase: ({ plan = "", reference, ...length }, wording) =>
    `a renewal as ${termPhrase(plan, "contract", wording)} ${reference} ${endPhrase(length)}`,
  questions: CONTRACT_QUESTIONS,

  commands: [
    {
      name: "renew",
      takes: "account [last-day | open] [: terms]",
      does: "Renew a contract",
      parse(words, _catalog, lastAccount) {
        const [, account = "", rest = ""] =
          join(words).match(/^(.*?)((?:(?:^| )(?:\d{4}-\d\d-\d\d|\d+[dw]|open))? ?(?::.*)?)$/s) ?? [];
        return onAccount(account || lastAccount, endThenTerms(wordsIn(rest)));
      },
    },
  ],
  forms: ({ overview }) =>
    overview.timeline.some((span) => span.kind === "term" && span.source === "contract" && !span.inherited)
      ? [{ label: "Renewal", inputs: DEAL_INPUTS }]
      : [],
});

const FAR_FUTURE = new Date("3000-01-01");

/** In whole months, which keep a contract's anniversary. A line that was renewed before is renewed by a year at most. */
function asLongAgain(line: Term[], startsAt: Date, timeZone: string): Length | undefined {
  const [first, last] = [line[0], line.at(-1)];
  if (!first?.startsAt || !last?.endsAt) return undefined;
  const monthsSince = (start: Date) => Math.max(1, Math.round(daysSince(start, last.endsAt ?? start) / 30.44));
  const months = line.length > 1 ? Math.min(12, monthsSince(first.startsAt)) : monthsSince(first.startsAt);
  return { until: Temporal.PlainDate.from(dayOf(startsAt, timeZone)).add({ months }).subtract({ days: 1 }).toString() };
}
