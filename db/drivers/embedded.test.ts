import { sql } from "drizzle-orm";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { vacuumOne } from "@/lib/host/jobs/vacuum";
import { pageVersions } from "../schema";
import { statement } from "../statement";
import { connectionTo, startEmbedded } from "./embedded";
import { borrow, lend } from "./shared-embedded";

const database = await startEmbedded();
const own = connectionTo(database, () => database.close());
await own.query("create table pulses (topic text, version bigint)");
afterAll(own.close);

const read = statement("test-topics", (db) => db.select({ topic: pageVersions.topic }).from(pageVersions));

async function lent() {
  const loan = await lend(own.openSession);
  onTestFinished(loan.close);
  return loan;
}

test("a command runs the same statements as the server, and takes its turn for a whole transaction", async () => {
  const command = borrow(await lent());
  await read(own.db);
  let meanwhile: Promise<unknown>;
  await command.db.transaction(async (tx) => {
    await tx.insert(pageVersions).values({ topic: "first", version: 1 });
    meanwhile = read(own.db);
    await tx.insert(pageVersions).values({ topic: "second", version: 1 });
    expect(await read(tx)).toHaveLength(2);
  });
  expect(await meanwhile).toHaveLength(2);
  await expect(command.query("select 1 / 0")).rejects.toMatchObject({ code: "22012" });
  await command.db.delete(pageVersions);
  await command.close();
  expect(await read(own.db)).toEqual([]);
});

test("a transaction whose command is cut off is rolled back, even one that has failed", async () => {
  for (const last of ["select 1", "select 1 / 0"]) {
    const loan = await lent();
    const command = borrow(loan);
    const cutOff = command.db.transaction(async (tx) => {
      await tx.insert(pageVersions).values({ topic: "lost", version: 1 });
      await tx.execute(last).catch(() => {});
      loan.close();
    });
    await expect(cutOff).rejects.toThrow();
    expect(await read(own.db)).toEqual([]);
  }
});

test("without the token there is no loan", async () => {
  await expect(borrow({ ...(await lent()), token: "0".repeat(64) }).query("select 1")).rejects.toThrow("401");
});

test("a table that is written over and over stops growing", async () => {
  await own.query("create table busy as select generate_series(1, 2000) as number");
  const sizes = [];
  for (let round = 0; round < 6; round++) {
    await own.db.execute(sql`update busy set number = number + 1`);
    await own.query("select pg_stat_force_next_flush()");
    expect(await vacuumOne(own.db)).toBe(true);
    sizes.push((await own.query("select pg_relation_size('busy')::int as bytes")).rows[0].bytes);
  }
  expect(Math.max(...sizes)).toBeLessThanOrEqual(sizes[0]);
  expect(await vacuumOne(own.db)).toBe(false);
});
