import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "@/lib/base/time/span";
import { listNotices } from "@/lib/desk/notices/list-notices";
import { announceChanges, repair } from "@/lib/host/jobs/run-jobs";
import { searchAccounts } from "@/lib/records/accounts/search-accounts";
import { apiClient, newKey } from "@/lib/testing/api";
import { Chat } from "@/lib/testing/chat";
import { addAccount } from "@/lib/testing/customers";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { namesOf, textOf } from "@/lib/testing/many-accounts";
import { reporterFor, usageEvent } from "@/lib/testing/usage";
import { demoWorld, must } from "@/lib/testing/world";
import { accountsAsCsv } from "./accounts-csv";
import { saveList } from "./match-list";
import { deleteView, saveView, viewQueryOptions } from "./saved-views";
import { countAccounts } from "./totals";

test("who has a feature without paying follows grants and trials, and their ends", async () => {
  const world = await demoWorld();
  await new Desk(world).apply("hooli", { kind: "grant", feature: "sso", days: 3 });
  await new Desk(world).apply("initech", { kind: "plan", plan: "business", days: 5 });
  expect(await namesOf(world, "gifted:sso")).toEqual(["Hooli", "Initech"]);
  expect(await namesOf(world, "has:sso and not gifted:sso")).toEqual(["Acme Corp", "Cyberdyne Systems", "Soylent"]);
  world.advance(3 * DAY);
  expect(await namesOf(world, "gifted:sso")).toEqual(["Initech"]);
  expect(await namesOf(world, "gifted:sso", { at: "2031-06-12" })).toEqual(["Hooli", "Initech"]);
  expect(await countAccounts(world.as("sam"), { at: "2031-07-01" })).toMatchObject({ code: "query.invalid" });
});

test("unknown use is counted apart, whichever way the question is put, and events move an account in", async () => {
  const world = await demoWorld();
  const count = async (where) => must(await countAccounts(world.as("sam"), { where }));
  expect(await namesOf(world, "used.builds>=80%")).toEqual(["Hooli", "Müller & Söhne GmbH"]);
  expect(await count("used.builds>=80%")).toMatchObject({ accounts: 2, unknown: 9 });
  expect(await count("not used.builds>=80%")).toMatchObject({ accounts: 1, unknown: 9 });
  expect(await count("used.builds:unknown")).toMatchObject({ accounts: 9, unknown: 0 });
  expect(await count("used.builds<50% and plan:free")).toMatchObject({ accounts: 0, unknown: 2 });

  await (await reporterFor(world)).send(usageEvent("initech", 95));
  world.advance(MINUTE);
  await announceChanges(world.workspace);
  expect(await namesOf(world, "used>=90%")).toEqual(["Acme Corp", "Hooli", "Initech"]);
});

test("use on a past day is refused in a workspace that is too large for it", async () => {
  const world = await demoWorld();
  await world.db.execute(
    sql`insert into accounts (external_id, name, folded_name, folded_external_id) select n, n, n, n from generate_series(1, 5000) n`,
  );
  await world.db.execute(sql`delete from stale_accounts`);
  expect((await countAccounts(world.as("sam"), { where: "used>=80%", at: "2031-06-01" })).message).toContain(
    "up to 5,000 accounts",
  );
});

test("groups and totals cover what the user may read, and add neither unlimited nor unknown", async () => {
  const world = await demoWorld();
  const totals = async (user, text) => must(await countAccounts(world.as(user), text));
  const seats = await totals("sam", { where: "state:active", group: "plan", total: "value.seats" });
  expect(seats).toMatchObject({ accounts: 7, total: { sum: 266, unlimited: 1, unknown: 0 } });
  expect(seats.groups.map(({ label, accounts, total }) => [label, accounts, total.sum])).toEqual([
    ["Business", 2, 200],
    ["Free", 2, 6],
    ["Pro", 2, 60],
    ["Enterprise", 1, 0],
  ]);
  const tiers = { group: "attribute.support-tier", total: "attribute.revenue" };
  expect(await totals("sam", tiers)).toMatchObject({ accounts: 12, total: { sum: 246_600, unknown: 10 } });
  const few = await totals("alex", tiers);
  expect(few).toMatchObject({ accounts: 9, total: { sum: 6600, unknown: 8 } });
  for (const { where, accounts } of few.groups) expect(await namesOf(world, where, {}, "alex")).toHaveLength(accounts);
  expect((await totals("sam", { total: "used.builds" })).total).toEqual({ sum: 7630, unlimited: 0, unknown: 9 });
});

