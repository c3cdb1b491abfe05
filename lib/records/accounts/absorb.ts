import { eq, sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { accounts, billingConcerns, claims, notes, receipts, stripeCustomers } from "@/db/schema";
import { count } from "@/lib/base/text/phrases";
import { endAt, hasEnded } from "@/lib/base/time/span";
import type { OtherAccount } from "@/lib/domain/changes/kind";
import { grantSpan, isBilled } from "@/lib/domain/entitlements/account-facts";
import { isMetered } from "@/lib/domain/features";
import { tallyStart } from "@/lib/domain/usage/period";
import type { Op } from "@/lib/kernel/operation/op";
import { loadUses } from "@/lib/records/usage/load-use";
import { addToTallies } from "@/lib/records/usage/write-tallies";
import { UNKNOWN } from "@/lib/records/webhooks/announce";
import type { Account } from "./load-account";
import { saveRows } from "./save-rows";

// The side of a merge that lies outside the rows of the account that stays.

const countIn = (op: Op, table: typeof receipts | typeof notes, accountId: string) =>
  op.db.$count(table, eq(table.accountId, accountId));

/** What would move besides the duplicate's rows, and why it cannot. */
export async function previewAbsorbing(
  op: Op,
  duplicateId: string,
  intoId: string,
): Promise<Pick<OtherAccount, "brings" | "obstacle">> {
  const counts = [
    [await countIn(op, receipts, duplicateId), "receipt"],
    [await countIn(op, notes, duplicateId), "note"],
  ] as const;
  const [{ isShared = false, isSending = false } = {}] = await queryRows<{ isShared: boolean; isSending: boolean }>(
    op.db,
    sql`select
      exists (select from receipts where account_id in (${duplicateId}, ${intoId}) group by external_id having count(*) > 1) as "isShared",
      exists (select from credits where account_id = ${duplicateId} and state not in ('paid', 'unpaid')) as "isSending"`,
  );
  return {
    brings: counts.flatMap(([number, noun]) => (number > 0 ? count(number, noun) : [])),
    obstacle: isShared
      ? "Both accounts have a receipt of the same id."
      : isSending
        ? "A credit or a change of the duplicate is still with billing."
        : undefined,
  };
}

/** Ends all that the duplicate has, and hands over what is not a matter of time. The caller holds both locks. */
export async function absorb(op: Op, duplicate: Account, into: Account, changeId: string): Promise<void> {
  const [now, { stored }] = [op.now(), duplicate];
  await carryUse(op, duplicate, into);
  const grants = stored.grants.map((grant) => (hasEnded(grantSpan(grant), now) ? grant : { ...grant, revokedAt: now }));
  const [terms, addOns, blocks, memberships] = [
    endAt(stored.terms, now),
    endAt(stored.addOns, now),
    endAt(stored.blocks, now),
    endAt(stored.memberships, now),
  ];
  await saveRows(op, duplicate, { ...stored, terms, addOns, blocks, memberships, grants }, changeId);

  for (const table of [receipts, claims, notes, billingConcerns])
    await op.db.update(table).set({ accountId: into.id }).where(eq(table.accountId, duplicate.id));
  await op.db
    .update(stripeCustomers)
    .set({ accountId: into.id, pinned: true })
    .where(eq(stripeCustomers.accountId, duplicate.id));
  const isBilledThere = duplicate.standing.covering.some(({ subscription }) => isBilled(subscription ?? null));
  const billing = (column: string) =>
    sql.raw(isBilledThere ? `coalesce(gone.${column}, stays.${column})` : `coalesce(stays.${column}, gone.${column})`);
  await op.db.execute(sql`
    update accounts stays set attributes = gone.attributes || stays.attributes, domain = coalesce(stays.domain, gone.domain),
      billing_id = ${billing("billing_id")}, billing_url = ${billing("billing_url")}
    from accounts gone where stays.id = ${into.id} and gone.id = ${duplicate.id}`);
  await op.db.update(accounts).set({ mergedInto: into.id }).where(eq(accounts.mergedInto, duplicate.id));
  await op.db
    .update(accounts)
    .set({ mergedInto: into.id, mergedAt: now, billingId: null, domain: null })
    .where(eq(accounts.id, duplicate.id));
  // Its id is announced from here on with the numbers of the account that stays, which must not fall.
  await op.db.execute(sql`
    insert into announcements (account_id, sequence, digest) select ${into.id}, sequence, ${UNKNOWN} from announcements where account_id = ${duplicate.id}
    on conflict (account_id) do update set sequence = greatest(announcements.sequence, excluded.sequence), digest = excluded.digest`);
  op.record({ type: "account.merged", changeId, accountId: duplicate.id, intoId: into.id });
}

/** What the duplicate has used of its meters in this period counts for the account that stays. */
async function carryUse(op: Op, duplicate: Account, into: Account): Promise<void> {
  const [catalog, now] = [await op.catalog(), op.now()];
  const meters = catalog.features.filter(isMetered);
  const uses = await loadUses(op, duplicate, catalog, { features: meters });
  const tallies = meters.flatMap((feature) => {
    const used = uses.get(feature.key)?.used;
    const startsAt = tallyStart(into, feature, now, op.rules.timeZone);
    return used ? { accountId: into.id, feature: feature.key, startsAt, used, reportedAt: now, isTotal: false } : [];
  });
  await addToTallies(op, tallies);
}
