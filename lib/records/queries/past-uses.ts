import { type SQL, sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { BOUNDS } from "@/lib/base/bounds";
import { ok, type Result, refuse } from "@/lib/base/result";
import { count } from "@/lib/base/text/phrases";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Op } from "@/lib/kernel/operation/operation";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { workOutUses } from "./uses";

/** What `account_uses` had at an earlier instant, as a relation. Only the present is kept, so this asks the engine. */
export async function pastUses(op: Op, catalog: Catalog, at: Date): Promise<Result<SQL>> {
  const most = BOUNDS.accountsWithPastUse;
  const all = await queryRows<{ id: string }>(op.db, sql`select id from accounts limit ${most + 1}`);
  if (all.length > most)
    return refuse(
      "query.invalid",
      `Use on a past day can be asked of all accounts only in a workspace with up to ${count(most, "account")}. An account's page has its own.`,
    );
  const { rows } = await workOutUses(
    op,
    await loadUnchecked(
      op,
      all.map(({ id }) => id),
    ),
    catalog,
    at,
  );
  return ok(sql`(select "accountId" as account_id, feature, used, share from json_to_recordset(${JSON.stringify(rows)}::text::json)
    as past("accountId" uuid, feature text, used numeric, share float8))`);
}
