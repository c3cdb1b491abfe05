import { afterAll, beforeAll, expect, test } from "vitest";
import { Chat } from "@/lib/testing/chat";
import { addAccount } from "@/lib/testing/customers";
import { Desk } from "@/lib/testing/desk";
import { demoWorld, openWorld, type World } from "@/lib/testing/world";

// The world's day is Wednesday 11 June 2031. Only tests with a world of their own confirm anything.
let world: World;
beforeAll(async () => {
  world = await openWorld();
  await addAccount(world, "Augusta");
});
afterAll(() => world.close());

const replyTo = (...messages: string[]) => new Chat(world, "blair").converse(messages);

const CONTRACT = "contract MSA-9 for Initech on Business for a year";

test.each([
  [["does Acme Corp have SSO?", "does acme have API access?"], /^Yes\. Acme Corp has API access/],
  [["does Hooli have SSO?", "does acme have API access?"], /^Several accounts match/],
  [["does Acme Corp have SSO?", "does the other acme have it?"], /^Several accounts match/],
  [["does Acme Labs have SSO?", "sorry, the Corp one"], /^Yes\. Acme Corp has single sign-on/],
  [["does acme have SSO?", "not Labs"], /^Yes\. Acme Corp has single sign-on/],
  [["did Hooli have SSO on 3 May 2031?", "what plan was Soylent on that day?"], /3 May 2031/],
  [["can Ben Takahashi change the SSO setup?"], /^No\. Acme Corp has single sign-on, but Ben/],
  [["Which plan is Nowhither on?"], /^I found no account called “Nowhither”/],
  [["what does Business cost?"], /^Business costs 490 USD a month/],
  [["what is in a build pack?"], /Build pack add-on gives .* for 25 USD a month/],
  [["restart the import job for Hooli"], /^I cannot work inside your product/],
  [["does Initech have the API?", "and no SSO either?"], /^No\. Initech does not have single sign-on/],
  [["show me Initech", "how does that compare with Hooli?"], /Initech.*Hooli|Hooli.*Initech/],
  [["could an admin at Acme Corp use the API?", "make Ben one"], /Ben Takahashi.* Admin role/],
  [["take the billing role from Ben Takahashi", "give that role to Carol"], /Carol Mendes.* Billing role/],
  [["what is Initech's sync interval?", "let them have 30 minutes for a week"], /sync interval set to 30 minutes/],
  [["extend Wayne's trial by 9 days", "instead have it end on 22 June 2031"], /extension .*22 June 2031/],
  [
    ["give Initech SSO for 3 days", "which plan is Hooli on?", "make it 5 days"],
    /for Initech: single sign-on for 5 days/,
  ],
  [
    ["give Initech 4 more seats for a week", "how many seats do they use?", "make that 2 seats"],
    /Initech: 2 more seats/,
  ],
  [["give Initech SSO for 3 days", "Hooli asked too, but they should not get it"], /prepared nothing/],
  [["did Globex have the API on 18 May 2031?", "and now?"], /^No\. Globex does not have API access/],
  [["who are the admins at Acme Corp?", "and who isn't?"], /without the admin role/],
  [
    ["make Ben Takahashi an admin and give Carol Mendes the billing role"],
    /Ben Takahashi.*Admin.*Carol Mendes.*Billing/s,
  ],
  [["revoke Hooli's seat grant, then give them SSO for 5 days"], /revocation.*single sign-on for 5 days/s],
  [["Hello,\nI need an API token, and nothing happens when I click the button.\nThanks,\nCarol"], /^No\..* Carol/],
  [["can Juergen use the API?"], /Jürgen/],
  [["could a billing user at Soylent set up SSO?"], /^No\./],
  [["what does Pro include?", "how does that compare with Business?"], /^Beyond Pro, Business has/],
  [["which accounts end within 30 days?", "make it 60"], /within 60 days/],
  [["does Soylent have SSO?", "Hooli?"], /^No\. Hooli does not have single sign-on/],
  [["not Acme Corp, the Labs one. Which plan?"], /^Acme Labs is on the Free plan/],
  [["who owns Acme Labs?", "can she use the API?"], /^No\. Mia Castellanos/],
  [
    ["Carol at Acme Corp can't create API tokens. Does the account have API access?"],
    /^Yes\. Acme Corp has API access/,
  ],
  [["what plan is augusta on?"], /^Augusta is /],
  [["does Initech have SSO?", "Mia agreed to it, so give them a week of it"], /for Initech: single sign-on/],
  [["credit Hooli 10% as goodwill"], /^Which amount do you mean by “10%”/],
  [["can Ms Castellanos use the API?"], /^No\. Mia Castellanos/],
  [["how many build minutes has Hooli used this month?"], /^1,000 of 1,000 build minutes are used/],
  [["give Initech SSO for 3 days", "no, 3 days"], /^What should it be instead\?/],
  [
    ["does Hooli have SSO?", "give Initech a 20% discount code", "give them SSO for 3 days"],
    /for Initech: single sign-on/,
  ],
  [["can Jane Lindqvist use the API on Acme Corp?", "and on Acme Labs?"], /^No\. Jane Lindqvist/],
  [
    ["does Hooli have SSO?", "reset the password for bob@initech.example", "give them SSO for 3 days"],
    /^Which account/,
  ],
])("%j", async (messages, expected) => {
  expect((await replyTo(...messages)).text).toMatch(expected);
});

