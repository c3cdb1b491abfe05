import { allOf, oneOf } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay } from "@/lib/base/time/format";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { usedClause } from "@/lib/domain/usage/wording";
import type { Reason, Remedy } from "./reasons";
import type { Wording } from "./wording";
import { blockEndPhrase, featurePhrase, roleNames, termPhrase, valuePhrase, versionPhrase } from "./wording";
/** A clause with no capital and no full stop, so that several can be joined. */
export function reasonClause(reason: Reason, feature: string | null, wording: Wording): string {
  const on = (instant: string) => formatDate(instant, wording.timeZone);
  const lastDay = (end: string | null) => (end ? ` on ${formatLastDay(end, wording.timeZone)}` : "");
  const isAhead = "endedAt" in reason && reason.endedAt !== null && new Date(reason.endedAt) > wording.now;
  switch (reason.code) {
    case "account.suspended":
      return (
        (reason.since ? `the account was put on hold on ${on(reason.since)}` : "the account is on hold") +
        (reason.until ? `, until ${formatLastDay(reason.until, wording.timeZone)}` : "")
      );
    case "entitlement.term-ended":
      return `the ${termPhrase(reason.plan, reason.source, wording).replace(/ plan$/, " term")} ${isAhead ? "ends" : "ended"}${lastDay(reason.endedAt)}`;
    case "entitlement.canceled":
      return `the ${nameOf(wording.catalog.plans, reason.plan)} subscription ${isAhead ? "is canceled and ends" : "was canceled"}${lastDay(reason.endedAt)}`;
    case "entitlement.no-subscription":
      return "the account has no subscription";
    case "entitlement.not-included": {
      const plan = byKey(wording.catalog.plans, reason.plan);
      const lacks = `does not include ${feature ? featurePhrase(feature, wording) : "it"}`;
      if (plan && reason.asOf)
        return `the account has ${versionPhrase(plan.key, reason.asOf, wording)}, which ${lacks}`;
      return `${plan ? `the ${plan.name} plan` : "the plan"} ${lacks}`;
    }
    case "entitlement.left-out":
      return `contract ${reason.contract} leaves ${feature ? featurePhrase(feature, wording) : "it"} out`;
    case "feature.blocked":
      return `${feature ? featurePhrase(feature, wording) : "it"} was blocked${reason.startsAt ? ` on ${on(reason.startsAt)}` : ""}, ${blockEndPhrase(reason, wording)}`;
    case "usage.limit-reached":
      return usedClause(reason.feature, reason, wording);
    case "member.none":
      return "they are not a member of the account";
    case "member.inactive":
      return reason.leftAt ? `they left the account on ${on(reason.leftAt)}` : "their membership has not started";
    case "member.role-lacks-operation": {
      const operations = oneOf(reason.operations.map((operation) => `“${operation.replaceAll("-", " ")}”`));
      if (reason.roles.length === 0) return `they have no role that allows ${operations}`;
      const [noun, verb] = reason.roles.length === 1 ? ["role", "does"] : ["roles", "do"];
      return `their ${allOf(roleNames(reason.roles, wording))} ${noun} ${verb} not allow ${operations}`;
    }
  }
}

/** All the reasons as one clause, to follow "because" in a sentence that has named the feature. */
export function reasonsClause(reasons: Reason[], wording: Wording): string {
  return allOf(reasons.map((reason) => reasonClause(reason, null, wording)));
}

/** A noun phrase: "a temporary grant", "the Business plan". */
export function remedyPhrase(remedy: Remedy, wording: Wording): string {
  const { catalog } = wording;
  switch (remedy.kind) {
    case "release-hold":
      return "an approver's release of the hold";
    case "lift-block":
      return "lifting the block";
    case "courtesy":
      return `a courtesy term on ${nameOf(catalog.plans, remedy.plan)}`;
    case "grant":
      return "a temporary grant";
    case "top-up":
      return `a top-up of ${valuePhrase(remedy.feature, remedy.quantity, wording)}`;
    case "current-version":
      return `the current version of ${nameOf(catalog.plans, remedy.plan)}`;
    case "add-on":
      return `the ${nameOf(catalog.addOns, remedy.addOn)} add-on`;
    case "plan":
      return `the ${nameOf(catalog.plans, remedy.plan)} plan`;
    case "role":
      return `the ${oneOf(roleNames(remedy.roles, wording))} role`;
  }
}
