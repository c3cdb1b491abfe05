import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { refusedQuestions, turns } from "@/db/schema";
import { withdrawPage } from "@/lib/desk/handbook/edit-page";
import { VISIBILITIES } from "@/lib/desk/handbook/page";
import { readCorpus } from "@/lib/desk/handbook/published";
import { repeatsFrom } from "@/lib/desk/handbook/quotations";
import { dismissRefused, listRefused } from "@/lib/desk/handbook/refused-questions";
import { takeOffer } from "@/lib/desk/workers/decide-offer";
import { exportPerson } from "@/lib/host/personal-data/export-person";
import { placeHold } from "@/lib/records/accounts/holds";
import { Chat } from "@/lib/testing/chat";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { writePage } from "@/lib/testing/handbook";
import { llmWorld } from "@/lib/testing/llm-world";
import { Hired } from "@/lib/testing/workers";
import { demoWorld, must } from "@/lib/testing/world";
import { keepUnanswered } from "./keep-unanswered";
import { ownQuestionIn } from "./own-question";

const OFFICE = "## Pets\n\nDogs are welcome on Fridays, up to 3 at a time. Cats are not.";
const PAY = "The night shift earns a bonus of 40 percent on top of the usual hourly rate.";
const DOGS = '<cite page="office">Dogs are welcome on Fridays</cite>';

async function scripted(env = {}) {
  const { world, llm, chat } = await llmWorld(() => ({ text: "Hello." }), { env });
  const office = await writePage(world, "Office", OFFICE, { visibility: "internal" });
  await writePage(world, "Pay", PAY, { visibility: "private" });
  async function answers(text, lane = "handbook", asked = "May I bring my dog?") {
    llm.script = () => ({ text });
    return chat.say(asked, lane);
  }
  return { world, llm, chat, office, answers, sent: () => JSON.stringify(llm.requests.at(-1)) };
}