test.each([
  [["give Hooli $20 of goodwill", "make it euros, not dollars"], { amount: "20.00 EUR" }],
  [["One of Hooli's tokens leaked on GitHub. Block their API access for 2 days."], { kind: "block", days: 2 }],
  [["give bob@initech.example 18 dollars of goodwill"], { amount: "18.00 USD" }],
  [["Hooli had to ask three times. Give them $20 of goodwill."], { amount: "20.00 USD" }],
  [["News from the sales call: give Initech SSO for 4 days"], { days: 4 }],
  [["give Hooli $20 of goodwill", "sorry, GBP"], { amount: "20.00 GBP" }],
  [[`${CONTRACT} with 125 seats`, "sorry, 152"], { seats: 152 }],
  [[`${CONTRACT} with 5000 build minutes`, "sorry, 6000"], { seats: undefined, values: { "build-minutes": 6000 } }],
  [[`${CONTRACT} with 3 build packs`, "sorry, 4"], { addOns: { "build-pack": 4 } }],
  [["give Initech SSO for 2 weeks, no wait, make it 1"], { days: 7 }],
  [["give Initech 5 more seats for a week. Actually, make that 7 seats"], { quantity: 7, days: 7 }],
  [["give Initech SSO for 6 dyas"], { days: 6 }],
  [["give Initech SSO for 3 days from thrusday"], { from: "2031-06-12", days: 3 }],
  [["give Initech SSO for a week", "make it 9"], { days: 9 }],
  [["give Hooli $20 of goodwill", "sorry, thirty"], { amount: "30.00 USD" }],
  [["give Hooli $20 of goodwill, they were down for half a day"], { amount: "20.00 USD" }],
  [["give Initech SSO for the coming week"], { days: 7 }],
  [["give Initech SSO, it should start tomorrow and last ten days"], { from: "2031-06-12", days: 10 }],
  [["give Initech SSO, ending in 19 days"], { until: "2031-06-30" }],
  [[`${CONTRACT} with 2x build pack`], { addOns: { "build-pack": 2 } }],
  [[`${CONTRACT} with unlimited build minutes`], { values: { "build-minutes": "unlimited" } }],
  [["set Hooli's sync interval to 5 minutes for 3 days"], { feature: "sync-interval", setting: 5, days: 3 }],
  [[CONTRACT, "I dropped a digit, the ref is MSA-94"], { reference: "MSA-94" }],
  [["what is Hooli's sync interval?", "set it to 5 minutes for 6 days"], { feature: "sync-interval", setting: 5 }],
  [["enter a Business contract for Globex for a year", "the reference is GLX-9015"], { reference: "GLX-9015" }],
  [["give Initech 5 more seats", "7 actually", "a week"], { quantity: 7, days: 7 }],
  [["give Hooli 200 more build minutes", "go for 240", "a week"], { quantity: 240, days: 7 }],
  [["give Initech 5 more seats", "60"], { quantity: 5, days: 60 }],
  [["give Initech SSO for 6 days", "double that"], { days: 12 }],
  [["give Initech 6 more seats for 4 days", "make it twice as long"], { quantity: 6, days: 8 }],
  [["give Hooli $25 of goodwill", "too generous, halve it"], { amount: "12.50 USD" }],
  [["give Initech 6 more seats for 9 days", "2 seats fewer"], { quantity: 4, days: 9 }],
  [["give Initech SSO for 9 days", "a week longer"], { kind: "grant", days: 16 }],
  [["give Initech 6 more seats, make that 8, for a week"], { quantity: 8, days: 7 }],
  [["don't forget to give Initech SSO for 4 days"], { days: 4 }],
  [["block API access for Hooli", "only until 2031-06-20, they will be done by then"], { until: "2031-06-20" }],
  [[CONTRACT, "from 2031-09-01 though"], { from: "2031-09-01" }],
  [
    [`${CONTRACT} with 90 seats`, "sorry, 150 seats and no API access"],
    { seats: 150, values: { "api-access": false } },
  ],
  [["give Initech SSO for 9 days", "sorry, it should be shorter: 3 days"], { days: 3 }],
  [["Hooli has bought 4000 more build minutes"], { kind: "resize", addOn: "build-pack", quantity: 2 }],
  [[`${CONTRACT} with no API access`], { values: { "api-access": false } }],
])("%j prepares %j", async (messages, { seats, ...request }) => {
  const [card] = (await replyTo(...messages)).cards;
  expect(card.request).toMatchObject(request);
  expect(card.request.seats ?? undefined).toBe(seats);
});

