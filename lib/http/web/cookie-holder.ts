import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { getToken } from "next-auth/jwt";
import { MINUTE } from "@/lib/base/time/span";
import type { Who } from "@/lib/kernel/operation/actor";
import type { Workspace } from "@/lib/kernel/workspace/workspace";

/** Opening a cookie takes as long as several queries. */
const opened = new LRUCache<string, Who>({ max: 1000, ttl: 5 * MINUTE });

/** Who a request's cookie names. It is for the operations to check that the sign-in still holds. */
export async function cookieHolder(headers: Pick<Headers, "get">, { keys, settings }: Workspace): Promise<Who> {
  const asked = {
    req: { headers: { cookie: headers.get("cookie") ?? "" } },
    secret: keys.cookieSecret,
    // Over https, next-auth gives it a name that only such a page can set.
    secureCookie: (settings.APP_URL ?? headers.get("x-forwarded-proto"))?.startsWith("https"),
  };
  const key = hash("sha256", JSON.stringify(asked));
  const known = opened.get(key);
  if (known) return known;
  const { sub: id, signInId } = (await getToken(asked)) ?? {};
  if (!id || typeof signInId !== "string") return { kind: "visitor" };
  const who: Who = { kind: "user", id, signInId };
  opened.set(key, who);
  return who;
}
