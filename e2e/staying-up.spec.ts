import { once } from "node:events";
import { connect } from "node:net";
import pg from "pg";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { freezableLinkTo } from "./servers/freezable-link";
import { expect, test } from "./support/fixtures";
import { cookieFor } from "./support/http";
import { cli } from "./support/product";

test("with Postgres frozen, checks go on, writes and health say so, and all of it comes back", async ({
  start,
  database,
}) => {
  test.skip(!TEST_DATABASE_URL, "Only a server can be frozen");
  const link = await freezableLinkTo(database.DATABASE_URL);
  const product = await start({ DATABASE_URL: link.url });
  const { out: key } = await cli(
    ["key", "create", "App", "--scope", "entitlements:read", "--scope", "usage:write"],
    database,
  );
  const headers = { authorization: `Bearer ${key.trim()}` };
  const post = (path, body) => fetch(product.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  const check = (targetingKey) => post("/ofrep/v1/evaluate/flags/sso", { context: { targetingKey } });
  const report = () =>
    post("/api/v1/events", { specversion: "1.0", source: "a", id: "1", type: "build-minutes", subject: "acme" });
  await expect.poll(async () => (await check("acme")).status).toBe(200);
  expect((await check("acme")).headers.get("x-content-type-options")).toBe("nosniff");

  link.freeze(true);
  expect(await (await check("acme")).json()).toMatchObject({ value: true, metadata: { stale: true } });
  for (const refused of [await check("hooli"), await report()])
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "5"]);
  expect((await fetch(`${product.url}/api/health`)).status).toBe(503);

  link.freeze(false);
  await expect.poll(async () => (await fetch(`${product.url}/api/health`)).status).toBe(200);
  expect(await (await check("acme")).json()).toMatchObject({ value: true, metadata: {} });
  expect(await (await report()).json()).toEqual({ accepted: 1, duplicates: 0 });
  await product.stop();
  link.close();
});

test("a large file is previewed by a process of its own, which waits for no import's turn", async ({
  start,
  database,
}) => {
  test.skip(!TEST_DATABASE_URL, "The embedded database is in the server's own process");
  const product = await start();
  const other = new pg.Client(database.DATABASE_URL);
  await other.connect();
  await other.query("begin; select pg_advisory_xact_lock(1164866665, 5), pg_advisory_xact_lock(1164866665, 6)");
  const rows = Array.from({ length: 300 }, (_, index) => `k${index},Customer ${index}${" and Sons".repeat(12)},Pro`);
  const upload = async (dryRun) => {
    const request = {
      method: "POST",
      headers: await cookieFor(product, "robin"),
      body: ["Account ID,Name,Plan", ...rows].join("\n"),
    };
    const lines = await (
      await fetch(`${product.url}/api/imports?name=a.csv&options=${JSON.stringify({ dryRun })}`, request)
    ).text();
    return JSON.parse(lines.trim().split("\n").at(-1)).result.value;
  };
  expect(await upload(true)).toMatchObject({
    status: "previewed",
    counts: { created: 300 },
    impact: { accounts: { gains: 300 } },
  });
  await other.end();
  expect(await upload(false)).toMatchObject({ status: "imported", counts: { created: 300 } });
});

test("a refused body that never ends loses its connection", async ({ demo }) => {
  const { port } = new URL((await demo()).url);
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  socket.write(
    `POST /api/stripe HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nContent-Length: 99999999\r\n\r\n${"x".repeat(400_000)}`,
  );
  expect(String((await once(socket, "data"))[0])).toContain("HTTP/1.1 413");
  await new Promise((closed) => socket.resume().on("close", closed));
});

test("after a refused body that does end, its connection takes the next request", async ({ demo }) => {
  const { port } = new URL((await demo()).url);
  const socket = connect(Number(port), "127.0.0.1");
  let heard = "";
  socket.on("data", (chunk) => (heard += chunk));
  const host = `Host: 127.0.0.1:${port}`;
  socket.write(`POST /api/stripe HTTP/1.1\r\n${host}\r\nContent-Length: 2000000\r\n\r\n${"x".repeat(2_000_000)}`);
  socket.write(`GET /api/health HTTP/1.1\r\n${host}\r\n\r\n`);
  await expect.poll(() => heard.match(/HTTP\/1.1 \d+/g)).toEqual(["HTTP/1.1 413", "HTTP/1.1 200"]);
  socket.destroy();
});
