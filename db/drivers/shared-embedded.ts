import { randomBytes, timingSafeEqual } from "node:crypto";
import { on, once } from "node:events";
import type { AddressInfo } from "node:net";
import pg from "pg";
import { WebSocket, WebSocketServer } from "ws";
import type { Connection } from "../database";
import { connectionThrough, type Session } from "./session";

// The server lends its embedded database to commands, over a socket on this machine. Whoever can read the data folder has the token.

export interface Loan {
  port: number;
  token: string;
}

export async function lend(openSession: () => Session): Promise<Loan & { close(): void }> {
  const token = randomBytes(32).toString("hex");
  const isToken = (given = "") =>
    Buffer.byteLength(given) === token.length && timingSafeEqual(Buffer.from(given), Buffer.from(token));
  const server = new WebSocketServer({
    host: "127.0.0.1",
    port: 0,
    verifyClient: ({ req }: { req: { headers: { authorization?: string } } }) => isToken(req.headers.authorization),
  });
  server.on("connection", (socket) => relay(socket, openSession()).catch(() => socket.terminate()));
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

async function relay(socket: WebSocket, session: Session): Promise<void> {
  try {
    for await (const [messages] of on(socket, "message", { close: ["close"] }))
      socket.send(await session.exchange(messages));
  } finally {
    await session.end();
  }
}

/** The names of prepared statements are the server's. */
class Borrower extends pg.Client {
  override query = ((asked: string | pg.QueryConfig, ...rest: []) =>
    super.query(typeof asked === "string" ? asked : { ...asked, name: undefined }, ...rest)) as pg.Client["query"];
}

function sessionAt({ port, token }: Loan): Session {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, {
    headers: { authorization: token },
    handshakeTimeout: 30_000,
  });
  const [answers, opened] = [on(socket, "message", { close: ["close"] }), once(socket, "open")];
  return {
    async exchange(messages) {
      await opened;
      socket.send(messages);
      const { done, value } = await answers.next();
      if (done) throw new Error("The server that has the embedded database has stopped");
      return value[0];
    },
    end: async () => socket.close(),
  };
}

export const borrow = (loan: Loan): Connection => ({
  ...connectionThrough(() => sessionAt(loan), Borrower),
  isShared: true,
});
