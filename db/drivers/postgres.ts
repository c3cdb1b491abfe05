import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { type Connection, drizzleOptions } from "../database";
import { pooled } from "./pool";

export function connectPostgres(url: string, onError: (error: Error) => void): Connection {
  // Statements that are asked for together go out at once, so the database need not wait while this process is busy.
  const openPool = (options: pg.PoolConfig) => new pg.Pool({ connectionString: url, pipeline: true, ...options });
  return {
    driver: "postgres",
    ...pooled<pg.PoolClient, pg.Pool>(openPool, (through) => drizzle(through, drizzleOptions), onError),
  };
}
