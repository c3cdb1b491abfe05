import { STATUS_CODES } from "node:http";
import type { z } from "zod";
import type { Refusal } from "@/lib/base/result";
import { statusOf } from "@/lib/http/web/http";
import { type Answer, json } from "./exchange";
import type { problemSchema } from "./schemas";

type Problem = z.infer<typeof problemSchema>;

const NO_KEY = "Send an API key that is in use, as “Authorization: Bearer …”.";

/** RFC 9457. The type is left blank, and `code` tells problems apart. */
export function problemAnswer(
  refusal: Refusal & Pick<Problem, "errors" | "accepted" | "duplicates">,
  headers: Record<string, string> = {},
): Answer {
  const status = statusOf(refusal);
  const { code, message, errors, accepted, duplicates, retryAfterSeconds } = refusal;
  const problem: Problem = {
    type: "about:blank",
    title: STATUS_CODES[status] ?? "",
    status,
    ...(status === 401 ? { code: "key.invalid", detail: NO_KEY } : { code, detail: message }),
    errors,
    accepted,
    duplicates,
  };
  return json(problem, status, {
    "Content-Type": "application/problem+json",
    ...(status === 401 && { "WWW-Authenticate": "Bearer" }),
    ...(retryAfterSeconds && { "Retry-After": String(retryAfterSeconds) }),
    ...headers,
  });
}
