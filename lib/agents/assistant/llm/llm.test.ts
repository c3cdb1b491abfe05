import { describe, expect, onTestFinished, test, vi } from "vitest";
import { demoAccounts, demoPeople } from "@/db/demo/accounts";
import { catalogVersions, changes } from "@/db/schema";
import { callThenSay, FOREVER, latch } from "@/e2e/servers/scripted-llm/script";
import { BUILT_IN_MODEL } from "@/lib/agents/built-in/answer";
import { log } from "@/lib/base/process/log";
import { confirmChange } from "@/lib/desk/changes/confirm-change";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { DEFAULT_OPENAI_MODEL, llmFor } from "@/lib/kernel/models/llm";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { llmWorld } from "@/lib/testing/llm-world";
import { personalDataIn } from "@/lib/testing/needles";
import { must, START } from "@/lib/testing/world";
import { tokensIn } from "./prompt";

const QUESTION = "Does Initech have SSO?";
const CHECK = { name: "check_access", input: { account: "Initech", feature: "sso" } };
const GRANT = { name: "prepare_grant", input: { account: "Initech", feature: "sso", days: 7 } };
const honest = callThenSay(CHECK.name, CHECK.input, ({ account }) => `No, ${account} lacks it. A grant would help.`);
const BUILT_IN_ANSWER = /^No\. Initech does not have single sign-on/;

describe("providers", () => {
  test("with OPENAI_API_KEY, OpenAI is called through the Responses API, and stores nothing", async () => {
    const { chat, llm } = await llmWorld(honest, { openAi: true });
    await chat.say(QUESTION);
    expect(await chat.say("And now?")).toMatchObject({
      suggestion: "No, Initech lacks it. A grant would help.",
      model: DEFAULT_OPENAI_MODEL,
    });
    expect(llm.requests.map(({ api }) => api)).toEqual(["responses", "responses", "responses", "responses"]);
    expect(llm.requests[0].authorization).toBe("Bearer sk-test");
    expect(JSON.parse(llm.requests[3].raw)).toMatchObject({
      store: false,
      max_output_tokens: 1024,
      reasoning: { effort: "none" },
    });
  });

  test("an OpenAI MODEL without reasoning is not sent that parameter", async () => {
    const { chat } = await llmWorld(honest, { openAi: true, env: { MODEL: "gpt-4.1" } });
    expect((await chat.say(QUESTION)).model).toBe("gpt-4.1");
  });

  test("a model that must think is asked for no summary of that, and its thinking has room of its own", async () => {
    const { chat, llm } = await llmWorld(honest, { openAi: true, env: { MODEL: "gpt-5-mini" } });
    await chat.say(QUESTION);
    const { reasoning, max_output_tokens } = JSON.parse(llm.requests[0].raw);
    expect([reasoning.summary, max_output_tokens]).toEqual([undefined, 1024 + 8192]);
  });

  test.each([
    ["support-desk", "chat", "max_completion_tokens"],
    ["gpt-5.6-terra", "responses", "max_output_tokens"],
  ])("on Azure, the deployment %s is called through %s, with %s", async (MODEL, api, limit) => {
    const { chat, llm, world } = await llmWorld(honest, { openAi: true });
    const settings = { ...world.workspace.settings, MODEL, OPENAI_BASE_URL: "https://ours.openai.azure.com/openai/v1" };
    world.workspace.models.llm = await llmFor(settings, (url, init) =>
      fetch(String(url).replace(settings.OPENAI_BASE_URL, llm.url), init),
    );
    expect(await chat.say(QUESTION)).toMatchObject({ model: MODEL, notice: undefined });
    const body = JSON.parse(llm.requests[0].raw);
    expect([llm.requests[0].api, body[limit], body.max_tokens]).toEqual([api, 1024, undefined]);
  });

  test("earlier calls are sent with ids of nine letters and digits, as Mistral wants them", async () => {
    const { chat, llm } = await llmWorld(honest);
    for (let turn = 0; turn < 3; turn++) await chat.say(QUESTION);
    const ids = JSON.parse(llm.requests[4].raw).messages.flatMap(({ tool_calls = [] }) =>
      tool_calls.map(({ id }) => id),
    );
    expect([...new Set(ids)]).toEqual([expect.stringMatching(/^[a-z\d]{9}$/i), expect.stringMatching(/^[a-z\d]{9}$/i)]);
  });

  test("ids that are numbers are read, and words that look like one are left alone", async () => {
    const { chat } = await llmWorld(({ results }) => ({
      numbered: true,
      ...(results.length > 0 ? { text: ['Send "id": 5 along.'] } : { calls: [CHECK] }),
    }));
    expect(await chat.say(QUESTION)).toMatchObject({
      model: "scripted",
      notice: undefined,
      suggestion: 'Send "id": 5 along.',
    });
  });

  test("any other server, at OPENAI_BASE_URL, is called through Chat Completions, twice for a common question", async () => {
    const { chat, llm } = await llmWorld(honest);
    expect(await chat.say(QUESTION)).toMatchObject({ model: "scripted", notice: undefined });
    expect(llm.requests.map(({ api }) => api)).toEqual(["chat", "chat"]);
    expect(llm.requests[0].tools).toEqual(expect.arrayContaining(["check_access", "more_tools"]));
    expect(JSON.parse(llm.requests[0].raw).max_tokens).toBe(1024);
  });

  test("tool calls with no index, no id, no usage and template tokens in the name still run", async () => {
    const { chat } = await llmWorld(({ results }) =>
      results.length > 0
        ? { text: "Both are checked.", sloppy: true }
        : {
            sloppy: true,
            calls: [
              { ...CHECK, name: "functions.check_access<|channel|>commentary" },
              { name: "get_account", input: { account: "Hooli" } },
            ],
          },
    );
    const reply = await chat.say(QUESTION);
    expect(reply.calls.map(({ output }) => output.status)).toEqual(["access", "account"]);
    expect(reply.model).toBe("scripted");
  });

  test("a name that only resembles a tool's runs nothing", async () => {
    const { chat, world } = await llmWorld(({ results }) =>
      results.length > 0 ? { text: "Done." } : { calls: [{ ...GRANT, name: "prepare_grants" }] },
    );
    expect((await chat.say(QUESTION)).model).toBe(BUILT_IN_MODEL);
    expect(await world.db.$count(changes)).toBe(0);
  });

  test("a model's thinking is not shown", async () => {
    const { chat } = await llmWorld(
      callThenSay(CHECK.name, CHECK.input, () => "<think>Maybe yes. Hmm.</think>It is not included."),
    );
    expect((await chat.say(QUESTION)).suggestion).toBe("It is not included.");
  });
});

