import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startReceiver } from "@/e2e/servers/receiver";
import { must } from "@/lib/base/result";
import { HOUR } from "@/lib/base/time/span";
import { reassignCase } from "@/lib/desk/cases/reassign-case";
import { viewHistory } from "@/lib/desk/history/read-history";
import { erasePerson } from "@/lib/host/personal-data/erase-person";
import { defineAttribute, removeAttribute, setAttributes } from "@/lib/records/accounts/attributes";
import { addNote, changeNote } from "@/lib/records/accounts/notes";
import { searchAccounts } from "@/lib/records/accounts/search-accounts";
import { addEndpoint } from "@/lib/records/webhooks/endpoints";
import { faultIn } from "@/lib/testing/chain";
import { Chat } from "@/lib/testing/chat";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { importFile } from "@/lib/testing/imports";
import { reporterFor, usageEvent } from "@/lib/testing/usage";
import { demoWorld, START } from "@/lib/testing/world";
import { viewAccount } from "./view-account";

const viewOf = async (world, id, user = "alex") =>
  must(await viewAccount(world.as(user), { accountId: world.accountId(id) }));

describe("attributes", () => {
  const labels = async (world, id) => (await viewOf(world, id)).attributes.map(({ label }) => label);

  test("come from a file, the API and the page, each checked against its definition", async () => {
    const world = await demoWorld();
    const { api } = await reporterFor(world);
    const file = (row) => importFile(world, `Account ID,Account manager,Support tier,Yearly revenue\n${row}`);
    await file('initech,sam@example.com,key,"12,500.50"');
    expect(await labels(world, "initech")).toEqual(["Sam", "Key", "12,500.5"]);
    expect((await file("initech,sam@example.com,Gold,1")).faults).toMatchObject([
      { message: expect.stringContaining("must be Standard, Key or Strategic") },
    ]);
    expect(
      (await api("/accounts/initech", { name: "Initech", attributes: { revenue: 9, manager: null } })).body.attributes,
    ).toEqual({ "support-tier": "Key", revenue: 9 });
    expect((await api("/accounts/initech", { name: "Initech", attributes: { colour: "red" } })).status).toBe(422);

    const input = { accountId: world.accountId("initech"), values: { manager: "Morgan", revenue: "" } };
    expect(await setAttributes(world.as("blair"), input)).toMatchObject({ code: "policy.roles" });
    must(await setAttributes(world.as("sam"), input));
    expect(await labels(world, "initech")).toEqual(["Morgan", "Key", undefined]);
  });

  test("keep their type and the options in use, and go with their values", async () => {
    const world = await demoWorld();
    const tier = { key: "support-tier", name: "Support tier", type: "choice", options: ["Standard"] };
    expect(await defineAttribute(world.operator, tier)).toMatchObject({ code: "attribute.option-in-use" });
    expect(await defineAttribute(world.operator, { ...tier, type: "text", options: [] })).toMatchObject({
      code: "attribute.type-fixed",
    });
    must(await removeAttribute(world.operator, tier));
    must(await defineAttribute(world.operator, tier));
    expect(await labels(world, "acme")).toEqual(["Sam", "6,600", undefined]);
    for (let more = 3; more < 30; more++)
      must(await defineAttribute(world.operator, { ...tier, key: `a${more}`, name: `A${more}` }));
    expect(await defineAttribute(world.operator, { ...tier, key: "last", name: "Last" })).toMatchObject({
      code: "attribute.too-many",
    });
  });

  test("are read by policies, and shown to the approver", async () => {
    const folder = mkdtempSync(path.join(os.tmpdir(), "policies-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync("policies", folder, { recursive: true });
    writeFileSync(
      path.join(folder, "large.cedar"),
      `@id("large") @otherwise("approval") forbid (principal, action == Action::"grant.create", resource)
       when { resource.numbers.hasTag("revenue") && resource.numbers.getTag("revenue") > 5000
         && resource.choices.hasTag("support-tier") && resource.choices.getTag("support-tier") == "Key" }
       unless { context.approved };`,
    );
    const alex = new Desk(await demoWorld({ POLICY_DIR: folder }));
    const request = { kind: "grant", feature: "seats", quantity: 1, days: 1 };
    expect((await alex.ask("initech", request)).state).toBe("applied");
    expect(await alex.ask("acme", request)).toMatchObject({
      state: "awaiting-approval",
      attributes: [{ label: "Sam" }, { label: "Key" }, { label: "6,600" }],
    });
  });
});

describe("notes", () => {
  test("show with the subject, on cards if pinned, and never in a draft", async () => {
    const world = await demoWorld();
    const [alex, accountId] = [new Desk(world), world.accountId("initech")];
    for (const pinned of [true, true]) must(await addNote(alex.actor, { accountId, text: "Slow payer", pinned }));
    must(await addNote(alex.actor, { accountId, text: "Likes the phone", pinned: false }));
    const card = await alex.ask("initech");
    expect(card.pinnedNotes).toMatchObject([{ text: "Slow payer", by: "Alex" }]);
    expect((await alex.view(card.caseId)).subject.notes).toHaveLength(2);
    const chat = Object.assign(new Chat(world), { caseId: card.caseId });
    expect((await chat.say("Draft a reply", "reply")).text).not.toMatch(/payer|phone/);

    const noteId = card.pinnedNotes[0].id;
    expect(await changeNote(world.as("blair"), { noteId, to: "unpinned" })).toMatchObject({ code: "note.not-yours" });
    must(await changeNote(world.as("sam"), { noteId, to: "deleted" }));
    expect(await addNote(alex.actor, { accountId, text: "x".repeat(1001), pinned: false })).toMatchObject({
      code: "note.too-long",
    });
    for (let more = 1; more < 100; more++)
      must(await addNote(alex.actor, { accountId, text: `Note ${more}`, pinned: false }));
    expect(await addNote(alex.actor, { accountId, text: "One more", pinned: false })).toMatchObject({
      code: "note.too-many",
    });
    expect(
      await addNote(alex.actor, { accountId: world.accountId("cyberdyne"), text: "Hello", pinned: false }),
    ).toMatchObject({ code: "account.not-found" });
  });

  test("a model only drafts one, a hand-over carries one, and an erasure reaches both kinds", async () => {
    const world = await demoWorld();
    const [alex, blair] = [new Desk(world), new Desk(world, "blair")];
    const { calls } = await new Chat(world).say("/note Initech: they write in German");
    expect([calls[0].output.text, (await viewOf(world, "initech")).notes]).toEqual(["They write in German", []]);

    must(
      await addNote(alex.actor, { accountId: world.accountId("initech"), text: "Bob Whitlock is away", pinned: false }),
    );
    const caseId = await alex.open("initech");
    const assigneeId = blair.actor.who.id;
    must(await reassignCase(alex.actor, { caseId, assigneeId, note: "Call Bob Whitlock back" }));
    must(await erasePerson(world.operator, { email: "bob@initech.example" }));
    const { handOvers, subject } = await blair.view(caseId);
    expect([...handOvers, ...subject.notes].map(({ text }) => text)).toEqual([
      "Call Erased person back",
      "Erased person is away",
    ]);
  });
});

describe("a merge", () => {
  test("shows what moves, and afterwards both ids answer and both histories stay", async () => {
    const [world, receiver] = [await demoWorld({ WEBHOOK_ALLOW_PRIVATE: "true" }), await startReceiver()];
    onTestFinished(receiver.close);
    must(await addEndpoint(world.operator, { url: receiver.url }));
    const [blair, { send, read, api }] = [new Desk(world, "blair"), await reporterFor(world)];
    await runDueJobs(world);
    await send(usageEvent("hooli", 5));
    world.advance(HOUR);

    const card = await blair.apply("initech", { kind: "merge", otherId: "Hooli" });
    expect(card.effect).toMatchObject({
      brings: ["1 person"],
      final: expect.any(String),
      plan: { after: { plan: "pro" } },
    });
    await send([usageEvent("hooli", 1), usageEvent("initech", 2)]);
    for (const id of ["initech", "hooli"])
      expect([(await read(id, "seats")).value, (await read(id)).used]).toEqual([35, 1008]);
    expect([
      (await read("initech", "seats", START.toISOString())).value,
      (await read("hooli", "seats", START.toISOString())).value,
    ]).toEqual([3, 35]);
    await runDueJobs(world);
    const told = receiver.received
      .map(({ body }) => JSON.parse(body))
      .filter(({ type }) => type === "entitlements.changed");
    expect(told.map(({ data }) => [data.account, data.plan]).sort()).toEqual([
      ["hooli", "pro"],
      ["initech", "pro"],
    ]);

    expect(await viewOf(world, "initech")).toMatchObject({ duplicates: [{ name: "Hooli" }], total: 2 });
    expect(
      must(await viewHistory(world.as("alex"), { accountId: world.accountId("hooli"), page: 1 })).happenings.length,
    ).toBeGreaterThan(3);
    expect((await new Chat(world).say("/account Hooli")).text).toMatch(/^Initech/);
    expect(must(await searchAccounts(world.as("alex"), { query: "" })).accounts.map(({ name }) => name)).not.toContain(
      "Hooli",
    );
    expect(await blair.tryPrepare("hooli", { kind: "block", feature: "sso" })).toMatchObject({
      code: "account.merged",
    });

    // A file that still lists both says nothing of the one's subscription by the other's row.
    await importFile(world, "Account ID,Plan,Status,Seats\ninitech,Free,canceled,\nhooli,Pro,active,60");
    await api("/accounts/hooli/memberships", { email: "new@hooli.example", name: "New Comer", roles: [] });
    expect([(await read("initech", "seats")).value, (await viewOf(world, "initech")).total]).toEqual([70, 3]);
    expect(await faultIn(world)).toBeNull();
  });

  test("of two live subscriptions is refused, and so is one that would lose a hold", async () => {
    const world = await demoWorld();
    const blair = new Desk(world, "blair");
    expect(await blair.tryPrepare("acme", { kind: "merge", otherId: "Hooli" })).toMatchObject({
      code: "merge.two-subscriptions",
    });
    expect(await blair.tryPrepare("initech", { kind: "merge", otherId: "Umbrella Corporation" })).toMatchObject({
      code: "merge.in-the-way",
    });
    expect(await blair.tryPrepare("initech", { kind: "merge", otherId: "Initech" })).toMatchObject({
      code: "merge.same",
    });
  });
});
