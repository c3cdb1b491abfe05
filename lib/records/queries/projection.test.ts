import { eq, sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { insertMany } from "@/db/bulk";
import { accounts, addOns, blocks, grants, holds, keptPlans, schedules, staleAccounts, terms } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { covers, DAY, later } from "@/lib/base/time/span";
import { compareValues } from "@/lib/domain/catalog/allowances";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import { grantSpan, isTemporary } from "@/lib/domain/entitlements/account-facts";
import { entitlementAt, isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import { nextEnd } from "@/lib/domain/entitlements/overview";
import { STATES, standingAt } from "@/lib/domain/entitlements/standing";
import { sizeOf } from "@/lib/domain/features/amount";
import { hasReached } from "@/lib/domain/usage/use";
import { projectAccounts } from "@/lib/host/jobs/run-jobs";
import { loadCatalog } from "@/lib/kernel/operation/load-catalog";
import { operation } from "@/lib/kernel/operation/operation";
import { loadUnchecked, mayReadAccount } from "@/lib/records/accounts/load-account";
import { accountRow } from "@/lib/records/accounts/rows";
import { loadUseOfEach } from "@/lib/records/usage/load-use";
import { FULL } from "@/lib/testing/full";
import { editCatalog, reporterFor } from "@/lib/testing/usage";
import { demoWorld, must, START } from "@/lib/testing/world";
import { openQuery } from "./open-query";
import { selectIds } from "./select-ids";
import { countAccounts, totalsOf } from "./totals";

const day = (offset) => later(START, offset * DAY);
const span = fc
  .record({ from: fc.integer({ min: -4, max: 2 }), length: fc.integer({ min: 1, max: 6 }) })
  .map(({ from, length }) => ({ startsAt: day(from), endsAt: day(from + length) }));
const some = (fields, maxLength = 1) =>
  fc.array(
    fc.tuple(fc.record(fields, { noNullPrototype: true }), span).map(([own, dates]) => ({ ...dates, ...own })),
    { maxLength },
  );
const deal = { reference: "C", values: { sso: false, "build-minutes": 777 }, shared: [] };
const history = fc.record({
  terms: some(
    {
      plan: fc.constantFrom("pro", "business", "enterprise"),
      source: fc.constantFrom("payment", "payment", "contract", "trial", "courtesy"),
      canceled: fc.boolean(),
      seats: fc.constantFrom(null, 7, 60),
    },
    3,
  ).map((rows) => rows.map((row) => ({ ...row, contract: row.source === "contract" ? deal : null }))),
  grants: some(
    {
      feature: fc.constantFrom("sso", "seats", "build-minutes"),
      paid: fc.boolean(),
      revokedAt: fc.constantFrom(null, null, day(3)),
    },
    2,
  ).map((rows) => rows.map((row) => ({ ...row, quantity: row.feature === "sso" ? null : 40 }))),
  addOns: some({ addOn: fc.constantFrom("analytics", "build-pack"), quantity: fc.constantFrom(1, 2) }),
  holds: some({}).map((rows) => rows.filter(({ startsAt }) => startsAt < day(-2))),
  blocks: some({ feature: fc.constantFrom("sso", "api-access") }),
  keptPlans: some({ plan: fc.constant("pro"), version: fc.constant(1) }),
  schedules: fc.array(fc.record({ at: fc.constantFrom(day(1), day(2)), plan: fc.constantFrom(null, "pro") }), {
    maxLength: 1,
  }),
  used: fc.constantFrom(undefined, 0, 90, 900, 20_000),
});

const has = (key) => (one) => isEntitled(one.entitlement(key));
const isOf = (kind) => (source) => (source.kind === "plan" ? source.term : source.kind) === kind;
const known = (test) => (one) => (one.use.used === null ? null : test(one.use));

/** Each test beside what it means, in terms of the engine's own answers about the whole account. Null is unknown. */
const MEANINGS = [
  ...STATES.filter((state) => state !== "none").map((state) => [
    `state:${state}`,
    ({ standing }) => standing.state === state,
  ]),
  ["state:none", ({ standing }) => standing.state === "none"],
  ["plan:pro,business", ({ standing }) => ["pro", "business"].includes(standing.plan)],
  [
    "version:earlier",
    ({ account, catalog, at, standing }) =>
      Boolean(standing.covering[0] && planAt(account, catalog, standing.plan, at).asOf),
  ],
  ["has:sso", has("sso")],
  ["has:api-access,advanced-analytics", (one) => has("api-access")(one) || has("advanced-analytics")(one)],
  ["value.seats>50", (one) => sizeOf(one.entitlement("seats").value) > 50],
  ["value.build-minutes:777", (one) => one.entitlement("build-minutes").value === 777],
  ["value.sync-interval<=15", (one) => has("sync-interval")(one) && one.entitlement("sync-interval").value <= 15],
  ...["grant", "trial", "contract", "add-on"].map((kind) => [
    `source.build-minutes:${kind}`,
    (one) => one.entitlement("build-minutes").sources.some(isOf(kind)),
  ]),
  [
    "gifted:seats",
    ({ account, catalog, at, entitlement }) => {
      const own = {
        ...account,
        terms: account.terms.filter((term) => !isTemporary(term)),
        grants: account.grants.filter(({ paid }) => paid),
      };
      const [seats] = catalog.features;
      return (
        compareValues(catalog, seats, entitlement("seats").value, entitlementAt(own, catalog, seats, at).value) > 0
      );
    },
  ],
  ["grant:*", ({ account, at }) => account.grants.some((grant) => covers(grantSpan(grant), at))],
  ["block:sso", (one) => Boolean(one.entitlement("sso").blocked)],
  ["add-on:analytics", ({ account, at }) => account.addOns.some((row) => row.addOn === "analytics" && covers(row, at))],
  ["ends<=2d", ({ account, at }) => new Date(nextEnd(account, at)?.endsAt) <= later(at, 2 * DAY)],
  [
    "ends.grant<=1d",
    ({ account, at }) => account.grants.map(grantSpan).some(({ endsAt }) => endsAt > at && endsAt <= later(at, DAY)),
  ],
  ["used.build-minutes>=80%", known((use) => hasReached(80, use))],
  ["used.build-minutes<100", known(({ used }) => used < 100)],
];

const anyOf = (values) => (values.includes(true) ? true : values.includes(null) ? null : false);
const not = (value) => (value === null ? null : !value);
const { filter } = fc.letrec((tie) => ({
  filter: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...MEANINGS),
    tie("filter").map(([text, means]) => [`not (${text})`, (one) => not(means(one))]),
    fc
      .tuple(tie("filter"), tie("filter"))
      .map(([a, b]) => [`(${a[0]}) or (${b[0]})`, (one) => anyOf([a[1](one), b[1](one)])]),
    fc
      .tuple(tie("filter"), tie("filter"))
      .map(([a, b]) => [`(${a[0]}) (${b[0]})`, (one) => not(anyOf([not(a[1](one)), not(b[1](one))]))]),
  ),
}));

