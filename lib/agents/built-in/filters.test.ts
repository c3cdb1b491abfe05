import { afterAll, beforeAll, expect, test } from "vitest";
import { Chat } from "@/lib/testing/chat";
import { openWorld, type World } from "@/lib/testing/world";

let world: World;
beforeAll(async () => {
  world = await openWorld();
});
afterAll(() => world.close());

const replyTo = (messages) => new Chat(world).converse(messages.split("|"));
const lastOutput = async (messages) => (await replyTo(messages)).calls[0]?.output;

test.each([
  ["which contracts end in the next 30 days?", "ends.contract<=30d"],
  ["list our paying customers", "state:active and not plan:free"],
  ["which accounts have used more than 50% of their seats?", "used.seats>=50%"],
  ["which accounts have used fewer than 200 build minutes?", "used.build-minutes<200"],
  ["list all customers except the trials", "not state:trial"],
  ["list the accounts, except the ones that are on Free", "not plan:free"],
  ["list the Pro accounts|but only the trials", "plan:pro and state:trial"],
  ["list the active accounts|would you remove the ones on the Free plan?", "not plan:free and state:active"],
  ["list all accounts|skip the trials", "not state:trial"],
  ["which accounts have more than 20 seats?|try 50", "value.seats>50"],
  ["Does Hooli have SSO?|which other accounts don't have it?", "not has:sso"],
  ["which accounts have API access?|which of those don't have SSO?", "not has:sso and has:api-access"],
  ["list the Pro accounts that lack SSO|take the plan condition off", "not has:sso"],
  ["list the active accounts with API access|now whatever their status", "has:api-access"],
  ["list the accounts with API access, except Pro|put Pro back in", "has:api-access"],
  ["which accounts have SSO?|show me the opposite", "not has:sso"],
  ["list the Business accounts with seats > 30", "plan:business and value.seats>30"],
  ["which accounts have at least 25 seats?", "value.seats>=25"],
  ["which accounts have at least 25 seats?|make that at least 10 seats", "value.seats>=10"],
  ["which accounts have SSO and at least 25 seats?", "has:sso and value.seats>=25"],
  ["accounts with a yearly revenue over 5000 and under 9000", "attribute.revenue>5000 and attribute.revenue<9000"],
  ["accounts whose yearly revenue is not above 5000", "attribute.revenue<=5000"],
  ["which accounts have used 300 build minutes or fewer?", "used.build-minutes<=300"],
  ["which accounts have used over 300 test runs?|now under 300", "used.test-runs<300"],
  ["list the accounts that have bought a build pack", "add-on:build-pack"],
  ["list the accounts without the Analytics add-on", "not add-on:analytics"],
  ["list the Business accounts with a yearly revenue above $5,000", "plan:business and attribute.revenue>5000"],
  ["list the accounts in the Strategic support tier", "attribute.support-tier:Strategic"],
  ["which plan is Soylent on?|list every account on that plan", "plan:business"],
  ["which trials end within the next week?", "state:trial and ends<=7d"],
  ["list our paying customers|and now only the trials", "state:trial"],
  ["which accounts are on at least Business?", "plan:business,enterprise"],
  ["list the accounts on Pro or lower", "plan:free,pro"],
  ["list the accounts on Pro and over 90% of their build minutes", "plan:pro and used.build-minutes>=90%"],
  ["Our Oslo office is asking. Which accounts are on Pro?", "plan:pro"],
  ["list the accounts that have API access but not SSO", "has:api-access and not has:sso"],
  ["show the customers with neither SSO nor audit log export", "not has:sso and not has:audit-log-export"],
  ["which accounts have SSO or advanced analytics?", "has:sso or has:advanced-analytics"],
  ["which accounts are on hold or canceled?", "state:on-hold,canceled"],
  ["list the accounts that are suspended or have a grant", "state:on-hold or grant:*"],
  ["list the Pro accounts|include the Business accounts too", "plan:pro,business"],
  ["which accounts get SSO through a contract?", "source.sso:contract"],
  ["which accounts have an add-on?", "add-on:*"],
  ["whose add-ons end within 40 days?", "ends.add-on<=40d"],
  ["who is on Business and does not have SSO?", "plan:business and not has:sso"],
  ["list the freemium accounts", "plan:free"],
  ["list the Pro accounts, not counting trials", "plan:pro and not state:trial"],
  ["which accounts have a grant?|only seat grants", "grant:seats"],
  ["who is out of seats?|out of build minutes?", "used.build-minutes>=100%"],
  ["which Pro accounts have API access?|and which don't?", "plan:pro and not has:api-access"],
  ["accounts with a yearly revenue over 9000|lower it to 4000", "attribute.revenue>4000"],
  ["list the paying Pro accounts|take the plan condition off", "state:active and not plan:free"],
  ["We found a fault in audit log export. Which accounts have that feature?", "has:audit-log-export"],
  ["which trial accounts did not get SSO?", "state:trial and not has:sso"],
  ["list the Pro accounts|of those, who is on hold or has a grant?", "plan:pro and (state:on-hold or grant:*)"],
  ["which accounts have SSO?|narrow it down to accounts with API access", "has:api-access and has:sso"],
  ["list the Pro accounts for the add-on campaign", "plan:pro"],
  ["accounts with a yearly revenue over 5000|and under 9000", "attribute.revenue>5000 and attribute.revenue<9000"],
  ["who is out of seats but not out of build minutes?", "used.seats>=100% and not used.build-minutes>=100%"],
  ["which accounts have SSO?|which accounts have SSO?", "has:sso"],
  ["which active accounts are not on Pro and without SSO?", "not plan:pro and state:active and not has:sso"],
  ["list the Pro accounts|the trial ones we don't need", "plan:pro and not state:trial"],
  ["list the accounts with SSO|they must be active too", "state:active and has:sso"],
  ["which accounts have unknown use of build minutes?", "not used.build-minutes:*"],
  ["which accounts end within 20 days?|no trials", "not state:trial and ends<=20d"],
  ["who gets more than 900 build minutes a month?", "value.build-minutes>900"],
  ["has Hooli any build minutes left?|which accounts have run out of them?", "used.build-minutes>=100%"],
  ["who has a block?|api only", "block:api-access"],
])("%s is the filter %s", async (messages, where) => {
  expect((await lastOutput(messages)).query.where).toBe(where);
});

