import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { UI_MESSAGE_STREAM_HEADERS } from "ai";
import { logError } from "@/lib/base/process/log";
import { percentDecoded } from "@/lib/base/text/percent-decoded";
import { type Answer, type Asked, json } from "@/lib/http/api/exchange";
import { evaluateFlags } from "@/lib/http/api/ofrep";
import { answerApiRequest } from "@/lib/http/api/router";
import { pollKey, unchangedVersions } from "@/lib/http/live/idle-polls";
import { type ChatReply, openChat } from "@/lib/http/web/chat";
import { cookieHolder } from "@/lib/http/web/cookie-holder";
import { refusalAnswer } from "@/lib/http/web/http";
import { ROUTE_POLICY, SECURITY_HEADERS } from "@/lib/http/web/security-headers";
import { type Actor, actorOf } from "@/lib/kernel/operation/actor";
import { bearerOf } from "@/lib/kernel/operation/key-token";
import type { Workspace } from "@/lib/kernel/workspace/workspace";

// Next takes longer to route a request than a check takes to answer. The busiest requests are handed straight to their routes' own handlers.

const FLAGS = /^\/ofrep\/v1\/evaluate\/flags(?:\/([^/?]+))?(?:\?|$)/;
const ENTITLEMENTS = /^\/api\/v1\/accounts\/[^/?]+\/entitlements(?:\?|$)/;

/** A body of up to this size is below any limit, and is gathered at once. */
const SMALL_BYTES = 16 * 1024;

const HEADERS = { ...SECURITY_HEADERS, "Content-Security-Policy": ROUTE_POLICY };

function bodyOf(request: IncomingMessage): Asked["body"] | Promise<Asked["body"]> {
  if (!(Number(request.headers["content-length"]) <= SMALL_BYTES)) return request.iterator({ destroyOnReturn: false });
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    request
      .on("data", (chunk) => chunks.push(chunk))
      .on("end", () => resolve(chunks))
      .on("error", reject);
  });
}

async function askedIn(request: IncomingMessage): Promise<Asked> {
  const { method = "", url = "", headers: all } = request;
  const headers = {
    get: (name: string) => all[name]?.toString() ?? null,
    [Symbol.iterator]: () =>
      Object.entries(all)
        .map(([name, value]): [string, string] => [name, String(value)])
        .values(),
  };
  return { method, url, headers, body: method === "GET" ? null : await bodyOf(request) };
}

async function fromProgram(
  workspace: Workspace,
  request: IncomingMessage,
  handle: (actor: Actor, asked: Asked) => Promise<Answer>,
): Promise<Answer> {
  const asked = await askedIn(request);
  return handle(actorOf(workspace, bearerOf(asked.headers), "api"), asked);
}

async function chat(workspace: Workspace, request: IncomingMessage): Promise<Answer | ChatReply> {
  const asked = await askedIn(request);
  const reply = await openChat(actorOf(workspace, await cookieHolder(asked.headers, workspace), "assistant"), asked);
  return reply.ok ? reply.value : refusalAnswer(reply);
}

/** The answer's text goes out at once. Any other part may wait this long for the next, since each write wakes the reader. */
const GATHER_MS = 20;

/** The SDK's own way passes each part through two more streams. A reply is small, so nothing waits for the reader. */
async function sendEvents(response: ServerResponse, { parts, headers }: ChatReply): Promise<void> {
  response.setHeaders(new Headers(UI_MESSAGE_STREAM_HEADERS)).writeHead(200, headers);
  let gathered = "";
  function send(): void {
    if (gathered) response.write(gathered);
    gathered = "";
  }
  const timer = setTimeout(send, GATHER_MS);
  for await (const part of parts) {
    if (!gathered) timer.refresh();
    gathered += `data: ${JSON.stringify(part)}\n\n`;
    if (part.type === "text-end") send();
  }
  clearTimeout(timer);
  response.end(`${gathered}data: [DONE]\n\n`);
}

/** Undefined for a request that is Next's. */
function answerTo(workspace: Workspace, request: IncomingMessage): Promise<Answer | ChatReply | undefined> | undefined {
  const { method, url = "" } = request;
  const flags = method === "POST" && FLAGS.exec(url);
  if (flags)
    return fromProgram(workspace, request, (actor, asked) =>
      evaluateFlags(actor, asked, flags[1] && percentDecoded(flags[1])),
    );
  if (method === "POST" ? url === "/api/v1/events" : method === "GET" && ENTITLEMENTS.test(url))
    return fromProgram(workspace, request, answerApiRequest);
  if (method === "POST" && url === "/api/chat") return chat(workspace, request);
  if (method !== "GET" || !url.startsWith("/api/version?")) return undefined;
  return unchangedVersions(workspace, pollKey(request.headers.cookie, url)).then(
    (versions) => versions && json(versions, 200, { "Cache-Control": "no-store" }),
  );
}

export function beforeNext(workspace: Workspace, next: RequestListener): RequestListener {
  return (request, response) => {
    const answering = answerTo(workspace, request);
    if (workspace.driver === "embedded" && !request.url?.startsWith("/api/version?")) workspace.watch.noteWaiting();
    if (!answering) return next(request, response);
    answering
      .then((answer) => {
        if (!answer) return next(request, response);
        const headers = { ...HEADERS, ...answer.headers };
        if ("parts" in answer) return sendEvents(response, { ...answer, headers });
        const length = answer.body === null ? {} : { "Content-Length": Buffer.byteLength(answer.body) };
        response.writeHead(answer.status, { ...headers, ...length }).end(answer.body);
      })
      .catch((error) => {
        if (!request.destroyed) logError(error, "A request failed");
        response.destroy();
      });
  };
}
