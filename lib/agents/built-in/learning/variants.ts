import { fold, foldedWords } from "@/lib/base/text/fold";
import { FUNCTION_WORDS, isOrdinary } from "@/lib/base/text/lexicon";
import type { MentionType } from "@/lib/domain/input/slot";
import { addName, addPhrase, type Hint, hintsIn, isName, type Lexicon, NAME_TYPES } from "../reading/hints";
import { contextsIn } from "./contexts";
import { type Example, fill, type Language, type Marked } from "./examples";
import { LEANING } from "./intent";
import { anyOf, random } from "./random";

// An example stands for many messages: with other names, in another catalog, after a story, or as something forbidden.

const CATALOGS = 40;

export interface Variant extends ReturnType<typeof fill> {
  hints: Hint[];
  choices: Example["choices"];
  after?: string;
}

export function variantsIn(language: Language): (example: Example) => Variant[] {
  const { examples, fillers, frames, intents } = language;
  const catalogs = Array.from({ length: CATALOGS }, () => someCatalog(language));
  const contextOf = contextsIn(language);
  const stories = examples.filter(({ intent }) => intent === "story");
  const changes = new Set(examples.flatMap(({ intent, choices }) => (choices.stance ? intent : [])));
  const verbOf = ({ intent, choices, template }: Example) =>
    changes.has(intent) && !choices.stance && template.match(/^[a-z]+(?= )/)?.[0];
  const openings = examples.flatMap((example) => verbOf(example) || []).sort();
  const verbs = new Set(openings.filter((word, index) => word === openings[index + 5] && !FUNCTION_WORDS.has(word)));

  function variant(template: string, choices: Example["choices"], story?: Example): Variant {
    const told = !story
      ? template
      : random() < 0.7
        ? `${story.template}${anyOf([".", ",", " -"])} ${template}`
        : `${template}. ${story.template}`;
    const filled = fill(told, (type) => someFiller(type, fillers));
    return { ...filled, hints: hintsIn(filled.tokens, anyOf(catalogs), knownAmong(filled.mentions)), choices };
  }

  return (example) => {
    const { intent, template, choices } = example;
    const takesStory =
      LEANING.includes(intent) || (intents[intent]?.group !== "dialogue" && intent !== "other-language");
    const [stance = "", frame = ""] = anyOf(frames);
    const isPlainOrder = verbs.has(verbOf(example) || "") && !/[.,?]/.test(template);
    return [
      variant(template, choices),
      variant(template, choices, takesStory ? anyOf(stories) : undefined),
      variant(template, choices),
      isPlainOrder
        ? variant(frame.replace("…", template), { ...choices, stance }, random() < 0.3 ? anyOf(stories) : undefined)
        : variant(template, choices, takesStory && random() < 0.5 ? misread(anyOf(stories)) : undefined),
    ].map((one) => ({ ...one, after: contextOf(example) }));
  };
}

/** The tagger takes some words of a story for names. No tagger learns from the variant that has this. */
function misread(story: Example): Example {
  const word = anyOf(
    [...story.template.matchAll(/(?<!\{[^}]*)\b[a-z]{3,}\b/gi)].filter(([own]) => !isOrdinary(fold(own))),
  );
  if (!word) return story;
  const type = anyOf(["feature", "feature", "feature", "account", "plan", "person"]);
  const [before, after] = [story.template.slice(0, word.index), story.template.slice(word.index + word[0].length)];
  return { ...story, template: `${before}{${type}/aside:${word[0]}}${after}` };
}

/** Half of the accounts and people are made up on the spot, so that the tagger goes by their place and not by heart. */
function someFiller(type: MentionType, fillers: Language["fillers"]): string {
  const syllable = () => anyOf([..."bdfgklmnprstvz"]) + anyOf([..."aeiou"]) + anyOf(["", "", "n", "r", "x", "l"]);
  const listed = anyOf(fillers[type] ?? []);
  const isMadeUp = (type === "account" || type === "person") && random() < 0.5;
  const filler = isMadeUp
    ? listed.replace(/^\p{L}\p{Ll}+/u, (word) => word.charAt(0) + syllable().slice(1) + syllable())
    : listed;
  return random() < 0.6 ? filler.toLowerCase() : filler;
}

/** Names that an example does not mean, and some of whose words it has all the same. */
function someCatalog({ fillers, synonyms }: Language): Lexicon {
  const lexicon: Lexicon = new Map();
  const sizes = { account: 10, person: 10, feature: anyOf([5, 30, 100]), plan: 4, role: 4 };
  for (const type of NAME_TYPES)
    for (let count = 0; count < sizes[type]; count++) addName(lexicon, anyOf(fillers[type] ?? []), type);
  for (const phrase of synonyms.flat()) addPhrase(lexicon, phrase, "feature", false);
  return lexicon;
}

/** Most of what a message names exists under that name. Some is shortened or put in other words, and some does not exist. */
function knownAmong(mentions: Marked[]): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const { type, text, isOwn } of mentions) {
    if (!isName(type)) continue;
    const draw = random() + (isOwn ? 0.6 : type === "feature" ? 0.2 : 0);
    if (draw < (type === "account" || type === "person" ? 0.6 : 0.75)) addName(lexicon, text, type);
    else if (type !== "feature" && draw < (type === "account" || type === "person" ? 0.7 : 0.9))
      addPhrase(lexicon, text, type, false);
    else if (type === "feature")
      for (const word of foldedWords(text)) if (random() < 0.55) addPhrase(lexicon, word, type, false);
  }
  return lexicon;
}
