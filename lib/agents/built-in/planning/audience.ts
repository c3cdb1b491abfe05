import { conditionFor, type FilterArguments, writtenIn } from "@/lib/agents/tools/shared/filter-arguments";
import { allOfThese, type Condition, EVERYONE, isTest, partsOf } from "@/lib/domain/queries/query";
import { filterText, narrowed } from "@/lib/domain/queries/syntax";
import { clearlyMeant } from "../reading/link";
import { sentenceWith, WORKING_OUT } from "../reading/values";
import { withAttributes } from "./attributes";
import {
  type Audience,
  featuresIn,
  withAddOn,
  withBound,
  withPlanBound,
  withPlansListed,
  withShare,
} from "./conditions";
import { lifted } from "./lift";
import { filterChoices, lastFilter } from "./many-accounts";
import { type Asked, isRuledOutAccount, type Marked } from "./marked";
import type { Situation } from "./plan";

// Which accounts a list or a bulk change is for.

const FOR_EACH_ACCOUNT =
  /\b(each|per)\b(?=[^.]*[\d$€£]|\s*(?:$|[.,:;!?]|(?:of|one|as|for|because)\b|(?:\w+ ){0,2}(?:account|customer|client|company)\b))/gi;
const NEEDS_A_FEATURE = /^(has|lacks|total|.*-than)$/;
const TO_THE_CURRENT = /\b(current|latest|newest|new) (\w+ )?(version|one|terms)\b/;

/** Works out which accounts are meant, as far as slots and choices do not say it, and puts that among the `earlier` arguments. */
export function withAudience(read: Asked, situation: Situation): Asked {
  const steps = [
    withAttributes,
    withPlansListed,
    withPlanBound,
    withAddOn,
    withShare,
    withTestedFeature,
    withBound,
    withValuesRead,
  ];
  const { mentions, choices, earlier, tests } = steps.reduce(
    (audience, step) => step(audience, situation),
    afterTheLastList(read, situation),
  );
  const all = [...(read.choices.those?.label ? displacedIn({ mentions, choices, earlier }) : []), ...tests];
  const kept = partsOf(choices.those?.label ? writtenIn(earlier) : EVERYONE).filter(
    (one) => !tests.some((test) => areSameBound(one, test)),
  );
  const where = filterText(allOfThese([...kept, ...all]));
  const asked = { mentions, choices, earlier: all.length > 0 ? { ...earlier, where } : earlier };
  return toTheCurrentVersion(withoutAccountsRuledOut(asked, situation), situation);
}

/** "At least 10" takes the place of "at least 25". */
const areSameBound = (a: Condition, b: Condition): boolean =>
  isTest(a) &&
  isTest(b) &&
  a.operator !== ":" &&
  `${a.field} ${a.key} ${a.operator[0]}` === `${b.field} ${b.key} ${b.operator[0]}`;

/** Starts from the last list's filter, where the message speaks of those accounts. */
function afterTheLastList(read: Asked, situation: Situation): Audience {
  const last = lastFilter(situation);
  const guessed = filterChoices(read, situation.message, last);
  const { groupBy } = read.choices.change ? {} : (situation.state.last?.calls.at(-1)?.input ?? {});
  const carried = guessed.those?.label ? { ...last, ...(groupBy ? { groupBy } : {}) } : {};
  const { mentions, choices, earlier } = lifted(
    {
      ...read,
      choices: guessed,
      earlier: { ...carried, ...read.earlier },
    },
    situation.wording.catalog,
  );
  // With no list, "them" are whom the message itself spoke of, and those of a list of everyone are everyone.
  const target = choices.target?.label;
  const spokeOfThem = target && new RegExp(`\\b${target}.* [.] `).test(situation.message.words);
  if (last ? Object.keys(last).length === 0 : spokeOfThem) delete choices.those;
  // A new state takes the place of a test that it contradicts.
  if (earlier.state === choices.notState?.label) earlier.state = undefined;
  if (earlier.notState === choices.state?.label) earlier.notState = undefined;
  const isAmongThem = /\bof (them|those|these)\b/.test(situation.message.words);
  if (choices.state?.label === "trial" && !isAmongThem) earlier.paying = undefined;
  return { mentions, choices, earlier, tests: [] };
}