test("a list is sorted as asked, and else by what ends soonest", async () => {
  const world = await demoWorld();
  expect(await namesOf(world, "ends<=14d")).toEqual(["Wayne Enterprises", "Acme Corp", "Hooli"]);
  expect(await namesOf(world, "ends.trial:2031-06-16")).toEqual(["Wayne Enterprises"]);
  expect((await namesOf(world, "", { sort: "-value.seats" })).slice(0, 4)).toEqual([
    "Cyberdyne Systems",
    "Acme Corp",
    "Soylent",
    "Hooli",
  ]);
  expect((await namesOf(world, "", { sort: "plan" })).slice(0, 3)).toEqual(["Acme Labs", "Initech", "Hooli"]);
  expect(
    await namesOf(world, "attribute.manager:me or attribute.revenue>100000", { sort: "-attribute.revenue" }),
  ).toEqual(["Cyberdyne Systems", "Acme Corp"]);
});

test("a restricted parent stays hidden, and a duplicate is no account once it is merged", async () => {
  const world = await demoWorld();
  const sam = new Desk(world, "sam");
  await world.db.execute(sql`update accounts set parent_id = ${world.accountId("tyrell")} where external_id = 'hooli'`);
  expect(await namesOf(world, "parent:tyrell")).toEqual(["Hooli"]);
  expect(await namesOf(world, "parent:any or parent:tyrell", {}, "alex")).toEqual([]);

  world.advance(2 * DAY);
  await sam.apply("acme", { kind: "merge", otherId: "Acme Labs" });
  expect(await namesOf(world, "name:acme")).toEqual(["Acme Corp"]);
  expect(await namesOf(world, "account:acme-labs")).toEqual(["Acme Corp"]);
  expect(await namesOf(world, "name:acme", { at: "2031-06-12" })).toEqual(["Acme Corp", "Acme Labs"]);
});

test("a pasted list takes names, ids and emails, and lists what matches nothing or two", async () => {
  const world = await demoWorld();
  await addAccount(world, "Globex");
  await addAccount(world, "Smith, Jones & Co");
  const text =
    '\uFEFFHOOLI\r\n"Smith, Jones & Co"\n\n- muller & sohne gmbh\nAC-682; Bob Whitlock <BOB@initech.example>\nGlobex\njane@acme.example\nCyberdyne Systems\nNobody Inc\nhooli';
  const { listId } = must(await saveList(world.as("alex"), { text }));
  const { accounts, misses } = must(await searchAccounts(world.as("alex"), { query: "", where: `list:${listId}` }));
  expect(accounts.map(({ name }) => name)).toEqual([
    "Hooli",
    "Initech",
    "Müller & Söhne GmbH",
    "Smith, Jones & Co",
    "Soylent",
  ]);
  expect(misses.map(({ entry, matches }) => `${entry}: ${matches}`)).toEqual([
    "Globex: several",
    "jane@acme.example: several",
    "Cyberdyne Systems: nothing",
    "Nobody Inc: nothing",
  ]);
  const long = Array.from({ length: 20_001 }, (_, n) => n).join("\n");
  expect(await saveList(world.as("alex"), { text: long })).toMatchObject({ code: "list.too-long" });
  expect(await saveList(world.as("alex"), { text: " \n" })).toMatchObject({ code: "list.empty" });
});

test("an export has the query's own columns, and a name stays text", async () => {
  const world = await demoWorld();
  await addAccount(world, '=HYPERLINK("x")', { plan: "pro", externalId: "+1" });
  const csv = await textOf(must(await accountsAsCsv(world.as("alex"), { where: "value.seats:25 or plan:enterprise" })));
  expect(csv.trim().split("\r\n")).toEqual([
    '"Name","Id","Plan","State","Next last day","Seats in use","Seats"',
    `"'=HYPERLINK(""x"")","'+1","Pro","Active","","",25`,
    '"Müller & Söhne GmbH","mueller","Pro","Active","2032-01-02",1,25',
    '"Wayne Enterprises","wayne","Pro","Trial","2031-06-16",1,25',
  ]);
  const missed = [];
  must(await accountsAsCsv(world.as("alex"), { where: "account:initech,nowhere" }, ({ entry }) => missed.push(entry)));
  expect(missed).toEqual(["nowhere"]);
  expect(await accountsAsCsv(world.as("robin"), {})).toMatchObject({ code: "policy.roles" });
});

