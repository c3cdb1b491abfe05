import { describe, expect, test, vi } from "vitest";
import { FOREVER } from "@/e2e/servers/scripted-llm/script";
import { flat } from "@/lib/base/result";
import { DAY, HOUR } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { viewInbox } from "@/lib/desk/approvals/view-inbox";
import { listCases } from "@/lib/desk/cases/list-cases";
import { reassignCase } from "@/lib/desk/cases/reassign-case";
import { listNotices } from "@/lib/desk/notices/list-notices";
import { deactivateUser, reactivateUser, resetPassword, signUserOut } from "@/lib/desk/users/manage-user";
import { setRoles } from "@/lib/desk/users/set-roles";
import { tidyCases } from "@/lib/host/jobs/run-jobs";
import { countWaiting } from "@/lib/http/live/count-waiting";
import { endSignIn } from "@/lib/staff/sign-in/sign-ins";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { llmWorld } from "@/lib/testing/llm-world";
import { attempt, signedIn, standingOf, visitorOf } from "@/lib/testing/signing-in";
import { demoWorld, must } from "@/lib/testing/world";
import { choosePassword, inviteUser } from "./invitations";
import { viewUser } from "./list-users";
import { changePassword, setTimeZone } from "./profile";
import { rolesMark } from "./role-label";
import { becomeRepresentative } from "./roles";

const NEW_PASSWORD = "correct horse battery";
const on = (name) => ({ user: `${name}@example.com` });
const give = (actor, name, ...roles) =>
  setRoles(actor, { ...on(name), roles: roles.map((role) => (role.role ? role : { role })) });
const choose = (world, link, password = NEW_PASSWORD) =>
  choosePassword(visitorOf(world), { token: new URL(link).searchParams.get("token"), password });

test("the newest invitation works once, for 7 days, and not after a deactivation", async () => {
  const world = await demoWorld();
  const noor = { name: "Noor", email: "Noor@Example.com", roles: [{ role: "approver" }] };
  const invite = async () => must(await inviteUser(world.as("robin"), noor));

  const expired = await invite();
  world.advance(7 * DAY);
  expect((await choose(world, expired)).code).toBe("setup.link-invalid");
  const withdrawn = await invite();
  must(await deactivateUser(world.operator, on("noor")));
  expect((await choose(world, withdrawn)).code).toBe("setup.link-invalid");

  const [replaced, newest] = [await invite(), await invite()];
  expect((await choose(world, replaced)).code).toBe("setup.link-invalid");
  expect((await choose(world, newest, "short")).code).toBe("user.password-short");
  expect((await choose(world, newest, "demo-password")).code).toBe("user.password-public");
  const answers = await Promise.all([choose(world, newest), choose(world, newest)]);
  expect(answers.map(({ value, code }) => value ?? code).sort()).toEqual(["noor@example.com", "setup.link-invalid"]);
  expect((await inviteUser(world.as("robin"), noor)).code).toBe("user.exists");
  expect(await standingOf(await signedIn(world, "noor", NEW_PASSWORD))).toBe("in");
});

