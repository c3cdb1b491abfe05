import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { turns } from "@/db/schema";
import { prepareAgain } from "@/lib/desk/changes/prepare-change";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { demoWorld, must, openWorld, type World } from "@/lib/testing/world";

let world: World;
beforeAll(async () => {
  world = await openWorld();
});
afterAll(() => world.close());

async function following(...messages) {
  const chat = new Chat(world);
  for (const message of messages) await chat.say(message);
  return chat;
}

async function withContact(email) {
  const chat = new Chat(world);
  chat.caseId = await new Desk(world).open("acme", email);
  return chat;
}

const waiting = async (chat) =>
  (await new Desk(world).view(chat.caseId)).pending.map(({ accountName, request: { feature, days } }) => [
    accountName,
    feature,
    days,
  ]);

test("a question back keeps the account that was named in focus, and drops the last feature", async () => {
  const chat = await following("Does Hooli have SSO?", "Does Initech have teleportation?");
  const { focus, names } = await new Desk(world).view(chat.caseId);
  expect([names[focus.account.slice(1, -1)].label, focus.feature]).toEqual(["Initech", undefined]);
});

test("a case whose replies have no focus, as release 0.1.0 stored them, is carried on from its calls", async () => {
  const chat = await following("Does Acme Labs have SSO?");
  const { keys } = world.workspace;
  const [turn] = await world.db.select().from(turns).where(eq(turns.caseId, chat.caseId));
  const reply = keys.encrypt({ ...keys.decrypt(turn.reply), focus: undefined });
  await world.db.update(turns).set({ reply }).where(eq(turns.id, turn.id));
  await chat.say("give them a week of it");
  expect(await waiting(chat)).toEqual([["Acme Labs", "sso", 7]]);
});

describe("the subject and the contact", () => {
  test("are in focus from the start, and the contact's own words are answered for them, in the summary too", async () => {
    const chat = await withContact("ben@acme.example");
    const { focus, names } = await new Desk(world).view(chat.caseId);
    expect([focus.account, focus.person].map((reference) => names[reference.slice(1, -1)].label)).toEqual([
      "Acme Corp",
      "Ben Takahashi",
    ]);
    expect((await chat.say("I can't create an API token")).text).toMatch(
      /^No\. Acme Corp has API access, but Ben Takahashi cannot.*Billing role/,
    );
    expect((await new Desk(world).view(chat.caseId)).summary).toMatch(
      /^Checked API access for a member: their Billing role/,
    );
  });

  test("outlast a name that is no account's", async () => {
    const chat = await withContact("ben@acme.example");
    expect(await chat.say("can they log in with Okta?")).toMatchObject({
      text: expect.stringMatching(/^Yes\..*single sign-on/),
      focus: { account: "Acme Corp" },
    });
    expect((await chat.say("what plan is Zorblat on?")).focus.account).toBe("Acme Corp");
  });
});

describe("a correction replaces one slot, keeps the others, and withdraws the old card", () => {
  const CARD = ["Does Initech have SSO?", "give them a week of it"];

  test("in words", async () => {
    const chat = await following(...CARD);
    expect((await chat.say("no, I meant Hooli")).text).toMatch(/for Hooli.*I withdrew the earlier card/s);
    await chat.say("make it 10 days");
    expect(await waiting(chat)).toEqual([["Hooli", "sso", 10]]);
    await chat.say("sorry, audit log export, not SSO");
    expect(await waiting(chat)).toEqual([["Hooli", "audit-log-export", 10]]);
  });

  test("even where the corrected change makes no sense", async () => {
    const chat = await following(...CARD, "no, I meant Acme Corp");
    expect(await waiting(chat)).toEqual([]);
  });

  test("by a click, and from the card as its user has altered it", async () => {
    const chat = await following(...CARD);
    must(await prepareAgain(world.as("alex"), { changeId: (await chat.last()).cards[0].id, adjust: { days: 3 } }));
    const reply = await chat.send({
      caseId: chat.caseId,
      correction: { slot: "account", value: world.accountId("hooli") },
    });
    expect([reply.focus, await waiting(chat)]).toEqual([{ account: "Hooli", feature: "sso" }, [["Hooli", "sso", 3]]]);
  });

  test("but never one that was confirmed", async () => {
    const own = await demoWorld();
    const chat = new Chat(own);
    await new Desk(own).confirm((await chat.say("give Initech SSO for 30 days")).cards[0]);
    await chat.say("no, I meant audit log export");
    expect((await new Desk(own).view(chat.caseId)).pending.map(({ state }) => state)).toContain("awaiting-approval");
  });
});

test("a click sets or clears the person, and asks the question again", async () => {
  const chat = await following("Does Acme Corp have API access?");
  const correct = (slot, value) => chat.send({ caseId: chat.caseId, correction: { slot, value } });
  expect(await correct("person", "carol")).toMatchObject({
    text: expect.stringMatching(/^No\./),
    focus: { person: "Carol Mendes" },
  });
  expect(await correct("person")).toMatchObject({
    text: expect.stringMatching(/^Yes\./),
    focus: { account: "Acme Corp" },
  });
  expect((await correct("account")).focus).toEqual({ feature: "api-access" });
  expect((await chat.say("what plan are they on?")).text).toMatch(/^Which account/);
});

test("a click cannot bring a restricted account, a stranger or an unknown feature into focus", async () => {
  const chat = await following("Does Initech have SSO?");
  for (const [slot, value] of [
    ["account", world.accountId("cyberdyne")],
    ["account", "Cyberdyne Systems"],
    ["person", "miles@cyberdyne.example"],
    ["feature", "teleport"],
  ])
    expect((await chat.start({ caseId: chat.caseId, correction: { slot, value } })).ok).toBe(false);
});

test("“when does it end?” is of the grant that was just made, confirmed or not", async () => {
  const own = await demoWorld();
  const chat = new Chat(own);
  const [card] = (await chat.say("give Hooli SSO for a week")).cards;
  expect((await chat.say("when does it end?")).text).toMatch(
    /does not have single sign-on.*for 7 days is prepared, and not confirmed yet/,
  );
  await new Desk(own).confirm(card);
  expect((await chat.say("when does it end?")).text).toMatch(
    /^Hooli has single sign-on from a grant, which ends on 18 June 2031/,
  );
});
