import { expect, test } from "vitest";
import { DEMO_PASSWORD } from "@/db/demo/users";
import { users } from "@/db/schema";
import { pageVersion } from "@/lib/live/page-version";
import { actorOf } from "@/lib/operation/actor";
import { demoWorld, must, START, updateUser } from "@/lib/testing/world";
import { HOUR, MINUTE } from "@/lib/time/span";
import { resumeSignIn } from "./resume-sign-in";
import { signInWithPassword } from "./sign-in";
import { endSignIn } from "./sign-out";

const resume = (actor) => resumeSignIn(actor, { active: true });

const attempt = ({ workspace }, more) =>
  signInWithPassword(actorOf(workspace, { kind: "visitor" }, "browser"), {
    email: "alex@example.com",
    password: DEMO_PASSWORD,
    address: "a",
    ...more,
  });

async function signedIn(world) {
  const { userId, signInId } = must(await attempt(world, { email: " Alex@Example.com " }));
  return actorOf(world.workspace, { kind: "user", id: userId, signInId }, "browser");
}

test("passwords are stored as Argon2id, and every failure looks the same", async () => {
  const world = await demoWorld();
  expect((await world.db.select().from(users))[0].passwordHash).toMatch(/^\$argon2id\$/);
  const failures = [
    { password: "wrong" },
    { email: "nobody@example.com" },
    { email: "casey@example.com" },
    { email: "\u0000" },
  ];
  for (const failure of failures)
    expect(await attempt(world, failure)).toEqual({
      ok: false,
      code: "sign-in.failed",
      message: "That email and password do not match an active user.",
    });
});

test.each([
  ["email", (index) => ({ address: `address ${index}` })],
  ["address", (index) => ({ email: `guess${index}@example.com` })],
])("ten failed tries a minute per %s", async (by, vary) => {
  const world = await demoWorld();
  const answers = await Promise.all(
    Array.from({ length: 15 }, (_, index) => attempt(world, { password: "wrong", ...vary(index) })),
  );
  expect(answers.filter(({ code }) => code === "sign-in.failed")).toHaveLength(10);
  expect(await attempt(world)).toMatchObject({ code: `limit.sign-ins-by-${by}` });
  world.advance(MINUTE);
  for (let count = 0; count < 12; count++) must(await attempt(world));
});

test("ending one sign-in leaves the user's others, and deactivation ends all", async () => {
  const world = await demoWorld();
  const [first, second] = [await signedIn(world), await signedIn(world)];
  must(await endSignIn(first));
  expect([(await resume(first)).ok, (await resume(second)).ok]).toEqual([false, true]);
  await updateUser(world, "alex", { deactivatedAt: START });
  expect(await resume(second)).toMatchObject({ code: "sign-in.required" });
});

test("a sign-in ends after an idle hour, which polling does not extend", async () => {
  const world = await demoWorld();
  const actor = await signedIn(world);
  world.advance(59 * MINUTE);
  must(await pageVersion(actor, ""));
  must(await resumeSignIn(actor, { active: false }));
  world.advance(MINUTE);
  expect(await resume(actor)).toMatchObject({ code: "sign-in.required" });
});

test("a sign-in ends after 12 hours, however busy", async () => {
  const world = await demoWorld();
  const actor = await signedIn(world);
  for (let step = 1; step < 24; step++) {
    world.advance(HOUR / 2);
    must(await resume(actor));
  }
  world.advance(HOUR / 2);
  expect(await resume(actor)).toMatchObject({ code: "sign-in.required" });
});
