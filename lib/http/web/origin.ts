import { type Refusal, refuse } from "@/lib/base/result";
import type { Workspace } from "@/lib/kernel/workspace/workspace";

const CROSS_SITE = refuse(
  "request.cross-site",
  "This request came from another site. Behind a proxy, set APP_URL to the public address.",
);

/**
 * A browser says where a request comes from, and a page cannot make it lie. A request that says nothing is from a
 * program, which has the cookie only because its owner gave it.
 */
export function fromAnotherSite(headers: Pick<Headers, "get">, { settings, gates }: Workspace): Refusal | undefined {
  const origin = headers.get("origin");
  const ownHosts = [headers.get("host"), settings.APP_URL && new URL(settings.APP_URL).host];
  const isOwn =
    origin === null
      ? ["same-origin", "none", null].includes(headers.get("sec-fetch-site"))
      : URL.canParse(origin) && ownHosts.includes(new URL(origin).host);
  return gates.passes("same-origin", isOwn) ? undefined : CROSS_SITE;
}
