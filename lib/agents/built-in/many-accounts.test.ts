import { afterAll, beforeAll, expect, test } from "vitest";
import { bulkIdOf } from "@/lib/agents/conversation/turn";
import { viewBulk } from "@/lib/desk/bulk/view-bulk";
import { Chat } from "@/lib/testing/chat";
import { openWorld, type World } from "@/lib/testing/world";

let world: World;
beforeAll(async () => {
  world = await openWorld();
});
afterAll(() => world.close());

const lastCall = async (messages) => (await new Chat(world).converse(messages.split("|"))).calls[0];
const lastOutput = async (messages) => (await lastCall(messages))?.output;

test.each([
  ["list the Pro accounts|give them SSO for 3 days", "on Pro"],
  ["list the Pro accounts|block API access for 2 days", "on Pro"],
  ["list the Pro accounts|give every account SSO for 3 days", ""],
  ["give everyone who has API access SSO for 3 days", "with API access"],
  ["give Hooli SSO for 3 days|do the same for every Pro account", "on Pro"],
  ["give the Business accounts SSO for 3 days|Pro instead of Business", "on Pro"],
  ["list the Pro accounts|give all of them SSO for 3 days", "on Pro"],
  ["give every account SSO for 3 days, with the exception of those on Free", "not on Free"],
  ["nobody on Pro should use the API this week, so block it for all of them for 2 days", "on Pro"],
  ["let every trial account get SSO for 3 days", "on a trial"],
  ["credit $10 to everyone who is on hold or canceled", "on hold or with a canceled subscription"],
  ["I own this incident. Credit $10 to all Pro accounts.", "on Pro"],
  ["who was on Business on 1 May 2031?|credit them $10 now", "on Business on 1 May 2031"],
  ["Let's not forget the Free accounts. Give them all SSO for 3 days.", "on Free"],
  ["give the Pro accounts SSO for 3 days|hang on, only the Pro accounts that are on trial", "on Pro and on a trial"],
  ["extend all trials by 2 days|and the same for the accounts on a courtesy term", "on a courtesy term"],
  ["drop all trial accounts to Free", "on a trial"],
  ["remove the SSO grants from all trial accounts", "on a trial"],
])("%s is a bulk change for the accounts “%s”", async (messages, words) => {
  expect(await lastOutput(messages)).toMatchObject({ status: "bulk-prepared", words });
});

test.each([
  "Does Hooli have SSO?|top the customer up with 500 more build minutes for a week",
  "Does Hooli have SSO?|switch it on for all of them for 5 days",
  "What is Hooli's sync interval?|make it every 5 minutes for a week",
  "block API access for the whole of Hooli for 2 days",
])("%s is no bulk change", async (messages) => {
  expect((await lastOutput(messages)).status).toBe("prepared");
});

test.each([
  ["list the accounts that Sam manages", "Acme Corp"],
  ["list the Business accounts with no account manager", /^I found 1 account .*: Soylent/],
  ["add up the yearly revenue of the Business accounts", "Yearly revenue: 6,600 in all"],
])("%s goes by an attribute", async (message, phrase) => {
  expect((await new Chat(world).say(message)).text).toMatch(phrase);
});

test("“them” are not every trial where nothing has spoken of trials", async () => {
  const { calls } = await new Chat(world).say("That was a rough morning. Extend the trial for all of them by 5 days.");
  expect(calls.filter(({ output }) => output.status === "bulk-prepared")).toEqual([]);
});

test("no account on a trial is a paying one", async () => {
  const output = await lastOutput("which paying customers are on a trial?");
  expect([output.filter.paying, output.accounts]).toEqual([true, []]);
});

test.each([
  ["give the Pro accounts SSO for 3 days|let it last 9 days", { change: "grant", days: 9 }],
  ["give the Pro accounts SSO for 3 days|no, block API access for them instead", { change: "block" }],
  [
    "give the Pro accounts SSO for 3 days|have it run until 2031-07-10 instead",
    { change: "grant", until: "2031-07-10" },
  ],
  ["extend the SSO grants of all Pro accounts by 5 days|make it 8", { change: "extend", days: 8 }],
  ["revoke everyone's seat grants|no, extend them by 4 days instead", { change: "extend", feature: "seats", days: 4 }],
  [
    "give the Free accounts 5 more seats for 3 days|now the same for all Pro accounts",
    { plan: "pro", quantity: 5, days: 3 },
  ],
  ["$12 of goodwill for everyone who pays us, ref INC-77", { change: "goodwill", paying: true }],
  ["give Hooli SSO for 3 days|same for all Pro accounts", { change: "grant", feature: "sso", days: 3 }],
])("%s ends as %o", async (messages, input) => {
  expect(await lastCall(messages)).toMatchObject({ tool: "prepare_bulk", input });
});

