import { allOf } from "@/lib/base/text/phrases";
import { hasEnded } from "@/lib/base/time/span";
import { byKey, type Catalog, nameOf } from "@/lib/domain/catalog/catalog";
import type { Difference } from "@/lib/domain/catalog/differences";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import { entitlementsAt, isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import { explainAccess } from "@/lib/domain/entitlements/explain-access";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { valueLabel } from "@/lib/domain/entitlements/wording";
import { isSameValue } from "@/lib/domain/features";
import type { Op } from "@/lib/kernel/operation/operation";
import { type Account, loadUnchecked, mayReadAccount } from "@/lib/records/accounts/load-account";
import { accountsIn, idsOf } from "./holders";

const BATCH = 500;
const MOST_NAMED = 20;

export interface Affected {
  /** `accounts` is null for a difference that cannot bear on anybody. */
  differences: { sentence: string; accounts: number | null }[];
  /** Those that any difference bears on. */
  accounts: number;
  /** The first of them that the actor may read, with what changes for each. */
  who: { id: string; name: string; changes: string[] }[];
}

/** Whom a new version bears on. The rows say who might be, and the engine says who is. */
export async function affectedBy(
  op: Op,
  differences: Difference[],
  before: Catalog,
  after: Catalog,
  keeping: (account: Account) => Account,
): Promise<Affected> {
  const candidates = new Map<string, Set<string>>();
  for (const { holders } of differences)
    if (holders && !candidates.has(JSON.stringify(holders)))
      candidates.set(JSON.stringify(holders), new Set(await accountsIn(op, idsOf(op, holders))));
  const counted = differences.map((difference) => ({
    ...difference,
    among: candidates.get(JSON.stringify(difference.holders)),
    accounts: 0,
  }));
  const ids = [...new Set([...candidates.values()].flatMap((some) => [...some]))];
  const asksOfMembers = differences.some(({ moves }) => moves === "members");

  let accounts = 0;
  const who: Affected["who"] = [];
  for (let start = 0; start < ids.length; start += BATCH)
    for (const account of await loadUnchecked(op, ids.slice(start, start + BATCH))) {
      const moved = movesOf(keeping(account), before, after, op.now(), asksOfMembers);
      const bearing = counted.filter(
        ({ among, moves }) => among?.has(account.id) && (!moves || moved.some(({ what }) => what === moves)),
      );
      if (bearing.length === 0) continue;
      for (const difference of bearing) difference.accounts += 1;
      accounts += 1;
      if (who.length < MOST_NAMED && (op.actor.who.kind === "operator" || mayReadAccount(op, account)))
        who.push({ id: account.id, name: account.name, changes: [...new Set(moved.map(({ phrase }) => phrase))] });
    }
  return {
    differences: counted.map(({ sentence, among, accounts }) => ({ sentence, accounts: among ? accounts : null })),
    accounts,
    who: who.sort((a, b) => a.name.localeCompare(b.name)),
  };
}

interface Move {
  what: Difference["moves"];
  phrase: string;
}

/** What differs for an account, now or when one of its rows starts. A hold is left out, since it would hide everything. */
function movesOf(stored: Account, before: Catalog, after: Catalog, now: Date, asksOfMembers: boolean): Move[] {
  const account = { ...stored, holds: [] };
  const starts = [...account.terms, ...account.addOns].flatMap(({ startsAt }) =>
    startsAt && startsAt > now ? startsAt : [],
  );
  const features = [...after.features, ...before.features];
  const moves = [now, ...starts].flatMap((at): Move[] => {
    const [had, has] = [before, after].map(
      (catalog) =>
        new Map(
          entitlementsAt(account, catalog, at)
            .filter(isEntitled)
            .map(({ feature, value }) => [feature, value]),
        ),
    );
    const values = features.flatMap(({ key, name }): Move | [] => {
      const [was, is] = [had?.get(key) ?? false, has?.get(key) ?? false];
      const [from, to] = [valueLabel(was, byKey(before.features, key)), valueLabel(is, byKey(after.features, key))];
      return isSameValue(was, is) ? [] : { what: `feature ${key}`, phrase: `${name}: ${from} → ${to}` };
    });
    const overageIn = (catalog: Catalog) =>
      allOf(
        planAt(account, catalog, standingAt(account, catalog, at).plan ?? "", at)?.overage.map((key) =>
          nameOf(features, key),
        ) ?? [],
      ) || "none";
    if (overageIn(before) !== overageIn(after))
      values.push({ what: "overage", phrase: `Overage: ${overageIn(before)} → ${overageIn(after)}` });
    const [was, is] = [before, after].map((catalog) =>
      nameOf(after.plans, standingAt(account, catalog, at).plan ?? "None"),
    );
    return was === is ? values : [{ what: "plan", phrase: `Plan: ${was} → ${is}` }, ...values];
  });
  return asksOfMembers ? [...moves, ...memberMoves(account, before, after, now)] : moves;
}

/** Members with the same roles may do the same, so one of each is asked about. */
function memberMoves(account: Account, before: Catalog, after: Catalog, at: Date): Move[] {
  const members = new Map(
    account.memberships.filter((row) => !hasEnded(row, at)).map((row) => [row.roles.join(), row]),
  );
  return after.features.flatMap((feature): Move | [] => {
    const was = before.features.find(({ key }) => key === feature.key) ?? feature;
    const differs = [...members.values()].some((row) => {
      const [facts, person] = [{ ...account, memberships: [{ ...row, startsAt: null }] }, { id: row.personId }];
      return (
        explainAccess(facts, before, { feature: was, at, person }).allowed !==
        explainAccess(facts, after, { feature, at, person }).allowed
      );
    });
    return differs ? { what: "members", phrase: `${feature.name}: who may use it` } : [];
  });
}
