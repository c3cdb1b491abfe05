import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { readCatalog, writeCatalog } from "@/lib/domain/catalog/read-catalog";
import { verifyChain } from "@/lib/kernel/audit/verify/verify-chain";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { editCatalog, reporterFor } from "@/lib/testing/usage";
import { demoWorld, must, START } from "@/lib/testing/world";
import { viewCatalog } from "./apply-catalog";
import { moveToPresentVersion } from "./kept-plans";

const planIn = ({ plans }, key) => plans.find((plan) => plan.key === key);
const contract = (addOn) => ({ kind: "add-on", addOn, reference: "C-1", days: 30 });
const say = async (world, text) => (await new Chat(world).say(text)).text;

describe("a catalog", () => {
  const PRICING = `
features:
  - { key: storage, name: Storage, kind: quantity, unit: GB, group: Files }
  - { key: calls, name: API calls, kind: metered, resets: month, unit: call }
  - { key: support, name: Support, kind: setting }
plans:
  - { key: pro, name: Pro, rank: 2, price: { amount: 19.5, currency: USD, every: month }, overage: [calls], features: { storage: 0.5, support: [Email, Chat] } }
addOns:
  - { key: pack, name: Pack, plans: [pro], requires: [], excludes: [], features: { calls: 50000 } }
`;

  test("reads the same after it is written", () => {
    const catalog = must(readCatalog(PRICING));
    expect(must(readCatalog(writeCatalog(catalog)))).toEqual(catalog);
  });

  test.each([
    ["resets: month, ", "", "Line 4, features.1.resets: is missing."],
    [
      "kind: setting",
      "kind: setting, perSeat: true",
      "Line 5, features.2.perSeat: means nothing for the kind setting.",
    ],
    ["overage: [calls]", "overage: [support]", "names support, and there is no such quantity or meter."],
    ["requires: []", "requires: [pack]", "names pack, and there is no such other add-on."],
    ["[Email, Chat]", "true", "plans.0.features.support: must be a number from 0, a line"],
    ["unit: GB,", "countsSeats: true,", "must be a whole number of seats"],
    ["currency: USD", "currency: dollars", "must be a currency's code"],
  ])("is refused with %s written as “%s”", (good, bad, cause) => {
    expect(readCatalog(PRICING.replace(good, bad)).message).toContain(cause);
  });
});

test("a per-seat allowance follows the seats, packs add up, and fractions are exact", async () => {
  const world = await demoWorld();
  const [{ api, read }, alex] = [await reporterFor(world), new Desk(world)];
  must(
    await editCatalog(world, (catalog) => {
      planIn(catalog, "pro").features["test-runs"] = 0.1;
      catalog.addOns.find(({ key }) => key === "test-pack").features["test-runs"] = 0.1;
    }),
  );
  await api("/accounts/initech/subscriptions/s", {
    plan: "pro",
    status: "active",
    seats: 3,
    addOns: [{ key: "test-pack", quantity: 3 }],
  });
  expect((await read("initech", "test-runs")).value).toBe(0.6);
  await alex.apply("hooli", contract("build-pack"));
  await alex.apply("hooli", contract("build-pack"));
  expect((await read("hooli")).value).toBe(5000);
});

test("an add-on is refused without what it requires, beside what excludes it, and once it is retired", async () => {
  const world = await demoWorld();
  const alex = new Desk(world);
  must(
    await editCatalog(world, ({ addOns: [analytics, builds] }) => {
      analytics.requires = ["build-pack"];
      builds.excludes = ["test-pack"];
    }),
  );
  expect(await alex.tryPrepare("hooli", contract("analytics"))).toMatchObject({ code: "add-on.requires" });
  await alex.apply("hooli", contract("build-pack"));
  await alex.apply("hooli", contract("analytics"));
  expect(await alex.tryPrepare("hooli", contract("test-pack"))).toMatchObject({ code: "add-on.excluded" });

  must(
    await editCatalog(world, ({ addOns: [, builds] }) => Object.assign(builds, { retired: true, name: "Old pack" })),
  );
  expect(await alex.tryPrepare("hooli", contract("build-pack"))).toMatchObject({ code: "add-on.retired" });
  expect(await say(world, "/check Hooli builds")).toContain("2,000 from the Old pack add-on");
});

test("a feature whose use is on record is renamed or retired, and never removed", async () => {
  const world = await demoWorld();
  const removed = await editCatalog(world, (catalog) => {
    catalog.features = catalog.features.filter(({ key }) => key !== "build-minutes");
    for (const { features } of [...catalog.plans, ...catalog.addOns]) delete features["build-minutes"];
  });
  expect(removed).toMatchObject({ code: "catalog.in-use", message: expect.stringContaining("Retire it") });
  must(
    await editCatalog(world, ({ features }) =>
      Object.assign(
        features.find(({ key }) => key === "build-minutes"),
        { name: "CI minutes", retired: true },
      ),
    ),
  );
  expect(await say(world, "/check Hooli CI minutes")).toMatch(/1,000 of 1,000 CI minutes are used.*Pro plan\.$/);
  expect(
    await new Desk(world).tryPrepare("hooli", { kind: "grant", feature: "build-minutes", quantity: 1, days: 1 }),
  ).toMatchObject({ code: "feature.retired" });
});

