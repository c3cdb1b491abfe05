import { createHook } from "node:async_hooks";
import { eq, NoopLogger, sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { users } from "@/db/schema";
import { startTurn } from "@/lib/agents/assistant/start-turn";
import { HOUR, MINUTE } from "@/lib/base/time/span";
import { resetPassword } from "@/lib/desk/users/manage-user";
import { pageVersion } from "@/lib/http/live/page-version";
import { checkSetupToken } from "@/lib/staff/users/first-admin";
import { inviteUser } from "@/lib/staff/users/invitations";
import { actorFor, attempt, limitTo, signedIn, standingOf, visitorOf } from "@/lib/testing/signing-in";
import { demoWorld, must } from "@/lib/testing/world";
import { clientOf } from "./client";
import { alignDemoPassword } from "./demo-password";
import { resumeSignIn } from "./resume-sign-in";
import { signInWithProvider } from "./sign-in";
import { signInOptions } from "./sign-in-options";
import { setSignInRules } from "./sign-in-rules";
import { signOut } from "./sign-ins";

test("every failure looks the same, and takes the same work: one hash, and as many statements", async () => {
  const world = await demoWorld();
  must(await inviteUser(world.operator, { name: "Noor", email: "noor@example.com", roles: [{ role: "admin" }] }));
  const alex = await world.db.query.users.findFirst({ where: eq(users.email, "alex@example.com") });
  expect(alex.passwordHash).toMatch(/^\$argon2id\$/);
  // Node gives the library's work on its thread pool no name, and gives all other work one.
  let hashes = 0;
  const watch = createHook({ init: (_, type) => void (type === "undefined" && hashes++) }).enable();
  onTestFinished(() => watch.disable());
  const logQuery = vi.spyOn(NoopLogger.prototype, "logQuery");
  onTestFinished(() => logQuery.mockRestore());

  const work = [];
  for (const email of ["alex@example.com", "nobody@example.com", "casey@example.com", "noor@example.com", "\u0000"]) {
    await world.workspace.audit.settled();
    logQuery.mockClear();
    hashes = 0;
    expect(await attempt(world, { email, password: email.startsWith("casey") ? "demo-password" : "wrong" })).toEqual({
      ok: false,
      code: "sign-in.failed",
      message: "That email and password do not match an active user.",
    });
    expect(hashes).toBe(1);
    work.push(
      logQuery.mock.calls.filter(([statement]) => /"(users|security_events|rate_counters)"/.test(statement)).length,
    );
  }
  expect(work).toEqual(Array(5).fill(4));
});

test.each([
  [10, "email", (index) => ({ address: `address ${index}` })],
  [30, "address", (index) => ({ email: `guess${index}@example.com` })],
])("%i failed tries a minute per %s", async (most, by, vary) => {
  const world = await demoWorld();
  const answers = await Promise.all(
    Array.from({ length: most + 5 }, (_, index) => attempt(world, { password: "wrong", ...vary(index) })),
  );
  expect(answers.filter(({ code }) => code === "sign-in.failed")).toHaveLength(most);
  expect(await attempt(world)).toMatchObject({ code: `limit.sign-ins-by-${by}` });
  world.advance(MINUTE);
  for (let count = 0; count < 12; count++) must(await attempt(world, { email: " Alex@Example.com " }));
});

test("one person's failures do not lock out the others at their address", async () => {
  const world = await demoWorld();
  for (let count = 0; count < 40; count++) await attempt(world, { email: "blair@example.com", password: "wrong" });
  expect((await attempt(world)).ok).toBe(true);
});

test("clients whose address is not known do not share a limit", async () => {
  const world = await demoWorld();
  await limitTo(world, { triesByAddress: 1 });
  await attempt(world, { email: "guess@example.com", address: "unknown" });
  expect((await attempt(world, { address: "unknown" })).ok).toBe(true);
});

test("signing out leaves the user's other sign-ins", async () => {
  const world = await demoWorld();
  const [first, second] = [await signedIn(world), await signedIn(world)];
  must(await signOut(first));
  expect([await standingOf(first), await standingOf(second)]).toEqual(["sign-in.required", "in"]);
});

test("a sign-in ends after an idle hour, which polling does not extend and a longer limit does not undo", async () => {
  const world = await demoWorld();
  const actor = await signedIn(world);
  world.advance(59 * MINUTE);
  must(await pageVersion(actor, ""));
  must(await resumeSignIn(actor, { active: false }));
  world.advance(MINUTE);
  expect(await standingOf(actor)).toBe("sign-in.required");
  await limitTo(world, { idleMinutes: 600 });
  expect(await standingOf(actor)).toBe("sign-in.required");
});

test("a sign-in ends after 12 hours, however busy", async () => {
  const world = await demoWorld();
  const actor = await signedIn(world);
  for (let step = 1; step < 24; step++) {
    world.advance(HOUR / 2);
    // Loading a page and making a request take turns, so it would go idle if either did not count.
    if (step % 2) must(await resumeSignIn(actor, { active: true }));
    else if (step % 4) must(await startTurn(actor, { text: "Hello" }));
    else expect(await standingOf(actor)).toBe("in");
  }
  world.advance(HOUR / 2);
  expect(await standingOf(actor)).toBe("sign-in.required");
});

test("the client's address is the last forwarded one, and only where that header can be trusted", () => {
  const headers = new Headers({
    "x-forwarded-for": "203.0.113.9, 192.0.2.7",
    "user-agent": "Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/130.0 Safari/537.36 Edg/130.0",
  });
  expect(clientOf(headers, true)).toEqual({ address: "192.0.2.7", device: "Edge on Windows" });
  expect(clientOf(headers, false).address).toBe("unknown");
});

describe("the demo's published password", () => {
  test("lets nobody in where HOST is not loopback, or in a real workspace", async () => {
    const exposed = await demoWorld({ HOST: "0.0.0.0" });
    expect((await attempt(exposed)).code).toBe("sign-in.failed");
    expect(must(await signInOptions(visitorOf(exposed), true)).demo).toBeNull();

    const real = await demoWorld();
    await real.db.execute(sql`update workspace set demo = false`);
    expect((await attempt(real)).code).toBe("sign-in.failed");
    expect(must(await signInOptions(visitorOf(real), true)).demo).toBeNull();
  });

  test.each([
    [{}, false],
    [{ APP_URL: "https://demo.example" }, true],
  ])("lets nobody in through a proxy, and is not shown there: %j", async (env, isLocal) => {
    const world = await demoWorld(env);
    expect((await attempt(world, { isLocal })).code).toBe("sign-in.failed");
    expect(must(await signInOptions(visitorOf(world), isLocal))).toMatchObject({ demo: null, needsDemoPassword: true });
  });

  test("gives way to DEMO_PASSWORD, which is never shown", async () => {
    const world = await demoWorld({ DEMO_PASSWORD: "one of our very own" });
    const before = await signedIn(world);
    must(await alignDemoPassword(world.operator));
    expect([await standingOf(before), (await attempt(world)).code]).toEqual(["sign-in.required", "sign-in.failed"]);
    expect(await standingOf(await signedIn(world, "alex", "one of our very own"))).toBe("in");
    expect(must(await signInOptions(visitorOf(world), true)).demo).toBeNull();
  });
});

describe("an identity provider", () => {
  const PROVIDER = { OIDC_ISSUER: "https://id.example", OIDC_CLIENT_ID: "app", OIDC_CLIENT_SECRET: "secret" };
  const comeFromProvider = (world, idToken, userInfo = {}) =>
    signInWithProvider(visitorOf(world), {
      idToken: { iss: "https://id.example", sub: "1", ...idToken },
      userInfo,
      client: { address: "a", device: "b" },
    });
  const robin = { email: "Robin@example.com", email_verified: true };

  test("lets in an active user by a verified email, wherever it says so", async () => {
    const world = await demoWorld(PROVIDER);
    const { email } = robin;
    for (const [idToken, userInfo, code] of [
      [robin, {}, undefined],
      [{}, robin, undefined],
      [{ email, email_verified: "true" }, {}, undefined],
      [{ email, xms_edov: true }, {}, undefined],
      [{ email }, { email }, "sign-in.claim-missing"],
      [{ email, xms_edov: false }, { email }, "sign-in.email-unverified"],
      [{ email, email_verified: "false" }, {}, "sign-in.email-unverified"],
      [{ email, email_verified: false, xms_edov: true }, {}, "sign-in.email-unverified"],
      [{ email }, { email_verified: true }, "sign-in.claim-missing"],
      [{ ...robin, email: "nobody@example.com" }, {}, "sign-in.not-invited"],
      [{ ...robin, email: "casey@example.com" }, {}, "sign-in.not-invited"],
    ])
      expect([idToken, userInfo, (await comeFromProvider(world, idToken, userInfo)).code]).toEqual([
        idToken,
        userInfo,
        code,
      ]);
    expect(await world.db.$count(users)).toBe(7);
  });

  test("cannot give a user's email to someone else, until an admin resets them", async () => {
    const world = await demoWorld(PROVIDER);
    must(await comeFromProvider(world, robin));
    expect((await comeFromProvider(world, { ...robin, sub: "2" })).code).toBe("sign-in.other-identity");
    const link = new URL(must(await resetPassword(world.operator, { user: robin.email })));
    must(await comeFromProvider(world, { ...robin, sub: "2" }));
    expect((await checkSetupToken(visitorOf(world), { token: link.searchParams.get("token") })).code).toBe(
      "setup.link-invalid",
    );
  });

  test("can take the place of passwords, once the admin has seen it work", async () => {
    const without = await demoWorld();
    expect((await setSignInRules(without.operator, { passwordsOff: true })).code).toBe("user.no-provider");

    const world = await demoWorld(PROVIDER);
    const byPassword = await signedIn(world, "robin");
    expect((await setSignInRules(byPassword, { passwordsOff: true })).code).toBe("user.provider-untried");
    const byProvider = actorFor(world, must(await comeFromProvider(world, robin)));
    must(await setSignInRules(byProvider, { passwordsOff: true }));
    expect([await standingOf(byPassword), await standingOf(byProvider)]).toEqual(["sign-in.required", "in"]);
    expect((await attempt(world)).code).toBe("sign-in.passwords-off");

    must(await setSignInRules(world.operator, { passwordsOff: false }));
    must(await attempt(world));
  });
});
