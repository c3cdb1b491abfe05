import { eq, getTableColumns, getTableName, is, sql } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import { describe, expect, onTestFinished, test } from "vitest";
import * as schema from "@/db/schema";
import { latch } from "@/e2e/servers/scripted-llm/script";
import { ok } from "@/lib/base/result";
import { decideChange } from "@/lib/desk/approvals/decide-change";
import { confirmBulk, decideBulk } from "@/lib/desk/bulk/decide-bulk";
import { listCases } from "@/lib/desk/cases/list-cases";
import { openTicket } from "@/lib/desk/cases/open-ticket";
import { confirmChange } from "@/lib/desk/changes/confirm-change";
import { listRefused } from "@/lib/desk/handbook/refused-questions";
import { restore } from "@/lib/host/backup/restore";
import { verifyChain } from "@/lib/kernel/audit/verify/verify-chain";
import { operation } from "@/lib/kernel/operation/operation";
import { placeHold } from "@/lib/records/accounts/holds";
import { addNote } from "@/lib/records/accounts/notes";
import { saveList } from "@/lib/records/queries/match-list";
import { saveView } from "@/lib/records/queries/saved-views";
import { correctUse } from "@/lib/records/usage/correct-use";
import { beginImport, stageRows } from "@/lib/sync/imports/merge";
import { linkCustomers } from "@/lib/sync/stripe/link-customers";
import { Chat } from "@/lib/testing/chat";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { importFile } from "@/lib/testing/imports";
import { llmWorld } from "@/lib/testing/llm-world";
import { BulkDesk } from "@/lib/testing/many-accounts";
import { everythingIn } from "@/lib/testing/needles";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { Hired, ownLlm } from "@/lib/testing/workers";
import { demoWorld, emptyDatabase, must, TEST_SECRET, worldOn } from "@/lib/testing/world";
import { erasePerson } from "../erase-person";
import { exportPerson } from "../export-person";
import { lookUpPerson } from "../look-up-person";
import { findInText, NEAR, replaceSpans } from "./find-in-text";
import { NOT_SEARCHED, PLACES } from "./places";
import { spellingsOf } from "./spellings";

const CAROL = { email: "carol@acme.example" };
const tracesOf = async (world, pattern = /.{0,40}(carol|mendes).{0,40}/g) =>
  (await everythingIn(world)).match(pattern) ?? [];
const titlesOf = async (world, query = "") =>
  must(await listCases(world.as("alex"), { size: 50, query })).cases.map(({ title }) => title);

test("every encrypted column is searched, or has a reason not to be", () => {
  const hashesAndKeys = /^(audit_|wrapped_keys\.)|\.(requestMac|vector)$/;
  const known = [
    ...PLACES.flatMap(({ table, fields }) => Object.keys(fields).map((field) => table[field])),
    ...NOT_SEARCHED.map(([column]) => column),
  ];
  const binary = Object.values(schema)
    .filter((one) => is(one, PgTable))
    .flatMap((table) =>
      Object.entries(getTableColumns(table)).map(([field, column]) => [`${getTableName(table)}.${field}`, column]),
    )
    .filter(([name, column]) => column.getSQLType() === "bytea" && !hashesAndKeys.test(name));
  expect(binary.filter(([, column]) => !known.includes(column)).map(([name]) => name)).toEqual([]);
  expect(known).toHaveLength(binary.length);
});

