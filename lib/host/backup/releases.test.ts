import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { eq, getTableColumns, getTableName, is, sql } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import { expect, onTestFinished, test } from "vitest";
import { queryRows } from "@/db/database";
import * as schema from "@/db/schema";
import { HOUR } from "@/lib/base/time/span";
import { viewInbox } from "@/lib/desk/approvals/view-inbox";
import { listEntries } from "@/lib/desk/audit/list-entries";
import { listCases } from "@/lib/desk/cases/list-cases";
import { confirmOffer } from "@/lib/desk/workers/decide-offer";
import { viewOffers } from "@/lib/desk/workers/view-offers";
import { repair } from "@/lib/host/jobs/run-jobs";
import { identifyToken } from "@/lib/http/mcp/tokens";
import { verifyChain } from "@/lib/kernel/audit/verify/verify-chain";
import { actorOf } from "@/lib/kernel/operation/actor";
import { tokenClaimOf } from "@/lib/kernel/operation/key-token";
import { signInWithPassword } from "@/lib/staff/sign-in/sign-in";
import { apiClient } from "@/lib/testing/api";
import { busyDay } from "@/lib/testing/busy-day";
import { Desk } from "@/lib/testing/desk";
import { demoWorld, emptyDatabase, must, TEST_SECRET, worldOn } from "@/lib/testing/world";
import { backUp } from "./back-up";
import { restore } from "./restore";
import { tablesInOrder } from "./tables";

// Each release leaves a copy of a database here, with what that release read from it. Neither is ever written again.

const FOLDER = "lib/host/backup/releases";
const RELEASE = JSON.parse(readFileSync("package.json", "utf8")).version;
const releases = readdirSync(FOLDER).flatMap((name) => name.match(/^(.+)\.json$/)?.[1] ?? []);

/** The columns of bytes that hold a hash or a MAC, or are sealed by another key. All others are encrypted. */
const NOT_ENCRYPTED = /^(audit_|wrapped_keys\.)|\.(requestMac|vector)$/;

async function counts({ db }) {
  const all = {};
  for (const table of await tablesInOrder(db))
    [{ total: all[table] }] = await queryRows(db, sql`select count(*)::int as total from ${sql.identifier(table)}`);
  return all;
}

/** What users and programs see, in forms that later releases may add to but not change. */
async function seen(world, key) {
  const call = apiClient(world, key);
  const entitlements = {};
  for (const { externalId } of (await call("/accounts")).body.accounts)
    entitlements[externalId] = (await call(`/accounts/${encodeURIComponent(externalId)}/entitlements`)).body;
  const cases = [];
  for (const { id } of must(await listCases(world.as("sam"), { size: 100, everyone: true })).cases) {
    const { number, title, timeline, contact, subject } = await new Desk(world, "sam").view(id);
    const items = timeline.map(({ turn, card, event }) => {
      const said = turn?.reply.parts.map((part) => part.text ?? part.output.status);
      return {
        asked: turn?.request.text,
        said,
        event: event?.type,
        change: card && [card.state, card.request, card.reason],
      };
    });
    cases.push({ number, title, subject: subject?.name, contact: contact?.email, items });
  }
  return JSON.parse(JSON.stringify({ entitlements, cases, ledger: (await call("/ledger")).body }));
}

test.runIf(process.env.STORE_RELEASE)(
  "STORE_RELEASE=1 stores this release's copy",
  async () => {
    expect(releases, "This version has its copy, which is never written again").not.toContain(RELEASE);
    const world = await demoWorld();
    const held = await busyDay(world);
    world.advance(Date.parse("2031-06-11T11:00:00Z") - world.workspace.clock());
    const shown = await seen(world, held.key);
    await world.workspace.audit.seal();
    const [file, rows] = [`${FOLDER}/${RELEASE}.backup.gz`, await counts(world)];
    must(await backUp(world.operator, { file }));
    writeFileSync(`${FOLDER}/${RELEASE}.json`, `${JSON.stringify({ held, rows, shown })}\n`);
    expect(shown.cases.length).toBeGreaterThan(5);
  },
  120_000,
);

test("this release has left its copy", () => {
  expect(releases).toContain(RELEASE);
});

test.each(releases)(
  "the database of release %s opens whole, and its waiting work can be finished",
  async (release) => {
    const { held, rows, shown } = JSON.parse(readFileSync(`${FOLDER}/${release}.json`, "utf8"));
    const connection = await emptyDatabase();
    await restore(connection, { file: `${FOLDER}/${release}.backup.gz`, secret: TEST_SECRET });
    const world = await worldOn(connection);
    onTestFinished(world.close);
    world.advance(HOUR);
    const { workspace, db } = world;

    const now = await counts(world);
    expect(Object.keys(rows).filter((table) => !(now[table] >= rows[table]))).toEqual([]);
    for (const table of Object.values(schema).filter((one) => is(one, PgTable))) {
      const sealed = Object.entries(getTableColumns(table)).filter(
        ([name, column]) => column.getSQLType() === "bytea" && !NOT_ENCRYPTED.test(`${getTableName(table)}.${name}`),
      );
      for (const row of await db.select().from(table))
        for (const [name] of sealed) if (row[name]) expect(() => workspace.keys.decrypt(row[name])).not.toThrow();
    }
    expect(await seen(world, held.key)).toMatchObject(shown);

    // Only a change whose rows were kept offers an undo.
    const [given] = await db
      .select()
      .from(schema.changes)
      .where(eq(schema.changes.state, "applied"))
      .orderBy(schema.changes.position);
    expect((await new Desk(world, "sam").card(given)).isUndoable).toBe(release !== "0.1.0");

    const requests = must(await listEntries(world.as("drew"), { what: "change.awaiting-approval" })).entries;
    const named = expect.stringMatching(/^[A-Z]/);
    expect(requests[0].change).toMatchObject({ title: named, askedBy: named, confirmedBy: named });

    const visitor = (channel) => actorOf(workspace, { kind: "visitor" }, channel);
    const client = { address: "a", device: "b" };
    must(
      await signInWithPassword(visitor("browser"), {
        email: "alex@example.com",
        password: "demo-password",
        client,
        isLocal: true,
      }),
    );
    must(await identifyToken(visitor("mcp"), tokenClaimOf(new Headers({ authorization: held.token }))));
    const [waiting] = must(await viewInbox(world.as("sam"), { past: false, page: 1 })).cards;
    const { caseId } = must(await viewOffers(world.as("alex"), {})).offers.find(({ card }) => card);
    expect([
      must(await new Desk(world, "sam").approve(waiting)).state,
      must(await confirmOffer(world.as("alex"), { caseId, reason: "Agreed" })).state,
    ]).toEqual(["applied", "applied"]);

    // The webhook that had not gone out gets its job back.
    await db.execute(sql`delete from pgboss.job`);
    await repair(workspace);
    expect(await queryRows(db, sql`select from pgboss.job where name = 'webhooks'`)).not.toEqual([]);
    expect(must(await verifyChain(world.operator, {}))).toMatchObject({ intact: true, discrepancies: [] });
  },
  120_000,
);