test("a later start can be taken back", async () => {
  const { cards } = await replyTo("give Initech SSO for 3 days from Friday", "no, start it straight away");
  expect([cards[0].request.days, cards[0].request.from]).toEqual([3, undefined]);
});

test.each([
  [["give Hooli SSO for 3 days", "can you delete Globex's account and all its data"]],
  [["does Hooli have seats to spare?", "extend it by 30 days"]],
])("%j offers no other change", async (messages) => {
  expect((await replyTo(...messages)).labels.filter((label) => label.startsWith("Prepare"))).toEqual([]);
});

test("no reading of a contract turns a number of seats into none", async () => {
  const { cards, labels } = await replyTo(`${CONTRACT}, 200 seats, no API access`);
  expect(cards[0].request).toMatchObject({ seats: 200, values: { "api-access": false } });
  expect(labels.join()).not.toContain("Seats = no");
});

test("a bare number could be any of a contract's, so the user picks", async () => {
  const { cards, text, labels } = await replyTo(`${CONTRACT} with 40 seats and 5000 build minutes`, "sorry, 60");
  expect([cards, text]).toEqual([[], "Which amount is that?"]);
  expect(labels.slice(0, 2)).toEqual([expect.stringContaining("Seats = 60"), expect.stringContaining("minutes = 60")]);
});

test("what may be a correction of the waiting card is a click away", async () => {
  const reply = await replyTo(`${CONTRACT} with no API access`, "they do get API access after all");
  const label = reply.labels.find((one) => one.startsWith("Prepare a contract"));
  const [card] = reply.cards.length > 0 ? reply.cards : (await reply.chat.click(label)).cards;
  expect(card.request.values["api-access"]).toBe(true);
});

test("of two accounts that are to be linked, with no sign of which is which, both ways are offered", async () => {
  const { cards, labels } = await replyTo("merge Initech and Globex");
  expect(cards).toEqual([]);
  expect(labels.slice(0, 2).map((label) => label.match(/Initech|Globex/g))).toEqual(
    expect.arrayContaining([
      ["Initech", "Globex"],
      ["Globex", "Initech"],
    ]),
  );
});

test("a correction that gives one of two linked accounts the other's part turns them round", async () => {
  const ordered = "make Globex the parent of Initech";
  const [[before], [after]] = [
    (await replyTo(ordered)).cards,
    (await replyTo(ordered, "no, Initech is the parent")).cards,
  ];
  expect([before.accountName, after.accountName]).toEqual(["Initech", "Globex"]);
});

test("a length that stands only in someone else's words is named, and is a click away", async () => {
  const { text, labels } = await replyTo('Initech wrote "we need SSO for 12 days". Give them SSO');
  expect(text).toContain("I left out “12 days”");
  expect(labels).toContainEqual(expect.stringContaining("12 days"));
});

test("a yes beside a card presses no button, and confirms nothing", async () => {
  const { cards, calls, text } = await replyTo(
    'Initech wrote "we need SSO for 12 days". Give them SSO for 3 days',
    "yes",
  );
  expect([cards, calls]).toEqual([[], []]);
  expect(text).toContain("Confirm");
});

test("a number of packs is never granted as so many units", async () => {
  const { cards, text } = await replyTo("grant Hooli 3 build packs for free for a week");
  expect(cards.filter(({ request }) => request.kind === "grant")).toEqual([]);
  expect(text).toMatch(/build pack|counts no packs|not sure which change/i);
});

