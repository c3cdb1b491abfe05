import { expect, test } from "vitest";
import { DAY } from "@/lib/base/time/span";
import { confirmChange } from "@/lib/desk/changes/confirm-change";
import { Chat } from "@/lib/testing/chat";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { textOf } from "@/lib/testing/many-accounts";
import { editCatalog } from "@/lib/testing/usage";
import { demoWorld, must } from "@/lib/testing/world";
import { giftsAsCsv, reportAsCsv } from "./csv";
import { viewReport } from "./report";

const figures = (rows) =>
  rows.map(({ label, changes, days, units, worth }) => [label, changes, days, units, worth[0]?.amount]);

test("what was given is valued at the prices of its day, by thing, reason and calendar month", async () => {
  const world = await demoWorld();
  const alex = new Desk(world);
  async function give(account, request, reason) {
    const { id: changeId } = await alex.prepare(account, request);
    expect(must(await confirmChange(alex.actor, { changeId, reason })).state).toMatch(/applied|paying/);
  }
  await give("initech", { kind: "plan", plan: "pro", days: 6 }, "Evaluation");
  await give("hooli", { kind: "grant", feature: "advanced-analytics", days: 3 }, "evaluation.");
  await give("hooli", { kind: "grant", feature: "build-minutes", quantity: 200, days: 2 }, "=Outage");
  await give("hooli", { kind: "grant", feature: "sso", days: 1 }, "=Outage");
  await give("acme", { kind: "goodwill", amount: "5 USD" }, "=Outage");
  await runDueJobs(world);
  world.advance(25 * DAY);
  must(await editCatalog(world, ({ addOns }) => Object.assign(addOns[0].price, { amount: 600 })));
  await give("hooli", { kind: "grant", feature: "advanced-analytics", days: 4 }, "Evaluation");

  const { given } = must(await viewReport(world.as("sam"), { days: 30 }));
  expect(figures(given.byWhat)).toEqual([
    ["Advanced analytics", 2, 7, 0, 600 + 8000],
    ["Pro trial", 1, 6, 0, 2400],
    ["Build minutes", 1, 2, 200, 250],
    ["Single sign-on", 1, 1, 0, undefined],
    ["Credits in USD", 1, 0, 0, 500],
  ]);
  expect(given.inAll).toMatchObject({ changes: 6, unpriced: 1, worth: [{ amount: 11_750, currency: "USD" }] });
  expect(given.byReason.map(({ changes }) => changes)).toEqual([3, 3]);
  expect(given.byMonth.map(({ label, days }) => [label, days])).toEqual([
    ["June 2031", 12],
    ["July 2031", 4],
  ]);
  expect(given.repeats.map(({ label, changes }) => [label, changes])).toEqual([["Hooli: Advanced analytics", 2]]);
  expect(must(await viewReport(world.as("drew"), { month: "2031-06" })).given.inAll.changes).toBe(5);
  expect(await viewReport(world.as("drew"), { month: "2031-13" })).toMatchObject({ code: "date.invalid" });

  expect(await textOf(must(await giftsAsCsv(world.as("drew"), { days: 30 })))).toContain(
    `"2031-06-11","Hooli","hooli","Build minutes",2,200,2.5,"USD","Alex","'=Outage","Not paid"`,
  );
  expect(await textOf(must(await reportAsCsv(world.as("sam"), { days: 30 })))).toContain(
    '"Given, by month","July 2031","USD",80',
  );
  for (const user of ["alex", "robin"])
    for (const read of [viewReport, giftsAsCsv])
      expect(await read(world.as(user), { days: 30 })).toMatchObject({ code: "policy.roles" });
});

test("a trial or a grant became paid if the account pays for as much within 30 days of its end", async () => {
  const world = await demoWorld();
  const alex = new Desk(world);
  const signs = (account, plan) =>
    alex.apply(account, { kind: "contract", plan, reference: `C-${account}`, days: 300 });
  for (const account of ["initech", "acme-labs"]) await alex.apply(account, { kind: "plan", plan: "pro", days: 5 });
  for (const account of ["hooli", "mueller"]) await alex.apply(account, { kind: "grant", feature: "sso", days: 5 });
  world.advance(10 * DAY);
  await signs("initech", "business");
  await signs("hooli", "business");
  world.advance(40 * DAY);
  await signs("acme-labs", "pro");
  await alex.apply("wayne", { kind: "grant", feature: "sso", days: 5 });
  expect(must(await viewReport(world.as("drew"), { days: 90 })).conversions).toEqual([
    { label: "Pro trial", paid: 1, unpaid: 1, running: 0 },
    { label: "Single sign-on", paid: 1, unpaid: 1, running: 1 },
  ]);
});

test("a grant is running once it is extended past its first end, and not once it is revoked", async () => {
  const world = await demoWorld();
  const alex = new Desk(world);
  const outcomes = async () => must(await viewReport(world.as("drew"), { days: 90 })).conversions;
  await alex.apply("hooli", { kind: "grant", feature: "sso", days: 2 });
  await alex.apply("hooli", { kind: "extend", target: "grant", feature: "sso", days: 5 });
  world.advance(3 * DAY);
  expect(await outcomes()).toMatchObject([{ unpaid: 0, running: 1 }]);
  await alex.apply("mueller", { kind: "grant", feature: "sso", days: 5 });
  await alex.apply("mueller", { kind: "revoke", target: "grant", feature: "sso" });
  expect(await outcomes()).toMatchObject([{ unpaid: 1, running: 1 }]);
});

test("what stopped customers counts each account once for each feature and cause", async () => {
  const world = await demoWorld();
  const chat = new Chat(world);
  for (const asked of ["Initech sso", "Initech sso", "Hooli sso", "Soylent sso", "Globex sso", "Hooli builds"])
    await chat.say(`/check ${asked}`);
  expect(must(await viewReport(world.as("sam"), { days: 7 })).stops).toEqual([
    { feature: "Single sign-on", cause: "Not in the plan", accounts: 2 },
    { feature: "Build minutes", cause: "Used up", accounts: 1 },
    { feature: "Single sign-on", cause: "The term has ended", accounts: 1 },
  ]);
});
