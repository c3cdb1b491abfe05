import { writeFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { auditEntries, auditHead, auditPending } from "@/db/schema";
import { DAY } from "@/lib/base/time/span";
import { carryOutSchedule } from "@/lib/desk/changes/endings";
import { setRoles } from "@/lib/desk/users/set-roles";
import { actorOf } from "@/lib/kernel/operation/actor";
import { placeHold, releaseHold } from "@/lib/records/accounts/holds";
import { faultIn, growChain } from "@/lib/testing/chain";
import { Desk } from "@/lib/testing/desk";
import { importFile } from "@/lib/testing/imports";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { demoWorld, must } from "@/lib/testing/world";
import { insertPending } from "../pending";
import { canonical, entryText } from "../record";
import { Frontier, leafHash } from "../tree/merkle";
import { latestCheckpoint } from "../tree/proofs";
import { verifyChain } from "./verify-chain";

const run = async (world, statements) => {
  for (const statement of statements.split(";")) await world.db.execute(sql.raw(statement));
};
const verify = async (world, checkpoints = []) => must(await verifyChain(world.operator, { checkpoints }));

/** Twenty entries, and no trigger. */
async function openToTampering() {
  const world = await demoWorld();
  await growChain(world, 20 - (await world.records()).length);
  await run(world, "alter table audit_entries disable trigger user");
  // With its trigger back, the database serves the next test too.
  onTestFinished(() => run(world, "alter table audit_entries enable trigger user"));
  return world;
}

async function keptCheckpoint(world) {
  const file = path.join(scratchFolder(), "checkpoint");
  writeFileSync(file, must(await latestCheckpoint(world.operator)));
  return file;
}

test.each(["update audit_entries set entry = ''", "delete from audit_entries", "truncate audit_entries"])(
  "the database refuses: %s",
  async (statement) => {
    await expect(run(await demoWorld(), statement)).rejects.toMatchObject({
      cause: { message: "audit_entries is append-only" },
    });
  },
);

describe("past the trigger, it catches and locates", () => {
  const copyOf = (from, to) =>
    `insert into audit_entries select ${to}, entry, hashes, mac, gen_random_uuid(), at, type, actor, channel, account_id from audit_entries where seq = ${from}`;

  // biome-ignore format: a line for each
  test.each([
    ["an edit", "update audit_entries set entry = replace(entry, 'browser', 'system') where seq = 13", 13, "altered"],
    ["an edit with its hash made to match", "update audit_entries set entry = entry || ' ', hashes = sha256('\\x00'::bytea || entry::bytea || ' ') where seq = 18", 18, "MAC"],
    ["a deletion", "delete from audit_entries where seq = 12", 12, "missing"],
    ["a deletion with the rest renumbered", "delete from audit_entries where seq = 12; update audit_entries set seq = -seq where seq > 12; update audit_entries set seq = -seq - 1 where seq < 0", 12, "moved"],
    ["an insertion", `update audit_entries set seq = -seq where seq > 14; update audit_entries set seq = 1 - seq where seq < 0; ${copyOf(14, 15)}`, 15, "moved"],
    ["an insertion at the end", copyOf(19, 20), 20, "moved"],
    ["an insertion before the first", copyOf(3, -1), 0, "inserted"],
    ["a reordering", "update audit_entries set seq = -seq where seq in (11, 14); update audit_entries set seq = 25 + seq where seq < 0", 11, "moved"],
    ["a truncation", "delete from audit_entries where seq >= 17", 17, "cut short"],
    ["the loss of every entry", "truncate audit_entries", 0, "cut short"],
    ["the loss of the head", "delete from audit_head", null, "removed"],
    ["an entry that is hidden from a filter", "update audit_entries set actor = 'system' where seq = 16", 16, "filed under another actor"],
    ["an entry that is backdated", "update audit_entries set at = at - interval '1 year' where seq = 16", 16, "filed under another time"],
    ["an edit of the tree", "update audit_entries set hashes = substr(hashes, 1, 32) || sha256('') where seq = 13", 13, "tree"],
    ["an edit of the head", "update audit_head set size = 17", null, "head"],
  ])("%s", async (_, statements, seq, word) => {
    const world = await openToTampering();
    await run(world, statements);
    expect(await verify(world)).toMatchObject({ intact: false, fault: { seq, message: expect.stringContaining(word) } });
  });

  test("a head that was put back, over the entries that came after it", async () => {
    const world = await openToTampering();
    const [earlier] = await world.db.select().from(auditHead);
    await growChain(world, 2);
    await world.db.update(auditHead).set(earlier);
    expect((await verify(world)).fault).toMatchObject({
      seq: 20,
      message: expect.stringContaining("past the chain's head"),
    });
  });

  test("a truncation that later entries were sealed over", async () => {
    const world = await openToTampering();
    await run(world, "delete from audit_entries where seq >= 17");
    await growChain(world, 5);
    expect((await verify(world)).fault).toEqual({
      seq: 17,
      message: "Entry 17 is missing: the next one stored is 20.",
    });
  });

  test("a chain that is rewritten from one entry on, with every hash made to match", async () => {
    const world = await openToTampering();
    const tree = new Frontier();
    let last: Buffer;
    for (const [seq, record] of (await world.records()).entries()) {
      const entry = entryText(seq, last, canonical(seq === 12 ? { ...record, traceId: "0" } : record));
      last = leafHash(entry);
      const hashes = Buffer.concat(tree.append(last));
      await world.db.update(auditEntries).set({ entry, hashes }).where(sql`seq = ${seq}`);
    }
    expect((await verify(world)).fault).toMatchObject({ seq: 12, message: expect.stringContaining("MAC") });
  });

  test("a forged or replayed pending record, which is kept out of the chain while sealing goes on", async () => {
    const world = await openToTampering();
    await world.db.insert(auditPending).values({ records: "not even JSON", mac: Buffer.alloc(32) });
    await insertPending(world.db, world.workspace.keys, [(await world.records())[11]]);
    await growChain(world, 1);
    expect(await verify(world)).toMatchObject({
      intact: false,
      entries: 21,
      fault: { message: expect.stringContaining("2 rows of forged or repeated") },
    });
  });
});

describe("only a kept checkpoint catches", () => {
  test("a database that was put back to an earlier state", async () => {
    const world = await openToTampering();
    const [earlier] = await world.db.select().from(auditHead);
    await growChain(world, 4);
    const kept = await keptCheckpoint(world);
    await world.db.update(auditHead).set(earlier);
    await run(world, "delete from audit_entries where seq >= 20");

    expect((await verify(world, [kept])).fault).toMatchObject({
      seq: 20,
      message: expect.stringContaining("cut short"),
    });
    expect((await verify(world)).intact).toBe(true);
  });

  test("a whole chain that was rewritten with the secret, between the two that enclose the change", async () => {
    const world = await openToTampering();
    const kept = [await keptCheckpoint(world)];
    const records = await growChain(world, 4);
    kept.push(await keptCheckpoint(world));
    await run(world, "truncate audit_entries, audit_head");
    await insertPending(world.db, world.workspace.keys, records.with(22, { ...records[22], channel: "api" }));

    expect((await verify(world)).intact).toBe(true);
    expect(await verify(world, kept.slice(0, 1))).toMatchObject({ intact: true, checkpoints: 1 });
    expect((await verify(world, kept)).fault).toMatchObject({
      seq: 20,
      message: expect.stringContaining("Entries 20 to 23"),
    });
  });
});

describe("the tables", () => {
  /** With a row of each kind that was written through the product. */
  async function worked() {
    const world = await demoWorld();
    const desk = new Desk(world, "blair");
    await desk.apply("initech", { kind: "grant", feature: "sso", days: 7 });
    await desk.apply("acme-labs", { kind: "plan", plan: "pro", coverage: "trial", days: 7 });
    await desk.apply("mueller", { kind: "cancel", when: "term-end" });
    await desk.apply("globex", { kind: "courtesy", days: 7 });
    world.advance(DAY);
    await desk.apply("hooli", { kind: "revoke", feature: "seats" });
    for (const accountId of [world.accountId("wayne"), world.accountId("wayne").toUpperCase()]) {
      must(await placeHold(world.as("sam"), { accountId, reason: "Fraud" }));
      must(await releaseHold(world.as("sam"), { accountId }));
    }
    must(
      await setRoles(world.as("robin"), {
        user: "alex@example.com",
        roles: [{ role: "representative" }, { role: "approver", until: "2031-07-01" }],
      }),
    );
    return world;
  }
  const of = (account) => `(select id from accounts where external_id = '${account}')`;
  const user = (name) => `(select id from users where name = '${name}')`;

  test("that agree with the log are passed, with records that are not sealed yet too", async () => {
    const world = await worked();
    await world.workspace.audit.close();
    await new Desk(world).apply("initech", { kind: "grant", feature: "api-access", days: 2 });
    world.workspace.audit.seal = async () => {};
    expect(await faultIn(world)).toBeNull();
    expect(await world.db.$count(auditPending)).toBeGreaterThan(0);
  });

  test("are reported row by row where they were changed by SQL", async () => {
    const world = await worked();
    // biome-ignore format: a line for each
    const tamperings = [
      [`insert into grants (account_id, feature, starts_at, ends_at) values (${of("globex")}, 'sso', now(), 'infinity')`, /^The grant \S+ \(Globex\) has no record that accounts for it\.$/],
      [`update grants set ends_at = ends_at + interval '1 millisecond' where account_id = ${of("initech")}`, /^The grant \S+ \(Initech\) differs from its record\. See entry \d+\.$/],
      ["update grants set revoked_at = null where revoked_at is not null", /^The grant \S+ \(Hooli\) differs/],
      [`update terms set plan = 'enterprise' where source = 'trial' and account_id = ${of("acme-labs")}`, /^The term \S+ \(Acme Labs\) differs/],
      ["update terms set change_id = null where source = 'courtesy'", /^The term \S+ \(Globex\) differs/],
      [`update terms set seats = 5000 where account_id = ${of("hooli")}`, /^The term \S+ \(Hooli\) differs/],
      [`insert into terms (account_id, plan, source) values (${of("stark")}, 'business', 'contract')`, /^The term \S+ \(Stark Industries\) has no record/],
      [`update add_ons set account_id = ${of("initech")}`, /^The add-on \S+ \(Initech\) differs/],
      [`update memberships set roles = '{owner}' where account_id = ${of("AC-682")}`, /^The membership \S+ \(Soylent\) differs/],
      [`delete from holds where account_id = ${of("umbrella")}`, /^The hold \S+ was deleted, with no record of that\. See entry \d+\.$/],
      ["update schedules set at = now()", /^The schedule of the account \S+ \(Müller & Söhne GmbH\) differs/],
      [`insert into user_roles values (${user("Drew")}, 'admin')`, /^The set of roles of the user \S+ \(Drew\) differs/],
      [`update user_roles set ends_at = null where user_id = ${user("Alex")}`, /\(Alex\) differs/],
      ["update users set level = 2 where name = 'Casey'", /\(Casey\) differs/],
      ["insert into users (email, name, level) values ('eve@example.com', 'Eve', 2)", /\(Eve\) has no record/],
    ];
    for (const [statement] of tamperings) await run(world, statement);

    const { intact, discrepancies, discrepanciesInAll } = await verify(world);
    expect([intact, discrepanciesInAll]).toEqual([false, tamperings.length]);
    expect(discrepancies.map(({ message }) => message)).toEqual(
      expect.arrayContaining(tamperings.map(([, message]) => expect.stringMatching(message))),
    );
    const { seq } = discrepancies.find(({ message }) => /grant.*Initech/.test(message));
    expect((await world.records())[seq].event).toMatchObject({ type: "grant.created", feature: "sso" });
  });

  test("are not made good by the product's own next write to a row", async () => {
    const world = await demoWorld();
    await run(
      world,
      `insert into schedules (account_id, at, plan, change_id) values (${of("mueller")}, '2031-06-11T09:00Z', 'enterprise', gen_random_uuid());
       update grants set quantity = 90 where quantity = 10;
       update memberships set roles = '{owner}' where account_id = ${of("AC-682")};
       update terms set seats = 900 where account_id = ${of("initech")};
       insert into user_roles values (${user("Drew")}, 'admin')`,
    );
    must(await carryOutSchedule(actorOf(world.workspace, { kind: "system" }, "system"), world.accountId("mueller")));
    await new Desk(world).apply("hooli", { kind: "revoke", feature: "seats" });
    await importFile(world, "Account ID,Email,Role\nAC-682,sol@soylent.example,viewer");
    await importFile(world, "Account ID,Name,Plan\ninitech,Initech,Pro");
    must(await setRoles(world.as("robin"), { user: "drew@example.com", roles: [{ role: "admin" }] }));

    const { discrepancies } = await verify(world);
    expect(discrepancies.map(({ kind, problem }) => `${kind} ${problem}`)).toEqual(
      ["grant", "term", "membership", "schedule", "user-roles"].map((kind) => `${kind} overwritten`),
    );
    expect((await world.records())[discrepancies[0].seq].event.type).toBe("grant.revoked");
  });

  test("agree with records so large that they are sealed and read a few at a time", async () => {
    const world = await demoWorld();
    const before = await world.records();
    const [record] = before;
    const rows = [["term", Array.from({ length: 8000 }, () => [crypto.randomUUID(), null])]];
    await insertPending(
      world.db,
      world.workspace.keys,
      Array.from({ length: 8 }, () => ({ ...record, id: crypto.randomUUID(), rows })),
    );
    const pages = [];
    const found = must(
      await verifyChain(world.operator, { onProgress: ({ step, done }) => step === "entries" && pages.push(done) }),
    );
    expect([found.intact, pages]).toEqual([true, [3, 6, 8].map((large) => before.length + large)]);
  });

  test("are all counted, though only the first hundred are listed", async () => {
    const world = await demoWorld();
    await run(
      world,
      `insert into terms (account_id, plan, source) select ${of("stark")}, 'pro', 'contract' from generate_series(1, 5100)`,
    );
    const { discrepancies, discrepanciesInAll } = await verify(world);
    expect([discrepancies.length, discrepanciesInAll]).toEqual([100, 5100]);
  });
});
