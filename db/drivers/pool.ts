import type { EventEmitter } from "node:events";
import { MINUTE, SECOND } from "@/lib/base/time/span";
import type { Connection, Database } from "../database";

interface Pool<Client> extends EventEmitter {
  connect(): Promise<Client>;
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  end(): Promise<void>;
}

/** No query is waited for beyond `query_timeout`. The longest are a migration's and a verification's. */
const POOLS = {
  main: { max: 10, connectionTimeoutMillis: 10 * SECOND, query_timeout: 10 * MINUTE },
  checks: { max: 3, connectionTimeoutMillis: 5 * SECOND, query_timeout: 5 * SECOND },
  events: { max: 8, connectionTimeoutMillis: 10 * SECOND, query_timeout: 30 * SECOND },
};

/** A server's three pools, each of which connects when it is first used. */
export function pooled<Client extends { release(broken?: boolean): void }, Own extends Pool<Client>>(
  openPool: (options: (typeof POOLS)["main"]) => Own,
  handleOn: (through: Own | Client) => Database,
  onError: (error: Error) => void,
): Omit<Connection, "driver"> {
  function open(options: (typeof POOLS)["main"]): { pool: Own; db: Database } {
    const pool = openPool(options);
    return { pool, db: databaseOn<Client, Own>(pool, handleOn, onError) };
  }
  const [main, checks, events] = [open(POOLS.main), open(POOLS.checks), open(POOLS.events)];
  return {
    db: main.db,
    apart: { checks: checks.db, events: events.db },
    query: (text, values) => main.pool.query(text, values),
    close: async () => void (await Promise.all([main, checks, events].map(({ pool }) => pool.end()))),
  };
}

export function databaseOn<Client extends { release(broken?: boolean): void }, Own extends Pool<Client>>(
  pool: Own,
  handleOn: (through: Own | Client) => Database,
  onError: (error: Error) => void,
): Database {
  // A dropped connection emits `error` on the pool when idle and on the client when in use, and either ends the process
  // unless something listens. The query in flight still rejects.
  pool.on("error", onError).on("connect", (client: EventEmitter) => client.on("error", onError));
  return Object.assign(handleOn(pool), { transaction: transactionsOn(pool, handleOn) });
}

/** Drizzle makes a new handle for each transaction, so each connection keeps one too, on which `statement` builds its queries once. */
function transactionsOn<Client extends { release(broken?: boolean): void }>(
  pool: Pool<Client>,
  handleOn: (client: Client) => Database,
): Database["transaction"] {
  const handles = new WeakMap<Client, Database>();
  return async (work, config) => {
    const client = await pool.connect();
    const connectionHandle = handles.get(client) ?? handleOn(client);
    handles.set(client, connectionHandle);
    let rolledBackFor: unknown;
    let isBroken = false;
    try {
      return await connectionHandle.transaction(
        (tx) =>
          work(Object.assign(tx, { connectionHandle })).catch((error) => {
            rolledBackFor = error;
            throw error;
          }),
        config,
      );
    } catch (error) {
      // If beginning, committing or rolling back failed, the connection may still be inside the transaction.
      isBroken = error !== rolledBackFor;
      throw error;
    } finally {
      client.release(isBroken);
    }
  };
}
