import { BOUNDS } from "@/lib/base/bounds";
import { foldedWords } from "@/lib/base/text/fold";
import { PERSON_PRONOUNS } from "@/lib/base/text/lexicon";
import { allOf } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import type { Arguments } from "@/lib/domain/input/command";
import { type ToolName, toolOf } from "../../tools";
import { clearlyMeant, SCORE } from "../reading/link";
import { rulesOut } from "../reading/negation";
import type { Sense } from "../reading/request";
import type { Reading } from "../reading/tokens";
import { withAudience } from "./audience";
import { completed } from "./complete-call";
import { ask, assign } from "./fill-slots";
import { lifted } from "./lift";
import { isForMany } from "./many-accounts";
import { isWanted, type Marked, MOVES } from "./marked";
import { offerOf } from "./offers";
import { joined, type Situation, shown, type TurnPlan } from "./plan";
import { settled } from "./settle";
import { withBystanders } from "./stated-outright";
import { mergedTerms, termsIn } from "./terms";
import { waysRound } from "./two-accounts";

const MOST_CALLS = 4;
const IN_PASSING = 0.15;
const SURE_OF_A_BYSTANDER = 0.97;

/** A new value of an argument puts these out of date, in a call that is made again. */
const DISPLACES: Record<string, string[]> = {
  account: ["grant", "claim", "receipt"],
  person: ["role", "everyone"],
  role: ["person", "everyone", "notRole"],
  everyone: ["person", "role"],
  feature: ["grant", "target"],
  target: ["grant", "feature"],
  days: ["until", "openEnded"],
  until: ["days", "openEnded", "void"],
  quantity: ["total", "more", "less"],
  total: ["quantity", "less"],
  less: ["quantity", "total"],
  plan: ["notPlan"],
  notPlan: ["plan"],
  notRole: ["role"],
  having: ["threshold"],
};

/** Said in passing, these would still have changed the answer if they were meant, so the reply names them. */
const VALUES = ["length", "day", "number", "money"];
const WORTH_NAMING = [...VALUES, "feature"];

/**
 * Whatever a message mentions is used, asked about, or named as left out. `earlier` is the call that it carries on or
 * corrects, and the conversation gives the rest.
 */
