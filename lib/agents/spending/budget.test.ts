import { expect, test, vi } from "vitest";
import { dailySpend } from "@/db/schema";
import { callThenSay, FOREVER, latch } from "@/e2e/servers/scripted-llm/script";
import { stopTurn } from "@/lib/agents/assistant/stop-turn";
import { DAY } from "@/lib/base/time/span";
import { Chat } from "@/lib/testing/chat";
import { llmWorld } from "@/lib/testing/llm-world";
import { limitTo } from "@/lib/testing/signing-in";
import { must } from "@/lib/testing/world";
import { viewSpending } from "./view-spending";

const spending = async (world, days = 1) => must(await viewSpending(world.as("robin"), { days, by: "cost" }));
const spent = async (world) => (await spending(world)).byDay[0].cost;

/** With free input, the worst case of a call is 1,024 tokens at $1,000 a million. */
const WORST = 1_024_000;
const PRICES = { inputPrice: 0, outputPrice: 1000 };

test("simultaneous turns cannot overspend, and what a call did not use is free again", async () => {
  const held = latch();
  const { world, llm } = await llmWorld(() => ({ text: [held.opened, "Hello."] }));
  await limitTo(world, { ...PRICES, llmBudget: 3.1 });
  const replies = [];
  const turns = Array.from({ length: 8 }, () => new Chat(world).say("Hello").then((reply) => replies.push(reply)));
  await vi.waitFor(() => expect([replies.length, llm.requests.length]).toEqual([5, 3]), 30_000);
  expect(await spent(world)).toBe(3 * WORST);
  expect(replies[0].notice).toBe("scripted has used up today's budget, so the built-in model answered.");

  held.open();
  await Promise.all(turns);
  expect([await spent(world), (await world.db.select().from(dailySpend))[0].cost]).toEqual([30_000, 30_000]);
  expect((await new Chat(world).say("Hello")).model).toBe("scripted");
});

test("a turn that ends while its next call is being reserved settles the last one once", async () => {
  const { world, chat } = await llmWorld(() => ({ text: "Hello." }));
  await limitTo(world, { ...PRICES, llmBudget: 10 });
  const { turn, finished } = must(await chat.start({ text: "/help" }));
  await finished;
  const worstCase = { input: 0, output: 1024 };
  const report = await turn.budget.meter(worstCase);
  report({ input: 1, output: 10 });
  await Promise.all([turn.budget.meter(worstCase), turn.budget.close()]);
  expect(await spent(world)).toBe(10_000 + WORST);
});

test("a stream with no usage costs its reservation, until the next day", async () => {
  const { world, chat } = await llmWorld(() => ({ text: "Hello.", sloppy: true }));
  await limitTo(world, { ...PRICES, llmBudget: 2 });
  expect([(await chat.say("Hello")).model, (await chat.say("Hello")).model]).toEqual(["scripted", "Built-in model"]);
  expect(await spent(world)).toBe(WORST);
  world.advance(DAY);
  expect((await chat.say("Hello")).model).toBe("scripted");
});

test("a call that is stopped or times out costs its reservation, and one that is turned away costs nothing", async () => {
  const { world, llm, chat } = await llmWorld(() => ({ text: [FOREVER] }));
  await limitTo(world, PRICES);
  const { finished, caseId } = must(await chat.start({ text: "Hello" }));
  await vi.waitFor(() => expect(llm.requests).toHaveLength(1), 10_000);
  must(await stopTurn(world.as("alex"), { caseId }));
  await finished;

  llm.script = () => ({ error: { status: 503, message: "Busy" } });
  expect((await chat.say("Hello")).notice).toContain("reported an error");
  llm.script = () => ({ error: { status: 504, message: "Gateway timeout" } });
  await chat.say("Hello");
  expect(await spent(world)).toBe(2 * WORST);
});

test("a call that never connects costs nothing", async () => {
  const { world, llm, chat } = await llmWorld(() => ({}));
  await llm.close();
  expect((await chat.say("Hello")).notice).toContain("could not be reached");
  expect(await spent(world)).toBe(0);
});

test("the reservation covers the whole request at a token for each byte", async () => {
  const { world, llm, chat } = await llmWorld(() => ({ text: "Hello.", sloppy: true }));
  await limitTo(world, { inputPrice: 1, outputPrice: 0 });
  await chat.say(`Hello ${"😀".repeat(2000)}`);
  const { messages, tools } = JSON.parse(llm.requests[0].raw);
  expect(await spent(world)).toBeGreaterThan(Buffer.byteLength(JSON.stringify([messages, tools])));
});

test("a budget that runs out after a tool leaves its result as the answer, and 0 turns a free LLM off", async () => {
  const script = callThenSay("get_account", { account: "Initech" }, () => "Free.");
  const { world, llm, chat } = await llmWorld((asked) => ({ ...script(asked), sloppy: true }));
  await limitTo(world, { ...PRICES, llmBudget: 2 });
  const reply = await chat.say("What plan is Initech on?");
  expect([reply.notice, reply.calls.length, reply.text]).toEqual([
    expect.stringContaining("budget"),
    1,
    expect.stringContaining("Free"),
  ]);

  await limitTo(world, { outputPrice: 0, llmBudget: 0 });
  world.advance(DAY);
  expect((await chat.say("Hello")).notice).toContain("is turned off");
  expect(llm.requests).toHaveLength(1);
});

test("spending adds up by day, by user and by case", async () => {
  const { world, chat } = await llmWorld(() => ({ text: "Hello." }));
  await chat.say("Hello");
  world.advance(2 * DAY);
  await chat.say("Hello");
  await new Chat(world, "blair").say("/help");
  const { byDay, byUser, byCase } = await spending(world, 3);
  expect(byDay).toEqual([
    { day: "2031-06-11", turns: 1, tokens: 110, cost: 320 },
    { day: "2031-06-12", turns: 0, tokens: 0, cost: 0 },
    { day: "2031-06-13", turns: 2, tokens: 110, cost: 320 },
  ]);
  expect(byUser).toMatchObject([
    { name: "Alex", turns: 2, cost: 640 },
    { name: "Blair", turns: 1, cost: 0 },
  ]);
  expect(byCase).toMatchObject([
    { number: 1, tokens: 220 },
    { number: 2, tokens: 0 },
  ]);
});

test("a known model is charged at its list price, until an admin sets another", async () => {
  const costOn = async (MODEL, limits) => {
    const { world, chat } = await llmWorld(() => ({ text: "Hello." }), { env: { MODEL } });
    if (limits) await limitTo(world, limits);
    await chat.say("Hello");
    return spent(world);
  };
  const [large, small] = [await costOn("gpt-4.1"), await costOn("gpt-4.1-mini-2025-04-14")];
  expect(large / small).toBeCloseTo(5, 0);
  expect(await costOn("gpt-4.1", { inputPrice: 0, outputPrice: 0 })).toBe(0);
});
