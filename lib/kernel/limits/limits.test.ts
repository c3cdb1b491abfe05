import { describe, expect, test } from "vitest";
import { viewSpending } from "@/lib/agents/spending/view-spending";
import { allowTool } from "@/lib/agents/workers/allow-tool";
import { flat } from "@/lib/base/result";
import { DAY, HOUR, MINUTE } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { closeIdleCase } from "@/lib/desk/cases/close-case";
import { setLimits } from "@/lib/desk/limits/set-limits";
import { viewLimits } from "@/lib/desk/limits/view-limits";
import { setRoles } from "@/lib/desk/users/set-roles";
import { LIMIT_NAMES, LIMITS } from "@/lib/domain/limits/limits";
import { tidyCases, watchSecurity } from "@/lib/host/jobs/run-jobs";
import { createToken } from "@/lib/http/mcp/tokens";
import { readBody } from "@/lib/http/web/http";
import { tokenClaimOf } from "@/lib/kernel/operation/key-token";
import { searchAccounts } from "@/lib/records/accounts/search-accounts";
import { passCode } from "@/lib/staff/sign-in/second-factor";
import { describeRights } from "@/lib/staff/users/describe-rights";
import { listUsers } from "@/lib/staff/users/list-users";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { importFile } from "@/lib/testing/imports";
import { llmWorld } from "@/lib/testing/llm-world";
import { BulkDesk } from "@/lib/testing/many-accounts";
import { attempt, limitTo, signedIn, standingOf } from "@/lib/testing/signing-in";
import { demoWorld, must } from "@/lib/testing/world";

const unmet =
  (account, request, user = "alex") =>
  async (world) =>
    (await new Desk(world, user).prepare(account, request)).decision.unmet.map(({ code }) => code.slice(7)).join();

async function twice(act) {
  await act();
  return act();
}

async function send(world, text = "/help") {
  const started = await new Chat(world).start({ text });
  if (started.ok) await started.value.finished;
  return started.code;
}

const verifiedAfter = (method, time) => async (world) => {
  const alex = new Desk(world);
  const caseId = await alex.open("acme", "olivia@acme.example", { verified: false });
  await alex.verify(caseId, true, method);
  world.advance(time);
  return (await alex.view(caseId)).contact.verification.holds;
};

const standingAfter = (time) => async (world) => {
  const actor = await signedIn(world);
  for (let passed = 0; passed < time; passed += 30 * MINUTE) {
    world.advance(30 * MINUTE);
    await standingOf(actor);
  }
  return standingOf(actor);
};

const noticesAfter = (act) => async (world) => {
  await act(world);
  await world.workspace.audit.seal();
  await watchSecurity(world.workspace);
  return (await new Desk(world, "robin").notices()).length > 0;
};

const costOfATurn = async (world) => {
  await new Chat(world).say("Hello");
  return must(await viewSpending(world.operator, { days: 1, by: "cost" })).byDay[0].cost;
};

const TOP_UP = { kind: "grant", feature: "build-minutes", quantity: 100, days: 1 };
const SEATS = { kind: "grant", feature: "seats", quantity: 50, days: 1 };
const GREETS = () => ({ text: "Hello." });
const KEEPS_CALLING = ({ tools }) => (tools.length > 0 ? { calls: [{ name: "get_plans", input: {} }] } : { text: "" });

