import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { deliveries } from "@/db/schema";
import { startReceiver } from "@/e2e/servers/receiver";
import { BOUNDS } from "@/lib/base/bounds";
import { DAY, HOUR } from "@/lib/base/time/span";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { announceChanges, repair } from "@/lib/host/jobs/run-jobs";
import { QUEUE_RULES } from "@/lib/kernel/jobs/queues";
import { placeHold } from "@/lib/records/accounts/holds";
import { applyCatalog } from "@/lib/records/catalog/apply-catalog";
import { apiClient, newKey } from "@/lib/testing/api";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { entitlementsOf, importFile } from "@/lib/testing/imports";
import { editCatalog } from "@/lib/testing/usage";
import { demoWorld, must } from "@/lib/testing/world";
import { replayDeliveries } from "./deliveries";
import { addEndpoint, removeEndpoint, rotateEndpointSecret, switchEndpointOn, viewWebhooks } from "./endpoints";
import { post } from "./post";

const A_DAY_OF_SSO = { kind: "grant", feature: "sso", days: 1 };

async function listening() {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  return receiver;
}

async function subscribed() {
  const [world, receiver] = [await demoWorld({ WEBHOOK_ALLOW_PRIVATE: "true" }), await listening()];
  const { id, secret } = must(await addEndpoint(world.operator, { url: receiver.url }));
  return {
    world,
    receiver,
    endpointId: id,
    /** What has come since it was last asked, as the library verifies it. */
    async events() {
      await runDueJobs(world);
      return receiver.received
        .splice(0)
        .map(({ body, headers }) => ({ id: headers["webhook-id"], ...new Webhook(secret).verify(body, headers) }))
        .sort((a, b) => a.data.account.localeCompare(b.data.account) || a.data.sequence - b.data.sequence);
    },
  };
}
const accountsIn = (events) => events.map(({ data }) => data.account);

test("a change is sent once it has committed, with the resolved state, and so is its end", async () => {
  const { world, events } = await subscribed();
  const alex = new Desk(world);
  const change = await alex.prepare("initech", A_DAY_OF_SSO);
  expect(await events()).toEqual([]);
  await alex.confirm(change);
  expect((await alex.card(change)).delivery).toBe("pending");
  const { has, ...resolved } = await entitlementsOf(world, "initech");
  const allowances = resolved.entitlements.map(({ used, remaining, reportedAt, resetsAt, ...allowance }) => allowance);
  const state = { ...resolved, entitlements: allowances };
  expect(await events()).toMatchObject([{ type: "entitlements.changed", data: { sequence: 1, ...state } }]);
  expect((await alex.card(change)).delivery).toBe("delivered");

  world.advance(DAY - 1);
  expect(await events()).toEqual([]);
  world.advance(1);
  const [{ data }] = await events();
  expect([data.sequence, has.sso, data.entitlements.find(({ feature }) => feature === "sso").value]).toEqual([
    2,
    true,
    false,
  ]);
});

test("what is refused or only tried sends nothing", async () => {
  const { world, events } = await subscribed();
  expect((await new Desk(world).ask("initech", { ...A_DAY_OF_SSO, days: 30 })).state).toBe("awaiting-approval");
  await importFile(world, "id,plan\ninitech,pro", { dryRun: true });
  expect(await events()).toEqual([]);
});

test("a hold, an import, the API, the catalog and a trial's end each reach the accounts that they change", async () => {
  const { world, events } = await subscribed();
  must(await placeHold(world.as("sam"), { accountId: world.accountId("acme"), reason: "Chargeback" }));
  expect(await events()).toMatchObject([{ data: { account: "acme", reasons: ["account.suspended"] } }]);

  await importFile(world, "id,plan\nkiln,business");
  await apiClient(world, await newKey(world))("/accounts/globex/subscriptions/s", {
    plan: "business",
    status: "active",
  });
  expect(accountsIn(await events())).toEqual(["globex", "kiln"]);

  const catalog = catalogSchema.parse(demoCatalog);
  catalog.plans[1].features.seats = 30;
  must(await applyCatalog(world.operator, { catalog, basedOn: 1 }));
  expect(accountsIn(await events())).toEqual(["hooli", "wayne"]);

  world.advance(6 * DAY);
  expect(await events()).toMatchObject([{ data: { account: "wayne", plan: "free", sequence: 2 } }]);
});

