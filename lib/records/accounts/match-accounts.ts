import { and, asc, desc, eq, inArray, isNull, like, not, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { accounts } from "@/db/schema";
import { isEmail } from "@/lib/base/text/email";
import { fold, foldedWords } from "@/lib/base/text/fold";
import type { Op } from "@/lib/kernel/operation/operation";
import { accountIdsOf, findPeople } from "./people";
import { amongReadable, readable } from "./readable";

const name = accounts.foldedName;

// Folded text holds no `%` or `_`, so it is safe inside a LIKE pattern.
const conditions = {
  externalId: (typed: string) => eq(accounts.foldedExternalId, fold(typed)),
  wholeWords: (typed: string) =>
    and(like(name, `%${fold(typed)}%`), sql`' ' || ${name} || ' ' like ${`% ${fold(typed)} %`}`),
  fragments: (typed: string) =>
    fold(typed).length < 3
      ? like(name, `${fold(typed)}%`)
      : and(...foldedWords(typed).map((word) => like(name, `%${word}%`))),
};

const queryFor = (db: Database, where: SQL | undefined, order: SQL[] = []) =>
  db
    .select({ id: accounts.id, mergedInto: accounts.mergedInto })
    .from(accounts)
    .where(where)
    .orderBy(...order, asc(name), asc(accounts.id));

const selectNamed = amongReadable("accounts-named", (db, readable) =>
  queryFor(db, and(eq(name, sql.placeholder("name")), readable())).limit(sql.placeholder("limit")),
);

/** A duplicate's name and id lead to the account that it was merged into. */
const idsIn = (rows: { id: string; mergedInto: string | null }[]): string[] => [
  ...new Set(rows.map(({ id, mergedInto }) => mergedInto ?? id)),
];

async function selectIds(op: Op, where: SQL | undefined, order: SQL[], limit: number, offset = 0): Promise<string[]> {
  return idsIn(
    await queryFor(op.db, and(where, await readable(op)), order)
      .limit(limit)
      .offset(offset),
  );
}

async function idsByPerson(op: Op, emailOrName: string): Promise<string[]> {
  const [person, another] = await findPeople(op, emailOrName, { limit: 2 });
  return person && !another ? accountIdsOf(op, person) : [];
}

/** Readable accounts that `typed` names outright. A whole name wins, and an external id never hides name matches. */
export async function namedAccountIds(op: Op, typed: string, limit: number): Promise<string[]> {
  if (isEmail(typed)) return idsByPerson(op, typed);
  if (!fold(typed)) return [];
  const whole = idsIn(await selectNamed(op, { name: fold(typed), limit }));
  return whole.length > 0
    ? whole
    : selectIds(op, or(conditions.wholeWords(typed), conditions.externalId(typed)), [], limit);
}

/** Readable accounts that `typed` might be a slip for, or those of the one person with that name. They are offered, never taken. */
export async function similarAccountIds(op: Op, typed: string, limit: number): Promise<string[]> {
  const folded = fold(typed);
  if (folded.length < 2 || isEmail(typed)) return [];
  const [first = folded] = foldedWords(typed);
  const near = or(
    conditions.fragments(typed),
    sql`${name} % ${folded}`,
    sql`${folded} <% ${name}`,
    first.length > 2 ? like(name, `${first} %`) : undefined,
    eq(name, first),
  );
  const similar = await selectIds(op, near, [desc(sql`similarity(${name}, ${folded})`)], limit);
  return similar.length > 0 ? similar : (await idsByPerson(op, typed)).slice(0, limit);
}

/** The condition that a search box's words fit an account. Undefined where they fit none. */
export async function matchesSearch(op: Op, query: string): Promise<SQL | undefined> {
  if (isEmail(query)) return inArray(accounts.id, await idsByPerson(op, query));
  return fold(query) ? or(conditions.externalId(query), conditions.fragments(query)) : undefined;
}

/** A page of readable accounts for a search box, or of all of them for an empty query. */
export async function searchAccountIds(op: Op, query: string, limit: number, offset: number): Promise<string[]> {
  if (query === "") return selectIds(op, isNull(accounts.mergedInto), [], limit, offset);
  if (isEmail(query)) return selectIds(op, await matchesSearch(op, query), [], limit, offset);
  if (!fold(query)) return [];
  const byId = conditions.externalId(query);
  const contains = conditions.fragments(query);

  // Best first. Sorting by that would read every match, while each group alone can be read off an index in its order.
  const starts = like(name, `${fold(query)}%`);
  const ids = new Set<string>();
  for (const group of [byId, starts, and(contains, not(starts))]) {
    if (ids.size >= offset + limit) break;
    for (const id of await selectIds(op, group, [], offset + limit)) ids.add(id);
  }
  return [...ids].slice(offset, offset + limit);
}
