import { clearlyMeant, SCORE } from "@/lib/agents/built-in/reading/link";
import { kindPreparedBy, type ToolCall, toolOf } from "@/lib/agents/tools";
import { takesAFeature } from "@/lib/agents/tools/prepare-bulk";
import { count } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import { DAY, later } from "@/lib/base/time/span";
import { seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import { byKey } from "@/lib/domain/catalog/catalog";
import { featuresSharingWords } from "@/lib/domain/catalog/find-feature";
import type { Kind } from "@/lib/domain/changes/request";
import { featurePhrase } from "@/lib/domain/entitlements/wording";
import { isCounted, takesNumber } from "@/lib/domain/features";
import { AMOUNTS, ask, askForFeature, featuresFor, fillIn, hasAmount } from "./fill-slots";
import type { Taken } from "./marked";
import { offerOf } from "./offers";
import { type Situation, shown, type TurnPlan } from "./plan";
import { inOtherUnits } from "./terms";

const POINTS_BACK = /\b(it|that|this|same|those|more|one)\b/;

/** Takes from the conversation what the tool needs and the message leaves out, and asks for what is still missing. */
export function completed({ tool, input: given }: ToolCall, taken: Taken, situation: Situation): TurnPlan {
  const { state, message } = situation;
  const { slots = {}, effect, input: schema } = toolOf(tool);
  const call = { tool, input: { ...given } };
  const named = (argument: string) => taken.find(([name]) => name === argument)?.[1];
  // A person or a claim has an account of its own, so the last one discussed is not put in its place.
  const isElsewhere = named("claim") ?? (named("person")?.isMember === false || undefined);
  if (slots.account && !named("account"))
    call.input.account = isElsewhere ? undefined : (call.input.account ?? state.account);

  const filled = fillIn(call, taken, situation);
  const [ready] = filled.calls ?? [];
  if (!ready) return filled;
  const { input } = ready;
  const lacks = () => schema.safeParse(input).error?.issues.map(({ path }) => String(path[0])) ?? [];
  const lacksOneForAll = input.change && takesAFeature(input.change as Kind) && !input.feature && !input.ofFeature;
  if (lacks().includes("feature") || lacksOneForAll) {
    const loose = featuresFor(message.looseFeatures, ready, situation);
    const { features } = situation.wording.catalog;
    // A word that means nothing to the model may be a feature that the catalog lacks.
    const isOfAnother =
      message.spelledOut.some((word) => message.words.includes(word)) && !POINTS_BACK.test(message.words);
    const last = isOfAnother ? undefined : byKey(features, state.feature);
    // An amount of nothing in particular is of people.
    const seats =
      seatsFeatureOf({ features }) ?? featuresSharingWords(situation.wording.catalog, "users").find(isCounted);
    const usual = (hasAmount(input) || /\bhow many\b/i.test(message.text)) && !isCounted(last) ? (seats ?? last) : last;
    input.feature = clearlyMeant(loose) ?? ((loose[0]?.score ?? 0) < SCORE.clear - 0.15 ? usual?.key : undefined);
    if (!input.feature) return askForFeature(ready, "feature", loose, situation);
  }
  if (slots.addOn?.includes("feature") && /\b(them|those|these)\b/.test(message.words))
    input.addOn ??= lastPack(situation);
  const feature = byKey(situation.wording.catalog.features, String(input.feature));
  if (feature && !(effect === "prepares" ? takesNumber(feature) : isCounted(feature)) && hasAmount(input)) {
    for (const argument of AMOUNTS) input[argument] = undefined;
    const number = taken.find(([argument]) => AMOUNTS.includes(argument))?.[1];
    if (number)
      filled.sentences?.push(
        `I left out ${shown(number.text)}, since ${featurePhrase(feature.key, situation.wording)} is no amount.`,
      );
  }
  const [misfit, number] = inOtherUnits(tool, taken, situation.wording.catalog) ?? [];
  if (misfit && number && !slots.addOn) {
    input[misfit] = undefined;
    filled.sentences?.push(`I left out ${shown(number.text)}, since this change counts no packs.`);
  }
  if (slots.account && !input.account && !input.person && !input.claim && !input.receipt && !lacks().includes("person"))
    return ask(
      "Which account is this about? Give its name, its id or a member's email.",
      ready,
      "account",
      message.looseAccounts,
      situation,
    );
  if (kindPreparedBy(tool) === "extend" && !given.days && named("days")?.before?.at(-1) === "to")
    return askToOrBy(ready, situation);
  const [word, another] = message.spelledOut;
  if (lacks().includes("query") && !another) input.query = word;
  const [missing] = lacks().filter((argument) => input[argument] === undefined);
  if (missing)
    return ask(`Which ${missing === "query" ? "name" : missing} is this about?`, ready, missing, [], situation);
  if (
    effect === "prepares" &&
    slots.account &&
    state.subject &&
    !named("account") &&
    input.account === state.account &&
    state.account !== state.subject
  )
    return ask(
      `This case is about ${state.subject}, and changes are made for it alone. Is that who you mean?`,
      ready,
      "account",
      [state.subject],
      situation,
    );
  return misfit && slots.addOn ? planInPacks(ready, misfit, taken, situation) : filled;
}

/** An extension is by so many days, and "to 30 days" may count from the start, from today or from the end. */
function askToOrBy(call: ToolCall, { wording }: Situation): TurnPlan {
  const days = Number(call.input.days);
  const until = dayOf(later(wording.now, days * DAY), wording.timeZone);
  const toADay = { ...call, input: { ...call.input, days: undefined, until } };
  return {
    sentences: [`Should it end ${count(days, "day")} from today, or get ${count(days, "more day")}?`],
    offers: [toADay, call].map((one) => offerOf(one, wording)),
    open: { calls: [call], asks: "length" },
  };
}

/** "Three of them" are the one add-on that gives what was last looked at. */
function lastPack({ state, wording: { catalog } }: Situation): string | undefined {
  const feature = String(state.last?.calls[0]?.input.feature);
  const [only, another] = catalog.addOns.filter(({ features, retired }) => !retired && feature in features);
  return another || feature === seatsFeatureOf(catalog)?.key ? undefined : only?.key;
}

/** "150 build minutes" are no 150 build packs. A total has the plan's own minutes in it, so it is no number of packs at all. */
function planInPacks(call: ToolCall, argument: string, taken: Taken, situation: Situation): TurnPlan {
  const { catalog } = situation.wording;
  const pack = byKey(catalog.addOns, String(call.input.addOn));
  const given = clearlyMeant(taken.find(([name]) => name === "addOn")?.[1].matches ?? []) ?? "";
  const packs = argument === "total" ? Number.NaN : Number(call.input[argument]) / Number(pack?.features[given]);
  if (Number.isInteger(packs)) return { calls: [{ ...call, input: { ...call.input, [argument]: packs } }] };
  const open = { ...call, input: { ...call.input, [argument]: undefined } };
  const near = [Math.floor(packs), Math.ceil(packs)].filter((one) => one > 0);
  return ask(`That is bought as the ${pack?.name} add-on. How many of those?`, open, argument, near, situation);
}
