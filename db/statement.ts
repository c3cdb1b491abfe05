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
