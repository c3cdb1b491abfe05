import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { latch } from "./servers/scripted-llm/script";
import { expect, test } from "./support/fixtures";
import { callAction, cookieFor } from "./support/http";
import { leaksIn } from "./support/leaks";

test("pages run no script but their own, and every answer has the usual headers", async ({ demo, page }) => {
  const { url } = await demo();
  const policies = [];
  for (const path of ["/sign-in", "/sign-in", "/nowhere", "/api/health"]) {
    const { headers } = await fetch(url + path);
    policies.push(headers.get("content-security-policy"));
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'none'.*frame-ancestors 'none'/),
      "strict-transport-security": expect.stringContaining("max-age"),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": "same-origin",
    });
  }
  expect(new Set(policies).size).toBe(4);

  await page.route("**/sign-in", async (route) => {
    const response = await route.fetch();
    const smuggled = `<script>window.ran = true</script><img src="data:," onerror="window.ran = true">`;
    await route.fulfill({ response, body: (await response.text()).replace("</body>", `${smuggled}</body>`) });
  });
  const blocked = page.waitForEvent("console", (message) => message.text().includes("Content Security Policy"));
  await page.goto(`${url}/sign-in`);
  await blocked;
  expect(await page.evaluate(() => window.ran)).toBe(undefined);
});

test("the search for personal data that follows every test finds what is planted, and no name inside a digest", async ({
  demo,
}) => {
  const product = await demo();
  await product.query("insert into wrapped_keys values ('Mr Whitlock', 'to OLIVIA@acme.example')");
  const digest = "rJh/GiDip/dvzU+X5RbGZMiLesgiLFv0oXD1pkD9/Yk=";
  const leaks = await leaksIn({ ...product, printed: () => `Jürgen Müller failed at ${digest}` });
  await product.query("delete from wrapped_keys where name = 'Mr Whitlock'");
  expect(leaks.map((leak) => leak.split(":")[0]).sort()).toEqual([
    "Jürgen Müller is in the log",
    "olivia is in the database",
    "olivia@acme.example is in the database",
    "whitlock is in the database",
  ]);
});

test("with DEMO_PASSWORD the demo may listen on any HOST, and gives nothing away", async ({ start, visit }) => {
  const product = await start({ HOST: "0.0.0.0", DEMO_PASSWORD: "one of our very own" });
  await expect(cookieFor(product, "alex")).rejects.toThrow("could not sign in");
  const alex = await visit(product);
  await alex.page.goto("/sign-in");
  await expect(alex.page.getByRole("button")).toHaveText(["Sign in"]);
  await alex.page.getByLabel("Email").fill("alex@example.com");
  await alex.page.getByLabel("Password").fill("one of our very own");
  await alex.button("Sign in").click();
  await expect(alex.box).toBeVisible();
});

test("over https, only the cookie that such a page alone can set signs anyone in", async ({ start }) => {
  const [password, headers] = ["one of our very own", { "x-forwarded-proto": "https" }];
  const product = await start({ DEMO_PASSWORD: password });
  async function statusesWith(cookie) {
    const sent = { headers: { ...headers, ...cookie }, redirect: "manual" };
    const chat = await fetch(`${product.url}/api/chat`, { ...sent, method: "POST", body: '{"text":"/plans"}' });
    await chat.text();
    return [chat.status, (await fetch(`${product.url}/accounts`, sent)).status];
  }
  expect(await statusesWith(await cookieFor(product, "alex", { password, headers }))).toEqual([200, 200]);
  expect(await statusesWith(await cookieFor(product, "alex", { password }))).toEqual([401, 307]);
});

test("on two instances, 100 simultaneous messages pass no limit and no budget", async ({ start, llm }) => {
  test.skip(!TEST_DATABASE_URL, "The embedded database admits one instance");
  const env = { ...llm.env, MODEL_TIMEOUT_SECONDS: "600" };
  const instances = [await start(env), await start(env)];
  const [one] = instances;
  // With free input, a call's worst case is 1,024 tokens at $1,000 a million, so $7.50 covers seven.
  const limits = { inputPrice: "0", outputPrice: "1000", llmBudget: "7.5", messagesADay: "20" };
  expect(await callAction(one, "setLimitsAction", [limits], await cookieFor(one, "robin"))).toContain('"ok":true');
  const users = await Promise.all(["alex", "blair", "sam", "morgan"].map((name) => cookieFor(one, name)));
  const held = latch();
  llm.script = () => ({ text: [held.opened, "Hello."] });

  const ended = [];
  const sent = Array.from({ length: 100 }, async (_, index) => {
    const { url } = instances[Math.floor(index / 4) % 2];
    const response = await fetch(`${url}/api/chat`, {
      method: "POST",
      headers: users[index % 4],
      body: '{"text":"Hello"}',
    });
    const text = await response.text();
    ended.push(
      response.status === 429
        ? "limited"
        : text.includes("used up today's budget")
          ? "built-in"
          : /"model":"scripted".*"finish"/s.test(text) && !text.includes("Built-in")
            ? "llm"
            : text,
    );
  });
  await expect.poll(() => ended.length, { timeout: 90_000 }).toBeGreaterThanOrEqual(93);
  expect(Number((await one.query("select cost from daily_spend"))[0].cost)).toBe(7 * 1_024_000);
  held.open();
  await Promise.all(sent);

  const counts = {};
  for (const outcome of ended) counts[outcome] = (counts[outcome] ?? 0) + 1;
  expect([counts, llm.requests.length]).toEqual([{ limited: 20, "built-in": 73, llm: 7 }, 7]);
  // A turn's last call is settled just after its stream has ended.
  await expect
    .poll(() => one.query("select count(*)::int as turns, sum(cost)::int as cost from turn_usage"))
    .toEqual([{ turns: 80, cost: 70_000 }]);
});
