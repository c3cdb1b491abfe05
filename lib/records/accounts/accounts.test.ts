import { and, eq } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { accounts, catalogVersions, terms } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { DAY, later, MINUTE } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { listCases } from "@/lib/desk/cases/list-cases";
import { setSubject } from "@/lib/desk/cases/set-subject";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { operation } from "@/lib/kernel/operation/operation";
import { Chat } from "@/lib/testing/chat";
import { addAccount, addMember } from "@/lib/testing/customers";
import { demoWorld, must, START, updateUser } from "@/lib/testing/world";
import { checkAccess } from "./check-access";
import { lookUpWords } from "./look-up-words";
import { readAccount } from "./read-account";
import { readable } from "./readable";
import { accountRow } from "./rows";
import { searchAccounts } from "./search-accounts";

const catalog = catalogSchema.parse(demoCatalog);
const sso = catalog.features[2];
const found = async (actor, query, page) =>
  must(await searchAccounts(actor, { query, page })).accounts.map(({ name }) => name);

describe("an account that a user may not read looks like one that does not exist", () => {
  test("in every look-up", async () => {
    const world = await demoWorld();
    const alex = world.as("alex");
    const nothing = { ok: true, value: { status: "account-not-found", candidates: [], more: false } };
    for (const typed of [
      "Cyberdyne Systems",
      "cyberdine",
      "tyrell",
      "umbrella",
      "miles@cyberdyne.example",
      "Miles",
      "Nonesuch",
    ]) {
      expect(await readAccount(alex, { account: { typed } })).toEqual(nothing);
      expect(await found(alex, typed)).toEqual([]);
    }
    expect(await readAccount(alex, { account: { id: world.accountId("cyberdyne") } })).toEqual(nothing);
    expect(await viewAccount(alex, { accountId: world.accountId("tyrell") })).toEqual(
      await viewAccount(alex, { accountId: "nonsense" }),
    );
    expect(await found(alex, "")).toHaveLength(9);
    expect(
      must(await lookUpWords(alex, { phrases: ["cyberdyne", "miles", "hooli"] })).map(({ phrase }) => phrase),
    ).toEqual(["hooli", "hooli"]);
    expect(await checkAccess(alex, { feature: sso, person: "miles@cyberdyne.example" })).toEqual(
      await checkAccess(alex, { feature: sso, person: "no@body.example" }),
    );
    for (const user of ["blair", "sam"])
      expect(must(await readAccount(world.as(user), { account: { typed: "cyberdyne" } })).overview.plan).toBe(
        "enterprise",
      );
  });

  test("among a person's memberships", async () => {
    const world = await demoWorld();
    await addMember(world, world.accountId("cyberdyne"), { name: "Bob Whitlock", email: "BOB@Initech.example" });
    const question = { feature: sso, person: "Bob@initech.example" };
    expect(must(await checkAccess(world.as("alex"), question)).accountId).toBe(world.accountId("initech"));
    expect(must(await checkAccess(world.as("blair"), question))).toMatchObject({
      status: "account-ambiguous",
      candidates: { length: 2 },
    });
  });

  test("as the subject of their own case", async () => {
    const world = await demoWorld();
    const chat = new Chat(world, "blair");
    await chat.say("/find acme");
    must(await setSubject(world.as("blair"), { caseId: chat.caseId, accountId: world.accountId("cyberdyne") }));
    const subject = async () => must(await listCases(world.as("blair"), { size: 5 })).cases[0].subject;
    expect(await subject()).toBe("Cyberdyne Systems");
    await updateUser(world, "blair", { level: 1 });
    expect(await subject()).toBeNull();
  });

  test("and a search filters before it pages", async () => {
    const world = await demoWorld();
    for (let number = 10; number < 65; number++) await addAccount(world, `Zeta ${number}`, { plan: "enterprise" });
    await addAccount(world, "Zeta 99");
    expect(await found(world.as("alex"), "zeta")).toEqual(["Zeta 99"]);
    expect(
      [await found(world.as("blair"), "zeta"), await found(world.as("blair"), "zeta", 3)].map(({ length }) => length),
    ).toEqual([20, 16]);
  });

  test("by a SQL filter that agrees with the engine", async () => {
    const world = await demoWorld();
    const edge = fc.option(fc.integer({ min: -3, max: 3 }).map((days) => later(START, days * DAY)));
    const term = fc.record({
      plan: fc.constantFrom("pro", "enterprise"),
      source: fc.constantFrom("payment", "trial"),
      canceled: fc.boolean(),
      startsAt: edge,
      endsAt: edge,
    });
    const histories = fc
      .sample(fc.array(term, { minLength: 1, maxLength: 4 }), { seed: 1, numRuns: 400 })
      .map((rows) => ({ id: crypto.randomUUID(), rows }));
    await world.db
      .insert(accounts)
      .values(histories.map(({ id }) => ({ id, ...accountRow({ externalId: id, name: id }) })));
    await world.db
      .insert(terms)
      .values(histories.flatMap(({ id, rows }) => rows.map((row) => ({ ...row, accountId: id }))));

    const listReadable = operation(
      { name: "test", needs: "account.search", kind: "read", audit: "optional" },
      async (op) =>
        ok(
          await op.db
            .select()
            .from(accounts)
            .where(and(await readable(op))),
        ),
    );
    const visible = new Set(must(await listReadable(world.as("alex"))).map(({ id }) => id));
    const expected = histories.map(({ rows }) => !standingAt({ terms: rows, holds: [] }, catalog, START).restricted);
    expect(histories.map(({ id }) => visible.has(id))).toEqual(expected);
    expect(new Set(expected).size).toBe(2);
  });
});

