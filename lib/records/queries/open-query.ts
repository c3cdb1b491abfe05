import { type SQL, sql } from "drizzle-orm";
import { textArray, timestamptz } from "@/db/database";
import { ok, type Result, refuse } from "@/lib/base/result";
import type { Vocabulary } from "@/lib/domain/queries/fields";
import { type AccountQuery, type Path, type QueryText, testsIn } from "@/lib/domain/queries/query";
import { readQuery } from "@/lib/domain/queries/read-query";
import type { Snapshot } from "@/lib/domain/queries/snapshot";
import type { Op } from "@/lib/kernel/operation/operation";
import { readAsOf } from "@/lib/records/accounts/as-of";
import { loadStaff } from "@/lib/records/accounts/attributes";
import { mayReadKinds } from "@/lib/records/accounts/readable";
import { aliasOfUse, conditionSql, isOneOf, type Scope } from "./condition-sql";
import type { Miss } from "./match-list";
import { pastUses } from "./past-uses";
import { catchUp } from "./projection";
import { loadSnapshots, shapesWhere } from "./shapes";

/** A query that is ready to be run. In its SQL, `s` is the stretch that an account is in. */
export interface OpenQuery extends Scope {
  query: AccountQuery;
  /** Set for a past instant. */
  asOf?: string;
  /** The tables, and then what the actor may read. `join` says how `accounts` comes in. */
  from(join: "join" | "left join"): SQL;
  /** It is null for an account whose unknown use would decide it. */
  matches: SQL;
  misses: Miss[];
}

export async function loadVocabulary(op: Op): Promise<Vocabulary> {
  const { attributes, timeZone } = op.rules;
  const staff = attributes.some(({ type }) => type === "user") ? await loadStaff(op) : [];
  return { catalog: await op.catalog(), timeZone, attributes, staff, me: op.principal.id };
}

export const pathsIn = ({ where, sort, group, total }: AccountQuery): Path[] => [
  ...testsIn(where),
  ...[sort, group, total].flatMap((path) => path ?? []),
];

export const coversSql = (stretch: string, at: SQL): SQL =>
  sql`(${sql.raw(stretch)}.starts_at is null or ${sql.raw(stretch)}.starts_at <= ${at})
    and (${sql.raw(stretch)}.ends_at is null or ${sql.raw(stretch)}.ends_at > ${at})`;

/** Reads a query, and has the projection catch up. Every way of asking about many accounts starts here. */
export async function openQuery(op: Op, text: QueryText): Promise<Result<OpenQuery>> {
  const when = await readAsOf(op, text.at || undefined);
  if (!when.ok) return when;
  const { catalog, asOf } = when.value;
  if (when.value.at > op.now()) return refuse("query.invalid", "A query is about now, or about a day that has passed.");
  const words = { ...(await loadVocabulary(op)), catalog };
  const query = readQuery(text, words);
  if (!query.ok) return query;

  const used = [...new Set(pathsIn(query.value).flatMap(({ field, key = "" }) => (field === "used" ? key : [])))];
  const behind = await catchUp(op, { withUse: used.length > 0 && !asOf });
  if (behind) return behind;
  // What has committed in the meantime began after the first reading of the clock.
  const at = asOf ? when.value.at : op.now();
  const uses = asOf && used.length > 0 ? await pastUses(op, catalog, at) : ok(sql`account_uses`);
  if (!uses.ok) return uses;

  const scope: Scope = { op, words, at, used, snapshots: await loadSnapshots(op, catalog), misses: [] };
  const matches = await conditionSql(query.value.where, scope);
  if (!matches.ok) return matches;
  const visible = await visibleSql(op, asOf ? undefined : scope.snapshots);
  const joins = used.map((key) => {
    const use = aliasOfUse(key, scope);
    return sql`left join ${uses.value} ${use} on ${use}.account_id = s.account_id and ${use}.feature = ${key}`;
  });
  const from = (join: string) => sql`
    from account_stretches s ${sql.raw(join)} accounts on accounts.id = s.account_id ${sql.join(joins, sql` `)}
    where ${coversSql("s", timestamptz(at))} and ${visible}`;
  return ok({ ...scope, query: query.value, asOf, from, matches: matches.value });
}

/** Who may read an account goes by how it stands now, also in a question about the past, which has no `present`. */
async function visibleSql(op: Op, present?: Map<number, Snapshot>): Promise<SQL> {
  const { ordinary, restricted } = mayReadKinds(op);
  const own = op.principal.accounts;
  const isOwn = own ? sql`s.account_id = any(${textArray(own)}::uuid[])` : sql`true`;
  if (ordinary === restricted) return ordinary ? isOwn : sql`false`;

  const snapshots = present ?? (await loadSnapshots(op, await op.catalog()));
  const hidden = shapesWhere(snapshots, ({ standing }) => standing.restricted !== restricted);
  if (present) return sql`${isOwn} and not ${isOneOf(sql`s.shape`, hidden)}`;
  return sql`${isOwn} and not exists (select from account_stretches n
    where n.account_id = s.account_id and ${coversSql("n", timestamptz(op.now()))} and ${isOneOf(sql`n.shape`, hidden)})`;
}
