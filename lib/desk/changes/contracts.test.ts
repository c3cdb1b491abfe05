import { describe, expect, test } from "vitest";
import { must } from "@/lib/base/result";
import { DAY, HOUR, later } from "@/lib/base/time/span";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { readTerms } from "@/lib/domain/contracts/read-terms";
import { memoryOf } from "@/lib/records/checks/last-known";
import { sweep } from "@/lib/testing/billing";
import { faultIn } from "@/lib/testing/chain";
import { Chat } from "@/lib/testing/chat";
import { Desk } from "@/lib/testing/desk";
import { entitlementsOf, importFile } from "@/lib/testing/imports";
import { editCatalog, reporterFor, usageEvent } from "@/lib/testing/usage";
import { demoWorld, START } from "@/lib/testing/world";

const DEAL = {
  kind: "contract",
  plan: "business",
  reference: "MSA-9",
  until: "2032-06-10",
  terms: "500 seats; no SSO; advanced analytics; Build pack x2; 5,000 build minutes; Sync interval = 2",
};

async function signed(deal = {}, account = "hooli") {
  const world = await demoWorld();
  const blair = new Desk(world, "blair");
  const card = await blair.apply(account, { ...DEAL, ...deal });
  const has = async (id = account, at = undefined) => (await entitlementsOf(world, id, at)).has;
  return { world, blair, card, has };
}
const say = async (world, text, user = "alex") => (await new Chat(world, user).say(text)).text;

