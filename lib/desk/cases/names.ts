import { and, inArray, sql } from "drizzle-orm";
import { accounts, changes, grants, receipts } from "@/db/schema";
import { unplanned } from "@/db/statement";
import { ok } from "@/lib/base/result";
import type { Reference, StoredReferences } from "@/lib/domain/references";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { peopleByEmail } from "@/lib/records/accounts/people";
import { amongReadable } from "@/lib/records/accounts/readable";
import { userNames } from "@/lib/staff/users/colleagues";
import { workerNames } from "@/lib/staff/workers/worker";

export interface Name {
  label: string;
  /** An account's external id, a person's email, or what is written on a receipt. */
  detail?: string;
  accountId?: string;
  /** An account's page in the billing system that owns its subscription. */
  billingUrl?: string;
  isWorker?: true;
  /** What was written for a confirmed change, and for its denial. */
  reason?: string;
  denial?: string;
}

/** What the screen shows for each reference, by its name. One that the reader may not read is absent, like an unknown one. */
export type Names = Record<string, Name>;

const selectAccounts = amongReadable("account-names", (db, readable) => {
  const { id, name, externalId, billingUrl } = accounts;
  return db
    .select({ id, name, externalId, billingUrl })
    .from(accounts)
    .where(and(sql`${id} = any(${unplanned("accountIds", "uuid[]")})`, readable()));
});

export async function resolveNames(op: Op, references: StoredReferences): Promise<Names> {
  const targets = (kind: Reference["kind"]) =>
    Object.values(references).flatMap((reference) => (reference.kind === kind ? reference.target : []));
  const [grantIds, changeIds, receiptIds] = [targets("grant"), targets("change"), targets("receipt")];
  const { id, accountId, reason, denial, confirmedAt } = changes;
  const ofChanges =
    changeIds.length === 0
      ? []
      : await op.db.select({ id, accountId, reason, denial, confirmedAt }).from(changes).where(inArray(id, changeIds));
  const ofGrants =
    grantIds.length === 0
      ? []
      : await op.db
          .select({ id: grants.id, accountId: grants.accountId })
          .from(grants)
          .where(inArray(grants.id, grantIds));
  const ofReceipts =
    receiptIds.length === 0 ? [] : await op.db.select().from(receipts).where(inArray(receipts.id, receiptIds));
  const owned = [...ofGrants, ...ofChanges, ...ofReceipts];
  const accountIds = [...targets("acc"), ...owned.map(({ accountId }) => accountId)];
  const visible = accountIds.length === 0 ? [] : await selectAccounts(op, { accountIds });
  const people = await peopleByEmail(op, targets("per"));
  const users = await userNames(op, targets("usr"));
  const workers = await workerNames(op, targets("usr"));

  function nameOf({ kind, target, typed }: Reference): Name | undefined {
    if (kind === "per") {
      const person = people.find(({ email }) => email === target);
      return person ? { label: person.name, detail: person.email } : typed && { label: target };
    }
    if (kind === "usr" && workers.has(target)) return { label: workers.get(target) ?? "", isWorker: true };
    if (kind === "usr") return users.has(target) ? { label: users.get(target) ?? "" } : undefined;
    const accountId = kind === "acc" ? target : owned.find(({ id }) => id === target)?.accountId;
    const account = visible.find(({ id }) => id === accountId);
    if (!account) return undefined;
    if (kind === "acc")
      return {
        label: account.name,
        detail: account.externalId,
        accountId,
        billingUrl: account.billingUrl ?? undefined,
      };
    const receipt = ofReceipts.find((row) => row.id === target);
    if (receipt)
      return {
        label: receipt.externalId,
        detail: receipt.description ? op.keys.decrypt(receipt.description) : undefined,
      };
    const change = ofChanges.find((row) => row.id === target && row.confirmedAt);
    const written = change && {
      reason: op.keys.decrypt(change.reason),
      denial: change.denial ? op.keys.decrypt(change.denial) : undefined,
    };
    return { label: `the ${kind}`, ...written };
  }

  return Object.fromEntries(
    Object.entries(references)
      .map(([name, reference]) => [name, nameOf(reference)])
      .filter(([, shown]) => shown),
  );
}

/** For references that a tool has just returned, whose read is already on record. */
export const nameReferences = operation(
  { name: "case.name-references", needs: "case.work", kind: "read", audit: "optional" },
  async (op, references: StoredReferences) => ok(await resolveNames(op, references)),
);
