import type { z } from "zod";
import { ok, type Result } from "@/lib/base/result";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { filterText } from "@/lib/domain/queries/syntax";
import { operation } from "@/lib/kernel/operation/operation";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { openQuery } from "@/lib/records/queries/open-query";
import { selectIds } from "@/lib/records/queries/select-ids";
import { totalsOf } from "@/lib/records/queries/totals";
import type { queryInput, queryOutput } from "./query-schemas";

/** For a program and for the command line, both of which read every account. */
export const queryAccounts = operation(
  { name: "api.query-accounts", needs: "entitlements:read", kind: "read", audit: "counted" },
  async (
    op,
    { body: { limit, offset, ...text } }: { body: z.infer<typeof queryInput> },
  ): Promise<Result<z.infer<typeof queryOutput>>> => {
    const open = await openQuery(op, text);
    if (!open.ok) return open;
    const { query, words, at, misses } = open.value;
    const { accounts: count, unknown, total, groups } = await totalsOf(open.value);
    const page = await loadUnchecked(op, await selectIds(open.value, limit, offset));
    const accounts = page.map((account) => {
      const { plan, state } = standingAt(account, words.catalog, at);
      return { externalId: account.externalId, name: account.name, plan, state };
    });
    const nextOffset = limit > 0 && offset + limit < count ? offset + limit : null;
    return ok({
      where: filterText(query.where),
      count,
      unknown,
      total,
      groups,
      unmatched: misses,
      accounts,
      nextOffset,
    });
  },
);
