import { eq, getTableColumns } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { changes, workerRuns, workers } from "@/db/schema";
import { DAY, HOUR } from "@/lib/base/time/span";
import { repair } from "@/lib/host/jobs/run-jobs";
import { SUGGESTED_NAMES, suggestName } from "@/lib/staff/workers/names";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { Hired, idOf, ownLlm, settingsFor, workerWorld } from "@/lib/testing/workers";
import { must, updateUser } from "@/lib/testing/world";
import { changeWorker, hireWorker } from "./manage-worker";
import { STARTING_ROLES } from "./roles";
import { settingsSchema, WORKER_ROLES } from "./settings";
import { viewHiring, viewWorker } from "./view-workers";

const hiring = (world, role, own) => hireWorker(world.as("robin"), { settings: settingsFor(world, role, own) });
const seats = (quantity, days = 3) => ({ kind: "grant", feature: "seats", quantity, days });

/** A renewals worker with the usual settings proposes 7 more days for 10 seats at Initech. */
async function endingSeats(own = {}) {
  const world = await workerWorld();
  await new Desk(world).apply("initech", seats(10));
  return { world, worker: await Hired.as(world, "renewals", { accounts: ["initech"], ...own }) };
}

/** With `narrow` from the start nothing is proposed, and set afterwards it refuses what was. */
async function refusedTwice(narrow, code) {
  const early = await endingSeats(narrow);
  const { steps } = await early.worker.run();
  const { world, worker } = await endingSeats();
  await worker.run();
  await worker.change(narrow);
  const state = await worker.confirm();
  const [{ decision }] = await world.db.select().from(changes).where(eq(changes.workerId, worker.id));
  const counted = (await worker.page()).gates.find(({ name }) => name === code).counts;
  expect([await early.worker.offers(), state, decision.unmet.map((one) => one.code), counted]).toEqual([
    [],
    "refused",
    [code],
    { reached: 2, refused: 1 },
  ]);
  return steps.at(-1).refusal;
}

async function shiftsAfter(own, milliseconds) {
  const { world } = await endingSeats(own);
  world.advance(milliseconds);
  await repair(world.workspace);
  await runDueJobs(world);
  return world.db.$count(workerRuns);
}

