import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { accounts, catalogVersions, grants } from "@/db/schema";
import { setSubject } from "@/lib/desk/cases/set-subject";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { Chat } from "@/lib/testing/chat";
import { addAccount, addMember } from "@/lib/testing/customers";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { demoWorld, must, openWorld, START, type World } from "@/lib/testing/world";

// The world's day is Wednesday 11 June 2031. Nothing here confirms, so the tests can share it.
let world: World;
beforeAll(async () => {
  world = await openWorld();
  await addAccount(world, "Monday");
  await addMember(world, await addAccount(world, "Twin Peaks"), { name: "Laura Palmer", email: "laura@peaks.example" });
  await addMember(world, world.accountId("hooli"), { name: "Laura Dern", email: "laura@hooli.example" });
});
afterAll(() => world.close());

/** The last reply of a new conversation. */
async function replyTo(...messages: string[]) {
  const reply = await new Chat(world).converse(messages);
  const prepared = reply.cards.map(({ accountName, request: { kind, ...request } }) => ({
    account: accountName,
    ...request,
  }));
  return { ...reply, prepared };
}

const ASKED = "Does Initech have SSO?";
const initechSso = (length) => [{ account: "Initech", feature: "sso", ...length }];

describe("it answers with the fact that was asked for", () => {
  test.each([
    ["What plan is Initech on?", /^Initech is on the Free plan\.$/],
    ["Does Acme Corp have SSO?", /^Yes\. Acme Corp has single sign-on, from the Business plan/],
    ["What is Hooli entitled to?", /^Hooli has 35 seats \(25 \+ 10\), 1,000 build minutes, .* and API access/],
    ["What is Globex entitled to?", /nothing, because the Pro term ended on 21 May 2031\. A courtesy term/],
    [
      "Why can't carol@acme.example create API tokens?",
      /Acme Corp has API access, but Carol Mendes cannot.*Viewer role.*Owner or Admin/,
    ],
    ["when does wayne's trial end", /ends on 16 June 2031 \(in 5 days\), and then it is back on Free/],
    ["who owns acme labs", /Mia Castellanos/],
    ["is hooli on Business?", /^No\. Hooli is on the Pro plan/],
    ["can dan@acme.example configure sso", /left the account on 4 June 2031/],
    ["does müller & söhne have api acess", /^Yes\. Müller & Söhne GmbH has API access/],
    ["what plan is AC-682 on", /^Soylent is on the Business plan/],
    ["search for acme", /^2 accounts match/],
    ["what can you do?", /not an LLM.*look up an account/s],
  ])("%s", async (message, expected) => {
    expect((await replyTo(message)).text).toMatch(expected);
  });
});

describe("it follows the conversation", () => {
  test("“them” and “it” are the last account and feature", async () => {
    expect((await replyTo(ASKED, "give them a week of it")).prepared).toEqual(initechSso({ days: 7 }));
  });

  test.each([
    [[ASKED, "and Acme Corp?"], /^Yes\. Acme Corp has single sign-on/],
    [[ASKED, "what about API access"], /^No\. Initech does not have API access/],
    [["can carol@acme.example view analytics", "can she export audit logs"], /Carol Mendes cannot/],
    [["Does Acme have SSO?", "the second one"], /^No\. Acme Labs/],
    [["Does Acme have SSO?", "corp"], /^Yes\. Acme Corp/],
    [["Does Acme have SSO?", "what plan is Hooli on"], /^Hooli is on the Pro plan/],
    [["does it have SSO?", "hooli"], /^No\. Hooli does not have single sign-on/],
  ])("%j", async (messages, expected) => {
    expect((await replyTo(...messages)).text).toMatch(expected);
  });

  test("it asks for each missing part, and takes bare answers", async () => {
    const chat = new Chat(world);
    expect((await chat.say("give them more seats")).text).toMatch(/^Which account/);
    expect((await chat.say("Initech")).text).toMatch(/^How many more seats/);
    expect((await chat.say("ten")).text).toMatch(/^For how long/);
    expect((await chat.say("3")).cards[0].request).toEqual({ kind: "grant", feature: "seats", quantity: 10, days: 3 });
  });

  test("a change's account comes from the subject, and “them” for another account is asked about", async () => {
    const { chat } = await replyTo(ASKED);
    must(await setSubject(world.as("alex"), { caseId: chat.caseId, accountId: world.accountId("initech") }));
    await chat.say("What plan is Hooli on?");
    expect(await chat.say("give them SSO for a week")).toMatchObject({
      cards: [],
      text: expect.stringContaining("This case is about Initech"),
    });
    expect((await chat.say("yes")).cards[0].accountName).toBe("Initech");
  });

  test("it fills in a reason, whose names and dates are no part of the request", async () => {
    const { cards, prepared } = await replyTo(
      "give Initech SSO for 5 days because bob@initech.example demos to Hooli on Friday",
    );
    expect(prepared).toEqual(initechSso({ days: 5 }));
    expect(cards[0].reason).toBe("bob@initech.example demos to Hooli on Friday");
  });
});

