import { fold } from "@/lib/base/text/fold";
import { capitalize, oneOf } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import { DAY } from "@/lib/base/time/span";
import { byKey } from "@/lib/domain/catalog/catalog";
import { featurePhrase } from "@/lib/domain/entitlements/wording";
import { isCounted } from "@/lib/domain/features";
import type { Slot } from "@/lib/domain/input/slot";
import { quoted } from "../../assistant/markdown";
import { type NextStep, type ToolCall, type ToolName, toolOf } from "../../tools";
import { clearlyMeant, type Match, SCORE } from "../reading/link";
import type { Reading } from "../reading/tokens";
import { isWanted, type Marked, slotOf, type Taken } from "./marked";
import { labelOf, offerOf } from "./offers";
import { type Situation, shown, type TurnPlan } from "./plan";
import { isOfTerms } from "./terms";

const MOST_OFFERED = 6;
const LONG_AGO = 300 * DAY;
const SURE_OF_A_TENSE = 0.95;
const CLOSE_SECOND = 0.85;
/** A verb and its article, as in "who pays the invoices". */
const LEADS_TO_WORK = /\b(?!whos)[a-z]{3,}s the$/;
const ASKS_FOR_AN_AMOUNT = /\b(how (many|much)|limit|cap|more|extra)\b/i;

export const AMOUNTS = ["quantity", "total", "more"];
export const hasAmount = (input: ToolCall["input"]): boolean =>
  AMOUNTS.some((argument) => input[argument] !== undefined);

/** Gives each mention to the argument whose slot it fits. `left` has those that none takes. */
export function assign(tool: ToolName, mentions: Marked[]): { taken: Taken; left: Marked[] } {
  const slots = Object.entries(toolOf(tool).slots ?? {});
  const taken: Taken = [];
  const listsTerms = slots.some(([, own]) => own.includes("terms"));
  const left = mentions.filter((mention, index) => {
    if (mention.type === "account" && slots.some(([, own]) => own.includes("accounts"))) return false;
    if (listsTerms && isOfTerms(mention, mentions[index - 1], mentions[index + 1])) return false;
    const takers = slots.filter(([, own]) =>
      own.some((slot) => (slot === "add-on" ? "feature" : slot) === slotOf(mention)),
    );
    const isAgain = taken.some(([, other]) => slotOf(other) === slotOf(mention) && isSame(other, mention));
    const [argument] = takers.find(([name]) => !taken.some(([filled]) => filled === name)) ?? takers.at(-1) ?? [];
    if (argument && !isAgain) taken.push([argument, mention]);
    return !argument && !slots.some(([, own]) => own.includes("message"));
  });
  return { taken, left };
}

export const takesAll = (tool: ToolName, mentions: Marked[]): boolean =>
  !assign(tool, mentions).left.some((one) => isWanted(one) && one.type !== "person");

export function isSame(a: Marked, b: Marked): boolean {
  const keyOf = ({ matches = [], ids, readings }: Marked) =>
    fold(String(clearlyMeant(matches) ?? (ids?.length === 1 ? ids : readings)));
  return (
    keyOf(a) === keyOf(b) ||
    (a.type === "account" && Boolean(a.ids?.some((id) => b.ids?.includes(id))) && b.ids?.length !== 1)
  );
}

/** A question back, with a button for each answer that it can think of. */
export function ask(
  question: string,
  call: ToolCall,
  asks: string,
  options: Reading[],
  { wording }: Situation,
  phrase?: string,
): TurnPlan {
  const offers = options.map((value) => ({
    label: capitalize(labelOf(call, asks, value, wording)),
    call: { ...call, input: { ...call.input, [asks]: value } },
    phrase,
  }));
  return { sentences: [question], offers, open: { calls: [call], asks } };
}

/** Where an amount is asked about, a quantity comes before a flag of much the same name. */
export function featuresFor(matches: Match[], { input }: ToolCall, { message, wording }: Situation): Match[] {
  const isOfAnAmount = hasAmount(input) || input.about === "use" || ASKS_FOR_AN_AMOUNT.test(message.text);
  const counted = matches.filter(({ key }) => isCounted(byKey(wording.catalog.features, key)));
  const [best, bestCounted] = [Math.min(matches[0]?.score ?? 0, 1), counted[0]?.score ?? 0];
  return isOfAnAmount && bestCounted >= Math.max(SCORE.clear - 0.1, best - 0.3)
    ? counted.map(({ key, score }) => ({ key, score: score + 0.1 }))
    : matches;
}

export function askForFeature(
  call: ToolCall,
  argument: string,
  matches: Match[],
  situation: Situation,
  typed?: string,
): TurnPlan {
  if (situation.wording.catalog.features.length === 0)
    return { sentences: ["The catalog has no features yet. An admin adds them."] };
  const near = matches.filter(({ score }) => score >= SCORE.near).slice(0, 3);
  const names = near.map(({ key }) => labelOf(call, argument, key, situation.wording));
  const question = !typed
    ? "Which feature do you mean?"
    : near.length > 0
      ? `By ${quoted(typed)}, do you mean ${oneOf(names)}?`
      : `The catalog has nothing called ${quoted(typed)}. Is it one of these?`;
  // The message as a whole may point to a feature that the description does not.
  const { looseFeatures } = situation.message;
  const likely = [...matches.slice(0, 4), ...(argument === "feature" ? looseFeatures : []), ...matches];
  const keys = [...new Set((likely.length > 0 ? likely : situation.wording.catalog.features).map(({ key }) => key))];
  return ask(
    question,
    call,
    argument,
    keys.slice(0, MOST_OFFERED),
    situation,
    argument === "feature" ? typed : undefined,
  );
}