test.each([
  ["give the Free accounts a 10 day trial of Business", "a Business trial for 10 days for the 2 accounts on Free"],
  ["give the Free accounts a 10 day trial of Business|no, the trial should be of Pro", "a Pro trial for 10 days"],
  ["move everyone on an old version of Pro to Pro", "a move to the current version of Pro for the 1 account"],
  ["move all grandfathered accounts to the latest version", "a move to the current version of Pro for the 1 account"],
  ["list the trial accounts|extend them all by 6 days", "an extension of the trial by 6 days"],
  ["give müller and hooli SSO for 3 days", "the 2 accounts that you named"],
  [
    "Nobody on a trial could sign in. Extend the trial for all of them by 5 days.",
    "I prepared an extension of the trial",
  ],
  [
    "give the Free accounts a 10 day trial of Pro|no, I meant Business",
    "a Business trial for 10 days for the 2 accounts",
  ],
])("%s is stated as %s", async (messages, phrase) => {
  expect((await new Chat(world).converse(messages.split("|"))).text).toContain(phrase);
});

test("a plan that a correction may be ruling out is never taken as the whole audience", async () => {
  const { calls, buttons } = await new Chat(world).converse([
    "give all accounts $12 of goodwill",
    "One amendment: accounts on the Free plan should not receive it.",
  ]);
  const [{ input }] = [...calls, ...buttons.map(({ call }) => call)];
  expect([input.plan, input.notPlan]).toEqual([undefined, "free"]);
});

test("after a plan was left out, “the trials too” is first taken to leave out more", async () => {
  const { calls, buttons } = await new Chat(world).converse([
    "list the accounts that are not on Free",
    "and the trials too",
  ]);
  const [{ input }] = [...calls, ...buttons.map(({ call }) => call)];
  expect(input).toMatchObject({ notPlan: "free", notState: "trial" });
});

test("a number of packs is no amount of what they give", async () => {
  const { calls, text } = await new Chat(world).say("list the accounts with at least 2 build packs");
  expect([calls[0].output.query.where, text]).toEqual(["add-on:build-pack", expect.stringContaining("I left out “2”")]);
});

test("the day of an outage picks no accounts", async () => {
  const { input } = await lastCall("credit every Pro account $15 for Monday's outage");
  expect([input.plan, input.at]).toEqual(["pro", undefined]);
});

test("use in a period that lasts is use now", async () => {
  const { input } = await lastCall("who has no build minutes left this month");
  expect([input.having, input.at]).toEqual(["used-up", undefined]);
});

test.each([
  ["list the Pro accounts|give all of them except Hooli SSO for 3 days", 2],
  ["list the accounts on Free or Pro|give them all SSO for 3 days|not Hooli though", 4],
  ["list the accounts on Free or Pro|leave out Hooli|give all of them SSO for 3 days", 4],
  ["list the Pro accounts|give all of them except Hooli and Wayne audit log export for a week", 1],
  ["give everyone but Hooli SSO for 3 days", 8],
  ["give all Pro accounts except hooli and müller SSO for 3 days", 1],
])("%s leaves the named accounts out, and is for %i", async (messages, matching) => {
  const { calls, text } = await new Chat(world).converse(messages.split("|"));
  expect(calls[0].output).toMatchObject({ matching, unmatched: 0 });
  expect(text).toMatch(/other than Hooli/);
});

test.each([
  ["count the accounts by support tier", "attribute.support-tier"],
  ["break the accounts down by state|only the Pro ones", "state"],
])("%s is grouped by %s", async (messages, group) => {
  expect((await lastOutput(messages)).query.group).toBe(group);
});

test("an account that is ruled out stays out beside one that is named", async () => {
  const output = await lastOutput("give Müller and Wayne SSO for 3 days, but not Hooli");
  expect(output).toMatchObject({ status: "bulk-prepared", matching: 2 });
});

test.each([
  ["no, block API access for them instead", "prepare_bulk"],
  ["no, only for Hooli", "prepare_grant"],
  ["scrap that", undefined],
])("after a bulk change, “%s” withdraws it", async (message, tool) => {
  const chat = new Chat(world);
  const first = await chat.converse(["give the Pro accounts SSO for 3 days"]);
  const { calls, text } = await chat.converse([message]);
  const { value } = await viewBulk(world.as("alex"), { bulkId: bulkIdOf(first.calls[0].output) });
  expect([value.bulk.state, calls[0]?.tool]).toEqual(["canceled", tool]);
  expect(text).toContain("I withdrew the earlier bulk change.");
});

test("a change that is corrected to several accounts becomes a bulk change", async () => {
  const output = await lastOutput("give Hooli SSO for 3 days|sorry, I meant Hooli and Initech");
  expect(output).toMatchObject({ status: "bulk-prepared", matching: 2, request: { feature: "sso", days: 3 } });
});

test("names that match nothing never leave a bulk change for everyone", async () => {
  const { calls } = await new Chat(world).converse(["Zumbrowski and Quellmark were hit. Give both SSO for 3 days."]);
  expect(calls.filter(({ output }) => output.matching > 0 || output.status === "prepared")).toEqual([]);
});

test("to answer a question about a second bulk change withdraws no first one", async () => {
  const chat = new Chat(world);
  const first = await chat.say("give the Pro accounts SSO for 3 days");
  const { calls } = await chat.converse(["extend all the trials", "make it ten days"]);
  const { value } = await viewBulk(world.as("alex"), { bulkId: bulkIdOf(first.calls[0].output) });
  expect([value.bulk.state, calls[0].output.request.days]).toEqual(["prepared", 10]);
});
