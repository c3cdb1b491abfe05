import { afterAll, beforeAll, expect, test } from "vitest";
import { Chat } from "@/lib/testing/chat";
import { openWorld, type World } from "@/lib/testing/world";

let world: World;
beforeAll(async () => {
  world = await openWorld();
});
afterAll(() => world.close());

async function lastCall(messages) {
  const chat = new Chat(world);
  for (const message of messages.split("|")) await chat.say(message);
  return (await chat.last()).calls[0];
}

const lastOutput = async (messages) => (await lastCall(messages))?.output;

test.each([
  ["which contracts end in the next 30 days?", "ends.contract<=30d"],
  ["list our paying customers", "state:active and not plan:free"],
  ["which accounts have used more than 50% of their seats?", "used.seats>=50%"],
  ["which accounts have used fewer than 200 build minutes?", "used.build-minutes<200"],
  ["list all customers except the trials", "not state:trial"],
  ["list the accounts, except the ones that are on Free", "not plan:free"],
  ["list all accounts|skip the trials", "not state:trial"],
  ["which accounts have more than 20 seats?|try 50", "value.seats>50"],
  ["Does Hooli have SSO?|which other accounts don't have it?", "not has:sso"],
  ["which accounts have API access?|which of those don't have SSO?", "not has:sso and has:api-access"],
])("%s is the filter %s", async (messages, where) => {
  expect((await lastOutput(messages)).query.where).toBe(where);
});

test.each([
  ["list the Pro accounts|give them SSO for 3 days", "on Pro"],
  ["list the Pro accounts|block API access for 2 days", "on Pro"],
  ["list the Pro accounts|give every account SSO for 3 days", ""],
  ["give everyone who has API access SSO for 3 days", "with API access"],
  ["give Hooli SSO for 3 days|do the same for every Pro account", "on Pro"],
  ["give the Business accounts SSO for 3 days|Pro instead of Business", "on Pro"],
  ["list the Pro accounts|give all of them SSO for 3 days", "on Pro"],
  ["drop all trial accounts to Free", "on a trial"],
  ["remove the SSO grants from all trial accounts", "on a trial"],
])("%s is a bulk change for the accounts “%s”", async (messages, words) => {
  expect(await lastOutput(messages)).toMatchObject({ status: "bulk-prepared", words });
});

test("a change that speaks of one customer is no bulk change", async () => {
  const output = await lastOutput("Does Hooli have SSO?|top the customer up with 500 more build minutes for a week");
  expect(output.status).toBe("prepared");
});

test.each([
  ["give the Pro accounts SSO for 3 days|let it last 9 days", { change: "grant", days: 9 }],
  ["give the Pro accounts SSO for 3 days|no, block API access for them instead", { change: "block" }],
  ["give Hooli SSO for 3 days|same for all Pro accounts", { change: "grant", feature: "sso", days: 3 }],
])("%s ends as %o", async (messages, input) => {
  expect(await lastCall(messages)).toMatchObject({ tool: "prepare_bulk", input });
});
