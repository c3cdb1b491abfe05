import { sql } from "drizzle-orm";
import { Webhook } from "standardwebhooks";
import { describe, expect, onTestFinished, test } from "vitest";
import { changes, credits, ledgerEntries, receipts } from "@/db/schema";
import { startReceiver } from "@/e2e/servers/receiver";
import { DAY, MINUTE } from "@/lib/base/time/span";
import { faultyLedger } from "@/lib/cli/evals/credits/faulty-ledger";
import { viewInbox } from "@/lib/desk/approvals/view-inbox";
import { closeCase } from "@/lib/desk/cases/close-case";
import { cancelChange } from "@/lib/desk/changes/cancel-change";
import { viewReport } from "@/lib/desk/reports/report";
import { repair } from "@/lib/host/jobs/run-jobs";
import { verifyChain } from "@/lib/kernel/audit/verify/verify-chain";
import { actorOf } from "@/lib/kernel/operation/actor";
import { addEndpoint } from "@/lib/records/webhooks/endpoints";
import { apiClient, newKey } from "@/lib/testing/api";
import { Chat } from "@/lib/testing/chat";
import { attempt, claimed, creditFor, tryClaim } from "@/lib/testing/credits";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { importFile } from "@/lib/testing/imports";
import { demoWorld, must, START, updateUser } from "@/lib/testing/world";
import { beginAttempt, markSending } from "./attempts";
import { setCreditPolicy } from "./manage-credit-policy";
import { withdrawClaim } from "./open-claim";
import { payCredit } from "./pay-credit";
import { settleCredit } from "./settle-credit";

const unmet = ({ decision }) => decision.unmet.map(({ code }) => code);
const system = ({ workspace }) => actorOf(workspace, { kind: "system" }, "system");
const policyOf = (threshold, maximum, more = {}) => ({
  basedOn: 1,
  windowDays: "90",
  currencies: [{ currency: "usd", threshold, maximum }],
  ...more,
});

async function withLedger(faults, user = "alex") {
  const world = await demoWorld();
  const ledger = faultyLedger({ pays: [], ...faults }, world.workspace.clock);
  world.workspace.credits.ledger = ledger;
  const desk = new Desk(world, user);
  return { world, ledger, desk, card: await desk.ask("AC-682", creditFor()) };
}

test("the built-in ledger records what is owed once, sends a signed webhook, and shows in the history, the API and the report", async () => {
  const [world, receiver] = [await demoWorld({ WEBHOOK_ALLOW_PRIVATE: "true" }), await startReceiver()];
  onTestFinished(receiver.close);
  const { secret } = must(await addEndpoint(world.operator, { url: receiver.url }));
  await runDueJobs(world);
  const [chat, alex] = [new Chat(world), new Desk(world)];
  const [card] = (await chat.say("assess claim CL-509 for AC-682")).cards;
  expect(card).toMatchObject({
    effectKey: null,
    request: { amount: "49.00 USD", versions: { policy: 1, receipt: 1 } },
  });

  expect(await Promise.all([alex.confirm(card), alex.confirm(card)])).toEqual(["paying", "paying"]);
  expect((await chat.say("/history Soylent")).text).toContain("The ledger has not confirmed it yet.");
  await Promise.all([payCredit(system(world), card.id), payCredit(system(world), card.id)]);
  expect(await attempt(world, card)).toBe("owed");
  expect(await alex.card(card)).toMatchObject({
    state: "applied",
    effectKey: "CREDIT-CL-509-V1",
    delivery: "delivered",
  });

  const entry = {
    id: "LE-1",
    key: "CREDIT-CL-509-V1",
    account: "AC-682",
    claim: "CL-509",
    amount: 4900,
    currency: "USD",
  };
  const events = receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(events).toMatchObject([{ type: "credit.owed", data: { ...entry, receipt: "RC-4410" } }]);
  const api = apiClient(world, await newKey(world));
  expect((await api("/ledger")).body).toMatchObject({ entries: [entry], nextCursor: null });
  expect((await api("/ledger?cursor=LE-1")).body.entries).toEqual([]);
  expect(must(await viewReport(world.as("drew"), { days: 7 })).credits).toMatchObject([
    { by: "Alex", total: "49.00 USD" },
  ]);
  expect(must(await verifyChain(world.operator, {})).intact).toBe(true);

  await world.db.update(credits).set({ state: "unpaid" });
  expect(must(await verifyChain(world.operator, {})).discrepancies).toMatchObject([
    { kind: "credit", problem: "differs" },
  ]);
});

