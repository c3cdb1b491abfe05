import { allOf, count, formatNumber, inSentence } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import type { ChangeState } from "@/lib/desk/changes/change";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { TimelineSpan } from "@/lib/domain/entitlements/overview";
import {
  addOnPhrase,
  featurePhrase,
  grantPhrase,
  roleNames,
  signedPhrase,
  valuePhrase,
  versionPhrase,
  type Wording,
} from "@/lib/domain/entitlements/wording";
import { usedPhrase } from "@/lib/domain/usage/wording";
import type {
  ChangeHappening,
  Happening,
  MemberHappening,
  Origin,
  SpanHappening,
  UseHappening,
  VersionHappening,
} from "./happenings";

const ORIGINS: Record<Origin, string> = {
  stripe: "as Stripe reported",
  api: "as the API was told",
  file: "as an imported file said",
  parent: "by its parent's contract",
};

const VERBS: Record<SpanHappening["kind"], string> = {
  began: "began",
  renewed: "was renewed",
  restated: "went on under new terms",
  resized: "went to",
  ended: "ended",
  canceled: "ended by cancellation",
};

/** A clause with no capital and no full stop. For a change it says what was confirmed, whatever came of it. */
export function happeningClause(happening: Happening, wording: Wording): string {
  if (happening.kind === "change") {
    const { confirmedBy, request, person } = happening;
    return `${confirmedBy} confirmed ${requestPhrase(request, wording)}${person ? ` for ${person}` : ""}`;
  }
  if ("span" in happening) return spanClause(happening, wording);
  if ("used" in happening) return clauseOfUse(happening, wording);
  return "plan" in happening ? versionClause(happening, wording) : memberClause(happening, wording);
}

function clauseOfUse(happening: UseHappening, wording: Wording): string {
  const { feature, used } = happening;
  if (happening.kind === "reached") return `use reached ${usedPhrase(feature, happening, wording)}`;
  const from = happening.before === null ? "" : `from ${formatNumber(happening.before)} `;
  return `${happening.by} corrected the use ${from}to ${valuePhrase(feature, used, wording)}`;
}

function versionClause({ kind, plan, asOf }: VersionHappening, wording: Wording): string {
  const [name, version] = [nameOf(wording.catalog.plans, plan), versionPhrase(plan, asOf, wording)];
  return kind === "kept-version"
    ? `the ${name} plan changed, and the account kept ${version}`
    : `the account left ${version}, for the current version`;
}

function spanClause({ kind, span, seats, origin, by }: SpanHappening, wording: Wording): string {
  if (span.kind === "hold") {
    if (kind === "began") return by ? `${by} put the account on hold` : "the account was put on hold";
    return by ? `${by} released the hold` : "the hold was released";
  }
  if (span.kind === "term" && span.undated && (kind === "ended" || kind === "canceled"))
    return `${spanPhrase(span, kind, wording)} was reported as ${kind}, with no date given`;
  const size =
    kind === "resized" ? ` ${typeof seats === "number" ? count(seats, "seat") : "its own number of seats"}` : "";
  return `${spanPhrase(span, kind, wording)} ${VERBS[kind]}${size}${origin ? `, ${ORIGINS[origin]}` : ""}`;
}

function spanPhrase(
  span: Exclude<TimelineSpan, { kind: "hold" }>,
  kind: SpanHappening["kind"],
  wording: Wording,
): string {
  if (span.kind === "term") return `the ${signedPhrase(span, wording)}`;
  if (span.kind === "block") return `the block of ${featurePhrase(span.feature, wording)}`;
  if (span.kind === "add-on") return `the ${addOnPhrase(span, wording)}`;
  return `${kind === "began" ? "a" : "the"} grant of ${grantPhrase(span, wording)}`;
}

function memberClause({ kind, person, roles }: MemberHappening, wording: Wording): string {
  if (kind === "left") return `${person} left the account`;
  const held = roles.length > 0 ? allOf(roleNames(roles, wording).map(inSentence)) : "a member with no role";
  return `${person} ${kind === "joined" ? "joined as" : "became"} ${held}`;
}

export function askingSentence({ askedBy, preparedBy, confirmedBy }: ChangeHappening): string {
  const asked = askedBy ? `${askedBy} asked for it` : "No contact asked for it";
  return preparedBy === confirmedBy ? `${asked}.` : `${asked}, and ${preparedBy} prepared it.`;
}

const AFTER_WAITING: Partial<Record<ChangeState, string>> = {
  "awaiting-approval": "It waits for an approver.",
  expired: "No approver decided in time, so nothing changed.",
  canceled: "It was withdrawn before it took effect.",
  replaced: "It was never applied, and was prepared again.",
};

/** What came of a change, and why. */
export function outcomeSentence(
  { state, unmet, approvedBy, deniedBy, askedFor, isUndone, at, decidedAt = at }: ChangeHappening,
  { timeZone }: Wording,
): string {
  const day = formatDate(decidedAt, timeZone);
  const when = day === formatDate(at, timeZone) ? "" : ` on ${day}`;
  const then = (sentence: string) => [...unmet, sentence].join(" ");
  if (deniedBy) return then(`${deniedBy} denied it${when}.`);
  const allowed = approvedBy
    ? then(`${approvedBy} approved it${when}${askedFor ? `, in place of ${askedFor}` : ""}.`)
    : "It met every policy, so it needed no approver.";
  if (state === "applied") return isUndone ? `${allowed} It was undone later.` : allowed;
  if (state === "upcoming") return `${allowed} It has not started yet.`;
  if (state === "paying") return `${allowed} The ledger has not confirmed it yet.`;
  if (state === "unpaid") return `${allowed} An approver then found that it was not paid.`;
  const approved = approvedBy ? `${approvedBy} approved it${when}, but it` : "It";
  if (state === "refused") return [`${approved} was refused.`, ...unmet].join(" ");
  if (state === "stale") return `${approved} had gone out of date, so nothing changed.`;
  return then(AFTER_WAITING[state] ?? "");
}
