import { z } from "zod";
import { ok, type Refusal, type Result, refuse } from "@/lib/base/result";
import { formatDate } from "@/lib/base/time/format";
import { seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import type { Plan } from "@/lib/domain/catalog/catalog";
import {
  type AccountFacts,
  isInherited,
  isTemporary,
  ownAmong,
  type Term,
} from "@/lib/domain/entitlements/account-facts";
import { endSubscription } from "@/lib/domain/entitlements/end-subscription";
import { seatsAt } from "@/lib/domain/entitlements/entitlements-at";
import { schedulePhrase } from "@/lib/domain/entitlements/wording";
import type { Arguments, Word } from "@/lib/domain/input/command";
import { reasonIn } from "@/lib/domain/input/command";
import { choiceField } from "../field";
import type { FormFacts, Select } from "../form";
import type { Proposal, Subject } from "../kind";

export const whenField = choiceField(
  ["now", "term-end"],
  "Only if the user said. It defaults to the end of the paid term.",
);

type When = "now" | "term-end";

/** A change with a first day says that instead. */
export const whenPhrase = ({ when, from }: { when?: When; from?: string }): string =>
  when !== "now" ? " at the end of the term" : from ? "" : " with immediate effect";

export const isWhen = ({ text }: Word): boolean => /^(now|term-end)$/i.test(text);

/** `[now | term-end] [reason]`. */
export function whenThenReason(words: Word[]): Arguments {
  const [first, ...rest] = words;
  return first && isWhen(first) ? { when: first.text, ...reasonIn(rest) } : reasonIn(words);
}

export const WHEN_SELECT: Select<{ when: When }> = {
  label: "When",
  options: [
    { label: "At the end of the term", sets: { when: "term-end" } },
    { label: "Now", sets: { when: "now" } },
  ],
};

export function whenSelect({ overview }: FormFacts): Select<{ when: When }> {
  const ends = ownAmong(overview.terms)?.endsAt;
  return { ...WHEN_SELECT, options: WHEN_SELECT.options.filter(({ sets }) => ends || sets.when === "now") };
}

/** The customer's own covering term, beneath any trial or courtesy term. */
export function ownTerm({ standing }: Subject): Term | undefined {
  return ownAmong(standing.covering);
}

export function billedElsewhere(link?: string): Refusal {
  const message = "A billing system owns this subscription, so the change has to be made there.";
  return { ...refuse("subscription.billed-elsewhere", message), link };
}

export const UNDER_PARENT = refuse(
  "contract.inherited",
  "The account is covered by its parent's contract, so the change has to be made there.",
);

export function alreadyScheduled(subject: Subject): Refusal | undefined {
  const { schedule } = subject.account;
  if (!schedule) return undefined;
  const what = `A ${schedulePhrase(schedule.plan, subject)} is scheduled for ${formatDate(schedule.at, subject.timeZone)}`;
  return refuse("subscription.already-scheduled", `${what}. Withdraw it first.`);
}

/** What a downgrade and a cancellation share. Unless told, they wait for the end of the paid term, if it has one. */
export function endOrSchedule(
  plan: string | null,
  asked: When | undefined,
  subject: Subject,
): Result<Pick<Proposal, "after" | "startsAt"> & { id: string; when: When }> {
  const { account, catalog, now, billingUrl } = subject;
  if (billingUrl) return billedElsewhere(billingUrl);

  const own = subject.standing.covering.filter((term) => !isInherited(term));
  if (own.length === 0 && subject.standing.covering.length > 0) return UNDER_PARENT;

  const id = subject.newId();
  const ends = own.flatMap((term) => (isTemporary(term) ? [] : (term.endsAt ?? [])));
  const termEnd = ownAmong(own)?.endsAt && ends.sort((a, b) => Number(b) - Number(a))[0];
  const when = asked ?? (termEnd ? "term-end" : "now");
  // Nothing is left to schedule after a cancellation, so that alone may overtake a schedule.
  const blocked = plan === null && when === "now" ? undefined : alreadyScheduled(subject);
  if (blocked) return blocked;

  if (when === "now")
    return ok({ id, when, after: endSubscription({ ...account, schedule: null }, catalog, { id, at: now, plan }) });
  if (!termEnd)
    return refuse("subscription.no-term-end", "The account has no paid term with an end. Make the change now instead.");
  return ok({ id, when, after: { ...account, schedule: { id, at: termEnd, plan } }, startsAt: termEnd });
}

export const PLAN_ATTRIBUTES = {
  coverage: z.string(),
  targetRank: z.int(),
  targetSeats: z.int(),
  targetRestricted: z.boolean(),
};

export const aboutTarget = ({ rank, restricted }: Plan): { targetRank: number; targetRestricted: boolean } => ({
  targetRank: rank,
  targetRestricted: restricted,
});

/** The seats that a change leaves, if they are fewer, for the policy to hold against those in use. */
export function fewerSeats(
  after: AccountFacts,
  { account, catalog, now }: Subject,
  at: Date = now,
): number | undefined {
  const seats = seatsFeatureOf(catalog) ? seatsAt(after, catalog, at) : Infinity;
  return seats < seatsAt(account, catalog, at) ? seats : undefined;
}