describe("in a text about them", () => {
  const marked = (name, email, text) => {
    const around = { nearness: NEAR.spokenOf, namesakes: () => [], isAnothers: () => false };
    return replaceSpans(text, findInText(text, spellingsOf({ name, email }), around), "#");
  };
  const PEOPLE = {
    "Jürgen Müller <juergen@mueller.example>": [
      ["JÜRGEN MÜLLER, jurgen muller and Juergen Mueller", "#, # and #"],
      ["Ju\u0308rgen’s seat, Müller's role, jurgens laptop", "#’s seat, #'s role, # laptop"],
      ["Müller, Jürgen or J. Müller or Jürgen M.", "# or # or #."],
      ["Jürgen Muler rang", "# rang"],
      ["<JUERGEN@mueller.example>, juergen@mueller.exmaple.", "<#>, #."],
      ["https://desk.example/?by=juergen%40mueller.example&n=Juergen%20Mueller", "https://desk.example/?by=#&n=#"],
      ["Can Jürgen Mü…", "Can #…"],
      ["Ask juergen@muel…", "Ask #…"],
      ["jurgen_muller.csv", "#.csv"],
      ["hans@mueller.example at mueller.example, juergen@other.example, Müllerstraße"],
    ],
    "Will Turner <wt@ship.example>": [
      ["Will needs SSO. Will it renew? Turner will ask.", "# needs SSO. Will it renew? # will ask."],
      ["why can't will export? make will an admin", "why can't # export? make # an admin"],
      ["Give Will Turner a seat, as Will's boss asked", "Give # a seat, as #'s boss asked"],
      ["Will Acme lose it? The term will end, and newt@ship.example will know."],
    ],
    "May Grant <may@x.example>": [
      ["May Grant asked. Can May use SSO? I told Grant.", "# asked. Can # use SSO? I told #."],
      ["May we grant it until 5 May, or in May? We may grant [grant-1]. Grant Acme SSO."],
    ],
    "Seán O'Brien-Díaz <sean_ob@x.example>": [
      ["sean obrien diaz, O’Brien's and “sean\\_ob@x.example”", "#, #'s and “#”"],
    ],
    "Per van der Berg <per@x.example>": [
      ["Per van der Berg pays per seat for [per-1], by van", "# pays per seat for [per-1], by van"],
    ],
    "山田 太郎 <taro@x.example>": [
      ["山田太郎さんと山田さん、taro@x.exampleです。田中さん", "#さんと#さん、#です。田中さん"],
    ],
    "billing <billing@x.example>": [["billing@x.example has the billing role", "# has the billing role"]],
  };
  test.each(Object.entries(PEOPLE).flatMap(([who, rows]) => rows.map(([text, left = text]) => [who, text, left])))(
    "%s: %s",
    (who, text, left) => {
      const [, name, email] = who.match(/(.+) <(.+)>/);
      expect(marked(name, email, text)).toBe(left);
    },
  );
});

/** Carol was never a contact. She is in every place where text is kept. */
async function withCarolMentioned() {
  const world = await demoWorld();
  const { db, workspace } = world;
  const sealed = (text) => workspace.keys.encrypt(text);
  const [alex, chat] = [new Desk(world), new Chat(world)];
  await chat.say("Why can't Carol Mendes create API tokens?");
  await chat.say("can carol use sso, and is CAROL@acme.example an admin?");
  await chat.say("Did Carol's zeppelin land?", "handbook");
  const listing = new Chat(world);
  await listing.say("Who is at Acme Corp?");
  const [card] = (await listing.say("/grant initech sso 30")).cards;
  must(await confirmChange(alex.actor, { changeId: card.id, reason: "For Ms Mendes and Ben" }));
  must(await new Desk(world, "morgan").deny(card, "Carol has one"));
  const [asked] = (await listing.say("/grant initech api-access 30")).cards;
  must(await confirmChange(alex.actor, { changeId: asked.id, reason: "A pilot" }));
  const question = { changeId: asked.id, approve: false, sendBack: true, reason: "Did Carol Mendes ask?" };
  must(await decideChange(world.as("morgan"), question));
  must(
    await addNote(alex.actor, { accountId: world.accountId("acme"), text: "Ring Carol Mendes first", pinned: true }),
  );
  must(await placeHold(world.as("sam"), { accountId: world.accountId("stark"), reason: "Carol Mendes disputes it" }));
  const correction = { feature: "build-minutes", used: "1", reason: "Carol Mendes left a runner on" };
  must(await correctUse(world.as("sam"), { accountId: world.accountId("acme"), ...correction }));
  const bulk = new BulkDesk(world);
  const { version } = (await bulk.prepare('account:hooli,"Carol Mendes"', { kind: "block", feature: "seats" })).bulk;
  const { bulkId } = bulk;
  must(await confirmBulk(alex.actor, { bulkId, version, reference: "Carol Mendes", reason: "Carol Mendes asked" }));
  must(await decideBulk(world.as("sam"), { bulkId, denial: "Carol Mendes did not" }));
  const query = { where: "name:carol@acme.example" };
  must(await saveView(alex.actor, { name: "Carol Mendes", query, shared: false, watched: false }));
  must(await saveList(alex.actor, { text: "Carol Mendes" }));
  const ticket = "https://desk.example/7?from=carol%40acme.example";
  const { caseId } = must(await openTicket(alex.actor, { account: "Carol Mendes", email: "", ticket, another: false }));
  await db
    .update(schema.cases)
    .set({ summary: sealed("Mendes was helped.") })
    .where(eq(schema.cases.id, caseId));

  const triage = await Hired.as(world, "triage", { instructions: "Put Carol Mendes first." });
  await triage.post({ email: "ben@acme.example", subject: "For Carol", body: "Can carol@acme.example use SSO?" });
  await runDueJobs(world);
  await alex.confirm((await new Chat(world).say("Assess claim CL-509")).cards[0]);
  await db.update(schema.credits).set({ note: sealed("Carol Mendes saw it arrive") });
  const state = async () => {
    const receipt =
      "Account ID,Receipt ID,Amount,Currency,Paid at,Description\nacme,R-1,10,USD,2031-06-01,Seat for Carol\n";
    await importFile(world, receipt, { kind: "receipts" });
    const link = operation({ name: "test", needs: "workspace.manage", kind: "write", audit: "optional" }, async (op) =>
      ok(await linkCustomers(op, [{ id: "cus_1", name: "Carol Mendes", claims: "acme" }])),
    );
    must(await link(world.operator));
  };
  await state();
  const importId = must(await beginImport(world.operator, { kind: "people", fileName: "carol-mendes.csv" }));
  const rows = ["carol@acme.example", "kim@acme.example"].map((key, row) => ({ key, row, content: { email: key } }));
  must(await stageRows(world.operator, { importId, rows }));
  await db.insert(schema.aliasProposals).values({ feature: "sso", phrase: sealed("mendes login"), phraseHash: "x" });
  await db
    .insert(schema.outbox)
    .values({ via: "slack", message: sealed({ body: "A role for Carol Mendes" }), at: new Date() });
  return { world, chat, listing, card, state };
}

