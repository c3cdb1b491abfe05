import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { drizzle } from "drizzle-orm/pglite";
import { fromPglite } from "pg-boss";
import { type Connection, drizzleOptions } from "../database";
import { durablyIn } from "./durable-folder";

/**
 * Postgres inside this process: in a folder, where a commit is on the disk when it returns, or else in memory.
 * It does not guard its folder: the caller holds the folder's lock.
 */
export async function connectEmbedded(storage?: { dataDir: string }): Promise<Connection & { client: PGlite }> {
  return connectionTo(await PGlite.create({ ...(storage && durablyIn(storage.dataDir)), extensions: { pg_trgm } }));
}

export function connectionTo(client: PGlite): Connection & { client: PGlite } {
  const { executeSql: query } = fromPglite(client);
  return { driver: "embedded", db: drizzle({ client, ...drizzleOptions }), query, client, close: () => client.close() };
}
