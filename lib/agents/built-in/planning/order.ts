import { byKey } from "@/lib/domain/catalog/catalog";
import { takesNumber } from "@/lib/domain/features";
import { clearlyMeant } from "../reading/link";
import { amountSpokenOf } from "./attributes";
import { type Audience, featuresIn } from "./conditions";
import { certain } from "./marked";
import type { Situation } from "./plan";

/** A list goes by name, by what ends next, or by an amount: an attribute, the feature that is named, or the list's own. */
export function withOrder(audience: Audience, situation: Situation): Audience {
  const { mentions, choices, earlier } = audience;
  const order = choices.order?.label;
  if (!order) return audience;
  const sorted = (sort: string, rest: Audience = audience): Audience => ({
    ...rest,
    choices: { ...rest.choices, sort: certain(sort) },
  });
  if (order === "name" || order === "ends") return sorted(order);

  const [sign, isOfUse] = [order.startsWith("most") ? "-" : "", order.endsWith("-used")];
  const attribute = amountSpokenOf(situation);
  if (attribute) return sorted(`${sign}attribute.${attribute.key}`);
  const hasAnAmount = (key: unknown) => takesNumber(byKey(situation.wording.catalog.features, String(key)));
  const features = mentions.filter(
    ({ type, matches = [] }) => type === "feature" && hasAnAmount(clearlyMeant(matches)),
  );
  const named = features.findLast(({ mark }) => !mark) ?? features.at(-1);
  const key = named ? clearlyMeant(named.matches ?? []) : hasAnAmount(earlier.ofFeature) && earlier.ofFeature;
  if (!key) return isOfUse && featuresIn(audience).length === 0 ? sorted(`${sign}used`) : audience;
  // The only feature of "who is nearly out of seats, fullest first" is tested too.
  const isTested = choices.having?.label && featuresIn(audience).every((one) => one === named);
  const rest = isTested ? audience : { ...audience, mentions: mentions.filter((one) => one !== named) };
  return sorted(`${sign}${isOfUse ? "used" : "value"}.${key}`, rest);
}