describe("a contract", () => {
  test("is one approval, has values above and below its plan's, and answers name it", async () => {
    const { world, card, has } = await signed();
    expect(card.decision.unmet.map(({ code }) => code)).toContain("policy.contract-needs-approval");
    expect(await has()).toMatchObject({
      seats: 510,
      sso: false,
      "advanced-analytics": true,
      "build-minutes": 9000,
      "sync-interval": 2,
      "audit-log-export": true,
    });
    expect(await say(world, "/check Hooli advanced analytics")).toContain(
      "from the terms of the Business contract MSA-9",
    );
    expect(await say(world, "/check Hooli sso")).toContain("because contract MSA-9 leaves it out");
    expect(await faultIn(world)).toBeNull();
  });

  test("holds a lower value than the plan that is paid for beneath it, and edits to the catalog leave it alone", async () => {
    const { world, has } = await signed({ plan: "pro", terms: "200 build minutes" });
    must(
      await editCatalog(world, ({ plans }) => Object.assign(plans[1].features, { "build-minutes": 7000, seats: 30 })),
    );
    expect(await has()).toMatchObject({ "build-minutes": 200, seats: 40 });
  });

  test("is no gift, so a year of it leaves the days of a trial untouched", async () => {
    const { blair } = await signed({ plan: "pro", terms: "" }, "initech");
    expect(
      (await blair.ask("initech", { kind: "plan", plan: "business", days: 14 })).decision.unmet.map(({ code }) => code),
    ).not.toContain("policy.long-trial-needs-approval");
  });

  test.each([
    [{ terms: "teleportation" }, "contract.terms-invalid"],
    [{ terms: "SSO = 5" }, "contract.terms-invalid"],
    [{ terms: "2.5 seats" }, "contract.terms-invalid"],
    [{ terms: "SSO shared" }, "contract.terms-invalid"],
    [{ terms: "Analytics x2" }, "change.no-effect"],
    [{ reference: "ask ben@acme.example" }, "contract.reference-invalid"],
    [{ reference: undefined }, "contract.reference-missing"],
    [{ until: undefined }, "contract.end-missing"],
    [{ from: "2032-07-01" }, "change.ends-before-start"],
    [{ from: "2030-01-01", until: undefined, days: 30 }, "contract.over"],
  ])("%o is refused", async (fields, code) => {
    expect(await new Desk(await demoWorld()).tryPrepare("hooli", { ...DEAL, ...fields })).toMatchObject({ code });
  });

  test("starts later, and an approval that comes after its start still holds", async () => {
    const world = await demoWorld();
    const [blair, morgan] = [new Desk(world, "blair"), new Desk(world, "morgan")];
    await blair.apply("initech", { ...DEAL, from: "2031-07-01" });
    expect((await entitlementsOf(world, "initech")).has.seats).toBe(3);
    expect((await entitlementsOf(world, "initech", "2031-07-01")).has.seats).toBe(500);
    const card = await blair.ask("acme-labs", { ...DEAL, from: "2031-06-12" });
    world.advance(2 * DAY);
    expect(must(await morgan.approve(card)).state).toBe("applied");
  });

  test("an amendment keeps what it leaves out, and the past", async () => {
    const { world, blair, has } = await signed();
    world.advance(DAY);
    await blair.apply("hooli", { kind: "contract", amends: true, terms: "600 seats; SSO = plan; no Build pack" });
    expect(await has()).toMatchObject({ seats: 610, sso: true, "build-minutes": 5000, "sync-interval": 2 });
    expect(await has("hooli", later(START, HOUR))).toMatchObject({ seats: 510, sso: false });
    expect([(await has("hooli", "2032-06-10")).seats, (await has("hooli", "2032-06-11")).seats]).toEqual([600, 0]);
    expect(await blair.tryPrepare("hooli", { kind: "contract", amends: true })).toMatchObject({
      code: "change.no-effect",
    });
  });

  test("a renewal copies the terms from where they end, and warns of a gap and of a cancellation", async () => {
    const { blair, has } = await signed();
    const gap = await blair.prepare("hooli", { kind: "renewal", from: "2032-07-01" });
    expect(gap.effect.warnings).toEqual([expect.stringContaining("There is a gap")]);
    const card = await blair.apply("hooli", { kind: "renewal", reference: "MSA-10" });
    expect(card).toMatchObject({ request: { until: "2033-06-10" }, effect: { entitlements: [], warnings: [] } });
    expect(await has("hooli", "2033-06-10")).toMatchObject({ seats: 500, "build-minutes": 9000 });
    expect(await blair.tryPrepare("hooli", { kind: "renewal" })).toMatchObject({ code: "contract.renewed" });
    expect(await blair.tryPrepare("initech", { kind: "renewal" })).toMatchObject({ code: "contract.none" });

    await blair.apply("cyberdyne", { kind: "cancel", when: "term-end" });
    expect((await blair.prepare("cyberdyne", { kind: "renewal" })).effect.warnings).toEqual([
      expect.stringContaining("A cancellation is scheduled"),
    ]);
  });

  test("ends on a day with its add-ons, or is voided", async () => {
    const { world, blair, has } = await signed({}, "initech");
    world.advance(HOUR);
    await blair.apply("initech", { kind: "end-contract", until: "2031-08-31" });
    expect([await has("initech", "2031-08-31"), await has("initech", "2031-09-01")]).toMatchObject([
      { seats: 500 },
      { seats: 3, "build-minutes": 100 },
    ]);
    await blair.apply("initech", { kind: "end-contract", void: true });
    expect((await has()).seats).toBe(3);
  });

  test("its owner is told once before it ends, unless it is renewed", async () => {
    const world = await demoWorld();
    const [blair, sam, morgan] = ["blair", "sam", "morgan"].map((name) => new Desk(world, name));
    await blair.apply("acme", { ...DEAL, until: "2031-08-01" });
    await blair.apply("initech", { ...DEAL, until: "2031-08-01" });
    await blair.apply("initech", { kind: "renewal" });
    const told = async (desk) => (await desk.notices()).filter((title) => title.startsWith("A contract ends"));
    for (const [days, titles] of [
      [10, []],
      [15, ["A contract ends: Acme Corp"]],
      [1, ["A contract ends: Acme Corp"]],
    ]) {
      world.advance(days * DAY);
      await sweep(world);
      expect([await told(sam), await told(morgan)]).toEqual([titles, []]);
    }
  });

  test("the API and a file state one, and a file's other rows leave it alone", async () => {
    const { world, has } = await signed();
    await importFile(world, "Account ID,Plan,Paid Until\nhooli,Pro,2031-12-31");
    expect((await has()).seats).toBe(510);

    const { api } = await reporterFor(world);
    const body = {
      plan: "pro",
      startsAt: "2031-01-01T00:00:00Z",
      endsAt: "2032-01-01T00:00:00Z",
      seats: 40,
      addOns: { "build-pack": 1 },
      values: { sso: true },
    };
    const stated = await api("/accounts/initech/contracts/PO-7", body);
    expect(stated.body.entitlements.find(({ feature }) => feature === "sso")).toMatchObject({
      value: true,
      sources: [{ contract: "PO-7" }],
    });
    const written = (await world.records()).length;
    await api("/accounts/initech/contracts/PO-7", body);
    expect((await world.records()).length).toBe(written);
    expect((await api("/accounts/initech/contracts/PO-7", { ...body, values: { sso: 5 } })).status).toBe(422);

    const file =
      'Account ID,Plan,Contract reference,Contract end,Contract terms\nacme-labs,Pro,K-1,2032-01-31,"SSO; 80 seats; 3,000 build minutes"';
    expect(await importFile(world, file)).toMatchObject({ status: "imported" });
    expect(await has("acme-labs")).toMatchObject({ sso: true, seats: 80, "build-minutes": 3000 });
    expect((await importFile(world, file.replace("SSO", "Magic"))).faults).toMatchObject([
      { message: expect.stringContaining("Magic") },
    ]);
    expect(await faultIn(world)).toBeNull();
  });
});

