import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

interface Link {
  host: string;
  port: number;
  milliseconds: number;
}

/** A way to a database that adds so much to each round trip. It has a thread of its own, so that a busy client does not add more. */
export async function slowLinkTo(
  databaseUrl: string,
  milliseconds: number,
): Promise<{ url: string; close(): Promise<unknown> }> {
  const url = new URL(databaseUrl);
  const link: Link = { host: url.hostname, port: Number(url.port || 5432), milliseconds };
  const worker = new Worker(
    `import("tsx/esm/api").then(({ tsImport }) => tsImport(...${JSON.stringify([import.meta.url, import.meta.url])}))`,
    { eval: true, workerData: link },
  );
  const [port] = await once(worker, "message");
  url.host = `127.0.0.1:${port}`;
  return { url: url.href, close: () => worker.terminate() };
}

async function serve({ host, port, milliseconds }: Link): Promise<void> {
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ host, port, noDelay: true });
    client.on("data", (bytes) => setTimeout(() => database.write(bytes), milliseconds));
    database.pipe(client);
    client.on("error", () => database.destroy()).on("close", () => database.destroy());
    database.on("error", () => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  parentPort?.postMessage((server.address() as AddressInfo).port);
}

if (!isMainThread) await serve(workerData);
