import { BOUNDS } from "@/lib/base/bounds";
import { fold, foldedWords } from "@/lib/base/text/fold";
import { PERSON_PRONOUNS } from "@/lib/base/text/lexicon";
import { allOf } from "@/lib/base/text/phrases";
import { byKey } from "@/lib/domain/catalog/catalog";
import { featuresSharingWords } from "@/lib/domain/catalog/find-feature";
import { featurePhrase } from "@/lib/domain/entitlements/wording";
import { isCounted, takesNumber } from "@/lib/domain/features";
import type { Arguments } from "@/lib/domain/input/command";
import { allOfThese } from "@/lib/domain/queries/query";
import { filterText } from "@/lib/domain/queries/syntax";
import { type ToolCall, type ToolName, toolOf } from "../../tools";
import { clearlyMeant, SCORE } from "../reading/link";
import type { Sense } from "../reading/read-message";
import type { Reading } from "../reading/tokens";
import {
  AMOUNTS,
  ask,
  askForFeature,
  assign,
  featuresFor,
  fillIn,
  hasAmount,
  isWanted,
  type Marked,
  termsIn,
} from "./fill-slots";
import {
  amongMany,
  attributesIn,
  comparisonIn,
  isForMany,
  lastFilter,
  narrowing,
  plansListedIn,
  stateIn,
} from "./many-accounts";
import { joined, offerOf, type Situation, shown, type TurnPlan } from "./plan";

const MOST_CALLS = 4;

/** A new value of an argument puts these out of date, in a call that is made again. */
const DISPLACES: Record<string, string[]> = {
  account: ["grant", "claim", "receipt"],
  person: ["role", "everyone"],
  role: ["person", "everyone", "notRole"],
  everyone: ["person", "role"],
  feature: ["grant", "target"],
  target: ["grant", "feature"],
  days: ["until", "openEnded"],
  until: ["days", "openEnded"],
  quantity: ["total", "more", "less"],
  total: ["quantity", "less"],
  less: ["quantity", "total"],
  plan: ["notPlan"],
  notPlan: ["plan"],
  notRole: ["role"],
  having: ["threshold"],
};

/** Said in passing, these would still have changed the answer if they were meant, so the reply names them. */
const WORTH_NAMING = ["length", "day", "number", "money", "feature"];

/**
 * Whatever a message mentions is used, asked about, or named as left out. `earlier` is the call that it carries on or
 * corrects, and the conversation gives the rest.
 */
