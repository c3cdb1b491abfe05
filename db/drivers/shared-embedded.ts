import { randomBytes, timingSafeEqual } from "node:crypto";
import { on, once } from "node:events";
import type { AddressInfo } from "node:net";
import { deserialize, serialize } from "node:v8";
import type { PGlite, QueryOptions, Transaction } from "@electric-sql/pglite";
import { WebSocket, WebSocketServer } from "ws";
import type { Connection } from "../database";
import { connectionTo } from "./embedded";

// The server lends its embedded database to commands, over a socket on this machine. Whoever can read the data folder has the token.

export interface Loan {
  port: number;
  token: string;
}

type Call =
  /** `asText` has the types whose values are not to be parsed. */
  | { call: "query"; text: string; values?: unknown[]; rowMode?: QueryOptions["rowMode"]; asText: number[] }
  | { call: "exec"; text: string }
  | { call: "begin" | "commit" | "rollback" };

type Reply = { value: unknown } | { error: object };

export async function lend(database: PGlite): Promise<Loan & { close(): void }> {
  const token = randomBytes(32).toString("hex");
  const isToken = (given = "") =>
    Buffer.byteLength(given) === token.length && timingSafeEqual(Buffer.from(given), Buffer.from(token));
  const server = new WebSocketServer({
    host: "127.0.0.1",
    port: 0,
    verifyClient: ({ req }: { req: { headers: { authorization?: string } } }) => isToken(req.headers.authorization),
  });
  server.on("connection", (socket) => answer(database, socket).catch(() => socket.terminate()));
  await once(server, "listening");
  return {
    token,
    port: (server.address() as AddressInfo).port,
    close() {
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  };
}

/** A transaction has the database to itself, and is rolled back if its command goes away. */
async function answer(database: PGlite, socket: WebSocket): Promise<void> {
  const messages = on(socket, "message", { close: ["close"] });
  const reply = (work: Promise<unknown>) =>
    work
      .then(
        (value): Reply => ({ value }),
        ({ message, code, constraint }): Reply => ({ error: { message, code, constraint } }),
      )
      .then((outcome) => socket.send(serialize(outcome)));

  /** It says whether the calls ended with a commit. */
  async function serve(handle: PGlite | Transaction): Promise<boolean> {
    for (let next = await messages.next(); !next.done; next = await messages.next()) {
      const asked: Call = deserialize(next.value[0]);
      if (asked.call === "query") {
        const parsers = Object.fromEntries(asked.asText.map((type) => [type, String]));
        await reply(handle.query(asked.text, asked.values, { rowMode: asked.rowMode, parsers }));
      } else if (asked.call === "exec") await reply(handle.exec(asked.text));
      else if (asked.call !== "begin") return asked.call === "commit";
      else
        await reply(
          database.transaction(async (tx) => {
            await reply(Promise.resolve());
            if (!(await serve(tx))) await tx.rollback();
          }),
        );
    }
    return false;
  }
  await serve(database);
}

export async function borrow({ port, token }: Loan): Promise<Connection> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, {
    headers: { authorization: token },
    handshakeTimeout: 30_000,
  });
  const replies = on(socket, "message", { close: ["close"] });
  await once(socket, "open");

  async function send(call: Call): Promise<unknown> {
    socket.send(serialize(call));
    const { done, value } = await replies.next();
    if (done) throw new Error("The server that has the embedded database has stopped");
    const reply: Reply = deserialize(value[0]);
    if ("error" in reply) throw Object.assign(new Error(), reply.error);
    return reply.value;
  }
  const direct = {
    query: (text: string, values?: unknown[], { rowMode, parsers = {} }: QueryOptions = {}) =>
      send({ call: "query", text, values, rowMode, asText: Object.keys(parsers).map(Number) }),
    exec: (text: string) => send({ call: "exec", text }),
  };

  // As on the database itself, whatever is asked during a transaction waits for its end.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  }
  const client = {
    query: (...call: Parameters<typeof direct.query>) => inTurn(() => direct.query(...call)),
    exec: (text: string) => inTurn(() => direct.exec(text)),
    transaction: <T>(work: (tx: typeof direct) => Promise<T>) =>
      inTurn(async () => {
        await send({ call: "begin" });
        const result = await work(direct).catch(async (error) => {
          await send({ call: "rollback" });
          throw error;
        });
        await send({ call: "commit" });
        return result;
      }),
    close: () => inTurn(async () => socket.close()),
  };
  return { ...connectionTo(client as unknown as PGlite), isShared: true };
}