test("a past day's rows name no end of what began later", async () => {
  const world = await demoWorld();
  await new Desk(world).apply("initech", { kind: "grant", feature: "sso", days: 2 });
  const lastDay = async (at) =>
    (await textOf(must(await accountsAsCsv(world.as("alex"), { where: "account:initech", at }))))
      .trim()
      .split(",")
      .at(-2);
  expect([await lastDay(undefined), await lastDay("2031-05-01")]).toEqual([expect.stringMatching(/^"2031-06/), '""']);
});

test("a view is its owner's until it is shared, and saving its name again replaces it", async () => {
  const world = await demoWorld();
  const save = (view) =>
    saveView(world.as("alex"), {
      name: "Trials",
      query: { where: "state:trial" },
      shared: false,
      watched: false,
      ...view,
    });
  const seenBy = async (user) =>
    must(await viewQueryOptions(world.as(user))).views.map(({ name, owner }) => [name, owner]);
  const { id: viewId } = must(await save());
  expect(await seenBy("blair")).toEqual([]);
  must(await save({ name: "trials", shared: true }));
  expect(await seenBy("blair")).toEqual([["trials", "Alex"]]);
  expect(await deleteView(world.as("blair"), { viewId })).toMatchObject({ code: "view.not-found" });
  expect(await save({ query: { where: "plan:gold" } })).toMatchObject({ code: "query.invalid" });
  expect(await save({ name: " " })).toMatchObject({ code: "view.name-invalid" });
  for (let number = 1; number < 100; number++) must(await save({ name: `View ${number}` }));
  expect(await save({ name: "One more" })).toMatchObject({ code: "view.too-many" });
  must(await deleteView(world.as("alex"), { viewId }));
  expect(await seenBy("blair")).toEqual([]);
});

test("a watched view tells its owner, once, who has entered it among those whom they may read", async () => {
  const world = await demoWorld();
  must(
    await saveView(world.as("alex"), { name: "Gifts", query: { where: "grant:any" }, shared: false, watched: true }),
  );
  async function noticesLater() {
    world.advance(15 * MINUTE);
    await repair(world.workspace);
    await runDueJobs(world);
    return must(await listNotices(world.as("alex"))).notices.filter(({ title }) => title === "New in your view: Gifts");
  }
  expect(await noticesLater()).toEqual([]);
  await new Desk(world, "blair").apply("initech", { kind: "grant", feature: "sso", days: 3 });
  await new Desk(world, "blair").apply("cyberdyne", { kind: "grant", feature: "build-minutes", quantity: 5, days: 3 });
  const [{ body, href }] = await noticesLater();
  expect(body).toBe("1 account has entered it.");
  expect(await namesOf(world, new URL(href, "http://localhost").searchParams.get("where"), {}, "alex")).toEqual([
    "Initech",
  ]);
  expect(await noticesLater()).toHaveLength(1);
});

test("the API, the chat and the page give one answer", async () => {
  const world = await demoWorld();
  const where = "plan:Pro and (gifted:any or version:earlier)";
  const names = ["Hooli", "Müller & Söhne GmbH", "Wayne Enterprises"];
  expect(await namesOf(world, where)).toEqual(names);

  const api = apiClient(world, await newKey(world, ["entitlements:read"]));
  const ask = (body) => api("/queries", body, { method: "POST" });
  const { body } = await ask({ where, limit: 2, group: "state" });
  expect(body).toMatchObject({ where: "plan:pro and (gifted:* or version:earlier)", count: 3, nextOffset: 2 });
  expect(body.accounts.map(({ name }) => name)).toEqual(names.slice(0, 2));
  expect((await ask({ where: "account:cyberdyne,nobody" })).body).toMatchObject({
    count: 1,
    unmatched: [{ entry: "nobody", matches: "nothing" }],
  });
  expect((await ask({ where: "plan:gold" })).status).toBe(422);

  const chat = new Chat(world);
  expect((await chat.say(`/list ${where}`)).text).toBe(
    "I found 3 accounts on Pro and (with something as a gift or on an earlier version of their plan): Hooli, Müller & Söhne GmbH and Wayne Enterprises.",
  );
  expect((await chat.say("/list used.builds>=100%")).text).toBe(
    "I found 1 account whose use of build minutes is at least 100%: Hooli. Use is unknown for 6 other accounts, which are not counted.",
  );
  expect((await chat.say("which Key accounts are on Business?")).text).toBe(
    "I found 1 account on Business and whose support tier is Key: Acme Corp.",
  );
});
