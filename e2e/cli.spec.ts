import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { connectEmbedded } from "@/db/drivers/embedded";
import { readMigrations } from "@/db/migrate";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { cli } from "./support/product";

/** A non-zero exit, and a sentence with no stack trace. */
function expectRefusal({ code, all }, message) {
  expect(all).toMatch(message);
  expect(all).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
}

test("policy test runs the built-in cases or given files, and fails on a miss", async ({ folder }) => {
  expect(await cli(["policy", "test"])).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^\d\d+ passed, 0 failed\n$/),
  });

  const given = {
    name: "ten days",
    policy: "long-grant-needs-approval",
    action: "grant.create",
    principal: { id: "u1", roles: ["representative"], level: 1 },
    context: { days: 10 },
  };
  writeFileSync(
    `${folder}/cases.json`,
    JSON.stringify([
      { ...given, holds: true },
      { ...given, holds: false },
    ]),
  );
  const { code, out } = await cli(["policy", "test", `${folder}/cases.json`, "--json"]);
  expect([code, JSON.parse(out)]).toMatchObject([1, { passed: 1, failed: 1 }]);
  expectRefusal(await cli(["policy", "test", `${folder}/missing.yaml`]), /missing\.yaml cannot be read/);
});

test("a wrong setting stops the start before anything is created", async ({ folder }) => {
  const DATA_DIR = `${folder}/data`;
  cpSync("policies", `${folder}/policies`, { recursive: true });
  writeFileSync(
    `${folder}/policies/ours.cedar`,
    '@id("ours")\nforbid (principal, action, resource)\nwhen { context.colour };',
  );
  expectRefusal(await cli(["serve"], { DATA_DIR, POLICY_DIR: `${folder}/policies` }), /ours\.cedar:3: .*colour/);
  expectRefusal(await cli(["serve"], { DATA_DIR, PORT: "eighty" }), /PORT must be a whole number/);
  expectRefusal(await cli(["serve", "--demo"], { DATA_DIR, HOST: "0.0.0.0" }), /listens on this machine only/);
  expectRefusal(await cli(["serve", "--demo"], { DATA_DIR, APP_URL: "https://demo.example" }), /Unset APP_URL/);
  expectRefusal(
    await cli(["serve"], { DATABASE_URL: "postgres://user:hunter2@127.0.0.1:1/x", APP_SECRET: "x".repeat(16) }),
    /database at 127\.0\.0\.1:1 .*ECONNREFUSED/,
  );
  expectRefusal(await cli(["audit", "verify"], { DATA_DIR }), /There is no workspace/);
  expect(existsSync(DATA_DIR)).toBe(false);
});

test("a PORT or a data folder in use is refused, and a killed owner's folder opens again", async ({
  start,
  folder,
}) => {
  const embedded = { DATA_DIR: `${folder}/own`, DATABASE_URL: "", APP_SECRET: "" };
  const owner = await start(embedded);
  expectRefusal(
    await cli(["serve"], { DATA_DIR: `${folder}/other`, PORT: new URL(owner.url).port }),
    /Port \d+ on 127\.0\.0\.1 is already in use/,
  );
  expectRefusal(await cli(["serve"], embedded), /data folder .* is in use by process \d+/);
  const { out: key } = await cli(["key", "create", "Beside", "--scope", "entitlements:read"], embedded);
  const read = () => fetch(`${owner.url}/api/v1/accounts/kiln`, { headers: { authorization: `Bearer ${key.trim()}` } });
  writeFileSync(`${folder}/accounts.csv`, "Account ID,Name,Plan\nkiln,Kiln,Pro\n");
  expect(await cli(["import", `${folder}/accounts.csv`], embedded)).toMatchObject({ code: 0 });
  expect((await read()).status).toBe(200);
  const [{ id }] = await owner.query("select id from api_keys");
  for (const args of [
    ["key", "revoke", id],
    ["backup", `${folder}/beside.gz`],
    ["audit", "verify"],
  ])
    expect(await cli(args, embedded)).toMatchObject({ code: 0 });
  expect((await read()).status).toBe(401);
  expect((await fetch(`${owner.url}/api/health`)).status).toBe(200);

  await owner.stop("SIGKILL");
  expect(JSON.parse((await cli(["audit", "verify", "--json"], embedded)).out)).toMatchObject({ intact: true });
  expectRefusal(
    await cli(["migrate"], { ...embedded, APP_SECRET: "not the generated one" }),
    /APP_SECRET is not the secret/,
  );
  rmSync(`${folder}/own/secret`);
  expectRefusal(await cli(["migrate"], embedded), /own\/secret is missing/);
});