describe("roles", () => {
  test("and the level hold from the next request, and a deputy's ends with its last day", async () => {
    const world = await demoWorld();
    const alex = world.as("alex");
    const reads = async () => (await viewAccount(alex, { accountId: world.accountId("cyberdyne") })).ok;
    const approves = async () => (await viewInbox(alex, { past: false, page: 1 })).ok;
    must(await setRoles(world.operator, { ...on("alex"), roles: [{ role: "representative" }], level: 2 }));
    expect([await reads(), await approves()]).toEqual([true, false]);

    must(
      await setRoles(world.operator, {
        ...on("alex"),
        level: 1,
        roles: [{ role: "representative" }, { role: "approver", until: "2031-06-12" }],
      }),
    );
    world.advance(38 * HOUR - 1);
    expect([await reads(), await approves()]).toEqual([true, true]);
    world.advance(1);
    expect([await reads(), await approves()]).toEqual([false, false]);
  });

  test("of a deputy admin cannot be made to last", async () => {
    const world = await demoWorld();
    const deputy = { role: "admin", until: "2031-06-13" };
    must(await give(world.operator, "drew", deputy));
    const drew = world.as("drew");
    for (const refused of [
      () => give(drew, "drew", "admin"),
      () => becomeRepresentative(drew),
      () => give(drew, "sam", { ...deputy, until: "2031-06-14" }),
      () => inviteUser(drew, { name: "Noor", email: "noor@example.com", roles: [{ role: "admin" }] }),
    ])
      expect((await refused()).code).toBe("user.deputy");
    must(await give(drew, "sam", deputy, "approver"));
    must(await give(drew, "robin", "admin", "auditor"));
  });

  test("that make no sense are refused, and nothing changes", async () => {
    const world = await demoWorld();
    for (const [given, code] of [
      [{ roles: [] }, "user.role-missing"],
      [{ roles: [{ role: "owner" }] }, "role.unknown"],
      [{ roles: [{ role: "admin" }, { role: "admin" }] }, "user.role-twice"],
      [{ roles: [{ role: "admin", until: "31/12/2031" }] }, "date.invalid"],
      [{ roles: [{ role: "admin", until: "2031-06-10" }] }, "user.until-passed"],
      [{ roles: [{ role: "representative" }], level: 3 }, "user.level-invalid"],
      [{ roles: [{ role: "admin" }], basedOn: rolesMark({ roles: [], level: 1 }) }, "user.roles-changed"],
      [{ roles: [{ role: "admin" }], user: "\0" }, "user.not-found"],
    ])
      expect((await setRoles(world.operator, { ...on("alex"), ...given })).code).toBe(code);
    expect(must(await viewUser(world.operator, on("alex"))).user).toMatchObject({
      level: 1,
      roles: [{ role: "representative", endsAt: null }],
    });
  });
});

describe("the last admin", () => {
  test("cannot be removed, and neither a deputy nor an invitation counts as another", async () => {
    const world = await demoWorld();
    must(await give(world.operator, "drew", { role: "admin", until: "2031-07-01" }));
    must(await inviteUser(world.operator, { name: "Noor", email: "noor@example.com", roles: [{ role: "admin" }] }));
    must(await give(world.operator, "casey", "admin"));
    for (const refused of [
      () => deactivateUser(world.as("drew"), on("robin")),
      () => give(world.as("robin"), "robin", "auditor"),
      () => give(world.operator, "robin", { role: "admin", until: "2032-01-01" }),
    ])
      expect((await refused()).code).toBe("user.last-admin");

    must(await reactivateUser(world.operator, on("casey")));
    must(await deactivateUser(world.as("robin"), on("robin")));
  });

  test("remains when two remove each other at once", async () => {
    const world = await demoWorld();
    must(await give(world.operator, "drew", "admin"));
    const answers = await Promise.all([
      deactivateUser(world.as("drew"), on("robin")),
      give(world.as("robin"), "drew", "auditor"),
    ]);
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  });
});

describe("open cases go back to the approvers", () => {
  test("on a deactivation, which a reactivation does not undo, and an approver can hand them on", async () => {
    const world = await demoWorld();
    const [alex, sam] = [new Desk(world), new Desk(world, "sam")];
    const browser = await signedIn(world);
    const change = await alex.prepare("initech", { kind: "grant", feature: "sso", days: 7 });
    expect(must(await deactivateUser(world.as("robin"), on("alex")))).toEqual({ cases: 1 });
    expect((await attempt(world)).code).toBe("sign-in.failed");
    must(await reactivateUser(world.as("robin"), on("alex")));
    expect(await standingOf(browser)).toBe("sign-in.required");
    expect(must(await listCases(alex.actor, { size: 5 })).cases).toEqual([]);

    expect(must(await viewInbox(sam.actor, { past: false, page: 1 })).unassigned).toMatchObject([
      { id: change.caseId },
    ]);
    expect(must(await listCases(sam.actor, { size: 5, everyone: true })).cases).toMatchObject([{ assignee: null }]);
    expect([await sam.notices(), must(await countWaiting(sam.actor)).inbox]).toEqual([["Cases need an assignee"], 1]);
    const blair = new Desk(world, "blair");
    must(await reassignCase(sam.actor, { caseId: change.caseId, assigneeId: blair.actor.who.id }));
    expect(await blair.confirm(change)).toBe("applied");
    expect(must(await countWaiting(sam.actor)).inbox).toBe(0);
  });

  test("when the role is taken away, or runs out", async () => {
    const world = await demoWorld();
    const waiting = async () => must(await countWaiting(world.as("sam"))).inbox;
    for (const name of ["alex", "blair"]) await new Desk(world, name).open("acme");
    must(await give(world.operator, "alex", "auditor"));
    must(await give(world.operator, "blair", { role: "representative", until: "2031-06-11" }));
    await tidyCases(world.workspace);
    expect(await waiting()).toBe(1);
    world.advance(DAY);
    await tidyCases(world.workspace);
    expect(await waiting()).toBe(2);
  });
});

