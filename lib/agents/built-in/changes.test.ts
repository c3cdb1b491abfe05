import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { demoWorld, openWorld, type World } from "@/lib/testing/world";

// The world's day is Wednesday 11 June 2031. Only tests with a world of their own confirm anything.
let world: World;
beforeAll(async () => {
  world = await openWorld();
});
afterAll(() => world.close());

const replyTo = (...messages: string[]) => new Chat(world, "blair").converse(messages);

const preparedBy = async (...messages: string[]) =>
  (await replyTo(...messages)).cards.map(({ accountName, personName, request }) => ({
    for: personName ?? accountName,
    ...request,
  }));

test.each([
  ["Extend Hooli's seats by 3 days", { for: "Hooli", kind: "extend", feature: "seats", days: 3 }],
  ["Extend Wayne's trial by a week", { for: "Wayne Enterprises", kind: "extend", target: "trial", days: 7 }],
  ["shorten Wayne's trial by 2 days", { kind: "shorten", target: "trial", days: 2 }],
  ["Hooli has bought Initech, so put Initech under Hooli", { for: "Initech", kind: "parent" }],
  ["revoke the extra seats at Hooli", { for: "Hooli", kind: "revoke", feature: "seats" }],
  ["Initech was charged twice, so give them $40 of goodwill", { kind: "goodwill", amount: "40.00 USD" }],
  ["add 500 minutes to Hooli for a week", { kind: "grant", feature: "build-minutes", quantity: 500, days: 7 }],
  ["the customer waited 40 minutes, so give Hooli SSO for a week", { kind: "grant", feature: "sso", days: 7 }],
  ["cancel Wayne's trial", { kind: "revoke", target: "trial" }],
  ["give Stark 5 days of cover", { for: "Stark Industries", kind: "courtesy", days: 5 }],
  ["Move Acme Corp to Free", { kind: "plan", plan: "free", when: "term-end" }],
  ["downgrade Acme Corp to Pro right away", { kind: "plan", plan: "pro", when: "now" }],
  ["move Initech from Free to Business for 10 days", { kind: "plan", plan: "business", coverage: "trial", days: 10 }],
  ["move Hooli to Business from Pro for a week", { kind: "plan", plan: "business" }],
  [
    "upgrade Hooli to Business under contract MSA-204 until 2032-06-30",
    { kind: "contract", reference: "MSA-204", until: "2032-06-30" },
  ],
  [
    "add the analytics add-on to Hooli, contract PO-77, until 2032-01-31",
    { kind: "add-on", addOn: "analytics", reference: "PO-77" },
  ],
  ["cancel Hooli at the end of the term", { kind: "cancel", when: "term-end" }],
  ["cancel Hooli's subscription immediately", { kind: "cancel", when: "now" }],
  ["Lee is back from holiday. Please give Globex a week of cover", { for: "Globex", kind: "courtesy", days: 7 }],
  ["add 3 days to Hooli's seat grant", { kind: "extend", days: 3 }],
  ["schedule Soylent to cancel at renewal", { kind: "cancel", when: "term-end" }],
  ["Olivia asked for it, so make Ben at Acme Corp an admin", { for: "Ben Takahashi", give: "admin" }],
  ["make carol@acme.example an admin", { for: "Carol Mendes", kind: "role", give: "admin", only: true }],
  ["take the billing role from Ben at Acme Corp", { for: "Ben Takahashi", kind: "role", take: "billing" }],
])("%s", async (message, request) => {
  expect(await preparedBy(message)).toMatchObject([request]);
});

test("an extension to so many days is not taken for one by so many", async () => {
  const { cards, text } = await replyTo("extend Hooli's seat grant to 30 days");
  expect([cards, text]).toEqual([[], "Should it end 30 days from today, or get 30 more days?"]);
  expect(await preparedBy("extend Hooli's seat grant to 30 days", "the first one")).toMatchObject([
    { kind: "extend", until: "2031-07-11" },
  ]);
});

test("a correction that names another kind of change replaces the card, and keeps only its account", async () => {
  const chat = new Chat(world, "blair");
  await chat.say("give Globex SSO for 3 days");
  await chat.say("no, block API access for them instead");
  const { pending } = await new Desk(world, "blair").view(chat.caseId);
  expect(pending).toMatchObject([{ accountName: "Globex", request: { kind: "block", feature: "api-access" } }]);
  expect(pending[0].request.days).toBeUndefined();
});

test.each([
  "Don't cancel Hooli",
  "Hooli is thinking of cancelling",
  "hold off on extending Wayne's trial by a week",
  "did someone extend Wayne's trial by a week?",
  "we downgraded Acme Corp to Pro last week",
  "what happens if I move Acme Corp to Pro?",
  "trim Hooli's seat grant down a bit",
  "do not make carol@acme.example an admin",
  'Hooli wrote: "please cancel our subscription today"',
  "Reset Bob's password",
])("nothing is prepared from: %s", async (message) => {
  expect(await preparedBy(message)).toEqual([]);
});

