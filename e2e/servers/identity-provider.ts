import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

const CLIENT = { client_id: "entitlement-assistant", client_secret: "a secret of the tests' provider" };

export interface IdentityProvider {
  env: Record<string, string>;
  /** Registers the product, whose address is known only once it listens. */
  admit(productUrl: string): void;
  close(): Promise<void>;
}

/** A real OpenID Connect provider, whose people go by their subject. Its one page takes that on trust. */
export async function startIdentityProvider(
  people: Record<string, { email: string; email_verified: boolean }>,
): Promise<IdentityProvider> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  // Another host name than the product's, so that the way back is a request from another site.
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;

  async function interact(provider: Provider, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const accountId = new URL(request.url ?? "", issuer).searchParams.get("subject");
    if (!accountId) {
      const buttons = Object.keys(people).map(
        (subject) => `<button name="subject" value="${subject}">${subject}</button>`,
      );
      response.writeHead(200, { "content-type": "text/html" }).end(`<form>${buttons.join("")}</form>`);
      return;
    }
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid email profile");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  return {
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: CLIENT.client_id, OIDC_CLIENT_SECRET: CLIENT.client_secret },
    admit(productUrl) {
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [`${productUrl}/api/auth/callback/oidc`] }],
        claims: { email: ["email", "email_verified"], profile: ["name"] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        cookies: { keys: ["for the tests alone"] },
        jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
        ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
        findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId, ...people[accountId] }) }),
      });
      const standard = provider.callback();
      server.on("request", (request, response) =>
        request.url?.startsWith("/interaction/") ? interact(provider, request, response) : standard(request, response),
      );
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