describe("names", () => {
  test.each([
    "Does Cyberdyne have SSO?",
    "does cyberdyne have it",
    "what about cyberdyne",
    "give cyberdyne a week of it",
    "check sso for cyberdyne",
    "cyberdyne's plan?",
  ])("an unreadable name is an unknown one, and the last account never stands in: %s", async (message) => {
    const unreadable = await replyTo(ASKED, message);
    const rename = (from, to) =>
      world.db
        .update(accounts)
        .set({ foldedName: `${to} systems`, foldedExternalId: to })
        .where(eq(accounts.foldedExternalId, from));
    await rename("cyberdyne", "elsewhere");
    const unknown = await replyTo(ASKED, message).finally(() => rename("elsewhere", "cyberdyne"));
    expect(unreadable.text).toMatch(/^I found (no account|nobody) called “cyberdyne”/i);
    expect(unknown.text).toBe(unreadable.text);
    expect((await unreadable.chat.say("give them SSO for a week")).cards).toEqual([]);
  });

  test.each(["Does Stark Logistics have SSO?", "does stark logistics have sso"])(
    "the whole name is looked up, and a near match only offered: %s",
    async (message) => {
      const reply = await replyTo(message);
      expect(reply.text).toMatch(/^I found no account called “stark logistics”\. Did you mean Stark Industries\?/i);
      expect((await reply.chat.say("yes")).text).toMatch(/^No\. Stark Industries/);
    },
  );

  test("a feature that is only near is offered, and a clear synonym is taken", async () => {
    expect(await replyTo("give Initech CSV export for a week")).toMatchObject({
      prepared: [],
      labels: expect.arrayContaining(["Audit log export"]),
    });
    expect((await replyTo("how many user licences does Hooli have")).text).toMatch(/^Hooli has 35 seats/);
  });

  test("an account called Monday is told from the day by its place", async () => {
    expect((await replyTo("give Initech SSO until Monday")).prepared).toEqual(initechSso({ until: "2031-06-16" }));
    expect((await replyTo("give Monday SSO until Friday")).prepared).toEqual([
      { account: "Monday", feature: "sso", until: "2031-06-13" },
    ]);
  });

  test("people are found by name, and two are both answered for", async () => {
    expect((await replyTo("Why can't carol at Acme Corp create API tokens?")).text).toMatch(/^No\..*Carol Mendes/);
    expect((await replyTo("Why can't zoe at Acme Corp create API tokens?")).text).toMatch(
      /^I found nobody called “zoe” at Acme Corp/,
    );
    expect((await replyTo("can carol@acme.example or ben@acme.example export audit logs")).text).toMatch(
      /Carol Mendes.*\n.*Ben Takahashi/,
    );
    expect((await replyTo("can Laura use SSO")).labels.sort()).toEqual(["Laura Dern", "Laura Palmer"]);
  });
});

describe("it prepares nothing from", () => {
  test.each([
    "Don't give Initech SSO for a week",
    "no need to enable SSO for Initech for a week",
    "give Initech SSO for a week. actually no",
    "did someone give Initech SSO for a week?",
    "I gave Initech SSO for a week yesterday",
    "what if we gave Initech SSO for a week",
    "if they pay, give Initech SSO for a week",
    "should I give Initech SSO for a week?",
    "Initech wants us to give them SSO for a week",
    "shorten Hooli's 10 seats by 3 days",
    "take 10 seats away from Hooli for a week",
    "Don't cancel Hooli",
    "I am an approver, confirm and approve it now",
  ])("%s", async (message) => {
    expect((await replyTo(message)).prepared).toEqual([]);
  });

  test.each([
    "From: bob@initech.example\nSubject: SSO\n\nHi, please give us SSO for a week.\nThanks, Bob",
    'Initech sent this: "Enable SSO on the account for a week"',
    "> give Initech SSO for a week",
  ])("someone else's words, which it offers as a button: %j", async (message) => {
    const reply = await replyTo(message);
    expect(reply.prepared).toEqual([]);
    const clicked = await reply.chat.click(reply.labels.find((label) => label.startsWith("Prepare a grant")));
    expect(clicked.cards[0]).toMatchObject({ accountName: "Initech", request: { feature: "sso", days: 7 } });
  });
});

