import { and, getTableColumns, isNotNull, isNull } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { accounts, addOns, terms } from "@/db/schema";
import { mergedSubscription } from "@/lib/domain/entitlements/account-facts";
import type { Op } from "@/lib/kernel/operation/operation";
import { passToChildren } from "@/lib/records/accounts/family";
import { editsOf, writeRows } from "@/lib/records/accounts/write-rows";
import { lockAccounts } from "@/lib/records/customers/locks";
import { splitTallies } from "@/lib/records/usage/split-tallies";
import { markChanged } from "@/lib/records/webhooks/announce";
import { concernsOf, storeConcerns } from "./concerns";
import { graceOf } from "./cover";
import { notifyOfConcerns } from "./notify-of-concerns";
import { reconcile } from "./reconcile";
import type { Rows, Statement } from "./statement";

const { changeId, extensionId, endWarned, endRecorded, ...TERM_COLUMNS } = getTableColumns(terms);

/** The accounts whose rows changed, by id. */
export type Restated = Map<string, { before: Rows; after: Rows }>;

/**
 * Brings accounts' own terms and add-ons in line with what billing or a file says, and tells the admins if something
 * new looks wrong. Whatever was given in a case is left alone. Accounts in `fresh` were made in this transaction and have no rows.
 */
export async function applyStatements(
  op: Op,
  stated: Statement[],
  fresh: ReadonlySet<string> = new Set(),
): Promise<Restated> {
  const statements = await forThoseThatStay(op, stated, fresh);
  const before = new Map<string, Rows>(statements.map(({ accountId }) => [accountId, { terms: [], addOns: [] }]));
  const known = [...before.keys()].filter((id) => !fresh.has(id));
  if (known.length > 0) {
    await lockAccounts(op, known);
    const own = and(isAnyOf(terms.accountId, known), isNull(terms.changeId));
    for (const row of await op.db.select(TERM_COLUMNS).from(terms).where(own))
      before.get(row.accountId)?.terms.push(row);
    for (const row of await op.db.select().from(addOns).where(isAnyOf(addOns.accountId, known)))
      before.get(row.accountId)?.addOns.push(row);
  }

  const [catalog, now, grace] = [await op.catalog(), op.now(), graceOf(op.actor.workspace.settings)];
  const after = new Map(before);
  for (const statement of statements) {
    const rows = after.get(statement.accountId);
    const circumstances = { catalog, now, grace: statement.exported ? { ...grace, lateRenewal: 0 } : grace };
    if (rows) after.set(statement.accountId, reconcile(rows, statement, circumstances));
  }

  const suspects = [
    ...statements.flatMap(({ accountId, concerns }) => (concerns?.length ? accountId : [])),
    ...[...after].flatMap(([accountId, rows]) => (rows.addOns.length > 0 ? accountId : [])),
  ];
  const concerns = async () => (await concernsOf(op, suspects)).map((concern) => JSON.stringify(concern));
  const earlier = new Set(await concerns());
  const changed = await store(op, [...before.values()], [...after.values()]);
  await storeConcerns(op, statements, fresh);
  if ((await concerns()).some((concern) => !earlier.has(concern))) await notifyOfConcerns(op);

  const older = [...changed].filter((id) => !fresh.has(id));
  await splitTallies(op, older);
  await passToChildren(op, older);
  await markChanged(op, [...changed]);
  const none = { terms: [], addOns: [] };
  return new Map([...changed].map((id) => [id, { before: before.get(id) ?? none, after: after.get(id) ?? none }]));
}

/** What is said of a duplicate is said of the account that it was merged into. */
async function forThoseThatStay(op: Op, statements: Statement[], fresh: ReadonlySet<string>): Promise<Statement[]> {
  const known = statements.flatMap(({ accountId }) => (fresh.has(accountId) ? [] : accountId));
  if (known.length === 0) return statements;
  const { id, mergedInto } = accounts;
  const merged = await op.db
    .select({ id, mergedInto })
    .from(accounts)
    .where(and(isAnyOf(id, known), isNotNull(mergedInto)));
  return statements.map((statement) => {
    const accountId = merged.find((row) => row.id === statement.accountId)?.mergedInto;
    return accountId
      ? { ...statement, accountId, subscription: mergedSubscription(statement.accountId, statement.subscription) }
      : statement;
  });
}

/** Returns the accounts whose rows differ. */
async function store(op: Op, before: Rows[], after: Rows[]): Promise<Set<string>> {
  const editsIn = <Row extends { id: string }>(rowsOf: (rows: Rows) => Row[]) =>
    editsOf(before.flatMap(rowsOf), after.flatMap(rowsOf));
  const [ofTerms, ofAddOns] = [editsIn(({ terms }) => terms), editsIn(({ addOns }) => addOns)];
  await writeRows(op, "term", ofTerms);
  await writeRows(op, "add-on", ofAddOns);
  const renewed = ofTerms.flatMap(({ row, was }) =>
    row.contract && was && Number(row.endsAt) !== Number(was.endsAt) ? row.id : [],
  );
  if (renewed.length > 0) await op.db.update(terms).set({ endWarned: false }).where(isAnyOf(terms.id, renewed));
  return new Set([...ofTerms, ...ofAddOns].map(({ row }) => row.accountId));
}