test("a term names an add-on by its noun, and a limit without its own", () => {
  const catalog = {
    features: [
      { key: "tables", name: "Tables", kind: "flag", aliases: [] },
      { key: "users-limit", name: "Users limit", kind: "quantity", aliases: [] },
    ],
    addOns: [{ key: "tables-add-on", name: "Tables add on" }],
  };
  const { value } = readTerms("Tables add on; 25 users", catalog);
  expect([value.addOns, value.values]).toEqual([{ "tables-add-on": 1 }, { "users-limit": 25 }]);
});

describe("a parent's contract", () => {
  async function family(terms = "10 seats shared; 1,000 build minutes shared; 50 test runs") {
    const all = await signed({ terms }, "initech");
    await all.blair.apply("acme-labs", { kind: "parent", otherId: "Initech" });
    return all;
  }

  test("covers a child, and follows amendments and its end", async () => {
    const { world, blair, has } = await family();
    expect(await say(world, "/check Acme Labs sso")).toContain("from the parent's Business contract MSA-9");
    world.advance(HOUR);
    await blair.apply("initech", { kind: "contract", amends: true, terms: "no SSO; Analytics" });
    expect(await has("acme-labs")).toMatchObject({ sso: false, "advanced-analytics": true });
    await blair.apply("initech", { kind: "renewal" });
    expect((await blair.prepare("initech", { kind: "end-contract", void: true })).effect.warnings).toEqual([
      expect.stringContaining("its children"),
      expect.stringContaining("to start on 11 June 2032 go too"),
    ]);
    expect(await blair.tryPrepare("acme-labs", { kind: "end-contract" })).toMatchObject({ code: "contract.inherited" });
    expect(await blair.tryPrepare("wayne", { kind: "parent", otherId: "Acme Labs" })).toMatchObject({
      code: "parent.nested",
    });
    world.advance(HOUR);
    await blair.apply("acme-labs", { kind: "parent", detach: true });
    expect(await has("acme-labs")).toMatchObject({ seats: 3, "advanced-analytics": false });
    expect(await faultIn(world)).toBeNull();
  });

  test("has one allowance of what is shared, and one for each of the rest", async () => {
    const { world } = await family();
    const { api, send, read } = await reporterFor(world);
    world.advance(HOUR);
    await send(
      ["initech", "acme-labs"].flatMap((id) => [usageEvent(id, 500), usageEvent(id, 30, { type: "test-runs" })]),
    );
    for (const id of ["initech", "acme-labs"]) {
      expect(await read(id)).toMatchObject({ entitled: false, used: 1000 });
      expect(await read(id, "test-runs")).toMatchObject({ entitled: true, used: 30 });
      expect(await read(id, "seats")).toMatchObject({ used: 3, remaining: 7 });
    }
    // A check counts the family's members, and loads none.
    expect((await api("/accounts/acme-labs/entitlements")).body.entitlements).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ feature: "seats", used: 3, remaining: 7 }),
        expect.objectContaining({ feature: "build-minutes", used: 1000, entitled: false }),
      ]),
    );
    const { sharers } = memoryOf(world.workspace).accounts.get("acme-labs").tallied.get("seats");
    expect(sharers.map(({ memberships }) => memberships)).toEqual([[], []]);
  });

  test("shows no restricted account through the link", async () => {
    const { world, blair } = await family();
    const alex = new Desk(world);
    const view = (id) => viewAccount(alex.actor, { accountId: world.accountId(id) });
    await blair.apply("umbrella", { kind: "parent", otherId: "Initech" });
    expect(must(await view("initech")).childAccounts.map(({ name }) => name)).toEqual(["Acme Labs"]);
    expect(await alex.tryPrepare("wayne", { kind: "parent", otherId: "Cyberdyne Systems" })).toMatchObject({
      code: "account.not-found",
    });
    await blair.apply("wayne", { kind: "parent", otherId: "Cyberdyne Systems" });
    expect(await view("wayne")).toMatchObject({ code: "account.not-found" });
  });
});