describe("an LLM's answer from the handbook", () => {
  test("is shown with the page's own words, and names what is missing", async () => {
    const { office, answers, sent } = await scripted();
    const seen = await answers(`Yes, on Fridays. ${DOGS}<missing>whether they need a lead</missing>`);
    expect(seen.text).toBe("This is what the handbook says.");
    expect(seen.suggestion).toBe("Yes, on Fridays.\n\nNot in the handbook: whether they need a lead.");
    expect(seen.backing.citations).toEqual([
      {
        id: office.id,
        slug: "office",
        title: "Office",
        visibility: "internal",
        heading: "Pets",
        quotation: "Dogs are welcome on Fridays, up to 3 at a time.",
      },
    ]);
    expect(seen.chunks).toContainEqual(expect.objectContaining({ type: "data-backing" }));
    expect(sent()).not.toContain("prepare_grant");
  });

  test("is the closest passages if it quotes nothing truly, and has no false quotation beside a true one", async () => {
    const { answers } = await scripted();
    const FALSE = '<cite page="office">Dogs are welcome every day</cite>';
    for (const text of [
      "Yes, any day.",
      `Yes. ${FALSE}`,
      `Yes. ${DOGS.replace("office", "pay")}`,
      'Yes. <cite page="office">Dogs</cite>',
      "<missing>It is 60 days</missing>",
    ])
      expect((await answers(text)).text).toMatch(/closest passages?\. \w+ may not answer/);
    expect(await answers(`Yes, any day. ${DOGS}${FALSE}`)).toMatchObject({
      suggestion: "Yes, any day.",
      backing: { citations: [{ quotation: "Dogs are welcome on Fridays, up to 3 at a time." }] },
    });
  });

  test("may rest on a private page, whose words reach neither the stream nor the stored reply", async () => {
    const { world, chat, office, answers } = await scripted();
    const cite = `<cite page="pay">${PAY}</cite>`;
    const seen = await answers(`Nights pay 40 percent more. ${cite}`);
    expect(seen).toMatchObject({ suggestion: "Nights pay 40 percent more." });
    expect(seen.backing.citations).toEqual([
      { id: expect.any(String), slug: "pay", title: "Pay", visibility: "private" },
    ]);
    for (const shown of [
      seen,
      await answers(`It says: ${PAY} ${cite}`),
      await answers(`Yes. ${DOGS}<missing>${PAY}</missing>`),
    ])
      expect(JSON.stringify(shown)).not.toContain("usual hourly rate");

    await answers(`Yes. ${DOGS}`);
    const closed = await writePage(world, "Office", OFFICE, { visibility: "private", page: office });
    const hidden = { id: office.id, slug: "office", title: "Office", visibility: "private" };
    expect((await chat.last()).backing.citations).toEqual([{ ...hidden, withdrawn: false }]);
    must(await withdrawPage(world.as("robin"), { ...closed, deletes: true }));
    await writePage(world, "Office", "Another page at the same address.");
    expect((await chat.last()).backing.citations).toEqual([{ ...hidden, withdrawn: true }]);
  });

  test("is left out of the contact's data export", async () => {
    const { world, chat, answers } = await scripted();
    chat.caseId = await new Desk(world).open("initech", "bob@initech.example");
    await answers(`Nights pay 40 percent more. <cite page="pay">${PAY}</cite>`);
    const exported = JSON.stringify(must(await exportPerson(world.as("robin"), { email: "bob@initech.example" })));
    expect([exported.includes("May I bring my dog?"), exported.includes("40 percent")]).toEqual([true, false]);
  });

  test("has the whole corpus as one prefix, and past HANDBOOK_TOKENS the pages that search picks, which it says", async () => {
    const whole = await scripted();
    const prefixes = [];
    for (const asked of ["Dogs?", "And how about trials?"]) {
      expect((await whole.answers(`Yes. ${DOGS}`, "handbook", asked)).backing.notes).toEqual([]);
      prefixes.push(whole.llm.requests.at(-1).instructions);
    }
    expect(prefixes[0]).toBe(prefixes[1]);
    expect(prefixes[0].match(/<page id/g)).toHaveLength(17);

    const { llm, answers, sent } = await scripted({ HANDBOOK_TOKENS: "700" });
    const seen = await answers(`Yes. ${DOGS}`);
    const given = llm.requests.at(-1).instructions.match(/<page id/g).length;
    expect([given < 5, sent().includes("Cats are not")]).toEqual([true, true]);
    expect(seen.backing.notes).toEqual([expect.stringContaining(`saw only ${given} of its 17 pages`)]);
  });

  test("is left to the built-in model when the LLM is down", async () => {
    const { llm, chat } = await scripted();
    llm.script = () => ({ error: { status: 500, message: "Down" } });
    expect(await chat.say("Are dogs welcome in the office?", "handbook")).toMatchObject({
      model: "Built-in model",
      notice: expect.stringContaining("reported an error"),
      backing: { citations: expect.arrayContaining([expect.objectContaining({ slug: "office" })]) },
    });
  });
});

