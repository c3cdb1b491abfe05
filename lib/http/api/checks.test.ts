import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { latch } from "@/e2e/servers/scripted-llm/script";
import { DAY, MINUTE } from "@/lib/base/time/span";
import { projectAccounts } from "@/lib/host/jobs/run-jobs";
import { memoryOf } from "@/lib/records/checks/last-known";
import { revokeKey } from "@/lib/staff/api-keys/keys";
import { apiClient, newKey } from "@/lib/testing/api";
import { addMember } from "@/lib/testing/customers";
import { Desk } from "@/lib/testing/desk";
import { editCatalog, reporterFor, usageEvent } from "@/lib/testing/usage";
import { demoWorld, must } from "@/lib/testing/world";
import { readEntitlements } from "./reads";

/** No read of an account gets an answer until the function that this returns is called. */
async function silence({ db }) {
  const [locked, released] = [latch(), latch()];
  const holding = db.transaction(async (tx) => {
    await tx.execute(sql`lock table accounts in access exclusive mode`);
    locked.open();
    await released.opened;
  });
  await locked.opened;
  const end = () => Promise.resolve(released.open()).then(() => holding);
  onTestFinished(end);
  return end;
}

const checking = (api) => async (account) => {
  const { status, headers, body } = await api(`/accounts/${account}/entitlements`);
  const of = (key) => body.entitlements?.find(({ feature }) => feature === key);
  return {
    status,
    retryAfter: headers.get("retry-after"),
    ...body,
    sso: of("sso")?.entitled,
    builds: of("build-minutes"),
  };
};

test("a check says what the rows say after every kind of write, and is never a commit behind", async () => {
  const world = await demoWorld();
  const [{ api, send }, blair] = [await reporterFor(world), new Desk(world, "blair")];
  const writes = [
    () => {},
    () => blair.apply("hooli", { kind: "grant", feature: "sso", days: 3 }),
    () => blair.apply("hooli", { kind: "revoke", feature: "sso" }),
    () => blair.apply("hooli", { kind: "block", feature: "api-access" }),
    () => blair.apply("mueller", { kind: "plan", plan: "pro", toCurrent: true }),
    () => blair.apply("AC-682", { kind: "cancel", when: "term-end" }),
    () => send(usageEvent("initech", 100)),
    () => addMember(world, world.accountId("hooli"), { name: "Kim", email: "kim@hooli.example" }),
    () => projectAccounts(world.workspace),
    () => api("/accounts/acme/seats", { inUse: 77 }),
    () => blair.apply("initech", { kind: "parent", otherId: "Cyberdyne" }),
    () => send(usageEvent("cyberdyne", 5)),
    () => blair.apply("acme", { kind: "merge", otherId: "Acme Labs" }),
    () => editCatalog(world, ({ plans }) => Object.assign(plans[1].features, { sso: true })),
    () => world.db.execute(sql`delete from holds`),
    () => world.advance(20 * DAY),
  ];
  for (const write of writes) {
    world.advance(MINUTE);
    await write();
    for (const externalId of [
      "hooli",
      "mueller",
      "AC-682",
      "initech",
      "acme",
      "acme-labs",
      "umbrella",
      "cyberdyne",
      "tyrell",
    ])
      expect((await api(`/accounts/${externalId}/entitlements`)).body).toEqual(
        JSON.parse(JSON.stringify(must(await readEntitlements(world.operator, { externalId })))),
      );
  }
}, 60_000);

test("while the database is silent, a known account is answered for the present instant, and says how old that is", async () => {
  const world = await demoWorld();
  const [key, unseenKey, revoked] = [await newKey(world), await newKey(world), await newKey(world)];
  const [check, withRevoked] = [checking(apiClient(world, key)), checking(apiClient(world, revoked))];
  await new Desk(world).apply("hooli", { kind: "grant", feature: "sso", days: 1 });
  world.advance(DAY - 10 * MINUTE);
  expect(await withRevoked("hooli")).toMatchObject({ sso: true });
  must(
    await revokeKey(world.operator, { key: revoked.split("_")[1].replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-") }),
  );
  expect(await withRevoked("hooli")).toMatchObject({ status: 401 });
  expect(await check("hooli")).not.toHaveProperty("stale");

  const end = await silence(world);
  world.advance(5 * MINUTE);
  expect(await check("hooli")).toMatchObject({
    sso: true,
    builds: { entitled: false, used: 1000 },
    stale: true,
    ageSeconds: 300,
  });
  world.advance(5 * MINUTE);
  expect(await check("hooli")).toMatchObject({ sso: false, ageSeconds: 600 });
  expect(await check("initech")).toMatchObject({ status: 503, retryAfter: "5", code: "database.unavailable" });
  expect(await checking(apiClient(world, unseenKey))("hooli")).toMatchObject({ status: 503 });
  expect([401, 503]).toContain((await withRevoked("hooli")).status);
  world.advance(50 * MINUTE);
  expect(await check("hooli")).toMatchObject({ status: 503 });

  await end();
  await expect.poll(() => check("initech")).toMatchObject({ status: 200 });
  expect(await check("hooli")).not.toHaveProperty("stale");
});

test("STALE_CHECK_MINUTES=0 answers no check from memory", async () => {
  const world = await demoWorld({ STALE_CHECK_MINUTES: "0" });
  const check = checking(apiClient(world, await newKey(world)));
  await check("hooli");
  await silence(world);
  expect(await check("hooli")).toMatchObject({ status: 503 });
});

test("what is remembered is bounded, and the account that was asked about longest ago goes first", async () => {
  const world = await demoWorld();
  await checking(apiClient(world, await newKey(world)))("hooli");
  const { accounts } = memoryOf(world.workspace);
  const hooli = accounts.get("hooli");
  expect(hooli.bytes).toBeGreaterThan(1000);
  for (let number = 0; number <= (48 * 2 ** 20) / hooli.bytes; number++) accounts.set(String(number), hooli);
  expect(accounts.has("hooli")).toBe(false);
});
