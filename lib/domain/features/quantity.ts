import { BOUNDS } from "@/lib/base/bounds";
import { minus, total } from "@/lib/base/decimal";
import { ok, refuse } from "@/lib/base/result";
import { formatNumber } from "@/lib/base/text/phrases";
import { gap } from "@/lib/domain/input/gap";
import {
  type Amount,
  amountLabel,
  amountOf,
  amountPhrase,
  countedNoun,
  isBlank,
  readAmountCell,
  sizeOf,
} from "./amount";
import type { FeatureKind } from "./feature-kind";

const isPositive = (value: unknown) => typeof value === "number" && value > 0 && value <= BOUNDS.mostAmount;

/** How much may exist at once: the best of the plans, plus add-ons, plus grants. An account that lacks it has 0. */
export const quantity: FeatureKind<Amount> = {
  about: "A quantity is how much may exist at once.",
  fields: ["unit", "perSeat", "countsSeats"],
  use: "level",
  isValue: (value) => typeof value === "number" || value === "unlimited",

  isAllowance: (value) => value === "unlimited" || isPositive(value),
  written: "a number above 0 or unlimited",
  control: "text",
  fromCell: (cell) => (isBlank(cell) ? undefined : (readAmountCell(cell) ?? cell)),
  toCell: (value) => (value === "unlimited" ? value : formatNumber(value)),

  combine: (plans, extras) => amountOf(total([Math.max(0, ...plans.map(sizeOf)), ...extras.map(sizeOf)])),
  worth: sizeOf,

  toGrant(asked, has, _offered, noun) {
    const added = asked.quantity ?? (asked.total === undefined ? undefined : minus(asked.total, sizeOf(has)));
    if (has === "unlimited" || (asked.quantity === undefined && added !== undefined && added <= 0)) return ok(null);
    if (added === undefined)
      return gap("quantity", "grant.quantity-missing", `Say how many more ${countedNoun(2, noun)} to give.`);
    // What has no unit is counted in pieces, as seats are.
    if (isPositive(added) && (noun.unit || Number.isInteger(added))) return ok({ quantity: added });
    return refuse("grant.quantity-invalid", `The quantity must be a ${noun.unit ? "" : "whole "}number above 0.`);
  },
  granted: ({ quantity }) => quantity ?? undefined,
  grantInputs: [{ field: "quantity", label: "Quantity", type: "number" }],

  phrase: amountPhrase,
  label: amountLabel,
};