const compare = operation(
  { name: "test", needs: "account.search", kind: "read", audit: "optional" },
  async (op, { past, filters }) => {
    const at = past ?? op.now();
    const catalog = await loadCatalog(op.db, at);
    const everyone = await loadUnchecked(
      op,
      (await op.db.select().from(accounts)).map(({ id }) => id),
    );
    const readable = everyone.filter((account) => mayReadAccount(op, account));
    const feature = (key) => catalog.features.find((one) => one.key === key);
    const uses = await loadUseOfEach(
      op,
      readable.map((account) => ({ account, feature: feature("build-minutes") })),
      catalog,
      past,
    );
    const all = readable.map((account, index) => ({
      ...{ account, catalog, at, use: uses[index], standing: standingAt(account, catalog, at) },
      entitlement: (key) => entitlementAt(account, catalog, feature(key), at),
    }));

    const sizes = [];
    for (const [where, means] of filters) {
      const open = must(await openQuery(op, { where, at: past?.toISOString() }));
      const those = (verdict) => all.filter((one) => means(one) === verdict).map(({ account }) => account.id);
      expect({ where, ids: (await selectIds(open)).sort(), ...(await totalsOf(open)) }).toEqual({
        where,
        ids: those(true).sort(),
        accounts: those(true).length,
        unknown: those(null).length,
      });
      sizes.push(those(true).length);
    }
    return ok(sizes);
  },
);

async function write(world, histories) {
  for (const [name, table] of Object.entries({ terms, grants, addOns, holds, blocks, keptPlans, schedules })) {
    const rows = histories.flatMap((one) =>
      one[name].map((row) => ({ ...row, accountId: one.id, ...(name === "schedules" && { changeId: one.id }) })),
    );
    await insertMany(world.db, table, rows);
  }
}

test("queries agree with the engine, as rows, the catalog and the clock move, and about the past", async () => {
  const world = await demoWorld();
  const sample = (seed) => fc.sample(history, { seed, numRuns: FULL ? 600 : 150 });
  const histories = sample(1).map((rows) => ({ ...rows, id: crypto.randomUUID() }));
  await world.db
    .insert(accounts)
    .values(histories.map(({ id }) => ({ id, ...accountRow({ externalId: id, name: id }) })));
  await write(world, histories);
  const { report } = await reporterFor(world);
  for (const { id, used } of histories.slice(0, 60)) if (used !== undefined) await report(id, used);
  let round = 0;
  const agree = async (user, past) =>
    must(
      await compare(world.as(user), {
        past,
        filters: [...MEANINGS, ...fc.sample(filter, { seed: round++, numRuns: FULL ? 60 : 8 })],
      }),
    );

  expect((await agree("sam")).slice(0, MEANINGS.length)).not.toContain(0);
  world.advance(2 * DAY);
  await agree("alex");

  const edit = (catalog) => {
    catalog.fallbackPlan = "free";
    delete catalog.plans[1].features["api-access"];
  };
  must(await editCatalog(world, edit));
  await world.db.delete(blocks);
  await world.db.update(terms).set({ seats: 51 }).where(eq(terms.seats, 7));
  await write(
    world,
    sample(2).map((rows, index) => ({ ...rows, schedules: [], terms: [], id: histories[index].id })),
  );
  await projectAccounts(world.workspace);
  await agree("sam");
  await agree("alex", day(1));
  world.advance(25 * DAY);
  await agree("sam");
}, 120_000);

test("a query that would wait for too many changed accounts is refused until the background has caught up", async () => {
  const world = await demoWorld();
  await world.db.execute(
    sql`insert into ${staleAccounts} (account_id) select ${world.accountId("acme")}::uuid from generate_series(1, 20001)`,
  );
  const count = () => countAccounts(world.as("sam"), { where: "plan:pro" });
  expect(await count()).toMatchObject({ code: "query.catching-up", retryAfterSeconds: 60 });
  await projectAccounts(world.workspace);
  expect(must(await count()).accounts).toBe(3);
});
