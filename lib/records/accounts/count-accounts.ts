import { and } from "drizzle-orm";
import { accounts } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { total } from "@/lib/base/decimal";
import { ok } from "@/lib/base/result";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { entitlementAt, isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import { sizeOf } from "@/lib/domain/features/amount";
import { operation } from "@/lib/kernel/operation/operation";
import { type AccountFilter, filterAccounts } from "./filter-accounts";
import { loadAccounts } from "./load-account";
import { searchAccountIds } from "./match-accounts";
import { readable } from "./readable";

export interface AccountTotals {
  inAll: number;
  /** The lowest plan first. Left out, like the next, above `BOUNDS.accountsAddedUp`. */
  byPlan?: { plan: string | null; accounts: number }[];
  /** How many have the feature, how many of those without limit, and what the others' amounts come to. */
  feature?: { having: number; unlimited: number; sum: number };
}

/** Of the readable accounts that pass a filter. */
export const countAccounts = operation(
  { name: "account.count", needs: "account.search", kind: "read", audit: "optional" },
  async (op, { filter, feature }: { filter: AccountFilter; feature?: Feature }) => {
    const { where } = await filterAccounts(op, filter);
    const inAll = await op.db.$count(accounts, and(where, await readable(op)));
    if (inAll > BOUNDS.accountsAddedUp) return ok<AccountTotals>({ inAll });

    const catalog = await op.catalog();
    const all = await loadAccounts(op, await searchAccountIds(op, "", filter, BOUNDS.accountsAddedUp, 0));
    const byPlan = [...catalog.plans.toSorted((a, b) => a.rank - b.rank).map(({ key }) => key), null]
      .map((plan) => ({ plan, accounts: all.filter(({ standing }) => standing.plan === plan).length }))
      .filter((group) => group.accounts > 0);
    if (!feature) return ok<AccountTotals>({ inAll, byPlan });

    const having = all.map((one) => entitlementAt(one, catalog, feature, op.now())).filter(isEntitled);
    const sizes = having.map(({ value }) => sizeOf(value));
    const limited = sizes.filter(Number.isFinite);
    const sum = total(limited);
    return ok<AccountTotals>({
      inAll,
      byPlan,
      feature: { having: sizes.length, unlimited: sizes.length - limited.length, sum },
    });
  },
);