/** A test that names no feature is of the last one. */
function withTestedFeature(audience: Audience, situation: Situation): Audience {
  const { choices, earlier } = audience;
  if (featuresIn(audience).length > 0 || !NEEDS_A_FEATURE.test(choices.having?.label ?? "")) return audience;
  const ofFeature = earlier.ofFeature ?? lastFilter(situation)?.ofFeature ?? situation.state.feature;
  return { ...audience, earlier: { ...earlier, ofFeature } };
}

/** What a mention is for can hang on the rest of the filter. */
function withValuesRead(audience: Audience, { message: { text: whole } }: Situation): Audience {
  const { mentions, choices, earlier } = audience;
  const [having, change] = [choices.having?.label || earlier.having, choices.change?.label || earlier.change];
  function read(one: Marked): Marked | [] {
    const { type, mark, text, readings } = one;
    // An incident's reference is asked for on the change's own page.
    if (type === "code" || (readings[0] === 0 && choices.having?.label === "used-up")) return [];
    // Without a test, a feature picks no accounts.
    if (mark === "having" && !having) return { ...one, mark: "aside" };
    // The day of an outage is why they get something, and not when they matched.
    if (mark === "past" && /^(for|after|following)$/.test(one.before?.at(-1) ?? "") && change)
      return { ...one, mark: "aside" };
    if (type === "number" && earlier.endsWithinDays && !earlier.having && !change && mentions.length === 1)
      return { ...one, type: "length", mark: "ends" };
    if (type === "number" && !mark && change === "extend") return { ...one, mark: "days" };
    // A sum "for each" is what each account gets, and takes no working out.
    const isPlainSum = type === "money" && !WORKING_OUT.test(sentenceWith(text, whole).replace(FOR_EACH_ACCOUNT, ""));
    return isPlainSum && readings.length === 0 ? { ...one, readings: [text] } : one;
  }
  return { ...audience, mentions: mentions.flatMap(read) };
}

/** The arguments hold one test of a feature, so the last one moves into `where` to make room. */
function displacedIn(asked: Asked): Condition[] {
  const tested = featuresIn(asked).find(({ mark }) => mark === "having")?.matches;
  const { ofFeature, having, threshold } = asked.earlier as FilterArguments;
  const isDisplaced =
    asked.choices.having?.label && having && ofFeature && tested && clearlyMeant(tested) !== ofFeature;
  return isDisplaced ? [conditionFor({ ofFeature, having, threshold }) ?? EVERYONE] : [];
}

/** "Except Hooli and Initech". Of a list that is in view, "drop Hooli" says so too. */
function withoutAccountsRuledOut({ mentions, choices, earlier }: Asked, { referenceTo }: Situation): Asked {
  const out: Marked[] = [];
  for (const [index, one] of mentions.entries()) {
    const { type, mark, before = [] } = one;
    const comesNext = out.includes(mentions[index - 1] as Marked) && /<account> (and|or|nor)$/.test(before.join(" "));
    const isOut = mark === "not" || comesNext || isRuledOutAccount(one, { narrows: !choices.change?.label });
    if (type === "account" && isOut) out.push(one);
  }
  if (out.length === 0) return { mentions, choices, earlier };
  const values = out.map(({ readings }) => referenceTo(readings[0]) ?? String(readings[0]));
  const where = narrowed(String(earlier.where ?? ""), { not: { field: "account", operator: ":", values } });
  return { mentions: mentions.filter((one) => !out.includes(one)), choices, earlier: { ...earlier, where } };
}

/** That is a move of a plan's accounts to the same plan. */
function toTheCurrentVersion(asked: Asked, { message, wording: { catalog } }: Situation): Asked {
  const { mentions, choices, earlier } = asked;
  if (choices.change?.label !== "plan" || !TO_THE_CURRENT.test(message.words)) return asked;
  const plans = mentions.filter(({ type, mark }) => type === "plan" && (!mark || mark === "to"));
  const named = plans.map(({ matches = [] }) => clearlyMeant(matches));
  const versioned = earlier.plan ? [earlier.plan] : catalog.planVersions?.map(({ plan }) => plan);
  const [plan, another] = new Set(named.length > 0 ? named : versioned);
  if (!plan || another || (earlier.plan && earlier.plan !== plan)) return asked;
  return {
    mentions: mentions.filter((one) => !plans.includes(one)),
    choices,
    earlier: { ...earlier, plan, toPlan: plan, having: earlier.having ?? "earlier-version" },
  };
}
