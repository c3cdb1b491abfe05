import { minus, total } from "@/lib/base/decimal";
import type { Span } from "@/lib/base/time/span";
import { byStart, covers, later } from "@/lib/base/time/span";
import type { Catalog, Feature } from "@/lib/domain/catalog/catalog";
import type { AccountFacts } from "@/lib/domain/entitlements/account-facts";
import { grantSpan, seatsInUse } from "@/lib/domain/entitlements/account-facts";
import { combine, sourcesAt } from "@/lib/domain/entitlements/entitlements-at";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { isMetered } from "@/lib/domain/features";
import { amountOf, sizeOf } from "@/lib/domain/features/amount";
import { periodAt } from "./period";
import type { Use, UseTally } from "./use";

/** What use is worked out against. */
export interface Reckoning {
  account: AccountFacts;
  catalog: Catalog;
  timeZone: string;
  at: Date;
  now: Date;
}

/** `tallies` are in order, and have those from `talliesSince` to the instant, or else the last before it. */
export function balanceAt(reckoning: Reckoning, feature: Feature, tallies: UseTally[]): Use {
  const { account, catalog, at } = reckoning;
  const sources = sourcesAt(account, catalog, feature, at);
  const { used, limit, ...rest } = isMetered(feature)
    ? meterAt(reckoning, feature, tallies)
    : { ...levelAt(reckoning, feature, tallies.at(-1)), limit: sizeOf(combine(feature, sources)) };
  const allowed = sources.length > 0 ? limit : 0;
  return {
    used,
    limit: amountOf(allowed),
    remaining: used === null ? null : amountOf(Math.max(0, minus(allowed, used))),
    ...(sources.some((source) => source.kind === "plan" && source.overage) && { overage: true }),
    ...rest,
  };
}

/** What a balance is worked out from: the account, or all that share an amount, each with its tallies. */
export interface Tallied {
  feature: Feature;
  sharers: AccountFacts[];
  tallies: UseTally[][];
}

export const balanceOf = ({ feature, sharers, tallies }: Tallied, when: Omit<Reckoning, "account">): Use =>
  pooledBalance(
    sharers.map((account) => ({ ...when, account })),
    feature,
    tallies,
  );

/** The first account's allowance against the use of all, each with its own tallies. */
function pooledBalance([own, ...others]: Reckoning[], feature: Feature, tallies: UseTally[][]): Use {
  if (!own) throw new Error("A balance is some account's");
  if (others.length === 0) return balanceAt(own, feature, tallies[0] ?? []);
  if (isMetered(feature))
    return {
      ...balanceAt(
        own,
        feature,
        tallies.flat().sort((a, b) => Number(a.startsAt) - Number(b.startsAt)),
      ),
      shared: true,
    };

  const balance = balanceAt(own, feature, tallies[0] ?? []);
  const levels = [
    balance,
    ...others.map((other, index) => levelAt(other, feature, tallies[index + 1]?.at(-1))),
  ].flatMap(({ used }) => used ?? []);
  const used = levels.length > 0 ? total(levels) : null;
  return {
    ...balance,
    used,
    remaining: used === null ? null : amountOf(Math.max(0, minus(sizeOf(balance.limit), used))),
    shared: true,
  };
}

function levelAt({ account, at, now }: Reckoning, feature: Feature, last?: UseTally): Pick<Use, "used" | "reportedAt"> {
  const reported = { used: last?.used ?? null, reportedAt: last?.used === null ? null : iso(last?.reportedAt) };
  if (!feature.countsSeats) return reported;
  // The seats that are reported now say nothing of an earlier day.
  const reportedSeats = at < now ? reported.used : account.reportedSeats;
  const used = seatsInUse({ ...account, reportedSeats }, at);
  return { used, reportedAt: reportedSeats !== null && reportedSeats === reported.used ? reported.reportedAt : null };
}

const topUpsOf = ({ account, at }: Reckoning, feature: Feature) =>
  account.grants
    .filter((grant) => grant.feature === feature.key && grant.startsAt <= at)
    .map((grant) => ({ id: grant.id, left: grant.quantity ?? 0, ...grantSpan(grant) }))
    .sort((a, b) => Number(a.endsAt) - Number(b.endsAt) || byStart(a, b));

