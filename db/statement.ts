import { hash } from "node:crypto";
import { type Placeholder, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database";

interface Prepared<Result> {
  execute(values?: Record<string, unknown>): Promise<Result>;
}

/** A transaction may name a handle on its own connection, which outlasts it. */
type OnConnection = Database & { connectionHandle?: Database };

export interface Preparable<Result> {
  prepare(name: string): Prepared<Result>;
}

type Statement<Result> = (db: OnConnection, values?: Record<string, unknown>) => Promise<Result>;

/**
 * For a query that most requests make. Building a query costs Drizzle more than running it costs Postgres, and Drizzle ties
 * what it built to one handle. So this builds it once for the pool and once for each connection.
 * `build` takes its values from `sql.placeholder`.
 */
export function statement<Result>(name: string, build: (db: Database) => Preparable<Result>): Statement<Result> {
  const byHandle = new WeakMap<Database, Prepared<Result>>();
  return (db, values) => {
    const handle = db.connectionHandle ?? db;
    const built = byHandle.get(handle) ?? build(handle).prepare(name);
    byHandle.set(handle, built);
    return built.execute(values);
  };
}

/** For a query that has a few shapes, such as the columns that are given. Each shape is a statement of its own. */
export function shaped<Shape, Result>(
  name: string,
  build: (db: Database, shape: Shape) => Preparable<Result>,
): (shape: Shape) => Statement<Result> {
  const byShape = new Map<string, Statement<Result>>();
  return (shape) => {
    const key = JSON.stringify(shape);
    const own = byShape.get(key) ?? statement(`${name}-${hash("sha1", key, "base64url")}`, (db) => build(db, shape));
    byShape.set(key, own);
    return own;
  };
}

export function placeholders<Name extends string>(...names: Name[]): Record<Name, Placeholder<Name>> {
  return Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as Record<Name, Placeholder<Name>>;
}

/** A list that Postgres does not look at while planning. It would otherwise plan the statement again for each short one. */
export const unplanned = (name: string, type: "uuid[]" | "text[]"): SQL =>
  sql`(select ${sql.placeholder(name)}::${sql.raw(type)})::${sql.raw(type)}`;
