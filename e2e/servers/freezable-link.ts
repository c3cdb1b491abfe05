import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface FreezableLink {
  url: string;
  /** While it is frozen, connections are accepted and stay open, and nothing passes. */
  freeze(frozen: boolean): void;
  close(): void;
}

export async function freezableLinkTo(databaseUrl: string): Promise<FreezableLink> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const sockets = new Set<Socket>();
  let isFrozen = false;
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(target);
    for (const [from, to] of [
      [client, database],
      [database, client],
    ] as const) {
      sockets.add(from);
      from.on("data", (bytes) => to.write(bytes)).on("error", () => to.destroy());
      from.on("close", () => sockets.delete(from) && to.destroy());
      if (isFrozen) from.pause();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    freeze(frozen) {
      isFrozen = frozen;
      for (const socket of sockets) socket[frozen ? "pause" : "resume"]();
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
