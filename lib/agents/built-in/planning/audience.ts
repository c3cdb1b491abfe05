import { writtenIn } from "@/lib/agents/tools/shared/filter-arguments";
import { allOfThese, type Condition, EVERYONE, is, isTest, partsOf } from "@/lib/domain/queries/query";
import { filterText } from "@/lib/domain/queries/syntax";
import { clearlyMeant } from "../reading/link";
import { sentenceWith, WORKING_OUT } from "../reading/values";
import { withAttributes } from "./attributes";
import {
  type Audience,
  withBound,
  withNewBound,
  withParent,
  withPlanBound,
  withPlansListed,
  withShare,
  withStatesListed,
} from "./conditions";
import {
  displacedIn,
  withAddOn,
  withFeatureLacked,
  withFeaturesListed,
  withSource,
  withTestedFeature,
  withUnknownUse,
} from "./feature-tests";
import { lifted } from "./lift";
import { filterChoices, lastFilter } from "./many-accounts";
import { type Asked, isRuledOutAccount, type Marked } from "./marked";
import { withOrder } from "./order";
import type { Situation } from "./plan";

// Which accounts a list or a bulk change is for.

const FOR_EACH_ACCOUNT =
  /\b(each|per)\b(?=[^.]*[\d$€£]|\s*(?:$|[.,:;!?]|(?:of|one|as|for|because)\b|(?:\w+ ){0,2}(?:account|customer|client|company)\b))/gi;
/** How the last list was shown, which holds while it is narrowed. */
const SHOWN = ["groupBy", "totalOf", "sort"];
const OF_AN_END = /\b(end|expir|laps|renew|finish|runs? out|running out|due|left|term|last day|up (for|in|within))/i;
const TO_THE_CURRENT = /\b(current|latest|newest|new) (\w+ )?(version|one|terms)\b/;

/** Works out which accounts are meant, as far as slots and choices do not say it, and puts that among the `earlier` arguments. */
export function withAudience(read: Asked, situation: Situation): Asked {
  const steps = [
    withNewBound,
    withOrder,
    withAttributes,
    withParent,
    withStatesListed,
    withPlansListed,
    withPlanBound,
    withUnknownUse,
    withFeaturesListed,
    withFeatureLacked,
    withAddOn,
    withShare,
    withTestedFeature,
    withSource,
    withBound,
    withValuesRead,
  ];
  const { mentions, choices, earlier, tests } = steps.reduce(
    (audience, step) => step(audience, situation),
    afterTheLastList(read, situation),
  );
  const all = [...(read.choices.those?.label ? displacedIn({ mentions, choices, earlier }, situation) : []), ...tests];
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
  const before = read.choices.change ? {} : (situation.state.last?.calls.at(-1)?.input ?? {});
  const shown = Object.entries(before).filter(([argument, value]) => value && SHOWN.includes(argument));
  const carried = guessed.those?.label ? { ...last, ...Object.fromEntries(shown) } : {};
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
  const isChange = choices.change?.label || earlier.change;
  if (!isChange && /\b(now|today)( \?)?$/.test(situation.message.words)) earlier.at = undefined;
  const isAmongThem = /\bof (them|those|these)\b/.test(situation.message.words);
  if (choices.state?.label === "trial" && !isAmongThem) earlier.paying = undefined;
  return { mentions, choices, earlier, tests: [] };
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
    // "Build minutes a month" is a rate, and a change for some days needs them for itself.
    const isRate = /^(a|per) /i.test(text) && one.before?.at(-1) === "<feature>";
    if (type === "length" && !change && isRate) return [];
    if (mark === "ends" && change === "grant" && !earlier.change && !OF_AN_END.test(whole)) return { ...one, mark: "" };
    if (type === "number" && earlier.endsWithinDays && !earlier.having && !change && mentions.length === 1)
      return { ...one, type: "length", mark: "ends" };
    if (type === "number" && !mark && change === "extend") return { ...one, mark: "days" };
    // A sum "for each" is what each account gets, and takes no working out.
    const isPlainSum = type === "money" && !WORKING_OUT.test(sentenceWith(text, whole).replace(FOR_EACH_ACCOUNT, ""));
    return isPlainSum && readings.length === 0 ? { ...one, readings: [text] } : one;
  }
  return { ...audience, mentions: mentions.flatMap(read) };
}

/** "Except Hooli and Initech". Of a list that is in view, "drop Hooli" says so too. */
function withoutAccountsRuledOut({ mentions, choices, earlier }: Asked, { referenceTo }: Situation): Asked {
  const isOut = (one: Marked) => one.mark === "not" || isRuledOutAccount(one, { narrows: !choices.change?.label });
  const out = mentions.filter((one) => one.type === "account" && isOut(one));
  if (out.length === 0) return { mentions, choices, earlier };
  const parts = partsOf(writtenIn(earlier));
  const before = parts.flatMap((one) =>
    "not" in one && isTest(one.not) && one.not.field === "account" ? one.not : [],
  );
  const names = [
    ...before.flatMap(({ values }) => values),
    ...out.map(({ readings: [typed] }) => referenceTo(typed) ?? String(typed)),
  ];
  const others = parts.filter((one) => !before.some((test) => "not" in one && one.not === test));
  const where = filterText(allOfThese([...others, { not: is("account", ...new Set(names)) }]));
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
