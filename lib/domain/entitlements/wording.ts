import { allOf, count, formatNumber, inSentence } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay, formatMonth } from "@/lib/base/time/format";
import type { Attribute } from "@/lib/domain/attributes";
import { findAddOn } from "@/lib/domain/catalog/add-ons";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { byKey, type Catalog, nameOf } from "@/lib/domain/catalog/catalog";
import type { Value } from "@/lib/domain/features";
import { kindOfValue } from "@/lib/domain/features";
import { countedNoun } from "@/lib/domain/features/amount";
import type { Noun } from "@/lib/domain/features/feature-kind";
import type { GrantOutline, TermSource } from "./account-facts";
import type { Source } from "./entitlements-at";
import type { Overview } from "./overview";
import type { Renewal } from "./renewal";
import type { Standing } from "./standing";

/** What it takes to turn codes and instants into words. Replies and panels share these sentences. */
export interface Wording {
  catalog: Catalog;
  /** The workspace's, in which days begin and end. */
  timeZone: string;
  /** The reader's, for times of day. */
  ownTimeZone?: string;
  now: Date;
  attributes?: Attribute[];
}

export const STATE_LABELS: Record<Standing["state"], string> = {
  active: "Active",
  trial: "Trial",
  courtesy: "Courtesy",
  "on-hold": "On hold",
  ended: "Ended",
  canceled: "Canceled",
  none: "No subscription",
};

export function featurePhrase(feature: string, { catalog }: Wording): string {
  return inSentence(nameOf(catalog.features, feature));
}

export function nounOf(feature: string, wording: Wording): Noun {
  return { name: featurePhrase(feature, wording), unit: byKey(wording.catalog.features, feature)?.unit };
}

/** "single sign-on", "35 seats", "0.5 GB of storage", "log retention set to 30 days". */
export function valuePhrase(feature: string, value: Value, wording: Wording): string {
  return kindOfValue(value, byKey(wording.catalog.features, feature)).phrase(value, nounOf(feature, wording));
}

const EVERY: Record<NonNullable<Feature["resets"]>, string> = {
  day: " a day",
  week: " a week",
  month: " a month",
  year: " a year",
  "billing-period": " a billing period",
  never: " in all",
};

/** What follows a plan's number: " per seat a month". */
export function ratePhrase(feature: Feature | undefined, value: Value | undefined): string {
  if (!feature || typeof value !== "number") return "";
  return (feature.perSeat ? " per seat" : "") + (feature.resets ? EVERY[feature.resets] : "");
}

/** What a plan gives: "500 AI credits per seat a month". */
export const allowancePhrase = (feature: string, value: Value, wording: Wording): string =>
  valuePhrase(feature, value, wording) + ratePhrase(byKey(wording.catalog.features, feature), value);

/** What a grant gives: "single sign-on", "10 more seats". */
export function grantPhrase({ feature = "", quantity, value }: Partial<GrantOutline>, wording: Wording): string {
  if (!quantity) return valuePhrase(feature, value ?? true, wording);
  return `${formatNumber(quantity)} more ${countedNoun(quantity, nounOf(feature, wording))}`;
}

export const valueLabel = (value: Value, feature?: Feature): string =>
  kindOfValue(value, feature).label(value, feature?.unit);

const TERM_NOUNS: Record<TermSource | "fallback", string> = {
  free: "plan",
  payment: "plan",
  fallback: "fallback plan",
  contract: "contract",
  trial: "trial",
  courtesy: "courtesy term",
};

/** "Business plan", "Pro trial". */
export function termPhrase(plan: string, source: TermSource | "fallback", { catalog }: Wording): string {
  return `${nameOf(catalog.plans, plan)} ${TERM_NOUNS[source]}`;
}

/** "Pro, as of March 2026". */
export function versionPhrase(plan: string, asOf: string, { catalog, timeZone }: Wording): string {
  return `${nameOf(catalog.plans, plan)}, as of ${formatMonth(asOf, timeZone)}`;
}

