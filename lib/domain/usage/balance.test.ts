import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { covers, DAY, HOUR, later } from "@/lib/base/time/span";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { runsOf } from "@/lib/testing/full";
import { balanceAt, talliesSince } from "./balance";
import { periodAt, tallyStart } from "./period";

const ALLOWANCES = { low: 10, middle: 25.5, high: 60 };
const NO_ROWS = {
  terms: [],
  addOns: [],
  grants: [],
  keptPlans: [],
  holds: [],
  blocks: [],
  memberships: [],
  reportedSeats: null,
  schedule: null,
};
const term = (plan, startsAt, endsAt, more) => ({
  id: plan,
  plan,
  source: "payment",
  seats: null,
  canceled: false,
  startsAt,
  endsAt,
  ...more,
});

const catalogWith = (resets) =>
  catalogSchema.parse({
    features: [{ key: "calls", name: "Calls", kind: "metered", resets }],
    plans: Object.entries(ALLOWANCES).map(([key, calls], rank) => ({ key, name: key, rank, features: { calls } })),
  });

/** The naive twin. It knows nothing of tallies, walks through every event and edge in order, and counts in tenths. */
function replay({ resets, timeZone, start, terms, grants, events }, at) {
  const zoned = (instant) => Temporal.Instant.fromEpochMilliseconds(Number(instant)).toZonedDateTimeISO(timeZone);
  const unit = resets === "billing-period" ? "months" : `${resets}s`;
  const day = zoned(start).startOfDay();
  const firsts = {
    day,
    week: day.subtract({ days: day.dayOfWeek - 1 }),
    month: day.with({ day: 1 }),
    year: day.with({ month: 1, day: 1 }),
  };
  const turns = [];
  for (let count = 1; resets !== "never" && !(turns.at(-1) > at); count++) {
    const next = (firsts[resets] ?? zoned(start)).add({ [unit]: count });
    turns.push(new Date((firsts[resets] ? next.startOfDay() : next).epochMilliseconds));
  }

  const tenths = (value) => Math.round(value * 10);
  const allowanceAt = (instant) => tenths(ALLOWANCES[terms.find((one) => covers(one, instant)).plan]);
  const topUps = grants
    .map((grant) => ({
      startsAt: grant.startsAt,
      endsAt: grant.revokedAt ?? grant.endsAt,
      left: tenths(grant.quantity),
    }))
    .sort((a, b) => a.endsAt - b.endsAt || a.startsAt - b.startsAt);
  let [used, taken] = [0, 0];
  function settle(instant) {
    for (const topUp of topUps.filter((one) => covers(one, instant)))
      while (topUp.left > 0 && used > allowanceAt(instant) + taken) [topUp.left, taken] = [topUp.left - 1, taken + 1];
  }

  const steps = [
    ...topUps.map(({ endsAt }) => [endsAt, () => settle(later(endsAt, -1))]),
    ...turns.map((turn) => [
      turn,
      () => {
        settle(later(turn, -1));
        [used, taken] = [0, 0];
      },
    ]),
    ...events.map(({ time, value }) => [
      time,
      () => {
        used += tenths(value);
      },
    ]),
  ];
  for (const [instant, step] of steps.sort(([a], [b]) => a - b)) if (instant <= at) step();
  settle(at);
  const left = topUps.filter((one) => covers(one, at)).reduce((sum, one) => sum + one.left, 0);
  return {
    used: used / 10,
    remaining: Math.max(0, allowanceAt(at) + taken + left - used) / 10,
    resetsAt: turns.at(-1)?.toISOString() ?? null,
  };
}

// Half hours, so that events often fall exactly on a midnight, an anniversary or a top-up's end.
const offset = (days) => fc.integer({ min: 0, max: days * 48 }).map((halves) => (halves * HOUR) / 2);
const amount = (most) => fc.integer({ min: 1, max: most * 10 }).map((tenths) => tenths / 10);
const plan = fc.constantFrom(...Object.keys(ALLOWANCES));