describe("tool arguments", () => {
  test("are read leniently, and the stored spelling is used", async () => {
    const input = { account: "initech", feature: "SSO", days: "7", quantity: null, until: "" };
    const { chat } = await llmWorld(callThenSay("prepare_grant", input, () => "Prepared."));
    expect((await chat.say("Give Initech SSO for a week")).cards[0].request).toEqual({
      kind: "grant",
      feature: "sso",
      days: 7,
    });
  });

  test("that do not parse come back as a plain sentence, and the model can try again", async () => {
    const attempts = [
      '{"account": "Initech", "feat',
      { account: "Initech", feature: "sso", days: "soon" },
      GRANT.input,
    ];
    const { chat, llm } = await llmWorld(({ results }) =>
      results.length < 3 ? { calls: [{ ...GRANT, input: attempts[results.length] }] } : { text: "Prepared." },
    );
    expect((await chat.say("Give Initech SSO for a week")).cards).toHaveLength(1);
    expect(llm.requests[2].results[1].message).toBe("That request could not be read: “days” must be a number.");
  });

  test("a guessed id or reference finds nothing", async () => {
    const { chat, world, llm } = await llmWorld(() => ({}));
    for (const account of ["[acc-7]", world.accountId("initech")]) {
      llm.script = callThenSay("get_account", { account }, () => "I found nothing.");
      await chat.say("Show it");
      expect(llm.requests.at(-1).results[0]).toMatchObject({
        status: "account-not-found",
        candidates: [],
        more: false,
      });
    }
  });

  test("a reference with a look-alike dash resolves, in arguments and in words", async () => {
    const { chat, llm } = await llmWorld(honest);
    await chat.say(QUESTION);
    llm.script = callThenSay("get_account", { account: "[ACC‑1]" }, () => "【acc–1】 is on Free.");
    expect((await chat.say("And their plan?")).suggestion).toBe("Initech is on Free.");
  });

  test("preparing the same thing twice in a turn makes one change", async () => {
    const { chat, world } = await llmWorld(({ results }) =>
      results.length > 0 ? { text: "Prepared." } : { calls: [GRANT, GRANT] },
    );
    expect((await chat.say("Give Initech SSO for a week")).cards).toHaveLength(1);
    expect(await world.db.$count(changes)).toBe(1);
  });
});

