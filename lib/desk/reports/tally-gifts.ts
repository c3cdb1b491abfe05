import { and, eq, isNotNull, not } from "drizzle-orm";
import { insertMany, isAnyOf } from "@/db/bulk";
import { catalogVersions, changes, credits, gifts } from "@/db/schema";
import type { Money } from "@/lib/base/money/money";
import { ok } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { DAY, later } from "@/lib/base/time/span";
import { type Change, toChange } from "@/lib/desk/changes/change";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { worthOfGrant, worthOfTerm } from "@/lib/domain/catalog/worth";
import { ownAmong, seatsInUse } from "@/lib/domain/entitlements/account-facts";
import { standingAt } from "@/lib/domain/entitlements/standing";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { isMetered } from "@/lib/domain/features";
import { loadCatalog } from "@/lib/kernel/operation/load-catalog";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { type Account, loadUnchecked } from "@/lib/records/accounts/load-account";
import { givenBy } from "./giving";

const BATCH = 500;

type GiftRow = typeof gifts.$inferSelect;

/** Enters a batch of applied changes in `gifts`, and says whether there may be more. */
export async function tallySome(op: Op): Promise<boolean> {
  const isNew = and(isNotNull(changes.appliedAt), not(changes.tallied));
  const rows = await op.db
    .select({ row: changes, credit: credits })
    .from(changes)
    .leftJoin(credits, eq(credits.id, changes.id))
    .where(isNew)
    .limit(BATCH);
  if (rows.length === 0) return false;
  const accounts = new Map(
    (
      await loadUnchecked(
        op,
        rows.map(({ row }) => row.accountId),
      )
    ).map((one) => [one.id, one]),
  );
  const versions = await op.db
    .select({ at: catalogVersions.effectiveAt })
    .from(catalogVersions)
    .orderBy(catalogVersions.version);
  const catalogs = new Map<number, Catalog>();
  const wording = await op.wording();

  const entries: GiftRow[] = [];
  for (const { row, credit } of rows) {
    const [change, account, at] = [toChange(op, row), accounts.get(row.accountId), row.appliedAt];
    if (!at || !account || !row.confirmedBy) continue;
    const version = versions.findLastIndex((one) => one.at <= at);
    const catalog = catalogs.get(version) ?? (await loadCatalog(op.db, at));
    catalogs.set(version, catalog);
    const gift =
      credit && !credit.update ? creditGift(credit) : otherGift(change, account, { ...wording, catalog, now: at });
    const reasonHash = op.keys.lookupHash("reason", fold(change.reason));
    if (gift)
      entries.push({ changeId: row.id, accountId: account.id, userId: row.confirmedBy, at, reasonHash, ...gift });
  }
  // Two of these can run at once, and then write the same rows.
  await insertMany(
    op.db,
    gifts,
    entries.sort((a, b) => a.changeId.localeCompare(b.changeId)),
    { replacing: "changeId" },
  );
  await op.db
    .update(changes)
    .set({ tallied: true })
    .where(
      isAnyOf(
        changes.id,
        rows.map(({ row }) => row.id),
      ),
    );
  return rows.length === BATCH;
}

type Figures = Omit<GiftRow, "changeId" | "accountId" | "userId" | "at" | "reasonHash">;

/** A reversal is a credit below zero. */
const creditGift = ({ amount, currency }: Money): Figures => ({
  kind: "credit",
  subject: currency,
  days: 0,
  units: 0,
  amount,
  currency,
  endsAt: null,
  reached: null,
});

/** At the prices, the seats and the plan of the moment before it was applied. */
function otherGift(change: Change, account: Account, wording: Wording): Figures | undefined {
  const given = givenBy(change, wording);
  if (!given) return undefined;
  const { kind, subject, days, units } = given;
  const { catalog, now } = wording;
  const { effect, request } = change;
  const startsAt = new Date(effect.end?.before ?? effect.startsAt ?? now);
  const [seats, paid] = [seatsInUse(account, now) ?? 1, ownAmong(standingAt(account, catalog, startsAt).covering)];
  const quantity = isMetered(byKey(catalog.features, subject)) ? units : (request.quantity ?? 0);
  const worth =
    kind === "grant"
      ? worthOfGrant(catalog, subject, quantity, seats, days)
      : worthOfTerm(catalog, subject, paid?.plan, seats, days);
  return {
    ...{ kind, subject, days, units, amount: worth?.amount ?? null, currency: worth?.currency ?? null },
    endsAt: effect.end ? null : later(startsAt, days * DAY),
    reached: (kind === "grant" && effect.entitlements.find(({ feature }) => feature === subject)?.after) || null,
  };
}

/** The background's share, which leaves a report little to do. */
export const tallyGifts = operation(
  { name: "report.tally", needs: "system", kind: "read", audit: "optional" },
  async (op) => ok(await tallySome(op)),
);