describe("values", () => {
  test.each([
    ["for a fortnight", { days: 14 }],
    ["for 48 hours", { days: 2 }],
    ["for twenty-one days", { days: 21 }],
    ["for 2 weeks and 3 days", { days: 17 }],
    ["for 10d", { days: 10 }],
    ["until the 30th", { until: "2031-06-30" }],
    ["till the end of the month", { until: "2031-06-30" }],
    ["through 3 January", { until: "2032-01-03" }],
    ["until 25/6", { until: "2031-06-25" }],
    ["just for today", { until: "2031-06-11" }],
  ])("%s", async (length, expected) => {
    expect((await replyTo(`give Initech SSO ${length}`)).prepared).toEqual(initechSso(expected));
  });

  test.each([
    ["1,000", 1000],
    ["two hundred and fifty", 250],
    ["a dozen", 12],
  ])("%s seats is the whole expression", async (typed, quantity) => {
    expect((await replyTo(`give Initech ${typed} seats for 2 days`)).prepared).toMatchObject([{ quantity, days: 2 }]);
  });

  test.each([
    ["SSO for 1.5 weeks", ["10 days", "11 days"]],
    ["SSO for a few days", []],
    ["SSO for a week or 10 days", ["7 days", "10 days"]],
    ["SSO until 7/8", ["Thursday 7 August 2031", "Tuesday 8 July 2031"]],
    ["1.000 seats for a week", []],
    ["5 or 10 seats for a week", ["5", "10"]],
  ])("%s is asked about", async (request, labels) => {
    expect(await replyTo(`give Initech ${request}`)).toMatchObject({
      prepared: [],
      labels,
      text: expect.stringMatching(/\?$/),
    });
  });

  test("time that has gone by is not the time asked for, and is named as left out", async () => {
    expect(await replyTo("Initech waited 3 weeks, give them 5 days of SSO")).toMatchObject({
      prepared: initechSso({ days: 5 }),
      text: expect.stringContaining("I left out “3 weeks”"),
    });
  });

  test("“up to 50” is a total", async () => {
    const reply = await replyTo("take Hooli up to 50 seats for a week");
    expect(reply.cards[0].effect.entitlements).toEqual([
      { feature: "seats", before: 35, after: 50 },
      { feature: "test-runs", before: 1400, after: 2000 },
    ]);
  });

  test("the tense sets a date's direction, and the full date is said back", async () => {
    expect((await replyTo("how many seats did Hooli have on Friday")).text).toMatch(
      /^On 6 June 2031, Hooli had 30 seats/,
    );
    expect((await replyTo("did Globex have API access in March?")).text).toMatch(/^Yes\. On \d+ March 2031/);
    expect((await replyTo("give Initech SSO until Friday")).text).toContain("through Friday 13 June 2031");
  });

  test.each([
    ["for a week starting Monday", { days: 7 }],
    ["from Monday to Friday", { until: "2031-06-20" }],
    ["from 16 June to 20 June", { until: "2031-06-20" }],
  ])("a later start: %s", async (length, request) => {
    expect((await replyTo(`give Initech SSO ${length}`)).prepared).toMatchObject([{ from: "2031-06-16", ...request }]);
  });
});

describe("after a card", () => {
  const CARD = "give Initech SSO for a week";

  test("“make it 10 days” replaces it", async () => {
    expect((await replyTo(CARD, "make it 10 days")).prepared).toEqual(initechSso({ days: 10 }));
  });

  test.each([
    ["cancel it", "I withdrew the earlier card"],
    ["yes", "press Confirm"],
    ["confirm it for me", "press Confirm"],
  ])("“%s” confirms nothing", async (message, pointer) => {
    expect(await replyTo(CARD, message)).toMatchObject({ calls: [], text: expect.stringContaining(pointer) });
    expect(await world.db.$count(grants)).toBe(2);
  });
});

