import { expect, test } from "vitest";
import { getPlans } from "./get-plans";

test("a comparison names what only the lower plan has, whatever that is called", () => {
  const features = [
    { key: "seats", name: "Seats", kind: "quantity" },
    { key: "api", name: "API access (v1)", kind: "flag" },
  ];
  const plans = [
    { key: "pro", name: "Pro", features: { seats: 25, api: true } },
    { key: "business", name: "Business", features: { seats: 100 } },
  ];
  expect(getPlans.describe({ status: "plans", plans }, { catalog: { features, plans, addOns: [] } })).toBe(
    "Beyond Pro, **Business** has 100 seats (against 25). Beyond Business, Pro has API access (v1).",
  );
});
