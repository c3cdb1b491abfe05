import { hash } from "node:crypto";
import { type Placeholder, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database";

interface Prepared<Result> {
  execute(values?: Record<string, unknown>): Promise<Result>;
}

/** A transaction may name a handle on its own connection, which outlasts it. */
type OnConnection = Database & { connectionHandle?: Database };

/**
 * For a query that most requests make. Building a query costs Drizzle more than running it costs Postgres, and Drizzle ties
 * what it built to one handle. So this builds it once for the pool and once for each connection.
 * `build` takes its values from `sql.placeholder`.
 */
export function statement<Result>(
  name: string,
  build: (db: Database) => { prepare(name: string): Prepared<Result> },
): (db: OnConnection, values?: Record<string, unknown>) => Promise<Result> {
  const byHandle = new WeakMap<Database, Prepared<Result>>();
  return (db, values) => {
    const handle = db.connectionHandle ?? db;
    const built = byHandle.get(handle) ?? build(handle).prepare(name);
    byHandle.set(handle, built);
    return built.execute(values);
  };
}

/** For a query that is built at each call, in one of a few shapes. Postgres then plans each shape once for a connection. */
export function planned<Result>(query: {
  toSQL(): { sql: string };
  prepare(name: string): Prepared<Result>;
}): Promise<Result> {
  return query.prepare(hash("sha1", query.toSQL().sql)).execute();
}

export function placeholders<Name extends string>(...names: Name[]): Record<Name, Placeholder<Name>> {
  return Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as Record<Name, Placeholder<Name>>;
}

/** A list that Postgres does not look at while planning. It would otherwise plan the statement again for each short one. */
export const unplanned = (name: string, type: "uuid[]" | "text[]"): SQL =>
  sql`(select ${sql.placeholder(name)}::${sql.raw(type)})::${sql.raw(type)}`;
