import { parse } from "csv-parse/sync";
import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { accounts, auditEntries } from "@/db/schema";
import { csvLine } from "@/lib/base/text/csv";
import { DAY, HOUR, MINUTE } from "@/lib/base/time/span";
import { setLimits } from "@/lib/desk/limits/set-limits";
import { viewReport } from "@/lib/desk/reports/report";
import { EVENT_PHRASES } from "@/lib/kernel/audit/events";
import { insertPending } from "@/lib/kernel/audit/pending";
import { readAccount } from "@/lib/records/accounts/read-account";
import { Desk } from "@/lib/testing/desk";
import { demoWorld, must, updateUser } from "@/lib/testing/world";
import { entriesAsCsv } from "./csv";
import { SUBJECTS, typesOf } from "./filter";
import { listEntries } from "./list-entries";

const list = async (world, filter) => {
  await world.workspace.audit.seal();
  return must(await listEntries(world.as("drew"), filter));
};
const csvOf = async (world, filter) => {
  await world.workspace.audit.seal();
  return parse(Buffer.from(await new Response(must(await entriesAsCsv(world.as("drew"), filter))).arrayBuffer()), {
    bom: true,
    columns: true,
  });
};

test("every type of event is under a subject", () => {
  const covered = Object.keys(SUBJECTS).flatMap(typesOf);
  expect(Object.keys(EVENT_PHRASES).filter((type) => !covered.includes(type))).toEqual([]);
});

test("a changed limit is named as the admin saw it", async () => {
  const world = await demoWorld();
  must(await setLimits(world.as("robin"), { grantDays: "7", "maximumQuantity.seats": "1500" }));
  must(await setLimits(world.as("robin"), { grantDays: "" }));
  const changes = (await list(world, {})).entries.filter(({ record }) => record.event.type === "limits.changed");
  expect(changes.map(({ detail }) => detail)).toEqual([
    "“Grants with no approver” to its default",
    "“Grants with no approver” to 7 days and “The most for Seats” to 1,500 extra",
  ]);
});

test("each filter narrows the log, and an entry opens whatever the filters say", async () => {
  const world = await demoWorld();
  await new Desk(world).apply("initech", { kind: "grant", feature: "sso", days: 30 });
  world.advance(2 * DAY);
  await readAccount(world.as("blair", "assistant"), { account: { typed: "cyberdyne" } });
  const said = async (filter) =>
    (await list(world, filter)).entries.map(({ by, record, account, detail }) =>
      [by, record.event.type, account?.name, detail].filter(Boolean).join(" | "),
    );

  const lookUp = ["Blair | account.read | Cyberdyne Systems"];
  expect(await said({ q: "CYBER" })).toEqual(lookUp);
  expect(await said({ q: world.accountId("cyberdyne") })).toEqual(lookUp);
  expect(await said({ channel: "assistant" })).toEqual(lookUp);
  expect(await said({ what: "look-ups", from: "2031-06-13", to: "2031-06-13" })).toEqual(lookUp);
  expect(await said({ q: "cyberdyne", to: "2031-06-12" })).toEqual([]);
  expect(await said({ who: world.as("morgan").who.id, what: "changes" })).toEqual([
    "Morgan | change.applied | Initech | grant",
    "Morgan | grant.created | Initech | single sign-on until 11 July 2031",
    "Morgan | approval.approved | Initech",
  ]);
  expect(await said({ what: "change.awaiting-approval" })).toEqual([
    "Alex | change.awaiting-approval | Initech | grant, long grant needs approval",
  ]);
  for (const filter of [{ q: "%" }, { what: "constructor" }, { who: "' or 1=1" }])
    expect(await said(filter)).toEqual([]);

  expect((await list(world, { q: "cyberdyne", entry: 0 })).open).toMatchObject({
    seq: 0,
    prev: null,
    detail: "migration 0",
  });
  expect((await listEntries(world.as("drew"), { from: "2031-02-30" })).code).toBe("date.invalid");
});