test("an export has every mention of someone who was only asked about, and an erasure leaves none", async () => {
  const { world, chat, listing, card, state } = await withCarolMentioned();
  const { mentions } = must(await exportPerson(world.operator, CAROL));
  const unexported = PLACES.flatMap(({ fields }) => Object.values(fields)).filter(
    (label) => !mentions.some(({ where }) => where === label),
  );
  expect(unexported).toEqual(["A bulk change", "A case's look-ups", "A worker's run", "A change"]);
  expect(mentions).toContainEqual(
    expect.objectContaining({
      where: "A reply",
      text: expect.stringMatching(/active members.*Carol Mendes \(viewer\)/),
    }),
  );
  expect(JSON.stringify(mentions)).not.toMatch(/olivia|ben@/i);

  const order = must(await listCases(world.as("alex"), { size: 50 })).cases.map(({ id }) => id);
  must(await erasePerson(world.operator, CAROL));
  expect(await tracesOf(world)).toEqual([]);
  const { lookupHash } = world.workspace.keys;
  const hashes = [
    lookupHash("case-word", "carol"),
    lookupHash("case-word", "mendes"),
    lookupHash("name-word", "carol"),
  ];
  const all = await everythingIn(world);
  for (const hash of [...hashes, lookupHash("question", "did carols zeppelin land")])
    expect(all).not.toContain(hash.toLowerCase());
  expect(all).toContain("kim@acme.example");

  expect(must(await listCases(world.as("alex"), { size: 50 })).cases.map(({ id }) => id)).toEqual(order);
  expect(await titlesOf(world, "mendes")).toEqual([]);
  expect(await titlesOf(world, "tokens")).toEqual(["Why can't Erased person create API tokens?"]);
  expect(must(await listRefused(world.operator)).questions).toMatchObject([
    { question: "Did Erased person's zeppelin land?" },
  ]);
  expect(await new Desk(world).card(card)).toMatchObject({
    reason: "For Ms Erased person and Ben",
    denial: "Erased person has one",
  });
  expect(Object.values((await new Desk(world).view(listing.caseId)).names).map(({ label }) => label)).toEqual(
    expect.arrayContaining(["Erased person", "Olivia Okafor"]),
  );
  expect((await chat.say("What plan is Acme Corp on?")).text).toContain("Business");
  await world.records();
  expect(must(await verifyChain(world.operator, {}))).toMatchObject({ intact: true, discrepancies: [] });

  await state();
  expect(await tracesOf(world), "after billing has stated the same again").toEqual([]);
});

async function withPeople(world, ...people) {
  await importFile(world, `Account ID,Email,Name,Role\n${people.map((one) => `${one},viewer`).join("\n")}\n`);
  return world;
}

test("a shared name is erased where it meant them, and stays where it meant another person or an account", async () => {
  const world = await withPeople(
    await demoWorld(),
    "acme,cs@acme.example,Carol Smith",
    "initech,carol@initech.example,Carol Mendes",
    "hooli,carol@hooli.example,Carol Wu",
  );
  const stay = [
    "can carol smith use SSO at Acme Corp?",
    "Can Carol use SSO at Hooli?",
    "Can Carol Mendes use SSO at Initech?",
    "Can carol@hooli.example use SSO?",
    "What plan is Müller & Söhne on?",
    "Does Müller have SSO?",
  ];
  const go = ["Can Carol Mendes use SSO at Acme Corp?", "Can Carol use SSO at Acme Corp?", "Can Herr Müller use SSO?"];
  for (const text of [...stay, ...go]) await new Chat(world).say(text);
  for (const email of [CAROL.email, "juergen@mueller.example"]) must(await erasePerson(world.operator, { email }));
  expect((await titlesOf(world)).reverse()).toEqual([
    ...stay,
    "Can Erased person use SSO at Acme Corp?",
    "Can Erased person use SSO at Acme Corp?",
    "Can Herr Erased person use SSO?",
  ]);
});