test.each([
  ["a deactivation", (world) => deactivateUser(world.operator, on("blair"))],
  [
    "a lower level",
    (world) => setRoles(world.operator, { ...on("blair"), roles: [{ role: "representative" }], level: 1 }),
  ],
  ["an ended sign-in", (world) => signUserOut(world.operator, on("blair"))],
])("%s ends a reply that is streaming, at the provider too", async (_, change) => {
  const { world, llm } = await llmWorld(() => ({ text: [FOREVER] }));
  const blair = await signedIn(world, "blair");
  const { parts } = must(await new Chat({ ...world, as: () => blair }).start({ text: "What plan is Cyberdyne on?" }));
  await vi.waitFor(() => expect(llm.requests).toHaveLength(1), 10_000);
  must(await change(world));

  const chunks = [];
  for await (const part of parts) chunks.push(part);
  expect(chunks.at(-1).type).toBe("abort");
  await llm.requests[0].aborted;
});

test("a reset ends the password and every sign-in, and its link works for a day", async () => {
  const world = await demoWorld();
  const alex = await signedIn(world);
  expect((await resetPassword(world.as("robin"), on("robin"))).code).toBe("user.own-reset");
  const stale = must(await resetPassword(world.as("robin"), on("alex")));
  expect([await standingOf(alex), (await attempt(world)).code]).toEqual(["sign-in.required", "sign-in.failed"]);
  world.advance(DAY);
  expect((await choose(world, stale)).code).toBe("setup.link-invalid");
  must(await choose(world, must(await resetPassword(world.operator, on("alex")))));
  expect(await standingOf(await signedIn(world, "alex", NEW_PASSWORD))).toBe("in");
});

test("a sign-in is seen and ended by its user or by an admin, and by nobody else", async () => {
  const world = await demoWorld();
  const browsers = [await signedIn(world), await signedIn(world), await signedIn(world)];
  const [first, second] = browsers.map(({ who }) => ({ signInId: who.signInId }));
  expect((await endSignIn(world.as("sam"), first)).code).toBe("user.sign-in.not-found");
  must(await endSignIn(world.as("robin"), first));
  must(await endSignIn(browsers[2], second));
  expect(await Promise.all(browsers.map(standingOf))).toEqual(["sign-in.required", "sign-in.required", "in"]);
  expect(must(await viewUser(world.as("robin"), on("alex"))).signIns).toMatchObject([
    { address: "192.0.2.1", device: "Firefox on Linux", method: "password" },
  ]);
});

describe("users change their own", () => {
  test("password, with the current one, which ends their other sign-ins", async () => {
    const world = await demoWorld();
    const [here, elsewhere] = [await signedIn(world), await signedIn(world)];
    const change = async (current, password) => flat(await changePassword(here, { current, password })).code;
    expect([await change("wrong", NEW_PASSWORD), await change("demo-password", "short")]).toEqual([
      "sign-in.password-wrong",
      "user.password-short",
    ]);
    expect(await change("demo-password", NEW_PASSWORD)).toBe(undefined);
    expect([await standingOf(here), await standingOf(elsewhere)]).toEqual(["in", "sign-in.required"]);
    expect([(await attempt(world)).ok, (await attempt(world, { password: NEW_PASSWORD })).ok]).toEqual([false, true]);
  });

  test("time zone, which times of day follow and the ends of days do not", async () => {
    const world = await demoWorld();
    const sam = await signedIn(world, "sam");
    expect((await setTimeZone(sam, { timeZone: "Mars" })).code).toBe("time-zone.unknown");
    must(await setTimeZone(sam, { timeZone: "asia/tokyo" }));
    await new Desk(world).ask("initech");
    const deadlineFor = async (actor) => must(await listNotices(actor)).notices[0].body;
    expect(await deadlineFor(sam)).toContain("19:00 GMT+9");
    expect(await deadlineFor(world.as("morgan"))).toContain("10:00 UTC");

    const desk = new Desk(world, "sam");
    await desk.apply("hooli", { kind: "grant", feature: "sso", until: "2031-06-12" });
    expect((await desk.account("hooli", new Date("2031-06-12T23:59:00Z"))).has.sso).toBe(true);
  });
});
