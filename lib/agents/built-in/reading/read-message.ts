import { marksFor } from "@/lib/agents/built-in/learning/intent";
import { fold, foldedWords } from "@/lib/base/text/fold";
import { FUNCTION_WORDS, isOrdinary, wordSet } from "@/lib/base/text/lexicon";
import { isCounted } from "@/lib/domain/features";
import { choiceInputs, markInputs, messageInputs } from "../learning/inputs";
import { type Guess, guess, INTENTS, VOCABULARY } from "../learning/model";
import { opinionsOn } from "../learning/tuned";
import { maskedWords } from "../learning/words";
import { clearlyMeant, type Match } from "./link";
import { type Context, findMentions, type Linked } from "./mentions";
import { isWithin, quotationsIn } from "./quotations";
import { withSecondThought } from "./second-thought";
import { respelled, withDaysMended } from "./spelling";
import { endsSentence, type Masked, mask, tokenize } from "./tokens";

const MOST_CHARACTERS = 2000;
const MOST_PARTS = 5;
/** A part of a message stands as a request of its own from this certainty. */
const SURE_OF_A_PART = 0.75;
const WORTH_A_DOUBT = 0.08;

/** Where a reason starts. It runs to the end of its sentence. */
const REASON =
  /(?<!\bwhy|\bwhat|\bthe|\bis it|\bjust)[\s,;(-]+(?:because(?: of)?|reason(?: is)?:?|due to|so that)\s+(?<reason>[^?]+?)[.)\s]*(?:$|(?<=[.!])\s)/i;
const LEADS_IN = wordSet("and also so then please pls ok");
const WITHIN_A_DAY = ["minute", "hour"];
export const CORRECTS = wordSet("no nope wait sorry oops actually instead rather");
const ONLY_ASKS = wordSet("why when who what which did does is are was were has had should");
const OPENS_A_QUESTION = /^(wh\w+|how|do|does|did|is|are|was|were|can|could|has|have|will|show|list|check|tell)$/;

/** A request as one intent would have it. */
export interface Sense {
  /** `marks` are all that each could have, the likeliest first, and `before` the words that lead up to it. */
  mentions: (Linked & { mark: string; marks?: Guess[]; before?: string[] })[];
  /** The arguments that its wording sets. An empty label sets none. */
  choices: Record<string, Guess>;
}

export interface Request {
  /** Every intent, the likeliest first. */
  guesses: Guess[];
  /** It is in someone else's words, such as a pasted ticket's, and so orders nothing. */
  isQuoted: boolean;
  /** Each of its sentences opens as only a question does, so it orders nothing either. */
  isQuestion: boolean;
  /** What a correction asks for without its words of correcting, where that alone is plainly a request. */
  instead?: Request;
  /** `others` are the next likeliest readings. */
  as(intent: string): Sense & { others: Sense[] };
}

