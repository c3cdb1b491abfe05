import { ok, type Refusal, type Result } from "@/lib/base/result";
import { type Answer, type Asked, json, toResponse } from "@/lib/http/api/exchange";
import { sizeGate } from "@/lib/kernel/limits/request-size";
import type { Actor } from "@/lib/kernel/operation/actor";

const STATUSES: [RegExp, number][] = [
  [/^sign-in\./, 401],
  [/^policy\.|^request\.cross-site$|^case\.not-assignee$/, 403],
  [/\.not-found$/, 404],
  [/^request\.method$/, 405],
  [/^request\.unprocessable$|^events\.refused$|^idempotency\.|^(date|query)\.invalid$|\.unknown$/, 422],
  [/^import\.running$|^query\.catching-up$|^database\./, 503],
  [/^turn\.busy$|^case\.closed$|^worker\.(paused|no-credential|unplaced)$|\.conflict$/, 409],
  [/^person\.erased$/, 410],
  [/\.too-(long|large)$/, 413],
  [/^limit\./, 429],
  [/^internal\.|^audit\.broken$/, 500],
];

export function statusOf({ code }: Refusal): number {
  return STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? 400;
}

export function refusalAnswer(refusal: Refusal): Answer {
  const { code, message, retryAfterSeconds: wait } = refusal;
  return json({ code, message }, statusOf(refusal), wait ? { "Retry-After": String(wait) } : {});
}

export const refusalResponse = (refusal: Refusal): Response => toResponse(refusalAnswer(refusal));

export function jsonResponse(result: Result<unknown>): Response {
  return result.ok
    ? Response.json(result.value, { headers: { "Cache-Control": "no-store" } })
    : refusalResponse(result);
}

/** With a `fileName`, a download. */
export function textResponse(result: Result<BodyInit>, { fileName = "", type = "text/plain" } = {}): Response {
  if (!result.ok) return refusalResponse(result);
  const headers = { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" };
  return new Response(result.value, {
    headers: fileName ? { ...headers, "Content-Disposition": `attachment; filename="${fileName}"` } : headers,
  });
}

/** It stops reading at the limit, and leaves the connection open for the refusal. */
export async function readBody({ body }: Pick<Asked, "body">, actor: Actor): Promise<Result<Buffer>> {
  const chunks: Uint8Array[] = [];
  const limit = sizeGate(actor);
  let size = 0;
  for await (const value of body && "getReader" in body ? body.values({ preventCancel: true }) : (body ?? [])) {
    size += value.length;
    const tooLarge = await limit.check(size);
    if (tooLarge) return tooLarge;
    chunks.push(value);
  }
  limit.done();
  return ok(Buffer.concat(chunks));
}
