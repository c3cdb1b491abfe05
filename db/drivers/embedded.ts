import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import type { Connection } from "../database";
import { durablyIn } from "./durable-folder";
import { connectionThrough, type Session } from "./session";

export interface Embedded extends Connection {
  openSession(): Session;
}

const extensions = { pg_trgm };
let blank: Promise<Blob> | undefined;

/**
 * Postgres inside this process: in a folder, where a commit is on the disk when it returns, or else in memory.
 * It does not guard its folder: the caller holds the folder's lock.
 */
export async function startEmbedded(storage?: { dataDir: string }): Promise<PGlite> {
  if (storage) return PGlite.create({ ...durablyIn(storage.dataDir), extensions });
  // Copying an empty database takes a quarter of the time of creating one.
  blank ??= PGlite.create().then((first) => first.dumpDataDir("none").finally(() => first.close()));
  return PGlite.create({ loadDataDir: await blank, extensions });
}

export async function connectEmbedded(storage?: { dataDir: string }): Promise<Embedded> {
  const database = await startEmbedded(storage);
  return connectionTo(database, () => database.close());
}

export function connectionTo(database: PGlite, afterwards: () => Promise<void>): Embedded {
  const openSession = sessionsOn(database);
  const connection = connectionThrough(() => openSession({ prepares: true }));
  return { ...connection, openSession, close: () => connection.close().then(afterwards) };
}

/** PGlite is one backend, so its sessions take turns, and only one of them may keep prepared statements. */
function sessionsOn(database: PGlite): (options?: { prepares: boolean }) => Session {
  let lastTurn = Promise.resolve();

  return ({ prepares } = { prepares: false }) => {
    let turn: Promise<() => void> | undefined;
    function takeTurn(): Promise<() => void> {
      const earlier = lastTurn;
      turn ??= new Promise((begin) => {
        lastTurn = new Promise((end) => earlier.then(() => begin(end)));
      });
      return turn;
    }
    async function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
      const endTurn = await takeTurn();
      try {
        return await work();
      } finally {
        if (!database.isInTransaction()) {
          turn = undefined;
          endTurn();
        }
      }
    }
    return {
      exchange: (messages) => inTurn(() => Buffer.from(database.execProtocolRawSync(messages))),
      end: () => inTurn(async () => void (await database.exec(prepares ? "rollback; deallocate all" : "rollback"))),
    };
  };
}