test("each entry of a change says who did what under which policy, and leads to the others", async () => {
  const world = await demoWorld();
  const { id } = await new Desk(world).apply("initech", { kind: "grant", feature: "sso", days: 30 });
  await new Desk(world).apply("initech", { kind: "revoke" });
  const rows = (await csvOf(world, { change: id })).reverse();
  expect(rows.map((row) => `${row.Who} ${row["What happened"]}`)).toEqual([
    "Alex prepared a change",
    "Alex confirmed a change that needs approval",
    "Morgan approved Alex's request",
    "Morgan approved Alex's request, which gave a grant",
    "Morgan approved Alex's request, which was applied",
  ]);
  for (const row of rows)
    expect(row).toMatchObject({
      Change: "Single sign-on for 30 days",
      "Asked by": "Alex",
      "Confirmed by": "Alex",
      "Approved by": "Morgan",
      "Under policy": expect.stringMatching(/^Long grant needs approval, in version \w{12}$/),
      "Change's entries": rows.map(({ Entry }) => Entry).join(" "),
      "Change's link": expect.stringContaining(`/audit?change=${id}`),
    });
  expect((await list(world, { change: "' or 1=1" })).entries).toEqual([]);
});

test("whoever touches an account after its schedule came due is not said to have ended its term", async () => {
  const world = await demoWorld();
  await new Desk(world, "blair").apply("acme", { kind: "cancel", when: "term-end" });
  world.advance(11 * DAY);
  await new Desk(world).apply("acme", { kind: "courtesy", days: 2 });
  expect((await list(world, { what: "schedule.cleared" })).entries).toMatchObject([
    { by: "Alex", phrase: expect.stringMatching(/^carried out a scheduled change/), change: { confirmedBy: "Blair" } },
  ]);
});

test("an undo is no scheduled change", async () => {
  const world = await demoWorld();
  const alex = new Desk(world);
  const { id } = await alex.apply("initech", { kind: "grant", feature: "sso", days: 3 });
  await alex.apply("initech", { kind: "undo", changeId: id });
  expect((await list(world, { what: "change.undone" })).entries).toMatchObject([{ phrase: "undid a change" }]);
});

test("pages and the CSV leave out no entry, and one that was altered past reading breaks neither", async () => {
  const world = await demoWorld();
  const [record] = await world.records();
  const event = { type: "job.retried", jobId: "" };
  await insertPending(
    world.db,
    world.workspace.keys,
    Array.from({ length: 1020 }, () => ({ ...record, event, id: crypto.randomUUID() })),
  );
  const first = await list(world, { what: event.type });
  const second = await list(world, { what: event.type, before: first.next });
  expect(second.entries[0].seq).toBe(first.entries.at(-1).seq - 1);

  await world.db.execute(sql`alter table audit_entries disable trigger user`);
  await world.db.execute(sql`update audit_entries set entry = '{' where seq = ${first.next}`);
  expect((await list(world, { what: event.type })).entries).toHaveLength(49);
  expect(new Set((await csvOf(world, { what: event.type })).map(({ Entry }) => Entry)).size).toBe(1019);
  await world.workspace.audit.seal();
  expect(await world.db.$count(auditEntries, eq(auditEntries.type, "audit.exported"))).toBe(1);
});