test("nothing from a draft reaches any lane, and nothing internal or private, no limit and no other account reaches the reply lane", async () => {
  const { world, llm, chat, answers, sent } = await scripted();
  await writePage(world, "NEEDLE title", "NEEDLE in a page that was never published.", { publish: false });
  const open = await writePage(world, "Open", "Anyone may read about WOMBAT opening hours.");
  const drafted = await writePage(world, "Open NEEDLE", "NEEDLE in a newer draft.", { page: open, publish: false });
  const gone = await writePage(world, "Gone", "NEEDLE in a page that was withdrawn.");
  must(await withdrawPage(world.as("robin"), { ...gone, deletes: false }));

  await chat.say("/check Hooli seats");
  const [card] = (await chat.say("/grant Initech sso 30 INSIDER reason")).cards;
  await new Desk(world).confirm(card);
  await answers("All right.", "case", "thanks INSIDER");
  await answers(`INSIDER yes. ${DOGS}`, "handbook", "INSIDER question");
  expect(sent()).toMatch(/WOMBAT.*usual hourly rate/s);
  await answers("Hello, about WOMBAT.", "reply", "Draft a reply");
  expect(sent()).toMatch(/WOMBAT.*nothing has changed yet/s);

  await writePage(world, "Open", "Anyone may read about WOMBAT opening hours.", {
    page: drafted,
    visibility: "internal",
  });
  await answers("Hello.", "reply", "Again");
  expect(sent()).not.toContain("WOMBAT");
  expect(JSON.stringify(llm.requests)).not.toContain("NEEDLE");

  const closed = must(await readCorpus(world.as("alex"), VISIBILITIES)).filter(
    ({ visibility }) => visibility !== "public",
  );
  for (const request of llm.requests.slice(-2).map((one) => JSON.stringify(one).replaceAll("\\n", " "))) {
    expect(closed.filter(({ passages }) => repeatsFrom(request, passages, 8)).map(({ slug }) => slug)).toEqual([]);
    expect(request).not.toMatch(/INSIDER|approver|35 seats|Hooli|Initech|policy\./);
    expect(request.split("The case's facts").at(-1)).not.toContain("[acc-1]");
  }
  await answers("All right.", "case", "thanks");
  expect(sent()).not.toMatch(/INSIDER question|Draft a reply/);
});

describe("a draft", () => {
  test.each([
    ["was looked up", (chat) => chat.say("/check Initech sso")],
    [
      "came in a worker's ticket",
      async (chat, world) => {
        const worker = await Hired.as(world, "triage");
        await worker.post({ email: "bob@initech.example", body: "We cannot use single sign-on." });
        await runDueJobs(world);
        chat.caseId = (await worker.offers())[0].caseId;
        must(await takeOffer(world.as("alex"), { caseId: chat.caseId }));
      },
    ],
  ])("tells of no hold on an account that %s, and no LLM is given one", async (_, begin) => {
    const { world, chat, answers, sent } = await scripted();
    must(await placeHold(world.as("sam"), { accountId: world.accountId("initech"), reason: "Chargeback" }));
    await begin(chat, world);
    const { text, backing } = await answers("We are looking into it.", "reply", "Draft a reply");
    expect(text).toContain("You cannot use the product at present. We are looking into it");
    expect(backing.notes).toEqual([expect.stringContaining("on hold")]);
    const facts = sent().split("The case's facts").at(-1);
    expect(facts).toContain("cannot use single sign-on at present.");
    expect(text + facts).not.toMatch(/hold|suspend|chargeback|June|no active plan/i);
  });

  test("is the server's on an LLM too, whose rewording stands beside it", async () => {
    const { world, chat, answers } = await scripted();
    await new Desk(world).confirm((await chat.say("/grant Initech sso 30 migration")).cards[0]);
    expect(await answers("We have enabled SSO for [acc-2].", "reply", "Draft it")).toMatchObject({
      text: expect.stringMatching(/nothing has changed yet.*You cannot use single sign-on/s),
      backing: { notes: ["Not applied yet, so do not promise it: single sign-on for 30 days."] },
      suggestion: expect.stringContaining("We have enabled SSO"),
    });
  });

  test("answers the pasted ticket, for the contact who wrote it", async () => {
    const world = await demoWorld();
    const chat = new Chat(world);
    chat.caseId = await new Desk(world).open("acme", "ben@acme.example");
    expect((await chat.say("Hi, I can't create an API token. Can you help?", "reply")).text).toMatch(
      /^Hello Ben Takahashi,.*You cannot use API access at present, because your Billing role does not allow.*Owner or Admin role/s,
    );
  });

  test("is for the account that a correction names", async () => {
    const chat = new Chat(await demoWorld());
    for (const message of ["give Initech SSO for a week", "no, I meant Hooli"]) await chat.say(message);
    expect((await chat.say("Draft it", "reply")).text).toMatch(/^Hello.*Pro plan/s);
  });

  test("by the built-in model is made of the account as it is now, whatever is pasted", async () => {
    const world = await demoWorld();
    const [chat, alex] = [new Chat(world), new Desk(world)];
    expect((await chat.say("Draft it", "reply")).text).toContain("has none yet");
    await chat.say("/check Hooli sso");
    await chat.say("/check Initech sso");
    expect((await chat.say("Draft it", "reply")).text).toContain("several accounts");

    chat.caseId = await alex.open("initech", "bob@initech.example");
    await chat.say("/check Initech sso");
    await alex.confirm((await chat.say("/grant Initech sso 7")).cards[0]);
    expect((await chat.say("/cancel Initech now", "reply")).text).toMatch(
      /^Hello Bob Whitlock,.*We have given you single sign-on until 18 June 2031\..*You can use single sign-on\..*Alex$/s,
    );
    await alex.confirm((await chat.say("/revoke Initech sso")).cards[0]);
    const undone = (await chat.say("Again", "reply")).text;
    expect(undone).toContain("You cannot use single sign-on");
    expect(undone).not.toMatch(/given|ended|revo|applied/);
  });
});