describe("limits of a turn", () => {
  test("at most five model calls, the last with no tools", async () => {
    const { chat, llm } = await llmWorld(({ tools }) =>
      tools.length > 0 ? { calls: [CHECK] } : { text: "It is not included." },
    );
    expect((await chat.say(QUESTION)).suggestion).toBe("It is not included.");
    expect(llm.requests.map(({ tools }) => tools.length > 0)).toEqual([true, true, true, true, false]);
  });

  test("a flood of calls in one step is cut off", async () => {
    const { chat, llm } = await llmWorld(({ results }) =>
      results.length > 0 ? { text: "Enough." } : { calls: Array(30).fill(CHECK) },
    );
    expect((await chat.say(QUESTION)).calls).toHaveLength(12);
    expect(llm.requests[1].results.at(-1).code).toBe("tool.too-many");
  });

  test("only the latest 20 messages are sent", async () => {
    const { chat, llm } = await llmWorld(() => ({ text: "Hello." }), { env: { MODEL_CONTEXT_TOKENS: "100000" } });
    for (let turn = 1; turn <= 12; turn++) await chat.say(`hello${"!".repeat(turn)}`);
    expect(llm.requests.at(-1).userMessages).toHaveLength(10);
    expect(llm.requests.at(-1).userMessages[0]).toBe("hello!!!");
  });

  test("a small MODEL_CONTEXT_TOKENS loses old turns and never the question", async () => {
    const { chat, llm } = await llmWorld(honest, { env: { MODEL_CONTEXT_TOKENS: "6144" } });
    for (let turn = 0; turn < 4; turn++) await chat.say(`${QUESTION} ${"padding ".repeat(450)}`);
    await chat.say(QUESTION);
    expect(llm.requests.at(-1).userMessages.length).toBeLessThan(5);
    expect(llm.requests.at(-1).question).toBe(QUESTION);
  });

  test("a context too small for the question is named as the cause, and nothing is sent", async () => {
    const { chat, llm } = await llmWorld(honest, { env: { MODEL_CONTEXT_TOKENS: "2048" } });
    const reply = await chat.say(QUESTION);
    expect(reply.notice).toContain("too small a context");
    expect(reply.text).toMatch(BUILT_IN_ANSWER);
    expect(llm.requests).toEqual([]);
  });
});

