import { ok, type Result } from "@/lib/base/result";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { limitsOf } from "@/lib/domain/catalog/limits-of";
import { type AccessThen, accessThen } from "@/lib/domain/entitlements/access-on-day";
import { membersAble } from "@/lib/domain/entitlements/explain-access";
import type { Remedy } from "@/lib/domain/entitlements/reasons";
import type { DailyUse } from "@/lib/domain/usage/daily";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { loadDailyUse, loadUses } from "@/lib/records/usage/load-use";
import { readAsOf } from "./as-of";
import { noteStop } from "./note-stop";
import { mayReadKinds } from "./readable";
import type { AccountSelector, UnresolvedAccount } from "./resolve-account";
import { resolveMember, type UnresolvedPerson } from "./resolve-member";

interface AccessAnswer {
  status: "access";
  accountId: string;
  /** The email of the person asked about. */
  person: string | null;
  asOf?: string;
  access: AccessThen;
  members?: ReturnType<typeof membersAble>;
  daily?: DailyUse;
}

interface Input {
  feature: Feature;
  account?: AccountSelector;
  /** A name or an email. With no account, theirs is used. */
  person?: string;
  role?: string;
  /** Also count the members whose roles allow it. */
  everyone?: boolean;
  at?: string;
}

/** Whether an account, or a person in it, may use a feature, with every reason for a no. */
export const checkAccess = operation(
  { name: "account.check-access", needs: "account.search", kind: "read" },
  async (op, input: Input): Promise<Result<AccessAnswer | UnresolvedAccount | UnresolvedPerson>> => {
    const when = await readAsOf(op, input.at);
    if (!when.ok) return when;
    const { at, catalog, asOf, dayStart } = when.value;

    const found = await resolveMember(op, input.account, input.person);
    if (!found.ok) return found;
    if ("status" in found.value) return ok(found.value);
    const { account, person } = found.value;

    const asked = catalog.features.find(({ key }) => key === input.feature.key) ?? input.feature;
    const limits = limitsOf(catalog, asked);
    const uses = await loadUses(op, account, catalog, { at: asOf ? at : undefined, features: [asked, ...limits] });
    const whose = { role: input.role, person: person && { id: person.id ?? null } };
    const accessTo = (feature: Feature) =>
      accessThen(account, catalog, { feature, at, use: uses.get(feature.key), ...whose }, { now: op.now(), dayStart });
    // To have a feature is no help once its limit is reached, so the answer is then about the limit.
    const isReached = (limit: Feature) => accessTo(limit).reasons.some(({ code }) => code === "usage.limit-reached");
    const feature = (accessTo(asked).allowed && limits.find(isReached)) || asked;
    const access = withinReach(op, catalog, accessTo(feature));
    const isReported = access.use?.reportedAt && at <= op.now();
    const daily = isReported ? (await loadDailyUse(op, account.id, [feature], at))[feature.key] : undefined;
    op.record({ type: "account.read", accountId: account.id, feature: feature.key, personId: person?.id, asOf });
    const [cause] = asOf ? [] : access.reasons;
    if (cause && !access.allowed) await noteStop(op, account.id, feature.key, cause.code);
    const members = input.everyone ? membersAble(account, catalog, { feature, at }) : undefined;
    return ok({ status: "access", accountId: account.id, person: person?.email ?? null, asOf, access, members, daily });
  },
);

function withinReach(op: Op, { plans }: Catalog, access: AccessThen): AccessThen {
  if (mayReadKinds(op).restricted) return access;
  const marked = (remedy: Remedy): Remedy =>
    remedy.kind === "plan" && byKey(plans, remedy.plan)?.restricted ? { ...remedy, needsLevel: true } : remedy;
  return { ...access, remedies: access.remedies.map(marked) };
}
