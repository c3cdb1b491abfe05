import type { ToolCall } from "@/lib/agents/tools";
import { must } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { CALENDAR_WORDS } from "@/lib/base/text/lexicon";
import { singular } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import { byKey } from "@/lib/domain/catalog/catalog";
import { compact } from "@/lib/domain/catalog/find-feature";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { References } from "@/lib/domain/references";
import type { Encoder } from "@/lib/kernel/models/encoder/encoder";
import type { Actor } from "@/lib/kernel/operation/actor";
import { identifyPerson } from "@/lib/records/accounts/identify-person";
import { opinionsOn } from "../learning/tuned";
import { typedWords } from "../learning/words";
import { labelledIn, lexiconOf } from "./catalog-words";
import { linkFeatures } from "./features";
import type { Timed } from "./finder";
import { addPhrase, hintsIn, type Lexicon } from "./hints";
import { clearlyMeant, type Match, rank, SCORE } from "./link";
import { lookUp } from "./look-up";
import { findNames } from "./names";
import { respelled } from "./spelling";
import { mentionAt, type Token } from "./tokens";
import { findValues } from "./values";

/** Each takes a query, or the encoder a moment. */
const MOST_LINKED = 12;
/** A shorter word is too often a name that only looks like a slip. */
const SHORTEST_MISSPELLED = 7;
/** Without one of these, a name that several accounts share means the one under discussion. */
const OF_ANOTHER = /\b(an)?other\b|\b(wrong|different|second|not|no|both|all|which|named?|called)\b/i;
const CITES = /\b(ref(erence)?|incident|ticket)\W*$/i;
const ADDS_TO = /\b(more|extra|another|additional|add|top)\b/i;
const TITLE = /^(mr|mrs|ms|miss|dr|prof)\.? /i;

export interface Context {
  actor: Actor;
  wording: Wording;
  references: References;
  encoder: Pick<Encoder, "embed" | "classify">;
  /** The account under discussion, where a person is looked for first. */
  account?: string;
  accountName?: string;
  /** The feature under discussion. */
  feature?: string;
  /** The last reply's first call. */
  last?: ToolCall;
  /** The plan of the account that the last reply showed. */
  shownPlan?: string;
}

export interface Linked extends Timed {
  /** Of an account or a person: it matches something that the user may read. */
  known?: boolean;
  /** Of an account: those that it may be. */
  ids?: string[];
  /** Of a person: they belong to the account under discussion. */
  isMember?: boolean;
  /** Of a feature, a plan or a role: the catalog's, the likeliest first. */
  matches?: Match[];
  /** Of a feature: the add-ons, in case one is meant. */
  addOns?: Match[];
  /** Of a feature: it comes next in a list of them. */
  follows?: boolean;
}