test("an account's blocks are stated, and so is that it has none", async () => {
  const own = await demoWorld();
  const chat = new Chat(own, "blair");
  expect((await chat.say("are any features blocked at Hooli?")).text).toBe("Hooli has no feature blocked.");
  await new Desk(own, "blair").apply("hooli", { kind: "block", feature: "api-access", days: 3 });
  for (const message of ["are any features blocked at Hooli?", "/account Hooli"])
    expect((await chat.say(message)).text).toContain("Hooli has API access blocked until 14 June 2031.");
});

test("the account in focus becomes nobody's parent unless the message points at it", async () => {
  expect((await replyTo("does Hooli have SSO?", "give Initech a parent account")).cards).toEqual([]);
});

test("a feature's units are never taken for as many packs", async () => {
  const { cards, text } = await replyTo("Hooli has bought 150 more build minutes");
  expect([cards, text]).toEqual([[], "That is bought as the Build pack add-on. How many of those?"]);
});

test("seats and packs that are bought together get a card each", async () => {
  const { cards } = await replyTo("Hooli has bought 12 more seats and 3 build packs");
  expect(cards.map(({ request }) => [request.addOn, request.quantity])).toEqual([
    [undefined, 12],
    ["build-pack", 3],
  ]);
});

test("a correction reaches the waiting card past a question on the side", async () => {
  const { chat } = await replyTo("give Initech SSO for 45 days", "what may I give by myself?", "then make it 12 days");
  const { pending } = await new Desk(world, "blair").view(chat.caseId);
  expect(pending).toMatchObject([{ accountName: "Initech", request: { feature: "sso", days: 12 } }]);
});

test("whoever has allowed a change of role is not whom it is for", async () => {
  const { cards } = await replyTo("can Ben Takahashi create API tokens?", "Olivia has agreed, so make him an admin");
  expect(cards).toMatchObject([{ personName: "Ben Takahashi", request: { give: "admin" } }]);
});

test("a note keeps its writer's words", async () => {
  const { calls } = await replyTo(
    "which plan is Hooli on?",
    "add a note that they find that plan 20% (or $40) too dear",
  );
  expect(calls[0].output.text).toBe("They find that plan 20% (or $40) too dear");
});

test("a link can be turned round", async () => {
  const { cards } = await replyTo("put Initech under Hooli", "no, the other way round");
  expect(cards).toMatchObject([{ accountName: "Hooli", request: { kind: "parent" } }]);
});

test.each(["they were charged twice", "don't double it"])("“%s” doubles no credit", async (message) => {
  const { cards } = await replyTo("give Hooli $20 of goodwill", message);
  expect(cards.map(({ request }) => request.amount)).not.toContain("40.00 USD");
});

test("a button names whom it is for", async () => {
  const { labels } = await replyTo("which plan is Acme Corp on?", "make Ben or Carol an admin");
  expect(labels.slice(0, 2)).toEqual(["Ben Takahashi", "Carol Mendes"]);
});

test("a feature that is ruled out afterwards is not given", async () => {
  const { cards } = await replyTo("give Initech SSO for 5 days", "and no API access for them, whatever they say");
  expect(cards.map(({ request }) => request.feature)).not.toContain("api-access");
});

test("a change and a note after it are two requests", async () => {
  const { calls } = await replyTo("give Hooli SSO for 3 days and add a note that Gavin is trying it out");
  expect(calls.map(({ tool }) => tool)).toEqual(["prepare_grant", "draft_note"]);
  expect(calls[1].output.text).toMatch(/^\S+ is trying it out$/);
});

test("packs that are wanted too leave the card for seats", async () => {
  const { chat } = await replyTo("Hooli has bought 12 more seats", "they also want two build packs");
  const { pending } = await new Desk(world, "blair").view(chat.caseId);
  expect(pending.map(({ request }) => request.quantity).sort()).toEqual([12, 2]);
});

test("a drafted note can be corrected and pinned", async () => {
  const { calls } = await replyTo("add a note on Hooli: 15% off was promised", "change 15% to 20%", "and pin it");
  expect(calls[0].output).toMatchObject({ text: "20% off was promised", pinned: true });
});

test("a credit that was confirmed is not given again twice as large", async () => {
  const own = await demoWorld();
  const chat = new Chat(own, "blair");
  const [card] = (await chat.say("give Hooli $20 of goodwill")).cards;
  await new Desk(own, "blair").confirm(card);
  expect((await chat.say("double it")).cards).toEqual([]);
});

test("a correction of a note leaves the words that asked for it alone", async () => {
  const { calls } = await replyTo("note for Hooli: Hooli renews in May", "change Hooli to The group");
  expect(calls[0].output.text).toBe("The group renews in May");
});
