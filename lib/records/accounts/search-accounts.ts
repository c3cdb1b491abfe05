import { BOUNDS } from "@/lib/base/bounds";
import { ok, refuse } from "@/lib/base/result";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import { seatsInUse } from "@/lib/domain/entitlements/account-facts";
import { nextEnd, nextEndThen } from "@/lib/domain/entitlements/overview";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { QUERY_PARTS, type QueryText } from "@/lib/domain/queries/query";
import { withSearch } from "@/lib/domain/queries/syntax";
import { countUse } from "@/lib/kernel/limits/rate-limit";
import { operation } from "@/lib/kernel/operation/operation";
import { figuresOf } from "@/lib/records/queries/figures";
import { openQuery } from "@/lib/records/queries/open-query";
import { selectIds } from "@/lib/records/queries/select-ids";
import { loadAccounts } from "./load-account";
import { searchAccountIds, similarAccountIds } from "./match-accounts";
import { toCandidate } from "./resolve-account";

/** A page of the accounts that match the words and the query, or of all of them. Where words alone match none, the near misses. */
export const searchAccounts = operation(
  { name: "account.search", needs: "account.search", kind: "read" },
  async (op, input: QueryText & { query: string; page?: number }) => {
    const query = input.query.trim();
    const [least, most] = [op.limits.searchCharacters, BOUNDS.searchCharacters];
    if (query !== "" && !op.passes("searchCharacters", [...query].length >= least))
      return refuse("search.too-short", `Type at least ${least} characters to search.`);
    if (query.length > most) return refuse("search.too-long", `A search takes at most ${most} characters.`);
    const limited = await countUse(op, "searches-a-minute", op.principal.id);
    if (limited) return limited;

    const size = op.limits.searchResults;
    const offset = ((input.page ?? 1) - 1) * size;
    const opened = QUERY_PARTS.some((part) => input[part]) ? await openQuery(op, withSearch(input, query)) : undefined;
    if (opened && !opened.ok) return opened;
    const open = opened?.value;
    const matching = open
      ? await selectIds(open, size + 1, offset)
      : await searchAccountIds(op, query, size + 1, offset);
    const near = matching.length === 0 && offset === 0 && !open;
    const found = await loadAccounts(op, near ? await similarAccountIds(op, query, 5) : matching.slice(0, size));
    op.record({ type: "account.searched", accountIds: found.map(({ id }) => id) });

    const wording = { ...(await op.wording()), ...(open && { catalog: open.words.catalog }) };
    const at = open?.at ?? wording.now;
    const figures = open && (await figuresOf(open, found));
    return ok({
      wording,
      near,
      more: !op.passes("searchResults", matching.length <= size),
      headings: figures?.headings ?? [],
      misses: open?.misses ?? [],
      accounts: found.map((account, index) => {
        const standing = standingAt(account, wording.catalog, at);
        return {
          ...toCandidate({ ...account, standing }),
          name: account.name,
          hasPlan: standing.plan !== null,
          externalId: account.externalId,
          seatsInUse: open?.asOf ? undefined : seatsInUse(account, at),
          asOf: planAt(account, wording.catalog, standing.plan ?? "", at)?.asOf,
          nextEnd: (open?.asOf ? nextEndThen : nextEnd)(account, at),
          figures: figures?.rows[index] ?? [],
        };
      }),
    });
  },
);
