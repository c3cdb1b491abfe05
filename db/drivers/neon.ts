import type { PoolClient } from "@neondatabase/serverless";
import { neonConfig, Pool } from "@neondatabase/serverless";
import { drizzle } from "drizzle-orm/neon-serverless";
import WebSocket from "ws";
import { type Connection, drizzleOptions } from "../database";
import { pooled } from "./pool";

/** Over WebSockets, which unlike Neon's HTTP driver have transactions. `proxy` stands in for Neon's own endpoint. */
export function connectNeon(url: string, proxy: string | undefined, onError: (error: Error) => void): Connection {
  neonConfig.webSocketConstructor = WebSocket;
  if (proxy) {
    const { host, pathname, protocol } = new URL(proxy);
    neonConfig.wsProxy = () => host + pathname;
    neonConfig.useSecureWebSocket = protocol === "wss:";
    neonConfig.pipelineConnect = false;
  }
  const openPool = (options: object) => new Pool({ connectionString: url, ...options });
  return {
    driver: "neon",
    ...pooled<PoolClient, Pool>(openPool, (through) => drizzle(through, drizzleOptions), onError),
  };
}