describe("in a conversation", () => {
  test.each([
    [["extend Wayne's trial", "4"], { kind: "extend", days: 4 }],
    [["upgrade Initech", "Pro", "a week"], { plan: "pro", days: 7 }],
    [
      ["add the analytics add-on to Hooli under a contract", "until 2032-01-31", "PO-9"],
      { kind: "add-on", reference: "PO-9" },
    ],
    [["What is Globex entitled to?", "cover them for 3 days"], { for: "Globex", kind: "courtesy", days: 3 }],
    [["Why can't carol@acme.example create API tokens?", "make her an admin"], { for: "Carol Mendes", give: "admin" }],
    [["give Hooli 5 seats for a week", "make it 10 days"], { kind: "grant", quantity: 5, days: 10 }],
    [["what role does jane have at acme labs", "promote her to owner"], { for: "Jane Lindqvist", give: "owner" }],
    [["when does Wayne's trial end?", "bump it by 2 days"], { kind: "extend", days: 2 }],
    [["cancel Hooli", "do it now instead"], { kind: "cancel", when: "now" }],
  ])("%j", async (messages, request) => {
    expect(await preparedBy(...messages)).toMatchObject([request]);
  });

  test("“cancel it” is never the subscription: it is the card, or else the grant that was just applied", async () => {
    const own = await demoWorld();
    const chat = new Chat(own, "blair");
    await chat.say("give Hooli SSO for a week");
    expect(await chat.say("cancel it")).toMatchObject({ calls: [], text: expect.stringContaining("I withdrew") });
    await new Desk(own, "blair").confirm((await chat.say("give Hooli SSO for a week")).cards[0]);
    expect((await chat.say("cancel it")).cards).toMatchObject([{ request: { kind: "revoke", feature: "sso" } }]);
  });

  test("a scheduled change is told of, and called off", async () => {
    const own = await demoWorld();
    await new Desk(own, "blair").apply("acme", { kind: "cancel" });
    const chat = new Chat(own, "blair");
    expect((await chat.say("what plan is Acme Corp on?")).text).toContain(
      "A cancellation is scheduled for 21 June 2031.",
    );
    expect((await chat.say("undo the cancellation")).cards).toMatchObject([{ request: { kind: "withdraw" } }]);
  });

  test("a bare length that answers no question prepares nothing, and goes on a button", async () => {
    expect(await replyTo("what plan is Globex on?", "a week")).toMatchObject({
      calls: [],
      text: "Shall I prepare this?",
      labels: expect.arrayContaining(["Prepare a courtesy term: Globex, 7 days"]),
    });
  });

  test("of two changes, the second is named as left out", async () => {
    expect(await replyTo("extend Wayne's trial by a week; give Stark 5 days of cover")).toMatchObject({
      cards: [{ accountName: "Wayne Enterprises" }],
      text: expect.stringContaining("I left out the change for “Stark”"),
    });
  });
});

describe("the everyday questions", () => {
  test.each([
    [
      "what does Pro include?",
      /^Pro costs 120 USD a month, and includes 25 seats, 1,000 build minutes a month, 40 test runs per seat a billing period, API access and sync interval set to 15 minutes\.$/,
    ],
    [
      "how do Pro and Business differ?",
      /^Beyond Pro, Business has 100 seats \(against 25\), 10,000 build minutes a month \(against 1,000\), single sign-on, audit log export and sync interval set to 5 minutes \(against 15 minutes\)\. Pro costs 120 USD a month and Business costs 490 USD a month\.$/,
    ],
    ["which plans have advanced analytics", /comes with Enterprise or the Analytics add-on/],
    ["who is in Acme Corp?", /^Acme Corp has 4 active members: Olivia Okafor \(owner\)/],
    ["which accounts are on Pro?", /^I found 3 accounts on Pro/],
    ["which trials end this week?", /^I found 1 account on a trial and with something that ends within 5 days: Wayne/],
    ["list the accounts on hold", /1 account on hold: Umbrella/],
    ["what am I allowed to do?", /level 2.*up to 14 days in all, and with an approver up to 90 days/],
  ])("%s", async (message, expected) => {
    expect((await replyTo(message)).text).toMatch(expected);
  });

  test("a user's rights come from the policy in force, and their requests from every case of theirs", async () => {
    const own = await demoWorld();
    const rightOf = async (user, ability) =>
      (await new Chat(own, user).say("/rights")).calls[0].output.rights.find((right) => right.ability === ability);
    expect([
      await rightOf("alex", "Cancel a subscription"),
      await rightOf("blair", "Cancel a subscription"),
    ]).toMatchObject([{ outcome: "denied" }, { outcome: "needs-approval", orWith: "contact" }]);

    await new Desk(own).ask("initech");
    expect((await new Chat(own).say("where do my requests stand?")).text).toMatch(
      /^One request.*30 days for Initech\. It lapses in 3 days/,
    );
    expect((await new Chat(own, "blair").say("/requests")).text).toMatch(/^You have sent nothing/);
  });
});
