import { minus } from "@/lib/base/decimal";
import { allOf, capitalize, formatNumber } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay, formatRelative } from "@/lib/base/time/format";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import type { Entitlement } from "@/lib/domain/entitlements/entitlements-at";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import type { Overview } from "@/lib/domain/entitlements/overview";
import { reasonsClause, remedyPhrase } from "@/lib/domain/entitlements/reason-wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import {
  allowancePhrase,
  blockEndPhrase,
  dayPhrase,
  featurePhrase,
  heldPhrase,
  renewalSentence,
  schedulePhrase,
  someOf,
  sourceLabel,
  valuePhrase,
} from "@/lib/domain/entitlements/wording";
import { hasReached, NEAR_PERCENT } from "@/lib/domain/usage/use";
import { usedClause } from "@/lib/domain/usage/wording";
import type { WaitingChange } from "../tool";
import { beyond, type Values } from "./comparing";
import { waitingSentences } from "./waiting";

export const ASPECTS = ["plan", "entitlements", "end", "difference", "blocks"] as const;

export interface AccountAnswer extends Overview {
  status: "account";
  account: string;
  /** Set when the answer is about another instant than that of asking. */
  asOf?: string;
  people: { person: string; roles: string[]; active: boolean }[];
  peopleInAll: number;
  /** What the question was after, with the feature or the plan that it named. */
  asked?: { about?: (typeof ASPECTS)[number]; feature?: string; plan?: string };
  /** The account that it is compared with. */
  other?: { account: string; plan: string | null; values: Values };
  waiting?: WaitingChange[];
}

export const valuesOf = ({ entitlements }: AccountAnswer): Values =>
  Object.fromEntries(entitlements.map(({ feature, value }) => [feature, value]));

export function describeAccount(answer: AccountAnswer, wording: Wording): string {
  const renewal = answer.renewal ? [renewalSentence(answer.renewal, wording)] : [];
  return [answerTo(answer, wording), ...renewal, ...waitingSentences(answer.waiting, wording)].join(" ");
}

