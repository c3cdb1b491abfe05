import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { productPath } from "@/lib/base/process/product-path";
import { StartupError } from "@/lib/base/process/startup-error";
import { publicUrl, type Settings } from "@/lib/kernel/workspace/settings";
import type { Workspace } from "@/lib/kernel/workspace/workspace";
import { clientHeaders } from "@/lib/staff/sign-in/proxy";
import { beforeNext } from "./before-next";
import { traceRequests } from "./trace-requests";

const IDLE_SWEEP_MS = 100;
/** Longer than a load balancer's usual minute, or it sends requests on connections that are just being closed. */
const KEEP_ALIVE_MS = 65_000;

const LINGER_MS = 1000;

const NOT_OPEN = { "content-type": "text/plain; charset=utf-8", "retry-after": "1", refresh: "1", connection: "close" };

export interface HttpServer {
  /** The one that it got, which for `PORT=0` is any free one. */
  port: number;
  prepare(workspace: Workspace, options: { dev: boolean }): Promise<void>;
  /** Until this is called, every request gets a 503. */
  open(): void;
  /** Refuses new connections, and resolves when the requests in hand are answered. */
  close(): Promise<void>;
}

/** Runs Next inside this process, so that the app and the command share one workspace and one embedded database. */
export async function listen(settings: Settings): Promise<HttpServer> {
  const { HOST, PORT, APP_URL } = settings;
  let app: RequestListener | undefined;
  let isOpen = false;
  const server = createServer((request, response) => {
    response.once("finish", () => request.complete || hangUpSoon(request));
    if (isOpen && app) app(request, response);
    else response.writeHead(503, NOT_OPEN).end(server.listening ? "Starting…" : "Stopping…");
  });
  server.keepAliveTimeout = KEEP_ALIVE_MS;

  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new StartupError(
        `Port ${PORT} on ${HOST} is already in use. Stop what is using it, or set PORT to another.`,
      );
    if (code === "EACCES")
      throw new StartupError(`This user may not listen on port ${PORT}. Set PORT to 1024 or higher.`);
    throw new StartupError(`HOST is ${HOST}, which is not an address of this machine (${code}).`);
  }
  const { port } = server.address() as AddressInfo;
  const { hostname } = new URL(publicUrl({ ...settings, APP_URL: undefined }));

  return {
    port,
    async prepare(workspace, { dev }) {
      if (!dev && !existsSync(productPath(".next", "BUILD_ID")))
        throw new StartupError("The app is not built yet. Run `npm run build` first.");
      Object.assign(
        process.env,
        { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" },
        // Tells the app that it can believe the headers from `clientHeaders`.
        { ENTITLEMENT_ASSISTANT_SERVES: "1" },
        APP_URL && { AUTH_URL: APP_URL },
      );
      const next = (await import("next")).default({
        dev,
        dir: productPath(),
        hostname,
        port,
        // Next drops every request to upgrade that is not its own, and Java's client asks for HTTP/2 that way. Only
        // reloading in development needs it to see them.
        httpServer: dev ? server : createServer(),
      });
      await next.prepare();
      const handle = next.getRequestHandler();
      app = traceRequests(
        beforeNext(workspace, (request, response) => {
          Object.assign(request.headers, clientHeaders(request, settings));
          handle(request, response);
        }),
      );
    },
    open() {
      isOpen = true;
    },
    async close() {
      isOpen = false;
      // A connection that is kept alive would otherwise stay for a minute after its last answer.
      const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
    },
  };
}

/** For a request that was answered before its body had come. The sender gets a moment to read the answer, which closing at once could discard. */
function hangUpSoon(request: IncomingMessage): void {
  // A reader that has stopped would hold the rest back, and the connection could take no other request.
  request.removeAllListeners("readable").removeAllListeners("data").resume();
  setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
}
