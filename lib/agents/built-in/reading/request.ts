import { wordSet } from "@/lib/base/text/lexicon";
import { choiceInputs, markInputs, messageInputs } from "../learning/inputs";
import { marksFor } from "../learning/intent";
import { type Guess, guess, INTENTS } from "../learning/model";
import { opinionsOn } from "../learning/tuned";
import { maskedWords } from "../learning/words";
import type { Context, Linked } from "./mentions";
import { endsSentence, type Masked } from "./tokens";

// What the classifier makes of some words.

const WORTH_A_DOUBT = 0.08;
const ONLY_ASKS = wordSet("why when who what which did does is are was were has had should");

/** A request as one intent would have it. */
export interface Sense {
  /** `marks` are all that each could have, the likeliest first, and `before` the words that lead up to it. One that `isOverruled` has not its likeliest. */
  mentions: (Linked & { mark: string; marks?: Guess[]; before?: string[]; isOverruled?: boolean })[];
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

/** No button turns a question into an order, or only forgets which feature "it" was. */
const isSettled = (argument: string, [best]: Guess[]) =>
  argument === "stance" || (argument === "feature" && best?.label === "^");

export async function requestOf(
  words: Masked<Linked>[],
  isQuoted: boolean,
  { encoder, last }: Context,
): Promise<Request> {
  const after = last?.tool;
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
        ...choices.flatMap(([argument, among]) => (isSettled(argument, among) ? [] : [among])),
        ...marked.map(({ marks }) => marks),
      ]
        .filter(([, second]) => second && second.probability >= WORTH_A_DOUBT)
        .sort((a, b) => (b[1]?.probability ?? 0) - (a[1]?.probability ?? 0));
      return { ...senseWith(), others: doubtful.map(senseWith) };
    },
  };
}