describe("a setting", () => {
  const give = (value, feature = "sync-interval") => ({ kind: "grant", feature, value, days: 2 });

  test("where less is better, is granted only between what the account has and the best on offer", async () => {
    const world = await demoWorld();
    const alex = new Desk(world);
    for (const value of ["30", "0.5", "soon"])
      expect((await alex.tryPrepare("hooli", give(value))).message).toBe(
        "A grant cannot give that sync interval. It can be 5 minutes or 1 minute.",
      );
    await alex.apply("hooli", give("2"));
    expect(await say(world, "/check Hooli sync interval")).toMatch(
      /^Hooli has sync interval set to 2 minutes, from a grant until/,
    );
    world.advance(2 * DAY);
    expect((await alex.account("hooli")).has["sync-interval"]).toBe(15);
  });

  test("is replaced by an add-on's and then by a grant's, and keeps its type", async () => {
    const world = await demoWorld();
    const [{ read }, alex] = [await reporterFor(world), new Desk(world)];
    must(
      await editCatalog(world, (catalog) => {
        catalog.features.push(
          { key: "support", name: "Support", kind: "setting" },
          { key: "fee", name: "Fee", kind: "setting" },
        );
        Object.assign(planIn(catalog, "pro").features, { support: "Email", fee: 0 });
        catalog.addOns[0].features.support = ["Email", "Chat"];
        catalog.addOns[1].features.support = "24";
      }),
    );
    expect(await read("initech", "support")).toMatchObject({ entitled: false, value: null });
    expect(await read("hooli", "fee")).toMatchObject({ entitled: true, value: 0 });
    await alex.apply("hooli", contract("analytics"));
    expect((await read("hooli", "support")).value).toEqual(["Email", "Chat"]);
    await alex.apply("hooli", give("24", "support"));
    expect(await read("hooli", "support")).toMatchObject({ value: "24", sources: [{ kind: "grant" }] });
    expect(must(await verifyChain(world.operator, {}))).toMatchObject({ intact: true });
  });
});

describe("a plan's present customers", () => {
  async function keepingPro() {
    const world = await demoWorld();
    world.advance(HOUR);
    must(
      await editCatalog(
        world,
        (catalog) => {
          Object.assign(planIn(catalog, "pro").features, { seats: 10, sso: true });
        },
        ["pro"],
      ),
    );
    world.advance(HOUR);
    return { world, alex: new Desk(world), ...(await reporterFor(world)) };
  }

  test("keep what they have through later changes, while a new customer gets the current version", async () => {
    const { world, alex, api } = await keepingPro();
    await api("/accounts/initech/subscriptions/s", { plan: "pro", status: "active" });
    must(
      await editCatalog(world, (catalog) => Object.assign(planIn(catalog, "pro").features, { "build-minutes": 700 })),
    );
    expect((await alex.account("hooli")).has).toMatchObject({ seats: 35, sso: false, "build-minutes": 1000 });
    expect((await alex.account("mueller")).has).toMatchObject({ seats: 25, "build-minutes": 500 });
    expect((await alex.account("initech")).has).toMatchObject({ seats: 10, sso: true, "build-minutes": 700 });
    expect(await say(world, "/check Hooli sso")).toMatch(
      /because the account has Pro, as of \w+ 20\d\d, which does not include it\..*the current version of Pro/,
    );
  });

  test("are moved one at a time or all at once, and the past stays", async () => {
    const { world, alex } = await keepingPro();
    expect((await alex.prepare("hooli", { kind: "plan", plan: "pro" })).decision.outcome).toBe("denied");
    await alex.apply("mueller", { kind: "grant", feature: "sso", days: 1 });
    const { kept } = must(await viewCatalog(world.operator));
    expect(kept).toMatchObject([
      { version: 0, accounts: 1 },
      { version: 1, accounts: 2 },
    ]);
    must(await moveToPresentVersion(world.operator, { plan: "pro", version: 1 }));
    expect((await alex.account("hooli")).has).toMatchObject({ seats: 20, sso: true });
    expect((await alex.account("hooli", new Date(Number(START) + 1.5 * HOUR))).has.seats).toBe(35);

    must(await editCatalog(world, (catalog) => Object.assign(planIn(catalog, "pro").features, { seats: 25 })));
    const { effect } = await alex.apply("mueller", { kind: "plan", plan: "pro" });
    expect(effect.entitlements).toContainEqual({ feature: "build-minutes", before: 500, after: 1000 });
    expect(must(await viewCatalog(world.operator)).kept).toEqual([]);
    expect(must(await verifyChain(world.operator, {}))).toMatchObject({ intact: true });
  });

  test("keep it over a late renewal, and lose it by canceling", async () => {
    const { world, alex, api } = await keepingPro();
    const state = (body) => api("/accounts/hooli/subscriptions/s", { plan: "pro", ...body });
    world.advance(80 * DAY);
    await state({ status: "active", startedAt: world.workspace.clock().toISOString() });
    expect((await alex.account("hooli")).has.seats).toBe(25);
    world.advance(DAY);
    await state({ status: "canceled" });
    world.advance(DAY);
    await state({ status: "active", startedAt: world.workspace.clock().toISOString() });
    expect((await alex.account("hooli")).has.seats).toBe(10);
  });
});

test("add-ons that exclude each other are noted when billing states both", async () => {
  const world = await demoWorld();
  must(await editCatalog(world, ({ addOns }) => Object.assign(addOns[0], { excludes: ["build-pack"] })));
  const { api } = await reporterFor(world);
  const concerns = async (addOns) => {
    await api("/accounts/initech/subscriptions/s", { plan: "pro", status: "active", addOns });
    return must(await viewAccount(world.as("alex"), { accountId: world.accountId("initech") })).concerns;
  };
  expect(await concerns(["analytics"])).toEqual([]);
  expect(await concerns(["analytics", "build-pack"])).toMatchObject([
    { kind: "add-on-excluded", subject: "analytics" },
  ]);
});
