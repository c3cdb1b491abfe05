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
  const features = featuresIn(audience);
  const named = features.findLast(({ mark }) => !mark) ?? features.at(-1);
  const key = named ? clearlyMeant(named.matches ?? []) : earlier.ofFeature;
  if (!key) return isOfUse && !named ? sorted(`${sign}used`) : audience;
  // The only feature of "who is nearly out of seats, fullest first" is tested too.
  const isTested = features.length === 1 && choices.having?.label;
  const rest = isTested ? audience : { ...audience, mentions: mentions.filter((one) => one !== named) };
  return sorted(`${sign}${isOfUse ? "used" : "value"}.${key}`, rest);
}
