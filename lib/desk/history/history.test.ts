import { expect, test } from "vitest";
import { callThenSay } from "@/e2e/servers/scripted-llm/script";
import { DAY, HOUR } from "@/lib/base/time/span";
import { replaceReferences } from "@/lib/domain/references";
import { placeHold, releaseHold } from "@/lib/records/accounts/holds";
import { Chat } from "@/lib/testing/chat";
import { Desk, LONG_GRANT } from "@/lib/testing/desk";
import { importFile } from "@/lib/testing/imports";
import { llmWorld } from "@/lib/testing/llm-world";
import { demoWorld, must } from "@/lib/testing/world";
import { viewHistory } from "./read-history";
import { askingSentence, happeningClause, outcomeSentence } from "./wording";

const outputsOf = ({ calls }) => calls.map(({ output }) => output);
const view = async (world, account, asked = {}, user = "alex") => {
  await world.records();
  return viewHistory(world.as(user), { accountId: world.accountId(account), page: 1, ...asked });
};

/** The latest first, as the page words it. */
async function told(...asked) {
  const { happenings, names, wording } = must(await view(...asked));
  const sentences = happenings.map((one) =>
    [
      `${happeningClause(one, wording)}.`,
      ...(one.kind === "change" ? [askingSentence(one), outcomeSentence(one, wording)] : []),
    ].join(" "),
  );
  return sentences.map((sentence) => replaceReferences(sentence, (name) => names[name].label));
}

test("a change is told with who asked, who confirmed, who decided and why it was allowed", async () => {
  const world = await demoWorld();
  const [alex, blair, morgan] = ["alex", "blair", "morgan"].map((name) => new Desk(world, name));
  const caseId = await blair.open("initech", "bob@initech.example");
  const asked = await blair.prepareIn(caseId, { kind: "grant", feature: "sso", days: 30 });
  await blair.confirm(asked);
  world.advance(DAY);
  must(await morgan.approve(asked));
  for (const step of [
    () => alex.apply("initech", { kind: "grant", feature: "api-access", days: 1 }),
    async () =>
      morgan.deny(await alex.ask("initech", { kind: "grant", feature: "audit-log-export", days: 20 }), "Not again"),
    () => alex.ask("initech", { kind: "grant", feature: "seats", quantity: 150, days: 1 }),
    () => alex.ask("initech", { kind: "grant", feature: "advanced-analytics", days: 15 }),
    () => alex.prepare("initech", { kind: "grant", feature: "seats", quantity: 1, days: 1 }),
  ]) {
    world.advance(HOUR);
    await step();
  }
  world.advance(4 * DAY);

  const tooLong = (days) => `Grants of one feature for more than 14 days in all need an approver. This makes ${days}.`;
  expect((await told(world, "initech")).slice(0, 6)).toEqual([
    "the grant of API access ended.",
    `Alex confirmed advanced analytics for 15 days. No contact asked for it. ${tooLong(15)} No approver decided in time, so nothing changed.`,
    "Alex confirmed 150 more seats for 1 day. No contact asked for it. It was refused. Nobody may grant more than 100 extra. This makes 150.",
    `Alex confirmed audit log export for 20 days. No contact asked for it. ${tooLong(20)} Morgan denied it.`,
    "Alex confirmed API access for 1 day. No contact asked for it. It met every policy, so it needed no approver.",
    `Blair confirmed single sign-on for 30 days. Bob Whitlock asked for it. ${tooLong(30)} Morgan approved it on 12 June 2031.`,
  ]);

  const { happenings, names } = must(await view(world, "initech"));
  expect(names[happenings[3].change.slice(1, -1)]).toMatchObject({ reason: "Evaluation", denial: "Not again" });
  expect([happenings[4].case.id, happenings[5].case.id]).toEqual([expect.any(String), undefined]);
  expect((await world.records())[happenings[5].auditEntry].event).toMatchObject({
    type: "change.applied",
    changeId: asked.id,
  });
  expect(await told(world, "initech", { feature: "sso" })).toEqual([
    expect.stringContaining("Blair confirmed single sign-on"),
  ]);
});

test("terms, holds and people come and go in it, and what lies ahead is not history yet", async () => {
  const world = await demoWorld();
  const onAccount = { accountId: world.accountId("acme") };
  for (const step of [
    () => placeHold(world.as("sam"), { ...onAccount, reason: "Chargeback" }),
    () => releaseHold(world.as("morgan"), onAccount),
    () => importFile(world, "Account ID,Email,Role\nacme,carol@acme.example,admin"),
    () => importFile(world, "Account ID,Name,Plan,Status,Paid Until\nacme,Acme Corp,Pro,active,2040-01-01"),
  ]) {
    world.advance(HOUR);
    await step();
  }
  const history = await told(world, "acme");
  expect(history.slice(0, 7)).toEqual([
    "the Pro plan began, as an imported file said.",
    "the Business plan ended.",
    "Carol Mendes became admin.",
    "Morgan released the hold.",
    "Sam put the account on hold.",
    "use reached 4,350 of 4,000 test runs.",
    expect.stringMatching(/^Dan .* left the account\.$/),
  ]);
  expect(history).not.toContain("the Pro plan ended.");
  expect(await told(world, "stark")).toContain("the Business plan ended by cancellation.");
});