test("a member's new roles are sent", async () => {
  const { world, events } = await subscribed();
  const alex = new Desk(world);
  const caseId = await alex.open("acme", "olivia@acme.example");
  await alex.confirm(await alex.prepareIn(caseId, { kind: "role", give: "admin" }, "carol@acme.example"));
  const [event] = (await events()).filter(({ type }) => type === "member.roles-changed");
  expect(event.data).toMatchObject({ account: "acme", email: "carol@acme.example", previousRoles: ["viewer"] });
  expect(event.data.roles.toSorted()).toEqual(["admin", "viewer"]);
});

test("a failing delivery is tried again under its id for days, given up in the log, and replayed", async () => {
  const { world, receiver, events } = await subscribed();
  const alex = new Desk(world);
  receiver.answer.status = 500;
  const card = await alex.apply("initech", A_DAY_OF_SSO);
  const { retryLimit, retryDelayMax } = QUEUE_RULES.webhooks;
  const tries = [];
  for (let round = 0; round < retryLimit + 3; round++) tries.push(...(await events()));
  expect([tries.length, new Set(tries.map(({ id }) => id)).size]).toEqual([retryLimit + 1, 1]);
  const pauses = Array.from({ length: retryLimit }, (_, index) => Math.min(2 ** (index + 1), retryDelayMax) * 1000);
  expect(pauses.reduce((a, b) => a + b)).toBeGreaterThan(2.5 * DAY);
  expect((await alex.card(card)).delivery).toBe("failed");
  const { log } = must(await viewWebhooks(world.operator, { undelivered: true, page: 1 }));
  expect(log.rows).toMatchObject([{ account: "initech", state: "failed", outcome: "Answered 500" }]);

  receiver.answer.status = 204;
  world.advance(HOUR);
  must(await replayDeliveries(world.operator, {}));
  expect(await events()).toEqual([tries[0]]);
  expect((await alex.card(card)).delivery).toBe("delivered");
});

test("a removed endpoint gets no more, and the log is kept for 30 days", async () => {
  const { world, events, endpointId } = await subscribed();
  await importFile(world, "id,plan\nkiln,pro");
  expect(await events()).toHaveLength(1);
  world.advance(BOUNDS.deliveriesKept);
  await repair(world.workspace);
  expect(await world.db.$count(deliveries)).toBe(0);

  await importFile(world, "id,plan\nkiln,business");
  must(await removeEndpoint(world.operator, { endpointId }));
  expect(await events()).toEqual([]);
});

test("without WEBHOOK_ALLOW_PRIVATE, a private address is refused when it is added, and again when it is connected to", async () => {
  const [world, receiver] = [await demoWorld(), await listening()];
  const { port } = new URL(receiver.url);
  const posting = { id: "1", secrets: ["whsec_c2VjcmV0"], body: "{}" };
  for (const host of ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"]) {
    const url = `https://${host}:${port}/`;
    expect((await addEndpoint(world.operator, { url })).code).toBe("webhook.url-private");
    expect((await post({ ...posting, url }, false)).outcome).toContain("WEBHOOK_ALLOW_PRIVATE");
  }
  expect((await post({ ...posting, url: receiver.url }, false)).outcome).toContain("https://");
  expect(receiver.received).toEqual([]);
});

test("a redirect is not followed", async () => {
  const [receiver, elsewhere] = [await listening(), await listening()];
  receiver.answer = { status: 307, headers: { location: elsewhere.url } };
  const posting = { id: "1", url: receiver.url, secrets: ["whsec_c2VjcmV0"], body: "{}" };
  expect(await post(posting, true)).toMatchObject({ delivered: false, outcome: "Answered 307" });
  expect(elsewhere.received).toEqual([]);
});

