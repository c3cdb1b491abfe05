import { allOf, capitalize, count, formatNumber, oneOf, withArticle } from "@/lib/base/text/phrases";
import { formatExact } from "@/lib/base/time/format";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import { rolesAllowing } from "@/lib/domain/entitlements/explain-access";
import { reasonsClause, remedyPhrase } from "@/lib/domain/entitlements/reason-wording";
import type { Remedy } from "@/lib/domain/entitlements/reasons";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { allowancePhrase, featurePhrase, renewalSentence, roleNames } from "@/lib/domain/entitlements/wording";
import { isCounted } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import type { AccessAnswer } from "./access-answer";
import { fromPhrase, isOnlyUsedUp, tense, verdictOf } from "./access-answer";
import { comparison, describeAmount } from "./describe-amount";
import { waitingSentences } from "./waiting";

export function describeAccess(answer: AccessAnswer, wording: Wording): string {
  const { allowed, value, until, renewal, asked } = answer;
  const isAmount = value !== true && (allowed || isOnlyUsedUp(answer));
  return [
    verdictPhrase(answer),
    asked?.plan && onAnotherPlan(answer, wording),
    asked?.use &&
      allowed &&
      !isAmount &&
      `**It is not known** how much ${answer.account} has used, since use is recorded only of amounts.`,
    isAmount ? describeAmount(answer, wording) : allowed ? whoMay(answer, wording) : whyNot(answer, wording),
    whatWouldHelp(answer, wording),
    until && `That is only until ${formatExact(until, wording)}.`,
    renewal && renewalSentence(renewal, wording),
    ...waitingSentences(answer.waiting, wording),
  ]
    .filter(Boolean)
    .join(" ");
}

function verdictPhrase(answer: AccessAnswer): string | undefined {
  const verdict = verdictOf(answer);
  if (verdict === undefined) return undefined;
  // What is used up is the reason, and follows at once.
  if (!verdict) return isOnlyUsedUp(answer) && !answer.asked?.plan && !answer.asOf ? "**No:**" : "**No.**";
  return answer.renewal ? "**Yes, if it renews.**" : answer.until ? "**Yes, for part of the day.**" : "**Yes.**";
}

/** The person or the holder of a role whom the question is about. */
const whoIn = ({ person, asked }: AccessAnswer, wording: Wording): string | undefined =>
  person ?? (asked?.role && withArticle(nameOf(wording.catalog.roles, asked.role)));

function whoMay(answer: AccessAnswer, wording: Wording): string {
  const { account, person, feature, roles, members, asked } = answer;
  const { when, has, can } = tense(answer, wording);
  const [who, name, from] = [whoIn(answer, wording), featurePhrase(feature, wording), fromPhrase(answer, wording)];
  if (who) {
    const as = person && roles?.length ? `, as ${allOf(roleNames(roles, wording))}` : "";
    return `${capitalize(`${when}${who}`)} ${can} use ${name} at ${account}${as}. The account ${has} it ${from}.`;
  }
  const declared = byKey(wording.catalog.features, feature);
  const enough = declared ? rolesAllowing(wording.catalog, declared) : [];
  const needsRole = enough.length > 0 && enough.length < wording.catalog.roles.length;
  const takes = needsRole ? ` Using it takes the ${oneOf(roleNames(enough, wording))} role.` : "";
  if (!members) {
    const uncounted = asked?.quantity === undefined ? "" : " It is not limited by a number.";
    return `${when}${account} ${has} ${name}, ${from}.${takes}${uncounted}`;
  }
  const able = `${formatNumber(members.able)} of the ${count(members.inAll, "active member")} of ${account}`;
  return `${when}${able} ${can} use ${name}. The account ${has} it ${from}.${takes}`;
}

function onAnotherPlan(
  { feature, value, asked: { plan = "", onPlan, perSeat } = {} }: AccessAnswer,
  wording: Wording,
): string {
  const name = `The ${nameOf(wording.catalog.plans, plan)} plan`;
  if (onPlan === undefined) return `${name} does not include ${featurePhrase(feature, wording)}.`;
  const isComparable = isCounted(byKey(wording.catalog.features, feature)) && !perSeat;
  const against = isComparable ? comparison(sizeOf(onPlan), sizeOf(value)) : "";
  return `${name} includes ${allowancePhrase(feature, onPlan, wording)}${against && `, which is **${against}** what the account has`}.`;
}

function whyNot(answer: AccessAnswer, wording: Wording): string {
  const { account, feature, reasons } = answer;
  const { when, has, lacks, cannot } = tense(answer, wording);
  const [who, name, why] = [whoIn(answer, wording), featurePhrase(feature, wording), reasonsClause(reasons, wording)];
  if (!who) return `${when}${account} ${lacks} ${name}, because ${why}.`;
  return isEntitled(answer)
    ? `${when}${account} ${has} ${name}, but ${who} ${cannot} use it, because ${why}.`
    : `${capitalize(`${when}${who}`)} ${cannot} use ${name} at ${account}, because ${why}.`;
}

/** Ways to get the feature are alternatives, and each obstacle on top of them has to go as well. */
function whatWouldHelp(answer: AccessAnswer, wording: Wording): string | undefined {
  const phrases = (kinds: Remedy["kind"][]) =>
    answer.remedies.filter(({ kind }) => kinds.includes(kind)).map((remedy) => remedyPhrase(remedy, wording));
  const needed = [
    ...phrases(["release-hold", "courtesy"]),
    oneOf(phrases(["grant", "top-up", "add-on", "current-version", "plan"])),
    ...phrases(["role"]),
  ].filter(Boolean);
  if (needed.length === 0 || answer.asOf) return undefined;
  const would = isOnlyUsedUp(answer) ? "would make room" : "would allow it";
  return `${capitalize(needed.join(", together with "))}${needed.length > 1 ? "," : ""} ${would}.`;
}