/** For each limit: another value, something to try, what that gives by default and with the value, and an LLM's script. */
const EFFECTS = {
  grantDays: [3, unmet("initech", { kind: "grant", feature: "sso", days: 7 }), "", "long-grant-needs-approval"],
  trialDays: [
    3,
    unmet("initech", { kind: "plan", plan: "pro", coverage: "trial", days: 7 }),
    "",
    "long-trial-needs-approval",
  ],
  courtesyDays: [3, unmet("globex", { kind: "courtesy", days: 7 }), "", "long-courtesy-needs-approval"],
  maximumDays: [5, unmet("initech", { kind: "grant", feature: "sso", days: 7 }), "", "days-within-maximum"],
  lookBackDays: [1, unmet("hooli", { kind: "extend", feature: "seats", days: 1 }), "long-grant-needs-approval", ""],
  upgradeRank: [
    1,
    unmet("initech", { kind: "plan", plan: "pro", coverage: "trial", days: 7 }),
    "",
    "high-upgrade-needs-contact-or-approval",
  ],
  bulkAccounts: [
    1,
    async (world) => {
      const bulk = new BulkDesk(world);
      await bulk.prepare("plan:free", { kind: "grant", feature: "sso", days: 1 });
      return (await bulk.confirm()).code;
    },
    undefined,
    "policy.bulk-within-maximum",
  ],
  maximumQuantity: [49, unmet("initech", SEATS), "", "quantity-within-maximum"],
  topUpPercent: [9, unmet("hooli", TOP_UP), "", "large-top-up-needs-approval"],
  maximumTopUpPercent: [9, unmet("hooli", TOP_UP), "", "quantity-within-maximum"],

  approvalHours: [
    1,
    async (world) => {
      const asked = await new Desk(world).ask("initech");
      world.advance(HOUR);
      return (await new Desk(world, "sam").deny(asked)).code;
    },
    undefined,
    "approval.expired",
  ],
  ticketVerificationHours: [1, verifiedAfter("ticket", HOUR), true, false],
  verificationMinutes: [5, verifiedAfter("call-back", 5 * MINUTE), true, false],
  failedVerificationDays: [
    1,
    async (world) => {
      const alex = new Desk(world);
      const caseId = await alex.open("acme", "olivia@acme.example");
      await alex.verify(caseId, false);
      world.advance(DAY);
      return (await alex.view(caseId)).subject.failedVerifications.length;
    },
    1,
    0,
  ],
  idleCaseHours: [
    1,
    async (world) => {
      const caseId = await new Desk(world).open("acme");
      world.advance(HOUR);
      must(await closeIdleCase({ ...world.operator, who: { kind: "system" } }, caseId));
      return Boolean((await new Desk(world).view(caseId)).closed);
    },
    false,
    true,
  ],
  retentionDays: [
    1,
    async (world) => {
      const chat = new Chat(world);
      await chat.say("/help");
      world.advance(DAY);
      await tidyCases(world.workspace);
      return (await new Desk(world).view(chat.caseId)).timeline.map(({ kind }) => kind);
    },
    ["turn"],
    ["line"],
  ],

  messageCharacters: [100, (world) => send(world, `/help ${"x".repeat(95)}`), undefined, "message.too-long"],
  messagesAMinute: [1, (world) => twice(() => send(world)), undefined, "limit.messages-a-minute"],
  messagesADay: [1, (world) => twice(() => send(world)), undefined, "limit.messages-a-day"],

  llmBudget: [0.01, async (world) => (await new Chat(world).say("Hello")).model, "scripted", "Built-in model", GREETS],
  inputPrice: [0.5, costOfATurn, 320, 170, GREETS],
  outputPrice: [0, costOfATurn, 320, 200, GREETS],
  modelCalls: [
    2,
    async (world) => (await new Chat(world).say("Which plans are there?")).calls.length,
    4,
    1,
    KEEPS_CALLING,
  ],
  outputTokens: [
    64,
    (world, llm) => new Chat(world).say("Hello").then(() => JSON.parse(llm.requests.at(-1).raw).max_tokens),
    1024,
    64,
    GREETS,
  ],
  historyMessages: [
    4,
    async (world, llm) => {
      const chat = new Chat(world);
      for (const text of ["Hello", "Hi", "Hey"]) await chat.say(text);
      return llm.requests.at(-1).userMessages;
    },
    ["Hello", "Hi", "Hey"],
    ["Hi", "Hey"],
    GREETS,
  ],

  triesByAddress: [
    1,
    async (world) => (await twice(() => attempt(world, { email: `${Math.random()}@example.com` }))).code,
    "sign-in.failed",
    "limit.sign-ins-by-address",
  ],
  triesByEmail: [
    1,
    async (world) => (await twice(() => attempt(world, { password: "", address: `${Math.random()}` }))).code,
    "sign-in.failed",
    "limit.sign-ins-by-email",
  ],
  codeTries: [
    1,
    async (world) => flat(await twice(async () => passCode(await signedIn(world), { code: "" }))).code,
    "sign-in.code-wrong",
    "limit.codes-an-hour",
  ],
  idleMinutes: [30, standingAfter(30 * MINUTE), "in", "sign-in.required"],
  signInHours: [1, standingAfter(HOUR), "in", "sign-in.required"],

  searchCharacters: [
    3,
    async (world) => (await searchAccounts(world.as("alex"), { query: "ac" })).code,
    undefined,
    "search.too-short",
  ],
  searchResults: [
    5,
    async (world) => must(await searchAccounts(world.as("sam"), { query: "" })).accounts.length,
    12,
    5,
  ],
  searchesAMinute: [
    1,
    async (world) => (await twice(() => searchAccounts(world.as("alex"), { query: "acme" }))).code,
    undefined,
    "limit.searches-a-minute",
  ],
  mcpCallsAMinute: [
    1,
    async (world) => {
      const { token } = must(await createToken(world.operator, { name: "Agent", user: "alex@example.com" }));
      const who = { ...world.as("alex").who, token: tokenClaimOf(new Headers({ authorization: token })) };
      return (await twice(() => allowTool({ ...world.as("alex", "mcp"), who }, "get_plans"))).code;
    },
    undefined,
    "limit.mcp-calls-a-minute",
  ],
  requestKilobytes: [
    64,
    async (world) =>
      (
        await readBody(
          new Request("http://127.0.0.1/", { method: "POST", body: "x".repeat(64 * 1024 + 1) }),
          world.operator,
        )
      ).message,
    undefined,
    "A request may be at most 64 KB.",
  ],
  importMegabytes: [
    1,
    async (world) => (await importFile(world, `Account ID,Name\na,A\n${`${" ".repeat(2000)}\n`.repeat(600)}`)).status,
    "imported",
    "refused",
  ],

  noticeFailedSignIns: [1, noticesAfter((world) => attempt(world, { password: "" })), false, true],
  noticeRefusals: [1, noticesAfter((world) => listUsers(world.as("alex"))), false, true],
  noticeLookUps: [
    1,
    noticesAfter((world) => viewAccount(world.as("alex"), { accountId: world.accountId("acme") })),
    false,
    true,
  ],
  noticeRoleChanges: [
    1,
    noticesAfter((world) =>
      setRoles(world.operator, {
        user: "drew@example.com",
        roles: [{ role: "auditor", until: `${2040 + Math.round(Math.random() * 900)}-01-01` }],
      }),
    ),
    false,
    true,
  ],
};

