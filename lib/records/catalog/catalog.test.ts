import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { DAY } from "@/lib/base/time/span";
import { readCatalog, writeCatalog } from "@/lib/domain/catalog/read-catalog";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { Desk } from "@/lib/testing/desk";
import { entitlementsOf, importFile } from "@/lib/testing/imports";
import { demoWorld, must, START } from "@/lib/testing/world";
import { applyCatalog, previewCatalog } from "./apply-catalog";

function edited(edit = (_) => {}) {
  const catalog = catalogSchema.parse(demoCatalog);
  edit(catalog);
  return catalog;
}

test("an export reads back as it was, and so does JSON", () => {
  expect(must(readCatalog(writeCatalog(edited())))).toEqual(edited());
  expect(must(readCatalog(JSON.stringify(demoCatalog, null, "\t")))).toEqual(edited());
});

const FEATURES = "features:\n  - { key: maps, name: Maps, kind: quantity }\n";
test("a role that names no operations allows none", () => {
  const { roles } = must(readCatalog("features: []\nplans: []\nroles: [{ key: guest, name: Guest }]"));
  expect(roles[0].operations).toEqual([]);
});

test.each([
  ["", "A catalog has a list of features"],
  ["features: [\nplans: 1", "Line 2"],
  [`${FEATURES}plans:\n  - { key: a, name: A, rank: first }`, "Line 4, plans.0.rank: must be a number."],
  [`${FEATURES}plans:\n  - { key: a, name: A }`, "Line 4, plans.0.rank: is missing."],
  [`${FEATURES}plans: none`, "plans: must be a list."],
  [
    "features: [{ key: a, name: A, kind: switch }]\nplans: []",
    "features.0.kind: must be flag, quantity, metered or setting.",
  ],
  [`${FEATURES}plans: []\nroles: [{ key: a, name: A, operations: any }]`, "must be all, or a list of operations."],
  [`${FEATURES}plans: []\nroles: [{ key: a, name: A, mayRequest: [money] }]`, "a list of any of grants, plan-changes"],
  [`${FEATURES}plans:\n  - { key: a, name: A, rank: 1, feature: {} }`, 'Unrecognized key: "feature"'],
  [
    `${FEATURES}plans:\n  - { key: a, name: A, rank: 1, features: { map: 1 } }`,
    "Line 4, plans.0.features.map: is no feature of the catalog",
  ],
  [`${FEATURES}plans:\n  - { key: a, name: A, rank: 1, features: { maps: true } }`, "a number above 0 or unlimited"],
  [
    `${FEATURES}plans:\n  - { key: a, name: A, rank: 1 }\n  - { key: a, name: B, rank: 2 }`,
    "Line 5, plans.1.key: is taken",
  ],
])("%j is refused with its cause", (text, message) => {
  expect(readCatalog(text)).toMatchObject({ code: "catalog.invalid", message: expect.stringContaining(message) });
});

test("a version shows what it changes and for how many, holds from then on, and leaves the past alone", async () => {
  const world = await demoWorld();
  world.advance(DAY);
  const catalog = edited(({ plans: [, pro], addOns: [analytics] }) => {
    pro.features.seats = 30;
    analytics.name = "Insights";
  });
  expect(must(await previewCatalog(world.operator, { catalog }))).toMatchObject({
    basedOn: 1,
    accounts: 2,
    plans: [{ key: "pro", accounts: 2, keeps: false }],
    differences: [
      { sentence: "Plan Pro: Seats goes from 25 to 30.", accounts: 2 },
      { sentence: "Add-on Analytics: its name changes from “Analytics” to “Insights”.", accounts: null },
    ],
  });
  expect((await entitlementsOf(world, "wayne")).has.seats).toBe(25);

  expect((await applyCatalog(world.as("sam"), { catalog, basedOn: 1 })).code).toBe("policy.roles");
  expect(must(await applyCatalog(world.operator, { catalog, basedOn: 1 }))).toEqual({ version: 2 });
  expect((await entitlementsOf(world, "wayne")).has.seats).toBe(30);
  expect((await entitlementsOf(world, "wayne", START)).has.seats).toBe(25);
  expect(must(await applyCatalog(world.operator, { catalog, basedOn: 2 }))).toEqual({ version: 2 });
  expect((await applyCatalog(world.operator, { catalog: edited(), basedOn: 1 })).code).toBe("catalog.moved");
});