function answerTo(answer: AccountAnswer, wording: Wording): string {
  const { asked: { about, plan, feature } = {}, other, reasons, schedule } = answer;
  if (other) return comparison(answer, other, wording);
  if (plan && about === "difference") return difference(answer, plan, wording);
  if (about === "blocks")
    return blocks(answer, wording) || `${subject(answer, wording, "has")} **no feature blocked**.`;
  const isOnIt = plan === answer.plan && reasons.length === 0;
  const verdict = plan && about !== "end" && about !== "entitlements" ? (isOnIt ? "**Yes.** " : "**No.** ") : "";
  if (reasons.length > 0) return verdict + describeNothing(answer, wording);
  if (feature) return endOfFeature(answer, feature, wording);
  if (about === "entitlements")
    return `${subject(answer, wording, "has")} ${entitlementsPhrase(answer, wording)}, on ${planPhrase(answer, wording)}. ${nearLimits(answer, wording)}`.trim();

  return [
    `${verdict}${subject(answer, wording, "is")} on ${planPhrase(answer, wording)}${endClause(answer, wording, about === "end")}.`,
    !about && !plan && `It ${verb(answer, wording, "has")} ${entitlementsPhrase(answer, wording)}.`,
    !about && !plan && nearLimits(answer, wording),
    !about && !plan && blocks(answer, wording),
    ...(about === "end" ? grantsEnding(answer, wording) : []),
    schedule &&
      `A ${schedulePhrase(schedule.plan, wording)} is scheduled for ${formatDate(schedule.at, wording.timeZone)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function blocks(answer: AccountAnswer, wording: Wording): string {
  const phrases = answer.entitlements.flatMap(({ feature, blocked }) =>
    blocked ? `**${featurePhrase(feature, wording)}** blocked ${blockEndPhrase(blocked, wording)}` : [],
  );
  return phrases.length > 0 ? `${subject(answer, wording, "has")} ${allOf(phrases)}.` : "";
}

function nearLimits({ entitlements, asOf }: AccountAnswer, wording: Wording): string {
  const isPast = asOf !== undefined && new Date(asOf) < wording.now;
  const clauses = entitlements.flatMap(({ feature, use }) =>
    use && hasReached(NEAR_PERCENT, use) ? usedClause(feature, { ...use, used: use.used ?? 0 }, wording, isPast) : [],
  );
  return clauses.length > 0 ? `${someOf(clauses)}.` : "";
}

/** A question about an end that names nothing may be about any grant. */
function grantsEnding({ entitlements }: AccountAnswer, wording: Wording): string[] {
  return entitlements.flatMap(({ feature, sources }) =>
    sources.flatMap(({ kind, value, endsAt }) =>
      kind === "grant" && endsAt
        ? `It has ${valuePhrase(feature, value, wording)} from a grant, which ends on **${dateOf(endsAt, wording)}**.`
        : [],
    ),
  );
}

/** What ends first leads. */
function endOfFeature({ account, entitlements }: AccountAnswer, feature: string, wording: Wording): string {
  const sources = entitlements.find((one) => one.feature === feature)?.sources ?? [];
  if (sources.length === 0) return `${account} does not have ${featurePhrase(feature, wording)}, so nothing ends.`;
  return sources
    .toSorted((a, b) => (a.endsAt ?? "never").localeCompare(b.endsAt ?? "never"))
    .map((source) => {
      const from = source.kind === "grant" ? "a grant" : `the ${sourceLabel(source, wording)}`;
      const verb = source.kind === "plan" && source.term === "payment" ? "is paid until" : "ends on";
      const end = source.endsAt ? `${verb} **${dateOf(source.endsAt, wording)}**` : "has no end date";
      return `${account} has ${valuePhrase(feature, source.value, wording)} from ${from}, which ${end}.`;
    })
    .join(" ");
}

function comparison(answer: AccountAnswer, other: NonNullable<AccountAnswer["other"]>, wording: Wording): string {
  const [first, second] = [{ ...answer, values: valuesOf(answer) }, other];
  const on = ({ plan }: typeof other) => (plan ? nameOf(wording.catalog.plans, plan) : "no plan");
  const leads = [
    { ours: first, theirs: second, has: beyond(first.values, second.values, wording) },
    { ours: second, theirs: first, has: beyond(second.values, first.values, wording) },
  ]
    .filter(({ has }) => has.length > 0)
    .sort((a, b) => b.has.length - a.has.length)
    .map(
      ({ ours, theirs, has }) =>
        `Beyond ${theirs.account}, ${ours.account} ${verb(answer, wording, "has")} ${someOf(has)}.`,
    );
  const plans = `${subject(answer, wording, "is")} on ${on(first)}, and ${second.account} on ${on(second)}.`;
  if (answer.asked?.about === "plan") return plans;
  return `${leads.join(" ") || "They have the same features."} ${plans}`;
}

/** Grants and add-ons are left out of it, since they are no part of either plan. */
function difference(answer: AccountAnswer, key: string, wording: Wording): string {
  const { features, plans, planVersions = [] } = wording.catalog;
  const ofPlan = answer.entitlements.map(({ feature, sources }) => {
    const source = sources.find((one) => one.kind === "plan");
    // The other plan's number is for each seat, so this one's has to be too.
    const version = planVersions.find(({ plan, asOf }) => plan === source?.plan && asOf === source.asOf);
    const own = (version ?? byKey(plans, source?.plan))?.features[feature];
    return [feature, byKey(features, feature)?.perSeat ? own : source?.value];
  });
  const [now, then] = [Object.fromEntries(ofPlan), byKey(plans, key)?.features ?? {}];
  const [gains, losses] = [beyond(then, now, wording, allowancePhrase), beyond(now, then, wording, allowancePhrase)];
  const changes = [gains.length > 0 && `gain ${someOf(gains)}`, losses.length > 0 && `lose ${someOf(losses)}`];
  return `On **${nameOf(plans, key)}**, ${answer.account} would ${changes.filter(Boolean).join(", and ") || "have the same"}. It is on ${planPhrase(answer, wording)}.`;
}

const dateOf = (end: string, { timeZone, now }: Wording): string =>
  `${formatLastDay(end, timeZone)} (${formatRelative(end, now)})`;

const TENSES = { is: ["was", "is", "will be"], has: ["had", "has", "will have"] } as const;

function verb({ asOf }: AccountAnswer, { now }: Wording, present: keyof typeof TENSES): string {
  return TENSES[present][!asOf ? 1 : new Date(asOf) < now ? 0 : 2];
}

/** "[acc-1] is", "On 3 November 2026, [acc-1] was". */
function subject(answer: AccountAnswer, wording: Wording, present: keyof typeof TENSES): string {
  const when = answer.asOf ? `${dayPhrase(answer.asOf, answer, wording)}, ` : "";
  return `${when}${answer.account} ${verb(answer, wording, present)}`;
}

function planPhrase({ terms: [term] }: AccountAnswer, wording: Wording): string {
  return term ? `${term.asOf ? "" : "the "}**${heldPhrase(term, wording)}**` : "no plan";
}

function endClause({ terms: [term, beneath], asOf, renewal }: AccountAnswer, wording: Wording, asked: boolean): string {
  if (!term?.endsAt) return asked && !renewal ? ", which has no end date" : "";
  if (asOf && !asked) return "";
  if (term.paidUntil && new Date(term.paidUntil) <= wording.now)
    return `, which is not paid for. Its grace period ends on ${dateOf(term.endsAt, wording)}`;
  const date = dateOf(term.paidUntil ?? term.endsAt, wording);
  if (term.source === "payment" && !term.canceled) return `, paid until ${date}`;
  const then = beneath ? `, and then it is back on ${nameOf(wording.catalog.plans, beneath.plan)}` : "";
  return `, which ${term.canceled ? "is canceled and ends" : "ends"} on ${date}${then}`;
}

function entitlementsPhrase({ entitlements }: AccountAnswer, wording: Wording): string {
  const isUsual = ({ value, sources }: Entitlement) => value === true && sources.every(({ kind }) => kind === "plan");
  const phrases = entitlements
    .filter(isEntitled)
    .toSorted((a, b) => Number(isUsual(a)) - Number(isUsual(b)))
    .map(({ feature, value, sources }) => {
      const extra = sources.filter(({ kind }) => kind !== "plan").map((source) => Number(source.value));
      const parts =
        typeof value === "number" && extra.length > 0 ? [minus(value, ...extra), ...extra].filter(Boolean) : [];
      return (
        valuePhrase(feature, value, wording) + (parts.length > 1 ? ` (${parts.map(formatNumber).join(" + ")})` : "")
      );
    });
  return someOf(phrases) || "no features";
}

function describeNothing(answer: AccountAnswer, wording: Wording): string {
  const why = reasonsClause(answer.reasons, wording);
  const hasSome = answer.entitlements.some(isEntitled);
  const what = hasSome ? `only ${entitlementsPhrase(answer, wording)}` : "**nothing**";
  const remedies = answer.asOf ? [] : answer.remedies.map((remedy) => remedyPhrase(remedy, wording));
  const remedy = remedies.length > 0 ? ` ${capitalize(allOf(remedies))} would bring it back.` : "";
  return `${subject(answer, wording, "is")} entitled to ${what}, because ${why}.${remedy}`;
}
