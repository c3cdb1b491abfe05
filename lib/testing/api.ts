import { toResponse } from "@/lib/http/api/exchange";
import { answerApiRequest } from "@/lib/http/api/router";
import { type Actor, actorOf } from "@/lib/kernel/operation/actor";
import { bearerOf, SCOPES } from "@/lib/kernel/operation/key-token";
import { createKey } from "@/lib/staff/api-keys/keys";
import { must, type World } from "./world";

export async function newKey(world: World, scopes = Object.keys(SCOPES)): Promise<string> {
  return must(await createKey(world.operator, { name: "Test", scopes })).token;
}

export function senderOf({ workspace }: World, request: Request): Actor {
  return actorOf(workspace, bearerOf(request.headers), "api");
}

type Call = (
  path: string,
  body?: unknown,
  init?: { method?: string; headers?: Record<string, string> },
) => Promise<{ status: number; headers: Headers; body: unknown }>;

/** Calls `/api/v1`: a PUT when there is a body, and otherwise a GET. A string is sent as it is. */
export function apiClient(world: World, key: string): Call {
  return async (path, body, { method = body === undefined ? "GET" : "PUT", headers } = {}) => {
    const request = new Request(`http://127.0.0.1/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${key}`, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const response = toResponse(await answerApiRequest(senderOf(world, request), request));
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
}
