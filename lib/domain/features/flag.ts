import { ok, refuse } from "@/lib/base/result";
import { capitalize } from "@/lib/base/text/phrases";
import { isBlank } from "./amount";
import type { FeatureKind } from "./feature-kind";

/** On when any plan, add-on or grant gives it. */
export const flag: FeatureKind<boolean> = {
  about: "A flag is on or off.",
  fields: [],
  isValue: (value) => typeof value === "boolean",

  isAllowance: (value) => value === true,
  written: "true",
  control: "check",
  fromCell: (cell) =>
    isBlank(cell) ? undefined : /^(true|yes|y|x|1|on|included|[✓✔✅☑]\ufe0f?)$/iu.test(cell) || cell,
  toCell: () => "yes",

  combine: (plans, extras) => plans.length + extras.length > 0,
  worth: Number,

  toGrant({ quantity, total, value }, has, _offered, { name }) {
    if (has) return ok(null);
    if ((quantity ?? total ?? value) === undefined) return ok({});
    return refuse("grant.quantity-unexpected", `${capitalize(name)} is either on or off, so it takes no quantity.`);
  },
  granted: () => true,
  grantInputs: [],

  phrase: (_value, { name }) => name,
  label: (value) => (value ? "Included" : "Not included"),
};
