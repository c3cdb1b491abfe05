import { conditionFor, type FilterArguments } from "@/lib/agents/tools/shared/filter-arguments";
import { fold } from "@/lib/base/text/fold";
import { allOfThese, type Condition, EVERYONE } from "@/lib/domain/queries/query";
import { filterText, narrowed, parseFilter } from "@/lib/domain/queries/syntax";
import { NEAR_PERCENT } from "@/lib/domain/usage/use";
import { clearlyMeant } from "../reading/link";
import { rulesOut } from "../reading/negation";
import { sentenceWith, WORKING_OUT } from "../reading/values";
import { attributesIn } from "./attributes";
import { lifted } from "./lift";
import { filterChoices, lastFilter } from "./many-accounts";
import { type Asked, isWanted, type Marked } from "./marked";
import type { Situation } from "./plan";

// Which accounts a list or a bulk change is for.

/** Plans that are listed together, as in "Pro or Business", are one test. A plan by itself has an argument. */
function plansListedIn(mentions: Marked[], { message }: Situation): { tests: Condition[]; listed: Marked[] } {
  const plans = mentions.filter(({ type, matches = [] }) => type === "plan" && clearlyMeant(matches));
  const isPair = (a?: Marked, b?: Marked) =>
    a &&
    b &&
    ["", "or ", "and ", "nor "].some((link) => fold(message.text).includes(`${fold(a.text)} ${link}${fold(b.text)}`));
  const listed = plans.filter((one, index) => isPair(plans[index - 1], one) || isPair(one, plans[index + 1]));
  const [first] = listed;
  if (!first) return { tests: [], listed };
  const values = listed.flatMap(({ matches = [] }) => clearlyMeant(matches) ?? []);
  const test = { field: "plan", operator: ":" as const, values };
  return { tests: [first.mark === "not" || rulesOut(first.before ?? []) ? { not: test } : test], listed };
}

/** The accounts that it rules out, as in "except Hooli and Initech". Where it `narrows`, "drop Hooli" does so too. */
function accountsRuledOut(mentions: Marked[], narrows: boolean): Marked[] {
  const out: Marked[] = [];
  for (const [index, one] of mentions.entries()) {
    const { type, mark, before = [] } = one;
    const comesNext = out.includes(mentions[index - 1] as Marked) && /<account> (and|or|nor)$/.test(before.join(" "));
    if (type === "account" && (mark === "not" || comesNext || rulesOut(before, { narrows }))) out.push(one);
  }
  return out;
}

const FOR_EACH_ACCOUNT =
  /\b(each|per)\b(?=[^.]*[\d$€£]|\s*(?:$|[.,:;!?]|(?:of|one|as|for|because)\b|(?:\w+ ){0,2}(?:account|customer|client|company)\b))/gi;

const PERCENT = /^[\d.]+ ?(%|percent)/i;
const NEEDS_A_FEATURE = /^(has|lacks|total|.*-than)$/;

/** A share is always of the allowance, and takes the place of the plain arguments' test. */
const shareTest = ({ text }: Marked, key: string | undefined, having: string): Condition => ({
  field: "used",
  key,
  operator: having.endsWith("less-than") ? "<" : ">=",
  values: [`${Number.parseFloat(text)}%`],
});