test("the review counts the accounts for which the engine finds a change, and names those that the admin may read", async () => {
  const world = await demoWorld();
  await importFile(world, "id,plan,seats\ninitech,Pro,40");
  const catalog = edited(({ plans: [, pro, business] }) => {
    pro.features.seats = 30;
    business.retired = true;
  });
  const review = async (actor) => must(await previewCatalog(actor, { catalog }));
  const { differences, accounts, who } = await review(world.operator);
  expect(differences.map(({ accounts }) => accounts)).toEqual([2, 2]);
  expect([accounts, who.find(({ name }) => name === "Hooli").changes]).toEqual([
    4,
    ["Seats: 35 → 40", "Test runs: 1,400 runs → 1,600 runs"],
  ]);
  expect(await review(world.as("robin"))).toMatchObject({ accounts: 4, who: [] });

  const opened = edited(({ roles }) => roles.at(-1).operations.push("unheard-of"));
  expect(must(await previewCatalog(world.operator, { catalog: opened })).accounts).toBe(0);
  const closed = edited(({ roles: [owner] }) => Object.assign(owner, { operations: [] }));
  expect(must(await previewCatalog(world.operator, { catalog: closed })).accounts).toBeGreaterThan(2);
});

test("a draft that began before another's version is joined with it, and says what both changed", async () => {
  const world = await demoWorld();
  const theirs = edited(({ plans: [free, pro], features }) => {
    Object.assign(pro.features, { seats: 30, sso: true });
    free.name = "Starter";
    features.push({ ...features[1], key: "maps", name: "Maps", aliases: [] });
  });
  must(await applyCatalog(world.operator, { catalog: theirs, basedOn: 1 }));
  const draft = { catalog: edited(({ plans: [, pro] }) => Object.assign(pro.features, { seats: 50 })), began: 1 };
  expect(must(await previewCatalog(world.operator, draft))).toMatchObject({
    differences: [{ sentence: "Plan Pro: Seats goes from 30 to 50." }],
    since: { overruled: ["Pro: Seats"], sentences: expect.arrayContaining(["Feature Maps is new."]) },
  });
  must(await applyCatalog(world.operator, { ...draft, basedOn: 2 }));
  expect((await entitlementsOf(world, "wayne")).has).toMatchObject({ seats: 50, sso: true, maps: false });

  must(await applyCatalog(world.operator, { catalog: edited(), basedOn: 3 }));
  theirs.plans[0].features.maps = true;
  expect((await previewCatalog(world.operator, { catalog: theirs, began: 2 })).code).toBe("catalog.conflict");
});

test("a plan in use cannot be removed; retired, it stays valid and is offered to nobody", async () => {
  const world = await demoWorld();
  const apply = (edit) => applyCatalog(world.operator, { catalog: edited(edit), basedOn: 1 });
  expect(await apply(({ plans }) => plans.splice(2, 1))).toMatchObject({
    code: "catalog.in-use",
    message: expect.stringContaining("Retire it instead"),
  });
  expect((await apply(({ addOns }) => addOns.shift())).code).toBe("catalog.in-use");
  expect((await apply(({ roles }) => roles.pop())).code).toBe("catalog.in-use");

  must(await apply(({ plans }) => Object.assign(plans[2], { retired: true })));
  expect((await entitlementsOf(world, "acme")).has.sso).toBe(true);
  const upgrade = { kind: "plan", plan: "business", coverage: "trial", days: 7 };
  expect((await new Desk(world).tryPrepare("initech", upgrade)).code).toBe("plan.retired");
});

test("no source outside the demo names one of its plans or features", () => {
  // "free" is also a source of terms, and "seats" a field of a term.
  const keys = [...demoCatalog.plans, ...demoCatalog.features]
    .map(({ key }) => key)
    .filter((key) => !/^(free|seats)$/.test(key));
  const naming = ["app", "components", "lib"]
    .flatMap((layer) => readdirSync(layer, { recursive: true }).map((name) => `${layer}/${name}`))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|^lib.testing|^lib.cli.evals/.test(file))
    .filter((file) => new RegExp(`"(${keys.join("|")})"`, "i").test(readFileSync(file, "utf8")));
  expect(naming).toEqual([]);
});