test("a name that is also a code leaves stored requests and results working", async () => {
  const world = await withPeople(await demoWorld(), "initech,g@initech.example,Grant Access");
  const chat = new Chat(world);
  await chat.say("/check initech sso g@initech.example");
  const before = await chat.say("/grant initech sso 7");
  must(await erasePerson(world.operator, { email: "g@initech.example" }));
  expect(await chat.last()).toMatchObject({ text: before.text, calls: before.calls });
  expect(await new Desk(world).confirm(before.cards[0])).toBe("applied");
  expect(await tracesOf(world, /grant access|g@initech/g)).toEqual([]);
});

test("a reply that is being written cannot store them again", async () => {
  const [asked, erased] = [latch(), latch()];
  const { world, chat, llm } = await llmWorld(() => ({
    calls: [{ name: "check_access", input: { person: "Carol Mendes", feature: "sso" } }],
  }));
  const first = llm.script;
  llm.script = (request) => {
    llm.script = async () => {
      asked.open();
      await erased.opened;
      return { text: "I looked." };
    };
    return first(request);
  };
  const { finished } = must(await chat.start({ text: "Can Carol Mendes use SSO?" }));
  await asked.opened;
  must(await erasePerson(world.operator, CAROL));
  erased.open();
  await finished;
  expect(await tracesOf(world)).toEqual([]);
  expect((await chat.last()).status).toBe("stopped");
  expect((await chat.say("/check acme sso")).status).toBe("done");
});

test("nor can a worker's run", async () => {
  const world = await demoWorld({ WEBHOOK_ALLOW_PRIVATE: "true" });
  const [asked, erased] = [latch(), latch()];
  const { credential } = await ownLlm(async () => {
    asked.open();
    await erased.opened;
    return { text: "Carol Mendes needs a seat." };
  });
  const worker = await Hired.as(world, "triage", { credential });
  await worker.post({ email: "ben@acme.example", body: "Can carol@acme.example use SSO?" });
  const running = runDueJobs(world);
  await asked.opened;
  must(await erasePerson(world.operator, CAROL));
  erased.open();
  await running;
  expect(await tracesOf(world)).toEqual([]);
  expect(await worker.lastRun()).toMatchObject({ state: "failed", failure: expect.stringContaining("erased") });
});

test.runIf(TEST_DATABASE_URL)("what is written while the erasure reads is erased too", async () => {
  const world = await demoWorld();
  const chat = new Chat(world);
  await chat.say("Can Carol use SSO?");
  let erasing: Promise<unknown> | undefined;
  await world.db.transaction(async (tx) => {
    await tx.select().from(schema.cases).for("no key update");
    erasing = erasePerson(world.operator, CAROL);
    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await expect.poll(async () => (await world.db.execute(waiting)).rows.length, { timeout: 20_000 }).toBe(1);
    await new Chat(world).say("Is Carol Mendes an admin?");
  });
  must(await erasing);
  expect(await tracesOf(world)).toEqual([]);
});

test("an erasure reaches what release 0.1.0 stored", async () => {
  const connection = await emptyDatabase();
  await restore(connection, { file: "lib/host/backup/releases/0.1.0.backup.gz", secret: TEST_SECRET });
  const world = await worldOn(connection);
  onTestFinished(world.close);
  world.advance(3_600_000);
  expect(await titlesOf(world, "carol")).toHaveLength(1);
  must(await erasePerson(world.operator, CAROL));
  expect(await tracesOf(world)).toEqual([]);
  const [{ id: caseId }] = must(await listCases(world.as("alex"), { size: 1, query: "tokens" })).cases;
  expect((await Object.assign(new Chat(world), { caseId }).say("/check acme sso")).status).toBe("done");
  await world.records();
  expect(must(await verifyChain(world.operator, {}))).toMatchObject({ intact: true, discrepancies: [] });
});

test("a look-up says who is an account's only owner, and which account has their name", async () => {
  const world = await demoWorld();
  const warningsOf = async (email) => must(await lookUpPerson(world.operator, { email })).warnings;
  expect(await warningsOf(CAROL.email)).toEqual([]);
  expect(await warningsOf("olivia@acme.example")).toEqual([expect.stringContaining("only owner of Acme Corp")]);
  await importFile(world, "Account ID,Email,Role\nacme,ben@acme.example,owner\n");
  await importFile(world, "Account ID,Name\nacme,Carol Mendes Design\n");
  expect(await warningsOf("olivia@acme.example")).toEqual([]);
  expect(await warningsOf(CAROL.email)).toEqual([expect.stringContaining("name or id of Carol Mendes Design")]);
});