/** Works out which accounts are meant, as far as slots and choices do not say it, and puts that among the `earlier` arguments. */
export function withAudience(read: Asked, situation: Situation): Asked {
  const last = lastFilter(situation);
  const guessed = filterChoices(read, situation.message, last);
  const { groupBy } = read.choices.change ? {} : (situation.state.last?.calls.at(-1)?.input ?? {});
  const carried = guessed.those?.label ? { ...last, ...(groupBy ? { groupBy } : {}) } : {};
  const asked = lifted({ ...read, choices: guessed, earlier: { ...carried, ...read.earlier } });
  const { choices, earlier } = asked;
  // Those of a list of everyone are everyone.
  if (last && Object.keys(last).length === 0) delete choices.those;
  // With no list, "them" are whom the sentence before spoke of.
  if (!last && choices.target?.label && situation.message.words.includes(" . ")) delete choices.those;
  const [attributes, plans] = [
    attributesIn(situation, { narrows: last !== undefined }),
    plansListedIn(asked.mentions, situation),
  ];
  const { text: whole } = situation.message;
  const share = asked.mentions.find(
    ({ type, text }) =>
      type === "money" && PERCENT.test(text) && (choices.having?.label || whole.endsWith(sentenceWith(text, whole))),
  );
  if (attributes.group && !choices.change) choices.groupBy = { label: attributes.group, probability: 1 };
  const tests = [...plans.tests, ...attributes.tests];
  const out = accountsRuledOut(asked.mentions, !choices.change?.label);
  // A sum "for each" is what each account gets, and takes no working out.
  const isPlainSum = ({ text }: Marked) => !WORKING_OUT.test(sentenceWith(text, whole).replace(FOR_EACH_ACCOUNT, ""));
  // Without a test, a feature picks no accounts.
  const isInPassing = ({ mark }: Marked) => mark === "having" && !choices.having?.label && !earlier.having && !share;
  const change = choices.change?.label || earlier.change;
  const isOfDays = ({ type, mark }: Marked) => type === "number" && !mark && change === "extend";
  const isWindow = ({ type }: Marked) =>
    type === "number" && earlier.endsWithinDays && !earlier.having && asked.mentions.length === 1 && !change;
  let mentions = asked.mentions
    .map((one): Marked => (isWindow(one) ? { ...one, type: "length", mark: "ends" } : one))
    .filter(
      (one) =>
        one !== share &&
        !out.includes(one) &&
        // An incident's reference is asked for on the change's own page.
        one.type !== "code" &&
        !(one.readings[0] === 0 && choices.having?.label === "used-up") &&
        !plans.listed.includes(one) &&
        !attributes.named.some((option) => ` ${fold(one.text)} `.includes(` ${option} `)),
    )
    .map((one) => (isInPassing(one) ? { ...one, mark: "aside" } : isOfDays(one) ? { ...one, mark: "days" } : one))
    .map((one) =>
      one.type === "money" && isPlainSum(one) && one.readings.length === 0 ? { ...one, readings: [one.text] } : one,
    );

  const features = mentions.filter((one) => one.type === "feature" && isWanted(one));
  const having = choices.having?.label ?? "";
  if (share && !having.endsWith("less-than") && Number.parseFloat(share.text) === NEAR_PERCENT)
    choices.having = { label: "near-limit", probability: 1 };
  else if (share) {
    const key = clearlyMeant(features[0]?.matches ?? []);
    tests.push(shareTest(share, key, having));
    mentions = mentions.filter((one) => !key || one !== features[0]);
    delete choices.having;
  } else if (features.length === 0 && NEEDS_A_FEATURE.test(having))
    earlier.ofFeature ??= last?.ofFeature ?? situation.state.feature;
  if (earlier.state === choices.notState?.label) earlier.state = undefined;
  if (earlier.notState === choices.state?.label) earlier.notState = undefined;
  if (read.choices.those?.label) {
    // The arguments hold one test of a feature, so the last one moves into `where` to make room.
    const tested = features.find(({ mark }) => mark === "having")?.matches;
    const { ofFeature, having: had, threshold } = earlier as FilterArguments;
    if (having && had && ofFeature && tested && clearlyMeant(tested) !== ofFeature)
      tests.unshift(conditionFor({ ofFeature, having: had, threshold }) ?? EVERYONE);
  }
  const written = parseFilter(String(choices.those?.label ? (earlier.where ?? "") : ""));
  if (tests.length > 0) earlier.where = filterText(allOfThese([written.ok ? written.value : EVERYONE, ...tests]));
  if (out.length > 0) earlier.where = without(out, earlier.where, situation);
  return { mentions, choices, earlier };
}

function without(accounts: Marked[], where: unknown, { referenceTo }: Situation): string {
  const values = accounts.map(({ readings }) => referenceTo(readings[0]) ?? String(readings[0]));
  return narrowed(String(where ?? ""), { not: { field: "account", operator: ":", values } });
}