test("the audit log is exported, verified with no database, and replayed, and an altered entry is named", async ({
  folder,
}) => {
  const [env, out] = [{ DATA_DIR: `${folder}/data` }, `${folder}/export`];
  const migrated = readMigrations("db/migrations").map(() => "database.migrated");
  expect((await cli(["demo"], env)).out).toBe("Loaded the demo workspace.\n");
  expect((await cli(["audit", "export", out], env)).out).toBe(`Wrote ${migrated.length + 4} entries to ${out}.\n`);
  const lines = readFileSync(`${out}/entries.jsonl`, "utf8").trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).record.event).map(({ type, command }) => command ?? type)).toEqual([
    ...migrated,
    "policy.activated",
    "demo",
    "workspace.demo-loaded",
    "audit export",
  ]);
  const nowhere = { DATABASE_URL: "not an address" };
  expect((await cli(["audit", "verify", "--from", out, "--key", `${out}/verifier-key`], nowhere)).out).toContain(
    `is intact: ${migrated.length + 4} entries`,
  );

  mkdirSync(`${folder}/policies`);
  writeFileSync(
    `${folder}/policies/auditors.cedar`,
    '@id("auditors") permit (principal, action == Action::"audit.read", resource);',
  );
  expect((await cli(["policy", "replay", `${folder}/policies`], env)).out).toMatch(
    new RegExp(
      `^Entry ${migrated.length + 2} .* workspace.manage {2}was allowed, would be denied \\(policy.roles\\)\n1 of 2 decisions`,
    ),
  );
  writeFileSync(
    `${folder}/policies/generous.cedar`,
    '@id("generous") permit (principal, action, resource) when { context.limits.grantDays == 30 && context.limits.trialDays == 21 };',
  );
  const replayUnder = (...limits) =>
    cli(["policy", "replay", `${folder}/policies`, ...limits.flatMap((limit) => ["--limit", limit])], env);
  expect((await replayUnder("grantDays=30", "trialDays=21")).out).toMatch(/^0 of \d decisions/);
  expectRefusal(await replayUnder("days=30"), /NAME=VALUE, where the name is grantDays, /);
  expectRefusal(await replayUnder("grantDays=a month"), /must be a whole number from/);

  const { db, close } = await connectEmbedded({ dataDir: `${env.DATA_DIR}/database` });
  await db.execute(sql`alter table audit_entries disable trigger user`);
  await db.execute(sql`update audit_entries set entry = replace(entry, '"cli"', '"api"')`);
  await close();
  expectRefusal(
    await cli(["audit", "verify", "--checkpoint", `${out}/checkpoint`], env),
    new RegExp(`Entry ${migrated.length + 1} was altered`),
  );
});

test("eval runs on a live LLM, records it, and writes a page in which the transcript can be read", async ({
  folder,
  llm,
  page,
}) => {
  llm.script = () => ({ text: "Yes, they have everything." });
  const env = { DATA_DIR: folder, ...llm.env };
  const { code, out } = await cli(["eval", "--record", `${folder}/cassettes`, "--only", "demo/1", "demo/2"], env);
  expect(code).toBe(0);
  expect(out).toMatch(/No look-up of its own.* 2 of 2/);
  expect(readdirSync(`${folder}/cassettes`)).toEqual(["demo-1.json", "demo-2.json"]);

  await page.goto(`file://${out.match(/\S+\.html/)[0]}`);
  await page.getByText("demo/2").click();
  await expect(page.getByText("Yes, they have everything.").last()).toBeVisible();
  await expectAccessible(page);
  expectRefusal(await cli(["eval", "--live"], { DATA_DIR: folder }), /No LLM is set/);
});

test("a token for MCP takes an owner and no other scope, and is listed with its end", async ({ database }) => {
  await cli(["demo"], database);
  const create = (...args) => cli(["key", "create", "Agent", "--scope", ...args], database);
  expectRefusal(await create("mcp"), /belongs to one user or one worker/);
  expectRefusal(await create("mcp,customers:write", "--user", "alex@example.com"), /no other scope/);
  expectRefusal(await create("customers:write", "--days", "3"), /go with --scope mcp/);
  expect((await create("mcp", "--user", "alex@example.com", "--read-only")).out).toMatch(/^eam_\w+\n$/);
  expect((await cli(["key", "list"], database)).out).toMatch(/Agent {2}mcp {2}Alex's, until 20/);
});
