import { BOUNDS } from "@/lib/base/bounds";
import { ok } from "@/lib/base/result";
import { oneOf } from "@/lib/base/text/phrases";
import { gap } from "@/lib/domain/input/gap";
import { amountLabel, readAmountCell, sizeOf } from "./amount";
import type { FeatureKind } from "./feature-kind";

/** An account that lacks it has `false`. */
export type Setting = number | string | string[] | false;

const LONGEST_TEXT = 200;

const isText = (value: unknown) =>
  typeof value === "string" && value.length <= LONGEST_TEXT && /^\S(\P{Cc}*\S)?$/u.test(value);
const isAmount = (value: Setting): value is number | "unlimited" => typeof value === "number" || value === "unlimited";

function label(value: Setting, unit?: string): string {
  if (value === false) return "Not included";
  return isAmount(value) ? amountLabel(value, unit) : [value].flat().join(", ");
}

/** The plans say which way is better: less of a number that falls as they rise, and of texts the one that comes later. */
function worth(value: Setting, offered: Setting[]): number {
  if (value === false) return 0;
  if (!isAmount(value)) return 2 + offered.map(String).indexOf(String(value));
  const sizes = offered.filter(isAmount).map(sizeOf);
  return (sizes.at(-1) ?? 0) < (sizes[0] ?? 0) ? 1 + 1 / (1 + sizeOf(value)) : 1 + sizeOf(value);
}

/** A number, a text or a list of texts. A grant replaces an add-on's, which replaces the highest plan's. */
export const setting: FeatureKind<Setting> = {
  about: "A setting is a number, a text, or a list in [square, brackets].",
  fields: ["unit"],
  replaces: true,
  isValue: (value): value is Setting => value !== true,

  isAllowance: (value) =>
    typeof value === "number"
      ? value >= 0 && value <= BOUNDS.mostAmount
      : [value].flat().length > 0 && [value].flat().every(isText),
  written: `a number from 0, a line of up to ${LONGEST_TEXT} characters or a list of such lines`,
  control: "text",
  fromCell(cell) {
    if (/^[-–—]*$/.test(cell)) return undefined;
    const [, list] = cell.match(/^\[(.*)\]$/) ?? [];
    return list?.split(",").map((text) => text.trim()) ?? readAmountCell(cell) ?? cell;
  },
  toCell: (value) => (Array.isArray(value) ? `[${value.join(", ")}]` : value === "unlimited" ? value : label(value)),

  combine: (plans, extras) => extras.at(-1) ?? plans[0] ?? false,
  worth,

  /** A grant gives nothing worse than the account has, and nothing beyond what the catalog sells. */
  toGrant(asked, has, offered, { name, unit }) {
    const better = offered.filter((one) => worth(one, offered) > worth(has, offered));
    const choices = [...new Map(better.map((one) => [label(one, unit), one]))];
    const typed = asked.value ?? (asked.total ?? asked.quantity)?.toString();
    const named = choices.find(([text]) => text.toLowerCase() === typed?.toLowerCase());
    const wanted = named?.[1] ?? readAmountCell(typed ?? "");
    if (better.length === 0 || wanted === has) return ok(null);

    const isOnOffer = (value: Setting) =>
      worth(value, offered) > worth(has, offered) &&
      better.some((one) => isAmount(one) === isAmount(value) && worth(one, offered) >= worth(value, offered));
    if (wanted !== undefined && setting.isAllowance(wanted) && isOnOffer(wanted)) return ok({ value: wanted });
    const options = choices.map(([text]) => ({ label: text, answer: { value: text } }));
    const opening = typed ? `A grant cannot give that ${name}` : `Say which ${name} to give`;
    return gap(
      "value",
      "grant.value-missing",
      `${opening}. It can be ${oneOf(choices.map(([text]) => text))}.`,
      options,
    );
  },
  granted: ({ value }) => value ?? undefined,
  grantInputs: [],

  phrase: (value, { name, unit }) =>
    value === "unlimited" ? `unlimited ${name}` : `${name} set to ${label(value, unit)}`,
  label,
};