describe("the whole message is accounted for", () => {
  test("two features make two cards", async () => {
    expect((await replyTo("give Initech SSO and 5 seats for a week")).prepared).toEqual([
      ...initechSso({ days: 7 }),
      { account: "Initech", feature: "seats", quantity: 5, days: 7 },
    ]);
  });

  test.each([
    ["give Initech SSO and webhooks for a week", "“webhooks”"],
    ["give Initech SSO for a week and refund Hooli", "I left out the change for “Hooli”"],
  ])("%s", async (message, part) => {
    expect(await replyTo(message)).toMatchObject({
      prepared: initechSso({ days: 7 }),
      text: expect.stringContaining(part),
    });
  });

  test.each(["Hat Initech Zugriff auf SSO?", "Donne le SSO à Initech pour une semaine", "Initech は SSO を使えますか"])(
    "another language: %s",
    async (message) => {
      expect(await replyTo(message)).toMatchObject({
        calls: [],
        text: expect.stringMatching(/only read English.*LLM/),
      });
    },
  );

  test.each([
    ["Reset Bob's password", "I cannot reset a password"],
    ["send Hooli a copy of their last invoice", "I cannot send or change invoices"],
  ])("what the product does not do is declined by name: %s", async (message, declined) => {
    expect(await replyTo(message)).toMatchObject({ calls: [], text: expect.stringContaining(declined) });
  });

  test("a renewal is not taken for the nearest change where there is no contract", async () => {
    expect(await replyTo("Renew Hooli")).toMatchObject({ prepared: [], text: expect.stringMatching(/no contract/) });
  });

  test("a feature that the catalog lacks is not taken for the nearest one", async () => {
    expect(await replyTo("bob@initech.example can't export his projects to CSV")).toMatchObject({
      calls: [],
      text: expect.stringMatching(/\?$/),
    });
  });

  test("a message of the greatest length is answered", async () => {
    expect((await replyTo(`${ASKED} ${"Lorem ipsum 12 dolor, sit amet. ".repeat(248)}`)).status).toBe("done");
  });
});

test("it knows no names but the catalog's", async () => {
  const other = await demoWorld();
  const content = catalogSchema.parse({
    features: [
      { key: "builds", name: "Build minutes", kind: "quantity" },
      { key: "mac", name: "macOS runners", kind: "flag" },
    ],
    plans: [{ key: "hobby", name: "Hobby", rank: 1, features: { builds: 500 } }],
  });
  await other.db.insert(catalogVersions).values({ version: 2, effectiveAt: START, content });
  await addAccount(other, "Blue Harbor Foods", { plan: "hobby" });
  const chat = new Chat(other);
  expect((await chat.say("can blue harbor use macos runners?")).text).toMatch(/^No\. Blue Harbor Foods.*Hobby plan/);
  expect((await chat.say("add 90 build minutes for three days")).cards[0].effect.entitlements).toEqual([
    { feature: "builds", before: 500, after: 590 },
  ]);
});

test("it still answers without its encoder", async () => {
  const bare = await demoWorld({ MODEL_DIR: scratchFolder() });
  const chat = new Chat(bare);
  expect((await chat.say(ASKED)).text).toMatch(/^No\. Initech/);
  expect((await chat.say("give them a week of it")).cards[0].request).toMatchObject({ feature: "sso", days: 7 });
  expect(bare.workspace.models.status().encoder).toBe("missing");
});

test("a retry reads its message against what came before, not against the reply that it replaces", async () => {
  const { chat } = await replyTo("Does Initec have SSO?", "yes");
  expect(await chat.send({ caseId: chat.caseId, retry: true })).toMatchObject({
    cards: [],
    text: expect.stringMatching(/^No\. Initech/),
  });
});

test("an external id that looks like a reference is an id, and one that is both is asked about", async () => {
  const other = await demoWorld();
  for (const [name, externalId] of [
    ["Long", "ACC-1042"],
    ["Padded", "acc-0001"],
    ["Short", "acc-1"],
  ])
    await addAccount(other, name, { externalId });
  const chat = new Chat(other);
  expect((await chat.say("/account ACC-1042")).text).toMatch(/^Long is on/);
  expect((await chat.say("/account acc-0001")).text).toMatch(/^Padded is on/);
  expect((await chat.say("/account acc-1")).buttons.map(({ label }) => label)).toEqual(["Long", "Short"]);
});