const histories = fc.constantFrom(4, 20, 100).chain((days) =>
  fc.record({
    resets: fc.constantFrom("day", "week", "month", "year", "billing-period", "never"),
    // Santiago skips a midnight, and Lord Howe moves by half an hour.
    timeZone: fc.constantFrom("UTC", "America/New_York", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"),
    start: fc.constantFrom(
      "2027-01-31T22:30Z",
      "2027-03-12T07:30Z",
      "2027-03-26T00:00Z",
      "2027-08-31T04:00Z",
      "2027-09-03T12:00Z",
      "2027-12-29T23:00Z",
    ),
    first: plan,
    changes: fc.array(fc.tuple(offset(days), plan), { maxLength: 3 }),
    topUps: fc.array(fc.tuple(offset(days), offset(days), amount(30), fc.boolean()), { maxLength: 4 }),
    events: fc.array(fc.tuple(offset(days), amount(25)), { minLength: 10, maxLength: 40 }),
    asked: fc.array(offset(days + 2), { minLength: 3, maxLength: 3 }),
  }),
);

test("a balance from the tallies equals a replay of the events", () => {
  let drewOnTopUps = 0;
  fc.assert(
    fc.property(histories, ({ resets, timeZone, first, changes, topUps, asked, ...drawn }) => {
      const start = new Date(drawn.start);
      const edges = [[0, first], ...new Map(changes.filter(([after]) => after > 0))].sort(([a], [b]) => a - b);
      const terms = edges.map(([after, key], index) =>
        term(key, later(start, after), edges[index + 1] ? later(start, edges[index + 1][0]) : null),
      );
      const grants = topUps.map(([from, length, quantity, isRevoked], id) => {
        const end = later(start, from + length + HOUR);
        return {
          id,
          feature: "calls",
          quantity,
          startsAt: later(start, from),
          endsAt: isRevoked ? later(end, 9 * DAY) : end,
          revokedAt: isRevoked ? end : null,
        };
      });
      const events = [[0, 0.1], ...drawn.events].map(([after, value]) => ({ time: later(start, after), value }));
      const [account, catalog] = [{ ...NO_ROWS, terms, grants }, catalogWith(resets)];
      const [feature] = catalog.features;

      for (const at of asked.map((after) => later(start, after))) {
        const sums = new Map();
        for (const { time, value } of events.filter((event) => event.time <= at)) {
          const key = Number(tallyStart(account, feature, time, timeZone));
          sums.set(key, (sums.get(key) ?? 0) + Math.round(value * 10));
        }
        const all = [...sums]
          .sort(([a], [b]) => a - b)
          .map(([key, sum]) => ({ startsAt: new Date(key), used: sum / 10, reportedAt: at, isTotal: false }));
        const reckoning = { account, catalog, timeZone, at, now: at };
        const since = talliesSince(reckoning, feature);
        const loaded = all.slice(
          Math.max(
            0,
            all.findLastIndex(({ startsAt }) => since && startsAt <= since),
          ),
        );
        const balance = balanceAt(reckoning, feature, loaded);
        expect(balance).toMatchObject(replay({ resets, timeZone, start, terms, grants, events }, at));
        if (balance.used > 60 && balance.remaining > 0) drewOnTopUps += 1;
      }
    }),
    { numRuns: runsOf(3000), seed: 22 },
  );
  expect(drewOnTopUps).toBeGreaterThan(5);
});

test.each([
  [
    "a year's term resets monthly, and keeps its day after a short month",
    [term("low", new Date("2027-01-31T10:00Z"), new Date("2028-01-31T10:00Z"))],
    "2027-02-28T10:00Z",
    "2027-03-31T10:00Z",
  ],
  ["no term has the calendar's month", [], "2027-03-01T00:00Z", "2027-04-01T00:00Z"],
  [
    "a term with no start goes by its end",
    [term("low", null, new Date("2027-06-20T00:00Z"))],
    "2027-02-20T00:00Z",
    "2027-03-20T00:00Z",
  ],
  [
    "a trial on top resets nothing",
    [
      term("low", new Date("2027-01-05Z"), null),
      term("high", new Date("2027-03-09Z"), new Date("2027-03-16Z"), { source: "trial" }),
    ],
    "2027-03-05T00:00Z",
    "2027-04-05T00:00Z",
  ],
  [
    "paying after a free term starts a period",
    [term("low", new Date("2027-01-01Z"), null, { source: "free" }), term("high", new Date("2027-03-08T09:00Z"), null)],
    "2027-03-08T09:00Z",
    "2027-04-08T09:00Z",
  ],
])("a billing period: %s", (_, terms, from, to) => {
  const [feature] = catalogWith("billing-period").features;
  expect(periodAt({ terms }, feature, new Date("2027-03-10T12:00Z"), "UTC")).toEqual({
    startsAt: new Date(from),
    endsAt: new Date(to),
  });
});
