import { dayOf } from "@/lib/base/time/calendar";
import type { Arguments } from "@/lib/domain/input/command";
import { type ToolCall, type ToolName, toolOf } from "../../tools";
import { clearlyMeant } from "../reading/link";
import { rulesOut } from "../reading/negation";
import type { Sense } from "../reading/request";
import { withAudience } from "./audience";
import { completed } from "./complete-call";
import { united } from "./either";
import { assign } from "./fill-slots";
import { withLeftOver } from "./left-over";
import { lifted } from "./lift";
import { isForMany, lastFilter } from "./many-accounts";
import { type Asked, isWanted, type Marked, type Taken } from "./marked";
import { offerOf } from "./offers";
import { joined, type Situation, type TurnPlan } from "./plan";
import { settled } from "./settle";
import { withBystanders } from "./stated-outright";
import { waysRound } from "./two-accounts";
import { wordedArguments } from "./worded";

const MOST_CALLS = 4;
const IN_PASSING = 0.15;
/** After an account that was said in passing, these leave it the subject of what follows. */
const GOES_ON = /\b(they|them|their)\b|[.!] \w/i;

/** From a reading to a tool's calls. `earlier` is the call that it carries on or corrects, and the conversation gives the rest. */
export function planCall(tool: ToolName, sense: Sense, situation: Situation, earlier: Arguments = {}): TurnPlan {
  const { message, wording } = situation;
  const { slots = {}, effect } = toolOf(tool);
  const read =
    effect === "prepares"
      ? sense.mentions
      : withBystanders(sense.mentions, message.words).map((one) => inItsTense(one, situation));
  const whole = { ...sense, mentions: settled(tool, read, message), earlier };
  const asked = isForMany(tool) ? withAudience(whole, situation) : lifted(whole, wording.catalog);

  const ways = waysRound(asked.mentions, slots, earlier, situation);
  const [first = {}, ...others] = ways.map((mentions) => planAsked(tool, { ...asked, mentions }, situation));
  const { calls = [] } = joined(first, ...others);
  if (asked.choices.either?.label) {
    const last = asked.choices.those?.label ? lastFilter(situation) : undefined;
    const unite = (call: ToolCall) => united(call, last, situation);
    return {
      ...first,
      calls: calls.map(unite),
      offers: first.offers?.map((offer) => ({ ...offer, call: unite(offer.call) })),
      open: first.open && { ...first.open, calls: first.open.calls.map(unite) },
    };
  }
  return others.length > 0 && calls.length > 0
    ? { sentences: ["Which way round is it?"], offers: calls.map((call) => offerOf(call, wording)) }
    : first;
}

function planAsked(tool: ToolName, asked: Asked, situation: Situation): TurnPlan {
  const { message } = situation;
  const { taken: own, left } = assign(
    tool,
    asked.mentions.map((one) => (forbids(asked, one) ? { ...one, mark: "" } : withItsNegation(tool, one, situation))),
  );
  const spare = [...left, ...message.quoted.map((one) => ({ ...one, mark: "" }))].filter(({ mark }) => mark !== "not");
  const taken = withStandIns(tool, own, spare, situation);
  const someone = spare.find(({ type, known }) => type === "person" && known);
  const input = wordedArguments(tool, asked, { taken, someone }, situation);

  const ruledOut = left.flatMap(({ mark, matches = [] }) => (mark === "not" && clearlyMeant(matches)) || []);
  const looseFeatures = message.looseFeatures.filter(({ key }) => !ruledOut.includes(key));
  const all = spread(taken, spreadAmong(tool, taken));
  const plan = joined(
    ...all
      .slice(0, MOST_CALLS)
      .map((one) => completed({ tool, input }, one, { ...situation, message: { ...message, looseFeatures } })),
  );
  const cut = `I took the first ${MOST_CALLS} of ${all.length} parts. Ask again for the rest.`;
  return joined(withLeftOver(tool, plan, { taken, left }, situation), {
    sentences: all.length > MOST_CALLS ? [cut] : [],
  });
}

