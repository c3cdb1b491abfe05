import { ok, type Result } from "@/lib/base/result";
import { later, MINUTE, SECOND } from "@/lib/base/time/span";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { entitlementsAt } from "@/lib/domain/entitlements/entitlements-at";
import { type Resolved, type ResolvedEntitlement, resolve, resolveOne } from "@/lib/domain/entitlements/resolved";
import { isCounted, isMetered } from "@/lib/domain/features";
import { balanceOf } from "@/lib/domain/usage/balance";
import { type Uses, withUse } from "@/lib/domain/usage/use";
import type { Actor } from "@/lib/kernel/operation/actor";
import { UNAVAILABLE } from "@/lib/kernel/workspace/check-health";
import { type Known, memoryOf } from "@/lib/records/checks/last-known";
import { readKnown } from "@/lib/records/checks/read-known";
import { readEntitlements } from "./reads";

// What a company's product asks on its own hot path. It is answered while the database is away, too.

/** Set on an answer from the account's last known rows. */
export interface Staleness {
  stale: true;
  ageSeconds: number;
}

interface Checked extends Known {
  now: Date;
  uses: Uses;
  staleness?: Staleness;
}

async function check(
  asker: Actor,
  externalId: string,
  needsUse: (feature: Feature) => boolean,
): Promise<Result<Checked>> {
  const { who } = asker;
  const workspace = asker.workspace.apart.checks();
  const { accounts, keys } = memoryOf(workspace);
  const key = who.kind === "key" ? who.hash : "";
  const fresh = await workspace.watch.patiently(() => readKnown({ ...asker, workspace }, { externalId, needsUse }));
  // The clock is read last, since what has committed in the meantime began after any earlier reading.
  const now = workspace.clock();
  if (fresh?.ok) {
    keys.set(key, now);
    return ok(workedOut(fresh.value, now, needsUse));
  }
  if (fresh && fresh.code !== "internal.error") {
    if (fresh.code !== "account.not-found") keys.delete(key);
    return fresh;
  }

  workspace.watch.suspect();
  const [known, keyGoodAt] = [accounts.get(externalId), keys.get(key)];
  const oldest = later(now, -workspace.settings.STALE_CHECK_MINUTES * MINUTE);
  if (!known || !keyGoodAt || known.at <= oldest || keyGoodAt <= oldest) return UNAVAILABLE;
  const ageSeconds = Math.ceil((Number(now) - Number(known.at)) / SECOND);
  return ok({ ...workedOut(known, now, needsUse), staleness: { stale: true, ageSeconds } });
}

/** Use that was never read is unknown. */
function workedOut(known: Known, now: Date, needsUse: (feature: Feature) => boolean): Checked {
  const { account, catalog, timeZone, tallied } = known;
  const uses = catalog.features.filter(needsUse).map((feature) => {
    const one = tallied.get(feature.key);
    const own = { ...account, reportedSeats: account.reportedSeats ?? one?.sharers[0]?.reportedSeats ?? null };
    const sharers = one && one.sharers.length > 1 ? one.sharers : [own];
    return [
      feature.key,
      balanceOf({ feature, sharers, tallies: one?.tallies ?? [] }, { catalog, timeZone, now, at: now }),
    ] as const;
  });
  return { ...known, now, uses: new Map(uses) };
}

/** One feature or all. Only a meter's answer depends on use, so no other use is read. */
export async function checkFlags(
  actor: Actor,
  externalId: string,
  key?: string,
): Promise<Result<{ flags: ResolvedEntitlement[]; staleness?: Staleness }>> {
  const isAsked = (feature: Feature) => key === undefined || feature.key === key;
  const checked = await check(actor, externalId, (feature) => isAsked(feature) && isMetered(feature));
  if (!checked.ok) return checked;
  const { account, catalog, now, uses, staleness } = checked.value;
  const features = catalog.features.filter(isAsked);
  const entitlements = entitlementsAt(account, catalog, now, features);
  return ok({ flags: entitlements.map((one, index) => resolveOne(withUse(one, uses), features[index])), staleness });
}

export async function checkEntitlements(
  actor: Actor,
  input: { externalId: string; at?: string },
): Promise<Result<Resolved & Partial<Staleness>>> {
  if (input.at !== undefined) return readEntitlements(actor, input);
  const checked = await check(actor, input.externalId, isCounted);
  if (!checked.ok) return checked;
  const { account, catalog, now, uses, staleness } = checked.value;
  return ok({ ...resolve({ ...account, externalId: input.externalId }, catalog, now, uses), ...staleness });
}
