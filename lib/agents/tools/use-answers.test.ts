import { expect, test } from "vitest";
import { DAY } from "@/lib/base/time/span";
import { Chat } from "@/lib/testing/chat";
import { editCatalog, reporterFor, usageEvent } from "@/lib/testing/usage";
import { demoWorld, must, START } from "@/lib/testing/world";

test("a meter that has run out is the answer, and a top-up is one click and Confirm away", async () => {
  const world = await demoWorld();
  const chat = new Chat(world);
  await chat.say("/account Hooli");
  const { text, buttons } = await chat.say("Their builds stopped, why?");
  expect(text).toMatch(/No: 1,000 of 1,000 build minutes are used\. They reset on 1 \w+ 20\d\d\./);
  expect(text).toContain("A top-up of 250 build minutes, the Build pack add-on or the Business plan would make room.");
  expect(buttons.map(({ label }) => label)).toEqual(["Top up", "Add under a contract", "Trial for 7 days"]);
  expect((await chat.click("Top up")).cards).toMatchObject([
    { request: { quantity: 250 }, decision: { outcome: "allowed" } },
  ]);
});

test("the remedies are those that would have been enough", async () => {
  const world = await demoWorld();
  await (await reporterFor(world)).report("hooli", 12_000);
  expect((await new Chat(world).say("/check Hooli builds")).text).toMatch(
    /from the Pro plan\. The Enterprise plan would make room\.$/,
  );
});

test.each([
  ["/check Initech builds", "It is not known how much Initech has used"],
  ["/check Acme Corp test runs", "4,350 of 4,000 test runs are used, and the plan allows going beyond that."],
  [
    "/check Müller builds",
    /which leaves 70\..*from Pro, as of \w+ 20\d\d\. The current Pro has 1,000 build minutes a month\./,
  ],
  ["What is Hooli's sync interval?", "sync interval set to 15 minutes, from the Pro plan"],
  ["/plans Pro Business", "sync interval set to 5 minutes (against 15 minutes)"],
])("%s", async (question, answer) => {
  expect((await new Chat(await demoWorld()).say(question)).text).toMatch(answer);
});

test("a full quantity is never a Yes", async () => {
  const world = await demoWorld();
  await (await reporterFor(world)).report("initech", 3, "seats");
  for (const question of ["/check Initech seats", "Does Initech have 3 seats?", "Can Initech add 1 more seat?"]) {
    const { text } = await new Chat(world).say(question);
    expect(text).toMatch(/3 of 3 seats are in use, so there is no room for more/);
    expect(text).not.toContain("Yes");
  }
});

test("a question about a past day has that day's use", async () => {
  const world = await demoWorld();
  world.advance(33 * DAY);
  const { text } = await new Chat(world).say(`/check Hooli builds on ${START.toISOString().slice(0, 10)}`);
  expect(text).toMatch(/^No\. By the end of .*, 1,000 of 1,000 build minutes were used\./);
});

test("a feature whose limit is reached is no Yes", async () => {
  const world = await demoWorld();
  must(
    await editCatalog(world, ({ features, plans }) => {
      features.push({ key: "tasks", name: "Tasks", kind: "flag" });
      features.push({ key: "tasks-limit", name: "Task runs limit", kind: "metered", resets: "month", unit: "task" });
      Object.assign(plans[0].features, { tasks: true, "tasks-limit": 100 });
    }),
  );
  const { report } = await reporterFor(world);
  const check = async () => (await new Chat(world).say("/check Initech tasks")).text;
  await report("initech", 99, "tasks-limit");
  expect(await check()).toMatch(/^Yes\./);
  await report("initech", 100, "tasks-limit");
  expect(await check()).toMatch(/^No: 100 of 100 .*task.* are used\./);
});

test("a month's use is that at its end, and a shortfall can be granted", async () => {
  const world = await demoWorld();
  await (await reporterFor(world)).send(usageEvent("initech", 8, { time: "2031-05-20T10:00:00Z" }));
  const chat = new Chat(world);
  expect((await chat.say("how many build minutes did Initech use in May?")).text).toMatch(
    /^By the end of 31 May 2031, 8 of 100/,
  );
  await chat.say("can Initech add 5 more seats?");
  expect((await chat.click("Grant 3 more for 7 days")).cards).toMatchObject([{ request: { quantity: 3 } }]);
});
