import { or, type SQL, sql } from "drizzle-orm";
import { textArray, timestamptz } from "@/db/database";
import { ok, type Result } from "@/lib/base/result";
import { dayOf, endOfDay, startOfDay } from "@/lib/base/time/calendar";
import { DAY, later } from "@/lib/base/time/span";
import { fieldOf, type Vocabulary } from "@/lib/domain/queries/fields";
import { numberIn, testerOf } from "@/lib/domain/queries/holds";
import { ANY, type Condition, isTest, type Path, type Test } from "@/lib/domain/queries/query";
import type { Snapshot } from "@/lib/domain/queries/snapshot";
import type { Op } from "@/lib/kernel/operation/operation";
import { matchesSearch } from "@/lib/records/accounts/match-accounts";
import { readable } from "@/lib/records/accounts/readable";
import { loadList, type Matched, type Miss, matchList } from "./match-list";
import { shapesWhere } from "./shapes";

export interface Scope {
  op: Op;
  words: Vocabulary;
  at: Date;
  snapshots: Map<number, Snapshot>;
  /** The features whose use is joined. */
  used: string[];
  /** It collects the names that matched no account, or several. */
  misses: Miss[];
}

const NEW_FOR = 7 * DAY;

export const aliasOfUse = (key: string, { used }: Scope): SQL => sql.raw(`u${used.indexOf(key)}`);

export const isOneOf = (shape: SQL, ids: number[]): SQL => sql`(${shape} = any(${sql.param(ids)}::int[]))`;

/** Only unknown use makes this null, and SQL's `and`, `or` and `not` then keep it null wherever that use would decide. */
export async function conditionSql(condition: Condition, scope: Scope): Promise<Result<SQL>> {
  if (isTest(condition)) return testSql(condition, scope);
  const parts: SQL[] = [];
  for (const part of "not" in condition ? [condition.not] : "all" in condition ? condition.all : condition.any) {
    const inner = await conditionSql(part, scope);
    if (!inner.ok) return inner;
    parts.push(sql`(${inner.value})`);
  }
  if ("not" in condition) return ok(sql`not ${parts[0]}`);
  return ok(parts.length === 0 ? sql`true` : sql.join(parts, "all" in condition ? sql` and ` : sql` or `));
}

/** The value of a field that a table holds. A use is its share, and an end is in milliseconds. */
export function columnSql({ field, key }: Path, scope: Scope): SQL {
  if (field === "used") return sql`${aliasOfUse(key ?? "", scope)}.share`;
  if (field === "ends") return key ? sql`to_timestamp((s.ends ->> ${key}::text)::float8 / 1000)` : sql`s.next_end`;
  if (field === "name") return sql`accounts.folded_name`;
  const value = sql`(accounts.attributes ->> ${key}::text)`;
  return fieldOf({ field }).operand(scope.words, key).type === "number" ? sql`${value}::numeric` : value;
}

async function testSql(test: Test, scope: Scope): Promise<Result<SQL>> {
  const { op, words, snapshots, at } = scope;
  const { field, key = "", operator, values } = test;
  if (fieldOf(test).read) return ok(isOneOf(sql`s.shape`, shapesWhere(snapshots, testerOf(test, words.catalog))));

  const isAny = values.includes(ANY);
  const anyOf = (parts: (SQL | undefined)[]) => or(...parts) ?? sql`false`;
  const among = (column: SQL, matched: Result<Matched>): Result<SQL> => {
    if (!matched.ok) return matched;
    scope.misses.push(...matched.value.misses);
    return ok(sql`${column} is not null and ${column} = any(${textArray(matched.value.ids)}::uuid[])`);
  };
  if (field === "parent")
    return isAny
      ? ok(sql`accounts.parent_id is not null and ${await readable(op, sql`accounts.parent_id`)}`)
      : among(sql`accounts.parent_id`, await matchList(op, values));
  if (field === "account") return isAny ? ok(sql`true`) : among(sql`s.account_id`, await matchList(op, values));
  if (field === "entered")
    return ok(sql`s.account_id in (select account_id from view_members
      where view_id = any(${textArray(values)}::uuid[]) and entered_at > ${timestamptz(later(at, -NEW_FOR))})`);
  if (field === "list" || (field === "name" && !isAny)) {
    const parts: (SQL | undefined)[] = [];
    for (const value of values) {
      const part =
        field === "list" ? among(sql`s.account_id`, await loadList(op, value)) : ok(await matchesSearch(op, value));
      if (!part.ok) return part;
      parts.push(part.value && sql`(${part.value})`);
    }
    return ok(anyOf(parts));
  }

  const column = columnSql(test, scope);
  if (isAny) return ok(sql`${column} is not null`);
  const sign = sql.raw(operator === ":" ? "=" : operator);
  const { type } = fieldOf(test).operand(words, test.key);
  const compared = values.map((value) => {
    if (type === "use")
      return value.endsWith("%")
        ? sql`${column} ${sign} ${Number.parseFloat(value)}::float8`
        : sql`${aliasOfUse(key, scope)}.used ${sign} ${value}::numeric`;
    if (type === "day") return endSql(column, operator, value, scope);
    if (type === "number")
      return sql`accounts.attributes -> ${key}::text ${sign} ${String(Math.min(numberIn(value), Number.MAX_VALUE))}::text::jsonb`;
    return type === "text"
      ? sql`lower(${column}) = lower(${value}::text)`
      : sql`${column} = ${value === "me" ? words.me : value}::text`;
  });
  if (type === "use") return ok(anyOf(compared));
  // An index serves the first form alone.
  return ok(
    field === "ends" && !key ? sql`${column} is not null and ${anyOf(compared)}` : sql`(${anyOf(compared)}) is true`,
  );
}

/** An end at midnight belongs to the day before, which is the last one. */
function endSql(end: SQL, operator: Test["operator"], value: string, { at, words: { timeZone } }: Scope): SQL {
  const ahead = value.endsWith("d") ? later(at, Number.parseInt(value, 10) * DAY) : undefined;
  if (ahead && operator !== ":") return sql`${end} ${sql.raw(operator)} ${timestamptz(ahead)}`;
  const day = ahead ? dayOf(ahead, timeZone) : value;
  const [first, last] = [timestamptz(startOfDay(day, timeZone)), timestamptz(endOfDay(day, timeZone))];
  return {
    ":": sql`(${end} > ${first} and ${end} <= ${last})`,
    "<": sql`${end} <= ${first}`,
    "<=": sql`${end} <= ${last}`,
    ">": sql`${end} > ${last}`,
    ">=": sql`${end} > ${first}`,
  }[operator];
}