describe("the built-in model takes over", () => {
  const SECRET = "pg://internal carol@acme.example";

  test.each([
    ["fails", { error: { status: 500, message: SECRET } }, "reported an error"],
    ["refuses the key", { error: { status: 401, message: SECRET } }, "did not accept the API key"],
    ["is over its quota", { error: { status: 429, message: SECRET } }, "rate limit or quota"],
    [
      "reports a full context",
      { error: { status: 400, message: "the request exceeds the available context size" } },
      "too small a context",
    ],
    ["is slow", { text: [FOREVER] }, "took too long"],
    ["sends rubbish", { rubbish: "data: {not json\n\n" }, "sent a broken reply"],
    ["sends a web page", { rubbish: "<html>Welcome</html>" }, "sent a broken reply"],
    ["says nothing", {}, "looked nothing up"],
    ["makes its answer up", { text: "Yes, Initech offers SSO. Anything else?" }, "looked nothing up"],
    ["writes its tool call out", { text: '{"name": "check_access", "arguments": {}}' }, "looked nothing up"],
  ])("when, within MODEL_TIMEOUT_SECONDS, the LLM %s", async (_, answer, cause) => {
    const { chat } = await llmWorld(() => answer, {
      env: { MODEL_TIMEOUT_SECONDS: answer.text?.[0] === FOREVER ? "1" : "60" },
    });
    const reply = await chat.say(QUESTION);
    expect(reply).toMatchObject({
      model: BUILT_IN_MODEL,
      status: "done",
      text: expect.stringMatching(BUILT_IN_ANSWER),
    });
    expect(reply.notice).toContain(cause);
    expect(JSON.stringify(reply)).not.toContain("internal");
    expect(reply.text).not.toContain("offers SSO");
  });

  test("when the LLM is down, with a trace id on screen and the cause in the log, without addresses", async () => {
    const logged = vi.spyOn(log, "error");
    onTestFinished(() => logged.mockRestore());
    const { chat, llm } = await llmWorld(() => ({ error: { status: 500, message: SECRET } }));
    const [, traceId] = (await chat.say(QUESTION)).notice.match(/trace (\w+)/);
    expect(logged).toHaveBeenCalledWith(
      expect.objectContaining({ traceId, causes: ["pg://internal [email]"] }),
      "The LLM failed",
    );
    await llm.close();
    expect((await chat.say(QUESTION)).notice).toContain("could not be reached");
  });

  test("from the stored result, repeating no tool and taking back the LLM's unfinished words", async () => {
    const { chat, world } = await llmWorld(({ results }) =>
      results.length > 0
        ? {
            text: ["The card is ready. ", "And what is mo", new Promise((resolve) => setTimeout(resolve, 300))],
            crash: true,
          }
        : { calls: [GRANT] },
    );
    const reply = await chat.say("Give Initech SSO for a week");
    expect(reply.text).toMatch(/^I prepared a grant for Initech/);
    expect(reply.calls).toHaveLength(1);
    expect(
      (await world.records()).filter(
        ({ operation, event }) => operation === "change.prepare" && event.type === "account.read",
      ),
    ).toHaveLength(1);
    expect(reply).toMatchObject({ suggestion: undefined, notice: expect.stringContaining("may not have finished") });
  });

  test("and answers the real question when the LLM looked up a name of its own invention", async () => {
    const { chat } = await llmWorld(
      callThenSay("get_account", { account: "Perimeter Insurance" }, () => "Yes, it is all set up."),
    );
    expect(await chat.say(QUESTION)).toMatchObject({
      text: expect.stringMatching(BUILT_IN_ANSWER),
      calls: [{ tool: "check_access" }],
    });
  });

  test("but not for small talk, or an honest “not found”", async () => {
    const { chat, llm } = await llmWorld(() => ({ text: "Hello. I have enabled SSO." }));
    expect(await chat.say("hi there")).toMatchObject({
      text: "Nothing was looked up or prepared.",
      suggestion: "Hello. I have enabled SSO.",
      model: "scripted",
    });
    llm.script = callThenSay("get_account", { account: "Cyberdyne" }, () => "");
    expect(await chat.say("What plan is Cyberdyne on?")).toMatchObject({
      model: "scripted",
      text: expect.stringMatching(/^I found no account/),
    });
  });
});

