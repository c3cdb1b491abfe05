import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

export interface CommitTrap {
  url: string;
  /**
   * Resolves at the commit of the next transaction that has such a statement: with the commit held back, or with it
   * done and the database's answer held back. That connection then stays silent.
   */
  at(statement: RegExp, moment: "before" | "after"): Promise<void>;
  close(): void;
}

/** A way to a Postgres server on which a test can stop its client at a chosen commit. */
export async function commitTrapTo(databaseUrl: string): Promise<CommitTrap> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  let trap: { statement: RegExp; moment: string; spring(): void } | undefined;

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(target);
    let marked: typeof trap;
    database.pipe(client);
    client.on("data", (bytes) => {
      const text = bytes.toString("latin1");
      if (trap?.statement.test(text)) marked = trap;
      if (!trap || marked !== trap || !text.includes("commit\0")) return void database.write(bytes);
      const { moment, spring } = trap;
      trap = undefined;
      database.unpipe(client);
      if (moment === "before") return spring();
      database.once("data", spring).resume().write(bytes);
    });
    client.on("error", () => database.destroy()).on("close", () => database.destroy());
    database.on("error", () => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    at: (statement, moment) =>
      new Promise((spring) => {
        trap = { statement, moment, spring };
      }),
    close: () => void server.close(),
  };
}
