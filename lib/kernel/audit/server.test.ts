import { spawn } from "node:child_process";
import { randomInt, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { drizzleOptions, queryRows } from "@/db/database";
import { connectPostgres } from "@/db/drivers/postgres";
import { auditEntries, auditPending } from "@/db/schema";
import { log } from "@/lib/base/process/log";
import { DAY } from "@/lib/base/time/span";
import { repair } from "@/lib/host/jobs/run-jobs";
import { actorOf } from "@/lib/kernel/operation/actor";
import { workspaceOn } from "@/lib/kernel/workspace/workspace";
import { faultIn } from "@/lib/testing/chain";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { FULL } from "@/lib/testing/full";
import { importFile } from "@/lib/testing/imports";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { demoWorld, TEST_SECRET } from "@/lib/testing/world";
import { insertPending } from "./pending";
import { recordStart } from "./record-start";

// What takes several connections, or roles.

async function urlOf(world) {
  const url = new URL(TEST_DATABASE_URL);
  url.pathname = (await queryRows(world.db, sql`select current_database() as name`))[0].name;
  return url;
}

test.runIf(TEST_DATABASE_URL)(
  "with 32 writers, late commits and a sealer killed again and again, every committed record is sealed exactly once",
  async () => {
    const world = await demoWorld();
    const before = await world.records();
    await world.workspace.audit.close();
    const url = (await urlOf(world)).href;
    const pool = new pg.Pool({ connectionString: url, max: 32 });
    const db = drizzle(pool, drizzleOptions);

    const committed = [];
    let writing = true;
    async function write(writer) {
      while (writing) {
        const records = Array.from({ length: randomInt(1, 4) }, () => ({ ...before[0], id: randomUUID() }));
        await db
          .transaction(async (tx) => {
            await insertPending(tx, world.workspace.keys, records);
            await sleep(randomInt(writer % 4 === 0 ? 1500 : 300));
            if (randomInt(10) === 0) tx.rollback();
          })
          .then(
            () => committed.push(...records.map(({ id }) => id)),
            (error) => expect(error.message).toBe("Rollback"),
          );
      }
    }
    const writers = Promise.all(Array.from({ length: 32 }, (_, writer) => write(writer)));

    async function killSealers() {
      for (let kills = 0; kills < (FULL ? 6 : 2); kills++) {
        const sealer = spawn(process.execPath, ["--import=tsx", "lib/testing/sealer-process.ts", url, TEST_SECRET]);
        const exit = once(sealer, "exit");
        await Promise.race([once(sealer.stdout, "data"), exit]);
        // Half die at once, and half some time after the chain has grown.
        const size = await world.db.$count(auditEntries);
        if (kills % 2) await vi.waitUntil(async () => (await world.db.$count(auditEntries)) > size, 60_000);
        await sleep(randomInt(200));
        sealer.kill("SIGKILL");
        expect((await exit)[1]).toBe("SIGKILL");
      }
    }
    try {
      await Promise.all([killSealers(), killSealers()]);
    } finally {
      writing = false;
      await writers.finally(() => pool.end());
    }

    expect(await world.db.$count(auditEntries)).toBeGreaterThan(before.length);
    const sealed = (await world.records()).slice(before.length).map(({ id }) => id);
    expect(sealed.toSorted()).toEqual(committed.toSorted());
    expect(await world.db.$count(auditPending)).toBe(0);
    expect(await faultIn(world)).toBeNull();
  },
  120_000,
);

test.runIf(TEST_DATABASE_URL)("changes that go on during a verification are not taken for tampering", async () => {
  const world = await demoWorld();
  const desk = new Desk(world);
  let working = true;
  const work = (async () => {
    for (let round = 0; round < 12; round++) {
      await desk.apply("initech", { kind: "grant", feature: "sso", days: 1 });
      await desk.apply("initech", { kind: "revoke", feature: "sso" });
    }
  })().finally(() => {
    working = false;
  });
  const faults = [];
  while (working) faults.push(await faultIn(world));
  await work;
  expect(new Set(faults)).toEqual(new Set([null]));
});

test.runIf(TEST_DATABASE_URL)(
  "the role in the docs does the product's work, and can neither alter an entry nor migrate",
  async () => {
    const owner = await demoWorld();
    const url = await urlOf(owner);
    const role = `app_${url.pathname.slice(1)}`;
    const [, grants] = readFileSync("docs/audit.md", "utf8").match(/```sql\n(.*?)```/s);
    await owner.db.execute(
      sql.raw(
        grants
          .replaceAll("entitlement_app", role)
          .replace("database entitlements", `database ${url.pathname.slice(1)}`),
      ),
    );
    onTestFinished(() => owner.db.execute(sql.raw(`drop owned by ${role}; drop role ${role}`)));
    [url.username, url.password] = [role, grants.match(/password '(.*?)'/)[1]];
    const open = (connection) => workspaceOn(connection, { ...owner.workspace, secret: TEST_SECRET });

    const workspace = await open(connectPostgres(url.href, () => {}));
    onTestFinished(() => workspace.close());
    const logged = [];
    const { error } = log;
    log.error = (...line) => logged.push(line);
    onTestFinished(() => Object.assign(log, { error }));
    const as = (name) => ({ ...owner.as(name), workspace });
    const world = { ...owner, workspace, db: workspace.db, as, operator: { ...owner.operator, workspace } };

    expect((await recordStart(actorOf(workspace, { kind: "system" }, "system"), { serving: true })).ok).toBe(true);
    await new Desk(world).apply("initech", { kind: "grant", feature: "sso", days: 30 });
    const rows = Array.from({ length: 1000 }, (_, index) => `n${index},Firm ${index},Free`);
    expect(await importFile(world, ["Account ID,Name,Plan", ...rows].join("\n"))).toMatchObject({
      counts: { created: 1000 },
    });
    owner.advance(31 * DAY);
    await repair(workspace);
    await runDueJobs(world);
    expect(await faultIn(world)).toBeNull();
    expect((await owner.records()).map(({ event }) => event.type)).toContain("grant.expired");
    expect(logged).toEqual([]);

    for (const statement of [
      "update audit_entries set entry = ''",
      "delete from audit_entries",
      "truncate audit_entries",
      "delete from audit_head",
      "update policy_activations set version = ''",
      "alter table audit_entries disable trigger user",
      "drop table audit_entries",
      "drop function refuse_audit_change cascade",
      "set session_replication_role = replica",
    ])
      await expect(workspace.db.execute(sql.raw(statement)), statement).rejects.toMatchObject({
        cause: { code: "42501" },
      });

    await owner.db.execute(sql`delete from migrations`);
    const connection = connectPostgres(url.href, () => {});
    await expect(open(connection).finally(connection.close)).rejects.toThrow(
      "Run the migrate command as the role that owns",
    );
  },
);
