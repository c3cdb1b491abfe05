import { asc, eq, gt } from "drizzle-orm";
import type { z } from "zod";
import { accounts, ledgerEntries } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { entryId } from "@/lib/domain/credits/ledger";
import { resolve } from "@/lib/domain/entitlements/resolved";
import { operation } from "@/lib/kernel/operation/operation";
import { readAsOf } from "@/lib/records/accounts/as-of";
import { loadByExternalId, UNKNOWN_ACCOUNT } from "@/lib/records/accounts/load-account";
import type { StoredAccount } from "@/lib/records/customers/upsert-accounts";
import { accountsByExternalId } from "@/lib/records/customers/upsert-accounts";
import { loadUses } from "@/lib/records/usage/load-use";
import type { accountOutput } from "./schemas";

// A key reads every account, restricted or not. These reads are counted, and not audited one by one.

export function shownAccount({
  externalId,
  name,
  domain,
  billingId,
  billingUrl,
  reportedSeats,
  attributes,
}: StoredAccount): z.infer<typeof accountOutput> {
  return { externalId, name, domain, billingId, billingUrl, seatsInUse: reportedSeats, attributes };
}

/** For any instant, straight from the rows. */
export const readEntitlements = operation(
  { name: "api.read-entitlements", needs: "entitlements:read", kind: "read", audit: "counted" },
  async (op, { externalId, at }: { externalId: string; at?: string }) => {
    const when = await readAsOf(op, at);
    if (!when.ok) return when;
    const account = await loadByExternalId(op, externalId, when.value.at);
    if (!account) return UNKNOWN_ACCOUNT;
    const { catalog, asOf } = when.value;
    const then = asOf ? when.value.at : undefined;
    const uses = await loadUses(op, account, catalog, { at: then });
    // Now is read again, since what has committed in the meantime began after the first reading.
    return ok(resolve(account, catalog, then ?? op.now(), uses));
  },
);

export const getAccount = operation(
  { name: "api.get-account", needs: "entitlements:read", kind: "read", audit: "counted" },
  async (op, { externalId }: { externalId: string }) => {
    const account = (await accountsByExternalId(op, [externalId])).get(externalId);
    return account ? ok(shownAccount(account)) : UNKNOWN_ACCOUNT;
  },
);

export const listAccounts = operation(
  { name: "api.list-accounts", needs: "entitlements:read", kind: "read", audit: "counted" },
  async (op, { cursor = "", limit }: { cursor?: string; limit: number }) => {
    const after = Buffer.from(cursor, "base64url").toString().replaceAll("\0", "");
    const rows = await op.db
      .select()
      .from(accounts)
      .where(gt(accounts.externalId, after))
      .orderBy(asc(accounts.externalId))
      .limit(limit + 1);
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return ok({
      accounts: rows.slice(0, limit).map(shownAccount),
      nextCursor: last ? Buffer.from(last.externalId).toString("base64url") : null,
    });
  },
);

export const listLedger = operation(
  { name: "api.list-ledger", needs: "entitlements:read", kind: "read", audit: "counted" },
  async (op, { cursor = "", limit }: { cursor?: string; limit: number }) => {
    const rows = await op.db
      .select({ entry: ledgerEntries, account: accounts.externalId })
      .from(ledgerEntries)
      .innerJoin(accounts, eq(accounts.id, ledgerEntries.accountId))
      .where(gt(ledgerEntries.number, Number(cursor.match(/^LE-(\d{1,9})$/)?.[1] ?? 0)))
      .orderBy(asc(ledgerEntries.number))
      .limit(limit + 1);
    const entries = rows.slice(0, limit).map(({ entry: { number, accountId, at, ...entry }, account }) => ({
      id: entryId(number),
      account,
      ...entry,
      at: at.toISOString(),
    }));
    return ok({ entries, nextCursor: (rows.length > limit && entries.at(-1)?.id) || null });
  },
);