export function planCall(tool: ToolName, sense: Sense, situation: Situation, before: Arguments = {}): TurnPlan {
  const { slots = {}, effect } = toolOf(tool);
  const whole = {
    ...sense,
    mentions: settled(
      tool,
      effect === "prepares"
        ? sense.mentions
        : withBystanders(sense.mentions, situation.message.words).map((one) => inItsTense(one, situation)),
      situation.message,
    ),
    earlier: before,
  };
  const { mentions, choices, earlier } = isForMany(tool) ? withAudience(whole, situation) : lifted(whole);
  // To miss a negation would give the opposite list, so that is not left to the classifier.
  const isRuledOut = ({ type, before = [] }: Marked) =>
    rulesOut(before, { narrows: effect === "reads" && isForMany(situation.state.last?.calls[0]?.tool) }) &&
    (effect === "reads" || isForMany(tool)) &&
    Object.values(slots).some((own) => own.some((slot) => slot === `${type}/not`));
  const ways = waysRound(mentions, slots, before, situation);
  const eitherWay =
    ways.length > 1
      ? ways.flatMap((way) => planCall(tool, { mentions: way, choices }, situation, before).calls ?? [])
      : [];
  if (eitherWay.length > 0)
    return { sentences: ["Which way round is it?"], offers: eitherWay.map((call) => offerOf(call, situation.wording)) };
  const { taken, left } = assign(
    tool,
    (ways[0] ?? []).map((one) => (isRuledOut(one) ? { ...one, mark: "not" } : one)),
  );
  const has = (argument: string) => taken.some(([name]) => name === argument);

  // Someone stands for their account, in a tool that takes no person.
  const people = [...left, ...situation.message.quoted.map((one) => ({ ...one, mark: "" }))].filter(
    ({ type, mark }) => type === "person" && mark !== "not",
  );
  const quotedAs = (argument: string) => situation.message.quoted.find(({ type }) => type === argument);
  for (const argument of ["account", "feature"]) {
    const mention =
      slots[argument] && !has(argument) && !(argument === "account" && has("person")) && quotedAs(argument);
    if (mention) taken.push([argument, { ...mention, mark: "" }]);
  }
  const pointer =
    slots.account && !has("account") && !has("person")
      ? people.find((one) => isWanted(one) || !situation.state.account)
      : undefined;
  if (pointer && !(pointer.isMember && situation.state.account)) taken.push(["account", pointer]);

  const said: Arguments = {
    ...chosenIn(choices, people.find(({ known }) => known)?.readings[0], situation),
    ...(effect === "prepares" && { reason: situation.message.reason }),
  };
  if (said.everyone) said.person = undefined;
  for (const [argument, own] of Object.entries(slots))
    if (own.includes("message"))
      said[argument] = situation.message.text.slice(
        0,
        argument === "text" ? BOUNDS.noteCharacters : BOUNDS.searchCharacters,
      );
    else if (own.includes("accounts"))
      said[argument] =
        mentions
          .flatMap((one) =>
            one.type === "account" && isWanted(one) ? (situation.referenceTo(one.readings[0]) ?? one.readings[0]) : [],
          )
          .join(";") || undefined;
    else if (own.includes("terms"))
      said[argument] = mergedTerms(String(earlier[argument] ?? ""), termsIn(mentions, situation)) || undefined;
  const given = Object.entries(said).filter(([, value]) => value !== undefined);
  const outdated = [...given, ...taken].flatMap(([argument, value]) =>
    argument === "having" && String(value).endsWith("-than") ? [] : (DISPLACES[argument] ?? []),
  );
  const input = Object.fromEntries([
    ...Object.entries(earlier).filter(([argument]) => !outdated.includes(argument)),
    ...given,
  ]);

  const ruledOut = left.flatMap(({ mark, matches = [] }) => (mark === "not" && clearlyMeant(matches)) || []);
  const looseFeatures = situation.message.looseFeatures.filter(({ key }) => !ruledOut.includes(key));
  const all = spread(
    taken,
    effect === "reads"
      ? ["account", "person", "role", "feature"]
      : areListed(taken) && slots.account
        ? ["feature"]
        : [],
  );
  const plan = joined(
    ...all
      .slice(0, MOST_CALLS)
      .map((one) =>
        completed({ tool, input }, one, { ...situation, message: { ...situation.message, looseFeatures } }),
      ),
  );
  const rest = left.filter(({ type }) => type !== "person");
  // A word that was taken for a name and names nothing is no reason to hold a look-up back.
  const isStray = ({ known, matches }: Marked) =>
    effect === "reads" && (matches ? (matches[0]?.score ?? 0) < SCORE.near : known === false);
  const [unused, passing] = [
    rest.filter((one) => isWanted(one) && !isStray(one)),
    rest.filter((one) =>
      isWanted(one) ? isStray(one) : one.mark === "aside" && (one.isOverruled || WORTH_NAMING.includes(one.type)),
    ),
  ];
  const stranger =
    effect === "prepares" &&
    slots.account &&
    !pointer &&
    !has("account") &&
    left.find(
      ({ type, known, mark, marks }) =>
        type === "person" && !known && !(mark === "aside" && (marks?.[0]?.probability ?? 1) >= SURE_OF_A_BYSTANDER),
    );
  const [call] = plan.calls ?? [];
  // What was taken for a person may be an account that the user cannot see, and the last account must not stand in for it.
  if (stranger && call?.input.account)
    return ask(
      `I found nobody called ${shown(stranger.text)}. Is this for ${call.input.account}?`,
      call,
      "account",
      [String(call.input.account)],
      situation,
    );
  const listed = (some: Marked[]) => allOf(some.map(({ text }) => shown(text)));
  if (unused.length > 0 && plan.calls?.length) {
    const offers = plan.calls.map((call) => offerOf(call, situation.wording));
    return {
      sentences: [`I do not know what to do here with ${listed(unused)}. Shall I go on without that?`],
      offers,
      open: { calls: plan.calls },
    };
  }
  // Someone else's words order nothing, but a value in them that the change lacks is not dropped unseen.
  const lacking =
    effect === "prepares" && call
      ? assign(
          tool,
          situation.message.quoted.map((one) => ({ ...one, mark: "" })),
        ).taken.filter(
          ([argument, { type }]) => VALUES.includes(type) && !has(argument) && call.input[argument] === undefined,
        )
      : [];
  passing.push(...lacking.map(([, mention]) => mention));
  const withThose = call && lacking.length > 0 ? (completed(call, lacking, situation).calls ?? []) : [];
  const notes = [
    passing.length > 0 && `I left out ${listed(passing)}.`,
    all.length > MOST_CALLS && `I took the first ${MOST_CALLS} of ${all.length} parts. Ask again for the rest.`,
  ];
  // An unknown word may have been taken for an account or a person.
  const [unknown] = taken.find(([argument, { type, known }]) => argument === type && known === false) ?? [];
  const known = mentions.find((one) => one.type === "account" && one.known)?.readings[0] ?? situation.state.account;
  const instead =
    call && known && (unknown === "account" || (unknown === "person" && effect === "reads"))
      ? [offerOf({ tool, input: { ...call.input, [unknown]: undefined, account: known } }, situation.wording)]
      : [];
  const fuller = withThose.map((one) => offerOf(one, situation.wording));
  return joined(plan, { offers: [...instead, ...fuller], sentences: notes.flatMap((note) => note || []) });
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

/** In the examples, `^` is what the last result was about, and `contact` is whoever wrote in. */
function chosenIn(choices: Sense["choices"], someone: Reading | undefined, { state, message }: Situation): Arguments {
  const values = Object.entries(choices).map(([argument, { label: likeliest, probability }]) => {
    const isPointedAt =
      argument === "person" &&
      (probability < 0.85 || (someone !== undefined && /\b(he|she)\b[^.?]*[.?]?$/.test(message.words))) &&
      foldedWords(message.text).some((word) => PERSON_PRONOUNS.has(word));
    const label = likeliest || (isPointedAt ? "^" : "");
    const pointedAt =
      { person: someone ?? state.person, feature: state.feature, ofFeature: state.feature }[argument] ??
      state.last?.calls.at(-1)?.input[argument];
    return [
      argument,
      label === "^"
        ? pointedAt
        : label === "contact"
          ? (state.contact?.person ?? someone ?? state.person)
          : label === "true" || label || undefined,
    ];
  });
  return Object.fromEntries(values.filter(([argument]) => !MOVES.includes(String(argument))));
}

/** A change is made for each of several features only where little stands between them, as in "SSO and 5 seats". */
function areListed(taken: [string, Marked][]): boolean {
  const features = taken.flatMap(([argument, mention]) => (argument === "feature" ? mention : []));
  return features.every(({ follows }, index) => index === 0 || follows);
}

/** One call for each of several accounts, people or features. A number goes with the feature that follows it. */
function spread(taken: [string, Marked][], among: string[]): [string, Marked][][] {
  const features = taken.flatMap(([argument, mention]) => (argument === "feature" ? mention : []));
  const ownerOf = ({ type, last }: Marked) =>
    type === "number" && features.length > 1 ? features.find(({ first }) => first > last) : undefined;
  return among.reduce(
    (calls, argument) =>
      calls.flatMap((call) => {
        const rivals = call.filter(([name]) => name === argument);
        if (rivals.length < 2) return [call];
        return rivals.map((rival) =>
          call.filter((one) =>
            rivals.includes(one) ? one === rival : argument !== "feature" || (ownerOf(one[1]) ?? rival[1]) === rival[1],
          ),
        );
      }),
    [taken],
  );
}
