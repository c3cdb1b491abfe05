import { OFREPProvider } from "@openfeature/ofrep-provider";
import { OpenFeature } from "@openfeature/server-sdk";
import { expect, onTestFinished, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { DAY } from "@/lib/base/time/span";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { applyCatalog } from "@/lib/records/catalog/apply-catalog";
import { newKey, senderOf } from "@/lib/testing/api";
import { Desk } from "@/lib/testing/desk";
import { editCatalog } from "@/lib/testing/usage";
import { demoWorld, must } from "@/lib/testing/world";
import { toResponse } from "./exchange";
import { evaluateFlags } from "./ofrep";

async function connected() {
  const world = await demoWorld();
  const authorization = `Bearer ${await newKey(world, ["entitlements:read"])}`;
  const answer = (request) =>
    evaluateFlags(senderOf(world, request), request, request.url.split("/flags/")[1]).then(toResponse);
  const provider = new OFREPProvider({
    baseUrl: "http://127.0.0.1",
    headers: [["Authorization", authorization]],
    fetchImplementation: (...request) => answer(new Request(...request)),
  });
  await OpenFeature.setProviderAndWait(provider);
  onTestFinished(() => OpenFeature.clearProviders());
  const all = (body, headers = {}) =>
    answer(
      new Request("http://127.0.0.1/ofrep/v1/evaluate/flags", {
        method: "POST",
        body,
        headers: { authorization, ...headers },
      }),
    );
  return { world, all, client: OpenFeature.getClient() };
}

const INITECH = { targetingKey: "initech" };

test("the OpenFeature SDK sees a grant on its first check after Confirm, and sees it gone at its end", async () => {
  const { world, client } = await connected();
  const alex = new Desk(world);
  const change = await alex.prepare("initech", { kind: "grant", feature: "sso", days: 7 });
  expect(await client.getBooleanValue("sso", true, INITECH)).toBe(false);
  await alex.confirm(change);
  expect(await client.getBooleanValue("sso", false, INITECH)).toBe(true);
  world.advance(7 * DAY - 1);
  expect(await client.getBooleanValue("sso", false, INITECH)).toBe(true);
  world.advance(1);
  expect(await client.getBooleanValue("sso", true, INITECH)).toBe(false);
});

test("no answer is older than the last commit, however many reads race with it", async () => {
  const { world, client } = await connected();
  const alex = new Desk(world);
  const seats = () => client.getNumberValue("seats", -1, INITECH);
  for (const expected of [4, 5, 6]) {
    const change = await alex.prepare("initech", { kind: "grant", feature: "seats", quantity: 1, days: 1 });
    await Promise.all([seats(), seats(), alex.confirm(change), seats(), seats()]);
    expect(await seats()).toBe(expected);
  }
});

test("a quantity is a number, 0 when lacking, and 2^31 − 1 with a mark when unlimited", async () => {
  const { client } = await connected();
  const seatsOf = (targetingKey) => client.getNumberDetails("seats", -1, { targetingKey });
  expect(await seatsOf("hooli")).toMatchObject({ value: 35, flagMetadata: {} });
  expect(await seatsOf("globex")).toMatchObject({ value: 0 });
  expect(await seatsOf("cyberdyne")).toMatchObject({ value: 2_147_483_647, flagMetadata: { unlimited: true } });
});

test("a finite quantity stays below unlimited, however large", async () => {
  const { world, client } = await connected();
  for (const [index, seats] of [2_147_483_646, 2_147_483_647, 5e12].entries()) {
    const catalog = catalogSchema.parse(demoCatalog);
    catalog.plans.find(({ key }) => key === "free").features.seats = seats;
    must(await applyCatalog(world.operator, { catalog, basedOn: index + 1 }));
    const { value, variant, flagMetadata } = await client.getNumberDetails("seats", -1, INITECH);
    expect([value, variant, flagMetadata]).toEqual([2_147_483_646, "limited", {}]);
  }
});

test("every answer has a variant, alone or among all", async () => {
  const { client, all } = await connected();
  for (const [targetingKey, key, value, variant] of [
    ["cyberdyne", "sso", true, "on"],
    ["initech", "sso", false, "off"],
    ["hooli", "seats", 35, "limited"],
    ["globex", "seats", 0, "limited"],
    ["cyberdyne", "seats", 2_147_483_647, "unlimited"],
  ]) {
    const context = { targetingKey };
    const alone =
      key === "sso" ? client.getBooleanDetails(key, !value, context) : client.getNumberDetails(key, -1, context);
    expect(await alone).toMatchObject({ value, variant });
    const { flags } = await (await all(JSON.stringify({ context }))).json();
    expect(flags).toContainEqual(expect.objectContaining({ key, value, variant }));
  }
});

test("what cannot be answered gives the caller's default, with the protocol's code", async () => {
  const { client, all } = await connected();
  for (const [flag, context, errorCode] of [
    ["teleport", INITECH, "FLAG_NOT_FOUND"],
    ["sso", {}, "TARGETING_KEY_MISSING"],
    ["sso", { targetingKey: "nobody" }, "INVALID_CONTEXT"],
  ])
    expect(await client.getBooleanDetails(flag, true, context)).toMatchObject({ value: true, errorCode });
  expect(await (await all("{")).json()).toMatchObject({ errorCode: "PARSE_ERROR" });
  expect((await all("{}", { authorization: "" })).status).toBe(401);
});

test("an ETag holds until a value changes", async () => {
  const { world, all } = await connected();
  const body = JSON.stringify({ context: { targetingKey: "hooli" } });
  const first = await all(body);
  expect((await first.json()).flags).toHaveLength(demoCatalog.features.length);
  const again = async () => (await all(body, { "If-None-Match": first.headers.get("etag") })).status;
  world.advance(DAY);
  expect(await again()).toBe(304);
  world.advance(14 * DAY);
  expect(await again()).toBe(200);
});

test("a meter is a boolean with its figures, and a setting is its value", async () => {
  const { world, client } = await connected();
  must(
    await editCatalog(world, ({ features, plans }) => {
      features.push(
        { key: "pay-by", name: "Pay by", kind: "setting" },
        { key: "support", name: "Support", kind: "setting" },
      );
      Object.assign(plans[1].features, { "pay-by": ["Card", "Invoice"], support: "Email" });
    }),
  );
  const HOOLI = { targetingKey: "hooli" };
  expect(await client.getBooleanDetails("build-minutes", true, HOOLI)).toMatchObject({
    value: false,
    flagMetadata: { allowance: 1000, used: 1000, remaining: 0, resetsAt: expect.any(String) },
  });
  const unknown = await client.getBooleanDetails("build-minutes", false, INITECH);
  expect([unknown.value, Object.keys(unknown.flagMetadata)]).toEqual([true, ["allowance", "resetsAt"]]);
  expect(await client.getNumberValue("sync-interval", 0, HOOLI)).toBe(15);
  expect(await client.getStringValue("support", "", HOOLI)).toBe("Email");
  expect(await client.getStringValue("support", "None", INITECH)).toBe("None");
  expect(await client.getObjectValue("pay-by", {}, HOOLI)).toEqual({ values: ["Card", "Invoice"] });
});
