import { fold } from "@/lib/base/text/fold";
import { readNumber } from "@/lib/base/text/numbers";
import { singular } from "@/lib/base/text/phrases";
import { byKey } from "@/lib/domain/catalog/catalog";
import { isCounted } from "@/lib/domain/features";
import type { Slot } from "@/lib/domain/input/slot";
import { type ToolCall, toolOf } from "../../tools";
import { clearlyMeant } from "../reading/link";
import { rulesOut } from "../reading/negation";
import { DIGITS } from "../reading/numbers";
import { CORRECTS, type Message } from "../reading/read-message";
import type { Sense } from "../reading/request";
import { takesAll } from "./fill-slots";
import { isForMany } from "./many-accounts";
import { isWanted, type Marked, markIn, slotOf } from "./marked";
import type { Situation } from "./plan";

// Which argument of the last call a new value is for.

const REPLACED_BY_A_NUMBER: Slot[] = [
  "money",
  "number",
  "number/total",
  "number/more",
  "number/less",
  "number/than",
  "length",
  "length/ends",
];
/** Without one of these, a plan that corrects a move of many is the one to move to. */
const SAYS_WHO = /\b(on|for|from|only|just|accounts?|customers?|clients?|ones|those)\b/;
const SETS_BESIDE = /\b(compar\w+|differ\w*|against|versus|vs)\b/;
const MAY_REPLACE = 0.1;
const MOST_BARE_DAYS = 90;
const SETS_ASIDE = ["instead of", "rather than", "not", "scratch"];

/** Its mentions, each marked for the part that it has in the last call. */
export function newValuesIn({ mentions, choices }: Sense, last: ToolCall, situation: Situation): Marked[] {
  const [isLone, isOfMany] = [mentions.length === 1, isForMany(last.tool)];
  const isOld = ({ matches }: Marked) =>
    Object.values(last.input).some((value) => fold(String(value)) === fold(matches?.[0]?.key ?? "-"));
  function markOf(one: Marked): string {
    const { type, mark, before = [] } = one;
    if (isOfMany && (type === "account" || (type === "plan" && isLone)) && rulesOut(before, { narrows: true }))
      return "not";
    // An opening "no" may only say that the last one was wrong, and "no SSO either?" asks about SSO.
    const isAskedAbout = isLone && !isOld(one) && toolOf(last.tool).effect === "reads" && !isOfMany;
    if (type === "feature" && before.length > 1 && rulesOut(before) && !isAskedAbout) return "not";
    if (!isLone || choices.lifts?.label || (type === "account" && rulesOut(before))) return mark;
    // A lone mention is the new value, unless it rules out the old one.
    const mayBeRuledOut = type === "role" || (isOfMany && ["plan", "account"].includes(type));
    const isNew = mark === "not" ? !mayBeRuledOut && !isOld(one) : mark === "aside" || !takesAll(last.tool, [one]);
    return isNew ? "" : mark;
  }
  return (replacing(mentions, last, situation.message) ?? mentions).map((one) =>
    asAnswer({ ...one, mark: markOf(one) }, last, situation),
  );
}

/** A lone new value might as well replace another argument of its type, such as the parent for the account. */
export function otherPlaces(sense: Sense, { tool, input }: ToolCall): Sense[] {
  const [only, another] = sense.mentions.filter(isWanted);
  if (!only || another) return [];
  return Object.entries(toolOf(tool).slots ?? {}).flatMap(([argument, own]) => {
    const mark = markIn(own, only);
    return mark !== undefined && input[argument] != null ? { ...sense, mentions: [{ ...only, mark }] } : [];
  });
}