/** A term by the version of its plan that the account has: "Pro plan", "Pro, as of March 2026". */
export function heldPhrase(
  { plan, source, asOf }: { plan: string; source: TermSource | "fallback"; asOf?: string },
  wording: Wording,
): string {
  if (!asOf) return termPhrase(plan, source, wording);
  return versionPhrase(plan, asOf, wording) + (TERM_NOUNS[source] === "plan" ? "" : ` (${TERM_NOUNS[source]})`);
}

/** "Insights add-on", "Seat pack add-on × 3". */
export function addOnPhrase(
  { addOn, quantity = 1 }: { addOn: string; quantity?: number },
  { catalog }: Pick<Wording, "catalog">,
): string {
  return `${(findAddOn(catalog, addOn)?.name ?? addOn).replace(/ add[- ]?on$/i, "")} add-on${quantity > 1 ? ` × ${formatNumber(quantity)}` : ""}`;
}

/** "move to Pro", "cancellation". */
export function schedulePhrase(plan: string | null, { catalog }: Wording): string {
  return plan ? `move to ${nameOf(catalog.plans, plan)}` : "cancellation";
}

/** "until 6 January 2027", "until it is lifted". */
export const blockEndPhrase = ({ endsAt }: { endsAt: string | null }, { timeZone }: Wording): string =>
  `until ${endsAt ? formatLastDay(endsAt, timeZone) : "it is lifted"}`;

/** "Business contract MSA-7", "parent's Business contract MSA-7". */
export function signedPhrase(
  held: Parameters<typeof heldPhrase>[0] & { contract?: string; inherited?: true },
  wording: Wording,
): string {
  const phrase = [heldPhrase(held, wording), held.contract].filter(Boolean).join(" ");
  return held.inherited ? `parent's ${phrase}` : phrase;
}

export function sourceLabel(source: Source, wording: Wording): string {
  if (source.kind === "plan") return signedPhrase({ ...source, source: source.term }, wording);
  return source.kind === "add-on" ? addOnPhrase(source, wording) : "Grant";
}

/** "the Business plan", "a grant until 6 January 2027". */
export function sourcePhrase(source: Source, wording: Wording): string {
  const temporary = source.kind === "grant" || (source.kind === "plan" && ["trial", "courtesy"].includes(source.term));
  const until = temporary && source.endsAt ? ` until ${formatLastDay(source.endsAt, wording.timeZone)}` : "";
  const article = source.kind === "plan" && source.asOf ? "" : "the ";
  if (source.kind === "plan" && source.negotiated) return `the terms of ${article}${sourceLabel(source, wording)}`;
  return (source.kind === "grant" ? "a grant" : article + sourceLabel(source, wording)) + until;
}

/** "The Pro plan is paid until 9 January 2027, and this holds only if it is renewed." */
export function renewalSentence({ plan, paidUntil }: Renewal, wording: Wording): string {
  return `The ${termPhrase(plan, "payment", wording)} is paid until ${formatLastDay(paidUntil, wording.timeZone)}, and this holds only if it is renewed.`;
}

/** "On 5 January 2027" or, where something ends in the course of that day, "At the end of 5 January 2027". */
export function dayPhrase(asOf: string, { timeline }: Pick<Overview, "timeline">, { timeZone }: Wording): string {
  const day = formatDate(asOf, timeZone);
  const hasLost = timeline.some(({ endsAt }) => endsAt && endsAt <= asOf && formatLastDay(endsAt, timeZone) === day);
  const isItsEnd = formatDate(new Date(Date.parse(asOf) + 1), timeZone) !== day;
  return `${hasLost && isItsEnd ? "At the end of" : "On"} ${day}`;
}

export function roleNames(roles: string[], { catalog }: Wording): string[] {
  return roles.map((role) => nameOf(catalog.roles, role));
}

const MOST_SPELLED_OUT = 8;

/** A sentence holds a few, and a real plan has dozens. */
export function someOf(phrases: string[]): string {
  if (phrases.length <= MOST_SPELLED_OUT + 1) return allOf(phrases);
  return allOf([...phrases.slice(0, MOST_SPELLED_OUT), count(phrases.length - MOST_SPELLED_OUT, "more feature")]);
}
