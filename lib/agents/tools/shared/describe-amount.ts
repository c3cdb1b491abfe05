import { minus } from "@/lib/base/decimal";
import { formatNumber } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import { allowanceOf } from "@/lib/domain/catalog/allowances";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { allowancePhrase, valuePhrase } from "@/lib/domain/entitlements/wording";
import { isMetered, isSameValue } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import type { Use } from "@/lib/domain/usage/use";
import { resetSentence, usedClause } from "@/lib/domain/usage/wording";
import type { AccessAnswer } from "./access-answer";
import { fromPhrase, isOnlyUsedUp, tense, verdictOf } from "./access-answer";

/** An amount or a setting that the account has. Its use comes first where that is what was asked, or what matters. */
export function describeAmount(answer: AccessAnswer, wording: Wording): string {
  const { feature, use, asked = {} } = answer;
  const isMeter = isMetered(byKey(wording.catalog.features, feature));
  const isAsked = asked.use || asked.more !== undefined;
  const leads =
    isAsked || isOnlyUsedUp(answer) || (isMeter && typeof use?.used === "number" && asked.quantity === undefined);
  const used =
    use && (isAsked || isMeter || use.used !== null) ? howMuchIsUsed(answer, use, wording, leads) : undefined;
  const has = howMuch(answer, wording, leads);
  return (leads ? [used, has] : [has, used]).filter(Boolean).join(" ");
}

function howMuch(answer: AccessAnswer, wording: Wording, followsUse: boolean): string {
  const { account, feature, value, sources, asked = {} } = answer;
  const { when, has } = tense(answer, wording);
  const itemised = typeof value === "number" && sources.length > 1;
  const phrase = valuePhrase(feature, value, wording);
  const amount = `${followsUse ? "" : when}${account} ${has} ${followsUse ? phrase : `**${phrase}**`}${itemised ? ":" : ","} ${fromPhrase(answer, wording)}.`;
  const against = asked.quantity === undefined || asked.plan ? "" : comparison(sizeOf(value), asked.quantity);
  return `${amount}${against && ` That is ${against} ${formatNumber(asked.quantity ?? 0)}.`}${againstPresentVersion(answer, wording)}`;
}

/** Where an earlier version of the plan is why the account has another value than the price list says. */
function againstPresentVersion({ feature: key, sources, asOf }: AccessAnswer, wording: Wording): string {
  const { features, plans, planVersions = [] } = wording.catalog;
  const [feature, source] = [byKey(features, key), sources.find((one) => one.kind === "plan")];
  const earlier = planVersions.find((version) => version.plan === source?.plan && version.asOf === source.asOf);
  const plan = byKey(plans, earlier?.plan);
  if (asOf || !feature || !plan) return "";
  const present = allowanceOf(plan, feature);
  if (isSameValue(present, allowanceOf(earlier, feature))) return "";
  return ` The current ${plan.name} has ${present === undefined ? "none" : allowancePhrase(key, present, wording)}.`;
}

/** "15 fewer than", "exactly". It is empty where either is without limit. */
export function comparison(size: number, other: number): string {
  if (!Number.isFinite(size - other)) return "";
  return size === other
    ? "exactly"
    : `${formatNumber(Math.abs(minus(size, other)))} ${size > other ? "more" : "fewer"} than`;
}

function howMuchIsUsed(answer: AccessAnswer, use: Use, wording: Wording, leads: boolean): string {
  const { account, feature, asOf } = answer;
  const { used, remaining, overage, resetsAt } = use;
  const bold = (words: string) => (leads && verdictOf(answer) === undefined ? `**${words}**` : words);
  if (used === null) {
    const why = use.reportedAt ? "no total has been reported for that period" : "its use has not been reported";
    return `${bold("It is not known")} how much ${account} has used, since ${why}.`;
  }

  const isPast = asOf !== undefined && new Date(asOf) < wording.now;
  const when = isPast && leads ? `By the end of ${formatDate(asOf, wording.timeZone)}, ` : "";
  const clause = `${when}${bold(usedClause(feature, { ...use, used }, wording, isPast))}`;
  const thatDay = resetsAt === undefined ? undefined : answer.daily?.used.at(-1);
  const ofThatDay = typeof thatDay === "number" && `That day's own use was ${formatNumber(thatDay)}.`;
  const resets = isPast ? ofThatDay : resetSentence(use, wording);
  if (remaining === 0 && overage)
    return [`${clause}, and the plan allows going beyond that.`, resets].filter(Boolean).join(" ");
  const full = resetsAt === undefined ? `, so there ${isPast ? "was" : "is"} no room for more` : "";
  const rest =
    remaining === 0
      ? full
      : typeof remaining === "number"
        ? `, which ${isPast ? "left" : "leaves"} ${formatNumber(remaining)}`
        : "";
  return [`${clause}${rest}.`, remaining !== "unlimited" && resets].filter(Boolean).join(" ");
}