test("only an admin adds endpoints, and ten at most", async () => {
  const { world, receiver } = await subscribed();
  const add = async (actor, url = receiver.url) => (await addEndpoint(actor, { url })).code;
  expect([await add(world.as("sam")), await add(world.operator, "hooks")]).toEqual([
    "policy.roles",
    "webhook.url-invalid",
  ]);
  for (let count = 1; count < BOUNDS.webhookEndpoints; count++) expect(await add(world.operator)).toBe(undefined);
  expect(await add(world.operator)).toBe("webhook.too-many");
});

const endpointOf = async (world) =>
  must(await viewWebhooks(world.operator, { undelivered: false, page: 1 })).endpoints[0];

test("an endpoint that hangs holds up no other", async () => {
  const { world, receiver } = await subscribed();
  const hanging = Object.assign(await listening(), { answer: "never" });
  must(await addEndpoint(world.operator, { url: hanging.url }));
  for (let seats = 26; seats < 30; seats++) {
    must(await editCatalog(world, ({ plans }) => plans.map(({ features }) => Object.assign(features, { seats }))));
    await announceChanges(world.workspace);
  }
  const each = (await world.db.$count(deliveries)) / 2;
  const running = runDueJobs(world);
  await expect.poll(() => receiver.received.length, { timeout: 12_000 }).toBe(each);
  expect([each > 20, hanging.received.length < 8]).toEqual([true, true]);
  await hanging.close();
  await running;
}, 30_000);

test("Retry-After pauses the whole endpoint, and 410 switches it off until an admin switches it on", async () => {
  const { world, receiver, endpointId, events } = await subscribed();
  const grant = (account) => new Desk(world).apply(account, A_DAY_OF_SSO);
  receiver.answer = { status: 429, headers: { "retry-after": "120" } };
  await grant("initech");
  expect(accountsIn(await events())).toEqual(["initech"]);
  await grant("hooli");
  world.advance(119_000);
  expect(await events()).toEqual([]);
  receiver.answer = { status: 200 };
  world.advance(1000);
  expect(accountsIn(await events())).toEqual(["hooli", "initech"]);

  receiver.answer = { status: 410 };
  await grant("wayne");
  expect(accountsIn(await events())).toEqual(["wayne"]);
  await grant("mueller");
  expect(await events()).toEqual([]);
  expect(await new Desk(world, "robin").notices()).toEqual(["A webhook endpoint is not taking events"]);
  receiver.answer = { status: 200 };
  world.advance(1000);
  must(await switchEndpointOn(world.operator, { endpointId }));
  must(await replayDeliveries(world.operator, {}));
  expect(accountsIn(await events())).toEqual(["mueller", "wayne"]);
});

test("the admins are told once of an endpoint that has failed for an hour", async () => {
  const { world, receiver, events } = await subscribed();
  receiver.answer = { status: 500 };
  await new Desk(world).apply("initech", A_DAY_OF_SSO);
  const told = [];
  for (const minutes of [0, 59, 1, 60]) {
    world.advance(minutes * 60_000);
    await events();
    told.push((await new Desk(world, "robin").notices()).length);
  }
  expect(told).toEqual([0, 0, 1, 1]);
  receiver.answer = { status: 200 };
  await events();
  expect(await endpointOf(world)).toMatchObject({ failingSince: null });
});

test("after a rotation both secrets verify for a day, and then the new one alone", async () => {
  const { world, receiver, endpointId, events } = await subscribed();
  const secret = must(await rotateEndpointSecret(world.operator, { endpointId }));
  async function sent(account) {
    await new Desk(world).apply(account, { ...A_DAY_OF_SSO, days: 5 });
    await runDueJobs(world);
    const { body, headers } = receiver.received.at(-1);
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ data: { account } });
    return events();
  }
  expect(await sent("initech")).toHaveLength(1);
  world.advance(24 * 3_600_000);
  await expect(sent("hooli")).rejects.toThrow("No matching signature");
});
