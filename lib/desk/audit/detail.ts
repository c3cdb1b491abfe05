import { formatMoney } from "@/lib/base/money/money";
import { allOf, count, formatNumber, inSentence } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import { addOnsOf } from "@/lib/domain/catalog/add-ons";
import { nameOf } from "@/lib/domain/catalog/catalog";
import type { Kind } from "@/lib/domain/changes/request";
import { kindLabel } from "@/lib/domain/changes/wording";
import {
  featurePhrase,
  grantPhrase,
  roleNames,
  termPhrase,
  valuePhrase,
  type Wording,
} from "@/lib/domain/entitlements/wording";
import { isLimitName, LIMITS } from "@/lib/domain/limits/limits";
import { featureOfLimit, quantityLimit } from "@/lib/domain/limits/quantity-limits";
import { policyLabel, shortVersion } from "@/lib/domain/policy";
import { type AuditRecord, filingOf, type RowKind } from "@/lib/kernel/audit/record";

const ROW_NOUNS: Record<RowKind, [one: string, many?: string]> = {
  grant: ["grant"],
  term: ["term"],
  "add-on": ["add-on"],
  "kept-plan": ["kept version of a plan", "kept versions of plans"],
  membership: ["membership"],
  hold: ["hold"],
  block: ["block"],
  schedule: ["schedule"],
  credit: ["credit"],
  "user-roles": ["user's roles", "users' roles"],
};

const inWords = (code: string) =>
  code.startsWith("policy.") ? inSentence(policyLabel(code)) : code.replace(/[.-]/g, " ");

/** "14 terms and 1 add-on" */
export function rowsPhrase({ rows = [] }: AuditRecord): string {
  return allOf(rows.map(([kind, some]) => count(some.length, ...ROW_NOUNS[kind])));
}

/** "“Grants with no approver” to 7 days". A limit that is no longer known goes by its recorded name. */
function limitPhrase(name: string, value: number | null, { catalog }: Wording): string {
  const feature = featureOfLimit(name);
  const spec = isLimitName(name) ? LIMITS[name] : feature && quantityLimit({ name: nameOf(catalog.features, feature) });
  const { label, unit } = spec || { label: name, unit: "" };
  return `“${label}” to ${value === null ? "its default" : `${formatNumber(value)} ${unit}`.trim()}`;
}

/** The few words that tell one event from others of its type. */
export function detailOf(record: AuditRecord, actors: Map<string, string>, wording: Wording): string {
  const { event } = record;
  const whom = "userId" in event && event.userId !== filingOf(record).actor ? (actors.get(event.userId) ?? "") : "";
  switch (event.type) {
    case "refused":
      return inWords(event.code);
    case "command.run":
      return event.command;
    case "database.migrated":
      return `migration ${event.position}`;
    case "policy.activated":
      return `version ${shortVersion(event.version)}`;
    case "catalog.applied":
    case "credit-policy.changed":
      return `version ${event.version}`;
    case "credit.read":
      return `${event.source === "policy" ? "credit policy" : "receipt"} version ${event.version}, for ${event.claim}`;
    case "claim.withdrawn":
      return event.claim;
    case "rows.written":
      return rowsPhrase(record);
    case "import.merged":
    case "import.tried":
      return `${count(event.rows, "row")} of ${inWords(event.kind)}`;
    case "workspace.time-zone-set":
      return event.timeZone;
    case "limits.changed":
      return allOf(Object.entries(event.changed).map(([name, value]) => limitPhrase(name, value, wording)));
    case "user.roles-set":
      return `${whom ? `${whom} as ` : ""}${allOf(event.roles.map(({ role }) => role))}`;
    case "audit.verified":
      return event.intact ? "intact" : "not intact";
    case "usage.corrected":
      return `${event.before === null ? "" : `${formatNumber(event.before)} `}to ${valuePhrase(event.feature, event.after, wording)}`;
    case "plan-version.kept":
    case "plan-version.left":
      return nameOf(wording.catalog.plans, event.plan);
    case "plan-version.emptied":
      return `${count(event.accounts, "account")} on ${nameOf(wording.catalog.plans, event.plan)}`;
    case "account.attributes-set":
      return allOf(event.keys);
    case "attribute.defined":
    case "attribute.removed":
      return event.key;
    case "stripe.writes-set":
      return event.on ? "on" : "off";
    case "account.exported":
    case "account.list-saved":
      return count(event.accounts, "account");
    case "audit.proved":
      return `entry ${event.seq}`;
    case "account.read":
      return event.feature ? featurePhrase(event.feature, wording) : "";
  }
  const until = "endsAt" in event && event.endsAt ? ` until ${formatDate(event.endsAt, wording.timeZone)}` : "";
  if ("workerId" in event) return actors.get(event.workerId) ?? "";
  if ("currency" in event) return formatMoney(event);
  if ("blockId" in event) return featurePhrase(event.feature, wording) + until;
  if ("quantity" in event) return grantPhrase(event, wording) + until;
  if ("source" in event) return termPhrase(event.plan, event.source, wording) + until;
  if ("addOnId" in event) return nameOf(addOnsOf(wording.catalog), event.addOn) + until;
  if ("membershipId" in event) return allOf(roleNames(event.roles, wording));
  if ("bulkId" in event && "kind" in event)
    return `${inSentence(kindLabel(event.kind as Kind))}, ${count(event.accounts, "account")}`;
  if ("kind" in event)
    return [inSentence(kindLabel(event.kind as Kind)), ...(event.unmet ?? []).map(inWords)].join(", ");
  return whom;
}