test("admins see what was not answered, counted and without addresses, until they dismiss it or its conversation goes", async () => {
  const world = await demoWorld();
  const chat = new Chat(world);
  for (const text of ["Is there a gym?", "is there a GYM", "What is the shoe size of bob@initech.example?"]) {
    expect((await chat.say(text, "handbook")).text).toMatch(/^Nothing in the handbook|may not answer/);
    const { id: turnId } = (await new Desk(world).view(chat.caseId)).timeline.at(-1);
    for (let click = 0; click < 2; click++)
      must(await keepUnanswered(world.as("alex"), { caseId: chat.caseId, turnId }));
    expect((await keepUnanswered(world.as("blair"), { caseId: chat.caseId, turnId })).ok).toBe(false);
  }
  expect((await chat.say("How long may a trial be without an approver?", "handbook")).backing.citations).toContainEqual(
    expect.objectContaining({ quotation: "More than 14 days of trial in all need an approver." }),
  );

  const { questions } = must(await listRefused(world.as("robin")));
  expect(questions).toMatchObject([
    { question: "is there a GYM", times: 2 },
    { question: "What is the shoe size of …?", times: 1 },
  ]);
  must(await dismissRefused(world.as("robin"), questions[0]));
  expect(await world.db.$count(refusedQuestions)).toBe(1);
  await world.db.delete(turns).where(eq(turns.caseId, chat.caseId));
  expect(await world.db.$count(refusedQuestions)).toBe(0);
});

test.each([
  ["Quick question about a ticket: how long may a trial be?", "how long may a trial be?"],
  ["Customer writes:\nHow long is a trial?\nThanks,\nJane Doe, +44 7700 900123", "How long is a trial?"],
  ["Please explain the refund policy", "Please explain the refund policy"],
])("“%s” is searched for as “%s”", (message, meant) => {
  expect(ownQuestionIn(message)).toBe(meant);
});

test("a handbook question in the case lane gets the closest passages, which go when their page does", async () => {
  const world = await demoWorld();
  const office = await writePage(world, "Office", OFFICE, { visibility: "internal" });
  const chat = new Chat(world);
  const quoted = ({ calls }) => calls[0].output.citations.map(({ quotation }) => quotation).join();
  expect(quoted(await chat.say("what is our policy on bringing a dog to the office?"))).toContain("Dogs are welcome");
  must(await withdrawPage(world.as("robin"), { ...office, deletes: true }));
  expect(quoted(await chat.last())).not.toContain("Dogs are welcome");
});

test("a ticket that was pasted for one account does not reach the draft for another", async () => {
  const { world, chat, answers, sent } = await scripted();
  await chat.say("/check Hooli sso");
  await answers("Hello.", "reply", "Ticket: our AARDVARK project is late");
  await answers("Hello.", "reply", "Shorter");
  expect(sent()).toContain("AARDVARK");
  await new Desk(world).confirm((await chat.say("/grant Initech sso 7")).cards[0]);
  await answers("Hello.", "reply", "Draft it");
  expect(sent()).not.toContain("AARDVARK");
});
