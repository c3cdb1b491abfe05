import { hash } from "node:crypto";
import { z } from "zod";
import { refuse } from "@/lib/base/result";
import { parseJson } from "@/lib/base/text/json";
import type { ResolvedEntitlement } from "@/lib/domain/entitlements/resolved";
import { readBody, statusOf } from "@/lib/http/web/http";
import type { Actor } from "@/lib/kernel/operation/actor";
import { checkFlags } from "./checks";
import { type Answer, type Asked, json } from "./exchange";
import { problemAnswer } from "./problem";
import { id } from "./schemas";

const requestSchema = z.object({ context: z.object({ targetingKey: z.unknown().optional() }).optional() });

/** The largest integer that every SDK reads: Java's has 32 bits. */
const UNLIMITED = 2 ** 31 - 1;

/** The protocol makes `variant` optional, but Python's provider fails without it. */
function evaluation({ feature, entitled, value, used, remaining, resetsAt, overage }: ResolvedEntitlement) {
  const answer = { key: feature, reason: "TARGETING_MATCH", metadata: {} };
  const onOrOff = { ...answer, value: entitled, variant: entitled ? "on" : "off" };
  if (resetsAt !== undefined) {
    // Metadata has no null, so what is unknown is left out.
    const figures = { allowance: value, used, remaining, resetsAt, overage, unlimited: value === "unlimited" };
    const known = Object.entries(figures).filter(
      ([, figure]) => figure !== null && figure !== "unlimited" && figure !== false,
    );
    return { ...onOrOff, metadata: Object.fromEntries(known) };
  }
  if (value === "unlimited")
    return { ...answer, value: UNLIMITED, variant: "unlimited", metadata: { unlimited: true } };
  if (typeof value === "number") return { ...answer, value: Math.min(value, UNLIMITED - 1), variant: "limited" };
  if (typeof value === "boolean") return onOrOff;
  // With no value, the protocol leaves the caller with its own default.
  if (value === null) return { ...answer, variant: "off" };
  return { ...answer, value: Array.isArray(value) ? { values: value } : value, variant: "set" };
}

/** OpenFeature's remote evaluation protocol, for one flag or with no `key` for all. */
export async function evaluateFlags(actor: Actor, request: Asked, key?: string): Promise<Answer> {
  if (actor.who.kind !== "key") return problemAnswer(refuse("sign-in.required", ""));
  const failure = (errorCode: string, errorDetails: string, status = 400) =>
    json({ key, errorCode, errorDetails }, status);

  const body = parseJson(await readBody(request, actor));
  if (!body.ok) return failure("PARSE_ERROR", body.message);
  const parsed = requestSchema.safeParse(body.value);
  if (!parsed.success) return failure("INVALID_CONTEXT", "The body must be an object with a context.");
  const { targetingKey } = parsed.data.context ?? {};
  if (!targetingKey) return failure("TARGETING_KEY_MISSING", "Set targetingKey to the account's external id.");
  const externalId = id.safeParse(targetingKey);
  if (!externalId.success)
    return failure("INVALID_CONTEXT", "targetingKey must be an account's external id, as a string.");

  const resolved = await checkFlags(actor, externalId.data, key);
  if (!resolved.ok)
    return statusOf(resolved) === 404 ? failure("INVALID_CONTEXT", resolved.message) : problemAnswer(resolved);

  const { staleness } = resolved.value;
  const flags = resolved.value.flags
    .map(evaluation)
    .map((flag) => (staleness ? { ...flag, metadata: { ...flag.metadata, ...staleness } } : flag));
  const answer = key === undefined ? { flags } : flags[0];
  if (!answer) return failure("FLAG_NOT_FOUND", "The catalog has no feature with that key.", 404);
  const text = JSON.stringify(answer);
  const headers = { ETag: `"${hash("sha256", text, "base64url")}"`, "Cache-Control": "no-cache" };
  if (request.headers.get("if-none-match")?.includes(headers.ETag)) return { status: 304, headers, body: null };
  return { status: 200, headers: { ...headers, "Content-Type": "application/json" }, body: text };
}