/** The start of the first period that bears on a meter's balance: its own, or an earlier one that shares top-ups with it. */
export function talliesSince(reckoning: Reckoning, feature: Feature): Date | null {
  const topUps = topUpsOf(reckoning, feature);
  function startFrom(at: Date): Date | null {
    const { startsAt } = periodAt(reckoning.account, feature, at, reckoning.timeZone);
    const earlier = startsAt && topUps.find((topUp) => topUp.startsAt < startsAt && topUp.endsAt > startsAt);
    return earlier ? startFrom(earlier.startsAt) : startsAt;
  }
  return startFrom(reckoning.at);
}

/**
 * Use comes out of the period's allowance first, and then out of the top-ups that end soonest. What it has taken of them
 * is settled whenever one of them ends and when the period does. Until then, a larger allowance gives it back.
 */
function meterAt(reckoning: Reckoning, feature: Feature, tallies: UseTally[]) {
  const { account, timeZone, at, now } = reckoning;
  const topUps = topUpsOf(reckoning, feature);
  const usedIn = (span: Span) =>
    total(tallies.filter(({ startsAt }) => covers(span, startsAt)).map(({ used }) => used ?? 0));

  /** Takes from the top-ups what a period has used beyond its allowance before `until`, and returns how much that was. */
  function settle({ startsAt }: Span, until: Date): number {
    const ends = topUps.map(({ endsAt }) => endsAt).filter((end) => (!startsAt || end > startsAt) && end < until);
    let taken = 0;
    for (const endsAt of [...ends, until]) {
      const instant = later(endsAt, -1);
      const running = topUps.filter((topUp) => covers(topUp, instant));
      const allowance = running.length > 0 ? allowanceAt(reckoning, feature, instant) : Infinity;
      // A count that was lowered afterwards had never been that high.
      const used = Math.min(usedIn({ startsAt, endsAt }), usedIn({ startsAt, endsAt: until }));
      for (const topUp of running) {
        const part = Math.min(topUp.left, Math.max(0, minus(used, allowance, taken)));
        [topUp.left, taken] = [minus(topUp.left, part), total([taken, part])];
      }
    }
    return taken;
  }

  const period = periodAt(account, feature, at, timeZone);
  let settledTo = talliesSince(reckoning, feature);
  for (const { startsAt } of tallies) {
    if (!settledTo || startsAt < settledTo || covers(period, startsAt)) continue;
    const earlier = periodAt(account, feature, startsAt, timeZone);
    settledTo = earlier.endsAt;
    if (settledTo) settle(earlier, settledTo);
  }
  const taken = settle(period, later(at, 1));
  const left = topUps.filter((topUp) => covers(topUp, at)).map((topUp) => topUp.left);

  // Events that have stopped mean no use. A total that has not come, or a period that has not begun, means nothing.
  const last = tallies.at(-1);
  const isKnown =
    last && (covers(period, last.startsAt) || (!last.isTotal && (!period.startsAt || period.startsAt <= now)));
  return {
    used: isKnown ? usedIn(period) : null,
    limit: total([allowanceAt(reckoning, feature, at), taken, ...left]),
    reportedAt: iso(last?.reportedAt),
    resetsAt: iso(period.endsAt),
  };
}

/** What plans and add-ons give. A hold, a block or a lapse takes no allowance from use that was made before it. */
export function allowanceAt(
  { account, catalog }: Pick<Reckoning, "account" | "catalog">,
  feature: Feature,
  at: Date,
): number {
  const own = {
    ...account,
    holds: [],
    blocks: [],
    grants: account.grants.filter((grant) => grant.feature !== feature.key),
  };
  const { plan, last } = standingAt(own, catalog, at);
  const instant = plan === null && last?.endsAt ? later(last.endsAt, -1) : at;
  return sizeOf(combine(feature, sourcesAt(own, catalog, feature, instant)));
}

const iso = (instant: Date | null | undefined) => instant?.toISOString() ?? null;
