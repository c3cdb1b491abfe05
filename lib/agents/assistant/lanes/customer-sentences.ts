import { allOf, capitalize, oneOf } from "@/lib/base/text/phrases";
import { formatLastDay } from "@/lib/base/time/format";
import type { Change } from "@/lib/desk/changes/change";
import type { Kind } from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import { type AccountFacts, grantSpan, outlineOfGrant } from "@/lib/domain/entitlements/account-facts";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import type { Access } from "@/lib/domain/entitlements/explain-access";
import type { Overview } from "@/lib/domain/entitlements/overview";
import { reasonsClause, remedyPhrase } from "@/lib/domain/entitlements/reason-wording";
import type { Reason } from "@/lib/domain/entitlements/reasons";
import {
  featurePhrase,
  grantPhrase,
  someOf,
  termPhrase,
  valuePhrase,
  type Wording,
} from "@/lib/domain/entitlements/wording";
import { resetSentence, usedClause } from "@/lib/domain/usage/wording";

// The company's voice to a customer, who is "you". None of these names a policy, a limit or a reason that a user wrote.

/** A hold or a block is internal. While there is one, no other reason or remedy is told either, since acting on it would not help. */
export const hasHold = (reasons: Reason[]): boolean =>
  reasons.some(({ code }) => code === "account.suspended" || code === "feature.blocked");

export function standingSentence({ terms: [term], reasons, entitlements }: Overview, wording: Wording): string {
  if (hasHold(reasons))
    return "You cannot use the product at present. We are looking into it, and will write when we know more.";
  if (!term || reasons.length > 0)
    return `You have no active plan at present, because ${reasonsClause(reasons, wording)}.`;
  const has = entitlements.filter(isEntitled).map(({ feature, value }) => valuePhrase(feature, value, wording));
  const end = term.paidUntil ?? term.endsAt;
  const until = end ? ` until ${formatLastDay(end, wording.timeZone)}` : "";
  return `You are on the ${termPhrase(term.plan, term.source, wording)}${until}${has.length > 0 ? `, and have ${someOf(has)}` : ""}.`;
}

/** Of the remedies, only those that are the customer's own to take. A grant or a courtesy term would read as an offer. */
export function accessSentence(
  colleague: string | undefined,
  { allowed, feature, value, use, reasons, remedies }: Access,
  wording: Wording,
): string {
  const [who, name] = [colleague ?? "You", featurePhrase(feature, wording)];
  const used =
    use && use.used !== null
      ? [`${usedClause(feature, { ...use, used: use.used }, wording)}.`, resetSentence(use, wording)]
      : [];
  if (allowed && value === true) return `${who} can use ${name}.`;
  if (allowed) return [`You have ${valuePhrase(feature, value, wording)}.`, ...used].filter(Boolean).join(" ");
  const cannot = `${who} cannot use ${name} at present`;
  if (hasHold(reasons)) return `${cannot}.`;
  const theirs = reasonsClause(reasons, wording);
  const why = colleague ? theirs : theirs.replace(/\bthey\b/g, "you").replace(/\btheir\b/g, "your");
  const ways = (kinds: string[]) =>
    oneOf(remedies.filter(({ kind }) => kinds.includes(kind)).map((remedy) => remedyPhrase(remedy, wording)));
  const takes = allOf([ways(["plan", "add-on", "current-version"]), ways(["role"])].filter(Boolean));
  if (reasons.every(({ code }) => code === "usage.limit-reached"))
    return ["You have reached your limit:", ...used, takes && `For more, it takes ${takes}.`].filter(Boolean).join(" ");
  return `${cannot}, because ${why}.${takes ? ` It takes ${takes}.` : ""}`;
}

/** The customer is told how things stand, and not of these. */
const INTERNAL: Kind[] = ["block", "undo"];

/** Undefined for a change that came to nothing, or that nobody has confirmed. `colleague` is whose role it is, unless it is the reader's. */
export function outcomeSentence(
  { id, request, effect, state, undoneBy }: Change,
  account: AccountFacts,
  colleague: string | undefined,
  wording: Wording,
): string | undefined {
  if (INTERNAL.includes(request.kind) || undoneBy) return undefined;
  const what = request.kind === "credit" ? `a credit of ${request.amount}` : requestPhrase(request, wording);
  if (state === "awaiting-approval")
    return `The request for ${what} is waiting for our team to decide, and nothing has changed yet. We will write when it is decided.`;
  if (state === "paying") return `${capitalize(what)} is not complete yet. We will write when we know more.`;
  if (state === "upcoming") return `We have arranged ${what}.`;
  if (state === "refused") return `We are sorry, but we cannot offer ${what}.`;
  if (state !== "applied" || effect.credit?.ledger === "stripe-test") return undefined;

  if (effect.credit)
    return effect.credit.ledger === "stripe"
      ? `We have credited ${request.amount} to your balance, which lowers your next invoice.`
      : `We have recorded ${what} for you, and passed it to billing.`;
  // What was given may have been revoked or extended since, so its end is read from the account.
  const isOwn = (row: object) =>
    ("changeId" in row && row.changeId === id) || ("extensionId" in row && row.extensionId === id);
  const grant = account.grants.find(isOwn);
  const term = account.terms.find(isOwn);
  const end = grant ? grantSpan(grant).endsAt : term?.endsAt;
  const given = grant
    ? grantPhrase(outlineOfGrant(grant), wording)
    : term && `the ${termPhrase(term.plan, term.source, wording)}`;
  if (!end || !given) return `We have applied ${what} for ${colleague ?? "you"}.`;
  const day = formatLastDay(end, wording.timeZone);
  if (end <= wording.now) return `You had ${given} until ${day}, and that has ended.`;
  return request.kind === "extend"
    ? `We have extended ${given} for you until ${day}.`
    : `We have given you ${given} until ${day}.`;
}