describe("the credit policy", () => {
  test("refuses a new currency with no amounts, and drops a listed one whose amounts are emptied", async () => {
    const world = await demoWorld();
    const save = (currency) =>
      setCreditPolicy(world.as("robin"), {
        ...policyOf("1", "2"),
        currencies: [{ currency, threshold: "", maximum: "" }],
      });
    expect((await save("CHF")).message).toBe("Give both amounts for CHF.");
    expect(must(await save("USD"))).toEqual({ version: 2 });
  });

  test("counts all the credits on a receipt against the threshold, the maximum and the receipt", async () => {
    const world = await demoWorld();
    const alex = new Desk(world);
    must(await setCreditPolicy(world.as("robin"), policyOf("100", "300")));
    expect((await alex.ask("AC-682", await claimed(world, "100"))).state).toBe("paying");
    const second = await alex.ask("AC-682", await claimed(world, "0.01"));
    expect(second).toMatchObject({ state: "awaiting-approval", effectKey: "CREDIT-CL-511-V1" });
    expect(second.decision.unmet[0].sentence).toBe(
      "Credits of more than 100.00 USD in all on one receipt need an approver. This makes 100.01 USD.",
    );

    // The stored key is the one that is used, whatever it would come out as now.
    await world.db.update(changes).set({ effectKey: "STORED" }).where(sql`id = ${second.id}`);
    expect(must(await new Desk(world, "morgan").approve(second)).state).toBe("paying");
    await attempt(world, second);
    expect((await world.db.select().from(ledgerEntries)).map(({ key }) => key).sort()).toEqual([
      "CREDIT-CL-510-V1",
      "STORED",
    ]);

    expect(unmet(await alex.ask("AC-682", await claimed(world, "200")))).toContain("policy.credit-within-maximum");
    expect(await tryClaim(world, "390")).toMatchObject({ code: "credit.exceeds-receipt" });
  });

  test("of two credits that together exceed their receipt and are confirmed at once, one goes ahead", async () => {
    const world = await demoWorld();
    must(await setCreditPolicy(world.as("robin"), policyOf("1000", "1000")));
    const desks = [new Desk(world), new Desk(world, "blair")];
    const requests = [await claimed(world, "300"), await claimed(world, "301")];
    const cards = await Promise.all(desks.map((desk, index) => desk.prepare("AC-682", requests[index])));
    const states = await Promise.all(desks.map((desk, index) => desk.confirm(cards[index])));
    expect(states.toSorted()).toEqual(["paying", "stale"]);
    expect(await desks[0].tryPrepare("AC-682", requests[states.indexOf("stale")])).toMatchObject({
      code: "credit.exceeds-receipt",
    });
  });

  test("refuses a claim past the window, a currency that it does not list, and a contact who may not ask", async () => {
    const world = await demoWorld();
    const alex = new Desk(world);
    await importFile(
      world,
      "Receipt,Account ID,Amount,Currency,Paid on\nA-1,acme,90,CHF,2031-06-01\nA-2,acme,90,USD,2031-06-01",
    );
    expect(unmet(await alex.ask("acme", await claimed(world, "5", "A-1", "acme")))).toEqual([
      "policy.credit-currency-is-listed",
    ]);
    const request = await claimed(world, "5", "a-2", "acme");
    expect(unmet(await alex.prepareIn(await alex.open("acme", "jane@acme.example"), request))).toEqual([
      "contact.may-not-request",
    ]);

    world.advance(78 * DAY);
    must(await tryClaim(world, "1"));
    world.advance(1);
    expect(await tryClaim(world, "2")).toMatchObject({ code: "policy.claim-within-window" });
    expect(unmet(await alex.prepare("AC-682", creditFor()))).toEqual([]);
    must(await setCreditPolicy(world.as("robin"), policyOf("100", "100", { windowDays: "10" })));
    expect(unmet(await alex.prepare("AC-682", creditFor()))).toEqual(["policy.claim-within-window"]);
  });

  test("says what is wrong with an edit, and loses none to another admin's", async () => {
    const world = await demoWorld();
    const save = (policy) => setCreditPolicy(world.as("robin"), policy);
    const row = { currency: "JPY", threshold: "1", maximum: "2" };
    for (const [policy, message] of [
      [policyOf("1", "2", { windowDays: "0" }), "from 1 to 3,650"],
      [policyOf("1", ""), "Give both amounts for USD"],
      [policyOf("1", "2", { currencies: [{ ...row, currency: "ABC" }] }), "not a currency's code"],
      [policyOf("1", "2", { currencies: [row, row] }), "JPY is listed twice"],
      [policyOf("1", "2", { currencies: [{ ...row, threshold: "0.5" }] }), "not an amount of JPY"],
    ])
      expect((await save(policy)).message).toContain(message);
    expect([
      await save(policyOf("1", "2")),
      await save(policyOf("1", "2")),
      await save(policyOf("1", "3")),
    ]).toMatchObject([{ value: { version: 2 } }, { value: { version: 2 } }, { code: "credit-policy.changed" }]);
  });
});