/** For each setting: what it lets through, and what it refuses. */
const REFUSALS = {
  async role() {
    const world = await workerWorld();
    const skills = ["check_access", "prepare_grant"];
    return [
      (await hiring(world, "renewals", { skills })).ok,
      (await hiring(world, "triage", { skills, name: "B" })).code,
    ];
  },
  async name() {
    const world = await workerWorld();
    return [
      (await hiring(world, "renewals", { name: "Noa" })).ok,
      (await hiring(world, "renewals", { name: " SAM" })).code,
    ];
  },
  async instructions() {
    const { llm, credential } = await ownLlm(() => ({ text: "Done." }));
    const { world, worker } = await endingSeats({ credential, instructions: "Mind the gap." });
    await worker.run();
    const tooLong = await hiring(world, "renewals", { name: "B", instructions: "x".repeat(4001) });
    return [llm.requests[0].instructions.includes("Mind the gap."), tooLong.code];
  },
  async skills() {
    const refusal = await refusedTwice({ skills: ["find_endings"] }, "policy.worker-has-skill");
    return [true, refusal];
  },
  async accounts() {
    await refusedTwice({ accounts: ["acme"] }, "policy.worker-account-in-scope");
    const { credential } = await ownLlm(({ results }) =>
      results.length > 0
        ? { text: "Done." }
        : { calls: ["Initech", "Hooli"].map((account) => ({ name: "get_account", input: { account } })) },
    );
    const { said } = await (await endingSeats({ credential })).worker.run();
    return [said[0].includes("Initech"), said[1].split(".")[0]];
  },
  async restricted() {
    const world = await workerWorld();
    const placement = [idOf(world, "blair")];
    const worker = await Hired.as(world, "triage", { placement, restricted: true });
    async function accountOfATicket() {
      await worker.post({ account: "cyberdyne" });
      await runDueJobs(world);
      return (await worker.offers("blair")).at(-1).accounts[0]?.name ?? "no account";
    }
    const found = await accountOfATicket();
    await worker.change({ restricted: false });
    return [found === "Cyberdyne Systems", await accountOfATicket()];
  },
  async features() {
    await refusedTwice({ features: ["sso"] }, "policy.worker-feature-in-scope");
    const extend = { name: "prepare_extension", input: { account: "Wayne", days: 1 } };
    const { credential } = await ownLlm(({ results }) =>
      results.length > 0 ? { text: "Done." } : { calls: [extend] },
    );
    // A trial of Pro gives every feature of that plan.
    const { worker } = await endingSeats({ credential, accounts: [], features: ["seats"] });
    const { refusal } = (await worker.run()).steps[0];
    await worker.change({ features: ["seats", "api-access", "build-minutes", "test-runs", "sync-interval"] });
    return [(await worker.run()).steps[0].proposed, refusal];
  },
  async mostDays() {
    const { worker } = await endingSeats({ mostDays: 10 });
    return [
      (await worker.run()).proposals === 1,
      await refusedTwice({ mostDays: 9 }, "policy.worker-days-within-limit"),
    ];
  },
  async mostQuantity() {
    const { worker } = await endingSeats({ mostQuantity: 10 });
    const refusal = await refusedTwice({ mostQuantity: 9 }, "policy.worker-quantity-within-limit");
    return [(await worker.run()).proposals === 1, refusal];
  },
  async mostChanges() {
    const { world, worker } = await endingSeats({ accounts: [], mostChanges: 2 });
    await new Desk(world).apply("mueller", seats(1, 4));
    const { proposals, steps } = await worker.run();
    await worker.change({ mostChanges: 1 });
    expect([await worker.confirm(), await worker.confirm()]).toEqual(["applied", "refused"]);
    return [proposals === 2, steps.at(-1).refusal];
  },
  async gates() {
    const [open, gated] = [await endingSeats({ gates: ["revoke"] }), await endingSeats()];
    await Promise.all([open.worker.run(), gated.worker.run()]);
    await gated.worker.change({ gates: ["extend"] });
    return [(await open.worker.confirm()) === "applied", await gated.worker.confirm()];
  },
  // The world starts on a Wednesday at 10:00.
  async shift() {
    expect(await shiftsAfter({ shift: null }, DAY)).toBe(0);
    expect(await shiftsAfter({ shift: "09:00" }, HOUR)).toBe(0);
    return [(await shiftsAfter({ shift: "11:00" }, HOUR)) === 1, `${await shiftsAfter({ shift: "11:01" }, HOUR)} runs`];
  },
  async weekends() {
    return [
      (await shiftsAfter({ weekends: true }, 3 * DAY)) === 1,
      `${await shiftsAfter({ weekends: false }, 3 * DAY)} runs`,
    ];
  },
  async credential() {
    const [shared, own] = [await ownLlm(() => ({ text: "Shared." })), await ownLlm(() => ({ text: "Own." }))];
    const world = await workerWorld({ OPENAI_BASE_URL: shared.llm.url, MODEL: "shared", OPENAI_API_KEY: "sk-shared" });
    const worker = await Hired.as(world, "renewals", { credential: own.credential });
    await worker.run();
    await worker.change({ credential: null });
    const refused = await worker.start();
    expect(shared.llm.requests).toEqual([]);
    return [own.llm.requests[0].authorization === "Bearer sk-own", refused.code];
  },
  async placement() {
    const { world, worker } = await endingSeats();
    await worker.run();
    const [{ caseId }] = await worker.offers();
    expect(await worker.offers("sam")).toEqual([]);
    expect(await viewWorker(world.as("sam"), { workerId: worker.id, page: 1 })).toMatchObject({
      code: "worker.not-found",
    });
    const refusal = await worker.confirm("sam", caseId);
    return [(await worker.confirm()) === "applied", refusal];
  },
  async dailyCap() {
    const { credential } = await ownLlm(() => ({ text: "Done." }));
    // Eight calls of 60,000 tokens at $2 a million and 2,048 at $12.
    const { worker } = await endingSeats({ credential, dailyCap: 1.156607 });
    const refused = await worker.start();
    await worker.change({ dailyCap: 1.156608 });
    return [(await worker.start()).ok, refused.code];
  },
};

const REFUSED_AS = {
  role: "worker.read-only",
  name: "worker.name-taken",
  instructions: "worker.instructions-invalid",
  skills: "Not one of its tools",
  accounts: "I found no account called “Hooli”",
  restricted: "no account",
  features: "Worker feature in scope",
  mostDays: "Worker days within limit",
  mostQuantity: "Worker quantity within limit",
  mostChanges: "Worker changes within limit",
  shift: "0 runs",
  weekends: "0 runs",
  gates: "awaiting-approval",
  credential: "worker.no-credential",
  placement: "offer.not-found",
  dailyCap: "limit.worker-cap",
};

const { id, hiredAt, pausedAt, dismissedAt, ...columns } = getTableColumns(workers);

describe("a setting is a limit", () => {
  test.each([...new Set([...Object.keys(settingsSchema.shape), ...Object.keys(columns)])])(
    "%s refuses",
    async (setting) => {
      expect([setting in settingsSchema.shape, setting in columns, setting in REFUSALS]).toEqual([true, true, true]);
      expect(await REFUSALS[setting]()).toEqual([true, REFUSED_AS[setting] ?? "what its refusal looks like"]);
    },
    60_000,
  );
});

