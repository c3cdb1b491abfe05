import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Receiver {
  url: string;
  /** Every request, whatever the answer was. */
  received: { headers: IncomingHttpHeaders; body: string }[];
  answer: { status: number; body?: string; headers?: Record<string, string> } | "never";
  close(): Promise<void>;
}

/** The far end of a webhook. */
export async function startReceiver(): Promise<Receiver> {
  const server = createServer(async (request, response) => {
    receiver.received.push({ headers: request.headers, body: await text(request) });
    if (receiver.answer !== "never")
      response.writeHead(receiver.answer.status, receiver.answer.headers).end(receiver.answer.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const receiver: Receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    received: [],
    answer: { status: 200, body: "ok" },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return receiver;
}
