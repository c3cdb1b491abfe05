import { getToken } from "next-auth/jwt";
import type { Who } from "@/lib/kernel/operation/actor";
import type { Workspace } from "@/lib/kernel/workspace/workspace";

/** Who a request's cookie names. Each operation checks for itself that the sign-in still holds. */
export async function cookieHolder(headers: Pick<Headers, "get">, { keys, settings }: Workspace): Promise<Who> {
  const token = await getToken({
    req: { headers: { cookie: headers.get("cookie") ?? "" } },
    secret: keys.cookieSecret,
    // Over https, next-auth gives it a name that only such a page can set.
    secureCookie: (settings.APP_URL ?? headers.get("x-forwarded-proto"))?.startsWith("https"),
  });
  const { sub: id, signInId } = token ?? {};
  return id && typeof signInId === "string" ? { kind: "user", id, signInId } : { kind: "visitor" };
}
