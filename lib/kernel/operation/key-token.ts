import { hash, randomBytes } from "node:crypto";

export const SCOPES = {
  "entitlements:read": "Read any account's entitlements",
  "customers:write": "Write accounts, people and subscriptions",
  "usage:write": "Report what accounts have used",
  "tickets:write": "Post tickets for triage",
};

/** Of an API key. A token for MCP has none of them. */
export type Scope = keyof typeof SCOPES;

export const isScope = (text: string): text is Scope => Object.hasOwn(SCOPES, text);

const PREFIXES = { api: "ea", mcp: "eam" };

type Claim = { id: string; hash: string };

const hashOf = (token: string) => hash("sha256", token, "base64url");

/** Its kind's prefix, its id, and 256 random bits. */
export function newToken(kind: keyof typeof PREFIXES): Claim & { token: string } {
  const id = crypto.randomUUID();
  const token = `${PREFIXES[kind]}_${id.replaceAll("-", "")}_${randomBytes(32).toString("hex")}`;
  return { id, token, hash: hashOf(token) };
}

function claimOf(kind: keyof typeof PREFIXES, headers: Pick<Headers, "get">): Claim | undefined {
  const token = headers.get("authorization")?.replace(/^bearer\s+/i, "") ?? headers.get("x-api-key") ?? "";
  const [, prefix, ...parts] =
    token.match(/^([a-z]+)_([0-9a-f]{8})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{12})_/) ?? [];
  return prefix === PREFIXES[kind] ? { id: parts.join("-"), hash: hashOf(token) } : undefined;
}

/** Who a request's headers claim to be. Each operation checks that claim for itself. */
export function bearerOf(headers: Pick<Headers, "get">): ({ kind: "key" } & Claim) | { kind: "visitor" } {
  const claim = claimOf("api", headers);
  return claim ? { kind: "key", ...claim } : { kind: "visitor" };
}

export const tokenClaimOf = (headers: Pick<Headers, "get">): Claim | undefined => claimOf("mcp", headers);