test.each([
  ["Acme Corp", "acme"],
  ["  ACME-labs ", "acme-labs"],
  ["muller & sohne", "mueller"],
  ["ac-682", "AC-682"],
  ["LEE@globex.example", "globex"],
])("%s names one account", async (typed, externalId) => {
  const world = await demoWorld();
  expect(must(await readAccount(world.as("alex"), { account: { typed } })).accountId).toBe(world.accountId(externalId));
});

test("a whole name wins, an external id hides no name match, and a fragment is only offered", async () => {
  const world = await demoWorld();
  await addAccount(world, "Initech Europe");
  const status = async (typed) => must(await readAccount(world.as("alex"), { account: { typed } })).status;
  expect([await status("Initech"), await status("acme"), await status("Hool"), await status("%")]).toEqual([
    "account",
    "account-ambiguous",
    "account-not-found",
    "account-not-found",
  ]);
});

test("a past day is answered with that day's rows and that day's catalog", async () => {
  const world = await demoWorld();
  const content = { ...catalog, plans: catalog.plans.map((plan) => ({ ...plan, features: { seats: 1 } })) };
  await world.db.insert(catalogVersions).values({ version: 2, effectiveAt: START, content });
  const seats = async (at) =>
    must(await readAccount(world.as("alex"), { account: { typed: "hooli" }, at })).overview.entitlements[0].value;
  expect([await seats("2031-06-06"), await seats("2031-06-09T09:59:59Z"), await seats("2031-06-11")]).toEqual([
    30, 25, 11,
  ]);
  expect(await readAccount(world.as("alex"), { account: { typed: "hooli" }, at: "last week" })).toMatchObject({
    code: "date.invalid",
  });
});

test("a search takes 2 characters, matches only prefixes below 3, and is limited to 120 a minute", async () => {
  const world = await demoWorld();
  const alex = world.as("alex");
  expect(await searchAccounts(alex, { query: "a" })).toMatchObject({ code: "search.too-short" });
  expect(await searchAccounts(alex, { query: "a".repeat(201) })).toMatchObject({ code: "search.too-long" });
  expect([await found(alex, "in"), await found(alex, "ind")]).toEqual([["Initech"], ["Stark Industries"]]);
  for (let search = 2; search < 120; search++) await found(alex, "zz");
  expect(await searchAccounts(alex, { query: "acme" })).toMatchObject({ code: "limit.searches-a-minute" });
  world.advance(MINUTE);
  expect(await found(alex, "acme")).toHaveLength(2);
});

test("a search gives the id's account, then names that start so, then the rest, each once over its pages", async () => {
  const world = await demoWorld();
  const numbered = (name) => Array.from({ length: 22 }, (_, index) => `${name} ${index + 10}`);
  const [starting, others] = [numbered("Zeta"), numbered("Alpha Zeta")];
  for (const name of [...others, ...starting]) await addAccount(world, name);
  await world.db.update(accounts).set({ foldedExternalId: "zeta" }).where(eq(accounts.name, "Alpha Zeta 12"));
  const pages = await Promise.all([1, 2, 3].map((page) => found(world.as("alex"), "zeta", page)));
  expect(pages.flat()).toEqual(["Alpha Zeta 12", ...starting, ...others.toSpliced(2, 1)]);
});