function readingsOf(mention: Marked, [slot, ...others]: Slot[], call: ToolCall, situation: Situation): Reading[] {
  const { type, mark, matches, addOns = [], readings, earlier, through } = mention;
  if (matches) {
    const key = clearlyMeant(
      slot === "add-on" ? addOns : type === "feature" ? featuresFor(matches, call, situation) : matches,
    );
    // What is bought can be named by what it gives.
    const given = !key && others.includes("feature") && clearlyMeant(matches);
    if (given) return [given];
    if (key || type === "feature") return key ? [key] : [];
    // A role is often described by its work. Of a plan or a role that there is not, the tool knows best what to say.
    const [best, second] = matches;
    const isWork = mention.last > mention.first || LEADS_TO_WORK.test(mention.before?.join(" ") ?? "");
    const isDescribed = type === "role" && isWork && toolOf(call.tool).effect === "reads";
    return isDescribed && best && best.score - (second?.score ?? 0) >= SCORE.lead ? [best.key] : readings;
  }
  if (type !== "day") return slot === "money" && mention.countsThings ? [] : readings;
  const thisDay = dayOf(situation.wording.now, situation.wording.timeZone);
  const today = Date.parse(thisDay);
  // A period starts on its first day.
  if (slot === "day/start") return (mention.starts ?? readings).slice(0, 1);
  if (slot?.startsWith("length") && mention.daysAway) return [mention.daysAway];
  if (slot?.startsWith("length")) return readings.slice(-1).map((day) => (Date.parse(String(day)) - today) / DAY + 1);
  const [first = 0, last = 0, next = 0] = [earlier, through, readings].map((days) => Date.parse(String(days?.[0])));
  // What was used in a period is known at its end, or now while it lasts.
  const isLasting = first <= today && today < last;
  if (
    through &&
    (call.input.about === "use" ? mark === "past" || isLasting : isLasting && slot === toolOf(call.tool).slots?.at?.[0])
  )
    return through.map((day) => (Date.parse(day) > today ? thisDay : day));
  // Unless the tense is plain, a day that comes within weeks is not last year's.
  const isComing =
    today - first > LONG_AGO && next >= today && (mention.marks?.[0]?.probability ?? 1) < SURE_OF_A_TENSE;
  const isPast = (mark === "past" && !isComing) || (slot === "day/past" && !toolOf(call.tool).slots?.at);
  return (isPast ? earlier : undefined) ?? readings;
}

/** Puts one value of each argument into the call. It asks where a value is unclear, or has a rival. */
export function fillIn(base: ToolCall, taken: Taken, situation: Situation): TurnPlan {
  const call = { ...base, input: { ...base.input } };
  const slots = toolOf(call.tool).slots ?? {};
  const sentences: string[] = [];
  let doubt: (() => TurnPlan) | undefined;
  // A feature comes last, since which one is meant depends on whether an amount is named.
  for (const argument of new Set(
    taken.map(([name]) => name).sort((a, b) => Number(a === "feature") - Number(b === "feature")),
  )) {
    const mentions = taken.flatMap(([name, mention]) => (name === argument ? mention : []));
    const readings = mentions.map((mention) => readingsOf(mention, slots[argument] ?? [], call, situation));
    const isReadable = argument === "feature" || readings.every((some) => some.length > 0);
    const options = isReadable ? [...new Set(readings.flat())] : [];
    const [{ type, text, matches = [], addOns = [] }] = mentions as [Marked];
    const isNow = argument === "at" && options[0] === dayOf(situation.wording.now, situation.wording.timeZone);
    call.input[argument] = options.length === 1 && !isNow ? options[0] : undefined;
    if (
      options.length === 1 &&
      argument === "feature" &&
      !matches.some(({ key, score }) => key === options[0] && score === SCORE.exact)
    )
      sentences.push(`I took ${quoted(text)} to mean ${featurePhrase(String(options[0]), situation.wording)}.`);
    if (options.length === 1) continue;
    const typed = oneOf(mentions.map((mention) => shown(mention.text)));
    doubt ??= () =>
      type === "feature" && mentions.length === 1
        ? askForFeature(call, argument, slots[argument]?.includes("add-on") ? addOns : matches, situation, text)
        : ask(
            `Which ${type === "money" ? "amount" : type} do you mean${mentions.length > 1 ? ":" : " by"} ${typed}?`,
            call,
            argument,
            type === "money" && options.length === 0 ? mentions.map((mention) => mention.text) : options,
            situation,
          );
  }
  return doubt?.() ?? { calls: [call], sentences, offers: sentences.length > 0 ? runnerUp(call, situation) : [] };
}

/** Where a description was taken to mean one feature, and the message as a whole is about as close to another. */
function runnerUp(call: ToolCall, { message: { looseFeatures }, wording }: Situation): NextStep[] {
  const least = Math.max(SCORE.near, CLOSE_SECOND * (looseFeatures[0]?.score ?? 0));
  const rival = looseFeatures.find(({ key, score }) => key !== call.input.feature && score >= least);
  return rival ? [offerOf({ ...call, input: { ...call.input, feature: rival.key } }, wording)] : [];
}
