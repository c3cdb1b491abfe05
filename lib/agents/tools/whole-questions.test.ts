import { afterAll, beforeAll, expect, test } from "vitest";
import { Chat } from "@/lib/testing/chat";
import { llmWorld } from "@/lib/testing/llm-world";
import { openWorld, type World } from "@/lib/testing/world";

// A tool answers the whole question, so that no model has to work anything out.

let world: World;
beforeAll(async () => {
  world = await openWorld();
});
afterAll(() => world.close());

test.each([
  ["can a viewer at Acme Corp create API tokens?", /^No\. Acme Corp has API access, but a Viewer cannot use it/],
  ["can an admin at Acme Corp create API tokens?", /^Yes\. An Admin can use API access at Acme Corp/],
  ["can everyone at Acme Corp create API tokens?", /^No\. 2 of the 4 active members of Acme Corp can use API access/],
  ["can everyone at Acme Corp view advanced analytics?", /^Yes\. 4 of the 4 active members/],
  ["does Acme Corp have API access?", /^Yes\..*Using it takes the Owner or Admin role\.$/],
  ["does Hooli have 50 seats?", /^No\. Hooli has 35 seats.*That is 15 fewer than 50\./],
  ["would 60 people fit at Acme Corp?", /^Yes\. Acme Corp has 100 seats.*40 more than 60/],
  ["is there room for 35 more people at Hooli?", /^No\. 1 of 35 seats is in use, which leaves 34\./],
  ["how many seats has Hooli used?", /^1 of 35 seats is in use, which leaves 34\./],
  ["how much of their API access has Hooli used?", /^It is not known how much Hooli has used/],
  [
    "how many seats would Hooli get on Business?",
    /^The Business plan includes 100 seats, which is 65 more than what the account has\./,
  ],
  [
    "compare Hooli and Acme Corp",
    /^Beyond Hooli, Acme Corp has 100 seats \(against 35\), 10,000 build minutes \(against 1,000\), .*single sign-on, audit log export, advanced analytics and sync/,
  ],
  [
    "what would Soylent lose on Pro?",
    /^On Pro, Soylent would lose 100 seats \(against 25\), 10,000 build minutes a month \(against 1,000\), single sign-on, audit log export and sync/,
  ],
  ["when do Hooli's extra seats end?", /^Hooli has 10 seats from a grant, which ends on 23 June 2031/],
  ["could carol@acme.example create API tokens on Business?", /^No\..*Viewer role/],
  ["which plan has 60 seats?", /^Business is the lowest with at least 60 seats\./],
  ["When does Hooli's grant end?", /10 seats from a grant, which ends on 23 June 2031/],
  ["Who has left Acme Corp?", /Dan Petrov left on 4 June 2031\.$/],
  ["Which accounts are not on the Free plan?", /^I found 7 accounts not on Free/],
  ["which accounts are not on Free?", /^I found 7 accounts not on Free/],
  ["how many accounts are on Pro or Business?", /^I found 5 accounts on Pro or Business/],
  ["list the accounts that are not on Free or Pro", /^I found 4 accounts not on Free or Pro/],
  ["which accounts are using more than 2 seats?", /^I found 1 account whose use of seats /],
  [
    "how many accounts do we have?",
    /^I found 9 accounts: 3 on Pro, 2 on Business, 2 on Free and 2 on no plan\. No filter was applied, so those are all\.$/,
  ],
  [
    "who isn't an admin at Acme Corp?",
    /^Acme Corp has 3 active members without the admin role: Olivia Okafor \(owner\), Ben.*Carol/,
  ],
  [
    "is Ben at Acme Corp an admin?",
    /^No\. Ben Takahashi is an active member of Acme Corp, and has the billing role\.$/,
  ],
  ["Dan can't log in", /^Dan Petrov left Acme Corp on 4 June 2031/],
])("%s", async (message, expected) => {
  expect((await new Chat(world).say(message)).text).toMatch(expected);
});

test("amounts are added up over the accounts that the user may read", async () => {
  const { chat, world: own } = await llmWorld(({ results }) =>
    results.length > 0 ? {} : { calls: [{ name: "list_accounts", input: { totalOf: "seats" } }] },
  );
  expect((await chat.say("How many seats in all?")).text).toMatch(/^Seats: 291 in all\. I found 9 accounts/);
  expect((await new Chat(own, "blair").say("How many seats in all?")).text).toMatch(
    /291 in all, besides 1 with no limit/,
  );
});