test("a claim is opened once, is withdrawn only while it has no credit, and is hidden with its account", async () => {
  const world = await demoWorld();
  const alex = new Desk(world);
  expect(must(await tryClaim(world, "$49"))).toMatchObject({ claim: "CL-509", existed: true });
  const card = await alex.prepare("AC-682", creditFor());
  must(await withdrawClaim(alex.actor, { claim: "CL-509" }));
  expect(await alex.confirm(card)).toBe("stale");
  await alex.ask("AC-682", await claimed(world, "49"));
  expect(await withdrawClaim(alex.actor, { claim: "CL-510" })).toMatchObject({ code: "claim.has-credit" });

  await importFile(world, "Receipt,Account ID,Amount,Currency,Paid on\nC-1,cyberdyne,900,USD,2031-06-01");
  expect(await tryClaim(world, "5", "C-1", "cyberdyne")).toEqual(await tryClaim(world, "5", "C-9", "acme"));
  await claimed(world, "5", "C-1", "cyberdyne", "blair");
  for (const message of ["assess CL-511", "status of CL-511?", "assess CL-511 for Soylent"])
    expect((await new Chat(world).say(message)).text).toBe(
      (await new Chat(world).say(message.replace("511", "999"))).text,
    );
  expect(await withdrawClaim(alex.actor, { claim: "CL-511" })).toMatchObject({ code: "claim.not-found" });
  expect(await alex.tryPrepare("AC-682", creditFor("CL-511"))).toMatchObject({ code: "claim.not-found" });
});

describe("a credit with no answer", () => {
  test("counts against its receipt, cannot be canceled, outlives its case, and stops for an approver after six attempts", async () => {
    const { world, ledger, desk, card } = await withLedger({ pays: ["then-down"] }, "sam");
    expect(await attempt(world, card)).toBe("uncertain");
    expect(await tryClaim(world, "442")).toMatchObject({ code: "credit.exceeds-receipt" });
    expect(await cancelChange(desk.actor, { changeId: card.id })).toMatchObject({ code: "change.paying" });
    expect((await desk.view(card.caseId)).summary).toContain("not known yet");
    must(await closeCase(desk.actor, { caseId: card.caseId, outcome: "resolved", summary: "Done.", cancels: [] }));

    const settle = (user, as, note = "In the ledger", channel?) =>
      settleCredit(world.as(user, channel), { changeId: card.id, as, note });
    expect(await settle("morgan", "unpaid")).toMatchObject({ code: "credit.not-in-review" });
    expect([await attempt(world, card, 4), await attempt(world, card)]).toEqual(["uncertain", "review"]);
    expect(await new Desk(world, "morgan").notices()).toEqual(["A credit needs settling: Soylent"]);
    const inboxOf = async (user) => must(await viewInbox(world.as(user), { past: false, page: 1 })).reviews.length;
    expect([await inboxOf("morgan"), await inboxOf("sam")]).toEqual([1, 1]);
    expect([
      await settle("sam", "paid"),
      await settle("blair", "paid"),
      await settle("morgan", "paid", "Yes", "assistant"),
      await settle("morgan", "paid", " "),
    ]).toMatchObject(
      ["policy.no-self-settling", "policy.roles", "change.needs-person", "change.reason-missing"].map((code) => ({
        code,
      })),
    );

    must(await settle("morgan", "paid"));
    expect(await settle("morgan", "unpaid")).toMatchObject({ code: "credit.not-in-review" });
    expect(await desk.card(card)).toMatchObject({
      state: "applied",
      credit: { payment: { settled: { by: "Morgan" } } },
    });
    expect([ledger.entries.length, await inboxOf("morgan"), await desk.notices()]).toEqual([
      1,
      0,
      ["A credit needs settling: Soylent", "Credit complete: Soylent"],
    ]);
  });

  test.each([
    ["account", "another account"],
    ["claim", "another claim"],
    ["amount", "490.00 USD, not 49.00 USD"],
    ["currency", "49.00 EUR, not 49.00 USD"],
  ])("is not complete on a receipt with another %s", async (misreports, trouble) => {
    const { world, desk, card } = await withLedger({ misreports });
    await attempt(world, card);
    expect(await desk.card(card)).toMatchObject({
      state: "paying",
      credit: { payment: { state: "review", trouble: `The ledger's entry is for ${trouble}.` } },
    });
  });

  test("warns when nobody can settle it, can be retried by its own approver, and is not sent once its receipt has fallen", async () => {
    const { world, ledger, desk, card } = await withLedger({ pays: ["refused"] }, "sam");
    await attempt(world, card);
    await updateUser(world, "morgan", { deactivatedAt: START });
    expect((await desk.card(card)).nobodyCanApprove).toBe(true);
    await world.db.update(receipts).set({ amount: 0 });
    must(await settleCredit(desk.actor, { changeId: card.id, as: "retry", note: "" }));
    await runDueJobs(world);
    expect((await desk.card(card)).credit.payment).toMatchObject({
      state: "review",
      trouble: expect.stringContaining("fallen below"),
    });
    expect(ledger.entries).toEqual([]);
  });

  test("is taken over when the lease has run out, and the attempt that lost it may not send", async () => {
    const { world, ledger, card } = await withLedger({});
    const first = must(await beginAttempt(system(world), card.id));
    expect(must(await beginAttempt(system(world), card.id))).toBeNull();
    world.advance(MINUTE);
    must(await beginAttempt(system(world), card.id));
    expect(must(await markSending(system(world), { id: card.id, attempt: first.attempt }))).toBe(false);

    await world.db.execute(sql`delete from pgboss.job`);
    world.advance(MINUTE);
    await repair(world.workspace);
    expect([await attempt(world, card), ledger.entries.length]).toEqual(["owed", 1]);
  });
});
