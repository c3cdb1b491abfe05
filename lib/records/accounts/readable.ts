import { type SQL, sql } from "drizzle-orm";
import { type Database, textArray, timestamptz } from "@/db/database";
import { type Preparable, shaped, unplanned } from "@/db/statement";
import type { Op } from "@/lib/kernel/operation/operation";

type Kinds = Record<"ordinary" | "restricted", boolean>;

const OWN_ID = sql`"accounts"."id"`;

/** Reading depends only on the principal and on `restricted`, so the policy is asked about both values. A key reads all. */
export function mayReadKinds(op: Op): Kinds {
  const may = (restricted: boolean) =>
    op.principal.scopes?.includes("entitlements:read") || op.may({ action: "account.read", resource: { restricted } });
  return { ordinary: may(false), restricted: may(true) };
}

/** A worker may be kept to a list of accounts besides. The plans matter only to one who reads a single kind. */
async function reachOf(op: Op): Promise<{ kinds: Kinds; plans: string[]; own?: string[] }> {
  const kinds = mayReadKinds(op);
  const { plans } = kinds.ordinary === kinds.restricted ? { plans: [] } : await op.catalog();
  return { kinds, plans: plans.filter((plan) => plan.restricted).map((plan) => plan.key), own: op.principal.accounts };
}

/** The condition that an account is one the actor may read, so that a query filters before it pages. */
export async function readable(op: Op, accountId: SQL = OWN_ID): Promise<SQL> {
  const { kinds, plans, own } = await reachOf(op);
  return conditionOf(accountId, kinds, {
    plans: textArray(plans),
    now: timestamptz(op.now()),
    own: own && textArray(own),
  });
}

/** A `statement` that has the same condition in it. */
export function amongReadable<Result>(
  name: string,
  build: (db: Database, readable: (accountId?: SQL) => SQL) => Preparable<Result>,
): (op: Op, values: Record<string, unknown>) => Promise<Result> {
  const statementFor = shaped(name, (db, { hasOwn, ...kinds }: Kinds & { hasOwn: boolean }) =>
    build(db, (accountId = OWN_ID) =>
      conditionOf(accountId, kinds, {
        plans: unplanned("plans", "text[]"),
        now: sql`${sql.placeholder("now")}::timestamptz`,
        own: hasOwn ? unplanned("own", "text[]") : undefined,
      }),
    ),
  );
  return async (op, values) => {
    const { kinds, plans, own } = await reachOf(op);
    const run = statementFor({ ...kinds, hasOwn: own !== undefined });
    return run(op.db, { ...values, plans, own, now: op.now().toISOString() });
  };
}

/** This has the SQL twin of `Standing.restricted`, and a property test holds the two together. */
function conditionOf(
  accountId: SQL,
  { ordinary, restricted }: Kinds,
  { plans, now, own }: { plans: SQL; now: SQL; own?: SQL },
): SQL {
  // Covering terms tie at infinity; with none, the terms that ended last come first.
  const isRestricted = sql`coalesce((
    select t.plan = any(${plans}) from terms t
    where t.account_id = ${accountId} and (t.starts_at is null or t.starts_at <= ${now} or t.ends_at <= ${now})
    order by case when t.ends_at <= ${now} then t.ends_at else 'infinity' end desc, 1 desc
    limit 1), false)`;
  const allowed =
    ordinary === restricted ? sql.raw(String(ordinary)) : restricted ? isRestricted : sql`not ${isRestricted}`;
  return own ? sql`(${accountId} = any(${own}::uuid[]) and ${allowed})` : allowed;
}