export function planCall(
  tool: ToolName,
  { mentions, choices }: Sense,
  situation: Situation,
  earlier: Arguments = {},
): TurnPlan {
  const { slots = {}, effect } = toolOf(tool);
  // To miss a negation would give the opposite list, so that is not left to the classifier.
  const isRuledOut = ({ type, isNegated }: Marked) =>
    isNegated &&
    (effect === "reads" || isForMany(tool)) &&
    Object.values(slots).some((own) => own.some((slot) => slot === `${type}/not`));
  // An account that is the other one, such as the parent, is not also the one to change where it is named again.
  const takesOther = Object.values(slots).some((own) => own.includes("account/other"));
  const other = takesOther ? mentions.find(({ type, mark }) => type === "account" && mark === "other") : undefined;
  const attributes = slots.where ? attributesIn(situation) : { tests: [], named: [] };
  const plans = slots.where ? plansListedIn(mentions, situation) : { tests: [], listed: [] as Marked[] };
  const { taken, left } = assign(
    tool,
    mentions
      .filter((one) => (one === other || one.text !== other?.text) && !plans.listed.includes(one))
      .filter((one) => !attributes.named.some((option) => ` ${fold(one.text)} `.includes(` ${option} `)))
      .map((one) => (tool === "prepare_bulk" ? amongMany(one, mentions, situation) : one))
      .map((one) => (isRuledOut(one) ? { ...one, mark: "not" } : one)),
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
    ...chosenIn(
      tool === "list_accounts" ? narrowing(choices, situation) : choices,
      people.find(({ known }) => known)?.readings[0],
      situation,
    ),
    ...(effect === "prepares" && { reason: situation.message.reason }),
  };
  if (isForMany(tool))
    Object.assign(
      said,
      comparisonIn(situation, said),
      stateIn(situation, {
        change: earlier.change,
        ...Object.fromEntries(Object.entries(said).filter(([, value]) => value)),
      }),
    );
  for (const [argument, own] of Object.entries(slots))
    if (own.includes("message"))
      said[argument] = situation.message.text.slice(
        0,
        argument === "text" ? BOUNDS.noteCharacters : BOUNDS.searchCharacters,
      );
    else if (own.includes("attributes"))
      said[argument] = filterText(allOfThese([...plans.tests, ...attributes.tests])) || undefined;
    else if (own.includes("accounts"))
      said[argument] =
        mentions.flatMap((one) => (one.type === "account" && isWanted(one) ? one.readings[0] : [])).join(";") ||
        undefined;
    else if (own.includes("terms"))
      said[argument] = [earlier[argument] ?? [], termsIn(mentions, situation)].flat().join("; ") || undefined;
  const given = Object.entries(said).filter(([, value]) => value !== undefined);
  const outdated = [...given, ...taken].flatMap(([argument]) => DISPLACES[argument] ?? []);
  const input = Object.fromEntries([
    ...Object.entries({ ...(said.those ? lastFilter(situation) : {}), ...earlier }).filter(
      ([argument]) => !outdated.includes(argument),
    ),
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
  const [unused, passing] = [
    rest.filter(isWanted),
    rest.filter(({ mark, type }) => mark === "aside" && WORTH_NAMING.includes(type)),
  ];
  const stranger =
    effect === "prepares" &&
    slots.account &&
    !pointer &&
    !has("account") &&
    left.find(({ type, known }) => type === "person" && !known);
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
  const notes = [
    passing.length > 0 && `I left out ${listed(passing)}.`,
    all.length > MOST_CALLS && `I took the first ${MOST_CALLS} of ${all.length} parts. Ask again for the rest.`,
  ];
  // An unknown word may have been taken for an account.
  const isUnknown = taken.some(([argument, { type, known }]) => argument === "account" && type === "account" && !known);
  const instead =
    call && isUnknown && situation.state.account
      ? [offerOf({ tool, input: { ...call.input, account: situation.state.account } }, situation.wording)]
      : [];
  return joined(plan, { offers: instead, sentences: notes.flatMap((note) => note || []) });
}

/** In the examples, `^` is what the last result was about, and `contact` is whoever wrote in. */
function chosenIn(choices: Sense["choices"], someone: Reading | undefined, { state, message }: Situation): Arguments {
  const values = Object.entries(choices).map(([argument, { label: likeliest, probability }]) => {
    const isPointedAt =
      argument === "person" &&
      probability < 0.85 &&
      foldedWords(message.text).some((word) => PERSON_PRONOUNS.has(word));
    const label = likeliest || (isPointedAt ? "^" : "");
    const pointedAt = argument === "person" ? (someone ?? state.person) : state.last?.calls.at(-1)?.input[argument];
    return [
      argument,
      label === "^"
        ? pointedAt
        : label === "contact"
          ? (state.contact?.person ?? someone ?? state.person)
          : label === "true" || label || undefined,
    ];
  });
  return Object.fromEntries(values.filter(([argument]) => argument !== "stance"));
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

/** Takes from the conversation what the tool needs and the message leaves out, and asks for what is still missing. */
function completed({ tool, input: given }: ToolCall, taken: [string, Marked][], situation: Situation): TurnPlan {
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
  if (lacks().includes("feature")) {
    const loose = featuresFor(message.looseFeatures, ready, situation);
    const { features } = situation.wording.catalog;
    const last = byKey(features, state.feature);
    // An amount of nothing in particular is of people.
    const seats =
      features.find(({ countsSeats }) => countsSeats) ??
      featuresSharingWords(situation.wording.catalog, "users").find(isCounted);
    const usual = (hasAmount(input) || /\bhow many\b/i.test(message.text)) && !isCounted(last) ? (seats ?? last) : last;
    input.feature = clearlyMeant(loose) ?? ((loose[0]?.score ?? 0) < SCORE.clear - 0.15 ? usual?.key : undefined);
    if (!input.feature) return askForFeature(ready, "feature", loose, situation);
  }
  const feature = byKey(situation.wording.catalog.features, String(input.feature));
  if (feature && !(effect === "prepares" ? takesNumber(feature) : isCounted(feature)) && hasAmount(input)) {
    for (const argument of AMOUNTS) input[argument] = undefined;
    const number = taken.find(([argument]) => AMOUNTS.includes(argument))?.[1];
    if (number)
      filled.sentences?.push(
        `I left out ${shown(number.text)}, since ${featurePhrase(feature.key, situation.wording)} is no amount.`,
      );
  }
  if (slots.account && !input.account && !input.person && !input.claim && !lacks().includes("person"))
    return ask(
      "Which account is this about? Give its name, its id or a member's email.",
      ready,
      "account",
      [],
      situation,
    );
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
  return filled;
}