test("an extended trial bears on its plan's features, other seats are no renewal, and a cancellation ends a grant on its day", async () => {
  const world = await demoWorld();
  const blair = new Desk(world, "blair");
  await blair.apply("wayne", { kind: "extend", target: "trial", days: 7 });
  expect((await told(world, "wayne", { feature: "api-access" }))[0]).toMatch(
    /^Blair confirmed an extension of the Pro trial/,
  );
  expect(await told(world, "wayne", { feature: "sso" })).toEqual([]);

  for (const seats of [10, 12]) {
    await importFile(world, `Account ID,Name,Plan,Seats,Paid Until\nhooli,Hooli,Pro,${seats},2031-06-15`);
    world.advance(HOUR);
  }
  expect((await told(world, "hooli"))[0]).toBe("the Pro plan went to 12 seats, as an imported file said.");

  await blair.apply("hooli", { kind: "cancel", when: "term-end" });
  world.advance(8 * DAY);
  expect((await told(world, "hooli")).slice(0, 2)).toEqual([
    "the Pro plan ended by cancellation.",
    "the grant of 10 more seats ended.",
  ]);
});

test("a day shows the entitlements as they were", async () => {
  const world = await demoWorld();
  await new Desk(world).apply("initech", { kind: "grant", feature: "sso", days: 3 });
  world.advance(10 * DAY);
  const hadSso = async (at) =>
    must(await view(world, "initech", { at })).overview.entitlements.find(({ feature }) => feature === "sso").value;
  expect([await hadSso("2031-06-10"), await hadSso("2031-06-12"), await hadSso("2031-06-15")]).toEqual([
    false,
    true,
    false,
  ]);
  expect(outputsOf(await new Chat(world).say("Did Initech have SSO on 12 June?"))).toMatchObject([
    { status: "access", allowed: true },
  ]);
});

test("an account that may not be read has no history, exactly as one that does not exist", async () => {
  const world = await demoWorld();
  expect(await view(world, "cyberdyne")).toEqual(await view(world, "no such account"));
  expect((await view(world, "cyberdyne", {}, "blair")).ok).toBe(true);
  const outputsFor = async (name) => outputsOf(await new Chat(world).say(`/history ${name}`));
  expect(await outputsFor("Cyberdyne")).toEqual(await outputsFor("Xanadu"));
});

test("the chat tells it, and a model gets references and none of what people wrote", async () => {
  const world = await demoWorld();
  await new Desk(world, "blair").apply("initech", { kind: "grant", feature: "sso", days: 30 });
  const chat = new Chat(world);
  const seen = await chat.say("Who gave Initech single sign-on?");
  const outputs = outputsOf(seen);
  expect(outputs).toMatchObject([
    { status: "history", feature: "sso", total: 1, happenings: [{ confirmedBy: "[usr-1]", approvedBy: "[usr-2]" }] },
  ]);
  expect(JSON.stringify(outputs)).not.toMatch(/Blair|Morgan|Evaluation|Initech/);
  expect(seen.text).toContain("On 11 June 2031, Blair confirmed single sign-on for 30 days.");

  expect(outputsOf(await chat.say("and Hooli?"))).toMatchObject([{ status: "history", account: "[acc-2]" }]);
  expect(
    outputsOf(await chat.say("/history hooli seats since 2031-06-08"))[0].happenings.map(({ kind }) => kind),
  ).toEqual(["began", "ended"]);
  expect((await chat.say("what changed on Globex in the last 3 days")).text).toBe(
    "Nothing has happened to Globex since 8 June 2031.",
  );
});

test("who approved a change is said from the history, whatever an LLM says", async () => {
  const words = "Single sign-on was granted to [acc-1] for 30 days, and [usr-2] approved it.";
  const { world } = await llmWorld(callThenSay("get_history", { account: "Initech", feature: "sso" }, () => words));
  const [blair, morgan] = [new Desk(world, "blair"), new Desk(world, "morgan")];
  must(await morgan.deny(await blair.ask("initech")));
  expect((await new Chat(world).say("Who gave Initech SSO?")).text).toContain("Morgan denied it.");

  await blair.apply("initech", LONG_GRANT);
  expect(await new Chat(world).say("Who gave Initech SSO?")).toMatchObject({
    model: "scripted",
    text: expect.stringMatching(
      /^On 11 June 2031, Blair confirmed single sign-on for 30 days\..* Morgan approved it\./,
    ),
  });
});
