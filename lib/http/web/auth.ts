import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { logError } from "@/lib/base/process/log";
import { ok, type Refusal, type Result } from "@/lib/base/result";
import { HOUR, SECOND } from "@/lib/base/time/span";
import { LIMITS } from "@/lib/domain/limits/limits";
import { sharedWorkspace } from "@/lib/host/workspace/shared-workspace";
import { actorOf } from "@/lib/kernel/operation/actor";
import type { Settings } from "@/lib/kernel/workspace/settings";
import { signInWithPassword, signInWithProvider } from "@/lib/staff/sign-in/sign-in";
import { signOut as endOwnSignIn } from "@/lib/staff/sign-in/sign-ins";
import { currentClient, isLocalRequest } from "./current-client";

declare module "next-auth" {
  interface User {
    userId?: string;
    signInId?: string;
  }
}

class SignInRefused extends CredentialsSignin {
  constructor(readonly refusal: Refusal) {
    super();
    this.code = refusal.code;
  }
}

function identityProviders(settings: Settings): NextAuthConfig["providers"] {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret, OIDC_NAME: name } = settings;
  if (!issuer) return [];
  // `idToken: false` adds the call to the UserInfo endpoint, where alone some providers give the email.
  return [
    {
      id: "oidc",
      type: "oidc",
      name,
      issuer,
      clientId,
      clientSecret,
      idToken: false,
      checks: ["pkce", "state", "nonce"],
    },
  ];
}

const claimsOf = (token = "") => JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());

/** The cookie only names a row of the table of sign-ins. That row, and the user's rights, are read at every request. */
export const { handlers, signIn, signOut } = NextAuth(async () => {
  const workspace = await sharedWorkspace();
  const { settings } = workspace;
  const visitor = actorOf(workspace, { kind: "visitor" }, "browser");
  return {
    secret: workspace.keys.cookieSecret,
    trustHost: true,
    useSecureCookies: settings.APP_URL?.startsWith("https"),
    pages: { signIn: "/sign-in", error: "/sign-in" },
    session: { strategy: "jwt", maxAge: (LIMITS.signInHours.range[1] * HOUR) / SECOND },
    providers: [
      Credentials({
        credentials: { email: {}, password: {} },
        async authorize({ email, password }) {
          const attempt = {
            email: String(email ?? ""),
            password: String(password ?? ""),
            client: await currentClient(settings),
            isLocal: await isLocalRequest(),
          };
          const result = await signInWithPassword(visitor, attempt);
          if (!result.ok) throw new SignInRefused(result);
          return result.value;
        },
      }),
      ...identityProviders(settings),
    ],
    callbacks: {
      async signIn({ user, account, profile }) {
        if (account?.type === "credentials") return true;
        const claimed = {
          idToken: claimsOf(account?.id_token),
          userInfo: { ...profile },
          client: await currentClient(settings),
        };
        const result = await signInWithProvider(visitor, claimed);
        if (!result.ok) return `/sign-in?error=${result.code}`;
        Object.assign(user, result.value);
        return true;
      },
      jwt: ({ token, user }) => (user ? { sub: user.userId, signInId: user.signInId } : token),
    },
    events: {
      async signOut(message) {
        const token = "token" in message ? message.token : null;
        if (token?.sub)
          await endOwnSignIn(
            actorOf(workspace, { kind: "user", id: token.sub, signInId: token.signInId as string }, "browser"),
          );
      },
    },
    logger: {
      error(error) {
        // A refused sign-in is in the audit log, a cookie from another workspace just means signed out, and a forged form is no fault of ours.
        const expected =
          error instanceof CredentialsSignin ||
          ["JWTSessionError", "MissingCSRF"].includes((error as { type?: string }).type ?? "");
        if (!expected) logError((error.cause as { err?: Error } | undefined)?.err ?? error, "Signing in failed");
      },
    },
  };
});

/** Sets the cookie, for a server action. */
export async function signInByPassword(credentials: { email: string; password: string }): Promise<Result<null>> {
  try {
    await signIn("credentials", { ...credentials, redirect: false });
    return ok(null);
  } catch (error) {
    if (error instanceof SignInRefused) return error.refusal;
    throw error;
  }
}
