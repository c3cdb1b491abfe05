import { readFileSync } from "node:fs";
import { pathOf } from "@/lib/cli/routes";
import type { Product } from "./product";

export type Credentials = Record<string, string>;

const cookiesOf = (response: Response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** Signs a demo user in with no browser. */
export async function cookieFor(
  { url }: Product,
  name: string,
  { password = "demo-password", headers = {} } = {},
): Promise<Credentials> {
  const first = await fetch(`${url}/api/auth/csrf`, { headers });
  const { csrfToken } = await first.json();
  const signedIn = await fetch(`${url}/api/auth/callback/credentials`, {
    method: "POST",
    redirect: "manual",
    headers: { ...headers, cookie: cookiesOf(first) },
    body: new URLSearchParams({ csrfToken, email: `${name}@example.com`, password }),
  });
  const cookie = cookiesOf(signedIn);
  if (!cookie.includes("session-token")) throw new Error(`${name} could not sign in`);
  return { cookie };
}

/**
 * The server actions in the build by name, each with its id and a page that has it. Next publishes no way to call one but
 * through a page, and the access tests call each as users who never see its page. If the manifest changes, they fail.
 */
export function builtActions(): Map<string, { id: string; path: string }> {
  const { node } = JSON.parse(readFileSync(".next/server/server-reference-manifest.json", "utf8"));
  const actions = new Map();
  for (const [id, { exportedName, workers }] of Object.entries<{ exportedName: string; workers: object }>(node)) {
    if (actions.has(exportedName)) throw new Error(`Two actions are called ${exportedName}`);
    actions.set(exportedName, { id, path: pathOf(Object.keys(workers).at(-1) ?? "").replace(/\[\w+\]/g, "x") });
  }
  return actions;
}

let actions: ReturnType<typeof builtActions> | undefined;

/** Calls a server action as the page's script would. Returns what it answered, as text, or "redirect". */
export async function callAction(
  { url }: Product,
  name: string,
  args: unknown[],
  headers: Credentials,
): Promise<string> {
  actions ??= builtActions();
  const { id = "", path = "" } = actions.get(name) ?? {};
  const response = await fetch(url + path, {
    method: "POST",
    redirect: "manual",
    headers: { "next-action": id, "content-type": "text/plain", ...headers },
    body: JSON.stringify(args),
  });
  const text = await response.text();
  if (response.headers.has("x-action-redirect")) return "redirect";
  if (!response.ok) return `status ${response.status}`;
  const [, row] = text.match(/"a":"\$@(\w+)"/) ?? [];
  return text.match(new RegExp(`${row}:(\\{"(?:ok|error)".*|"\\$undefined")`))?.[1] ?? "unreadable";
}
