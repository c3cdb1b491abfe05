import { sql } from "drizzle-orm";
import { batched } from "@/db/batched";
import { accounts } from "@/db/schema";
import { statement, unplanned } from "@/db/statement";
import { isId } from "@/lib/base/is-id";
import { refuse } from "@/lib/base/result";
import { type AttributeValues, forPolicies } from "@/lib/domain/attributes";
import { type AccountFacts, seatsInUse } from "@/lib/domain/entitlements/account-facts";
import { projected } from "@/lib/domain/entitlements/end-subscription";
import { type Standing, standingAt } from "@/lib/domain/entitlements/standing";
import type { AccountResource, PolicyQuestion } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";

/** Its facts are those that its schedule will leave, so that a question about any instant gets the right answer. */
export interface Account extends AccountFacts {
  id: string;
  externalId: string;
  name: string;
  domain: string | null;
  billingUrl: string | null;
  attributes: AttributeValues;
  /** Set for a duplicate, which has had nothing since it was merged. */
  mergedInto: string | null;
  mergedAt: Date | null;
  /** The rows as they are in the database, which is what a change starts from. */
  stored: AccountFacts;
  /** As of loading. */
  standing: Standing;
  resource: AccountResource;
}

/** The one answer for an account that does not exist and for one that the actor may not read. */
export const NO_SUCH_ACCOUNT = refuse("account.not-found", "There is no such account.");

const WHOLE = {
  terms: true,
  addOns: true,
  holds: true,
  blocks: true,
  grants: true,
  keptPlans: true,
  memberships: true,
  schedule: true,
} as const;

const readByIds = statement("accounts-by-ids", (db) =>
  db.query.accounts.findMany({ where: sql`${accounts.id} = any(${unplanned("ids", "uuid[]")})`, with: WHOLE }),
);

const readWithoutMembers = statement("accounts-without-members", (db) => {
  const { memberships: _, ...rest } = WHOLE;
  return db.query.accounts.findMany({ where: sql`${accounts.id} = any(${unplanned("ids", "uuid[]")})`, with: rest });
});

const selectByExternalIds = statement("accounts-by-external-ids", (db) =>
  db.query.accounts.findMany({
    where: sql`${accounts.externalId} = any(${sql.placeholder("ids")}::text[])`,
    with: WHOLE,
  }),
);

const readByExternalIds = batched((db, ids: string[]) => selectByExternalIds(db, { ids }));

/** Loads accounts in one snapshot and in the order given, whoever may read them. */
export async function loadUnchecked(op: Op, ids: string[], { members = true } = {}): Promise<Account[]> {
  if (ids.length === 0) return [];
  const order = new Map(ids.map((id, index) => [id, index]));
  const rows = members
    ? await readByIds(op.db, { ids })
    : (await readWithoutMembers(op.db, { ids })).map((row) => ({ ...row, memberships: [] }));
  const found = await accountsOf(op, rows);
  return found.sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
}

/** A duplicate's id answers for the account that it was merged into, except about a time before that. */
export async function loadByExternalId(op: Op, externalId: string, at?: Date): Promise<Account | undefined> {
  const own = (await readByExternalIds(op.db, externalId)).filter((row) => row.externalId === externalId);
  const [account] = await accountsOf(op, own);
  if (!account?.mergedInto || (at && account.mergedAt && at < account.mergedAt)) return account;
  const [into] = await loadUnchecked(op, [account.mergedInto]);
  return into && { ...into, externalId };
}

async function accountsOf(op: Op, rows: Awaited<ReturnType<typeof readByIds>>): Promise<Account[]> {
  const catalog = await op.catalog();
  const now = op.now();
  return rows.map((row) => {
    const stored = { ...row, terms: row.terms.map((term) => ({ ...term, givenHere: term.changeId !== null })) };
    const facts = projected(stored, catalog);
    const standing = standingAt(facts, catalog, now);
    const resource = {
      restricted: standing.restricted,
      seatsInUse: seatsInUse(facts, now) ?? undefined,
      attributes: forPolicies(row.attributes, op.rules.attributes),
    };
    return { ...row, ...facts, stored, standing, resource };
  });
}

/** Leaves out those that the actor may not read. */
export async function loadAccounts(op: Op, ids: string[]): Promise<Account[]> {
  return (await loadUnchecked(op, ids)).filter((account) => mayReadAccount(op, account));
}

export const mayReadAccount = (op: Op, account: Account): boolean => op.may(readingOf(op, account));

export async function loadAccount(op: Op, id: string): Promise<Account | undefined> {
  return isId(id) ? ifReadable(op, (await loadUnchecked(op, [id]))[0]) : undefined;
}

export function ifReadable(op: Op, account: Account | undefined): Account | undefined {
  return account && op.decide(readingOf(op, account)).outcome === "allowed" ? account : undefined;
}

function readingOf(
  { principal: { accounts: own } }: Op,
  { id, resource: { attributes, ...resource } }: Account,
): PolicyQuestion {
  return { action: "account.read", resource, ...(own && { context: { inWorkerAccounts: own.includes(id) } }) };
}

/** For a program, which names an account by its external id. */
export const UNKNOWN_ACCOUNT = refuse("account.not-found", "No account has that external id.");
