import { existsSync, readFileSync } from "node:fs";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { startReceiver } from "./servers/receiver";
import { callThenSay, FOREVER, latch } from "./servers/scripted-llm/script";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { cookieFor } from "./support/http";
import { cli } from "./support/product";

const checkThenSay = (text) => callThenSay("check_access", { account: "Initech", feature: "sso" }, () => text);

function ask(product, headers, signal) {
  const body = JSON.stringify({ text: "Can bob@initech.example use SSO?" });
  return fetch(`${product.url}/api/chat`, { method: "POST", headers, body, signal });
}

test("doctor checks each part, calls the LLM for real, and fails with the cause", async ({ database, llm, folder }) => {
  async function doctor(env) {
    const { code, out } = await cli(["doctor", "--json"], { ...database, ...env });
    return [
      code,
      JSON.parse(out)
        .checks.map(({ status, check, message }) => `${status} ${check} ${message}`)
        .join("\n"),
    ];
  }
  const turn = checkThenSay("I found no such account.");
  llm.script = (asked) => (asked.tools.length > 0 ? turn(asked) : { text: "OK", promptTokens: 6000 });
  await cli(["migrate"], database);
  const [code, found] = await doctor(llm.env);
  expect(code).toBe(0);
  expect(found).toMatch(
    /ok settings[\s\S]*ok policies[\s\S]*ok database The secret opens[\s\S]*ok encoder It runs[\s\S]*ok llm scripted called check_access/,
  );
  expect(llm.requests.map(({ results }) => results.length)).toEqual([0, 1, 0]);

  llm.script = () => ({ text: "Yes, it does." });
  expect(await doctor({ ...llm.env, APP_SECRET: "not the secret of this one", MODEL_DIR: folder })).toEqual([
    1,
    expect.stringMatching(
      /failed database APP_SECRET is not[\s\S]*warning encoder[\s\S]*failed llm scripted answered without calling a tool/,
    ),
  ]);
  llm.script = () => ({ error: { status: 401, message: "Incorrect API key sk-hunter2" } });
  const unreachable = { DATABASE_URL: "postgres://user@127.0.0.1:1/x", APP_SECRET: "x".repeat(16) };
  expect(await doctor({ ...llm.env, ...unreachable, OPENAI_API_KEY: "sk-hunter2" })).toEqual([
    1,
    expect.stringMatching(/failed database .*ECONNREFUSED[\s\S]*did not accept the API key: Incorrect API key \[key\]/),
  ]);
  expect(await doctor({ PORT: "eighty" })).toEqual([1, expect.stringContaining("failed settings PORT must be")]);
  await doctor({ DATABASE_URL: "", DATA_DIR: `${folder}/none`, MODEL_DIR: folder });
  expect(existsSync(`${folder}/none`)).toBe(false);
});

test("backup and restore move an embedded workspace to Postgres with its chain intact", async ({
  folder,
  database,
  start,
  visit,
}) => {
  test.skip(!TEST_DATABASE_URL, "It takes a Postgres server");
  const [embedded, file] = [{ DATA_DIR: `${folder}/data` }, `${folder}/backup`];
  await cli(["demo"], embedded);
  for (const none of [database, { DATA_DIR: `${folder}/none` }])
    expect(await cli(["backup", file], none)).toMatchObject({ code: 1, all: expect.stringContaining("no workspace") });
  await cli(["audit", "export", `${folder}/before`], embedded);
  expect((await cli(["backup", file], embedded)).out).toContain(`cannot be restored without ${folder}/data/secret`);

  expect(await cli(["restore", file], database)).toMatchObject({
    code: 1,
    all: expect.stringContaining("--secret-file"),
  });
  expect(await cli(["restore", file, "--secret-file", `${folder}/data/secret`], database)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/The audit chain is intact.*have come back.*alex@example.com.*--audit-export/s),
  });
  const verified = await cli(["audit", "verify", "--checkpoint", `${folder}/before/checkpoint`], database);
  expect(verified.out).toContain("It goes on from 1 older checkpoint");
  expect(verified.out).toContain(readFileSync(`${folder}/before/verifier-key`, "utf8").trim());

  const alex = await visit(await start({}, { demo: false }), "Alex");
  await expect(await alex.ask("/check Acme Corp api-access carol@acme.example")).toContainText("Carol");
});

