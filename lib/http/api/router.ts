import { ok, refuse } from "@/lib/base/result";
import { parseJson } from "@/lib/base/text/json";
import { percentDecoded } from "@/lib/base/text/percent-decoded";
import { readBody } from "@/lib/http/web/http";
import type { Actor } from "@/lib/kernel/operation/actor";
import { checkHealth } from "@/lib/kernel/workspace/check-health";
import { ENDPOINTS } from "./endpoints";
import { type Answer, type Asked, json } from "./exchange";
import { problemAnswer } from "./problem";

const ROUTES = ENDPOINTS.map((endpoint) => ({
  endpoint,
  pattern: new RegExp(`^/api/v1${endpoint.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

export async function answerApiRequest(actor: Actor, request: Asked): Promise<Answer> {
  if (actor.who.kind !== "key") return problemAnswer(refuse("sign-in.required", ""));
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  const onPath = ROUTES.filter(({ pattern }) => pattern.test(pathname));
  const route = onPath.find(({ endpoint }) => endpoint.method === request.method.replace("HEAD", "GET"));
  if (onPath.length === 0)
    return problemAnswer(refuse("route.not-found", "There is no such route. /api/v1/openapi.json lists them."));
  if (!route) {
    const methods = onPath.map(({ endpoint }) => endpoint.method).join(", ");
    return problemAnswer(refuse("request.method", `This route takes ${methods}.`), { Allow: methods });
  }

  const { method, path, input, run, ownBody } = route.endpoint;
  // A check has an answer even while the database is away. Anything else is refused at once.
  const health =
    route.endpoint.name === "getEntitlements" && !searchParams.has("at") ? undefined : await checkHealth(actor);
  if (health && !health.ok) return problemAnswer(health);
  const bytes = method === "GET" ? undefined : await readBody(request, actor);
  const body = !bytes ? ok(undefined) : (ownBody?.read(request.headers, bytes) ?? parseJson(bytes));
  if (!body.ok) return problemAnswer(body);
  const parameters = Object.entries(pathname.match(route.pattern)?.groups ?? {}).map(([name, value]) => [
    name,
    percentDecoded(value),
  ]);
  const parsed = input.safeParse({ ...Object.fromEntries([...searchParams, ...parameters]), body: body.value });
  if (!parsed.success) {
    const errors = parsed.error.issues.map(({ path: [first, ...rest], message }) => ({
      pointer: first === "body" ? ["#", ...rest].join("/") : String(first),
      detail: message,
    }));
    return problemAnswer({
      ...refuse("request.unprocessable", errors.map(({ pointer, detail }) => `${pointer}: ${detail}.`).join(" ")),
      errors,
    });
  }

  const key = method === "PUT" ? request.headers.get("idempotency-key") : null;
  if (key && key.length > 255)
    return problemAnswer(refuse("request.invalid", "An Idempotency-Key has at most 255 characters."));
  const result = await run(actor, { ...parsed.data, ...(key && { idempotency: { key, route: path } }) } as never);
  return result.ok ? json(result.value, 200, { "Cache-Control": "no-store" }) : problemAnswer(result);
}