test.each(WORKER_ROLES)("every field of the starting role %s reaches the database", async (role) => {
  const world = await workerWorld();
  const { credential } = await ownLlm(() => ({}));
  const worker = await Hired.as(world, role, { credential });
  const [row] = await world.db.select().from(workers);
  const { settings } = STARTING_ROLES[role];
  expect({
    ...row,
    instructions: world.workspace.keys.decrypt(row.instructions),
    dailyCap: row.dailyCap / 1e6,
  }).toMatchObject({
    ...settings,
    role,
  });
  expect(must(await viewHiring(world.as("robin"), { workerId: worker.id })).settings).toEqual(
    settingsFor(world, role, { credential: { ...credential, apiKey: "" } }),
  );
});

test("the form's mistakes are each named, and nothing is hired", async () => {
  const world = await workerWorld();
  const llm = { kind: "llm", baseUrl: "", model: "m", apiKey: "k", inputPrice: 1, outputPrice: 1 };
  for (const [role, own, message] of [
    ["renewals", { name: " \u202e " }, "Give it a name."],
    ["renewals", { accounts: ["acme", "nobody"] }, "No account has the id “nobody”."],
    ["renewals", { accounts: ["\0"] }, "No account has the id"],
    ["renewals", { features: ["teleport"] }, "no feature “teleport”"],
    ["renewals", { mostDays: null }, "The most days must be a whole number from 1 to 730."],
    ["renewals", { mostChanges: 1.5 }, "The most changes in a run must be"],
    ["renewals", { dailyCap: -1 }, "The daily cap must be"],
    ["renewals", { shift: "25:00" }, "such as 07:30"],
    ["renewals", { skills: [] }, "one skill or more"],
    ["renewals", { placement: [] }, "one user or more"],
    ["renewals", { placement: [idOf(world, "robin")] }, "Robin may not work"],
    ["renewals", { restricted: true }, "Alex may not work"],
    ["renewals", { credential: { ...llm, apiKey: "" } }, "OpenAI takes an API key"],
    ["renewals", { credential: { ...llm, apiKey: "a\r\nb" } }, "not an API key"],
    ["renewals", { credential: { ...llm, baseUrl: "file:///etc" } }, "Give the server as an address"],
    ["triage", { shift: "07:00" }, "has no shift"],
    ["quality-reviewer", {}, "needs an LLM"],
  ])
    expect((await hiring(world, role, own)).message).toContain(message);
  expect((await hiring(world, "renewals", { skills: ["prepare_credit"] })).code).toBe("worker.skills-invalid");
  expect(await world.db.$count(workers)).toBe(0);
});

test("a key is stored encrypted, never shown, and kept only for the server that it was given for", async () => {
  const [first, second] = [await ownLlm(() => ({ text: "Done." })), await ownLlm(() => ({ text: "Done." }))];
  const { world, worker } = await endingSeats({ credential: first.credential });
  const [row] = await world.db.select().from(workers);
  expect(row.credential.includes("sk-own")).toBe(false);
  expect(JSON.stringify([await worker.page(), await world.records()])).not.toContain("sk-own");

  for (const { credential } of [first, second]) {
    await worker.change({ credential: { ...credential, apiKey: "" } });
    await worker.run();
  }
  expect([first, second].map(({ llm }) => llm.requests[0].authorization)).toEqual(["Bearer sk-own", undefined]);
  const settings = settingsFor(world, "maintenance");
  expect(await changeWorker(world.as("robin"), { workerId: worker.id, settings })).toMatchObject({
    code: "worker.role-fixed",
  });
});

test("a form that was opened before another admin saved does not undo that", async () => {
  const { world, worker } = await endingSeats({});
  const { settings, mark } = must(await viewHiring(world.as("robin"), { workerId: worker.id }));
  await worker.change({ mostDays: 3 });
  expect((await changeWorker(world.as("robin"), { workerId: worker.id, settings, basedOn: mark })).code).toBe(
    "worker.conflict",
  );
});

test("a user who may no longer read all that a worker does no longer sees its work", async () => {
  const world = await workerWorld();
  const worker = await Hired.as(world, "renewals", { restricted: true, placement: [idOf(world, "blair")] });
  must(await worker.start());
  await runDueJobs(world);
  expect(await worker.offers("blair")).toHaveLength(1);
  await updateUser(world, "blair", { level: 1 });
  expect(await worker.offers("blair")).toEqual([]);
});

test("forty names are suggested with no repeat until they run out, and none that is taken", () => {
  const offered = [];
  for (let click = 0; click < 41; click++) offered.push(suggestName([], offered));
  expect([new Set(offered.slice(0, 40)).size, offered[40]]).toEqual([40, offered[0]]);
  expect(
    suggestName(
      SUGGESTED_NAMES.slice(1).map((name) => name.toUpperCase()),
      ["Amara"],
    ),
  ).toBe("Amara");
  expect(suggestName(SUGGESTED_NAMES, [])).toMatch(/ 2$/);
});