/** In "Pro instead of Business", the new value takes whichever argument has the old one. */
function replacing(mentions: Marked[], { tool, input }: ToolCall, { words }: Message): Marked[] | undefined {
  const old = mentions.find(({ text }) => SETS_ASIDE.some((lead) => ` ${words} `.includes(` ${lead} ${fold(text)} `)));
  const [fresh, another] = mentions.filter((one) => one !== old);
  if (!old || !fresh || another || fresh.text === old.text) return undefined;
  const value = old.matches ? clearlyMeant(old.matches) : old.readings[0];
  const own = Object.entries(toolOf(tool).slots ?? {}).find(
    ([argument]) => value !== undefined && input[argument] === value,
  )?.[1];
  const mark = markIn(own, fresh);
  return mark === undefined ? undefined : [{ ...fresh, mark }];
}

/** A bare value is whatever was asked for, and a bare number takes the place of the last call's amount, sum or length. */
function asAnswer(mention: Marked, { tool, input }: ToolCall, { state, wording, message }: Situation): Marked {
  const { slots = {}, effect } = toolOf(tool);
  // "120, actually" and "go with 250" answer no question about the length.
  const number = Number(mention.readings[0]);
  const isNewAmount =
    (number > MOST_BARE_DAYS && Number(input.quantity) > MOST_BARE_DAYS / 2) ||
    message.words.split(" ").some((word) => CORRECTS.has(word) || word === "that");
  const asks = input.quantity && mention.type === "number" && isNewAmount ? "" : (state.last?.asks ?? "");
  const mark = markIn(slots[asks], mention);
  if (mark !== undefined && isWanted(mention)) return { ...mention, mark };
  if (mention.type === "account" && !mention.known && asks === "person") return { ...mention, type: "person" };
  if (mention.type === "account" && !mention.known && slots.reference && /\d/.test(mention.text))
    return { ...mention, type: "code", mark: "" };
  if (mention.type === "plan" && input.plan && slots.other?.includes("plan/other") && SETS_BESIDE.test(message.words))
    return { ...mention, mark: "other" };
  if (input.toPlan && mention.type === "plan" && !mention.mark && !SAYS_WHO.test(message.words))
    return { ...mention, mark: "to" };
  // A value is far likelier to replace one that the call has.
  const filled = Object.entries(slots).flatMap(([argument, own]) => (input[argument] == null ? [] : own));
  const likeliest = mention.marks?.find(
    ({ label, probability }) =>
      probability >= MAY_REPLACE && filled.some((slot) => slot === slotOf({ ...mention, mark: label })),
  );
  if (likeliest && isWanted(mention) && !asks && ["plan", "day"].includes(mention.type) && effect === "prepares")
    return { ...mention, mark: likeliest.label };
  if (mention.type === "day" && mention.mark !== "not" && slots.at && String(input.at) < wording.now.toISOString())
    return { ...mention, mark: "past" };
  const feature = byKey(wording.catalog.features, String(input.feature));
  const counts = isCounted(feature) && slots.quantity && asks !== "length";
  // Of a feature that is measured in time, so many minutes are an amount.
  const [figure = "", unit = ""] = mention.text.split(" ");
  if (mention.type === "length" && counts && singular(unit) === feature?.unit && readNumber(figure))
    return { ...mention, type: "number", mark: "", readings: [readNumber(figure) ?? 0] };
  if (mention.type !== "number" || !isWanted(mention)) return mention;
  if (asks === "length" || mention.mark === "days") return { ...mention, mark: "days" };
  if (mention.mark && counts) return mention;

  const [replaced, as = ""] = REPLACED_BY_A_NUMBER.find((slot) => filled.includes(slot))?.split("/") ?? [];
  if (replaced === "money")
    return {
      ...mention,
      type: replaced,
      readings: [
        String(input.amount).replace(DIGITS, /\d/.test(mention.text) ? mention.text : String(mention.readings[0])),
      ],
    };
  if (replaced === "number") return { ...mention, mark: mention.mark || as };
  if (input.terms || (counts && (asks || replaced !== "length"))) return mention;
  if (replaced === "length" && (as || !slots.days)) return { ...mention, type: replaced, mark: as };
  return slots.days ? { ...mention, mark: "days" } : mention;
}
