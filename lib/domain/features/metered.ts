import type { Amount } from "./amount";
import type { FeatureKind } from "./feature-kind";
import { quantity } from "./quantity";

/** How much may be used in a period. Its allowance comes together as a quantity's does, and a grant of it is a top-up. */
export const metered: FeatureKind<Amount> = {
  ...quantity,
  about: "A meter is how much may be used before it resets.",
  fields: ["unit", "perSeat", "resets"],
  use: "period",
  grantInputs: [...quantity.grantInputs, { field: "reference", label: "Reference, if paid for", type: "text" }],
};