test("LOG_LEVEL and OTEL_EXPORTER_OTLP_ENDPOINT: an answer, its log line, its spans and its records share one trace id", async ({
  start,
  llm,
}) => {
  const collector = await startReceiver();
  llm.script = checkThenSay("No.");
  const product = await start({
    ...llm.env,
    LOG_LEVEL: "debug",
    OTEL_EXPORTER_OTLP_ENDPOINT: new URL(collector.url).origin,
  });
  const alex = await cookieFor(product, "alex");
  const answer = await ask(product, alex);
  await answer.text();
  const traceId = answer.headers.get("x-trace-id");
  await fetch(`${product.url}/accounts?q=bob@initech.example`, { headers: alex }).then((page) => page.text());
  await expect.poll(() => product.query(`select from audit_entries where entry like '%${traceId}%'`)).toHaveLength(3);
  await product.stop();
  await collector.close();

  const lines = product
    .printed()
    .split("\n")
    .flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
  expect(lines).toContainEqual(expect.objectContaining({ level: "debug", traceId, route: "/api/chat", status: 200 }));
  const spans = collector.received.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  const [root, ...others] = spans
    .filter((span) => span.traceId === traceId)
    .sort((a, b) => Boolean(a.parentSpanId) - Boolean(b.parentSpanId));
  expect([root.name, ...new Set(others.map(({ parentSpanId }) => parentSpanId))]).toEqual([
    "POST /api/chat",
    root.spanId,
  ]);
  expect(others.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["turn.start", "model", "account.check-access"]),
  );
  expect(spans.map(({ name }) => name)).toContain("GET /accounts");
  expect(JSON.stringify(collector.received)).not.toMatch(/initech/i);
});

test("a shutdown lets a reply finish though its browser has gone, for SHUTDOWN_SECONDS and no longer", async ({
  start,
  llm,
}) => {
  const { open: finish, opened } = latch();
  llm.script = checkThenSay(["No, [acc-1] lacks it. ", opened, "A grant would help."]);
  const first = await start(llm.env);
  const [alex, leaving] = [await cookieFor(first, "alex"), new AbortController()];
  await ask(first, alex, leaving.signal);
  await expect.poll(() => llm.requests.length).toBe(2);
  leaving.abort();
  const stopped = first.stop("SIGTERM");
  await expect.poll(() => first.printed()).toContain('"replies":1,"msg":"Shutting down"');
  process.kill(first.pid, "SIGTERM");
  await expect(
    fetch(`${first.url}/api/health`).then(({ ok }) => ok || Promise.reject(new Error("Refused"))),
  ).rejects.toThrow();
  finish();
  await stopped;

  const second = await start({ ...llm.env, SHUTDOWN_SECONDS: "1" });
  expect(await second.query("select status from turns")).toEqual([{ status: "done" }]);
  expect(JSON.stringify(await second.query("select reply from turns", { decrypting: true }))).toContain(
    "A grant would help.",
  );
  llm.script = () => ({ text: [FOREVER] });
  await ask(second, alex);
  await second.stop("SIGTERM");
  expect(second.printed()).toContain("is cut off");
});

test("a job that was given up shows with its cause, and works when it is retried", async ({ start, visit }) => {
  const slack = await startReceiver();
  slack.answer = { status: 404, body: "no_service" };
  const product = await start({ SLACK_WEBHOOK_URL: slack.url });
  const [alex, robin] = [await visit(product, "Alex"), await visit(product, "Robin")];
  await alex.ask("/grant Initech sso 30");
  await alex.confirm("Evaluation");
  const giveUp =
    "update pgboss.job set state = 'failed', retry_limit = retry_count where name = 'slack' and state = 'retry' returning id";
  await expect.poll(() => product.query(giveUp)).toHaveLength(1);

  await robin.page.goto("/admin");
  await robin.page.getByRole("link", { name: "1 failing job" }).click();
  await expect(robin.page.getByRole("row", { name: /Post to Slack.*404.*Given up/ })).toBeVisible();
  await expectAccessible(robin.page);
  slack.answer = { status: 200 };
  await robin.button("Retry").click();
  await expect
    .poll(() => product.query("select state from pgboss.job where name = 'slack'"))
    .toEqual([{ state: "completed" }]);
  await robin.page.reload();
  await expect(robin.page.getByText("No job is failing")).toBeVisible();
  await expectAccessible(robin.page);
  await slack.close();
});
