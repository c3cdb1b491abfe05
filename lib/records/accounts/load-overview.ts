import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Overview } from "@/lib/domain/entitlements/overview";
import { overviewAt } from "@/lib/domain/entitlements/overview";
import type { Op } from "@/lib/kernel/operation/op";
import { loadUses } from "@/lib/records/usage/load-use";
import type { Account } from "./load-account";
/** An account with its use, now or at another instant under the catalog of that time. */
export async function loadOverview(
  op: Op,
  account: Account,
  { at, catalog, asOf }: { at?: Date; catalog: Catalog; asOf?: string },
): Promise<Overview> {
  const then = asOf ? at : undefined;
  const uses = await loadUses(op, account, catalog, { at: then });
  return overviewAt(account, catalog, then ?? op.now(), op.now(), uses);
}