export interface Message {
  /** The user's own words, without what they pasted. */
  text: string;
  /** The same folded, and with its slips mended. */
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

async function requestOf(words: Masked<Linked>[], isQuoted: boolean, { encoder, after }: Context): Promise<Request> {
  const masked = words.slice(words.findIndex(({ word }) => /[^,.?]/.test(word)));
  const opinionOf = await opinionsOn(maskedWords(masked, after), encoder);
  return {
    guesses: guess("intent", Object.keys(INTENTS), messageInputs(masked, after), opinionOf()),
    isQuoted,
    isQuestion: masked.every(
      ({ word }, index) => (index > 0 && !endsSentence(masked[index - 1]?.word ?? "")) || ONLY_ASKS.has(word),
    ),
    as(intent) {
      const inputs = choiceInputs(masked, intent);
      const choices = Object.entries(INTENTS[intent]?.choices ?? {}).map(
        ([argument, values]) => [argument, guess(argument, values, inputs, opinionOf())] as const,
      );
      const marked = masked.flatMap(({ mention }, index) =>
        mention
          ? {
              mention: { ...mention, before: masked.slice(0, index).map(({ word }) => word) },
              marks: guess(
                "mark",
                marksFor(INTENTS[intent], mention.type),
                markInputs(masked, index, intent),
                opinionOf(index),
              ),
            }
          : [],
      );
      // Each reading takes the likeliest of every guess, but for at most one.
      const senseWith = (second?: Guess[]): Sense => {
        const taken = (among: Guess[]) => among[among === second ? 1 : 0] as Guess;
        return {
          choices: Object.fromEntries(choices.map(([argument, among]) => [argument, taken(among)])),
          mentions: marked.map(({ mention, marks }) => ({ ...mention, mark: taken(marks).label, marks })),
        };
      };
      const doubtful = [
        ...choices.flatMap(([argument, among]) => (argument === "stance" ? [] : [among])),
        ...marked.map(({ marks }) => marks),
      ]
        .filter(([, second]) => second && second.probability >= WORTH_A_DOUBT)
        .sort((a, b) => (b[1]?.probability ?? 0) - (a[1]?.probability ?? 0));
      return { ...senseWith(), others: doubtful.map(senseWith) };
    },
  };
}

/** Sentences, and what follows an "and" inside one. */
function partsOf(words: Masked<Linked>[]): Masked<Linked>[][] {
  const parts: Masked<Linked>[][] = [[]];
  for (const [index, one] of words.entries()) {
    const [next, further] = [words[index + 1], words[index + 2]];
    if (
      (one.word === "and" || one.word === "+") &&
      next &&
      further &&
      !next.mention &&
      (isOrdinary(next.word) || further.mention)
    )
      parts.push([]);
    else parts.at(-1)?.push(one);
    if (endsSentence(one.word)) parts.push([]);
  }
  return parts.filter((part) => part.length > 1);
}

/** Whether a clause of it opens as a question does, and whether its first opens as an order does. */
function openingOf(words: Masked[]): { asks: boolean; orders: boolean } {
  const said = words.filter(({ word }) => !LEADS_IN.has(word));
  const openings = said.filter((_, index) => index === 0 || said[index - 1]?.word === ",");
  const isImperative = ({ word, mention }: Masked) =>
    !mention && ((!FUNCTION_WORDS.has(word) && !word.endsWith("ed")) || /^(can|could)$/.test(word));
  return {
    asks: openings.some(({ word }) => OPENS_A_QUESTION.test(word)),
    orders: said.slice(0, 1).some(isImperative),
  };
}

/** Whether it asks for something by itself, and is no story that leads up to that. */
function standsAlone(words: Masked[], { guesses: [best], as }: Request): boolean {
  const { group, choices = {} } = INTENTS[best?.label ?? ""] ?? {};
  // One part of a message may say who is meant, and another what they get.
  if (!best || best.probability < SURE_OF_A_PART || best.label === "prepare_bulk") return false;
  const { asks, orders } = openingOf(words);
  if (group === "tools" && !("stance" in choices)) return asks;
  return (group === "declined" || group === "tools") && orders && !as(best.label).choices.stance?.label;
}

/** Each of several requests with the story before it. Undefined if there is only one. */
async function severalIn(words: Masked<Linked>[], context: Context): Promise<Request[] | undefined> {
  const parts = partsOf(words);
  const mayStand = parts.map(openingOf).filter(({ asks, orders }) => asks || orders);
  if (mayStand.length < 2 || parts.length > MOST_PARTS) return undefined;
  const requests: Request[] = [];
  let story: Masked<Linked>[] = [];
  for (const part of parts) {
    const alone = await requestOf(part, false, context);
    const continuesAStory = story.length > 0 && !endsSentence(story.at(-1)?.word ?? "");
    if (continuesAStory || !standsAlone(part, alone)) story.push(...part);
    else {
      requests.push(
        story.length > 0
          ? { ...(await requestOf([...story, ...part], false, context)), guesses: alone.guesses }
          : alone,
      );
      story = [];
    }
  }
  // "Take this role away and give that one" is one change, and so is one that links two accounts.
  const [intent, another] = new Set(requests.map(({ guesses }) => guesses[0]?.label ?? ""));
  const isOneChange =
    !another &&
    ((intent?.startsWith("prepare_") && INTENTS[intent]?.marks?.includes("account/other")) ||
      words.filter(({ mention }) => mention?.type === "account").length < 2);
  return requests.length > 1 && !isOneChange && !story.some(({ mention }) => mention) ? requests : undefined;
}

const asksForATool = ({ guesses: [best] }: Request) =>
  INTENTS[best?.label ?? ""]?.group === "tools" && (best?.probability ?? 0) >= SURE_OF_A_PART;

/** What a message names and what it is after. Of a very long one, it reads the two ends. */
export async function readMessage(whole: string, context: Context): Promise<Message> {
  const half = MOST_CHARACTERS / 2;
  const typed = whole.length > MOST_CHARACTERS ? `${whole.slice(0, half)}\n${whole.slice(-half)}` : whole;
  const asTyped = await readWith(typed, context, []);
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
  return { ...common, requests: (await severalIn(own, context)) ?? [request] };
}