/** These cut short or let lapse, where the try above shows no refusal to count. */
const NOT_REFUSED_ABOVE = ["approvalHours", "ticketVerificationHours", "verificationMinutes", "outputTokens"];

test.each(LIMIT_NAMES)("the limit %s has an effect, from the next request, and its gate counts it", async (name) => {
  expect(EFFECTS, "Add a row that shows what this limit does").toHaveProperty(name);
  const [value, tryIt, byDefault, withValue, script] = EFFECTS[name];
  const { world, llm } = script ? await llmWorld(script) : { world: await demoWorld() };
  const counts = async () => must(await viewLimits(world.operator)).limits.find((limit) => limit.name === name).counts;
  expect(await tryIt(world, llm)).toEqual(byDefault);
  const before = await counts();

  if (name !== "lookBackDays") world.advance(DAY);
  await limitTo(world, { [name]: value });
  expect(await tryIt(world, llm)).toEqual(withValue);
  if (LIMITS[name].countedAs === null || NOT_REFUSED_ABOVE.includes(name)) return;
  expect(before.reached).toBeGreaterThan(0);
  expect((await counts()).refused).toBeGreaterThan(before.refused);
});

describe("setting limits", () => {
  test("takes numbers as people type them, and a blank for the default", async () => {
    const world = await demoWorld();
    const inForce = async (name) =>
      must(await viewLimits(world.operator)).limits.find((limit) => limit.name === name).value;
    must(await setLimits(world.as("robin"), { messagesADay: " 1,500 ", llmBudget: "12.50" }));
    expect([await inForce("messagesADay"), await inForce("llmBudget")]).toEqual([1500, 12.5]);
    must(await setLimits(world.as("robin"), { messagesADay: "" }));
    expect([await inForce("messagesADay"), await inForce("llmBudget")]).toEqual([500, 12.5]);
  });

  test("changes all or none, and names the one that is unfit", async () => {
    const world = await demoWorld();
    for (const typed of ["-1", "1.5", "1,5", "1e3", "3651", "ten", "NaN"])
      expect((await setLimits(world.operator, { trialDays: "1", grantDays: typed })).message).toBe(
        "“Grants with no approver” must be a whole number from 0 to 3,650.",
      );
    for (const name of ["colour", "constructor", "maximumQuantity.sso"])
      expect((await setLimits(world.operator, { [name]: "1" })).code).toBe("limits.unknown");
    expect(must(await setLimits(world.operator, { trialDays: "14" }))).toEqual({ changed: 0 });
  });

  test("refuses answers that leave no room for a prompt, and asks before it deletes conversations", async () => {
    const world = await demoWorld();
    expect((await setLimits(world.operator, { outputTokens: "9000" })).message).toContain("8,192 tokens");
    await new Chat(world).say("/help");
    world.advance(40 * DAY);
    must(await setLimits(world.operator, { retentionDays: "41" }));
    expect((await setLimits(world.operator, { retentionDays: "36" })).message).toContain("deletes 1 of them at once");
    must(await setLimits(world.operator, { retentionDays: "36", confirmed: "yes" }));
  });

  test("gives the policies a new version, which the record of the change and each later decision name", async () => {
    const world = await demoWorld();
    const { version } = world.workspace.policy;
    await limitTo(world, { messagesADay: 9 });
    await limitTo(world, { grantDays: 30 });
    const { decision } = await new Desk(world).ask("initech");
    const changes = (await world.records()).filter(({ event }) => event.type === "limits.changed");
    expect(changes.map(({ event }) => [event.changed, event.policyVersion])).toEqual([
      [{ messagesADay: 9 }, version],
      [{ grantDays: 30 }, decision.version],
    ]);
    expect([decision.outcome, decision.version === version]).toEqual(["allowed", false]);
    expect((await world.records()).at(-1).policyVersion).toBe(decision.version);
  });

  test("gives a feature a maximum of its own, which the refusal and the assistant both name", async () => {
    const world = await demoWorld();
    await limitTo(world, { "maximumQuantity.seats": 40 });
    expect((await new Desk(world).prepare("initech", SEATS)).decision.unmet[0].sentence).toContain(
      "more than 40 extra",
    );
    const { rights } = must(await describeRights(world.as("alex")));
    expect(rights.filter(({ limits }) => limits?.unit === "quantity").map(({ limits }) => limits.most)).toEqual([
      100, 40,
    ]);
  });
});

test("a gate that was never reached, one that never fired and one that has refused all look different", async () => {
  const world = await demoWorld();
  await new Desk(world).prepare("initech", { kind: "grant", feature: "sso", days: 30 });
  const { policies, gates } = must(await viewLimits(world.as("robin")));
  expect(Object.fromEntries([...policies, ...gates].map(({ name, counts }) => [name, counts]))).toMatchObject({
    "policy.no-self-approval": { reached: 0, refused: 0 },
    "policy.days-within-maximum": { reached: 2, refused: 0 },
    "policy.long-grant-needs-approval": { reached: 2, refused: 2 },
    "last-admin": { reached: 0, refused: 0 },
  });
});
