import { expect, test } from "vitest";
import { haveSameTests } from "./filter-meaning";

const seats = (having, threshold) => ({ ofFeature: "seats", having, threshold });
const trials = { change: "extend", target: "trial" };

test.each([
  [seats("more-than", 99), { where: "value.seats>=100" }],
  [{ plan: "pro", state: "trial" }, { where: "state:trial and plan:pro" }],
  [{ where: "plan:pro,free" }, { where: "plan:Free,Pro" }],
  [{ where: "not plan:pro,free" }, { notPlan: "free", where: "not plan:pro" }],
  [{ where: "attribute.manager:none" }, { where: "not attribute.manager:*" }],
  [trials, { ...trials, state: "trial" }],
])("%o and %o are the same tests", (a, b) => {
  expect(haveSameTests(a, b)).toBe(true);
});

test.each([
  [seats("more-than", 100), { where: "value.seats>=100" }],
  [seats("more-than", 99), seats("uses-more-than", 99)],
  [seats("total"), {}],
  [{ where: "value.seats>5" }, { where: "value.seats<5" }],
  [{ where: "used.seats>80" }, { where: "used.seats>80%" }],
  [{ plan: "pro" }, { notPlan: "pro" }],
  [{ plan: "pro", state: "trial" }, { where: "plan:pro or state:trial" }],
  [{ change: "grant" }, { change: "grant", state: "trial" }],
  [trials, { ...trials, state: "courtesy" }],
  [{ having: "has" }, { having: "lacks" }],
])("%o and %o are not", (a, b) => {
  expect(haveSameTests(a, b)).toBe(false);
});
