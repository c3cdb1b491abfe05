import { BOUNDS } from "@/lib/base/bounds";
import { ok, refuse } from "@/lib/base/result";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import { seatsInUse } from "@/lib/domain/entitlements/account-facts";
import { nextEnd } from "@/lib/domain/entitlements/overview";
import { countUse } from "@/lib/kernel/limits/rate-limit";
import { operation } from "@/lib/kernel/operation/operation";
import type { AccountFilter } from "./filter-accounts";
import { loadAccounts } from "./load-account";
import { searchAccountIds, similarAccountIds } from "./match-accounts";
import { toCandidate } from "./resolve-account";

const MOST_DAYS_AHEAD = 730;

/** A page of the accounts that match, or of all of them for an empty query. With no match, the near misses. */
export const searchAccounts = operation(
  { name: "account.search", needs: "account.search", kind: "write" },
  async (op, input: { query: string; filter?: AccountFilter; page?: number }) => {
    const { filter = {} } = input;
    const query = input.query.trim();
    const [least, most] = [op.limits.searchCharacters, BOUNDS.searchCharacters];
    if (query !== "" && !op.passes("searchCharacters", [...query].length >= least))
      return refuse("search.too-short", `Type at least ${least} characters to search.`);
    if (query.length > most) return refuse("search.too-long", `A search takes at most ${most} characters.`);
    const { endsWithinDays: days = 1 } = filter;
    if (!Number.isInteger(days) || days < 1 || days > MOST_DAYS_AHEAD)
      return refuse("search.days-invalid", `Look ahead by a whole number of days from 1 to ${MOST_DAYS_AHEAD}.`);
    const limited = await countUse(op, "searches-a-minute", op.principal.id);
    if (limited) return limited;

    const size = op.limits.searchResults;
    const offset = ((input.page ?? 1) - 1) * size;
    const matching = await searchAccountIds(op, query, filter, size + 1, offset);
    const near = matching.length === 0 && offset === 0 && !Object.values(filter).some(Boolean);
    const found = await loadAccounts(op, near ? await similarAccountIds(op, query, 5) : matching.slice(0, size));
    op.record({ type: "account.searched", accountIds: found.map(({ id }) => id) });
    const wording = await op.wording();
    return ok({
      wording,
      near,
      more: !op.passes("searchResults", matching.length <= size),
      accounts: found.map((account) => ({
        ...toCandidate(account),
        name: account.name,
        externalId: account.externalId,
        seatsInUse: seatsInUse(account, op.now()),
        asOf: planAt(account, wording.catalog, account.standing.plan ?? "", wording.now)?.asOf,
        nextEnd: nextEnd(account, op.now()),
      })),
    });
  },
);
