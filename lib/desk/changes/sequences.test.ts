import { eq, isNotNull } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { changes, grants, terms } from "@/db/schema";
import { DAY, HOUR, later } from "@/lib/base/time/span";
import { closeCase } from "@/lib/desk/cases/close-case";
import { faultIn } from "@/lib/testing/chain";
import { Desk, runDueJobs } from "@/lib/testing/desk";
import { FULL, runsOf } from "@/lib/testing/full";
import { openWorld, type World } from "@/lib/testing/world";
import { cancelChange } from "./cancel-change";
import { confirmChange } from "./confirm-change";

const ACCOUNT = "mueller";
const days = fc.constantFrom(1, 8, 14, 15, 50, 90);
const gifts = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant("grant"),
      feature: fc.constant("seats"),
      quantity: fc.constantFrom(1, 50, 60),
      days,
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("extend"), days }) },
  fc.record({ kind: fc.constant("grant"), feature: fc.constant("sso"), days }),
  fc.record({ kind: fc.constant("plan"), plan: fc.constant("business"), days }),
  fc.record({ kind: fc.constant("courtesy"), days }),
  fc.constantFrom(
    { kind: "revoke" },
    { kind: "cancel", when: "now" },
    { kind: "plan", plan: "free" },
    { kind: "withdraw" },
  ),
);
const SEATS = { kind: "grant", feature: "seats", quantity: 4, days: 8 };
const OTHERS = [
  {
    kind: "contract",
    plan: "pro",
    reference: "C-1",
    until: "2031-12-31",
    terms: "40 seats; SSO; no API access; Build pack",
  },
  { kind: "contract", amends: true, terms: "20 seats" },
  { kind: "renewal" },
  { kind: "end-contract", void: true },
  { kind: "end-contract" },
  { kind: "resize", quantity: 5 },
  { kind: "resize", addOn: "build-pack", quantity: 2, until: "2031-08-31" },
  { kind: "resize", less: 3 },
  { kind: "block", feature: "api-access" },
  { kind: "unblock" },
  { kind: "shorten", days: 1 },
  { kind: "shorten", total: 1 },
  { kind: "goodwill", amount: "60 USD" },
  { kind: "parent", otherId: "Cyberdyne Systems" },
  { kind: "parent", detach: true },
  { kind: "merge", otherId: "Globex" },
  { kind: "grant", feature: "advanced-analytics", until: "2031-06-25", from: "2031-06-18" },
];
const everyKind = fc.oneof(
  { weight: 5, arbitrary: gifts },
  { weight: 3, arbitrary: fc.constant({ kind: "undo" }) },
  {
    weight: 20,
    arbitrary: fc.constantFrom(...OTHERS),
  },
);
const mostly = (value) => fc.constantFrom(value, value, value, !value);
/** Which change a step is about: mostly one that waits for that step, and now and then any. */
const which = fc.record({ index: fc.nat(9), any: mostly(false) });
const step = (weight, shape) => ({ weight, arbitrary: fc.record(shape) });
const stepsOf = (prepares) =>
  fc.oneof(
    prepares,
    step(3, { does: fc.constant("confirm"), which }),
    step(3, { does: fc.constant("approve"), which }),
    step(2, { does: fc.constantFrom("deny", "cancel", "close"), which }),
    step(3, { does: fc.constant("wait"), hours: fc.constantFrom(1, 48, 72, 240) }),
  );

/** Days with a span running, hour by hour, from 90 days before `at`. */
function daysCovered(spans, at) {
  let hours = 0;
  for (let hour = -90 * 24; hour < 200 * 24; hour++) {
    const instant = at.getTime() + hour * HOUR;
    if (spans.some(({ startsAt, endsAt, revokedAt }) => startsAt <= instant && instant < (revokedAt ?? endsAt)))
      hours++;
  }
  return hours / 24;
}

