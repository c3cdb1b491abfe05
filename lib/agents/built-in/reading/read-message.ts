import { fold, foldedWords } from "@/lib/base/text/fold";
import { wordSet } from "@/lib/base/text/lexicon";
import { isCounted } from "@/lib/domain/features";
import { INTENTS, VOCABULARY } from "../learning/model";
import { clearlyMeant, type Match } from "./link";
import { type Context, findMentions, type Linked } from "./mentions";
import { SURE_OF_A_PART, severalIn } from "./parts";
import { isWithin, quotationsIn } from "./quotations";
import { withValuesRecalled } from "./recall";
import { type Request, requestOf, type Sense } from "./request";
import { withSecondThought } from "./second-thought";
import { respelled, withDaysMended } from "./spelling";
import { mask, tokenize } from "./tokens";

const MOST_CHARACTERS = 2000;

/** Where a reason starts. It runs to the end of its sentence. */
const REASON =
  /(?<!\bwhy|\bwhat|\bthe|\bis it|\bjust)[\s,;(-]+(?:because(?: of)?|reason(?: is)?:?|due to|so that(?! it\b))\s+(?<reason>[^?]+?)[.)\s]*(?:$|(?<=[.!])\s)/i;
/** This negation forbids nothing. */
const REMINDS = /\b(?:do not|don['’]?t|let['’]?s not) forget (to )?/gi;
const WITHIN_A_DAY = ["minute", "hour"];
export const CORRECTS = wordSet("no nope wait sorry oops actually instead rather");

export interface Message {
  /** The user's own words, without what they pasted. */
  text: string;
  /** All of it, with every sign and quotation. */
  typed: string;
  /** `text` folded, and with its slips mended. */
  words: string;
  /** In order, and never empty. */
  requests: Request[];
  reason?: string;
  /** All that it names, and what of that stands in the words of others. */
  mentions: Linked[];
  quoted: Linked[];
  /** The features that its words as a whole come closest to. */
  looseFeatures: Match[];
  /** Its words that could be an account's name, whether or not they were taken for one. */
  looseAccounts: string[];
  /** What it has in quote marks, or else the words that mean nothing to the model. */
  spelledOut: string[];
}

const asksForATool = ({ guesses: [best] }: Request) =>
  INTENTS[best?.label ?? ""]?.group === "tools" && (best?.probability ?? 0) >= SURE_OF_A_PART;

/** What a message names and what it is after. Of a very long one, it reads the two ends. */
export async function readMessage(whole: string, context: Context): Promise<Message> {
  const half = MOST_CHARACTERS / 2;
  const cut = whole.length > MOST_CHARACTERS ? `${whole.slice(0, half)}\n${whole.slice(-half)}` : whole;
  const typed = withValuesRecalled(
    cut.replace(REMINDS, (_, to) => (to ? "please " : "remember ")),
    context,
  );
  const asTyped = await readWith(typed, context, []);
  // A note is stored in its writer's words.
  if (typed !== cut && asTyped.requests.some(({ guesses }) => guesses[0]?.label === "draft_note"))
    return readWith(cut, context, []);
  const names = asTyped.mentions.flatMap((one) =>
    one.known || clearlyMeant(one.matches ?? []) ? foldedWords(one.text) : [],
  );
  const meant = asTyped.quoted.length === 0 && withSecondThought(typed, tokenize(typed), asTyped.mentions);
  const text = withDaysMended(meant || typed, names);
  const message = text === typed ? asTyped : await readWith(text, context, []);
  const hasLength = message.mentions.some(({ type }) => type === "length");
  const units = hasLength ? message.requests.flatMap((request) => unitsIn(request, context)) : [];
  return units.length > 0 ? readWith(text, context, units) : message;
}

/** Where the catalog counts minutes, "add 500 minutes" names a feature and an amount of it, and no length. */
function unitsIn({ guesses: [best], as }: Request, { wording }: Context): number[] {
  const units = wording.catalog.features.filter(isCounted).map(({ unit }) => unit);
  const isAmount = ({ type, mark, text, before }: Sense["mentions"][number]) =>
    type === "length" &&
    mark !== "aside" &&
    before?.at(-1) !== "for" &&
    WITHIN_A_DAY.some((unit) => units.includes(unit) && fold(text).includes(unit));
  return as(best?.label ?? "").mentions.flatMap((one) => (isAmount(one) ? one.last : []));
}

async function readWith(text: string, context: Context, units: number[]): Promise<Message> {
  const tokens = tokenize(text);
  const found = await findMentions(text, tokens, context, units);
  const asTyped = mask(tokens, found.mentions);
  const words = asTyped.map((one) => (one.mention ? one : { ...one, word: respelled(one.word) }));
  const quotations = quotationsIn(text);
  const quoted = words.filter(({ start }) => isWithin(quotations, start));
  const own = words.filter((word) => !quoted.includes(word));
  const common = {
    typed: text,
    text: tokens
      .filter(({ start }) => !isWithin(quotations, start))
      .map((token) => token.text)
      .join(" ")
      .replace(/ (?=[?.,!;:])/g, ""),
    words: own.map(({ word, mention }) => (mention ? fold(mention.text) : word)).join(" "),
    mentions: words.flatMap(({ mention }) => mention ?? []),
    quoted: quoted.flatMap(({ mention }) => mention ?? []),
    looseFeatures: found.closest,
    looseAccounts: found.accounts,
    spelledOut:
      text.match(/(?<=(?<!\w)["“'‘])[^"”'’\s]+(?=["”'’])/g) ??
      asTyped.flatMap(({ word, mention }) => (mention || word.length < 3 || VOCABULARY.has(word) ? [] : word)),
  };

  const because = REASON.exec(text);
  if (because && !isWithin(quotations, because.index)) {
    const request = await requestOf(
      own.filter(({ start }) => !isWithin([[because.index, because.index + because[0].length]], start)),
      false,
      context,
    );
    if (INTENTS[request.guesses[0]?.label ?? ""]?.choices.stance)
      return { ...common, requests: [request], reason: because.groups?.reason };
  }
  const request = await requestOf(own, false, context);
  if (quoted.length > 0 && !asksForATool(request)) {
    // Nothing marks where a pasted ticket ends, so its last paragraph may be the user's. It is read first, and orders nothing.
    const last = text.trimEnd().search(/\n\s*\n(?![\s\S]*\n\s*\n)/);
    const closing =
      last > 0 &&
      (await requestOf(
        words.filter(({ start }) => start > last),
        true,
        context,
      ));
    if (closing && asksForATool(closing)) return { ...common, text: text.slice(last).trim(), requests: [closing] };
    return { ...common, text, quoted: [], requests: [await requestOf(words, true, context)] };
  }
  const bare = own.filter(({ word }) => !CORRECTS.has(word));
  const instead = bare.length > 0 && bare.length < own.length ? await requestOf(bare, false, context) : undefined;
  if (instead && asksForATool(instead)) request.instead = instead;
  return { ...common, requests: (await severalIn(own, (part) => requestOf(part, false, context))) ?? [request] };
}