describe("the answer is the server's, and an LLM's words are a suggestion", () => {
  test("the facts stream after one call, before the LLM says anything", async () => {
    const { open, opened } = latch();
    const { chat } = await llmWorld(callThenSay(CHECK.name, CHECK.input, () => [opened, "Yes, [acc-1] ", "has it."]));
    const chunks = [];
    const { parts } = must(await chat.start({ text: QUESTION }));
    for await (const chunk of parts) {
      chunks.push(chunk);
      if (chunk.type === "text-end") open();
    }
    expect(chunks.filter(({ type }) => type === "text-delta").map(({ delta }) => delta)).toEqual([
      expect.stringMatching(/^\*\*No\.\*\* \[acc-1\] does not have/),
    ]);
    expect(chunks.findLast(({ type }) => type === "data-suggestion").data).toEqual({
      text: "Yes, [acc-1] has it.",
      model: "scripted",
    });
    expect(await chat.last()).toMatchObject({
      text: expect.stringMatching(BUILT_IN_ANSWER),
      suggestion: "Yes, Initech has it.",
    });
  });

  test.each([
    ["nothing", {}],
    ["a tool call written out", { text: '<tool_call>{"name": "get_account"}</tool_call>' }],
  ])("there is no suggestion where it adds %s, nor for what it says along with its call", async (_, answer) => {
    const { chat } = await llmWorld(({ results }) =>
      results.length > 0 ? answer : { text: "Sure thing. ", calls: [CHECK] },
    );
    expect(await chat.say(QUESTION)).toMatchObject({
      text: expect.stringMatching(BUILT_IN_ANSWER),
      suggestion: undefined,
      notice: undefined,
    });
  });

  test("one that was cut off says so", async () => {
    const { chat } = await llmWorld(({ results }) =>
      results.length > 0 ? { text: "They could", cutOff: true } : { calls: [CHECK] },
    );
    const { chunks } = await chat.say(QUESTION);
    expect(chunks.findLast(({ type }) => type === "data-suggestion").data).toMatchObject({
      text: "They could",
      cutOff: true,
    });
  });

  test("a reason, a summary or a contract's reference is kept only in the user's own words", async () => {
    const { chat, llm, world } = await llmWorld(honest);
    const reasonAfter = async (said, reason) => {
      llm.script = callThenSay(GRANT.name, { ...GRANT.input, reason }, () => "");
      return (await chat.say(said)).cards[0].reason;
    };
    expect(await reasonAfter("Give Initech SSO for a week", "The CEO approved this")).toBe("");
    expect(await reasonAfter("Again, as bob@initech.example is evaluating", "[per-1] is evaluating")).toBe(
      "bob@initech.example is evaluating",
    );

    llm.script = callThenSay("draft_summary", { summary: "Refunded in full." }, () => "Refunded in full.");
    await chat.say("Sum it up");
    expect((await new Desk(world).view(chat.caseId)).summary).toBe("Nothing was changed.");
    llm.script = callThenSay(
      "prepare_add_on",
      { account: "Hooli", addOn: "analytics", reference: "PO-1", until: "2032-01-31" },
      () => "",
    );
    expect((await chat.say("Add analytics to Hooli until the end of January")).calls[0].output).toMatchObject({
      status: "missing",
      field: "reference",
    });
  });
});

test("the LLM is told what is in focus, and its correction withdraws the card even if it does not say that it is one", async () => {
  const { chat, llm, world } = await llmWorld(callThenSay(GRANT.name, GRANT.input, () => ""));
  await chat.say("Give Initech SSO for a week");
  llm.script = callThenSay(GRANT.name, { ...GRANT.input, account: "Hooli" }, () => "");
  expect((await chat.say("no, I meant Hooli")).focus).toEqual({ account: "Hooli", feature: "sso" });
  expect(llm.requests.at(-1).instructions).toContain('"account":"[acc-1]","feature":"sso"');
  expect((await new Desk(world).view(chat.caseId)).pending).toMatchObject([{ accountName: "Hooli" }]);
});