async function play(world: World, sequence, seen: Set<string>) {
  const [blair, sam] = [new Desk(world, "blair"), new Desk(world, "sam")];
  const accountId = world.accountId(ACCOUNT);
  const prepared = [];
  let last = {};
  const act = {
    confirm: ({ id }) => confirmChange(blair.actor, { changeId: id, reason: "x" }),
    approve: (change) => sam.approve(change),
    deny: (change) => sam.deny(change),
    cancel: ({ id }) => cancelChange(blair.actor, { changeId: id }),
    close: ({ id, caseId }) => closeCase(blair.actor, { caseId, outcome: "resolved", summary: "Done", cancels: [id] }),
  };
  const rows = async () => ({
    grants: await world.db.select().from(grants).where(eq(grants.accountId, accountId)).orderBy(grants.id),
    terms: await world.db.select().from(terms).where(eq(terms.accountId, accountId)).orderBy(terms.id),
  });

  async function settle(does, change) {
    const now = world.workspace.clock();
    const [was, before, had] = [await blair.card(change), await rows(), await blair.account(ACCOUNT)];
    const answers = await Promise.all([act[does](change), act[does](change)]);
    expect(answers.map(({ code }) => code)).not.toContain("internal.error");
    const [card, after, has] = [await blair.card(change), await rows(), await blair.account(ACCOUNT)];
    seen.add(`${does} ${card.state}`).add(`${card.request.kind} ${card.state}`);

    // Only the step that applies a change touches the account.
    if (card.state !== "applied" || was.state === "applied") return expect(after).toEqual(before);
    expect([does, was.state]).toEqual(card.decidedBy ? ["approve", "awaiting-approval"] : ["confirm", "prepared"]);

    // It does what the card showed when it was prepared, once.
    const moved = Object.keys(has.has).filter((feature) => has.has[feature] !== had.has[feature]);
    expect(moved.map((feature) => ({ feature, before: had.has[feature], after: has.has[feature] }))).toEqual(
      change.effect.startsAt || change.request.kind === "renewal" ? [] : change.effect.entitlements,
    );
    if (change.request.kind === "resize" && change.request.quantity === 5 && had.has.seats < 100)
      expect(has.has.seats).toBe(had.has.seats + 5);
    // An undo that follows at once leaves what there was.
    if (change.request.changeId === last.id && Number(now) === last.at) expect(has.has).toEqual(last.had);
    last = { id: change.id, at: Number(now), had: had.has };
    const written = [...after.grants, ...after.terms].filter((row) =>
      [row.changeId, row.extensionId].includes(change.id),
    );
    if (change.request.kind === "shorten" && change.request.days)
      return expect(Date.parse(change.effect.end.before) - Date.parse(change.effect.end.after)).toBe(DAY);
    if (!change.request.days) return;
    expect(written).toHaveLength(1);
    const from = new Date(change.effect.end?.before ?? change.effect.startsAt ?? now);
    expect(written[0].endsAt).toEqual(later(from, change.request.days * DAY));

    // No limit is got round.
    const { feature } = written[0];
    const alike = feature
      ? after.grants.filter((row) => row.feature === feature)
      : after.terms.filter((row) => row.changeId);
    expect(daysCovered(alike, now)).toBeLessThanOrEqual(card.decidedBy ? 90 : 14);
    for (const { startsAt } of alike) {
      const running = alike.filter((row) => row.startsAt <= startsAt && startsAt < (row.revokedAt ?? row.endsAt));
      expect(running.reduce((sum, { quantity }) => sum + (quantity ?? 0), 0)).toBeLessThanOrEqual(100);
    }
  }

  for (const { does, request, andConfirm, andApprove, which, hours } of sequence) {
    if (does === "prepare") {
      const change = await blair.tryPrepare(ACCOUNT, request);
      if (change.ok) prepared.unshift(change.value);
      if (change.ok && andConfirm) await settle("confirm", change.value);
      if (change.ok && andApprove) await settle("approve", change.value);
    } else if (does === "wait") {
      world.advance(hours * HOUR);
      await runDueJobs(world);
      for (const { state, approvalDeadline } of await world.db
        .select()
        .from(changes)
        .where(isNotNull(changes.approvalDeadline))) {
        seen.add(`wait ${state}`);
        expect(state === "awaiting-approval" && approvalDeadline <= world.workspace.clock()).toBe(false);
      }
    } else {
      const waiting = await world.db
        .select()
        .from(changes)
        .where(eq(changes.state, does === "confirm" ? "prepared" : "awaiting-approval"));
      const among = prepared.filter(({ id }) => which.any || waiting.some((row) => row.id === id));
      if (among.length > 0) await settle(does, among[which.index % among.length]);
    }
  }

  const applied = (await world.records())
    .filter(({ event }) => event.type === "change.applied")
    .map(({ event }) => event.changeId);
  expect(new Set(applied).size).toBe(applied.length);
  expect(await faultIn(world)).toBeNull();
}

const prepare = { does: fc.constant("prepare"), andConfirm: fc.boolean() };
const KINDS = [
  "contract",
  "renewal",
  "end-contract",
  "resize",
  "block",
  "unblock",
  "shorten",
  "undo",
  "parent",
  "merge",
];

test.each([
  {
    of: "gifts",
    runs: 12,
    prepares: step(7, { ...prepare, request: gifts }),
    reaches: [
      ...["applied", "awaiting-approval", "refused", "stale"].map((state) => `confirm ${state}`),
      ...["approve applied", "approve stale", "deny refused", "cancel canceled", "close canceled", "wait expired"],
    ],
  },
  {
    of: "every kind",
    runs: runsOf(25),
    // Chance alone seldom gets as far as the kinds that build on others.
    examples: [
      [[SEATS, ...OTHERS].map((request) => ({ does: "prepare", request, andConfirm: true, andApprove: true }))],
    ],
    prepares: step(50, { ...prepare, request: everyKind, andConfirm: mostly(true), andApprove: mostly(true) }),
    reaches: [
      ...KINDS.map((kind) => `${kind} applied`),
      "goodwill paying",
      "grant upcoming",
      ...(FULL ? ["approve stale"] : []),
    ],
  },
])(
  "in any sequence of $of, nothing applies twice or other than as shown, no limit is got round, and nothing outlasts its deadline",
  { timeout: 600_000 },
  async ({ runs, examples = [], prepares, reaches }) => {
    const seen = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.array(stepsOf(prepares), { minLength: 20, maxLength: 30 }), async (sequence) => {
        const world = await openWorld();
        await play(world, sequence, seen).finally(world.close);
      }),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? runs), endOnFailure: true, examples },
    );
    expect(reaches.filter((outcome) => !seen.has(outcome))).toEqual([]);
  },
);
