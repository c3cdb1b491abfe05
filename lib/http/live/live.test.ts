import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { placeHold } from "@/lib/records/accounts/holds";
import { Desk } from "@/lib/testing/desk";
import { signedIn } from "@/lib/testing/signing-in";
import { demoWorld, must } from "@/lib/testing/world";
import { answerPoll, unchangedVersions } from "./idle-polls";
import { pageVersion } from "./page-version";

test("a decision moves the version of each page that shows it and of no other, and polling leaves no record", async () => {
  const world = await demoWorld();
  const asked = await new Desk(world).ask("initech");
  const pages = [
    ["alex", `case:${asked.caseId}`],
    ["blair", `account:${asked.accountId}`],
    ["morgan", ""],
    ["blair", `account:${world.accountId("hooli")}`],
  ];
  const versions = () =>
    Promise.all(pages.map(async ([user, watch]) => JSON.stringify(must(await pageVersion(world.as(user), watch)))));

  const recorded = (await world.records()).length;
  const before = await versions();
  expect(await world.records()).toHaveLength(recorded);
  must(await new Desk(world, "sam").approve(asked));
  expect((await versions()).map((version, index) => version !== before[index])).toEqual([true, true, true, false]);
});

test("an account that the user may not read stands as still as one that does not exist", async () => {
  const world = await demoWorld();
  const accountId = world.accountId("cyberdyne");
  must(await placeHold(world.as("sam"), { accountId, reason: "x" }));
  const version = (user, id) => pageVersion(world.as(user), `account:${id}`);
  expect(await version("alex", accountId)).toEqual(await version("alex", crypto.randomUUID()));
  expect(await version("blair", accountId)).not.toEqual(await version("blair", crypto.randomUUID()));
});

test("a repeated poll is answered from its counters until one moves, or its sign-in ends", async () => {
  const world = await demoWorld();
  const actor = await signedIn(world);
  const caseId = await new Desk(world).open("hooli");
  const remember = async () => must(await answerPoll(actor, `case:${caseId}`, "tab"));
  const again = (key = "tab") => unchangedVersions(world.workspace, key);
  const told = await remember();
  await new Desk(world, "blair").apply("initech", { kind: "grant", feature: "sso", days: 1 });
  expect([await again(), await again("another tab")]).toEqual([told, undefined]);

  const changes = [
    () => new Desk(world, "blair").apply("hooli", { kind: "grant", feature: "sso", days: 1 }),
    () => new Desk(world).prepareIn(caseId, { kind: "block", feature: "sso" }),
    () => world.db.execute(sql`update sign_ins set ended_at = now()`),
  ];
  for (const change of changes) {
    expect(await remember()).toEqual(await again());
    await change();
    expect(await again()).toBeUndefined();
  }
});
