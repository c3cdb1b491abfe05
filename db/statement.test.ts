import { eq, sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { startNeonPipe } from "@/e2e/servers/neon-pipe";
import { createScratchDatabase, TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { connectEmbedded } from "./drivers/embedded";
import { connectNeon } from "./drivers/neon";
import { connectPostgres } from "./drivers/postgres";
import { pageVersions } from "./schema";
import { statement } from "./statement";

let builds = 0;
const read = statement("test-version", (db) => {
  builds += 1;
  return db
    .select()
    .from(pageVersions)
    .where(eq(pageVersions.topic, sql.placeholder("topic")));
});

async function onServer(connect) {
  const { url, drop } = await createScratchDatabase();
  onTestFinished(drop);
  return connect(url);
}

const DRIVERS = {
  embedded: connectEmbedded,
  ...(TEST_DATABASE_URL && {
    postgres: () => onServer((url) => connectPostgres(url, () => {})),
    neon: () =>
      onServer(async (url) => {
        const pipe = await startNeonPipe(url);
        onTestFinished(pipe.close);
        return connectNeon(url, pipe.url, () => {});
      }),
  }),
};

test.each(Object.keys(DRIVERS))(
  "on %s, a statement runs in the caller's database and transaction",
  async (driver) => {
    for (const version of [1, 2]) {
      const { db, close } = await DRIVERS[driver]();
      await db.execute(sql`create table pulses (topic text, version bigint)`);
      expect(await read(db, { topic: "a" })).toEqual([]);
      await db.transaction(async (tx) => {
        await tx.insert(pageVersions).values({ topic: "a", version });
        expect(await read(tx, { topic: "a" })).toEqual([{ topic: "a", version }]);
      });
      await close();
    }
  },
  60_000,
);

test.each(Object.keys(DRIVERS))(
  "on %s, calls that overlap get their own rows, and a rollback holds",
  async (driver) => {
    const { db, close } = await DRIVERS[driver]();
    await db.execute(sql`create table pulses (topic text, version bigint)`);
    const rows = Array.from({ length: 30 }, (_, version) => ({ topic: `t${version}`, version }));
    const undone = (row) =>
      db.transaction(async (tx) => {
        await tx.insert(pageVersions).values(row);
        throw await read(tx, row);
      });
    expect((await Promise.all(rows.map((row) => undone(row).catch((seen) => seen)))).flat()).toEqual(rows);
    expect(await db.$count(pageVersions)).toBe(0);
    await db.insert(pageVersions).values(rows);
    expect((await Promise.all(rows.map((row) => read(db, row)))).flat()).toEqual(rows);

    const earlier = builds;
    for (const row of rows) await db.transaction((tx) => read(tx, row));
    expect(builds).toBe(earlier);
    await close();
  },
);
