import { FUNCTION_WORDS, isOrdinary, wordSet } from "@/lib/base/text/lexicon";
import { INTENTS } from "../learning/model";
import type { Linked } from "./mentions";
import type { Request } from "./request";
import { endsSentence, type Masked } from "./tokens";

// A message that asks for several things.

const MOST_PARTS = 5;
/** A part of a message stands as a request of its own from this certainty. */
export const SURE_OF_A_PART = 0.75;
const LEADS_IN = wordSet("and also so then please pls ok");
const OPENS_A_QUESTION = /^(wh\w+|how|do|does|did|is|are|was|were|can|could|has|have|will|show|list|check|tell)$/;

/** Sentences, and what follows an "and" or a ", then" inside one. */
function partsOf(words: Masked<Linked>[]): Masked<Linked>[][] {
  const parts: Masked<Linked>[][] = [[]];
  for (const [index, one] of words.entries()) {
    const [next, further] = [words[index + 1], words[index + 2]];
    if (
      (one.word === "and" || one.word === "+" || (one.word === "," && next?.word === "then")) &&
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
export async function severalIn(
  words: Masked<Linked>[],
  read: (words: Masked<Linked>[]) => Promise<Request>,
): Promise<Request[] | undefined> {
  const parts = partsOf(words);
  const mayStand = parts.map(openingOf).filter(({ asks, orders }) => asks || orders);
  if (mayStand.length < 2 || parts.length > MOST_PARTS) return undefined;
  const requests: Request[] = [];
  let story: Masked<Linked>[] = [];
  for (const part of parts) {
    const alone = await read(part);
    const continuesAStory = story.length > 0 && !endsSentence(story.at(-1)?.word ?? "");
    // What follows a note's opening may be its text, so only a note that comes last is one request of several.
    const isLastNote = part === parts.at(-1) && alone.guesses[0]?.label === "draft_note";
    if (continuesAStory || !(isLastNote || standsAlone(part, alone))) story.push(...part);
    else {
      requests.push(story.length > 0 ? { ...(await read([...story, ...part])), guesses: alone.guesses } : alone);
      story = [];
    }
  }
  // "Take this role away and give that one" is one change, and so is one that links two accounts.
  const intents = requests.map(({ guesses }) => guesses[0]?.label ?? "");
  const [intent, another] = new Set(intents);
  const named = (type: string) => words.filter(({ mention }) => mention?.type === type).length;
  const isForEach = intent === "prepare_role_change" && named("person") >= requests.length;
  const isForOne = named("account") < 2 && !isForEach;
  const isSaidTwice = intents.some((one, index) => one.startsWith("prepare_") && intents.indexOf(one) < index);
  const links = intent?.startsWith("prepare_") && INTENTS[intent]?.marks?.includes("account/other");
  // In "who is on Pro and does not have SSO?", the second part goes on about the same accounts.
  const goesOn = intent === "list_accounts" && another === "check_access" && named("account") + named("person") === 0;
  const isOne = goesOn || (!another && links) || (isForOne && (!another || isSaidTwice));
  return requests.length > 1 && !isOne && !story.some(({ mention }) => mention) ? requests : undefined;
}