test("no cell of the CSV can run as a formula, wherever a spreadsheet splits it", async () => {
  const world = await demoWorld();
  await updateUser(world, "alex", { name: '=HYPERLINK("http://x.example","Alex")' });
  await world.db
    .update(accounts)
    .set({ name: "Hooli;=2+5", externalId: "@hooli" })
    .where(eq(accounts.externalId, "hooli"));
  await readAccount(world.as("alex"), { account: { id: world.accountId("hooli") } });
  expect(await csvOf(world, { what: "look-ups" })).toMatchObject([
    {
      Who: `'=HYPERLINK("http://x.example","Alex")`,
      Account: "Hooli;'=2+5",
      "Account (id)": "'@hooli",
      Event: "account.read",
    },
  ]);

  for (const start of ["", " ", "\t", "\r", "\n", '"', "\u200b", "a;", "a\t", 'a;"', "a\r\n"])
    for (const sign of "=+-@＝")
      for (const cell of csvLine([`${start}${sign}1`]).split(/[;\t\r\n]/))
        expect(cell).not.toMatch(/^[\s"\u200b]*[=+\-@＝]/);
  expect(csvLine([7, "Müller & Söhne, a-b", undefined])).toBe('7,"Müller & Söhne, a-b",""\r\n');
});

test("the report adds up what was given, how long approvals took, and which policies were unmet", async () => {
  const world = await demoWorld();
  const [alex, blair, morgan] = ["alex", "blair", "morgan"].map((name) => new Desk(world, name));
  await alex.apply("mueller", { kind: "grant", feature: "sso", days: 2 });
  world.advance(8 * DAY);
  await alex.apply("initech", { kind: "grant", feature: "sso", days: 7 });
  await alex.apply("initech", { kind: "extend", feature: "sso", until: "2031-06-28" });
  await alex.apply("initech", { kind: "revoke", feature: "sso" });
  await blair.apply("stark", { kind: "courtesy", days: 5 });
  await blair.apply("acme-labs", { kind: "plan", plan: "pro", coverage: "trial", days: 4 });
  const waiting = [];
  for (const account of ["hooli", "mueller", "acme-labs"])
    waiting.push(await alex.ask(account, { kind: "grant", feature: "advanced-analytics", days: 20 }));
  world.advance(10 * MINUTE);
  must(await morgan.approve(waiting[0]));
  world.advance(2 * HOUR);
  must(await morgan.deny(waiting[1]));
  await alex.prepare("initech", { kind: "grant", feature: "api-access", days: 120 });
  await alex.ask("initech", { kind: "grant", feature: "audit-log-export", days: 120 });
  await listEntries(alex.actor, {});
  await world.records();

  const { given, approvals, policies } = must(await viewReport(world.as("drew"), { days: 7 }));
  const figures = (rows) => rows.map(({ label, changes, days }) => `${label} ${changes} ${days}`);
  expect(figures(given.byUser)).toEqual(["Alex 3 30", "Blair 2 9"]);
  expect(figures(given.byAccount)).toEqual(["Hooli 1 20", "Initech 2 10", "Stark Industries 1 5", "Acme Labs 1 4"]);
  expect(figures(given.byWhat)).toEqual([
    "Advanced analytics 1 20",
    "Single sign-on 2 10",
    "Business courtesy term 1 5",
    "Pro trial 1 4",
  ]);
  expect(given.byDay.map(({ days }) => days)).toEqual([0, 0, 0, 0, 0, 0, 39]);
  expect(approvals).toMatchObject({
    approved: 1,
    denied: 1,
    waiting: 1,
    undecided: 0,
    median: 10 * MINUTE,
    ninthDecile: 130 * MINUTE,
  });
  expect(approvals.waits.map(({ value }) => value)).toEqual([1, 0, 1, 0, 0]);
  expect(policies.map(({ label, refused, sent }) => [label, refused, sent])).toEqual([
    ["Days within maximum", 2, 0],
    ["No role allows it", 1, 0],
    ["Long grant needs approval", 0, 3],
  ]);
  expect(figures(must(await viewReport(world.as("drew"), { days: 30 })).given.byUser)[0]).toBe("Alex 4 32");
});

test("a search finds the entries of many accounts as it does those of a few", async () => {
  const world = await demoWorld();
  await new Desk(world).apply("initech", { kind: "grant", feature: "sso", days: 3 });
  await world.records();
  const found = async () => must(await listEntries(world.as("drew"), { q: "tech" })).entries.map(({ seq }) => seq);
  const few = await found();
  await world.db.execute(
    sql`insert into accounts (external_id, name, folded_name, folded_external_id) select n, n, 'tech ' || n, n from generate_series(1, 400) n`,
  );
  expect(few.length).toBeGreaterThan(2);
  expect(await found()).toEqual(few);
});
