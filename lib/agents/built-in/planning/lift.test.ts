import { expect, test } from "vitest";
import { lifted } from "./lift";

const catalog = { plans: [{ key: "free", free: true }, { key: "pro" }] };
const sure = (label) => ({ label, probability: 1 });
const plan = (key) => ({ type: "plan", mark: "aside", matches: [{ key, score: 2 }] });

test.each([
  ["plan", { plan: "pro", state: "trial" }, [], { state: "trial" }],
  ["plan", { where: "plan:pro,free and has:sso" }, [], { where: "has:sso" }],
  ["plan", { plan: "pro" }, [plan("free")], { where: "plan:pro,free" }],
  ["plan", { plan: "pro" }, [plan("pro")], {}],
  ["all", { plan: "pro", having: "total", ofFeature: "seats" }, [], { having: "total", ofFeature: "seats" }],
  ["from", { days: 3, from: "2031-06-20" }, [], { days: 3 }],
])("lifting %s from %o", (part, earlier, mentions, left) => {
  expect(lifted({ mentions, choices: { lifts: sure(part) }, earlier }, catalog).earlier).toEqual(left);
});

test.each([
  [
    { plan: "pro", having: "has", ofFeature: "sso" },
    { plan: "pro", having: "lacks", ofFeature: "sso" },
  ],
  [{ notPlan: "free" }, { plan: "free" }],
  [{ having: "more-than", ofFeature: "seats", threshold: 5 }, { where: "not value.seats>5" }],
  [{ paying: true }, { where: "not (state:active and not plan:free)" }],
  [{ plan: "pro", notPlan: "free" }, { where: "not (plan:pro and not plan:free)" }],
  [{ where: "plan:pro,free" }, { where: "not plan:pro,free" }],
])("the opposite of %o", (earlier, opposite) => {
  expect(lifted({ mentions: [], choices: { flips: sure("true") }, earlier }, catalog).earlier).toEqual(opposite);
});
