import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { queryRows } from "@/db/database";
import { verifyChain } from "@/lib/kernel/audit/verify/verify-chain";
import { busyDay } from "@/lib/testing/busy-day";
import { Desk } from "@/lib/testing/desk";
import { namesOf } from "@/lib/testing/many-accounts";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { demoWorld, emptyDatabase, must, TEST_SECRET, worldOn } from "@/lib/testing/world";
import { backUp } from "./back-up";
import { restore } from "./restore";
import { tablesInOrder } from "./tables";

async function everyRow(db, tables) {
  const all = {};
  for (const table of tables)
    all[table] = await queryRows(db, sql`select row_to_json(t.*)::text from ${sql.identifier(table)} t order by 1`);
  return all;
}

const rowsOf = (table) => table.map(({ row_to_json }) => JSON.parse(row_to_json));

test("every row comes back as it was, and the workspace goes on from there", async () => {
  const [world, file] = [await demoWorld(), path.join(scratchFolder(), "backup")];
  await busyDay(world);
  await Promise.all([world.workspace.gates.flush(), world.workspace.keyCalls.flush(), world.workspace.audit.seal()]);
  const tables = await tablesInOrder(world.db);
  const before = await everyRow(world.db, tables);
  expect(must(await backUp(world.operator, { file })).rows).toBe(Object.values(before).flat().length);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(/carol@|Dispute|a secret for/);

  const connection = await emptyDatabase();
  await restore(connection, { file, secret: TEST_SECRET });
  // The policies' gate is counted as the backup begins. A restore raises the floor of numbers, and has accounts announced again.
  const lasting = ({ gate_counts, workspace, announcements, ...rest }) => ({
    ...rest,
    workspace: rowsOf(workspace).map(({ number_floor, ...row }) => row),
    announcements: rowsOf(announcements).map(({ digest, due_at, ...row }) => row),
  });
  expect(lasting(await everyRow(connection.db, tables))).toEqual(lasting(before));
  const restored = await worldOn(connection);
  onTestFinished(restored.close);
  restored.advance(world.workspace.clock() - restored.workspace.clock());
  expect(await namesOf(restored, "has:sso")).toEqual(await namesOf(world, "has:sso"));
  const { caseNumber } = await new Desk(restored).apply("wayne", { kind: "grant", feature: "sso", days: 1 });
  expect(caseNumber).toBeGreaterThan(before.cases.length);
  expect(must(await verifyChain(restored.operator, {})).intact).toBe(true);
  await expect(restore(connection, { file, secret: TEST_SECRET })).rejects.toThrow("not empty");
}, 120_000);

test("a backup that is damaged, newer or under another secret is refused by name, and leaves the database empty", async () => {
  const [world, folder] = [await demoWorld(), scratchFolder()];
  const [file, bad] = [path.join(folder, "backup"), path.join(folder, "bad")];
  must(await backUp(world.operator, { file }));
  const [whole, connection] = [readFileSync(file), await emptyDatabase()];
  onTestFinished(connection.close);
  const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));

  for (const [content, message] of [
    [whole.subarray(0, -2000), "is damaged"],
    [edited("Initech", "Initrode"), "does not end with the checksum"],
    [edited(/=\w+\n$/, ""), "does not end with the checksum"],
    [edited("#accounts", '#accounts"; drop table users; --'), "a table that its release lacks"],
    [edited('"migrations":[', '"migrations":["later",'), "a newer release"],
    [edited('"migrations":["', '"migrations":["x'), "migrations differ"],
    [edited('"version":1', '"version":2'), "a newer release"],
    ["Account ID,Name\n", "is not a backup"],
    [gzipSync(""), "is not a backup"],
  ]) {
    writeFileSync(bad, content);
    await expect(restore(connection, { file: bad, secret: TEST_SECRET })).rejects.toThrow(message);
  }
  await expect(restore(connection, { file: `${bad}.missing`, secret: TEST_SECRET })).rejects.toThrow(
    "cannot be read (ENOENT)",
  );
  await expect(restore(connection, { file, secret: "another secret altogether" })).rejects.toThrow(
    "under another secret",
  );
  expect(await tablesInOrder(connection.db)).toEqual([]);

  expect((await backUp(world.operator, { file })).message).toContain("replaces nothing");
  expect((await backUp(world.operator, { file: path.join(folder, "no", "backup") })).message).toContain(
    "cannot be written (ENOENT)",
  );
  expect((await backUp(world.as("robin"), { file: `${file}2` })).code).toBe("policy.roles");
}, 120_000);
