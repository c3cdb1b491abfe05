import http from "node:http";
import https from "node:https";
import { useAgent as agentFor } from "request-filtering-agent";
import { Webhook } from "standardwebhooks";
import { PRIVATE_ADDRESS, resolvesPrivately } from "@/lib/base/private-address";
import { causesOf } from "@/lib/base/process/log";
import { SECOND } from "@/lib/base/time/span";

const TIMEOUT_MS = 15_000;

export interface Posting {
  id: string;
  url: string;
  secrets: string[];
  body: string;
}

export interface Tried {
  delivered: boolean;
  outcome: string;
  status?: number;
  /** How long the endpoint has asked to be left alone, in milliseconds. */
  pause?: number;
}

const NOT_HTTPS = "That address does not begin with https://. Remove it, and add one that does.";

/**
 * Signs and sends one delivery, and never rejects. The address is checked as the socket connects, so a name that
 * resolves to a private one is caught too. A redirect is not followed, and nothing of the answer is kept but its status and `Retry-After`.
 */
export async function post({ id, url, secrets, body }: Posting, allowPrivate: boolean): Promise<Tried> {
  if (!allowPrivate && !url.startsWith("https:")) return { delivered: false, outcome: NOT_HTTPS };
  const now = new Date();
  const headers = {
    "content-type": "application/json",
    "content-length": Buffer.byteLength(body),
    "user-agent": "entitlement-assistant",
    "webhook-id": id,
    "webhook-timestamp": Math.floor(now.getTime() / 1000),
    "webhook-signature": secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(" "),
  };
  const options = {
    method: "POST",
    headers,
    agent: agentFor(url, { allowPrivateIPAddress: allowPrivate }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };

  return new Promise<http.IncomingMessage>((resolve, reject) => {
    (url.startsWith("https:") ? https : http)
      .request(url, options, (response) => resolve(response.destroy()))
      .on("error", reject)
      .end(body);
  }).then(
    ({ statusCode: status = 0, headers }) => ({
      delivered: status >= 200 && status < 300,
      outcome: `Answered ${status}`,
      status,
      pause: pauseIn(headers["retry-after"]),
    }),
    async (error) => {
      const isPrivate = !allowPrivate && (await resolvesPrivately(new URL(url)));
      return { delivered: false, outcome: isPrivate ? PRIVATE_ADDRESS : failureOf(error) };
    },
  );
}

function failureOf(error: NodeJS.ErrnoException): string {
  if (error.name === "AbortError") return `No answer within ${TIMEOUT_MS / 1000} seconds`;
  return `Could not connect (${error.code ?? causesOf(error).at(-1)})`;
}

/** `Retry-After` is a number of seconds, or a date. */
function pauseIn(retryAfter = ""): number | undefined {
  const pause = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - Date.now();
  return pause > 0 ? pause : undefined;
}
