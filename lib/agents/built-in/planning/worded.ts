import { type ToolName, toolOf } from "@/lib/agents/tools";
import { BOUNDS } from "@/lib/base/bounds";
import { fold, foldedWords } from "@/lib/base/text/fold";
import { PERSON_PRONOUNS } from "@/lib/base/text/lexicon";
import type { Arguments } from "@/lib/domain/input/command";
import type { Guess } from "../learning/model";
import { type Asked, isWanted, type Marked, MOVES, type Taken } from "./marked";
import type { Situation } from "./plan";
import { mergedTerms, termsIn } from "./terms";

// The arguments that no single mention fills: those that the wording sets, and those of the last call that still hold.

const SURE_OF_NOBODY = 0.85;
const SURE_OF_NO_WRITER = 0.92;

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

/** `someone` is whom the message names in passing. */
export function wordedArguments(
  tool: ToolName,
  asked: Asked,
  { taken, someone }: { taken: Taken; someone?: Marked },
  situation: Situation,
): Arguments {
  const { effect } = toolOf(tool);
  const chosen = Object.entries(asked.choices).flatMap(([argument, guess]) =>
    MOVES.includes(argument) ? [] : [[argument, chosenFor(argument, guess, { someone, effect }, situation)]],
  );
  const said: Arguments = {
    ...Object.fromEntries(chosen),
    ...(effect === "prepares" && { reason: situation.message.reason }),
    ...gathered(tool, asked, situation),
  };
  if (said.everyone) said.person = undefined;
  const given = Object.entries(said).filter(([, value]) => value !== undefined);
  const outdated = [...given, ...taken].flatMap(([argument, value]) =>
    argument === "having" && String(value).endsWith("-than") ? [] : (DISPLACES[argument] ?? []),
  );
  const kept = Object.entries(asked.earlier).filter(([argument]) => !outdated.includes(argument));
  return Object.fromEntries([...kept, ...given]);
}

/** In the examples, `^` is what the last result was about, and `contact` is whoever wrote in. */
function chosenFor(
  argument: string,
  { label, probability }: Guess,
  { someone, effect }: { someone?: Marked; effect: string },
  { state, message, shownPlan }: Situation,
): Arguments[string] {
  const named = someone?.readings[0];
  const isPointedAt =
    argument === "person" &&
    (probability < SURE_OF_NOBODY || (named !== undefined && /\b(he|she)\b[^.?]*[.?]?$/.test(message.words))) &&
    foldedWords(message.text).some((word) => PERSON_PRONOUNS.has(word));
  // A Yes about the account would be false of a customer who writes "I" and lacks the role.
  const isTheWriter =
    argument === "person" &&
    !label &&
    probability < SURE_OF_NO_WRITER &&
    message.requests.some(({ isQuoted }) => isQuoted) &&
    /\b(i|im)\b/.test(fold(message.text));
  if (label === "contact" || isTheWriter) return state.contact?.person ?? named ?? state.person;
  if (label !== "^" && (label || !isPointedAt)) return label === "true" || label || undefined;
  // Whoever is named beside "make him an admin" has asked for it or allowed it.
  const person = effect === "prepares" ? (state.person ?? named) : (named ?? state.person);
  const inFocus = { person, feature: state.feature, ofFeature: state.feature }[argument];
  return inFocus ?? state.last?.calls.at(-1)?.input[argument] ?? (argument === "plan" ? shownPlan : undefined);
}

/** The slots that take the whole message, or several of its mentions. */
function gathered(tool: ToolName, { mentions, earlier }: Asked, situation: Situation): Arguments {
  const { message, referenceTo } = situation;
  const accounts = mentions.flatMap((one) =>
    one.type === "account" && isWanted(one) ? (referenceTo(one.readings[0]) ?? one.readings[0]) : [],
  );
  return Object.fromEntries(
    Object.entries(toolOf(tool).slots ?? {}).flatMap(([argument, own]) => {
      const [text, most] =
        argument === "text" ? [message.typed, BOUNDS.noteCharacters] : [message.text, BOUNDS.searchCharacters];
      if (own.includes("message")) return [[argument, text.slice(0, most)]];
      if (own.includes("accounts")) return [[argument, accounts.join(";") || undefined]];
      if (!own.includes("terms")) return [];
      return [[argument, mergedTerms(String(earlier[argument] ?? ""), termsIn(mentions, situation)) || undefined]];
    }),
  );
}