test.each([
  ["list the Pro accounts by name", { where: "plan:pro", sort: "name" }],
  [
    "list the accounts with API access but not SSO, most seats first",
    { where: "has:api-access and not has:sso", sort: "-value.seats" },
  ],
  ["which accounts have the most seats?", { where: "", sort: "-value.seats" }],
  [
    "list all accounts, sorted by build minutes used|only the Pro ones",
    { where: "plan:pro", sort: "-used.build-minutes" },
  ],
  ["list the Business accounts|highest yearly revenue first", { where: "plan:business", sort: "-attribute.revenue" }],
  ["add up the yearly revenue of the accounts with SSO", { where: "has:sso", total: "attribute.revenue" }],
  ["add up the yearly revenue of all accounts|only the Pro ones", { where: "plan:pro", total: "attribute.revenue" }],
])("%s is the query %o", async (messages, query) => {
  expect((await lastOutput(messages)).query).toMatchObject(query);
});

test.each([
  ["list the Pro accounts with the most seats first", "By seats, from the highest, they are Hooli, "],
  ["list the accounts that Sam manages", /whose account manager is Sam: Acme Corp/],
  ["list the subsidiaries of Acme Corp", "I found no accounts with the parent Acme Corp."],
  ["list the Pro accounts|leave out Hooli|and leave out Wayne", "on Pro and other than Hooli or Wayne Enterprises"],
])("%s says %s", async (messages, phrase) => {
  expect((await replyTo(messages)).text).toMatch(phrase);
});

test.each(["", "which accounts have SSO?|"])(
  "%sa test that was not understood gives no list of everyone",
  async (before) => {
    const { calls, text, labels } = await replyTo(`${before}list the accounts whose logo is green`);
    expect([calls, labels]).toEqual([[], ["List all accounts"]]);
    expect(text).toContain("I could not tell which accounts you mean.");
  },
);

test("a question after a bulk change corrects nothing", async () => {
  const { calls } = await replyTo("give the Pro accounts SSO for 3 days|wait, which Pro accounts have it already?");
  expect(calls.map(({ tool }) => tool)).toEqual(["list_accounts"]);
});