/** A day that has passed, in a question that is not put in the past, is likelier to be said in passing. */
function inItsTense(mention: Marked, { wording }: Situation): Marked {
  const { type, mark, marks = [], readings } = mention;
  const hasPassed = type === "day" && !mark && String(readings[0]) < dayOf(wording.now, wording.timeZone);
  const [, second] = marks;
  return hasPassed && second?.label === "aside" && second.probability >= IN_PASSING
    ? { ...mention, mark: "aside" }
    : mention;
}

/** In "nobody on Free may run builds", the negation is the block itself. */
const forbids = ({ choices }: Asked, { type, before = [] }: Marked): boolean =>
  choices.change?.label === "block" && type === "plan" && /\b(nobody|none|no)( \w+){0,2}$/.test(before.join(" "));

/** To miss a negation would give the opposite list, so that is not left to the classifier. */
function withItsNegation(tool: ToolName, mention: Marked, { state }: Situation): Marked {
  const { slots = {}, effect } = toolOf(tool);
  const isRuledOut =
    rulesOut(mention.before ?? [], { narrows: effect === "reads" && isForMany(state.last?.calls[0]?.tool) }) &&
    (effect === "reads" || isForMany(tool)) &&
    Object.values(slots).some((own) => own.some((slot) => slot === `${mention.type}/not`));
  return isRuledOut ? { ...mention, mark: "not" } : mention;
}

/** What a pasted text names, or a person, or a story, stands in for an account or a feature that the request leaves out. */
function withStandIns(tool: ToolName, own: Taken, spare: Marked[], { message, state }: Situation): Taken {
  const { slots = {} } = toolOf(tool);
  const lacks = (argument: string) => slots[argument] && !own.some(([name]) => name === argument);
  const quoted = (sort: string) => message.quoted.find(({ type }) => type === sort);
  const person = spare.find((one) => one.type === "person" && (isWanted(one) || !state.account));
  const [inStory, another] = spare.filter(
    ({ type, known, text }) => type === "account" && known && GOES_ON.test(message.text.split(text).at(-1) ?? ""),
  );
  const account =
    quoted("account") ??
    (person?.isMember && state.account ? undefined : person) ??
    (state.account || another ? undefined : inStory);
  const found = {
    account: lacks("account") && !own.some(([name]) => name === "person") && account,
    feature: lacks("feature") && quoted("feature"),
  };
  return [
    ...own,
    ...Object.entries(found).flatMap(([name, one]): Taken => (one ? [[name, { ...one, mark: "" }]] : [])),
  ];
}

/** A change is made for each of several features only where little stands between them, as in "SSO and 5 seats". */
function spreadAmong(tool: ToolName, taken: Taken): string[] {
  const { slots = {}, effect } = toolOf(tool);
  if (effect === "reads") return ["account", "person", "role", "feature"];
  const features = taken.filter(([, { type }]) => type === "feature");
  const areTogether = features.every(([, { follows }], index) => index === 0 || follows);
  return areTogether && slots.account ? features.slice(0, 1).map(([argument]) => argument) : [];
}

/** One call for each of several accounts, people or features. A number goes with the feature that follows it. */
function spread(taken: Taken, among: string[]): Taken[] {
  const features = taken.flatMap(([, mention]) => (mention.type === "feature" ? mention : []));
  const ownerOf = ({ type, last }: Marked) =>
    type === "number" && features.length > 1 ? features.find(({ first }) => first > last) : undefined;
  const goesWith = (one: Marked, rival: Marked) => rival.type !== "feature" || (ownerOf(one) ?? rival) === rival;
  return among.reduce(
    (calls, argument) =>
      calls.flatMap((call) => {
        const rivals = call.filter(([name]) => name === argument);
        if (rivals.length < 2) return [call];
        return rivals.map((rival) =>
          call.filter((one) => (rivals.includes(one) ? one === rival : goesWith(one[1], rival[1]))),
        );
      }),
    [taken],
  );
}
