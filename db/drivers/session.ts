import { Duplex } from "node:stream";
import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { type Connection, drizzleOptions } from "../database";
import { databaseOn } from "./pool";

/** One client's line to the embedded database, in Postgres's own protocol. */
export interface Session {
  /** The answer to whole messages. Inside a transaction, the session has the database to itself. */
  exchange(messages: Uint8Array): Promise<Uint8Array>;
  /** Rolls back what it has left open. */
  end(): Promise<void>;
}

/** What `pg` asks of a socket. It corks the messages of one query, so they come here together. */
function socketOn(session: Session): Duplex {
  const socket: Duplex = new Duplex({
    read() {},
    writev(chunks, done) {
      session.exchange(Buffer.concat(chunks.map(({ chunk }) => chunk))).then((answer) => {
        done();
        socket.push(answer);
      }, done);
    },
    final: () => socket.destroy(),
    destroy: (error, done) => session.end().then(() => done(error), done),
  });
  const connect = () => process.nextTick(() => socket.emit("connect"));
  return Object.assign(socket, { connect, setNoDelay() {}, ref() {} });
}

/** The same client as for a server, so both kinds of database get the same values, errors and prepared statements. */
export function connectionThrough(open: () => Session, Client = pg.Client): Connection {
  let ended: Promise<unknown> | undefined;
  const pool = new pg.Pool({
    Client,
    stream() {
      const socket = socketOn(open());
      ended = new Promise((resolve) => socket.once("close", resolve));
      return socket;
    },
    user: "postgres",
    database: "postgres",
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
  });
  return {
    driver: "embedded",
    db: databaseOn<pg.PoolClient, pg.Pool>(
      pool,
      (through) => drizzle(through, drizzleOptions),
      () => {},
    ),
    query: (text, values) => pool.query(text, values),
    async close() {
      await pool.end();
      await ended;
    },
  };
}