/** Everything that a message names, tied to the workspace's own names as far as that goes. The tokens at `units` name features. */
export async function findMentions(
  text: string,
  typedTokens: Token[],
  context: Context,
  units: number[],
): Promise<{ mentions: Linked[]; closest: Match[]; accounts: string[] }> {
  const { actor, wording, references, encoder } = context;
  const { embed } = encoder;
  const matches = await lookUp(actor, typedTokens, context.accountName);
  const customers: Lexicon = new Map();
  for (const { phrase, match } of matches)
    addPhrase(customers, phrase, match === "person" ? "person" : "account", match === "name" || match === "id");

  const lexicon = lexiconOf(wording.catalog);
  const tokens = typedTokens.map((token) => {
    const isKnown = [lexicon, customers].some((names) => names.has(compact(token.word)));
    if (isKnown || token.word.length < SHORTEST_MISSPELLED) return token;
    // A capital may begin the name of a customer whom the user cannot see.
    const word = respelled(token.word, [...lexicon.keys()]);
    return { ...token, word: word === token.word && token.text === word ? respelled(word) : word };
  });
  const [today, hints] = [dayOf(wording.now, wording.timeZone), hintsIn(tokens, lexicon, customers)];
  const measured = tokens.flatMap(({ start, end }, index) =>
    units.includes(index) ? mentionAt(text, tokens, [start, end], { type: "feature" }) : [],
  );
  // A length, a sum, a claim, a date or a number in words is plain enough to come before any guess at a name.
  const plain = findValues(text, tokens, measured, today).filter(({ type, text: typed, first, last }) => {
    const within = hints.filter((hint) => hint.first <= last && first <= hint.last);
    if (type === "day" || (type === "number" && !/\d/.test(typed))) return within.length === 0;
    const isName = within.some((hint) => hint.whole && hint.first <= first && last <= hint.last);
    return ["length", "money", "claim"].includes(type) && !isName;
  });
  const opinionOf = await opinionsOn(typedWords(tokens, hints), encoder);
  const found = findNames(text, tokens, hints, [...plain, ...measured], opinionOf);
  const accounts = found.filter(({ type, known }) => type === "account" && known);
  const names = found.filter(
    (name) => !(accounts.length > 1 && accounts.includes(name) && CALENDAR_WORDS.has(fold(name.text))),
  );
  const isKnown = names.some(({ type, known }) => known && (type === "account" || type === "person"));
  // Beside a customer who exists, an unknown word in lower case or with a digit is no second one. Nor is a reference, or an attribute's option.
  const isNoName = (typed: string) =>
    (isKnown && (typed === fold(typed) || /\d/.test(typed))) ||
    (/\d/.test(typed) && CITES.test(text.slice(0, text.indexOf(typed)))) ||
    wording.attributes?.some(({ options }) => options.map(fold).includes(fold(typed)));
  const mentions: Linked[] = names.filter(
    ({ type, known, text: typed }) => type !== "account" || known || !isNoName(typed),
  );
  const labelled = labelledIn(wording.catalog);
  for (const mention of mentions.slice(0, MOST_LINKED)) {
    const { type, text: typed } = mention;
    if (type === "account") {
      const own = matches.filter(({ phrase, accountId }) => accountId && phrase === fold(typed));
      mention.ids = own.flatMap(({ accountId }) => accountId ?? []);
      const inFocus = references.get(context.account ?? "")?.target ?? "";
      const isStillMeant = new Set(mention.ids).size > 1 && mention.ids.includes(inFocus) && !OF_ANOTHER.test(text);
      if (isStillMeant) Object.assign(mention, { ids: [inFocus], readings: [context.account] });
      else if (own[0] && own[0].meant !== own[0].phrase) mention.readings = [own[0].meant];
    } else if (type === "person") {
      const respelt = matches.find(({ phrase, match }) => match === "person" && phrase === fold(typed))?.meant;
      const name = respelt && respelt !== fold(typed) ? respelt : typed.replace(TITLE, "");
      mention.readings = [name];
      if (mentions.some((other) => other.type === "account")) continue;
      const accountId = references.get(context.account ?? "")?.target;
      const { email, isMember } = must(
        await identifyPerson(actor, { typed: references.get(typed)?.target ?? name, accountId }),
      );
      Object.assign(mention, { isMember, readings: [email ? references.to("per", email) : name] });
    } else if (type === "plan" || type === "role") mention.matches = await rank(typed, labelled[type], embed);
  }
  const possible = hints
    .filter(({ type, whole, first, last }) => type === "account" && (whole || last > first))
    .map(({ first, last }) => text.slice(tokens[first]?.start, tokens[last]?.end));
  const named = [...mentions, ...measured].sort((a, b) => a.first - b.first);
  const all = [...named, ...findValues(text, tokens, named, today)];
  const { features, closest } = await linkFeatures(text, tokens, all, wording.catalog, embed);
  // In "the sync interval to 5 minutes", or "set it to 5 minutes", the unit is that feature's own, and names no other.
  const isUnit = (one: Linked) => units.includes(one.last) && one.first === one.last;
  const isUnitOf = (one: Linked, key?: string) =>
    isUnit(one) && byKey(wording.catalog.features, key)?.unit === singular(fold(one.text));
  const isOfTheLast =
    /\b(it|that)\b/i.test(text) || (context.last?.input.feature === context.feature && !ADDS_TO.test(text));
  const meant = features
    .filter((one) => !features.some((other) => !isUnit(other) && isUnitOf(one, clearlyMeant(other.matches ?? []))))
    .map((one) =>
      context.feature && isUnitOf(one, context.feature) && isOfTheLast
        ? { ...one, matches: [{ key: context.feature, score: SCORE.exact }] }
        : one,
    );
  return { mentions: [...all.filter(({ type }) => type !== "feature"), ...meant], closest, accounts: possible };
}