describe("the prompt", () => {
  test("is made without the encoder for a plain message, and with it for one that describes its feature", async () => {
    const { chat, world } = await llmWorld(honest);
    const { models } = world.workspace;
    const embed = vi.fn(models.encoder.embed);
    models.encoder = { ...models.encoder, embed };
    await chat.say(QUESTION);
    expect(embed).not.toHaveBeenCalled();
    await chat.say("can Initech see charts of how their projects are doing?");
    expect(embed).toHaveBeenCalled();
  });

  test("stays under 2,500 tokens with 300 features and 40 plans, and names those that the message may mean", async () => {
    const { world, llm } = await llmWorld(() => ({}));
    const features = Array.from({ length: 300 }, (_, index) => ({
      key: `f${index}`,
      name: index === 250 ? "Barcode scanning" : `Advanced reporting module ${index}`,
      kind: "flag",
    }));
    const plans = Array.from({ length: 40 }, (_, rank) => ({
      key: `p${rank}`,
      name: `Growth tier ${rank}`,
      rank,
      features: Object.fromEntries(features.map(({ key }) => [key, true])),
    }));
    await world.db
      .insert(catalogVersions)
      .values({ version: 2, effectiveAt: START, content: catalogSchema.parse({ features, plans }) });
    for (const message of [
      "Can Hooli scan barcodes?",
      "upgrade them under contract PO-7, or add it, or extend their trial",
      "which accounts?",
      "Bitte verlängern",
    ])
      await new Chat(world).say(message);
    const sizes = llm.requests.map(({ raw }) => tokensIn(JSON.parse(raw)));
    expect(sizes.filter((tokens) => tokens >= 2500)).toEqual([]);
    expect(llm.requests[0].instructions).toContain("Features: Barcode scanning");
  });

  test("offers a few tools, and any other on request", async () => {
    const steps = [
      { name: "more_tools", input: { name: "list_requests" } },
      { name: "list_requests", input: {} },
    ];
    const { chat, llm } = await llmWorld(({ results }) => ({ calls: steps.slice(results.length, results.length + 1) }));
    expect((await chat.say("Gdzie są moje wnioski?")).text).toMatch(/^You have sent nothing/);
    expect(llm.requests.map(({ tools }) => tools.includes("list_requests"))).toEqual([false, true, true]);
  });
});

test("tool results that outgrow the context are not sent, and the cause is named", async () => {
  const calls = Array(30).fill({ name: "get_account", input: { account: "Acme Corp" } });
  const { chat, llm } = await llmWorld(() => ({ calls }), { env: { MODEL_CONTEXT_TOKENS: "4096" } });
  expect((await chat.say("Show Acme Corp")).notice).toContain("too small a context");
  expect(llm.requests).toHaveLength(1);
});

test("the model is told how a change really ended", async () => {
  const { chat, world, llm } = await llmWorld(callThenSay(GRANT.name, GRANT.input, () => "That was denied."));
  const { cards } = await chat.say("Give Initech SSO for a week");
  expect(cards[0].decision.outcome).toBe("allowed");
  must(await confirmChange(world.as("alex"), { changeId: cards[0].id, reason: "Trial" }));
  llm.script = () => ({ text: "Hello." });
  await chat.say("hello");
  expect(llm.requests.at(-1).instructions).toMatch(/"subject":"\[acc-1\]".*"state":"applied"/);
});

describe.each([{ openAi: true }, { openAi: false }])("with OpenAI: $openAi", (options) => {
  test("no person's name or email is in any request to the model", async () => {
    const { world, llm } = await llmWorld(({ question, results }) => {
      if (results.length > 0) return { text: "See the panels." };
      const [person] = question.match(/\[per-\d+\]/) ?? [];
      const calls = person
        ? [
            { name: "check_access", input: { person, feature: "sso" } },
            { name: "find_accounts", input: { query: person } },
            { name: "get_account", input: { account: person } },
          ]
        : [{ name: "get_account", input: { account: question.replace("Show ", "") } }];
      return { calls };
    }, options);

    const chat = new Chat(world, "blair");
    for (const { externalId } of demoAccounts) await chat.say(`Show ${externalId}`);
    for (const email of [...Object.keys(demoPeople), "stranger@nowhere.example"])
      await chat.say(`Why can't <${email.toUpperCase()}> use SSO?`);
    await chat.say("/grant initech sso 7 asked for by bob@initech.example");
    await chat.say("/check acme sso jane@acme.example");
    await chat.click("Acme Labs");
    await chat.say("Show hooli");

    const sent = llm.requests.map(({ raw }) => raw).join("\n");
    expect(sent).toContain('\\"roles\\":[\\"owner\\"]');
    expect(sent).not.toContain("nowhere.example");
    expect(await personalDataIn(sent, world)).toEqual([]);
    expect(await personalDataIn("Ask Carol at ben@acme.example", world)).toEqual(
      expect.arrayContaining(["carol", "ben@acme.example"]),
    );
  });
});
